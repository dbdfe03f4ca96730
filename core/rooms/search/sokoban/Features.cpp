#include "core/rooms/search/sokoban/Features.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

std::uint64_t Features::rank() const {
    std::uint64_t packed = 0;
    for (const auto& [value, bits] :
         {std::pair{stranded, 8}, {stepsLeft, 12}, {regions, 8}, {doorways, 8}, {hindrance, 12}, {distance, 16}})
        packed = packed << bits | std::min(value, (1 << bits) - 1);
    return packed;
}

void FeatureGauge::Share::add(const Share& other, int times) {
    filled += times * other.filled;
    ahead += times * other.ahead;
    stranded += times * other.stranded;
    doorways += times * other.doorways;
    distance += times * other.distance;
}

FeatureGauge::FeatureGauge(const Course& course, const PackingPlan& plan, const Style& style)
    : m_course(course), m_maze(course.maze()), m_mindsDoorways(style.mindsDoorways), m_heat(m_maze.size()) {
    Cells settled = plan.back(); // The blocks that stay where they are from this stage on.
    int stepsLeft = 0;
    for (std::size_t index = plan.size(); index-- > 0;) {
        settled = without(settled, without(settled, plan[index]));
        if (index + 1 < plan.size())
            stepsLeft += static_cast<int>(without(plan[index + 1], plan[index]).size());
        m_stages.push_back(stageOf(plan, index, settled));
        m_stages.back().stepsLeft = stepsLeft;
    }
    findHindrances(style.aimsAtFirstStage ? plan[1] : course.targets());
}

Features FeatureGauge::measure(const Board& board) {
    m_nearStages.clear();
    m_reached = nullptr;
    for (const Stage& stage : m_stages) {
        int filled = 0;
        for (const Cell block : board.blocks())
            filled += stage.shares[block].filled;
        if (filled < stage.size - 1)
            continue;

        NearStage& near = m_nearStages.emplace_back(NearStage{&stage});
        for (const Cell block : board.blocks())
            near.total.add(stage.shares[block], 1);
        if (!m_reached && filled == stage.size)
            m_reached = &stage;
    }

    std::ranges::fill(m_heat, 0);
    m_hindrance = 0;
    for (const Cell block : board.blocks()) {
        if (!isLoose(block))
            continue;
        m_hindrance += m_heat[block];
        for (int cell = 0; cell < m_maze.size(); ++cell)
            m_heat[cell] += m_hindrances[block * m_maze.size() + cell];
    }

    Features features = withStageCounts(wall, wall);
    features.regions = board.regionCount();
    features.hindrance = m_hindrance;
    return features;
}

Features FeatureGauge::after(const Routes::End& end) const {
    const Cell from = end.haul.from;
    const Cell to = end.haul.to;

    Features features = withStageCounts(from, to);
    features.regions = end.regions;
    features.hindrance = m_hindrance - (isLoose(from) ? m_heat[from] : 0);
    if (isLoose(to))
        features.hindrance += m_heat[to] - (isLoose(from) ? hindranceBetween(from, to) : 0);
    return features;
}

Features FeatureGauge::withStageCounts(Cell from, Cell to) const {
    // The first stage is empty, and so always complete.
    const auto near = std::ranges::find_if(m_nearStages, [&](const NearStage& each) {
        return each.total.filled - each.stage->shares[from].filled + each.stage->shares[to].filled == each.stage->size;
    });

    Share total = near->total;
    total.add(near->stage->shares[from], -1);
    total.add(near->stage->shares[to], 1);
    return {.stranded = total.stranded,
            .stepsLeft = near->stage->stepsLeft - total.ahead,
            .doorways = total.doorways,
            .distance = total.distance};
}

FeatureGauge::Stage FeatureGauge::stageOf(const PackingPlan& plan, std::size_t index, const Cells& settled) const {
    const Cells& cells = plan[index];
    const Cells ahead = index + 1 < plan.size() ? without(plan[index + 1], cells) : Cells();
    const CellFlags obstacles = m_maze.obstacles(settled);
    const std::vector<int> toAhead = m_course.distancesTo(ahead, obstacles);
    const std::vector<int> toAny = m_course.distancesTo(plan.back(), obstacles);

    Stage stage{.size = static_cast<int>(cells.size()), .shares = std::vector<Share>(m_maze.size())};
    for (int cell = 1; cell < m_maze.size(); ++cell) {
        stage.shares[cell] = {.stranded = toAny[cell] == unreachable,
                              .doorways = m_mindsDoorways && isDoorway(static_cast<Cell>(cell)),
                              .distance = std::min(toAhead[cell], 100)};
    }
    for (const Cell cell : cells)
        stage.shares[cell] = {.filled = 1};
    for (const Cell cell : ahead)
        stage.shares[cell] = {.ahead = 1};
    return stage;
}

void FeatureGauge::findHindrances(const Cells& ends) {
    const int size = m_maze.size();
    m_hindrances.resize(static_cast<std::size_t>(size) * size);
    CellFlags obstacles = m_maze.obstacles({});
    const std::vector<int> unhindered = m_course.distancesTo(ends, obstacles);
    for (int block = 1; block < size; ++block) {
        if (!m_course.isLive(static_cast<Cell>(block)))
            continue;

        obstacles[block] = 1;
        const std::vector<int> hindered = m_course.distancesTo(ends, obstacles);
        obstacles[block] = 0;
        for (int other = 1; other < size; ++other) {
            // A step aside and back is no hindrance yet.
            if (other != block && hindered[other] > unhindered[other] + 2) {
                ++m_hindrances[block * size + other];
                ++m_hindrances[other * size + block];
            }
        }
    }
}

bool FeatureGauge::isDoorway(Cell cell) const {
    // The open sides, less the corners by which the player gets from one to the next, are the separate ways in.
    int waysIn = 0;
    for (Way way = 0; way < wayCount; ++way) {
        const Way onward = (way + 1) % wayCount;
        const Cell corner = m_maze.next(m_maze.next(cell, way), onward);
        waysIn += m_maze.next(cell, way) != wall;
        waysIn -= corner != wall && corner == m_maze.next(m_maze.next(cell, onward), way);
    }
    return waysIn > 1;
}

} // namespace chancery::rooms::search::sokoban
