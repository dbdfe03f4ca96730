#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

/// What the exports share.
namespace chancery::worlds {

/// The runs of a-z and 0-9 in a name, by which a player can refer to it.
QStringList wordsOf(const QString& name);

QString characterReference(QChar character);
QString withReferences(const QString& text, QStringView characters);
/// Each line trimmed, and without the empty ones.
QStringList trimmedLines(const QString& text);
/// Whether only digits, or nothing, come before this place of a line.
bool followsOnlyDigits(const QString& line, qsizetype position);

Diagnostic lossIn(const World& world, const Room& room, const QString& cause);

} // namespace chancery::worlds
