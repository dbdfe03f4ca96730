#include "ui/rooms/canvas/LevelEditor.h"

#include "core/common/Tr.h"
#include "ui/render/Colours.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/canvas/Arrows.h"

#include <QMouseEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

rooms::Direction nearestEdge(const QPointF& offCentre) {
    using enum rooms::Direction;
    if (std::abs(offCentre.x()) > std::abs(offCentre.y()))
        return offCentre.x() > 0 ? East : West;
    return offCentre.y() > 0 ? South : North;
}

} // namespace

LevelEditor::LevelEditor(CurrentLevel& level)
    : LevelView(level), m_selection(level), m_state{level, m_selection, std::bind_front(&LevelEditor::remarked, this),
                                                    std::bind_front(&LevelEditor::pickTileAt, this)},
      m_tool(createDrawingTool(m_toolName, m_state)) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&level, &CurrentLevel::switched, this, &LevelEditor::dropSelection);
}

bool LevelEditor::canEdit() const {
    return !m_isLocked && !level()->cells.isEmpty();
}

void LevelEditor::setTool(const QString& name) {
    if (name != m_toolName) {
        m_toolName = name;
        m_tool = createDrawingTool(name, m_state);
    }
    if (name != selectToolName)
        m_selection.clear();
    dropStroke();
    emit toolChanged();
}

void LevelEditor::setBrush(rooms::Tile tile) {
    m_state.brush = tile;
    setTool(m_tool->usesBrush() ? m_toolName : pencilToolName);
}

void LevelEditor::setLayer(rooms::Layer layer) {
    m_state.layer = layer;
    showLayer(layer);
}

void LevelEditor::setLocked(bool isLocked) {
    m_isLocked = isLocked;
    if (isLocked)
        dropStroke();
    update();
}

void LevelEditor::showSquare(QPoint square) {
    pointAt(square);
    ensureVisible(QRectF(square, QSizeF(1, 1)));
}

void LevelEditor::pointAt(QPoint square) {
    const QPoint previous = std::exchange(m_stroke.to, square);
    if (!m_stroke.isPressed)
        m_stroke.from = square;
    else if (previous != square)
        m_tool->extend(m_stroke, previous);

    m_showsCursor = true;
    setAccessibleDescription(describe(square));
    emit pointedAt(describe(square));
    update();
}

void LevelEditor::pointAt(const QPointF& widgetPoint) {
    const QPoint square = squareUnder(widgetPoint);
    if (!m_stroke.isPressed)
        m_stroke.edge = nearestEdge(toContent(widgetPoint) - square - QPointF(0.5, 0.5));
    pointAt(square);
}

void LevelEditor::begin(Button button, Qt::KeyboardModifiers modifiers) {
    const QPoint square = m_stroke.to;
    if (!level()->bounds().contains(square))
        return dropSelection();

    level().endMerging();
    if (const rooms::WallHint* hint = hintAt(square); hint && button == Button::Draws)
        return takeHint(*hint);
    if (modifiers.testFlag(Qt::AltModifier))
        return pickTileAt(square);

    m_stroke.erases = button == Button::Erases;
    m_stroke.isShifted = modifiers.testFlag(Qt::ShiftModifier);
    m_stroke.isPressed = true;
    m_tool->begin(m_stroke);
    m_tool->extend(m_stroke, square);
}

void LevelEditor::end() {
    if (!m_stroke.isPressed)
        return;

    // Ending may choose another tool, as the picker's does, so this one is kept until it has returned.
    const Stroke stroke = m_stroke;
    const std::shared_ptr<DrawingTool> tool = m_tool;
    dropStroke();
    tool->end(stroke);
    level().endMerging();
}

void LevelEditor::dropStroke() {
    m_stroke = {.from = m_stroke.to, .to = m_stroke.to, .edge = m_stroke.edge};
    update();
}

void LevelEditor::dropSelection() {
    m_selection.clear();
    dropStroke();
}

void LevelEditor::pickTileAt(QPoint square) {
    if (!shown().bounds().contains(square))
        return;

    const rooms::Cell& cell = shown().at(square);
    emit picked(m_state.layer == rooms::Layer::Bottom ? cell.bottom : cell.top);
}

void LevelEditor::takeHint(const rooms::WallHint& hint) {
    level().edit(hint.addsWall ? Tr::tr("Add Wall") : Tr::tr("Remove Wall"),
                 [square = hint.square](rooms::Level& edited) { edited = rooms::withWallToggled(edited, square); });
}

