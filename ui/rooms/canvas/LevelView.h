#pragma once

#include "core/rooms/Editing.h"
#include "core/rooms/generate/Hints.h"
#include "ui/common/Canvas.h"

namespace chancery::render {
struct Colours;
}

namespace chancery::ui {

class CurrentLevel;

/// Shows the current level, one unit to a square, with its search region, finish marker, problems and hints.
class LevelView : public Canvas {
    Q_OBJECT

public:
    struct Arrow {
        QPoint square;
        rooms::Direction direction = rooms::Direction::North;
    };

    /// A word to the player, over the level.
    struct Sign {
        enum class Kind { Good, Bad };

        QString text;
        Kind kind = Kind::Good;
    };

    explicit LevelView(CurrentLevel& level);

    /// Shows a position in place of the level as drawn, until it is cleared.
    void setPreview(std::optional<rooms::Level> preview, std::optional<Arrow> advice = {});
    /// Says that the preview is of another room, to which the level's hints, problems and markers do not belong.
    void setShowingOtherRoom(bool isOther) { m_showsOtherRoom = isOther; }
    /// Hides the hints while moves are being made or watched.
    void setMoving(bool isMoving) { m_isMoving = isMoving; }
    void setSign(std::optional<Sign> sign);
    QString signText() const { return m_sign ? m_sign->text : QString(); }
    /// Marks a block that the player holds, and the square that it would go to.
    void setDrag(std::optional<QLine> drag);
    /// With the bottom layer, that is shown in full and the top one small.
    void showLayer(rooms::Layer layer);
    void setProblems(const Diagnostics& problems);
    void setHints(std::optional<rooms::WallHints> hints);
    const rooms::Level& shown() const;
    /// In the widget's pixels.
    QPoint centreOf(QPoint square) const;
    QPoint squareUnder(const QPointF& widgetPoint) const;
    using Canvas::isPanGesture;
    using Canvas::isPanning;

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    bool event(QEvent* event) override;

    CurrentLevel& level() const { return m_level; }
    /// Null where there is none that changes the room.
    const rooms::WallHint* hintAt(QPoint square) const;
    /// Its coordinates and tiles.
    QString describe(QPoint square) const;

private:
    /// Chooses what Fit shows, which then stays put while the level is drawn on.
    void frameLevel();
    bool showsHints() const { return m_hints && !m_isMoving && !m_showsOtherRoom; }
    void paintSquares(QPainter& painter, const QRect& part, const render::Colours& colours) const;
    void paintMonsterOrder(QPainter& painter, const render::Colours& colours) const;
    void paintSign(QPainter& painter, const Sign& sign, const render::Colours& colours) const;
    void paintMarkers(QPainter& painter, const render::Colours& colours) const;
    void paintHints(QPainter& painter, const render::Colours& colours) const;

    CurrentLevel& m_level;
    std::optional<rooms::Level> m_preview;
    std::optional<Arrow> m_advice;
    std::optional<rooms::WallHints> m_hints;
    std::optional<Sign> m_sign;
    std::optional<QLine> m_drag;
    rooms::Layer m_layer = rooms::Layer::Auto;
    Diagnostics m_problems;
    QSize m_framedSize;
    bool m_isMoving = false;
    bool m_showsOtherRoom = false;
};

} // namespace chancery::ui
