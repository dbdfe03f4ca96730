#include "ui/render/dice/OddsChart.h"

#include "core/common/Tr.h"
#include "ui/render/dice/ChartParts.h"

#include <QPainter>

#include <cmath>

namespace chancery::render {
namespace {

using dice::Measure;

constexpr double legendLine = 18;
constexpr double estimateBins = 50;

QRectF plotArea(const OddsChart& chart, const QSizeF& size) {
    return QRectF({}, size).adjusted(54, 36 + chart.legendHeight(), -18, -28);
}

class ChartPainter {
public:
    ChartPainter(const OddsChart& chart, QPainter& painter, const QSizeF& size, const Colours& colours)
        : m_chart(chart), m_painter(painter), m_colours(colours), m_plot(plotArea(chart, size)),
          m_range(chart.shownValues()), m_span(static_cast<double>(m_range.second - m_range.first + 1)),
          m_columns(static_cast<qsizetype>(std::min(m_span, std::max(1.0, m_plot.width())))) {}

    void paint() {
        QList<QList<double>> heights;
        double tallest = 0;
        for (const dice::NamedOdds& each : m_chart.series) {
            heights << columnHeights(each.odds);
            tallest = std::max(tallest, std::ranges::max(heights.last()));
        }
        const double step = roundStep(std::max(tallest, 1e-12) / 6);
        m_top = step * std::max(1.0, std::ceil(tallest / step - 1e-9));
        m_painter.setFont(pixelFont(11));
        paintAxes(step);
        paintTitle();
        for (int i = 0; i < heights.size(); ++i) {
            if (heights.size() == 1)
                paintBars(heights[i]);
            else
                paintLine(heights[i], i);
            paintLegend(i);
        }
        m_painter.setFont(pixelFont(11));
        paintMark(m_chart.target, Tr::tr("target %1"), Qt::DashLine, 0);
        paintMark(m_chart.rolled, Tr::tr("rolled %1"), Qt::SolidLine, 1);
        if (m_chart.pointedAt)
            paintReadOut(*m_chart.pointedAt);
    }

private:
    double xOf(qint64 total) const {
        return m_plot.left() + (static_cast<double>(total - m_range.first) + 0.5) * m_plot.width() / m_span;
    }
    double yOf(double probability) const { return m_plot.bottom() - probability / m_top * m_plot.height(); }
    double columnWidth() const { return m_plot.width() / static_cast<double>(m_columns); }
    qint64 firstTotalOf(qsizetype column) const {
        return m_range.first +
               static_cast<qint64>(std::ceil(static_cast<double>(column) * m_span / static_cast<double>(m_columns)));
    }

    /// Where totals outnumber pixels, a column stands for its likeliest total.
    QList<double> columnHeights(const dice::Odds& odds) const {
        if (odds.simulatedRolls > 0 && m_chart.measure == Measure::Exactly && m_span > estimateBins)
            return binnedHeights(odds);

        QList<double> heights(m_columns);
        auto line = std::ranges::lower_bound(odds.lines, m_range.first, {}, &dice::Odds::Line::total);
        for (qsizetype column = 0; column < m_columns; ++column) {
            heights[column] = odds.chance(m_chart.measure, firstTotalOf(column));
            for (const qint64 end = firstTotalOf(column + 1);
                 m_chart.measure == Measure::Exactly && line != odds.lines.end() && line->total < end; ++line)
                heights[column] = std::max(heights[column], line->exactly);
        }
        return heights;
    }

    /// A sample has too few rolls of each total, so a column shows the average over some of them.
    QList<double> binnedHeights(const dice::Odds& odds) const {
        const auto width = static_cast<qint64>(std::ceil(m_span / estimateBins));
        QList<double> heights;
        for (qsizetype column = 0; column < m_columns; ++column) {
            const qint64 first = m_range.first + (firstTotalOf(column) - m_range.first) / width * width;
            const double inBin = odds.chance(Measure::AtLeast, first) - odds.chance(Measure::AtLeast, first + width);
            heights << inBin / static_cast<double>(width);
        }
        return heights;
    }