void LevelEditor::transform(rooms::Transform how) {
    if (canEdit() && !m_selection.transform(how))
        emit remarked(Tr::tr("The turned selection would not fit in the level."));
    update();
}

ClipboardCommands LevelEditor::clipboardCommands() {
    ClipboardCommands commands;
    if (!level()->cells.isEmpty())
        commands.copy = [this] { m_selection.copy(shown()); };
    if (canEdit())
        commands.paste = [this] { paste(); };
    if (canEdit() && !m_selection.isEmpty())
        commands.cut = [this] { cut(); };
    return commands;
}

void LevelEditor::cut() {
    m_selection.copy(shown());
    m_selection.erase(Tr::tr("Cut"));
}

void LevelEditor::paste() {
    const QPoint corner = level()->bounds().contains(m_stroke.to) ? m_stroke.to : QPoint();
    if (m_selection.pasteAt(corner))
        setTool(selectToolName);
    else
        emit remarked(Tr::tr("The clipboard holds no squares."));
}

void LevelEditor::eraseSelectionOrCursor() {
    if (m_selection.isEmpty())
        level().edit(Tr::tr("Erase"),
                     [this](rooms::Level& edited) { rooms::erase(edited, {m_stroke.to}, m_state.layer); });
    else
        m_selection.erase(Tr::tr("Erase"));
}

void LevelEditor::selectAll() {
    setTool(selectToolName);
    m_selection.select(level()->bounds());
}

void LevelEditor::handleArrow(rooms::Direction direction, Qt::KeyboardModifiers modifiers) {
    const bool isShifted = modifiers.testFlag(Qt::ShiftModifier);
    if (isShifted && m_tool->drawsOnEdges()) {
        dropStroke();
        m_stroke.edge = direction;
        begin(Button::Draws, {});
        end();
    } else if (isShifted && !m_selection.isEmpty()) {
        m_selection.moveBy(rooms::stepOf(direction));
    } else {
        const QRect bounds = level()->bounds();
        const QPoint next = m_stroke.to + rooms::stepOf(direction);
        showSquare({std::clamp(next.x(), 0, bounds.right()), std::clamp(next.y(), 0, bounds.bottom())});
    }
}

void LevelEditor::handleEnter(Qt::KeyboardModifiers modifiers) {
    if (m_stroke.isPressed)
        return end();

    begin(Button::Draws, modifiers);
    if (!m_tool->hasTwoEnds())
        end();
}

void LevelEditor::keyPressEvent(QKeyEvent* event) {
    if (!canEdit())
        return Canvas::keyPressEvent(event);

    const int key = event->key();
    if (const std::optional<rooms::Direction> direction = directionOfKey(key))
        handleArrow(*direction, event->modifiers());
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        handleEnter(event->modifiers());
    else if (key == Qt::Key_Escape)
        dropSelection();
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        eraseSelectionOrCursor();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else
        Canvas::keyPressEvent(event);
    update();
}

void LevelEditor::mousePressEvent(QMouseEvent* event) {
    if (m_isLocked || isPanGesture(*event))
        return Canvas::mousePressEvent(event);

    dropStroke();
    pointAt(event->position());
    begin(event->button() == Qt::RightButton ? Button::Erases : Button::Draws, event->modifiers());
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
    m_showsCursor = m_stroke.isPressed;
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

    const QPoint cursor = m_stroke.to;
    if (m_showsCursor && (m_stroke.isPressed || level()->bounds().contains(cursor))) {
        painter.save();
        painter.setOpacity(0.6);
        if (m_stroke.isPressed || !hintAt(cursor))
            m_tool->paintGhost(painter, m_stroke, render::Colours::of(palette()));
        painter.restore();
        paintOutline(painter, QRect(cursor, cursor), Qt::SolidLine);
    }
    if (const QRect marked = m_tool->markedArea(m_stroke); !marked.isEmpty())
        paintOutline(painter, marked, Qt::DashLine);
}

void LevelEditor::paintOutline(QPainter& painter, const QRect& area, Qt::PenStyle style) const {
    const render::Colours colours = render::Colours::of(palette());
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(colours.paper, 4 / zoom()), QPen(colours.accent, 2 / zoom(), style)}) {
        painter.setPen(pen);
        painter.drawRect(QRectF(area));
    }
}

} // namespace chancery::ui
