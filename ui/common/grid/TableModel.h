#pragma once

#include "core/common/Diagnostic.h"

#include <QAbstractTableModel>

#include <functional>

namespace chancery::ui {

struct TableColumn {
    enum class Kind {
        Text,
        Number, ///< Aligned right, but still text: a bad cell stays as typed.
        List,   ///< Items between commas, each completed by itself.
        Check,  ///< Ticked when its text is not empty.
    };

    QString title;
    Kind kind = Kind::Text;
    int width = 0; ///< In characters. Columns without one share the room that is left.
    QString help;
    std::function<QStringList()> completions;
    bool isInherited = false; ///< A new row takes its cell from the row above, so Enter passes over it there.
};

struct CellEdit {
    int row = 0; ///< May be past the end: rows are added to reach it.
    int column = 0;
    QString text;
};

/// What a `TableEditor` edits: rows of text cells, where each call is one undo step. See `DocumentTable`.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        SeverityRole = Qt::UserRole, ///< Whether the cell's problem is an error; invalid where it has none.
        IsBlankRowRole,              ///< Answered by `GridRows`.
    };
    enum class Rows {
        Free,
        Fixed, ///< They follow from something else, so the user cannot add, move or delete one.
    };

    using QAbstractTableModel::QAbstractTableModel;

    virtual const TableColumn& column(int index) const = 0;
    virtual QString cell(int row, int column) const = 0;
    /// What stands before a row in place of its number; null for none.
    virtual QString rowTitle(int row) const;
    virtual void editCells(const QString& label, const QList<CellEdit>& edits) = 0;
    /// These two are called only where the rows are free.
    virtual void insertBlankRow(int row);
    /// Row `i` becomes what row `sources[i]` was, which deletes, repeats or moves rows.
    virtual void rearrangeRows(const QString& label, const QList<int>& sources);

    /// Marks the cells that the problems of this `section` are anchored to.
    void showProblems(const Diagnostics& problems, int section);
    /// Before a view is given the model.
    void setRows(Rows rows) { m_rows = rows; }
    Rows rowsAre() const { return m_rows; }
    void setReadOnly(bool isReadOnly);
    bool isReadOnly() const { return m_isReadOnly; }
    bool takesNewRows() const { return m_rows == Rows::Free && !m_isReadOnly; }
    bool holdsText(int columnIndex) const { return column(columnIndex).kind != TableColumn::Kind::Check; }
    /// The name of the undo step for typing in a column.
    QString editLabel(int columnIndex) const;

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void readOnlyChanged();
    /// Rows have come or gone in several places, so what the others hold has moved too.
    void reshuffled();

private:
    QString descriptionOf(int row, int columnIndex) const;

    QHash<std::pair<int, int>, Diagnostics> m_problems;
    Rows m_rows = Rows::Free;
    bool m_isReadOnly = false;
};

/// Whether `index` is a cell of `model` now. Views ask about others too: Qt's own Copy asks with no current cell.
inline bool isCellOf(const QAbstractItemModel& model, const QModelIndex& index) {
    return index.model() == &model && model.hasIndex(index.row(), index.column());
}

} // namespace chancery::ui
