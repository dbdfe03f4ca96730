#include "core/dice/questions/AttackOdds.h"

#include "core/dice/odds/TreeOdds.h"

namespace chancery::dice {
namespace {

Node withDiceTwice(Node node) {
    const auto* group = node.as<Group>();
    if (node.as<Dice>() || (group && group->members != Group::Members::Totals))
        return Node::of(Operation::Add, node, node);

    for (Node& operand : node.operands)
        operand = withDiceTwice(operand);
    return node;
}

Expression neverNegative(const Expression& damage) {
    return {Node::of(Operation::Max, damage.root, {Fraction{0}})};
}

/// In 400ths, so that the sums are exact.
int chanceOfNatural(int natural, Attack::Edge edge) {
    if (edge == Attack::Edge::None)
        return 20;
    return edge == Attack::Edge::Advantage ? 2 * natural - 1 : 41 - 2 * natural;
}

} // namespace

Expression criticalDamage(const Expression& damage) {
    return {withDiceTwice(damage.root)};
}

AttackOdds::AttackOdds(const Attack& attack, const Odds& bonus, const Expression& damage)
    : m_attacks(attack.attacks), m_damage(neverNegative(damage)),
      m_criticalDamage(neverNegative(criticalDamage(damage))) {
    for (int natural = 2; natural <= 20; ++natural) {
        const int chance = chanceOfNatural(natural, attack.edge);
        const bool isCritical = natural >= attack.criticalFrom;
        m_critical += isCritical ? chance : 0;
        m_hit += isCritical ? chance : chance * bonus.chance(Measure::AtLeast, attack.armourClass - natural);
    }
    m_hit /= 400;
    m_critical /= 400;
}

Result<Odds> AttackOdds::damageInRound(Budget& budget) const {
    try {
        const auto attacks = static_cast<double>(m_attacks);
        const qint64 earlierCutOffs = budget.cutOffs();
        Distribution ofOne;
        ofOne.add(0, 1 - m_hit);
        Bounds bounds = Bounds::exactly(0);
        for (const auto& [damage, chance] :
             {std::pair(&m_damage, m_hit - m_critical), {&m_criticalDamage, m_critical}}) {
            if (chance <= 0)
                continue;
            ofOne.add(distributionOf(damage->root, budget, mostLeftover / attacks), 0, chance, budget);
            bounds.include(boundsOf(damage->root).most);
        }

        if (static_cast<double>(ofOne.outcomes().back().total) * attacks > static_cast<double>(limits::value))
            throw Budget::Abandoned::TooGreat;
        return Odds::of(ofOne.repeated(m_attacks, budget),
                        bounds.combined(Operation::Multiply, Bounds::exactly(attacks)),
                        budget.cutOffs() > earlierCutOffs);
    } catch (const Budget::Abandoned& why) {
        return abandonedOdds(why);
    }
}

Result<Odds> AttackOdds::estimatedDamage(const std::stop_token& stop) const {
    return estimatedOdds([this](random::Random& random, double& work) { return simulatedRound(random, work); }, stop);
}

Result<qint64> AttackOdds::simulatedRound(random::Random& random, double& work) const {
    constexpr double draws = 4294967296.0;
    qint64 total = 0;
    for (qint64 i = 0; i < m_attacks; ++i) {
        const double draw = random.next() / draws;
        if (draw >= m_hit)
            continue;
        const Result<qint64> damage = simulatedTotal(draw < m_critical ? m_criticalDamage : m_damage, random, work);
        if (!damage)
            return damage;
        total += *damage;
    }
    return total;
}

} // namespace chancery::dice
