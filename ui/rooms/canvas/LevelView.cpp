#include "ui/rooms/canvas/LevelView.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/render/rooms/LevelPainter.h"
#include "ui/render/rooms/MarkPainter.h"
#include "ui/render/rooms/TileArt.h"
#include "ui/rooms/CurrentLevel.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <cmath>

namespace chancery::ui {
namespace {

/// Fonts do not scale down to a unit square, so the painter is scaled instead.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, int percentOfSquare) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(0.01, 0.01);
    painter.setFont(render::pixelFont(percentOfSquare, QFont::Bold));
    painter.setPen(colour);
    painter.drawText(QRectF(QPointF(), box.size() * 100), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

void paintFlag(QPainter& painter, QPoint square, const render::Colours& colours) {
    const QPointF foot = square + QPointF(0.14, 0.52);
    painter.setPen(QPen(colours.ink, 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.error);
    painter.drawPolygon(
        QPolygonF({foot, foot + QPointF(0, -0.44), foot + QPointF(0.32, -0.32), foot + QPointF(0, -0.2)}));
}

void paintArrow(QPainter& painter, const LevelView::Arrow& arrow, const render::Colours& colours) {
    painter.save();
    painter.translate(arrow.square + QPointF(0.5, 0.5));
    painter.rotate(90 * static_cast<int>(arrow.direction));
    painter.setPen(QPen(colours.paper, 0.04));
    painter.setBrush(colours.accent);
    painter.drawPolygon(
        QPolygonF({{0, -0.8}, {0.3, -0.4}, {0.1, -0.4}, {0.1, 0}, {-0.1, 0}, {-0.1, -0.4}, {-0.3, -0.4}}));
    painter.restore();
}

void paintDrag(QPainter& painter, const QLine& drag, const render::Colours& colours) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.accent, 0.08));
    painter.drawRoundedRect(QRectF(drag.p1(), QSizeF(1, 1)), 0.12, 0.12);
    painter.setPen(QPen(colours.accent, 0.06, Qt::DotLine));
    painter.drawRoundedRect(QRectF(drag.p2(), QSizeF(1, 1)), 0.12, 0.12);
}

} // namespace

LevelView::LevelView(CurrentLevel& level) : m_level(level) {
    setObjectName("levelCanvas");
    setAccessibleName(Tr::tr("Level"));
    setZoomLimits(2, 160, 64);
    connect(&level, &CurrentLevel::switched, this, [this] {
        frameLevel();
        fit();
    });
    connect(&level, &CurrentLevel::changed, this, [this] {
        if (m_level->size != m_framedSize)
            frameLevel();
        update();
    });
}

void LevelView::frameLevel() {
    // A CCL level is always 32 × 32, however little of it is used.
    const rooms::Level& level = m_showsOtherRoom ? shown() : *m_level;
    const bool isCclSized = level.size == QSize(rooms::maxSide, rooms::maxSide);
    setContentRect(isCclSized ? usedBounds(level).adjusted(-2, -2, 2, 2) & level.bounds() : level.bounds());
    m_framedSize = level.size;
}

void LevelView::setPreview(std::optional<rooms::Level> preview, std::optional<Arrow> advice) {
    m_preview = std::move(preview);
    m_advice = advice;
    if (const QSize size = m_showsOtherRoom ? shown().size : m_level->size; size != m_framedSize) {
        frameLevel();
        fit();
    }
    update();
}

void LevelView::setSign(std::optional<Sign> sign) {
    m_sign = std::move(sign);
    update();
}

void LevelView::setDrag(std::optional<QLine> drag) {
    m_drag = drag;
    update();
}

void LevelView::showLayer(rooms::Layer layer) {
    m_layer = layer;
    update();
}

void LevelView::setProblems(const Diagnostics& problems) {
    m_problems = problems;
    m_problems.removeIf([](const Diagnostic& each) { return each.anchor.row < 0; });
    update();
}

