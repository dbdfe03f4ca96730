#include "ui/dice/odds/RangeTableModel.h"

#include "ui/common/ShareBarDelegate.h"
#include "ui/common/grid/TableModel.h"

namespace chancery::ui {

void RangeTableModel::setChart(const render::RangeChart& chart) {
    beginResetModel();
    m_chart = chart;
    endResetModel();
}

int RangeTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_chart.answers.size());
}

int RangeTableModel::columnCount(const QModelIndex& parent) const {
    if (parent.isValid() || m_chart.answers.isEmpty())
        return 0;
    return 1 + static_cast<int>(m_chart.answers.first().figures.size());
}

QVariant RangeTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return {};
    return section == 0 ? m_chart.range.title() : m_chart.answers.first().figures[section - 1].name;
}

QVariant RangeTableModel::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};
    const dice::Answer& answer = m_chart.answers[index.row()];
    if (index.column() == 0)
        return role == Qt::DisplayRole ? QString::number(answer.value) : QVariant();

    const dice::Figure& figure = answer.figures[index.column() - 1];
    if (role == ShareBarDelegate::ShareRole && figure.kind == dice::Figure::Kind::Chance)
        return figure.value;
    return role == Qt::DisplayRole ? figure.text() : QVariant();
}

} // namespace chancery::ui
