#pragma once

#include <QFrame>
#include <QPointer>

class QAction;
class QLineEdit;
class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace chancery::ui {

class MainWindow;

/// Every command of the window and of the tab that is showing, with its keys, to search and to run.
///
/// It is a popup, so the window stays active and a command finds the focus where the user left it.
class CommandList : public QFrame {
    Q_OBJECT

public:
    /// Shows itself, and is deleted when it closes.
    explicit CommandList(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
        QString place; ///< The menus that lead to it.
    };

    void gatherMenu(QMenu& menu, const QString& outerPlace);
    void gatherOffMenu(const QWidget& editor, const QString& place);
    void gatherPages(const QWidget& editor, const QString& place);
    void add(QAction& action, const QString& place);
    void showMatches();
    void run(const QTreeWidgetItem* row);

    QList<Command> m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_rows;
};

} // namespace chancery::ui
