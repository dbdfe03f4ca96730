#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace chancery::ui {

class MainWindow;

/// Hands a cell that is still being typed to its document, as leaving the cell would.
void commitTyping();

/// The commands of the main window: its menu bar and toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    QToolBar* createToolBar() const;

private:
    QAction* add(QMenu& menu, const QString& name, const QString& text, const QString& iconName, const char* keys,
                 std::function<void()> run);
    void buildFileMenu(QMenu& menu);
    void buildEditMenu(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void buildHelpMenu(QMenu& menu);
    void fillRecentMenu(QMenu& menu);
    void fillExportMenu();
    void followWindow();

    MainWindow& m_window;
    QMenu* m_exportMenu = nullptr;
    QAction* m_exportAgain = nullptr;
    QList<QAction*> m_toolBarActions;
};

} // namespace chancery::ui
