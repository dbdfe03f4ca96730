#pragma once

#include "ui/common/grid/TableModel.h"

namespace chancery::ui {

/// The rows of a `TableModel` as a grid shows them: sorted, filtered, and followed by a blank row for new entries.
/// As in a spreadsheet, sorting and filtering happen when they are asked for, so that no row jumps away or vanishes
/// while it is being typed in.
class GridRows : public QAbstractTableModel {
    Q_OBJECT

public:
    GridRows(TableModel& source, QObject* parent);

    /// A column of -1 restores the model's order.
    void sort(int column, Qt::SortOrder order) override;
    void setFilter(const QString& text);
    bool isInModelOrder() const { return m_sortColumn < 0 && m_filter.isEmpty(); }
    /// Whether signals about a change of rows are going out, during which nothing may change the model again.
    bool isChanging() const { return m_isChanging; }

    /// The rows that are the model's, which leaves out the blank one.
    int filledRowCount() const { return static_cast<int>(m_order.size()); }
    bool isBlankRow(int row) const { return row >= filledRowCount() && row < rowCount(); }
    /// From the blank row on, the row that typing there would add. -1 for -1.
    int sourceRow(int row) const;
    /// -1 for a row that is filtered out.
    int rowOf(int sourceRow) const { return static_cast<int>(m_order.indexOf(sourceRow)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QModelIndex sourceIndex(const QModelIndex& index) const;
    bool passesFilter(int sourceRow) const;
    void arrange();
    void beginChange();
    void endChange();
    void rearrange();
    void followReshuffle();
    void followData(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles);
    void followInsertion(const QModelIndex& parent, int first, int last);
    void hideDoomedRows(const QModelIndex& parent, int first, int last);
    void followRemoval(const QModelIndex& parent, int first, int last);
    void announceRowTitles();

    TableModel& m_source;
    QList<int> m_order;  ///< The source row of each row.
    int m_blankRows = 0; ///< More than one only for a moment, as rows are appended.
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QString m_filter;
    bool m_isChanging = false;
};

} // namespace chancery::ui
