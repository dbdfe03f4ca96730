#pragma once

#include "core/bingo/Board.h"

namespace chancery::bingo {

constexpr int mostCards = 10'000;

/// `count` boards that all differ, from `firstSeed` and the seeds after it. Seeds that fail or repeat a board are
/// skipped, with a warning. After a stop there are fewer.
Result<QList<Board>> dealCards(const GoalList& list, const QString& firstSeed, int count,
                               const std::stop_token& stop = {});

} // namespace chancery::bingo
