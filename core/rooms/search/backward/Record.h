#pragma once

#include "core/rooms/search/board/Terrain.h"

#include <cstring>

namespace chancery::rooms::search {

/// A position in as few bytes as is quick. A plain room has no marks, and so pays nothing for them.
template <int N, bool HasMarks>
class Record {
public:
    /// The layout: everything but the player.
    using Key = Bits<HasMarks ? 2 * N : N>;

    Record() = default;
    Record(const Key& key, int player) {
        const auto square = static_cast<PlayerSquare>(player);
        std::memcpy(m_bytes.data(), &key, sizeof key);
        std::memcpy(m_bytes.data() + sizeof key, &square, sizeof square);
    }
    explicit Record(const Node<N>& node) : Record(keyOf(node), node.player) {}

    static Key keyOf(const Node<N>& node) {
        Key key;
        std::ranges::copy(node.blocks.words, key.words.begin());
        if constexpr (HasMarks)
            std::ranges::copy(node.marks.words, key.words.begin() + N);
        return key;
    }

    Key key() const {
        Key key;
        std::memcpy(&key, m_bytes.data(), sizeof key);
        return key;
    }

    int player() const {
        PlayerSquare square = 0;
        std::memcpy(&square, m_bytes.data() + sizeof(Key), sizeof square);
        return square;
    }

    Node<N> node() const {
        Node<N> node{.player = player()};
        const Key layout = key();
        std::copy_n(layout.words.begin(), N, node.blocks.words.begin());
        if constexpr (HasMarks)
            std::copy_n(layout.words.begin() + N, N, node.marks.words.begin());
        return node;
    }

private:
    using PlayerSquare = std::conditional_t<N <= 4, std::uint8_t, std::uint16_t>;

    std::array<std::byte, sizeof(Key) + sizeof(PlayerSquare)> m_bytes;
};

static_assert(sizeof(Record<1, false>) == 9);

} // namespace chancery::rooms::search
