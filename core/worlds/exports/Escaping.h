#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

/// What the exports share.
namespace chancery::worlds {

/// The runs of a-z and 0-9 in a name that is spelt in Latin letters, by which a player can refer to it.
QStringList wordsOf(const QString& name);

/// Whether an engine must leave the name bare: it is in another language, is plural, or has its own article.
bool takesNoArticle(const World& world, const QString& name);
/// The indefinite article where an engine, which goes by the first letter, would get it wrong: "some" water, "an" épée.
QString unusualArticle(const World& world, const QString& name);

QString characterReference(QChar character);
QString withReferences(const QString& text, QStringView characters);
/// Each line trimmed, and without the empty ones.
QStringList trimmedLines(const QString& text);
/// Whether only digits, or nothing, come before this place of a line.
bool followsOnlyDigits(const QString& line, qsizetype position);

/// Replaces what a title or author's name may not hold with spaces, and says so.
QString restricted(const QString& text, const char* forbidden, Diagnostics& losses);

/// For a game without locks: a warning for each.
Diagnostics locksLeftOpen(const World& world);
Diagnostic lossIn(const World& world, const Room& room, const QString& cause);

} // namespace chancery::worlds
