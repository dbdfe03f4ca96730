#pragma once

#include "core/rooms/search/Search.h"
#include "core/rooms/search/board/Terrain.h"

#include <span>

namespace chancery::rooms::search {

/// Which states are starts: those with the player on a calm square that keep the `StartRule`.
template <int N>
class StartTest {
public:
    StartTest(const Terrain<N>& terrain, const StartRule& rule)
        : m_terrain(terrain), m_required(terrain.toBoard(rule.withBlock)),
          m_forbidden(terrain.toBoard(rule.withoutBlock)), m_keepsTiles(rule.keepsTilesAsDrawn && !terrain.isPlain()),
          m_isImpossible(rule.withBlock.any() && std::cmp_not_equal(m_required.count(), rule.withBlock.count())) {}

    /// Without one, every calm state is a start, and a search need not ask about each.
    bool hasRule() const { return m_required.any() || m_forbidden.any() || m_keepsTiles || m_isImpossible; }

    /// The players, in the lanes that are starts.
    template <class Word>
    Bits<N, Word> playersOfStarts(const Positions<N, Word>& states) const {
        Bits<N, Word> faults = (~states.blocks & m_required) | (states.blocks & m_forbidden);
        if (m_keepsTiles)
            faults |= states.marks ^ m_terrain.drawnMarks;

        Bits<N, Word> players = states.player & m_terrain.calm(states.blocks, states.marks);
        players.clearWhere(faults);
        return m_isImpossible ? Bits<N, Word>{} : players;
    }

    bool isStart(const Node<N>& node) const { return playersOfStarts(node.positions()).any(); }

    template <class Item>
    int countIn(std::span<const Item> states) const {
        int count = 0;
        for (const Item& state : states)
            count += isStart(state.node());
        return count;
    }

private:
    const Terrain<N>& m_terrain;
    Bits<N> m_required;
    Bits<N> m_forbidden;
    bool m_keepsTiles;
    bool m_isImpossible; ///< A block is required outside the frame.
};

} // namespace chancery::rooms::search