void LevelView::setHints(std::optional<rooms::WallHints> hints) {
    m_hints = std::move(hints);
    if (m_hints)
        m_hints->hints.removeIf([](const rooms::WallHint& hint) { return !hint.changesRoom; });
    update();
}

const rooms::Level& LevelView::shown() const {
    return m_preview ? *m_preview : *m_level;
}

QPoint LevelView::centreOf(QPoint square) const {
    return toWidget(square + QPointF(0.5, 0.5)).toPoint();
}

QPoint LevelView::squareUnder(const QPointF& widgetPoint) const {
    const QPointF point = toContent(widgetPoint);
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

const rooms::WallHint* LevelView::hintAt(QPoint square) const {
    if (!showsHints())
        return nullptr;
    const auto found = std::ranges::find(m_hints->hints, square, &rooms::WallHint::square);
    return found == m_hints->hints.end() ? nullptr : &*found;
}

QString LevelView::describe(QPoint square) const {
    if (!shown().bounds().contains(square))
        return {};
    const rooms::Cell& cell = shown().at(square);
    const QString tiles = cell.bottom == rooms::Tile::Floor
                              ? tileName(cell.top)
                              : Tr::tr("%1 on %2").arg(tileName(cell.top), tileName(cell.bottom));
    return rooms::squareText(square) + "  " + tiles;
}

bool LevelView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return Canvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint square = squareUnder(help->pos());
    QStringList lines;
    for (const Diagnostic& problem : std::as_const(m_problems)) {
        if (QPoint(problem.anchor.column, problem.anchor.row) == square)
            lines << problem.cause;
    }
    if (const rooms::WallHint* hint = hintAt(square)) {
        lines << (hint->addsWall ? Tr::tr("Click to add a wall: the hardest length becomes %1.")
                                 : Tr::tr("Click to remove this wall: the hardest length becomes %1."))
                     .arg(hint->isComplete ? QString::number(hint->length) : Tr::tr("at least %1").arg(hint->length));
    }
    QToolTip::showText(help->globalPos(), plainHtml(lines.join(u'\n')), this);
    return true;
}

void LevelView::paintContent(QPainter& painter, const QRectF& visible) {
    const render::Colours colours = render::Colours::of(palette());
    paintSquares(painter, visible.toAlignedRect(), colours);
    paintMarkers(painter, colours);
    paintMonsterOrder(painter, colours);
    if (showsHints())
        paintHints(painter, colours);
    if (m_advice)
        paintArrow(painter, *m_advice, colours);
    if (m_drag)
        paintDrag(painter, *m_drag, colours);
    if (m_sign)
        paintSign(painter, *m_sign, colours);
}

void LevelView::paintSquares(QPainter& painter, const QRect& part, const render::Colours& colours) const {
    // Hints are about the walls, so they go over the room as drawn.
    const rooms::Level& level = showsHints() ? *m_level : shown();
    if (m_layer != rooms::Layer::Bottom || m_isMoving)
        return render::paintLevel(painter, level, part, colours);

    rooms::Level lower = level;
    for (rooms::Cell& cell : lower.cells)
        cell = {cell.bottom};
    render::paintLevel(painter, lower, part, colours);
    painter.setOpacity(0.55);
    for (const QPoint square : rooms::squaresIn(part & level.bounds()))
        render::paintTile(painter, QRectF(square + QPointF(0.04, 0.04), QSizeF(0.4, 0.4)), level.at(square).top,
                          colours);
    painter.setOpacity(1);
}

void LevelView::paintMonsterOrder(QPainter& painter, const render::Colours& colours) const {
    const rooms::Level& level = shown();
    for (qsizetype index = 0; index < level.monsters.size() && level.origin.format != u"c2m"; ++index) {
        const QString number = QString::number(index + 1);
        const QRectF badge(level.monsters[index] + QPointF(0, 0.6),
                           QSizeF(0.14 + 0.22 * static_cast<double>(number.size()), 0.4));
        painter.fillRect(badge, colours.ink);
        paintLabel(painter, badge, number, colours.paper, 34);
    }
}

