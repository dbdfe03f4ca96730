#include "ui/dice/odds/OddsTableModel.h"

#include "core/common/Tr.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/grid/TableModel.h"

namespace chancery::ui {

void OddsTableModel::setChart(const render::OddsChart& chart) {
    constexpr qsizetype mostRows = 20'000;
    beginResetModel();
    m_chart = chart;
    m_totals.clear();
    for (const dice::NamedOdds& each : chart.series) {
        const QList<dice::Odds::Line>& lines = each.odds.lines;
        const auto [first, last] = each.odds.bulk(lines.size() > 100 ? 1e-9 : 0);
        const qsizetype start = std::ranges::lower_bound(lines, first, {}, &dice::Odds::Line::total) - lines.begin();
        const qsizetype merged = m_totals.size();
        const qsizetype stride = (lines.size() - start) / mostRows + 1;
        for (qsizetype i = start; i < lines.size() && lines[i].total <= last; i += stride)
            m_totals << lines[i].total;
        std::inplace_merge(m_totals.begin(), m_totals.begin() + merged, m_totals.end());
    }
    m_totals.erase(std::unique(m_totals.begin(), m_totals.end()), m_totals.end());
    endResetModel();
}

int OddsTableModel::rowNear(qint64 total) const {
    return static_cast<int>(std::ranges::lower_bound(m_totals, total) - m_totals.begin());
}

int OddsTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_totals.size());
}

int OddsTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + (isComparison() ? static_cast<int>(m_chart.series.size()) : 3);
}

QVariant OddsTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount())
        return {};
    if (section == 0)
        return Tr::tr("Total");
    const QString measure = render::measureTitle(measureOf(section));
    return isComparison() ? excerpt(m_chart.series[section - 1].name, 24) + " · " + measure : measure;
}

QVariant OddsTableModel::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};

    const qint64 total = m_totals[index.row()];
    if (index.column() == 0 && role != Qt::DisplayRole)
        return {};
    if (index.column() == 0)
        return total == m_chart.rolled ? Tr::tr("%1  ◂ rolled").arg(total) : QString::number(total);

    const double chance =
        m_chart.series[isComparison() ? index.column() - 1 : 0].odds.chance(measureOf(index.column()), total);
    if (role == ShareBarDelegate::ShareRole)
        return chance;
    return role == Qt::DisplayRole ? dice::chanceText(chance) : QVariant();
}

} // namespace chancery::ui
