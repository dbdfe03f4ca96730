#pragma once

#include "core/rooms/search/sokoban/Attempt.h"
#include "core/rooms/search/sokoban/DeadlockTable.h"
#include "core/rooms/search/sokoban/Features.h"
#include "core/rooms/search/sokoban/Matching.h"
#include "core/rooms/search/sokoban/UrgentCorral.h"

#include <map>
#include <queue>
#include <tuple>

namespace chancery::rooms::search::sokoban {

/// A search in feature space, after FESS (Shoham and Schaeffer, 2020). States are filed by their features, and the
/// files take turns, so that no one kind of promise, which may hide a deadlock, gets all of the time. In a file, the
/// next haul is the one that has least often gone against advice since the start.
class FeatureSearch final : public Attempt {
public:
    FeatureSearch(const Course& course, const Course& opposite, const Style& style);

    std::uint64_t states() const override { return m_table.size(); }
    std::uint64_t bytes() const override;

private:
    using Number = PlacementTable::Number;
    static constexpr Number noParent = UINT32_MAX;

    struct Option {
        std::uint64_t rank = 0;
        Haul haul;
    };

    struct State {
        Number parent = noParent;
        Haul haul;
        int weight = 0;         ///< The hauls on the way here that nothing advised.
        std::uint64_t file = 0; ///< The best features on the way here.
    };

    /// Each names the best haul towards one end.
    enum class Advisor { Pack, JoinRegions, Rescue, ClearDoorway, MakeWay, Explore, OpenCorral };

    enum class Kind : std::uint8_t {
        Advice,   ///< Only the first that leads somewhere new is taken.
        FirstFew, ///< The rest are made again if they are ever needed.
        Remainder
    };

    /// A run of one state's options, best first.
    struct Lead {
        int weight = 0;
        Number state = 0;
        std::uint64_t rank = 0; ///< Of the next.
        std::size_t next = 0;
        std::uint32_t left = 0;
        Kind kind = Kind::Advice;

        bool operator<(const Lead& other) const {
            return std::tie(weight, rank, state, next) > std::tie(other.weight, other.rank, other.state, other.next);
        }
    };

    struct Candidate {
        Option option;
        Features features;
        int area = 0;
    };

    static bool isBetter(const Option& one, const Option& other) {
        return std::tie(one.rank, one.haul.from, one.haul.to, one.haul.player) <
               std::tie(other.rank, other.haul.from, other.haul.to, other.haul.player);
    }

    Work step() override;
    void begin();
    void follow(Lead lead);
    /// Takes up `m_arriving`. False if it is known or dead.
    bool arrive(State state);
    void findCandidates();
    bool advises(Advisor advisor, const Candidate& now, const Candidate& candidate) const;
    void addAdvice(Number number, Advisor advisor, const Candidate& now);
    /// Files the candidates from the `first` best on.
    void addOthers(Number number, std::size_t first);
    void addLead(Number number, Kind kind, std::span<const Option> options);
    Shifts movesTo(Number number);

    const Course& m_course;
    const Course& m_opposite;
    Style m_style;
    std::optional<FeatureGauge> m_gauge;
    Placement m_arriving;
    Board m_board;
    Routes m_routes;
    Matching m_matching;
    DeadlockTable m_deadlocks;
    UrgentCorral m_urgent;
    bool m_isUrgent = false; ///< The candidates are those of an urgent corral.
    std::vector<Candidate> m_candidates;
    std::vector<Option> m_chosen;

    PlacementTable m_table;
    std::deque<State> m_states;
    std::deque<Option> m_options;
    std::map<std::uint64_t, std::priority_queue<Lead>> m_files; ///< None is empty.
    std::uint64_t m_lastFile = 0;
    std::uint64_t m_leadCount = 0;
    Work m_work = 0;
};

} // namespace chancery::rooms::search::sokoban
