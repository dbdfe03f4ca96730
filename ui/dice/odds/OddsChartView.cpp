#include "ui/dice/odds/OddsChartView.h"

#include "core/common/Tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace chancery::ui {

OddsChartView::OddsChartView() {
    setObjectName("chart");
    setAccessibleName(Tr::tr("Chart of the odds"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(200);
}

void OddsChartView::setChart(const render::AnswerChart& chart) {
    m_chart = chart;
    pointAt(std::nullopt);
}

void OddsChartView::paintEvent(QPaintEvent* /*event*/) {
    const render::Colours colours = render::Colours::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    std::visit([&](const auto& chart) { chart.paint(painter, size(), colours); }, m_chart);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasFocus() ? colours.accent : colours.rule);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void OddsChartView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(std::visit([&](const auto& chart) { return chart.valueAt(event->position(), size()); }, m_chart));
}

void OddsChartView::keyPressEvent(QKeyEvent* event) {
    const auto [first, last] = std::visit([](const auto& chart) { return chart.shownValues(); }, m_chart);
    if (first > last || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);

    const qint64 step = event->key() == Qt::Key_Left ? -1 : 1;
    pointAt(std::clamp(m_pointedAt ? *m_pointedAt + step : (first + last) / 2, first, last));
}

void OddsChartView::pointAt(std::optional<qint64> place) {
    m_pointedAt = place;
    const auto point = [place](auto& chart) {
        chart.pointedAt = place;
        return place ? chart.readOut(*place) : chart.summary();
    };
    setAccessibleDescription(std::visit(point, m_chart).join(u'\n'));
    update();
}

} // namespace chancery::ui
