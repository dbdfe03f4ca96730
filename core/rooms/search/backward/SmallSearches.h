#pragma once

#include "core/rooms/search/runtime/Runtime.h"

#include <memory>

namespace chancery::rooms::search {

template <int N>
class Terrain;

/// One thread's small searches: one for each kind of room that it has met, each with its own tables. What is behind a
/// `Surveyor`.
class SmallSearches {
public:
    explicit SmallSearches(Runtime& runtime);
    ~SmallSearches();

    /// Running out of memory makes the room too large.
    Survey survey(const Puzzle& puzzle, const SurveyOptions& options);

    /// These three are about the last room, whose survey was complete.
    std::vector<Layout> hardestStarts(int most) const;
    FirstPushes firstPushes(const Position& start, int length) const;
    Generated generated(const SearchOptions& options, const Budget& budget) const;

    std::size_t bytes() const;
    /// Until the next survey, the tables do not count against the engine's memory.
    void rest();

private:
    class AnyKind;
    template <int N, bool HasMarks>
    class OneKind;

    template <int N, bool HasMarks>
    Survey surveyAs(Terrain<N>&& terrain, const SurveyOptions& options);

    Runtime& m_runtime;
    std::array<std::unique_ptr<AnyKind>, 8> m_kinds;
    AnyKind* m_last = nullptr;
    std::size_t m_countedBytes = 0;
};

} // namespace chancery::rooms::search