    void paintAxes(double step) {
        for (int i = 0; i * step < m_top + step / 2; ++i) {
            const double y = yOf(i * step);
            m_painter.setPen(i == 0 ? m_colours.faintInk : mix(m_colours.paper, m_colours.rule, 0.6F));
            m_painter.drawLine(QPointF(m_plot.left(), y), QPointF(m_plot.right(), y));
            m_painter.setPen(m_colours.faintInk);
            m_painter.drawText(QRectF(0, y - 8, m_plot.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                               QString::number(100 * i * step, 'g', 4) + u'%');
        }
        const auto digits = std::max(QString::number(m_range.first).size(), QString::number(m_range.second).size());
        const auto every = static_cast<qint64>(
            roundStep(std::max(1.0, m_span * static_cast<double>(7 * digits + 10) / m_plot.width())));
        for (qint64 total = m_range.first / every * every; total <= m_range.second; total += every) {
            if (total >= m_range.first)
                m_painter.drawText(QRectF(xOf(total) - 70, m_plot.bottom() + 4, 140, 16), Qt::AlignCenter,
                                   QString::number(total));
        }
        m_painter.drawText(QPointF(12, m_plot.top() - 14), measureTitle(m_chart.measure));
    }

    void paintBars(const QList<double>& heights) {
        const double inset = columnWidth() > 4 ? std::max(0.5, 0.1 * columnWidth()) : -0.25;
        for (qsizetype column = 0; column < m_columns; ++column) {
            const double left = m_plot.left() + static_cast<double>(column) * columnWidth();
            m_painter.fillRect(QRectF(QPointF(left + inset, yOf(heights[column])),
                                      QPointF(left + columnWidth() - inset, m_plot.bottom())),
                               barColour(firstTotalOf(column)));
        }
    }

    QColor barColour(qint64 total) const {
        if (const dice::Bands& bands = m_chart.bands; bands.count() > 0)
            return shareColour(m_colours, bands.indexOf(total), bands.count());
        const bool missesTarget = m_chart.target && total < *m_chart.target;
        return m_colours.tint(m_colours.series(0), missesTarget ? 0.4F : 0.85F);
    }

    void paintLine(const QList<double>& heights, int index) {
        QPolygonF points;
        for (qsizetype column = 0; column < m_columns; ++column)
            points << QPointF(m_plot.left() + (static_cast<double>(column) + 0.5) * columnWidth(),
                              yOf(heights[column]));
        m_painter.setPen(seriesPen(m_colours, index));
        m_painter.drawPolyline(points);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_colours.series(index));
        for (qsizetype column = 0; columnWidth() > 9 && column < m_columns; ++column) {
            if (heights[column] > 0)
                m_painter.drawEllipse(points[column], 3, 3);
        }
    }

    void paintTitle() {
        if (m_chart.title.isEmpty())
            return;
        m_painter.setPen(m_colours.ink);
        m_painter.setFont(pixelFont(12, QFont::Bold));
        m_painter.drawText(QPointF(12, m_legendY + 4), m_painter.fontMetrics().elidedText(m_chart.title, Qt::ElideRight,
                                                                                          qRound(m_plot.right() - 12)));
        m_legendY += legendLine;
        paintShares(m_chart.series.first().shares);
    }

    void paintShares(const QList<dice::Share>& shares) {
        if (shares.isEmpty())
            return;
        paintShareBar(m_painter, QRectF(12, m_legendY - 6, m_plot.right() - 12, shareBarHeight), shares, m_colours);
        m_legendY += shareBarHeight;
    }

    void paintLegend(int index) {
        const dice::NamedOdds& each = m_chart.series[index];
        const double y = std::exchange(m_legendY, m_legendY + legendLine);
        m_painter.setPen(seriesPen(m_colours, index));
        m_painter.drawLine(QPointF(12, y), QPointF(38, y));
        m_painter.setPen(m_colours.ink);
        m_painter.setFont(pixelFont(12, QFont::Bold));
        const QString name =
            m_painter.fontMetrics().elidedText(each.name, Qt::ElideMiddle, qRound(m_plot.width() * 0.4));
        m_painter.drawText(QPointF(46, y + 4), name);
        const double left = 56 + m_painter.fontMetrics().horizontalAdvance(name);
        m_painter.setFont(pixelFont(11));
        m_painter.drawText(QPointF(left, y + 4),
                           m_painter.fontMetrics().elidedText(dice::summaryText(each.odds), Qt::ElideRight,
                                                              qRound(m_plot.right() - left)));
        if (m_chart.title.isEmpty())
            paintShares(each.shares);
    }

