#pragma once

#include "core/bingo/Statistics.h"

/// An error means that seeds can fail; a warning, that boards are probably not as the author meant.
namespace chancery::bingo {

/// Everything that the list shows by itself, errors first.
Diagnostics checkList(const GoalList& list);
/// What a run of seeds shows.
Diagnostics checkSeeds(const GoalList& list, const Statistics& statistics);

/// The amount to add to each tier where they all seem to be off by one, and otherwise 0.
int tierShift(const GoalList& list);
/// A tier with fewer goals than this is thin.
int goalsWanted(Generator generator, int tier);

} // namespace chancery::bingo
