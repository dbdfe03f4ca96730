#pragma once

#include "ui/common/TableModel.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace chancery::ui {

/// Gives any table the row height and header of the editors.
void styleTable(QTableView& view);
/// The same for a table that is only read, a row at a time.
void styleResultTable(QTableView& view);

/// A grid with a spreadsheet's habits. Sorting and filtering change the view only; rows here are the model's.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(TableModel& model, QWidget* parent = nullptr);

    void setFilterText(const QString& text);
    /// Shows only the rows that pass; an empty function shows all.
    void setRowFilter(std::function<bool(int row)> accepts);
    bool isInModelOrder() const;

    /// In rising order.
    QList<int> selectedRows() const;
    int currentRow() const;
    /// False if the cell is filtered out.
    bool selectCell(int row, int column);
    void selectRows(const QList<int>& rows);

    void copy() const;
    /// A block fills cells from the current one, adding rows as needed. One value fills the whole selection.
    void paste();
    void clearCells(const QString& label);

signals:
    void currentRowChanged(int row);
    void orderChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Filter;

    int modelRow(int viewRow) const;
    void fillSelection(const QString& label, const QString& text, int onlyColumn = -1);
    void enterText(const QModelIndex& index, const QString& text);
    void sizeColumns();

    TableModel& m_model;
    Filter* m_filter;
    bool m_isSizedByUser = false;
    bool m_isSizing = false;
};

} // namespace chancery::ui
