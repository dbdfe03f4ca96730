#pragma once

#include "core/bingo/GoalList.h"

/// Goals such as `Catch {{X}} crab[[s]]`, whose number each board draws from the field `range`.
namespace chancery::bingo {

constexpr auto rangeKey = "range";

bool hasPlaceholder(const QString& text);
bool hasPlaceholder(const Goal& goal, Generator generator);
/// Empty unless the field is an array of nothing but numbers.
QList<double> rangeOf(const Goal& goal);
/// Puts the number for `{{X}}`. Letters in double brackets stay unless it is 1.
QString withNumber(const QString& text, double number);
QString noRangeCause();

/// For a format without ranges: each goal gets the middle number of its range, with a warning. A goal without
/// numbers is the error `no-range`.
Result<GoalList> withRangesFilled(const GoalList& list);

} // namespace chancery::bingo
