#include "core/rooms/search/sokoban/BoundedSearch.h"

namespace chancery::rooms::search::sokoban {
namespace {

/// A state here takes microseconds, so a longer search of a corral costs more than it saves.
constexpr int statesForACorralTrial = 8;

} // namespace

BoundedSearch::BoundedSearch(const Course& course, Aim aim, std::optional<Vicinity> vicinity)
    : m_course(course), m_maze(course.maze()), m_aim(aim), m_vicinity(std::move(vicinity)), m_board(m_maze),
      m_novelty(m_maze), m_matching(course), m_deadlocks(course, statesForACorralTrial), m_urgent(course),
      m_table(m_maze) {
    // The first start goes last, to be taken first.
    for (std::size_t start = course.starts().size(); start-- > 0;)
        offer({noParent, {static_cast<Cell>(start)}}, 0);
}

std::uint64_t BoundedSearch::bytes() const {
    return m_table.bytes() + m_novelty.bytes() + m_deadlocks.bytes() + m_states.size() * sizeof(State) +
           m_waitingCount * sizeof(Arrival);
}

Work BoundedSearch::step() {
    const std::optional<Arrival> arrival = takeNext();
    if (!arrival) {
        end(std::nullopt);
        return 0;
    }
    constexpr Work lookUp = 25;
    place(*arrival);
    if (m_table.find(m_trial))
        return lookUp;

    m_board.set(m_trial);
    const bool isStart = arrival->parent == noParent;
    const Number number = m_table.add(m_board);
    m_states.push_back({*arrival, isStart ? 0 : m_states[arrival->parent].cost + 1});
    if (m_course.isAtEnd(m_board)) {
        end(m_course.asPushes(movesTo(number)));
        return 0;
    }

    if (!m_course.pulls() && !m_vicinity) // Only corrals need them.
        m_board.findRegions();
    if (isStart || m_vicinity || !m_deadlocks.isDead(m_board, m_maze.next(arrival->move.from, arrival->move.way)))
        expand(number);
    return 4 * lookUp + m_maze.size() + m_deadlocks.takeWork() + m_matching.takeWork();
}

std::optional<BoundedSearch::Arrival> BoundedSearch::takeNext() {
    for (; m_rank < std::ssize(m_waiting) && m_rank < m_toBeat; ++m_rank) {
        std::deque<Arrival>& waiting = m_waiting[m_rank];
        if (waiting.empty())
            continue;

        // The newest is the deepest, and so the nearest to the end. By the bound alone it would wander.
        const Arrival arrival = m_aim == Aim::Shortest ? waiting.back() : waiting.front();
        m_aim == Aim::Shortest ? waiting.pop_back() : waiting.pop_front();
        --m_waitingCount;
        return arrival;
    }
    return std::nullopt;
}

void BoundedSearch::place(const Arrival& arrival) {
    const auto [from, way] = arrival.move;
    if (arrival.parent == noParent)
        m_trial = m_course.starts()[from];
    else
        m_table.after(arrival.parent, {from, m_maze.next(from, way), m_course.playerAfter(from, way)}, m_trial);
}

void BoundedSearch::expand(Number number) {
    if (m_matching.costOf(m_board.placement()) == unreachable)
        return;

    // An urgent corral changes the order of the pushes, which would lead out of a vicinity.
    const Cells& blocks = m_board.blocks();
    const int cost = m_states[number].cost + 1;
    for (const Cell block : m_vicinity ? blocks : m_urgent.blocksToTry(m_board)) {
        for (Way way = 0; way < wayCount; ++way) {
            if (!m_course.allows(m_board, block, way))
                continue;

            const Cell to = m_maze.next(block, way);
            const auto index = static_cast<int>(std::ranges::lower_bound(blocks, block) - blocks.begin());
            if (m_vicinity) {
                m_trial.blocks = blocks;
                m_trial.blocks[index] = to;
                if (!m_vicinity->has(m_trial.blocks))
                    continue;
            }
            const int bound = m_matching.costAfter(index, to, m_course.playerAfter(block, way));
            if (cost + bound < m_toBeat)
                offer({number, {block, static_cast<std::uint8_t>(way)}}, rankOf(block, to, cost, bound));
        }
    }
}

int BoundedSearch::rankOf(Cell from, Cell to, int cost, int bound) {
    constexpr int putOff = 1000;
    const Cells& blocks = m_board.blocks();
    switch (m_aim) {
    case Aim::Shortest:
        return cost + bound;
    case Aim::Nearest:
        return bound;
    case Aim::NovelByBound:
        return bound + putOff * (m_novelty.note(bound, blocks, from, to) == Novelty::Kind::Nothing);
    case Aim::NovelByTargets:
        break;
    }

    const auto isOnTarget = [&](Cell block) { return m_course.isTarget(block == from ? to : block); };
    const auto onTargets = static_cast<int>(std::ranges::count_if(blocks, isOnTarget));
    return bound + putOff * static_cast<int>(m_novelty.note(onTargets, blocks, from, to));
}

void BoundedSearch::offer(const Arrival& arrival, int rank) {
    if (rank >= std::ssize(m_waiting))
        m_waiting.resize(rank + 1);
    m_waiting[rank].push_back(arrival);
    ++m_waitingCount;
    m_rank = std::min(m_rank, rank);
}

Shifts BoundedSearch::movesTo(Number number) const {
    Shifts moves;
    for (Arrival at = m_states[number].arrival; at.parent != noParent; at = m_states[at.parent].arrival)
        moves.push_back(at.move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace chancery::rooms::search::sokoban
