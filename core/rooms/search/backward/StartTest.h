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

    bool isStart(const Node<N>& node) const {
        if (m_isImpossible || (m_required & ~node.blocks).any() || (m_forbidden & node.blocks).any())
            return false;
        return (!m_keepsTiles || node.marks == m_terrain.drawnMarks) &&
               m_terrain.calm(node.blocks, node.marks).has(node.player);
    }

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
