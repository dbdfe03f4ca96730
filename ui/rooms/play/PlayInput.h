#pragma once

#include "core/rooms/search/Engine.h"

#include <QObject>
#include <QPoint>

class QKeyEvent;
class QMouseEvent;

namespace chancery::ui {

class LevelView;

/// While it is on, takes the keys and the mouse of a view, and says what the player wants.
class PlayInput : public QObject {
    Q_OBJECT

public:
    explicit PlayInput(LevelView& view);

    void setOn(bool isOn);

signals:
    void arrowPressed(rooms::Direction direction);
    void undoPressed();
    void enterPressed();
    void escapePressed();
    void squareClicked(QPoint square);
    /// By a drag, or by a click on the block and another on the square.
    void blockSent(QPoint block, QPoint target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    bool takeMouse(const QMouseEvent& event);
    void press(QPoint square);
    void release(QPoint square);
    void hold(std::optional<QPoint> block);

    LevelView& m_view;
    bool m_isOn = false;
    std::optional<QPoint> m_heldBlock;
    bool m_wasHeldBefore = false; ///< Whether the block under the button was held before this press.
};

} // namespace chancery::ui
