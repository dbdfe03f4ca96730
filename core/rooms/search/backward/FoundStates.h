#pragma once

#include "core/rooms/search/board/Terrain.h"

#include <functional>

namespace chancery::rooms::search {

/// The states with one number of blocks at one distance.
struct Layer {
    int blocks = 0;
    int depth = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied comparison with 0 for a pointer.
    auto operator<=>(const Layer&) const = default;
};

/// For one number of blocks, the deepest layer that has a start.
struct DeepestStarts {
    Layer layer;
    std::uint64_t starts = 0;
};

/// What a backward search has found, by layer. Results are made from this alone, so every search gives the same.
template <int N>
class FoundStates {
public:
    virtual ~FoundStates() = default;

    /// Layers from this depth on are empty.
    virtual int depthCount(int blocks) const = 0;
    virtual std::uint64_t sizeOf(const Layer& layer) const = 0;
    /// Whether the layer has the state with this node's layout and this area.
    virtual bool contains(const Layer& layer, const Node<N>& node, const Bits<N>& area) const = 0;
    /// Calls `visit` with one position of each state, in no fixed order, until it returns false.
    virtual void forEach(const Layer& layer, const std::function<bool(const Node<N>&)>& visit) const = 0;
};

} // namespace chancery::rooms::search
