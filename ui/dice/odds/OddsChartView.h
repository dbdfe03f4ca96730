#pragma once

#include "ui/render/dice/AnswerChart.h"

#include <QWidget>

namespace chancery::ui {

/// The pointer, or Left and Right, move the read-out.
class OddsChartView : public QWidget {
public:
    OddsChartView();
    void setChart(const render::AnswerChart& chart);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pointAt(std::nullopt); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(std::optional<qint64> place);

    render::AnswerChart m_chart;
    std::optional<qint64> m_pointedAt;
};

} // namespace chancery::ui
