#pragma once

#include "ui/common/grid/TableView.h"

class QBoxLayout;
class QLineEdit;

namespace chancery::ui {

class ReplaceBar;

/// A `TableView` with its filter, Find and Replace, and the buttons that add, repeat, move and delete rows.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// The view gets the `objectName`, and `title` as its accessible name.
    TableEditor(TableModel& model, const QString& objectName, const QString& title, QWidget* parent = nullptr);

    TableView& view() const { return *m_view; }
    /// Selects a cell, lifting the filter if that hides it.
    void showCell(int row, int column);
    /// Adds a tool's own command to the context menu, and to the buttons if it has an icon.
    void addRowAction(QAction* action);

private:
    void createRowActions();
    void showContextMenu(const QPoint& place);
    void focusFilter();
    void addRow();
    void duplicateRows();
    void deleteRows();
    void moveRows(int step);
    void updateActions();
    QList<int> allRows() const;

    TableModel& m_model;
    TableView* m_view;
    QLineEdit* m_filter;
    QBoxLayout* m_bar;
    ReplaceBar* m_replaceBar = nullptr;
    QAction* m_fillDown = nullptr;
    QAction* m_add;
    QAction* m_duplicate;
    QAction* m_up;
    QAction* m_down;
    QAction* m_delete;
};

} // namespace chancery::ui
