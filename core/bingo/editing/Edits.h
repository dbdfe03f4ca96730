#pragma once

#include "core/bingo/GoalList.h"

/// Changes to a whole list, each of which is one step for its author.
namespace chancery::bingo {

/// In a bundle, another mode has other goals.
void setMode(GoalList& list, const QString& mode);
void shiftTiers(GoalList& list, int amount);
/// Puts the goals last in the tier, since their order changes boards.
void moveToTier(GoalList& list, const QList<int>& rows, int tier);
/// Replaces the rows after an edit in the table. SynerGen keys stay unique, and references follow a renamed key.
void replaceGoals(GoalList& list, QList<Goal> goals);

struct TypeSummary {
    QString name;
    int goals = 0;
    QString setting; ///< SynerGen's limit or OoT's filter, if it has one.
};
/// Every type, subtype and group that a goal or a setting names, sorted.
QList<TypeSummary> typeSummaries(const GoalList& list);
QStringList typeNames(const GoalList& list);
/// Empty text removes the limit or the filter.
void setTypeSetting(GoalList& list, const QString& type, const QString& text);
/// In goals and settings alike. Where `to` exists already, the two merge.
void renameType(GoalList& list, const QString& from, const QString& to);

} // namespace chancery::bingo
