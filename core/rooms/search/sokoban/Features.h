#pragma once

#include "core/rooms/search/sokoban/PackingPlan.h"
#include "core/rooms/search/sokoban/Routes.h"

namespace chancery::rooms::search::sokoban {

/// How promising a position looks. Less is better in each, and the earlier count for more.
struct Features {
    int stranded = 0;  ///< Blocks that the packed ones have cut off from the remaining targets.
    int stepsLeft = 0; ///< Of the packing plan.
    int regions = 0;
    int doorways = 0;  ///< Blocks that stand in one.
    int hindrance = 0; ///< Pairs of blocks of which one lengthens the other's way.
    int distance = 0;  ///< Of all loose blocks from the next stage.

    /// All of them in one number that keeps their order.
    std::uint64_t rank() const;
};

/// Measures a position, and then every haul from it in a few steps each.
class FeatureGauge {
public:
    FeatureGauge(const Course& course, const PackingPlan& plan, const Style& style);

    /// The board's regions have been found.
    Features measure(const Board& board);
    /// Of the position after a haul from the one that was measured last.
    Features after(const Routes::End& end) const;

private:
    /// What a block on one cell adds to the counts of a stage.
    struct Share {
        int filled = 0;
        int ahead = 0; ///< The cell is new in the next stage.
        int stranded = 0;
        int doorways = 0;
        int distance = 0;

        void add(const Share& other, int times);
    };

    struct Stage {
        int size = 0;
        int stepsLeft = 0;
        std::vector<Share> shares; ///< By cell.
    };

    /// A stage that one haul could complete, or leave complete.
    struct NearStage {
        const Stage* stage = nullptr;
        Share total;
    };

    Stage stageOf(const PackingPlan& plan, std::size_t index, const Cells& settled) const;
    void findHindrances(const Cells& ends);
    bool isDoorway(Cell cell) const;
    bool isLoose(Cell cell) const { return m_reached->shares[cell].filled + m_reached->shares[cell].ahead == 0; }
    int hindranceBetween(Cell one, Cell other) const { return m_hindrances[one * m_maze.size() + other]; }
    Features withStageCounts(Cell from, Cell to) const;

    const Course& m_course;
    const Maze& m_maze;
    bool m_mindsDoorways;
    std::vector<Stage> m_stages;            ///< The last first.
    std::vector<std::uint8_t> m_hindrances; ///< By two cells: 0, 1, or 2 if each hinders the other.

    std::vector<NearStage> m_nearStages;
    const Stage* m_reached = nullptr;
    std::vector<std::uint16_t> m_heat; ///< By cell, the hindrances between it and the loose blocks.
    int m_hindrance = 0;
};

} // namespace chancery::rooms::search::sokoban
