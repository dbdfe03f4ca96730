#include "ui/render/dice/RangeChart.h"

#include "ui/render/Picture.h"
#include "ui/render/dice/ChartParts.h"

#include <QPainter>

#include <cmath>

namespace chancery::render {
namespace {

using dice::Figure;

/// All the panels, with their legends.
QRectF panelsArea(const QSizeF& size) {
    return QRectF({}, size).adjusted(54, 30, -18, -44);
}

class RangePainter {
public:
    RangePainter(const RangeChart& chart, QPainter& painter, const QSizeF& size, const Colours& colours)
        : m_chart(chart), m_painter(painter), m_colours(colours), m_area(panelsArea(size)) {}

    void paint() {
        m_painter.setPen(m_colours.ink);
        m_painter.setFont(pixelFont(12, QFont::Bold));
        m_painter.drawText(QPointF(12, 22), m_painter.fontMetrics().elidedText(m_chart.title, Qt::ElideRight,
                                                                               qRound(m_area.right() - 12)));
        m_painter.setFont(pixelFont(11));

        const QList<qsizetype> chances = figuresOfKind(Figure::Kind::Chance);
        const QList<qsizetype> means = figuresOfKind(Figure::Kind::Mean);
        if (chances.isEmpty() || means.isEmpty()) {
            paintPanel(m_area, chances + means);
        } else {
            const double half = m_area.height() / 2;
            paintPanel(m_area.adjusted(0, 0, 0, -half - 4), chances);
            paintPanel(m_area.adjusted(0, half + 4, 0, 0), means);
        }
        paintValues();
        if (m_chart.pointedAt)
            paintReadOut(*m_chart.pointedAt);
    }

private:
    /// From 0, or from below it, in round steps.
    struct Scale {
        double bottom = 0;
        double top = 1;
        double step = 1;
    };

    const QList<Figure>& figures() const { return m_chart.answers.first().figures; }
    double columnWidth() const { return m_area.width() / static_cast<double>(m_chart.answers.size()); }
    double xOf(qint64 value) const {
        return m_area.left() + (static_cast<double>(value - m_chart.range.first) + 0.5) * columnWidth();
    }
    static double yOf(double figure, const Scale& scale, const QRectF& plot) {
        return plot.bottom() - (figure - scale.bottom) / (scale.top - scale.bottom) * plot.height();
    }

    QList<qsizetype> figuresOfKind(Figure::Kind kind) const {
        QList<qsizetype> indices;
        for (qsizetype i = 0; i < figures().size(); ++i) {
            if (figures()[i].kind == kind)
                indices << i;
        }
        return indices;
    }

    Scale scaleFor(const QList<qsizetype>& shown, double height) const {
        double least = 0;
        double most = 0;
        for (const dice::Answer& answer : m_chart.answers) {
            for (const qsizetype index : shown) {
                least = std::min(least, answer.figures[index].value);
                most = std::max(most, answer.figures[index].value);
            }
        }
        const double step = roundStep(std::max(most - least, 1e-3) / std::clamp(height / 24, 2.0, 6.0));
        const double bottom = step * std::floor(least / step + 1e-9);
        return {bottom, std::max(bottom + step, step * std::ceil(most / step - 1e-9)), step};
    }

    void paintPanel(const QRectF& area, const QList<qsizetype>& shown) {
        const QRectF plot = area.adjusted(0, paintLegend(area, shown), 0, 0);
        const Scale scale = scaleFor(shown, plot.height());
        paintGrid(plot, scale, figures()[shown.first()].kind);

        for (int line = 0; line < shown.size(); ++line) {
            QPolygonF points;
            for (const dice::Answer& answer : m_chart.answers)
                points << QPointF(xOf(answer.value), yOf(answer.figures[shown[line]].value, scale, plot));
            m_painter.setPen(seriesPen(m_colours, line));
            m_painter.drawPolyline(points);

            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_colours.series(line));
            for (qsizetype i = 0; columnWidth() > 9 && i < points.size(); ++i)
                m_painter.drawEllipse(points[i], 3, 3);
        }
    }

