#pragma once

#include "core/rooms/search/sokoban/Attempt.h"
#include "core/rooms/search/sokoban/DeadlockTable.h"
#include "core/rooms/search/sokoban/Matching.h"
#include "core/rooms/search/sokoban/Novelty.h"
#include "core/rooms/search/sokoban/UrgentCorral.h"
#include "core/rooms/search/sokoban/Vicinity.h"

namespace chancery::rooms::search::sokoban {

/// A* over single moves, with the matching as its lower bound. A move waits in the stack for its cost plus bound, and
/// is only laid out when its turn comes, which for most it never does.
class BoundedSearch final : public Attempt {
public:
    enum class Aim {
        Shortest,
        Nearest,       ///< Any solution, going by the bound alone.
        NovelByBound,  ///< The same, but what is new among the states with its bound goes first.
        NovelByTargets ///< The same, among those with as many blocks on targets.
    };

    /// With a vicinity, it finds the shortest solution inside that.
    BoundedSearch(const Course& course, Aim aim, std::optional<Vicinity> vicinity = {});

    /// From now on it looks only for solutions with fewer pushes.
    void beat(int pushes) { m_toBeat = pushes; }
    /// With `Aim::Shortest`, no solution has fewer pushes.
    int lowerBound() const { return m_rank; }

    std::uint64_t states() const override { return m_table.size(); }
    std::uint64_t bytes() const override;

private:
    using Number = PlacementTable::Number;
    static constexpr Number noParent = UINT32_MAX;

    struct Arrival {
        Number parent = noParent;
        Shift move; ///< Without a parent, `from` is the index of a start.
    };

    struct State {
        Arrival arrival;
        int cost = 0;
    };

    Work step() override;
    std::optional<Arrival> takeNext();
    void place(const Arrival& arrival);
    void expand(Number number);
    /// Where a move from the state on the board waits.
    int rankOf(Cell from, Cell to, int cost, int bound);
    void offer(const Arrival& arrival, int rank);
    Shifts movesTo(Number number) const;

    const Course& m_course;
    const Maze& m_maze;
    Aim m_aim;
    std::optional<Vicinity> m_vicinity;
    Board m_board;
    Placement m_trial;
    Novelty m_novelty;
    Matching m_matching;
    DeadlockTable m_deadlocks;
    UrgentCorral m_urgent;
    PlacementTable m_table;
    std::deque<State> m_states;
    std::deque<std::deque<Arrival>> m_waiting; ///< By rank.
    std::uint64_t m_waitingCount = 0;
    int m_rank = 0;
    int m_toBeat = unreachable;
};

} // namespace chancery::rooms::search::sokoban
