#include "ui/rooms/LevelEditor.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/SetFile.h"
#include "ui/render/rooms/LevelPainter.h"
#include "ui/render/rooms/TileArt.h"
#include "ui/rooms/Arrows.h"
#include "ui/rooms/CurrentLevel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

constexpr char squaresMimeType[] = "application/x-chancery-rooms";

void copyToClipboard(const rooms::Level& clip) {
    auto* contents = new QMimeData;
    contents->setData(squaresMimeType, rooms::writeSetFile({{clip}}));
    contents->setText(rooms::roomText(clip));
    QGuiApplication::clipboard()->setMimeData(contents);
}

/// Our own squares, or else rows of room or sokoban text.
std::optional<rooms::Level> clipboardSquares() {
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    if (!contents)
        return std::nullopt;
    const Result<rooms::LevelSet> own = rooms::readSetFile(contents->data(squaresMimeType));
    return own && !own->levels.isEmpty() ? own->levels.first() : rooms::readRoomFragment(contents->text()).value;
}

} // namespace

LevelEditor::LevelEditor(CurrentLevel& level) : LevelView(level) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&level, &CurrentLevel::switched, this, [this] {
        m_selection = {};
        m_stroke.reset();
    });
    connect(&level, &CurrentLevel::changed, this, [this] { m_selection &= this->level()->bounds(); });
}

void LevelEditor::setTool(EditTool tool) {
    m_tool = tool;
    m_stroke.reset();
    if (tool != EditTool::Select)
        m_selection = {};
    update();
    emit toolChanged();
}

void LevelEditor::setBrush(rooms::Tile tile) {
    m_brush = tile;
    setTool(m_tool > EditTool::Fill ? EditTool::Pencil : m_tool);
}

void LevelEditor::setLocked(bool isLocked) {
    m_isLocked = isLocked;
    if (isLocked)
        m_stroke.reset();
    update();
}

void LevelEditor::showSquare(QPoint square) {
    pointAt(square);
    ensureVisible(QRectF(square, QSizeF(1, 1)));
}

void LevelEditor::pointAt(QPoint square) {
    const QPoint previous = std::exchange(m_cursor, square);
    m_showsCursor = true;
    if (m_stroke && previous != square)
        extend(previous);
    setAccessibleDescription(describe(square));
    emit pointedAt(describe(square));
    update();
}

void LevelEditor::pointAt(const QPointF& widgetPoint) {
    using enum rooms::Direction;
    const QPointF offCentre = toContent(widgetPoint) - squareUnder(widgetPoint) - QPointF(0.5, 0.5);
    if (!m_stroke) // A stroke of thin wall keeps to the side on which it began.
        m_edge = std::abs(offCentre.x()) > std::abs(offCentre.y()) ? (offCentre.x() > 0 ? East : West)
                                                                   : (offCentre.y() > 0 ? South : North);
    pointAt(squareUnder(widgetPoint));
}

QRect LevelEditor::spanned() const {
    return QRect::span(m_stroke ? m_stroke->from : m_cursor, m_cursor) & level()->bounds();
}

QList<QPoint> LevelEditor::pendingSquares() const {
    if (m_stroke && m_tool == EditTool::Line)
        return rooms::lineBetween(m_stroke->from, m_cursor);
    if (m_stroke && m_tool == EditTool::Rectangle)
        return m_stroke->isFilled || m_stroke->erases ? rooms::squaresIn(spanned()) : rooms::outlineOf(spanned());
    return {m_cursor};
}

void LevelEditor::draw(const QList<QPoint>& squares) {
    const bool erases = m_stroke && m_stroke->erases;
    const auto change = [&](rooms::Level& edited) {
        if (m_tool == EditTool::ThinWall) {
            for (const QPoint square : squares)
                rooms::setThinWall(edited, square, m_edge, !erases);
        } else if (erases) {
            rooms::erase(edited, squares);
        } else {
            rooms::paint(edited, squares, m_brush, m_layer);
        }
    };
    const rooms::Tile tile = m_tool == EditTool::ThinWall ? rooms::Tile::ThinNorth : m_brush;
    level().edit(erases ? Tr::tr("Erase") : Tr::tr("Draw %1").arg(tileName(tile)), change, "stroke");
}

void LevelEditor::begin(bool erases, Qt::KeyboardModifiers modifiers) {
    const QPoint square = m_cursor;
    if (!level()->bounds().contains(square)) {
        m_selection = {};
        return;
    }
    level().document().endMerging();
    if (const rooms::WallHint* hint = hintAt(square); hint && !erases) {
        level().edit(hint->addsWall ? Tr::tr("Add Wall") : Tr::tr("Remove Wall"),
                     [square](rooms::Level& edited) { edited = rooms::withWallToggled(edited, square); });
        return;
    }
    if (m_tool == EditTool::Picker || (modifiers & Qt::AltModifier)) {
        emit picked(m_layer == rooms::Layer::Bottom ? shown().at(square).bottom : shown().at(square).top);
        return;
    }
    erases = erases || m_tool == EditTool::Eraser ||
             (m_tool == EditTool::ThinWall && rooms::hasThinWall(*level(), square, m_edge));
    m_stroke = {square, erases, m_selection.contains(square), modifiers.testFlag(Qt::ShiftModifier)};
    if (m_tool == EditTool::Fill)
        draw(rooms::alikeAround(*level(), square));
    extend(square);
}

