#pragma once

#include "core/rooms/Editing.h"

namespace chancery::ui {

class CurrentLevel;

/// The selected squares of the current level, and what can be done with them.
class Selection {
public:
    explicit Selection(CurrentLevel& level) : m_level(level) {}

    /// Always within the level.
    QRect area() const;
    bool isEmpty() const { return area().isEmpty(); }
    void select(const QRect& squares) { m_area = squares; }
    void clear() { m_area = {}; }

    /// Stops at the level's edge.
    void moveBy(QPoint offset);
    /// Turns the selection or, without one, the whole level. False if it would not fit.
    bool transform(rooms::Transform how);
    void erase(const QString& undoText);

    /// Copies the selection of `shown` or, without one, all of it.
    void copy(const rooms::Level& shown) const;
    /// Selects what was pasted. False if the clipboard holds no squares.
    bool pasteAt(QPoint corner);

private:
    /// The nearest corner to `wanted` at which squares of this size lie in a level of that size.
    static QPoint fitted(QPoint wanted, QSize squares, QSize level);

    CurrentLevel& m_level;
    QRect m_area;
};

} // namespace chancery::ui
