#pragma once

#include "core/dice/questions/Questions.h"

namespace chancery::dice {

/// With each dice term rolled twice and added.
Expression criticalDamage(const Expression& damage);

class AttackOdds {
public:
    AttackOdds(const Attack& attack, const Odds& bonus, const Expression& damage);

    /// Of one attack, critical hits included.
    double hit() const { return m_hit; }
    double critical() const { return m_critical; }

    /// Of all the attacks together, misses included.
    Result<Odds> damageInRound(Budget& budget) const;
    Result<Odds> estimatedDamage(const std::stop_token& stop) const;

private:
    Result<qint64> simulatedRound(random::Random& random, double& work) const;

    qint64 m_attacks;
    Expression m_damage;
    Expression m_criticalDamage;
    double m_hit = 0;
    double m_critical = 0;
};

} // namespace chancery::dice