void LevelEditor::extend(QPoint previous) {
    if (m_tool == EditTool::Pencil || m_tool == EditTool::Eraser || m_tool == EditTool::ThinWall)
        draw(rooms::lineBetween(previous, m_cursor));
}

void LevelEditor::end() {
    if (!m_stroke)
        return;
    const Stroke stroke = *m_stroke;
    const QRect area = spanned();
    if (m_tool == EditTool::Line || m_tool == EditTool::Rectangle) {
        draw(pendingSquares());
    } else if (m_tool == EditTool::Select && stroke.movesSelection) {
        moveSelection(m_selection.topLeft() + m_cursor - stroke.from);
    } else if (m_tool == EditTool::Select) {
        m_selection = area;
    } else if (m_tool == EditTool::Region) {
        const bool clears = stroke.erases || stroke.from == m_cursor || area == level()->bounds();
        level().edit(Tr::tr("Set Search Region"),
                     [&](rooms::Level& edited) { edited.search.region = clears ? std::nullopt : std::optional(area); });
    } else if (m_tool == EditTool::FinishMarker) {
        level().edit(Tr::tr("Set Finish"), [&](rooms::Level& edited) {
            const rooms::SearchSettings before = edited.search;
            edited.search.setFinish(stroke.from);
            if (stroke.erases || edited.search == before)
                edited.search.clearFinish();
        });
    } else if (m_tool == EditTool::Link) {
        level().edit(Tr::tr("Change Link"), [&](rooms::Level& edited) {
            if (!rooms::toggleWire(edited, stroke.from, m_cursor))
                emit remarked(Tr::tr("Drag from a brown button to a trap, or from a red button to a clone machine."));
        });
    }
    m_stroke.reset();
    level().document().endMerging();
    update();
}

void LevelEditor::moveSelection(QPoint corner, std::optional<rooms::Transform> how) {
    const QRect from = m_selection;
    const QSize size = how == rooms::Transform::Rotate ? from.size().transposed() : from.size();
    const QSize slack = level()->size - size;
    if (!slack.isValid()) {
        emit remarked(Tr::tr("The turned selection would not fit in the level."));
        return;
    }
    corner = {std::clamp(corner.x(), 0, slack.width()), std::clamp(corner.y(), 0, slack.height())};
    const QString label = !how ? Tr::tr("Move") : how == rooms::Transform::Rotate ? Tr::tr("Rotate") : Tr::tr("Mirror");
    level().edit(label, [&](rooms::Level& edited) { m_selection = rooms::move(edited, from, corner, how); });
    update();
}

void LevelEditor::transform(rooms::Transform how) {
    if (m_isLocked || level()->cells.isEmpty())
        return;
    if (!m_selection.isEmpty())
        return moveSelection(m_selection.topLeft(), how);
    level().edit(how == rooms::Transform::Rotate ? Tr::tr("Rotate Level") : Tr::tr("Mirror Level"),
                 [how](rooms::Level& edited) {
                     const QRect whole = edited.bounds();
                     rooms::resize(edited, whole.size().expandedTo(whole.size().transposed()));
                     rooms::resize(edited, rooms::move(edited, whole, {}, how).size());
                 });
}

void LevelEditor::pasteAtCursor() {
    const std::optional<rooms::Level> clip = clipboardSquares();
    if (!clip) {
        emit remarked(Tr::tr("The clipboard holds no squares."));
        return;
    }
    const QPoint wanted = level()->bounds().contains(m_cursor) ? m_cursor : QPoint();
    const QSize size = level()->size.expandedTo(clip->size);
    const QPoint corner(std::min(wanted.x(), size.width() - clip->size.width()),
                        std::min(wanted.y(), size.height() - clip->size.height()));
    level().edit(Tr::tr("Paste"), [&](rooms::Level& edited) {
        rooms::resize(edited, size);
        rooms::paste(edited, *clip, corner);
    });
    setTool(EditTool::Select);
    m_selection = {corner, clip->size};
}

bool LevelEditor::handleClipboardKey(const QKeyEvent& event) {
    const bool copies = event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut);
    const bool clears =
        event.matches(QKeySequence::Cut) || event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (copies)
        copyToClipboard(rooms::copyOf(shown(), m_selection.isEmpty() ? shown().bounds() : m_selection));
    if (clears) {
        const QList<QPoint> squares =
            m_selection.isEmpty() && !copies ? QList{m_cursor} : rooms::squaresIn(m_selection);
        level().edit(copies ? Tr::tr("Cut") : Tr::tr("Erase"),
                     [&squares](rooms::Level& edited) { rooms::erase(edited, squares); });
    } else if (event.matches(QKeySequence::Paste)) {
        pasteAtCursor();
    } else if (event.matches(QKeySequence::SelectAll)) {
        setTool(EditTool::Select);
        m_selection = level()->bounds();
    } else {
        return copies;
    }
    return true;
}

