#include "ui/dice/OddsChartView.h"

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

void OddsChartView::setChart(const render::OddsChart& chart) {
    m_chart = chart;
    pointAt(std::nullopt);
}

void OddsChartView::paintEvent(QPaintEvent* /*event*/) {
    const render::Colours colours = render::Colours::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_chart.paint(painter, size(), colours);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasFocus() ? colours.accent : colours.rule);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void OddsChartView::keyPressEvent(QKeyEvent* event) {
    if (m_chart.series.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const auto [first, last] = m_chart.range();
    const qint64 step = event->key() == Qt::Key_Left ? -1 : 1;
    pointAt(std::clamp(m_chart.pointedAt ? *m_chart.pointedAt + step : (first + last) / 2, first, last));
}

void OddsChartView::pointAt(std::optional<qint64> total) {
    m_chart.pointedAt = total;
    QStringList summaries;
    for (const dice::NamedOdds& each : std::as_const(m_chart.series))
        summaries << each.name + ": " + dice::summaryText(each.odds);
    setAccessibleDescription((total ? m_chart.readOut(*total) : summaries).join(u'\n'));
    update();
}

} // namespace chancery::ui
