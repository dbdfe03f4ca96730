#pragma once

#include "core/rooms/search/sokoban/Maze.h"

namespace chancery::rooms::search::sokoban {

/// A search that works a little at a time, so that several can take turns.
class Attempt {
public:
    virtual ~Attempt() = default;

    /// Does about this much work, or less if that ends it.
    void advance(Work work) {
        for (m_credit += work; m_credit > 0 && !m_hasEnded;)
            m_credit -= step();
    }

    bool hasEnded() const { return m_hasEnded; }
    /// The pushes of a solution. An attempt that ends without one has looked everywhere that it may.
    const std::optional<Shifts>& solution() const { return m_solution; }

    virtual std::uint64_t states() const = 0;
    virtual std::uint64_t bytes() const = 0;

protected:
    /// Returns the work that it took.
    virtual Work step() = 0;

    void end(std::optional<Shifts> solution) {
        m_hasEnded = true;
        m_solution = std::move(solution);
    }

private:
    Work m_credit = 0;
    bool m_hasEnded = false;
    std::optional<Shifts> m_solution;
};

} // namespace chancery::rooms::search::sokoban
