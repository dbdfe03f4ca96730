#pragma once

#include "core/bingo/statistics/Statistics.h"

/// An error means that seeds can fail; a warning, that boards are probably not as the author meant.
namespace chancery::bingo {

/// Everything that the list shows by itself, errors first. Muted checks are left out, here and below.
Diagnostics checkList(const GoalList& list);
/// What a run of seeds shows.
Diagnostics checkSeeds(const GoalList& list, const Statistics& statistics);

/// Types, and fields, that have the same one of these are probably meant to be the same.
QString looseType(const QString& name);
QString fieldStem(const QString& key);

/// The amount to add to each tier where they all seem to be off by one, and otherwise 0.
int tierShift(const GoalList& list);
/// A tier with fewer goals than this is thin.
int goalsWanted(Generator generator, int tier);

} // namespace chancery::bingo
