#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Bounds.h"
#include "core/dice/odds/Distribution.h"
#include "core/random/Random.h"

#include <functional>

namespace chancery::dice {

enum class Measure { Exactly, AtLeast, AtMost };

/// The distribution of an expression's total: computed in doubles, unless `simulatedRolls` says that it is an estimate.
struct Odds {
    struct Line {
        qint64 total = 0;
        double exactly = 0;
        double atLeast = 0;
        double atMost = 0;
    };

    QList<Line> lines; ///< In rising order. Totals whose probability is below 1e-150 are left out.
    double mean = 0;
    double standardDeviation = 0;
    std::optional<qint64> least; ///< The true bounds; unset at an open end.
    std::optional<qint64> most;
    double leftover = 0;       ///< The probability of the chains of explosions that were too long to follow.
    qint64 simulatedRolls = 0; ///< Not 0 in an estimate, whose bounds are only the extremes that were rolled.

    /// `bounds` are those of the total, and `isCutOff` says whether chains of explosions were.
    static Odds of(const Distribution& totals, const Bounds& bounds, bool isCutOff);

    /// For any total, listed or not.
    double chance(Measure measure, qint64 total) const;
    /// The totals between which all but `tail` of the probability lies at each end.
    std::pair<qint64, qint64> bulk(double tail) const;
};

/// Fails with `too-complex`, `limit` or `stopped`. `budget` may be shared by the parts of one question.
Result<Odds> odds(const Expression& expression, Budget& budget);
/// With a budget of its own, which ends within a second.
Result<Odds> odds(const Expression& expression, const std::stop_token& stop = {});
Diagnostic abandonedOdds(Budget::Abandoned why);

/// From as many rolls as a fraction of a second allows, always with the same seed. Fails if a roll does.
Result<Odds> estimatedOdds(const Expression& expression, const std::stop_token& stop = {});
/// The same for any trial, which returns a total and adds the work of its rolls to `work`.
Result<Odds> estimatedOdds(const std::function<Result<qint64>(random::Random&, double& work)>& trial,
                           const std::stop_token& stop);
/// A trial of one roll.
Result<qint64> simulatedTotal(const Expression& expression, random::Random& random, double& work);

/// One of some outcomes whose chances add up to 1.
struct Share {
    QString name;
    double chance = 0;
};

struct NamedOdds {
    QString name;
    Odds odds;
    QList<Share> shares; ///< The worst first; empty unless a question divides the outcomes.
};

/// A row for each expression and total, with the three measures.
QByteArray oddsCsv(const QList<NamedOdds>& series);
/// "12.35%", keeping two digits of a tiny chance, and never "0%" or "100%" for what is uncertain.
QString chanceText(double probability);
/// To three decimal places.
QString figureText(double value);
/// "mean 10.5, spread 2.958, from 3 to 18"; an estimate says that it is one.
QString summaryText(const Odds& odds);

} // namespace chancery::dice