void LevelEditor::handleArrow(rooms::Direction direction, Qt::KeyboardModifiers modifiers) {
    const QRect bounds = level()->bounds();
    const QPoint next = m_cursor + rooms::stepOf(direction);
    if ((modifiers & Qt::ShiftModifier) && m_tool == EditTool::ThinWall) {
        m_edge = direction;
        begin(false, {});
        end();
    } else if ((modifiers & Qt::ShiftModifier) && !m_selection.isEmpty()) {
        moveSelection(m_selection.topLeft() + rooms::stepOf(direction));
    } else {
        showSquare({std::clamp(next.x(), 0, bounds.right()), std::clamp(next.y(), 0, bounds.bottom())});
    }
}

void LevelEditor::keyPressEvent(QKeyEvent* event) {
    if (m_isLocked || level()->cells.isEmpty())
        return Canvas::keyPressEvent(event);
    if (const std::optional<rooms::Direction> direction = directionOfKey(event->key())) {
        handleArrow(*direction, event->modifiers());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const bool hasTwoEnds = m_tool == EditTool::Line || m_tool == EditTool::Rectangle ||
                                m_tool == EditTool::Select || m_tool == EditTool::Link || m_tool == EditTool::Region;
        const bool isSecond = m_stroke.has_value();
        if (!isSecond)
            begin(false, event->modifiers());
        if (isSecond || !hasTwoEnds)
            end();
    } else if (event->key() == Qt::Key_Escape) {
        m_stroke.reset();
        m_selection = {};
    } else if (!handleClipboardKey(*event)) {
        Canvas::keyPressEvent(event);
    }
    update();
}

void LevelEditor::mousePressEvent(QMouseEvent* event) {
    if (m_isLocked || isPanGesture(*event))
        return Canvas::mousePressEvent(event);
    m_stroke.reset();
    pointAt(event->position());
    begin(event->button() == Qt::RightButton, event->modifiers());
}

void LevelEditor::mouseMoveEvent(QMouseEvent* event) {
    if (isPanning())
        return Canvas::mouseMoveEvent(event);
    pointAt(event->position());
}

void LevelEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (isPanning())
        return Canvas::mouseReleaseEvent(event);
    pointAt(event->position());
    end();
}

void LevelEditor::leaveEvent(QEvent* /*event*/) {
    m_showsCursor = m_stroke.has_value();
    emit pointedAt({});
    update();
}

void LevelEditor::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
    Canvas::focusOutEvent(event);
}

void LevelEditor::paintContent(QPainter& painter, const QRectF& visible) {
    LevelView::paintContent(painter, visible);
    if (m_isLocked)
        return;
    const render::Colours colours = render::Colours::of(palette());
    const auto outline = [&](const QRect& area, Qt::PenStyle style) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(colours.paper, 4 / zoom()), QPen(colours.accent, 2 / zoom(), style)}) {
            painter.setPen(pen);
            painter.drawRect(QRectF(area));
        }
    };
    if (m_showsCursor && (m_stroke || level()->bounds().contains(m_cursor))) {
        paintGhost(painter, colours);
        outline(QRect(m_cursor, m_cursor), Qt::SolidLine);
    }
    const bool isSpanning =
        m_stroke && !m_stroke->movesSelection && (m_tool == EditTool::Select || m_tool == EditTool::Region);
    if (isSpanning || !m_selection.isEmpty())
        outline(isSpanning ? spanned() : m_selection.translated(m_stroke ? m_cursor - m_stroke->from : QPoint()),
                Qt::DashLine);
}

void LevelEditor::paintGhost(QPainter& painter, const render::Colours& colours) const {
    const QPointF centre(0.5, 0.5);
    painter.save();
    painter.setOpacity(0.6);
    if (m_tool <= EditTool::Fill && !hintAt(m_cursor)) {
        for (const QPoint square : pendingSquares()) {
            const QRectF box(square, QSizeF(1, 1));
            painter.fillRect(box, render::floorColour(colours));
            render::paintTile(painter, box, m_stroke && m_stroke->erases ? rooms::Tile::Floor : m_brush, colours);
        }
    } else if (m_tool == EditTool::ThinWall) {
        render::paintThinWalls(painter, QRectF(m_cursor, QSizeF(1, 1)), sideBit(m_edge), colours);
    } else if (m_stroke && m_tool == EditTool::Link) {
        render::paintWire(painter, m_stroke->from + centre, m_cursor + centre, colours.accent);
    } else if (m_stroke && m_stroke->movesSelection) {
        const rooms::Level clip = rooms::copyOf(*level(), m_selection);
        painter.translate(m_selection.topLeft() + m_cursor - m_stroke->from);
        render::paintLevel(painter, clip, clip.bounds(), colours);
    }
    painter.restore();
}

} // namespace chancery::ui
