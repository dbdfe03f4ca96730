#include "core/rooms/search/sokoban/FeatureSearch.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {
namespace {

constexpr std::size_t firstFew = 16;
constexpr std::size_t mostAdvised = 4;
constexpr int mostFenceStates = 200;

std::uint64_t fileOf(Features features) {
    features.hindrance = features.distance = 0;
    return features.rank();
}

} // namespace

FeatureSearch::FeatureSearch(const Course& course, const Course& opposite, const Style& style)
    : m_course(course), m_opposite(opposite), m_style(style), m_board(course.maze()), m_routes(course),
      m_matching(course), m_deadlocks(course, mostFenceStates), m_urgent(course), m_table(course.maze()) {}

std::uint64_t FeatureSearch::bytes() const {
    return m_table.bytes() + m_deadlocks.bytes() + m_states.size() * sizeof(State) + m_options.size() * sizeof(Option) +
           2 * m_leadCount * sizeof(Lead);
}

Work FeatureSearch::step() {
    if (!m_gauge) {
        begin();
    } else if (m_files.empty()) {
        end(std::nullopt);
    } else {
        auto file = m_files.upper_bound(m_lastFile);
        if (file == m_files.end())
            file = m_files.begin();
        m_lastFile = file->first;
        const Lead lead = file->second.top();
        file->second.pop();
        --m_leadCount;
        if (file->second.empty())
            m_files.erase(file);
        follow(lead);
    }
    return std::exchange(m_work, 0) + m_routes.takeWork() + m_deadlocks.takeWork() + m_matching.takeWork();
}

void FeatureSearch::begin() {
    m_gauge.emplace(m_course, planPacking(m_opposite, m_style, m_work), m_style);
    m_work += 4 * Work{m_course.maze().size()} * m_course.maze().size();
    for (const Placement& start : m_course.starts()) {
        m_arriving = start;
        if (!hasEnded())
            arrive({.file = UINT64_MAX});
    }
}

void FeatureSearch::follow(Lead lead) {
    const State& parent = m_states[lead.state];
    bool hasArrived = false;
    while (!hasArrived && lead.left > 0) {
        const Haul haul = m_options[lead.next++].haul;
        --lead.left;
        m_table.after(lead.state, haul, m_arriving);
        hasArrived = arrive({lead.state, haul, lead.weight, parent.file});
        if (lead.kind != Kind::Advice)
            break;
    }
    if (lead.kind == Kind::Advice)
        return;

    if (lead.left > 0) {
        lead.rank = m_options[lead.next].rank;
        m_files[parent.file].push(lead);
        ++m_leadCount;
    } else if (lead.kind == Kind::FirstFew) {
        m_board.set(m_table.blocks(lead.state), m_table.player(lead.state));
        m_board.findRegions();
        m_gauge->measure(m_board);
        findCandidates();
        addOthers(lead.state, firstFew);
    }
}

bool FeatureSearch::arrive(State state) {
    m_work += 50;
    if (m_table.find(m_arriving))
        return false;

    m_work += m_course.maze().size();
    m_board.set(m_arriving);
    const Number number = m_table.add(m_board);
    m_states.push_back(state);
    if (m_course.isAtEnd(m_board)) {
        end(m_course.asPushes(movesTo(number)));
        return true;
    }

    m_board.findRegions();
    if (m_deadlocks.isDead(m_board, state.haul.to) || m_matching.costOf(m_board.placement()) == unreachable)
        return false;

    // A state that is no better than one on its way stays in that one's file, so that worsening earns no turns.
    const Features now = m_gauge->measure(m_board);
    m_states[number].file = std::min(state.file, fileOf(now));
    findCandidates();
    const auto area = static_cast<int>(m_board.cellsOf(Board::playersRegion).size());
    for (int advisor = 0; advisor <= static_cast<int>(Advisor::OpenCorral); ++advisor)
        addAdvice(number, static_cast<Advisor>(advisor), {{}, now, area});
    addOthers(number, 0);
    return true;
}

void FeatureSearch::findCandidates() {
    m_candidates.clear();
    const Cells& blocks = m_urgent.blocksToTry(m_board);
    m_isUrgent = blocks.size() < m_board.blocks().size();
    for (const Cell block : blocks) {
        for (const Routes::End& end : m_routes.find(m_board, block)) {
            const Features features = m_gauge->after(end);
            m_candidates.push_back({{features.rank(), end.haul}, features, end.area});
        }
    }
    m_work += 10 * std::ssize(m_candidates) + 3 * m_course.maze().size();
}

bool FeatureSearch::advises(Advisor advisor, const Candidate& now, const Candidate& candidate) const {
    const Features& before = now.features;
    const Features& after = candidate.features;
    const bool keepsGains = after.stranded <= before.stranded && after.stepsLeft <= before.stepsLeft;
    const bool staysOpen = keepsGains && after.regions <= before.regions;
    switch (advisor) {
    case Advisor::Pack:
        return (m_style.packsOnlyOpenly ? staysOpen : keepsGains) && after.stepsLeft < before.stepsLeft;
    case Advisor::JoinRegions:
        return keepsGains && after.regions < before.regions;
    case Advisor::Rescue:
        return after.stranded < before.stranded;
    case Advisor::ClearDoorway:
        return staysOpen && after.doorways < before.doorways;
    case Advisor::MakeWay:
        return staysOpen && after.hindrance < before.hindrance;
    case Advisor::Explore:
        return keepsGains && candidate.area > now.area;
    case Advisor::OpenCorral:
        break;
    }
    return m_isUrgent;
}

void FeatureSearch::addAdvice(Number number, Advisor advisor, const Candidate& now) {
    m_chosen.clear();
    for (const Candidate& candidate : m_candidates) {
        if (advises(advisor, now, candidate))
            m_chosen.push_back(candidate.option);
    }
    const std::size_t count = std::min(mostAdvised, m_chosen.size());
    std::ranges::partial_sort(m_chosen, m_chosen.begin() + static_cast<std::ptrdiff_t>(count), isBetter);
    addLead(number, Kind::Advice, std::span(m_chosen).first(count));
}

void FeatureSearch::addOthers(Number number, std::size_t first) {
    m_chosen.clear();
    for (const Candidate& candidate : m_candidates)
        m_chosen.push_back(candidate.option);
    const std::size_t end = first == 0 ? std::min(firstFew, m_chosen.size()) : m_chosen.size();
    std::ranges::partial_sort(m_chosen, m_chosen.begin() + static_cast<std::ptrdiff_t>(end), isBetter);
    addLead(number, end < m_chosen.size() ? Kind::FirstFew : Kind::Remainder,
            std::span(m_chosen).subspan(first, end - first));
}

void FeatureSearch::addLead(Number number, Kind kind, std::span<const Option> options) {
    if (options.empty())
        return;

    const State& state = m_states[number];
    m_files[state.file].push({state.weight + (kind != Kind::Advice), number, options.front().rank, m_options.size(),
                              static_cast<std::uint32_t>(options.size()), kind});
    ++m_leadCount;
    m_options.insert(m_options.end(), options.begin(), options.end());
}

Shifts FeatureSearch::movesTo(Number number) {
    Shifts moves;
    for (State at = m_states[number]; at.parent != noParent; at = m_states[at.parent]) {
        m_board.set(m_table.blocks(at.parent), m_table.player(at.parent));
        const Shifts haul = m_routes.movesOf(m_board, at.haul);
        moves.insert(moves.begin(), haul.begin(), haul.end());
    }
    return moves;
}

} // namespace chancery::rooms::search::sokoban
