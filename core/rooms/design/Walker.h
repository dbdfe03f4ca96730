#pragma once

#include "core/rooms/design/Draft.h"
#include "core/rooms/design/Shortlist.h"

namespace chancery::rooms::design {

/// The scores of rooms that were tried, by their hash. A newer room may put out an older one.
class ScoreCache {
public:
    struct Entry {
        std::uint64_t hash = 0;
        double score = 0;
    };

    std::optional<double> scoreOf(std::uint64_t hash) const {
        const Entry& entry = m_entries[hash % size];
        return entry.hash == hash ? std::optional(entry.score) : std::nullopt;
    }
    void add(const Entry& entry) { m_entries[entry.hash % size] = entry; }

private:
    static constexpr std::size_t size = 1 << 17;
    std::vector<Entry> m_entries{size};
};

/// What all walkers read during a round, and none changes.
struct Knowledge {
    Drafter drafter;
    Shortlist shortlist;
    ScoreCache scores;
};

/// What one walker learned in a round.
struct Lessons {
    struct Found {
        int roomsBefore = 0; ///< Those that the walker had tried in the round.
        Find find;
    };

    int rooms = 0; ///< Those searched with all their blocks.
    int tooLarge = 0;
    int newRooms = 0; ///< With any number of blocks, those that were not in the cache.
    std::vector<ScoreCache::Entry> scores;
    std::vector<Found> finds;
};

/// Goes from room to room by small changes. It takes every better room, and a worse one by a chance that falls with
/// the loss: simulated annealing, at a temperature that it is given.
class Walker {
public:
    Walker(const Knowledge& knowledge, std::uint64_t seed);

    double score() const { return m_place.score; }
    /// The next round begins with a first draft, which has so many blocks fewer than the brief asks for.
    void restart(int missingBlocks);
    /// The next round begins with one of the missing blocks added.
    void addBlock();
    void goTo(const Walker& other);

    /// Does one round's share of work, which is counted in states and so is the same on any machine. `temperature` is
    /// the share of its score that it gives up half of the time.
    Lessons walk(Surveyor& surveyor, double temperature, const std::function<bool()>& isCutShort);

private:
    /// How a room's search went, to compare those of its neighbours with.
    struct Course {
        struct BlockCount {
            std::size_t firstDepth = 0; ///< Into `states`.
            int length = 0;
        };

        std::vector<BlockCount> blockCounts;
        std::vector<std::uint32_t> states; ///< So far, after each depth.
    };

    struct Place {
        Draft draft{};
        std::uint64_t hash = 0;
        double score = 0;
        int length = 0;
        Course course; ///< Empty if the search was not completed.
    };

    void begin(Surveyor& surveyor);
    std::uint64_t hashOf(const Draft& draft) const;
    void step(Surveyor& surveyor, double temperature);
    bool isKnownToMiss(double wanted) const;
    void assess(Surveyor& surveyor, double wanted);
    bool isHopeless(const SurveyStep& step);
    double inspect(Surveyor& surveyor, double wanted);
    void report(Surveyor& surveyor, Layout layout, const Replay& played, double score);

    const Knowledge& m_knowledge;
    Chance m_chance;
    SurveyOptions m_options;
    bool m_isAssessed = false;
    int m_missingBlocks = 0;
    Place m_place;
    Place m_next;  ///< The room being tried.
    Puzzle m_room; ///< What is inside it.
    Lessons m_lessons;
    std::uint64_t m_work = 0;
};

} // namespace chancery::rooms::design
