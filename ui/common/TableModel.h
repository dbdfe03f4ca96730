#pragma once

#include "core/common/Diagnostic.h"

#include <QAbstractTableModel>

#include <functional>

namespace chancery::ui {

struct TableColumn {
    enum class Kind {
        Text,
        Number, ///< Aligned right and sorted by value, but still text: a bad cell stays as typed.
        List,   ///< Items between commas, each completed by itself.
        Check,  ///< Ticked when its text is not empty.
    };

    QString title;
    Kind kind = Kind::Text;
    int width = 0; ///< In characters. Columns without one share the room that is left.
    QString help;
    std::function<QStringList()> completions;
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
        SortRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    virtual const TableColumn& column(int index) const = 0;
    virtual QString cell(int row, int column) const = 0;
    virtual void editCells(const QString& label, const QList<CellEdit>& edits) = 0;
    virtual void insertBlankRow(int row) = 0;
    /// Row `i` becomes what row `sources[i]` was, which deletes, repeats or moves rows.
    virtual void rearrangeRows(const QString& label, const QList<int>& sources) = 0;

    /// Marks the cells that the problems of this `section` are anchored to.
    void showProblems(const Diagnostics& problems, int section);
    void setReadOnly(bool isReadOnly);
    bool isReadOnly() const { return m_isReadOnly; }
    /// The name of the undo step for typing in a column.
    QString editLabel(int columnIndex) const;

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void readOnlyChanged();

private:
    QHash<std::pair<int, int>, Diagnostics> m_problems;
    bool m_isReadOnly = false;
};

} // namespace chancery::ui
