#pragma once

#include "core/rooms/search/backward/KeyCodec.h"
#include "core/rooms/search/backward/KeyLog.h"

namespace chancery::rooms::search {

/// The log of every state that was found replaces parent pointers: the next state of a solution is whichever successor
/// is in the layer one nearer the end, and finding it reads just one shard of that layer.
template <int N>
class LoggedStates final : public FoundStates<N> {
public:
    LoggedStates(const KeyLog& log, const KeyCodec<N>& codec) : m_log(log), m_codec(codec) {}

    int depthCount(int blocks) const override { return m_log.depthCount(blocks); }
    std::uint64_t sizeOf(const Layer& layer) const override { return m_log.sizeOf(layer) / m_codec.shape().words; }

    bool contains(const Layer& layer, const Node<N>& node, const Bits<N>& area) const override {
        const Key<N, std::uint64_t> key = m_codec.pack(Positions<N>{node.blocks, node.marks, area});
        const int words = m_codec.shape().words;
        bool isFound = false;
        m_log.read(layer, shardOf(key[0]), [&](Keys keys) {
            for (auto at = keys.begin(); !isFound && (at = std::find(at, keys.end(), key[0])) != keys.end(); ++at)
                isFound = (at - keys.begin()) % words == 0 && std::equal(at, at + words, key.begin());
            return !isFound;
        });
        return isFound;
    }

    void forEach(const Layer& layer, const std::function<bool(const Node<N>&)>& visit) const override {
        const auto visitAll = [&](Keys keys) {
            for (Key<N, std::uint64_t> key{}; !keys.empty(); keys = keys.subspan(m_codec.shape().words)) {
                std::copy_n(keys.begin(), m_codec.shape().words, key.begin());
                const Positions<N> state = m_codec.unpack(key);
                if (!visit({state.blocks, state.marks, state.player.lowest()}))
                    return false;
            }
            return true;
        };
        for (int shard = 0; shard < shardCount; ++shard) {
            if (!m_log.read(layer, shard, visitAll))
                return;
        }
    }

private:
    const KeyLog& m_log;
    const KeyCodec<N>& m_codec;
};

} // namespace chancery::rooms::search
