#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Distribution.h"

namespace chancery::dice {

enum class Measure { Exactly, AtLeast, AtMost };

/// The distribution of an expression's total: computed in doubles, never sampled.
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
    double leftover = 0; ///< The probability of the chains of explosions that were too long to follow.

    /// For any total, listed or not.
    double chance(Measure measure, qint64 total) const;
    /// The totals between which all but `tail` of the probability lies at each end.
    std::pair<qint64, qint64> bulk(double tail) const;
};

/// Fails with `too-complex`, `limit` or `stopped`.
Result<Odds> odds(const Expression& expression, const std::stop_token& stop = {});

/// The mean, where it follows without a table of totals: for everything but selection, `/`, `max`, `min` and the
/// count of compounded dice.
std::optional<double> closedFormMean(const Expression& expression);

struct NamedOdds {
    QString name;
    Odds odds;
};

/// A row for each expression and total, with the three measures.
QByteArray oddsCsv(const QList<NamedOdds>& series);
/// "12.35%", keeping two digits of a tiny chance, and never "0%" or "100%" for what is uncertain.
QString chanceText(double probability);
/// "mean 10.5, spread 2.958, from 3 to 18".
QString summaryText(const Odds& odds);

} // namespace chancery::dice
