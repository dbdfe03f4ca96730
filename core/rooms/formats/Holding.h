#pragma once

#include "core/rooms/Level.h"

/// What the level formats share: their text, and the words for what they cannot hold.
namespace chancery::rooms {

/// The parts of a level, besides its map, that a format may lack.
enum LevelPart {
    AuthorPart = 1,
    HintPart = 2,
    PasswordPart = 4,
    TimePart = 8,
    ChipsPart = 16,
    FinishPart = 32,
    SolutionPart = 64,
    CloneWiresPart = 128,
};

/// A warning for each of these parts that the level has, and for its search settings.
Diagnostics lossesOf(const Level& level, const QString& formatName, int lackedParts);

Diagnostic cannotHold(const QString& formatName, const QString& what);
/// Keeps the first few diagnostics and counts the rest.
Diagnostics abridged(Diagnostics diagnostics);
Diagnostic setTooLarge();

/// Windows-1252 up to the first zero byte.
QString zeroEndedText(const QByteArray& bytes);
/// `field` names the text in the error.
Result<QByteArray> zeroEndedBytes(const QString& text, const QString& formatName, const QString& field);

} // namespace chancery::rooms
