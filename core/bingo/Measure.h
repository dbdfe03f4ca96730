#pragma once

#include "core/bingo/Fields.h"
#include "core/common/Diagnostic.h"

/// The numeric column, usually minutes, by which goals are spread and lines are compared.
namespace chancery::bingo {

constexpr double largestAmount = 1e9; ///< Either way from 0.

/// The column with this key or heading, in any letter case.
std::optional<Column> columnNamed(const GoalList& list, const QString& name);
/// The keys of the columns in which most filled cells hold a number.
QStringList numericColumns(const GoalList& list);
/// The column that the list names; otherwise one headed like minutes; otherwise, for `fair`, the first of numbers.
std::optional<Column> measureOf(const GoalList& list);
std::optional<double> amountOf(const Goal& goal, const Column& column);
/// Without the noise that adding decimals leaves.
double tidyAmount(double amount);

/// `no-number` for each goal in play that lacks one, or `unknown-column`.
Diagnostics measureErrors(const GoalList& list);

} // namespace chancery::bingo
