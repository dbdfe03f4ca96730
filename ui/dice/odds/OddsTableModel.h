#pragma once

#include "ui/render/dice/OddsChart.h"

#include <QAbstractTableModel>

namespace chancery::ui {

/// All three measures of one expression, or the chosen measure of several.
class OddsTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setChart(const render::OddsChart& chart);
    int rowNear(qint64 total) const;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool isComparison() const { return m_chart.series.size() > 1; }
    dice::Measure measureOf(int column) const {
        return isComparison() ? m_chart.measure : static_cast<dice::Measure>(column - 1);
    }

    render::OddsChart m_chart;
    QList<qint64> m_totals;
};

} // namespace chancery::ui
