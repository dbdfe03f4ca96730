#pragma once

#include "core/common/Format.h"
#include "core/common/Json.h"

namespace chancery::bingo {

/// A flat list. Each goal is kept as it was written, a string or an object, with any fields that we do not use.
struct GoalList {
    QList<Json> goals;

    bool operator==(const GoalList&) const = default;
};

QString goalName(const Json& goal);

FormatTable<GoalList> listFormats();
Result<GoalList> loadList(const QString& path);

} // namespace chancery::bingo
