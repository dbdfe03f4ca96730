#include "core/rooms/design/Walker.h"

#include "core/rooms/design/Tidy.h"

#include <algorithm>
#include <utility>

namespace chancery::rooms::design {
namespace {

// Work is counted in states, and everything else in the states that take as long.
constexpr std::uint64_t workOfARound = 20'000;
constexpr std::uint64_t workOfADraft = 25;
constexpr std::uint64_t workOfASurvey = 150;
constexpr std::uint64_t workOfARetrace = 2000;

/// Below that of any room that can be searched, or that is only too large.
constexpr double hopelessScore = -2.0 * maxSide * maxSide;

/// A block that never moves is only a wall.
double discounted(double score, int idleBlocks) {
    return score / (1 + idleBlocks / 2.0);
}

/// Rooms that were given up on are remembered together with the room that they were compared with.
std::uint64_t hashOfStep(std::uint64_t from, std::uint64_t to) {
    return scrambled(from) ^ to;
}

} // namespace

Walker::Walker(const Knowledge& knowledge, std::uint64_t seed)
    : m_knowledge(knowledge), m_chance(seed), m_options(knowledge.drafter.brief().surveyOptions()),
      m_room(knowledge.drafter.brief().drawn) {}

void Walker::restart(int missingBlocks) {
    const Drafter& drafter = m_knowledge.drafter;
    m_missingBlocks = missingBlocks;
    m_place.draft = drafter.firstDraft(m_chance, drafter.brief().newGoals > 0 ? missingBlocks : 0);
    m_isAssessed = false;
}

void Walker::addBlock() {
    const Drafter& drafter = m_knowledge.drafter;
    --m_missingBlocks;
    if (drafter.brief().newGoals > 0)
        drafter.addGoal(m_place.draft, m_chance);
    m_isAssessed = false;
}

void Walker::goTo(const Walker& other) {
    m_place = other.m_place;
}

Lessons Walker::walk(Surveyor& surveyor, double temperature, const std::function<bool()>& isCutShort) {
    m_options.isHopeless = [this](const SurveyStep& step) { return isHopeless(step); };
    m_work = 0;

    if (!std::exchange(m_isAssessed, true))
        begin(surveyor);
    while (m_work < workOfARound && !isCutShort())
        step(surveyor, temperature);
    return std::exchange(m_lessons, {});
}

void Walker::begin(Surveyor& surveyor) {
    const Drafter& drafter = m_knowledge.drafter;
    if (const std::optional<int> most = drafter.brief().maxBlocks)
        m_options.maxBlocks = *most - m_missingBlocks;

    m_next = {.draft = m_place.draft, .score = hopelessScore};
    m_place = {.score = hopelessScore};
    if (drafter.settle(m_next.draft, m_room)) {
        m_next.hash = hashOf(m_next.draft);
        assess(surveyor, hopelessScore);
    }
    std::swap(m_place, m_next);
}

std::uint64_t Walker::hashOf(const Draft& draft) const {
    return m_knowledge.drafter.hashOf(draft) + m_missingBlocks;
}

void Walker::step(Surveyor& surveyor, double temperature) {
    const Drafter& drafter = m_knowledge.drafter;
    m_work += workOfADraft;

    // 1. Change the room. A walker that has no proper room yet wanders until it has.
    m_next.draft = m_place.draft;
    drafter.change(m_next.draft, m_chance);
    if (!drafter.settle(m_next.draft, m_room)) {
        if (m_place.score == hopelessScore)
            m_place.draft = m_next.draft;
        return;
    }
    m_next.hash = hashOf(m_next.draft);
    if (m_next.hash == m_place.hash)
        return;

    // 2. Draw the score that will do before the search, not after it. Many rooms are then known to miss it: a good room
    // has only a few hundred near neighbours, and the walker offers them again and again.
    constexpr double leastScale = 10;
    const double wanted = m_place.score - temperature * std::max(m_place.score, leastScale) * m_chance.halvings();
    if (isKnownToMiss(wanted))
        return;

    // 3. Search it, and go there if it will do.
    assess(surveyor, wanted);
    if (m_next.score >= wanted)
        std::swap(m_place, m_next);
}

bool Walker::isKnownToMiss(double wanted) const {
    const ScoreCache& scores = m_knowledge.scores;
    if (const std::optional<double> score = scores.scoreOf(m_next.hash))
        return *score < wanted;
    return scores.scoreOf(hashOfStep(m_place.hash, m_next.hash)).has_value();
}

void Walker::assess(Surveyor& surveyor, double wanted) {
    m_next.course.blockCounts.clear();
    m_next.course.states.clear();
    const Survey survey = surveyor.survey(m_room, m_options);
    m_work += workOfASurvey + survey.states;
    m_next.length = survey.length;
    m_next.score = hopelessScore;

    if (survey.verdict == Survey::Verdict::TooLarge) {
        // Scored by its size, so that a walker that begins in such a room finds its way down.
        m_next.score = static_cast<double>(std::ranges::count(m_room.ground, Ground::Wall) - std::ssize(m_room.ground));
        m_next.course = {};
        m_lessons.tooLarge += m_missingBlocks == 0;
    } else if (survey.verdict == Survey::Verdict::Complete) {
        const bool isWorthALook = survey.length > 0 && survey.stuckBlocks == 0;
        m_next.score = isWorthALook ? inspect(surveyor, wanted) : discounted(survey.length, survey.stuckBlocks);
    }

    const bool isGivenUp = m_next.score == hopelessScore;
    m_lessons.scores.push_back({isGivenUp ? hashOfStep(m_place.hash, m_next.hash) : m_next.hash, m_next.score});
    m_lessons.newRooms += !m_knowledge.scores.scoreOf(m_next.hash);
    m_lessons.rooms += m_missingBlocks == 0;
}

/// Notes the course of the new room's search, and compares it with that of the room that it came from.
bool Walker::isHopeless(const SurveyStep& step) {
    Course& course = m_next.course;
    if (step.depth == 0)
        course.blockCounts.push_back({course.states.size()});
    course.blockCounts.back().length = step.length;
    course.states.push_back(step.states);

    constexpr int leastTellingLength = 10;
    const Course& before = m_place.course;
    const std::size_t index = course.blockCounts.size() - 1;
    if (index >= before.blockCounts.size() || m_place.length < leastTellingLength)
        return false;

    // Each block more multiplies the states, and a room that is well behind with few blocks seldom catches up.
    const bool hasMoreBlocks = index + 1 < before.blockCounts.size();
    const bool isBehind = 100 * (step.length + 2) < 85 * before.blockCounts[index].length;
    if (step.endsBlockCount && hasMoreBlocks && isBehind)
        return true;

    // States that come much sooner than they did mean a shortcut.
    const std::size_t end = hasMoreBlocks ? before.blockCounts[index + 1].firstDepth : before.states.size();
    const std::uint64_t statesBefore =
        before.states[std::min(before.blockCounts[index].firstDepth + step.depth, end - 1)];
    return step.states > statesBefore * 9 / 5 + 300;
}

/// The score of the room that was just surveyed. Retracing costs as much as a small search, so it is done only where
/// the score or the shortlist needs it.
double Walker::inspect(Surveyor& surveyor, double wanted) {
    const Shortlist& shortlist = m_knowledge.shortlist;
    const bool aimsAtInterest = m_knowledge.drafter.brief().aim == Aim::Interest;
    const int length = m_next.length;
    if (aimsAtInterest && 4 * (length + 1) < 3 * m_place.length)
        return hopelessScore;
    if (!aimsAtInterest && (length < wanted || m_missingBlocks > 0 || !shortlist.wouldTake(m_room, length)))
        return length;

    // Among ties, the first may leave a block idle where another does not.
    double best = 0;
    for (const int ties : {1, 4}) {
        for (Layout& layout : surveyor.hardestStarts(ties)) {
            m_work += workOfARetrace;
            const double score = aimsAtInterest ? measure(m_room, layout).interest() : length;
            if (score < wanted)
                return std::max(best, score);

            const Replay played = replay(m_room, layout.start, layout.moves);
            const int idle = idleBlocks(layout, played);
            if (idle == 0) {
                report(surveyor, std::move(layout), played, score);
                return score;
            }
            best = std::max(best, discounted(score, idle));
        }
    }
    return best;
}

/// Tidies the room and passes it on, if the shortlist would take it.
void Walker::report(Surveyor& surveyor, Layout layout, const Replay& played, double score) {
    const Shortlist& shortlist = m_knowledge.shortlist;
    const Brief& brief = m_knowledge.drafter.brief();
    if (m_missingBlocks > 0 || !shortlist.hasPlaceFor(score))
        return;
    std::optional<Puzzle> tidy = tidied(m_knowledge.drafter, m_next.draft, m_room, layout, played);
    if (!tidy || !shortlist.wouldTake(*tidy, score))
        return;

    // The new walls may have changed which first pushes there are, and which of them are dead.
    if (tidy->ground != m_room.ground) {
        const Survey survey = surveyor.survey(*tidy, brief.surveyOptions());
        m_work += survey.states;
        if (survey.verdict != Survey::Verdict::Complete)
            return;
        layout.firstPushes = surveyor.firstPushes(layout.start, layout.length);
    }

    const Measures measures = measure(*tidy, layout);
    const double tidyScore = brief.aim == Aim::Interest ? measures.interest() : score;
    m_lessons.finds.push_back({m_lessons.rooms, {std::move(*tidy), std::move(layout), measures, tidyScore}});
}

} // namespace chancery::rooms::design
