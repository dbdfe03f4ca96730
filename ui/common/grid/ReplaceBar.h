#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace chancery::ui {

class TableView;

/// Finds text in the rows that a table shows, and replaces it.
class ReplaceBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplaceBar(TableView& view);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Qt::CaseSensitivity caseSensitivity() const;
    bool matches(const QModelIndex& cell) const;
    QString replacedIn(const QModelIndex& cell) const;
    void findNext();
    void replaceCurrent();
    void replaceAll();
    void dismiss();

    TableView& m_view;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchesCase;
    QCheckBox* m_matchesWholeCell;
};

} // namespace chancery::ui
