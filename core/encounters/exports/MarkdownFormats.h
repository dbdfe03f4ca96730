#pragma once

#include "core/encounters/exports/PrintedTable.h"

namespace chancery::encounters {

/// On one line, and without a character that Obsidian or Homebrewery would take as markup.
QString markdownText(const QString& text);

/// For the Dice Roller plugin, whose links name the note. It rolls dice, choices and called tables too.
QString obsidianNote(const TableSet& set, const QString& noteName);
/// To be read, since the plugin cannot roll on several columns of ranges.
QString obsidianHandout(const QList<PrintedPage>& pages);
QString homebreweryPages(const QList<PrintedPage>& pages);

} // namespace chancery::encounters
