#include "ui/common/grid/GridRows.h"

#include "ui/common/grid/CellOrder.h"

#include <QScopedValueRollback>

#include <numeric>

namespace chancery::ui {

GridRows::GridRows(TableModel& source, QObject* parent) : QAbstractTableModel(parent), m_source(source) {
    arrange();
    connect(&source, &TableModel::modelAboutToBeReset, this, &GridRows::beginChange);
    connect(&source, &TableModel::modelReset, this, &GridRows::endChange);
    connect(&source, &TableModel::readOnlyChanged, this, &GridRows::rearrange);
    connect(&source, &TableModel::reshuffled, this, &GridRows::followReshuffle);
    connect(&source, &TableModel::dataChanged, this, &GridRows::followData);
    connect(&source, &TableModel::rowsInserted, this, &GridRows::followInsertion);
    connect(&source, &TableModel::rowsAboutToBeRemoved, this, &GridRows::hideDoomedRows);
    connect(&source, &TableModel::rowsRemoved, this, &GridRows::followRemoval);
}

void GridRows::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    rearrange();
}

void GridRows::setFilter(const QString& text) {
    m_filter = text;
    rearrange();
}

bool GridRows::passesFilter(int sourceRow) const {
    if (m_filter.isEmpty() || m_source.rowTitle(sourceRow).contains(m_filter, Qt::CaseInsensitive))
        return true;

    for (int column = 0; column < m_source.columnCount(); ++column) {
        if (m_source.holdsText(column) && m_source.cell(sourceRow, column).contains(m_filter, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

void GridRows::arrange() {
    m_blankRows = m_source.takesNewRows() && m_source.columnCount() > 0 ? 1 : 0;
    m_order.clear();
    for (int row = 0; row < m_source.rowCount(); ++row) {
        if (passesFilter(row))
            m_order << row;
    }
    if (m_sortColumn < 0 || m_sortColumn >= m_source.columnCount())
        return;

    QStringList cells;
    for (const int row : std::as_const(m_order))
        cells << m_source.cell(row, m_sortColumn);
    QList<int> sorted;
    for (const int position : sortedPositions(cells, m_sortOrder))
        sorted << m_order.at(position);
    m_order = sorted;
}

void GridRows::beginChange() {
    m_isChanging = true;
    beginResetModel();
}

void GridRows::endChange() {
    arrange();
    endResetModel();
    m_isChanging = false;
}

void GridRows::rearrange() {
    beginChange();
    endChange();
}

void GridRows::followReshuffle() {
    if (!isInModelOrder())
        rearrange();
}

void GridRows::followData(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) {
    if (m_order.isEmpty() || columnCount() == 0)
        return;

    // A cell's text may be computed from other rows, but a problem's mark is its row's alone.
    const bool marksOneRow = roles.contains(TableModel::SeverityRole) && topLeft.row() == bottomRight.row();
    if (!marksOneRow)
        emit dataChanged(index(0, 0), index(filledRowCount() - 1, columnCount() - 1), roles);
    else if (const int row = rowOf(topLeft.row()); row >= 0)
        emit dataChanged(index(row, 0), index(row, columnCount() - 1), roles);
    if (roles.isEmpty() && !m_source.rowTitle(0).isNull())
        announceRowTitles();
}

/// New rows always show: after the row above them in the model, or else at the end.
void GridRows::followInsertion(const QModelIndex& /*parent*/, int first, int last) {
    const QScopedValueRollback changing(m_isChanging, true);
    const int count = last - first + 1;
    for (int& row : m_order) {
        if (row >= first)
            row += count;
    }

    const bool isAppended = last == m_source.rowCount() - 1;
    int place = first == 0 ? 0 : rowOf(first - 1) + 1;
    if (isAppended || (first > 0 && place == 0))
        place = filledRowCount();

    QList<int> added(count);
    std::iota(added.begin(), added.end(), first);
    if (isAppended && m_blankRows > 0) {
        // The blank row itself becomes the first of them, so the cursor stays where the user typed.
        beginInsertRows({}, place + 1, place + count);
        m_blankRows += count;
        endInsertRows();
        m_order << added;
        m_blankRows = 1;
        emit dataChanged(index(place, 0), index(place + count - 1, columnCount() - 1));
    } else {
        beginInsertRows({}, place, place + count - 1);
        m_order = m_order.first(place) + added + m_order.sliced(place);
        endInsertRows();
    }
    announceRowTitles();
}

void GridRows::hideDoomedRows(const QModelIndex& /*parent*/, int first, int last) {
    const QScopedValueRollback changing(m_isChanging, true);
    const auto isDoomed = [&](int row) { return m_order.at(row) >= first && m_order.at(row) <= last; };
    for (int bottom = filledRowCount() - 1; bottom >= 0; --bottom) {
        if (!isDoomed(bottom))
            continue;

        int top = bottom;
        while (top > 0 && isDoomed(top - 1))
            --top;
        beginRemoveRows({}, top, bottom);
        m_order.remove(top, bottom - top + 1);
        endRemoveRows();
        bottom = top;
    }
}

void GridRows::followRemoval(const QModelIndex& /*parent*/, int first, int last) {
    for (int& row : m_order) {
        if (row > last)
            row -= last - first + 1;
    }
    announceRowTitles();
}

void GridRows::announceRowTitles() {
    if (rowCount() > 0)
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int GridRows::sourceRow(int row) const {
    if (row < filledRowCount())
        return m_order.value(row, -1);
    return m_source.rowCount() + row - filledRowCount();
}

/// Invalid for the blank row.
QModelIndex GridRows::sourceIndex(const QModelIndex& index) const {
    return m_source.index(m_order.value(index.row(), -1), index.column());
}

int GridRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : filledRowCount() + m_blankRows;
}

int GridRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_source.columnCount();
}

QVariant GridRows::data(const QModelIndex& index, int role) const {
    if (role == TableModel::IsBlankRowRole)
        return isBlankRow(index.row());
    return m_source.data(sourceIndex(index), role);
}

bool GridRows::setData(const QModelIndex& index, const QVariant& value, int role) {
    return m_source.setData(sourceIndex(index), value, role);
}

QVariant GridRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal)
        return m_source.headerData(section, orientation, role);
    if (isBlankRow(section))
        return role == Qt::DisplayRole ? QVariant("+") : QVariant();
    return m_source.headerData(m_order.value(section, -1), orientation, role);
}

Qt::ItemFlags GridRows::flags(const QModelIndex& index) const {
    if (!isBlankRow(index.row()))
        return m_source.flags(sourceIndex(index));

    Qt::ItemFlags blank = QAbstractTableModel::flags(index);
    return blank.setFlag(Qt::ItemIsEditable, m_source.holdsText(index.column()));
}

} // namespace chancery::ui
