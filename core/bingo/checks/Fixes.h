#pragma once

#include "core/bingo/GoalList.h"
#include "core/common/Diagnostic.h"

#include <functional>

/// What an author can do about a check: mend it, or mute it.
namespace chancery::bingo {

struct Fix {
    QString title;
    std::function<void(GoalList&)> apply;
};

/// For a problem that the checks found in this very list.
std::optional<Fix> fixFor(const GoalList& list, const Diagnostic& problem);
/// Applies every fix on offer, and returns a line for each.
QStringList fixAll(GoalList& list);

/// The ids of the checks that can be muted. Errors cannot, since they mean that seeds fail.
const QStringList& mutableChecks();
bool canMute(const Diagnostic& problem);
/// For one goal, or without a row for the whole list.
void mute(GoalList& list, const QString& check, std::optional<int> row = {});
bool hasMutedChecks(const GoalList& list);
void unmuteAll(GoalList& list);
Diagnostics withoutMuted(const GoalList& list, Diagnostics problems);

} // namespace chancery::bingo
