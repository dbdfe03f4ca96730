#pragma once

#include "core/dice/odds/Distribution.h"

#include <functional>

namespace chancery::dice {

/// Independent dice of one kind. The probabilities of `faces` are relative to their sum.
struct DiceGroup {
    const Distribution* faces = nullptr;
    qint64 count = 0;
};

/// What a kept die that shows this face adds to the total. It is random where the die goes on to explode.
using FaceWorth = std::function<Distribution(qint64 face)>;

/// The total of the dice in the `kept` ranks of a pool. The work multiplies with each group.
///
/// This is the dynamic programme of A. J. Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (AIIDE
/// 2022). It goes through the faces and not the dice, so its cost hardly depends on the size of the pool.
Distribution totalOfKept(const QList<DiceGroup>& pool, const Ranks& kept, const FaceWorth& worth, Budget& budget);

qint64 sizeOf(const QList<DiceGroup>& pool);

/// The chances of 0 to `trials` successes, given the weights of a success and of a failure.
std::vector<double> binomial(qint64 trials, double success, double failure);

} // namespace chancery::dice