    /// Returns the height that it takes.
    double paintLegend(const QRectF& area, const QList<qsizetype>& shown) {
        constexpr double lineHeight = 16;
        QPointF at(area.left(), area.top() + 10);
        for (int line = 0; line < shown.size() && at.y() < area.center().y(); ++line) {
            const QString& name = figures()[shown[line]].name;
            const double width = 32 + m_painter.fontMetrics().horizontalAdvance(name);
            if (line > 0 && at.x() + width > area.right())
                at = {area.left(), at.y() + lineHeight};
            m_painter.setPen(seriesPen(m_colours, line));
            m_painter.drawLine(at, at + QPointF(26, 0));
            m_painter.setPen(m_colours.ink);
            m_painter.drawText(at + QPointF(32, 4), name);
            at.rx() += width + 16;
        }
        return at.y() + lineHeight - area.top();
    }

    void paintGrid(const QRectF& plot, const Scale& scale, Figure::Kind kind) {
        const int lines = qRound((scale.top - scale.bottom) / scale.step);
        for (int i = 0; i <= lines; ++i) {
            const double figure = scale.step * (std::round(scale.bottom / scale.step) + i);
            const double y = yOf(figure, scale, plot);
            m_painter.setPen(figure == 0 ? m_colours.faintInk : mix(m_colours.paper, m_colours.rule, 0.6F));
            m_painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));

            const QString label = kind == Figure::Kind::Chance ? QString::number(100 * figure, 'g', 4) + u'%'
                                                               : QString::number(figure, 'g', 5);
            m_painter.setPen(m_colours.faintInk);
            m_painter.drawText(QRectF(0, y - 8, plot.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter, label);
        }
    }

    void paintValues() {
        const dice::Range& range = m_chart.range;
        const auto digits = std::max(QString::number(range.first).size(), QString::number(range.last).size());
        const auto every =
            static_cast<qint64>(roundStep(std::max(1.0, static_cast<double>(7 * digits + 10) / columnWidth())));
        m_painter.setPen(m_colours.faintInk);
        for (qint64 value = range.first; value <= range.last; ++value) {
            if (value % every == 0)
                m_painter.drawText(QRectF(xOf(value) - 70, m_area.bottom() + 4, 140, 16), Qt::AlignCenter,
                                   QString::number(value));
        }
        m_painter.drawText(QRectF(m_area.left(), m_area.bottom() + 22, m_area.width(), 16), Qt::AlignCenter,
                           excerpt(range.title()));
    }

    void paintReadOut(qint64 value) {
        QColor wash = m_colours.ink;
        wash.setAlphaF(0.1F);
        m_painter.fillRect(QRectF(xOf(value) - columnWidth() / 2, m_area.top(), columnWidth(), m_area.height()), wash);
        paintReadOutBox(m_painter, m_area, xOf(value), m_chart.readOut(value), m_colours);
    }

    const RangeChart& m_chart;
    QPainter& m_painter;
    const Colours& m_colours;
    QRectF m_area;
};

} // namespace

std::optional<qint64> RangeChart::valueAt(const QPointF& point, const QSizeF& size) const {
    const QRectF area = panelsArea(size);
    if (answers.isEmpty() || !area.contains(point))
        return std::nullopt;
    const double share = (point.x() - area.left()) / area.width();
    return std::min(range.last, range.first + static_cast<qint64>(share * static_cast<double>(answers.size())));
}

QStringList RangeChart::readOut(qint64 value) const {
    QStringList lines{excerpt(range.title(), 24) + u' ' + QString::number(value)};
    for (const Figure& figure : answers[value - range.first].figures)
        lines << figure.name + ": " + figure.text();
    return lines;
}

void RangeChart::paint(QPainter& painter, const QSizeF& size, const Colours& colours) const {
    painter.fillRect(QRectF({}, size), colours.paper);
    if (!answers.isEmpty() && panelsArea(size).isValid())
        RangePainter(*this, painter, size, colours).paint();
}

} // namespace chancery::render
