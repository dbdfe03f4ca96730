#include "core/bingo/Checks.h"

#include "core/bingo/Places.h"
#include "core/common/Tr.h"

namespace chancery::bingo {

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
    return found;
}

} // namespace chancery::bingo
