#include "core/rooms/search/forward/Solve.h"

#include "core/rooms/search/forward/FirstPushes.h"
#include "core/rooms/search/forward/GeneralSearch.h"

namespace chancery::rooms::search {
namespace {

/// Solves one position with the searches that suit its room, and keeps the best that they find.
template <int N>
class Solving {
public:
    Solving(const Puzzle& puzzle, const Terrain<N>& terrain, const Position& start, const SearchOptions& options,
            Runtime& runtime)
        : m_puzzle(puzzle), m_terrain(terrain), m_start(start), m_options(options), m_threads(runtime.threads),
          m_budget(options, runtime.memory) {}

    Solution run(Want want) {
        bool isSettled = false;
        try {
            isSettled = search(want);
        } catch (const std::bad_alloc&) {
            m_budget.end(Ending::MemoryLimit);
        }
        m_solution.ending = isSettled ? Ending::Complete : m_budget.ending();
        m_solution.isShortest = isSettled && m_solution.layout && want != Want::Any;
        return m_solution;
    }

private:
    /// Returns whether it got what was wanted, or proof that there is no solution.
    bool search(Want want) {
        const bool isSokoban = sokoban::isSokoban(m_puzzle, m_start);
        if (isSokoban && (m_options.metric == Metric::Pushes || want == Want::Any))
            return searchSokoban(want);
        if (want == Want::Shortest)
            return searchGenerally(1);

        constexpr int firstGreed = 8;
        const bool isSettled = isSokoban ? searchSokoban(Want::Any) : searchGenerally(firstGreed);
        if (!isSettled || !m_solution.layout || want == Want::Any)
            return isSettled;
        return searchGenerally(3) && searchGenerally(2) && searchGenerally(1);
    }

    bool searchSokoban(Want want) {
        const sokoban::Outcome outcome =
            sokoban::solve(m_puzzle, m_start, want, m_threads, m_budget,
                           [this](const sokoban::Pushes& pushes) { keep(spellOut(pushes)); });
        m_solution.states += outcome.states;
        return outcome.isSettled;
    }

    bool searchGenerally(int greed) {
        GeneralSearch<N> search(m_terrain, m_options.metric, greed, m_budget);
        const int toBeat = m_solution.layout ? m_solution.layout->length : std::numeric_limits<int>::max();
        std::optional<Moves> moves = search.run(m_terrain.toNode(m_start), toBeat);
        m_solution.states += search.states();
        if (!moves)
            return !m_budget.isOver();

        keep(std::move(*moves));
        return true;
    }

    Moves spellOut(const sokoban::Pushes& pushes) const {
        const ForwardMoves<N> forward(m_terrain, Metric::Pushes);
        Moves moves;
        Node<N> node = m_terrain.toNode(m_start);
        for (const auto& [square, way] : pushes) {
            if (m_terrain.isSolved(node)) // A long way round may pass the end.
                break;
            const int block = m_terrain.frame.indexOf(square);
            forward.spellOut(node, {static_cast<std::int16_t>(block - m_terrain.offset(way)), 1, {way}}, moves);
            node.blocks.flip(block);
            node.blocks.flip(block + m_terrain.offset(way));
            node.player = block;
        }
        return moves;
    }

    void keep(Moves moves) {
        const int length = replay(m_puzzle, m_start, moves).cost(m_options.metric);
        if (m_solution.layout && m_solution.layout->length <= length)
            return;

        m_solution.layout = {m_start, length, std::move(moves)};
        if (m_options.onSolution)
            m_options.onSolution(*m_solution.layout);
    }

    const Puzzle& m_puzzle;
    const Terrain<N>& m_terrain;
    const Position& m_start;
    const SearchOptions& m_options;
    ThreadPool& m_threads;
    Budget m_budget;
    Solution m_solution;
};

template <int N>
FirstPushes solveEachFirstPush(const Puzzle& puzzle, const Position& start, SearchOptions options, Runtime& runtime) {
    const Terrain<N> terrain(puzzle);
    options.onSolution = {};
    return countFirstPushes(terrain, terrain.toNode(start), [&](const Node<N>& pushed) {
        const Solution solution =
            Solving<N>(puzzle, terrain, terrain.toPosition(pushed), options, runtime).run(Want::Any);
        if (solution.layout)
            return Fate::Solvable;
        return solution.ending == Ending::Complete ? Fate::Dead : Fate::Unknown;
    });
}

} // namespace

Solution solvePosition(const Puzzle& puzzle, const Position& start, Want want, const SearchOptions& options,
                       Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() {
        const Terrain<N> terrain(puzzle);
        return Solving<N>(puzzle, terrain, start, options, runtime).run(want);
    });
}

FirstPushes solveFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                             Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() { return solveEachFirstPush<N>(puzzle, start, options, runtime); });
}

} // namespace chancery::rooms::search
