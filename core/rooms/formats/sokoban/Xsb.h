#pragma once

#include "core/rooms/Level.h"

/// Sokoban collections: `.xsb`, `.sok` and `.txt`.
namespace chancery::rooms {

/// Whether the text has two board lines in a row, or one that holds several rows.
bool looksLikeXsb(const QByteArray& head);
Result<LevelSet> readXsb(const QByteArray& bytes);
/// The squares of one board, with a warning if it is no proper level.
Result<Level> readXsbBoard(const QStringList& rows);
/// Keeps the text of untouched levels, and everything between them.
Result<QByteArray> writeXsb(const LevelSet& set);

} // namespace chancery::rooms
