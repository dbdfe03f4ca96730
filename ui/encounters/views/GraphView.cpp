#include "ui/encounters/views/GraphView.h"

#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace chancery::ui {

using namespace encounters;

namespace {

constexpr QSizeF encounterBox(190, 24);
constexpr QSizeF locationBox(160, 40);
constexpr double encounterPitch = 30;

void paintNodeLabel(QPainter& painter, const QRectF& box, const QString& name) {
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(shownName(name), Qt::ElideRight, qRound(box.width()) - 14));
}

} // namespace

GraphView::GraphView() {
    setObjectName("graph");
    setAccessibleName(Tr::tr("Graph of locations and their encounters"));
    setZoomLimits(0.002, 4, 1.2);
}

void GraphView::setTables(const TableSet& set, int chosen, bool showsAll) {
    m_set = set;
    m_chosen = chosen;
    const QList<Table> shown = showsAll ? set.tables : set.tables.mid(chosen, 1);

    // Each encounter stands near the locations where it is likeliest, which keeps the lines short.
    std::vector<double> pull(set.catalog.encounters.size());
    std::vector<double> mass(pull.size());
    for (const Table& table : shown) {
        for (const Row& row : table.rows) {
            pull[row.encounter] += row.probability * table.location;
            mass[row.encounter] += row.probability;
        }
    }
    std::vector<std::pair<double, size_t>> order;
    for (size_t i = 0; i < mass.size(); ++i) {
        if (mass[i] > 0)
            order.emplace_back(showsAll ? pull[i] / mass[i] : -mass[i], i);
    }
    std::sort(order.begin(), order.end());

    const double height = std::max(std::ceil(static_cast<double>(order.size()) / 2) * encounterPitch,
                                   static_cast<double>(shown.size()) * (locationBox.height() + 10));
    const double reach = std::clamp(height / 3, 170.0, 3000.0);
    const auto boxAt = [height](double x, double place, double places, const QSizeF& size) {
        return QRectF(QPointF(x - size.width() / 2, (place + 0.5) * height / places - size.height() / 2), size);
    };
    m_encounters.assign(mass.size(), {});
    for (size_t i = 0; i < order.size(); ++i)
        m_encounters[order[i].second] =
            boxAt((i % 2 == 0 ? -1 : 1) * (reach + encounterBox.width() / 2), std::floor(static_cast<double>(i) / 2),
                  std::ceil(static_cast<double>(order.size()) / 2), encounterBox);
    m_labelled.assign(mass.size(), false);
    for (const Row& row : set.tables.value(chosen).rows)
        m_labelled[row.encounter] = true;
    m_locations.clear();
    for (qsizetype i = 0; i < shown.size(); ++i)
        m_locations.insert(shown[i].location,
                           boxAt(0, static_cast<double>(i), static_cast<double>(shown.size()), locationBox));
    const double halfWidth = reach + encounterBox.width();
    setContentRect({-halfWidth, 0, 2 * halfWidth, height});
    setAccessibleDescription(Tr::tr("%1 locations and %2 encounters").arg(shown.size()).arg(order.size()));
    update();
}

void GraphView::paintEdges(QPainter& painter, const Table& table, const QRectF& visible, qsizetype most) const {
    const render::Colours colours = render::Colours::of(palette());
    const bool isChosen = table.location == m_chosen;
    const QPointF from = m_locations.value(table.location).center();
    QList<Row> rows = table.rows;
    if (rows.size() > most) {
        std::nth_element(rows.begin(), rows.begin() + most, rows.end(),
                         [](const Row& a, const Row& b) { return a.probability > b.probability; });
        rows.resize(most);
    }
    for (const Row& row : std::as_const(rows)) {
        const QRectF& box = m_encounters[row.encounter];
        const double inward = box.left() < 0 ? 1 : -1;
        const QPointF end(box.center().x() + inward * box.width() / 2, box.center().y());
        if (!QRectF(from, end).normalized().adjusted(-9, -9, 9, 9).intersects(visible))
            continue;
        const QPointF to = end + QPointF(inward * 46, 0);
        QPainterPath path(from);
        path.cubicTo({0.7 * to.x(), from.y()}, {0.6 * to.x(), to.y()}, to);
        painter.strokePath(path, QPen(isChosen ? colours.accent : render::mix(colours.desk, colours.faintInk, 0.4F),
                                      0.6 + 14 * row.probability, Qt::SolidLine, Qt::FlatCap));
        if (!isChosen && !m_labelled[row.encounter])
            painter.fillRect(QRectF(to, end).normalized().adjusted(0, -0.6, 0, 0.6),
                             render::mix(colours.desk, colours.faintInk, 0.4F));
        if (isChosen)
            painter.drawText(QRectF(std::min(to.x(), end.x()), box.top(), 46, box.height()), Qt::AlignCenter,
                             percentText(row.probability));
    }
}

void GraphView::paintContent(QPainter& painter, const QRectF& visible) {
    constexpr qsizetype mostEdges = 2000; // Beyond this only each location's strongest lines are drawn.
    if (m_locations.isEmpty())
        return;
    const render::Colours colours = render::Colours::of(palette());
    const bool isLegible = zoom() > 0.2;
    painter.setRenderHint(QPainter::Antialiasing, isLegible);
    painter.setFont(render::pixelFont(12));
    painter.setPen(colours.ink);
    for (const int location : m_locations.keys()) {
        if (location != m_chosen)
            paintEdges(painter, m_set.tables.at(location), visible,
                       std::max<qsizetype>(1, mostEdges / m_locations.size()));
    }
    paintEdges(painter, m_set.tables.at(m_chosen), visible, mostEdges);

    painter.setBrush(colours.paper);
    for (qsizetype i = 0; i < std::ssize(m_encounters); ++i) {
        if (!m_encounters[i].intersects(visible))
            continue;
        painter.setPen(colours.rule);
        painter.drawRoundedRect(m_encounters[i], 6, 6);
        painter.setPen(colours.ink);
        if (isLegible)
            paintNodeLabel(painter, m_encounters[i], printedName(m_set.catalog.encounters.at(i)));
    }
    painter.setFont(render::pixelFont(12, QFont::Bold));
    for (auto box = m_locations.cbegin(); box != m_locations.cend(); ++box) {
        const bool isChosen = box.key() == m_chosen;
        painter.setPen(colours.accent);
        painter.setBrush(isChosen ? colours.accent : colours.paper);
        painter.drawRoundedRect(*box, box->height() / 2, box->height() / 2);
        painter.setPen(isChosen ? colours.onAccent : colours.ink);
        if (isLegible && box->intersects(visible))
            paintNodeLabel(painter, *box, m_set.catalog.locations.at(box.key()).name);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    for (auto box = m_locations.cbegin(); box != m_locations.cend(); ++box) {
        if (!isPanGesture(*event) && box->contains(toContent(event->position()))) {
            emit locationClicked(box.key());
            return;
        }
    }
    Canvas::mousePressEvent(event);
}

} // namespace chancery::ui
