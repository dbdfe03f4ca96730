#pragma once

#include "core/bingo/GoalList.h"
#include "core/bingo/update/ScriptTree.h"
#include "core/common/Diagnostic.h"

namespace chancery::bingo {

/// The text of each of the tree's files once its list is `after`, with nothing changed but what differs from
/// `before`. Both have one generator. Only running the result can show that the script does nothing more to its list.
Result<QStringList> editScript(const ScriptTree& tree, const GoalList& before, const GoalList& after);

/// The error `cannot-update`, for a goal's name or another part of the list.
Diagnostic cannotUpdate(const QString& what);
/// Equal but for the order of keys.
bool isSameValue(const Json& first, const Json& second);

} // namespace chancery::bingo
