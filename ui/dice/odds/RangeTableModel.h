#pragma once

#include "ui/render/dice/RangeChart.h"

#include <QAbstractTableModel>

namespace chancery::ui {

/// A row for each value of a range, and a column for each figure.
class RangeTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setChart(const render::RangeChart& chart);
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    render::RangeChart m_chart;
};

} // namespace chancery::ui
