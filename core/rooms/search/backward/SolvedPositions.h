#pragma once

#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// Lists the solved positions, a pattern of marks at a time: with many one-shot tiles there are too many to hold.
template <int N>
class SolvedPositions {
public:
    using Board = Bits<N>;

    explicit SolvedPositions(const Terrain<N>& terrain) : m_terrain(terrain), m_marks(terrain.drawnMarks) {
        terrain.oneShots.forEach([this](int square) { m_changes.push_back(Board::single(square)); });
        // Only buttons whose effect no set of the others has, so that each pattern comes once.
        (terrain.tiles(Ground::GreenButton) | terrain.tiles(Ground::GrayButton)).forEach([&](int button) {
            Board flips = terrain.flipsOf(Board::single(button));
            for (const Board& earlier : m_changes) {
                if (flips.has(earlier.lowest()))
                    flips ^= earlier;
            }
            if (flips.any())
                m_changes.push_back(flips);
        });
    }

    bool isExhausted() const { return m_isExhausted; }

    /// Visits the positions of the next pattern. They may share areas.
    void visitNext(auto&& visit) {
        const Board goals = m_terrain.tiles(Ground::Goal);
        Board players = m_terrain.playerMayStand(goals, m_marks);
        if (m_terrain.finish)
            players = Board::single(*m_terrain.finish);
        else if (m_terrain.rules == RuleSet::Cc2)
            players &= ~m_terrain.tiles(Ground::Trap); // No block is left to hold one.
        players.forEach([&](int player) { visit(Node<N>{goals, m_marks, player}); });

        const auto change = static_cast<std::size_t>(std::countr_zero(++m_patterns)); // A Gray code.
        m_isExhausted = change == m_changes.size();
        if (!m_isExhausted)
            m_marks ^= m_changes[change];
    }

private:
    const Terrain<N>& m_terrain;
    std::vector<Board> m_changes;
    Board m_marks;
    std::uint64_t m_patterns = 0;
    bool m_isExhausted = false;
};

} // namespace chancery::rooms::search
