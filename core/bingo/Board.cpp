#include "core/bingo/Board.h"

#include "core/bingo/SeedRandom.h"
#include "core/common/Tr.h"

namespace chancery::bingo {

Result<QStringList> dealBoard(const GoalList& list, const QString& seed) {
    if (seed.isEmpty())
        return Diagnostic::error("bad-seed", Tr::tr("the seed is empty"));
    if (list.goals.size() < 25)
        return Diagnostic::error("too-few-goals", Tr::tr("a board needs 25 goals"));
    SeedRandom random(seed);
    QList<int> chosen;
    QStringList names;
    while (chosen.size() < 25) {
        const int index = random.pick(list.goals.size());
        if (chosen.contains(index))
            continue;
        chosen << index;
        names << goalName(list.goals[index]);
        if (names.last().isEmpty())
            return Diagnostic::error("bad-goal", Tr::tr("goal %1 has no name").arg(index + 1), {}, {0, index, 0});
    }
    return names;
}

} // namespace chancery::bingo
