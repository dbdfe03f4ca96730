#pragma once

#include "core/rooms/Level.h"

/// What the editor's tools do to a level. Links and the list of monsters follow every change.
namespace chancery::rooms {

/// `Auto` puts a piece on the ground that is there, and a ground under the piece.
enum class Layer { Auto, Top, Bottom };

/// Squares past the edge are ignored.
void paint(Level& level, const QList<QPoint>& squares, Tile tile, Layer layer = Layer::Auto);
/// Leaves bare floor, on both layers or on one.
void erase(Level& level, const QList<QPoint>& squares, Layer layer = Layer::Auto);

QList<QPoint> lineBetween(QPoint from, QPoint to);
QList<QPoint> outlineOf(const QRect& area);
/// The squares like this one that join it by their sides.
QList<QPoint> alikeAround(const Level& level, QPoint square);

/// What can be painted over a square, for the search alone.
enum class Mark { Locked, WithBlock, WithoutBlock };
bool hasMark(const Level& level, QPoint square, Mark mark);
/// Squares past the edge are ignored. Either of the marks about blocks replaces the other.
void setMark(Level& level, const QList<QPoint>& squares, Mark mark, bool isPresent);

bool hasThinWall(const Level& level, QPoint square, Direction side);
/// Goes on whichever side of the edge CCL can hold it.
void setThinWall(Level& level, QPoint square, Direction side, bool isPresent);

/// Adds or removes a link, given either way round. False unless the squares are a button and something it can work.
bool toggleWire(Level& level, QPoint from, QPoint to);

/// A level of just these squares, with the links that lie within them.
Level copyOf(const Level& level, const QRect& area);
void paste(Level& level, const Level& clip, QPoint corner);
Level transformed(const Level& clip, Transform transform);
/// Moves these squares, turned or mirrored if asked, with their links, their marks, the finish marker and a region
/// within them. Returns where they now are.
QRect move(Level& level, const QRect& area, QPoint corner, std::optional<Transform> transform = {});
/// New squares are wall.
void resize(Level& level, QSize size);

/// Puts the other's map, search settings and solution in place of the level's own.
void takeRoom(Level& level, const Level& other);

/// An empty room with a wall round it.
Level newLevel();
/// The title that a design has until it is given one.
QString designTitle(qsizetype number, const QString& seed = {});
bool isDesignTitle(const QString& title);
/// The title of the level that is added beside its room.
QString finishedTitle(const QString& roomTitle);
/// Gives the level a password of its own, where the set uses them.
void insertLevel(LevelSet& set, qsizetype index, Level level);

} // namespace chancery::rooms