void LevelView::paintSign(QPainter& painter, const Sign& sign, const render::Colours& colours) const {
    QFont bold = font();
    bold.setBold(true);
    QRect box(QPoint(), QFontMetrics(bold).size(0, sign.text) + QSize(2 * margin, 2 * gap));
    box.moveCenter({width() / 2, gap + box.height() / 2});

    painter.save();
    painter.resetTransform();
    painter.setPen(Qt::NoPen);
    painter.setBrush(sign.kind == Sign::Kind::Good ? colours.good : colours.error);
    painter.drawRoundedRect(box, gap, gap);
    painter.setFont(bold);
    painter.setPen(colours.paper);
    painter.drawText(box, Qt::AlignCenter, sign.text);
    painter.restore();
}

void LevelView::paintMarkers(QPainter& painter, const render::Colours& colours) const {
    const rooms::SearchSettings& search = m_showsOtherRoom ? shown().search : m_level->search;
    if (search.region) {
        QPainterPath outside;
        outside.addRect(m_level->bounds());
        outside.addRect(*search.region & m_level->bounds());
        QColor veil = colours.desk;
        veil.setAlphaF(0.7F);
        painter.fillPath(outside, veil);
        painter.setPen(QPen(colours.accent, 2 / zoom()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(*search.region));
    }
    if (search.finish == rooms::SearchSettings::Finish::AtSquare)
        paintFlag(painter, search.finishSquare, colours);
    render::paintMarks(painter, search, colours);
    if (m_showsOtherRoom)
        return;

    for (const Diagnostic& problem : m_problems) {
        const QRectF square(problem.anchor.column, problem.anchor.row, 1, 1);
        const QRectF badge(square.topRight() + QPointF(-0.4, 0), QSizeF(0.4, 0.4));
        const QColor colour = problem.isError() ? colours.error : colours.warning;
        painter.setPen(QPen(colour, 0.06));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square.adjusted(0.03, 0.03, -0.03, -0.03));
        painter.fillRect(badge, colour);
        paintLabel(painter, badge, "!", colours.paper, 34);
    }
}

void LevelView::paintHints(QPainter& painter, const render::Colours& colours) const {
    int greatest = 1;
    for (const rooms::WallHint& hint : m_hints->hints)
        greatest = std::max(greatest, hint.length - m_hints->length);
    for (const rooms::WallHint& hint : m_hints->hints) {
        const int change = hint.length - m_hints->length;
        if (change == 0 && hint.isComplete) {
            paintLabel(painter, QRectF(hint.square, QSizeF(1, 1)), "0",
                       render::mix(colours.rule, colours.faintInk, 0.5F), 26);
            continue;
        }
        const float share = static_cast<float>(std::abs(change)) /
                            static_cast<float>(change > 0 ? greatest : std::max(1, m_hints->length));
        const QRectF chip = QRectF(hint.square, QSizeF(1, 1)).adjusted(0.12, 0.22, -0.12, -0.22);
        painter.setPen(change > 0 ? QPen(colours.good, 0.04) : QPen(Qt::NoPen));
        painter.setBrush(change > 0 ? colours.tint(colours.good, 0.2F + 0.4F * share)
                                    : colours.tint(colours.error, 0.45F * share));
        painter.drawRoundedRect(chip, 0.12, 0.12);
        const QString number = change == 0 ? "0" : (change > 0 ? "+" : "−") + QString::number(std::abs(change));
        paintLabel(painter, chip, hint.isComplete ? number : number + u'?',
                   change > 0 ? colours.ink : render::mix(colours.ink, colours.faintInk, 0.5F), 29);
    }
}

} // namespace chancery::ui
