#pragma once

#include "core/rooms/Room.h"

/// The `.room` notation.
namespace chancery::rooms {

Result<Level> readRoomText(const QByteArray& bytes);
/// The same notation, for squares that need not make a whole room.
Result<Level> readRoomFragment(const QString& text);
/// An untouched level gives the bytes that were read, and an edited one keeps its comments.
Result<QByteArray> writeRoomText(const Level& level);

/// The grid and directives of the level's room.
QString roomText(const Level& level);
/// The same for a start, with an explicit `!finish`.
QString startText(const Level& level, const Room& room, const Position& start);
/// Just the rows of the room and the walls round it, with every piece shown, for people to read.
QStringList roomRows(const Level& level, const Room& room, const Position& position);

/// The squares that `.room` text shares with XSB, and more.
std::optional<Cell> cellOfCharacter(QChar character);
/// Leaves out a piece or thin walls that no character shows on this ground.
QChar characterOf(const Cell& cell);

} // namespace chancery::rooms
