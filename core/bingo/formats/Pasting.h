#pragma once

#include "core/bingo/formats/Formats.h"

/// Goals from elsewhere, added to an open list.
namespace chancery::bingo {

/// Whether pasted text is a list of its own, as against a block of cells: JSON, a table or block with its headings,
/// or lines with bullets.
bool isListText(const QString& text);
/// Messages call the text `title`.
Result<GoalList> readListText(const QString& text, const QString& title, const ReadOptions& options = {});

/// Adds the goals after the list's own, converted for its generator. Those whose name it has already are left out,
/// and named in a warning.
Diagnostics addGoals(GoalList& list, const GoalList& more);

/// How well a file's contents suit this tool.
FileFit goalListFit(const QString& path);

} // namespace chancery::bingo
