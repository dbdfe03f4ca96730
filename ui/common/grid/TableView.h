#pragma once

#include "ui/common/Clipboard.h"
#include "ui/common/grid/CellField.h"
#include "ui/common/grid/GridRows.h"

#include <QTableView>

namespace chancery::ui {

class FrozenColumn;

/// A grid with a spreadsheet's habits. Sorting and filtering change the view only; rows here are the model's.
class TableView : public QTableView, public ClipboardUser {
    Q_OBJECT

public:
    explicit TableView(TableModel& model, QWidget* parent = nullptr);

    TableModel& table() const { return m_model; }
    const GridRows& rows() const { return *m_rows; }
    void setFilterText(const QString& text);
    /// Pasted text that passes this test is a table of its own, and is announced by `tablePasted`.
    void setTableTest(std::function<bool(const QString& text)> isTable) { m_isTable = std::move(isTable); }

    /// Keeps the first column in sight while the others are scrolled.
    void freezeFirstColumn();
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

    /// In rising order, without the blank row.
    QList<int> selectedRows() const;
    /// -1 on the blank row.
    int currentRow() const;
    /// False if the cell is filtered out.
    bool selectCell(int row, int column);
    void selectRows(const QList<int>& modelRows);

    /// Hands a cell that is being typed to the model.
    void commitCell();
    /// Copies the top cell of the selection down each column, or the cell above into a single row.
    void fillDown();
    ClipboardCommands clipboardCommands() override;

signals:
    /// Never while the model is changing, so what listens may use the model freely.
    void currentRowChanged(int row);
    void tablePasted(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        int row = 0;
        int column = 0;
    };
    struct Entry {
        QString label;
        QList<CellEdit> edits;
    };

    void adoptField(CellField* field);
    void beginTyping(const QString& text);
    void noteEntry(const QModelIndex& index, const QString& text);
    void finishTyping(CellMove move);
    void cancelTyping();

    bool handleTab(const QKeyEvent& key);
    /// False at either end of the table.
    bool moveCursorBy(CellMove move);
    void putCursorAt(int row, int column);

    void copy() const;
    void cut();
    /// A block fills cells from the top left of the selection, adding rows as needed. One value fills all of it.
    void paste();
    /// The selected cells that are the model's.
    QModelIndexList filledSelection() const;
    void fillSelection(const QString& label, const QString& text);

    void noteCursor();
    void restoreCursor();
    void announceCurrentRow();
    void noteResizeByUser();
    void sizeColumns();

    TableModel& m_model;
    GridRows* m_rows;
    FrozenColumn* m_frozen = nullptr;
    std::function<bool(const QString& text)> m_isTable;
    QPointer<CellField> m_field;
    std::optional<Entry> m_entry;    ///< Typed, and waiting until its field has closed.
    std::optional<int> m_tabbedFrom; ///< The column in which a run of Tabs began, to which Enter returns.
    Cell m_cursorBeforeReset;
    int m_announcedRow = -1;
    int m_sizedColumns = 0;
    bool m_isSizedByUser = false;
    bool m_isSizing = false;
};

} // namespace chancery::ui
