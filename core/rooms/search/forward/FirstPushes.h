#pragma once

#include "core/rooms/search/Search.h"
#include "core/rooms/search/board/ForwardMoves.h"

#include <map>
#include <set>

namespace chancery::rooms::search {

/// In rising order of hope.
enum class Fate { Dead, Unknown, Solvable };

/// Asks `fateOf(node)` about the position after each push that free steps lead to. With special tiles one push can be
/// made in several positions, and it is dead only if it is dead in all of them.
template <int N>
FirstPushes countFirstPushes(const Terrain<N>& terrain, const Node<N>& start, auto&& fateOf) {
    constexpr std::size_t mostStates = 4096; // Steps over one-shot tiles can lead to any subset of them.
    const ForwardMoves<N> forward(terrain, Metric::Pushes);

    std::map<std::pair<int, Direction>, Fate> fates;
    std::vector<Node<N>> reached{terrain.canonical(start)};
    std::set<Node<N>> seen{reached.front()};
    for (std::size_t at = 0; at < std::min(reached.size(), mostStates); ++at) {
        const Node<N> node = reached[at];
        const Bits<N> area = terrain.areaOf(node);
        forward.blockMoves(node, area, [&](const Node<N>& pushed, const Edge& edge) {
            Fate& fate = fates[{edge.from, edge.last.direction}];
            if (fate != Fate::Solvable)
                fate = std::max(fate, fateOf(pushed));
        });
        forward.steps(node, area, [&](const Node<N>& stepped, const Edge&) {
            if (const Node<N> state = terrain.canonical(stepped); seen.insert(state).second)
                reached.push_back(state);
        });
    }

    const bool sawAll = reached.size() <= mostStates;
    FirstPushes count{.possible = static_cast<int>(fates.size())};
    for (const auto& [push, fate] : fates) {
        if (fate == Fate::Dead && sawAll)
            ++count.dead;
        else if (fate != Fate::Solvable)
            ++count.undecided;
    }
    return count;
}

} // namespace chancery::rooms::search