    void paintMark(const std::optional<qint64>& total, const QString& words, Qt::PenStyle style, int tier) {
        if (!total || *total < m_range.first || *total > m_range.second)
            return;
        const double x = xOf(*total);
        const QString label = words.arg(*total);
        const double width = m_painter.fontMetrics().horizontalAdvance(label) + 10;
        const QRectF flag(std::min(x - width / 2, m_plot.right() + 14 - width),
                          m_plot.top() - 9 + (m_chart.target ? 19 * tier : 0), width, 17);
        m_painter.setPen(QPen(m_colours.ink, 1, style));
        m_painter.drawLine(QPointF(x, flag.bottom()), QPointF(x, m_plot.bottom()));
        m_painter.setBrush(m_colours.paper);
        m_painter.drawRoundedRect(flag, 4, 4);
        m_painter.drawText(flag, Qt::AlignCenter, label);
    }

    void paintReadOut(qint64 total) {
        const double x = xOf(total);
        QColor wash = m_colours.ink;
        wash.setAlphaF(0.1F);
        m_painter.fillRect(QRectF(x - columnWidth() / 2, m_plot.top(), columnWidth(), m_plot.height()), wash);
        paintReadOutBox(m_painter, m_plot, x, m_chart.readOut(total), m_colours);
    }

    const OddsChart& m_chart;
    QPainter& m_painter;
    const Colours& m_colours;
    QRectF m_plot;
    std::pair<qint64, qint64> m_range;
    double m_span;
    qsizetype m_columns;
    double m_top = 1;
    double m_legendY = 18; ///< The middle of the legend's next line.
};

} // namespace

double OddsChart::legendHeight() const {
    double height = title.isEmpty() ? 0 : legendLine;
    for (const dice::NamedOdds& each : series)
        height += legendLine + (each.shares.isEmpty() ? 0 : shareBarHeight);
    return height;
}

std::pair<qint64, qint64> OddsChart::shownValues() const {
    constexpr qint64 shortRange = 50;
    std::pair all{dice::limits::value, -dice::limits::value};
    for (const dice::NamedOdds& each : series) {
        const dice::Odds& odds = each.odds;
        const auto own = odds.least && odds.most && *odds.most - *odds.least <= shortRange
                             ? std::pair(*odds.least, *odds.most)
                             : odds.bulk(2e-4);
        all = {std::min(all.first, own.first), std::max(all.second, own.second)};
    }
    return rolled ? std::pair(std::min(all.first, *rolled), std::max(all.second, *rolled)) : all;
}

std::optional<qint64> OddsChart::valueAt(const QPointF& point, const QSizeF& size) const {
    const QRectF plot = plotArea(*this, size);
    if (series.isEmpty() || !plot.contains(point))
        return std::nullopt;
    const auto [first, last] = shownValues();
    return std::min(last, first + static_cast<qint64>((point.x() - plot.left()) / plot.width() *
                                                      static_cast<double>(last - first + 1)));
}

QStringList OddsChart::summary() const {
    QStringList lines;
    for (const dice::NamedOdds& each : series) {
        lines << each.name + ": " + dice::summaryText(each.odds);
        for (const dice::Share& share : each.shares)
            lines << share.name + ": " + dice::chanceText(share.chance);
    }
    return lines;
}

QStringList OddsChart::readOut(qint64 total) const {
    QStringList lines{Tr::tr("Total %1").arg(total)};
    for (const dice::NamedOdds& each : series)
        lines << Tr::tr("%1: exactly %2, at least %3, at most %4")
                     .arg(excerpt(each.name, 16), dice::chanceText(each.odds.chance(Measure::Exactly, total)),
                          dice::chanceText(each.odds.chance(Measure::AtLeast, total)),
                          dice::chanceText(each.odds.chance(Measure::AtMost, total)));
    return lines;
}

void OddsChart::paint(QPainter& painter, const QSizeF& size, const Colours& colours) const {
    painter.fillRect(QRectF({}, size), colours.paper);
    if (!series.isEmpty() && plotArea(*this, size).isValid())
        ChartPainter(*this, painter, size, colours).paint();
}

QString measureTitle(Measure measure) {
    if (measure == Measure::Exactly)
        return Tr::tr("Exactly");
    return measure == Measure::AtLeast ? Tr::tr("At least") : Tr::tr("At most");
}

} // namespace chancery::render
