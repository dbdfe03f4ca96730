#pragma once

#include "ui/render/dice/OddsChart.h"

#include <QWidget>

namespace chancery::ui {

/// The pointer, or Left and Right, move the read-out.
class OddsChartView : public QWidget {
public:
    OddsChartView();
    void setChart(const render::OddsChart& chart);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { pointAt(m_chart.totalAt(event->position(), size())); }
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pointAt(std::nullopt); }

    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(std::optional<qint64> total);

    render::OddsChart m_chart;
};

} // namespace chancery::ui
