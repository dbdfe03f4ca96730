#pragma once

#include "core/rooms/search/sokoban/Attempt.h"

#include <bit>
#include <functional>
#include <memory>

namespace chancery::rooms::search::sokoban {

/// One attempt after another, each given up after its share of work. The shares follow Luby's sequence (1, 1, 2, 1, 1,
/// 2, 4 …), which is never far from the best, whatever the chances of an attempt are.
class Restarts final : public Attempt {
public:
    using Maker = std::function<std::unique_ptr<Attempt>(int number)>;

    Restarts(Maker make, Work share) : m_make(std::move(make)), m_share(share) {}

    std::uint64_t states() const override { return m_earlierStates + (m_current ? m_current->states() : 0); }
    std::uint64_t bytes() const override { return m_current ? m_current->bytes() : 0; }

private:
    static Work luby(unsigned term) {
        while (!std::has_single_bit(term + 1))
            term -= std::bit_floor(term) - 1;
        return (term + 1) / 2;
    }

    Work step() override {
        if (m_workLeft <= 0) {
            m_earlierStates = states();
            m_current.reset();
            m_current = m_make(m_started++);
            m_workLeft = m_share * luby(m_started);
        }

        constexpr Work turn = 5000;
        m_current->advance(turn);
        m_workLeft -= turn;
        if (m_current->hasEnded())
            end(m_current->solution());
        return turn;
    }

    Maker m_make;
    Work m_share;
    std::unique_ptr<Attempt> m_current;
    int m_started = 0;
    Work m_workLeft = 0;
    std::uint64_t m_earlierStates = 0;
};

} // namespace chancery::rooms::search::sokoban
