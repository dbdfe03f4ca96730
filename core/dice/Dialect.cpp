#include "core/dice/Dialect.h"

#include <algorithm>

namespace chancery::dice {

const QList<DialectRules>& allDialects() {
    using Order = DialectRules::Order;
    using LoneMember = DialectRules::LoneMember;
    static const QList<DialectRules> dialects{
        {.dialect = Dialect::Default},
        {.dialect = Dialect::Chancery, .id = "chancery"},
        {.dialect = Dialect::Roll20,
         .id = "roll20",
         .program = "Roll20",
         .order = Order::SelectionLast,
         .loneMember = LoneMember::Dice,
         .roundsTotal = Function::Floor,
         .showsFractions = true,
         .comparisonsIncludeNumber = true},
        {.dialect = Dialect::Foundry,
         .id = "foundry",
         .program = "Foundry",
         .order = Order::AsWritten,
         .loneMember = LoneMember::Total,
         .roundsTotal = Function::Floor,
         .showsFractions = true,
         .conditionsTestFaces = true},
        {.dialect = Dialect::Avrae,
         .id = "avrae",
         .program = "Avrae",
         .order = Order::AsWritten,
         .roundsTotal = Function::Truncate,
         .percentIsTensDie = true,
         .testsTotals = true,
         .bracketsAreSets = true,
         .hasAdvantageWord = true,
         .hasRemainder = true},
        {.dialect = Dialect::RpgDiceRoller,
         .id = "rpg-dice-roller",
         .program = "rpg-dice-roller",
         .order = Order::ClampsFirst,
         .loneMember = LoneMember::DiceUnlessCounted,
         .roundsTotal = Function::Floor,
         .round = Function::RoundOutwards,
         .showsFractions = true,
         .successBeatsFailure = true,
         .hasRemainder = true,
         .hasPower = true,
         .hasUnequalCondition = true,
         .hasSlashComments = true,
         .anyFaceMayExplode = true},
    };
    return dialects;
}

const DialectRules& rulesOf(Dialect dialect) {
    return *std::ranges::find(allDialects(), dialect, &DialectRules::dialect);
}

std::optional<Dialect> dialectWithId(const QString& id) {
    for (const DialectRules& rules : allDialects()) {
        if (id.trimmed().compare(QLatin1String(rules.id), Qt::CaseInsensitive) == 0)
            return rules.dialect;
    }
    return std::nullopt;
}

QStringList dialectIds() {
    QStringList ids;
    for (const DialectRules& rules : allDialects().mid(1))
        ids << rules.id;
    return ids;
}

} // namespace chancery::dice
