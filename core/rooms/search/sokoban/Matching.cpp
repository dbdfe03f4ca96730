#include "core/rooms/search/sokoban/Matching.h"

#include <algorithm>
#include <numeric>

namespace chancery::rooms::search::sokoban {

Matching::Matching(const Course& course)
    : m_course(course), m_count(static_cast<int>(course.targets().size())), m_distances(m_count), m_slack(m_count),
      m_cameFrom(m_count), m_targets(m_count) {}

int Matching::costOf(const Placement& placement) {
    m_priced.blockPrices.assign(m_count, 0);
    m_priced.targetPrices.assign(m_count, 0);
    m_priced.owners.assign(m_count, none);
    m_cost = 0;
    for (int block = 0; block < m_count; ++block) {
        m_distances[block] = m_course.distances(placement.blocks[block], placement.player);
        const int added = assign(m_priced, block);
        if (added == unreachable)
            return unreachable;
        m_cost += added;
    }
    return m_cost;
}

int Matching::costAfter(int block, Cell to, Cell player) {
    const auto target = std::ranges::find(m_priced.owners, block) - m_priced.owners.begin();
    const int* before = m_distances[block];
    const int* after = m_course.distances(to, player);
    if (after[target] < before[target]) // One move cannot save more than that.
        return m_cost - 1;

    m_trial = m_priced;
    m_trial.owners[target] = none;
    m_distances[block] = after;
    const int added = assign(m_trial, block);
    m_distances[block] = before;
    return added == unreachable ? unreachable : m_cost - m_priced.blockPrices[block] + added;
}

int Matching::assign(Priced& priced, int block) {
    std::iota(m_targets.begin(), m_targets.end(), 0);
    std::ranges::fill(m_slack, 2 * unreachable);
    priced.blockPrices[block] = 0;

    // Dijkstra's search over the targets, from the block to one without an owner.
    int passed = 0;
    int last = none;
    int length = 0;
    for (int owner = block; owner != none; owner = priced.owners[last]) {
        const int* distances = m_distances[owner];
        const int base = length - priced.blockPrices[owner];
        int nearest = passed;
        int least = 4 * unreachable;
        for (int at = passed; at < m_count; ++at) {
            const int target = m_targets[at];
            if (const int slack = base + distances[target] - priced.targetPrices[target]; slack < m_slack[target]) {
                m_slack[target] = slack;
                m_cameFrom[target] = last;
            }
            // Of equally near targets, a free one ends the search.
            if (const int rank = 2 * m_slack[target] + (priced.owners[target] != none); rank < least) {
                least = rank;
                nearest = at;
            }
        }
        m_work += 2 + (m_count - passed) / 2;
        std::swap(m_targets[passed], m_targets[nearest]);
        last = m_targets[passed++];
        length = m_slack[last];
        if (length >= unreachable / 2)
            return unreachable;
    }

    priced.blockPrices[block] = length;
    for (int at = 0; at < passed - 1; ++at) {
        const int target = m_targets[at];
        priced.targetPrices[target] -= length - m_slack[target];
        priced.blockPrices[priced.owners[target]] += length - m_slack[target];
    }
    for (int target = last; target != none; target = m_cameFrom[target])
        priced.owners[target] = m_cameFrom[target] == none ? block : priced.owners[m_cameFrom[target]];
    return length;
}

} // namespace chancery::rooms::search::sokoban
