#include "core/bingo/editing/Spread.h"

#include "core/bingo/Measure.h"
#include "core/bingo/generators/Dealer.h"
#include "core/bingo/statistics/Statistics.h"

namespace chancery::bingo {
namespace {

/// The tier of each share of the goals. Isaac's tiers fill very different numbers of squares.
QList<int> tierShares(const GoalList& list) {
    QList<int> shares;
    const auto [first, last] = tiersInUse(list);
    for (int tier = first; tier <= last; ++tier)
        shares << QList<int>(list.generator == Generator::Isaac ? isaacSquares(tier) : 1, tier);
    return shares;
}

} // namespace

Result<Spread> spreadOverTiers(const GoalList& list, const QString& column, Generator generator) {
    if (infoOf(generator).tiers == 0)
        return Diagnostic::error("no-tiers", Tr::tr("the generator %1 has no tiers").arg(infoOf(generator).id));
    GoalList measured = list;
    measured.measure = column;
    if (const Diagnostics errors = measureErrors(measured); !errors.isEmpty())
        return errors;

    // Tiers come first, because converting derives other fields from them.
    const Column amounts = *measureOf(measured);
    QList<std::pair<double, int>> ranked;
    for (int row = 0; row < list.goals.size(); ++row) {
        if (!list.goals[row].isDisabled && !list.goals[row].entry.isNull())
            ranked.append({*amountOf(list.goals[row], amounts), row});
    }
    std::ranges::sort(ranked);
    const QList<int> shares = tierShares({.generator = generator, .mode = list.mode});
    if (ranked.size() < shares.size())
        return Diagnostic::error(
            "too-few-goals",
            Tr::tr("filling every tier takes %1 goals, and the list has %2").arg(shares.size()).arg(ranked.size()));

    Spread spread;
    for (qsizetype rank = 0; rank < ranked.size(); ++rank) {
        const auto [amount, row] = ranked.at(rank);
        const int tier = shares[(2 * rank + 1) * shares.size() / (2 * ranked.size())];
        measured.goals[row].tier = tier;
        const bool takesTime = amounts.key == u"time" || !list.goals[row].entry.contains("time");
        if (generator == Generator::Oot && takesTime && list.goals[row].entry.isObject())
            measured.goals[row].entry.set("time", amount);
        if (spread.tiers.isEmpty() || spread.tiers.last().tier != tier)
            spread.tiers.append({tier, 0, amount});
        ++spread.tiers.last().goals;
        spread.tiers.last().most = amount;
    }

    const bool staysAsItIs = generator == list.generator && !list.script;
    spread.conversion = staysAsItIs ? Conversion{measured} : convert(measured, generator);
    GoalList& made = spread.conversion.list;
    for (const auto& [amount, row] : std::as_const(ranked))
        made.goals[row].tier = measured.goals.at(row).tier;
    adoptOwnColumns(made);

    // A column that is found without being named leaves the file readable by older releases.
    made.measure.clear();
    if (amounts.field != Field::Tier && measureOf(made) != columnNamed(made, column))
        made.measure = column;
    return spread;
}

} // namespace chancery::bingo
