#pragma once

#include "core/rooms/design/Brief.h"

#include <algorithm>

namespace chancery::rooms::design {

/// The temperature and the number of blocks of each round. It knows nothing of the limits, so a longer search always
/// begins as a shorter one did.
///
/// The search is a series of fresh attempts, each longer than the last. From a blank brief, an attempt begins with too
/// few blocks and adds them one at a time, cooling after each: a block fewer makes a search several times quicker, and
/// walls that are hard for three blocks are mostly hard for four.
class Schedule {
public:
    enum class Next { SameStage, OneMoreBlock, NewAttempt };

    static constexpr double hottest = 0.045;
    static constexpr double coldest = 0.015;

    explicit Schedule(const Brief& brief) {
        const int blocks = brief.newGoals > 0 ? brief.newGoals : brief.maxBlocks.value_or(1);
        const int fewest = std::clamp(blocks - 2, 1, 3);
        m_mostMissing = brief.isBlank ? std::max(0, blocks - fewest) : 0;
        m_missingBlocks = m_mostMissing;
    }

    int missingBlocks() const { return m_missingBlocks; }
    double temperature() const { return hottest + (coldest - hottest) * m_round / roundsOfStage(); }

    Next endRound() {
        if (++m_round < roundsOfStage())
            return Next::SameStage;

        m_round = 0;
        if (m_missingBlocks-- > 0)
            return Next::OneMoreBlock;

        m_missingBlocks = m_mostMissing;
        m_rounds += m_rounds / 4;
        return Next::NewAttempt;
    }

private:
    int roundsOfStage() const { return m_missingBlocks <= 1 ? m_rounds : m_rounds / 3; }

    int m_mostMissing = 0;
    int m_missingBlocks = 0;
    int m_rounds = 28;
    int m_round = 0;
};

} // namespace chancery::rooms::design
