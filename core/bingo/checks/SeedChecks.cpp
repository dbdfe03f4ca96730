#include "core/bingo/checks/Checks.h"

#include "core/bingo/checks/Fixes.h"
#include "core/bingo/checks/Places.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

#include <cmath>

namespace chancery::bingo {

namespace {

/// Where `fair` could not keep its promises.
Diagnostics fairnessWarnings(const Statistics& statistics) {
    Diagnostics found;
    const auto warn = [&found](const char* id, const QString& cause, int seed) {
        found << Diagnostic::warning(id, cause, {.part = Tr::tr("first at seed %1").arg(seed)}, {SeedSection, seed});
    };

    for (const ClashingType& type : statistics.clashingTypes) {
        if (100 * type.boards.count <= statistics.boards) // So seldom, the search was unlucky and the list is sound.
            continue;
        warn("crowded-type",
             Tr::tr("the type %1 is twice on a line on %2 of %3 boards; add goals without it, or split it")
                 .arg(quoted(type.name), QString::number(type.boards.count), QString::number(statistics.boards)),
             type.boards.firstSeed);
    }

    constexpr double unevenShare = 0.05;
    if (const std::optional<LineGap>& gap = statistics.lineGap;
        gap && gap->median > unevenShare * std::abs(gap->medianLine))
        warn("uneven-lines",
             Tr::tr("these goals do not level out on this board: lines of about %1 still differ by %2")
                 .arg(numberText(std::round(gap->medianLine * 10) / 10), numberText(gap->median)),
             gap->seedOfLargest);
    return found;
}

} // namespace

Diagnostics checkSeeds(const GoalList& list, const Statistics& statistics) {
    Diagnostics found;
    const auto add = [&](Diagnostic::Severity severity, const char* id, const std::optional<Share>& share,
                         const QString& cause) {
        if (share && share->count > 0)
            found.append({severity,
                          id,
                          cause,
                          {.part = Tr::tr("first at seed %1").arg(share->firstSeed)},
                          {SeedSection, share->firstSeed}});
    };
    const auto warn = [&](const char* id, const std::optional<Share>& share, const QString& sentence) {
        add(Diagnostic::Severity::Warning, id, share,
            sentence.arg(share.value_or(Share()).count).arg(statistics.boards));
    };
    if (!statistics.firstFailures.isEmpty()) {
        const Diagnostic& first = statistics.firstFailures.first().error;
        add(Diagnostic::Severity::Error, "seed-fails", statistics.failures,
            Tr::tr("%1 of %2 seeds fail; %3")
                .arg(statistics.failures.count)
                .arg(statistics.seeds())
                .arg(first.partAndCause()));
    }
    warn("can-repeat", statistics.repeatedGoal, Tr::tr("%1 of %2 boards have one goal on two squares"));
    if (isSrl(list.generator) && statistics.typeClash && 2 * statistics.typeClash->count > statistics.boards)
        warn("line-clash", statistics.typeClash,
             Tr::tr("%1 of %2 boards have a type twice on a line: the types are too broad for the tiers"));
    if (list.generator == Generator::Fair)
        found << fairnessWarnings(statistics);
    warn("exclude-broken", statistics.excludeBroken,
         Tr::tr("%1 of %2 boards have a goal and another that it excludes"));
    warn("limit-broken", statistics.limitBroken, Tr::tr("%1 of %2 boards go over a type's limit or the score budget"));
    warn("boost-runaway", statistics.boostRunaway,
         Tr::tr("synergies grow the pool past 10000 entries for %1 seeds, which slows Bingosync; %2 boards were made"));
    const Places places(list);
    for (const GoalFrequency& goal : statistics.neverChosen())
        found << places.atGoal(Diagnostic::Severity::Warning, "never-chosen",
                               Tr::tr("this goal is on none of %n board(s)", nullptr,
                                      static_cast<int>(std::min<qint64>(statistics.boards, SeedRange::highest))),
                               goal.row, Field::Name);
    return withoutMuted(list, found);
}

} // namespace chancery::bingo
