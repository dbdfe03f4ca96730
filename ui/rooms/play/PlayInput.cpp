#include "ui/rooms/play/PlayInput.h"

#include "ui/rooms/canvas/Arrows.h"
#include "ui/rooms/canvas/LevelView.h"

#include <QKeyEvent>

namespace chancery::ui {

PlayInput::PlayInput(LevelView& view) : m_view(view) {
    view.installEventFilter(this);
}

void PlayInput::setOn(bool isOn) {
    m_isOn = isOn;
    hold({});
}

bool PlayInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!m_isOn)
        return false;

    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::ShortcutOverride:
        return takeKey(static_cast<QKeyEvent&>(*event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return takeMouse(static_cast<QMouseEvent&>(*event));
    default:
        return false;
    }
}

bool PlayInput::takeKey(QKeyEvent& event) {
    const int key = event.key();
    const std::optional<rooms::Direction> direction = directionOfKey(key);
    const bool undoes = key == Qt::Key_Z || key == Qt::Key_Backspace; // With Ctrl too.
    const bool confirms = (key == Qt::Key_Return || key == Qt::Key_Enter) && !(event.modifiers() & Qt::ControlModifier);
    if (!direction && !undoes && !confirms && key != Qt::Key_Escape)
        return false;
    event.accept();
    if (event.type() == QEvent::ShortcutOverride)
        return true;

    hold({});
    if (direction)
        emit arrowPressed(*direction);
    else if (undoes)
        emit undoPressed();
    else if (confirms)
        emit enterPressed();
    else
        emit escapePressed();
    return true;
}

bool PlayInput::takeMouse(const QMouseEvent& event) {
    if (m_view.isPanning() || m_view.isPanGesture(event))
        return false;

    const QPoint square = m_view.squareUnder(event.position());
    const bool isRelease = event.type() == QEvent::MouseButtonRelease;
    if (event.type() == QEvent::MouseMove && m_heldBlock) {
        m_view.setDrag(QLine(*m_heldBlock, square));
    } else if (event.button() == Qt::LeftButton && isRelease) {
        release(square);
    } else if (event.button() == Qt::LeftButton) {
        press(square);
    } else if (event.button() == Qt::RightButton && !isRelease) {
        hold({});
        emit undoPressed();
    }
    return event.type() != QEvent::MouseMove;
}

void PlayInput::press(QPoint square) {
    const rooms::Level& shown = m_view.shown();
    m_wasHeldBefore = m_heldBlock == square;
    if (shown.bounds().contains(square) && shown.at(square).top == rooms::Tile::Block)
        hold(square);
}

void PlayInput::release(QPoint square) {
    const std::optional<QPoint> block = m_heldBlock;
    if (block == square && !m_wasHeldBefore)
        return;

    hold({});
    if (!block)
        emit squareClicked(square);
    else if (block != square)
        emit blockSent(*block, square);
}

void PlayInput::hold(std::optional<QPoint> block) {
    m_heldBlock = block;
    m_view.setDrag(block ? std::optional(QLine(*block, *block)) : std::nullopt);
}

} // namespace chancery::ui
