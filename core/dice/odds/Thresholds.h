#pragma once

#include "core/dice/odds/Pool.h"

namespace chancery::dice {

/// Keeping or dropping some dice at one end of a pool.
struct RankCut {
    bool isAtTop = true;
    bool keeps = true;
    qint64 count = 0;

    /// Nothing unless this is all that the selections do.
    static std::optional<RankCut> of(const QList<Selection>& selections);
    static std::optional<RankCut> of(const Ranks& kept, qint64 poolSize);

    bool dropsFew() const { return !keeps && count <= 6; }
};

/// The total of a pool after each source's own steps, then `before`, then the cut. The pool need have no fixed size.
///
/// It tries each value as that of the last die that the cut takes. Given that threshold, all that matters of a handful
/// of dice is how many are beyond it, how many reach it, and a sum; and those of two handfuls add. So the work grows
/// quickly with the size of the cut, but slowly with that of the pool.
Distribution totalByThresholds(const Pool& pool, const QList<Step>& before, const RankCut& cut, Budget& budget);

} // namespace chancery::dice
