#pragma once

#include "core/bingo/Board.h"
#include "core/bingo/statistics/Statistics.h"

namespace chancery::cli {

/// A ruled grid for a terminal.
QString boardText(const bingo::Board& board);
QString explanationText(const bingo::Board& board);
Json explanationJson(const bingo::Board& board);

QString statisticsText(const bingo::Statistics& statistics, const QList<bingo::Change>& changes);
Json statisticsJson(const bingo::Statistics& statistics, const QList<bingo::Change>& changes);

} // namespace chancery::cli
