#pragma once

#include "core/rooms/Level.h"

/// Sokoban collections in XML, which are only read.
namespace chancery::rooms {

bool looksLikeSlc(const QByteArray& head);
/// The set's title, description and author become the text with which an XSB file would open.
Result<LevelSet> readSlc(const QByteArray& bytes);

} // namespace chancery::rooms
