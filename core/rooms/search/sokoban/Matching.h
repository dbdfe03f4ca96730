#pragma once

#include "core/rooms/search/sokoban/Course.h"

namespace chancery::rooms::search::sokoban {

/// The cheapest way to give each block a target of its own, by the Hungarian method. No solution is shorter, and where
/// there is none the position is dead.
class Matching {
public:
    explicit Matching(const Course& course);

    /// `unreachable` if there is none.
    int costOf(const Placement& placement);
    /// The cost after the block with this index, of the last placement, has gone to `to`. It takes one path of the
    /// method, and not one for each block.
    int costAfter(int block, Cell to, Cell player);

    Work takeWork() { return std::exchange(m_work, 0); }

private:
    static constexpr int none = -1;

    /// A matching with the prices that prove it cheapest.
    struct Priced {
        std::vector<int> blockPrices;
        std::vector<int> targetPrices;
        std::vector<int> owners; ///< By target.
    };

    /// Gives a block without a target one. Returns what that adds to the prices, or `unreachable`.
    int assign(Priced& priced, int block);

    const Course& m_course;
    int m_count;
    std::vector<const int*> m_distances; ///< By block.
    Priced m_priced;
    Priced m_trial;
    int m_cost = 0;
    std::vector<int> m_slack;
    std::vector<int> m_cameFrom;
    std::vector<int> m_targets; ///< Those that the path has passed come first.
    Work m_work = 0;
};

} // namespace chancery::rooms::search::sokoban
