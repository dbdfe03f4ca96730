#include "core/rooms/search/sokoban/PackingPlan.h"

#include "core/rooms/search/sokoban/PlacementTable.h"
#include "core/rooms/search/sokoban/Routes.h"

#include <algorithm>
#include <queue>
#include <tuple>

namespace chancery::rooms::search::sokoban {
namespace {

std::vector<int> stepsFrom(const Maze& maze, Cells cells) {
    std::vector<int> steps(maze.size());
    CellFlags isMet = maze.obstacles(cells);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Cell cell = cells[at];
        for (const Cell beside : maze.neighbours(cell)) {
            if (!std::exchange(isMet[beside], 1)) {
                steps[beside] = steps[cell] + 1;
                cells.push_back(beside);
            }
        }
    }
    return steps;
}

class Unpacker {
public:
    Unpacker(const Course& course, const Style& style)
        : m_course(course), m_style(style), m_random(style.shuffle), m_board(course.maze()), m_routes(course),
          m_exitsFrom(course.maze().size()), m_remoteness(stepsFrom(course.maze(), course.starts().front().blocks)),
          m_isPacked(course.maze().flagsOf(course.starts().front().blocks)) {
        const CellFlags walls = course.maze().obstacles({});
        for (const Cell target : course.targets()) {
            if (!isExit(target))
                continue;
            const std::vector<int> distances = course.distancesTo({&target, 1}, walls);
            for (std::size_t cell = 0; cell < distances.size(); ++cell)
                m_exitsFrom[cell] += distances[cell] != unreachable;
        }
    }

    /// The region that the player ends in may decide whether all can be unpacked, so each is tried.
    PackingPlan run() {
        PackingPlan best;
        for (const Placement& start : m_course.starts()) {
            const bool isWhole = unpackFrom(start);
            if (best.empty() || m_stages.back().size() < best.back().size())
                best = m_stages;
            if (isWhole)
                break;
        }
        if (!best.back().empty() || best.size() == 1)
            best.emplace_back();
        std::ranges::reverse(best);
        return best;
    }

    Work work() const { return m_work; }

private:
    using Number = PlacementTable::Number;
    static constexpr Number noParent = UINT32_MAX;
    static constexpr Work mostWork = 4'000'000;

    struct Option {
        int rank = 0;
        int order = 0;
        int hauls = 0;
        Number parent = noParent;
        Haul haul;

        bool operator<(const Option& other) const { return std::tie(rank, order) > std::tie(other.rank, other.order); }
    };

    bool isExit(Cell cell) const { return m_course.isTarget(cell) && !m_isPacked[cell]; }

    bool canLeave(const Cells& blocks) const {
        return std::ranges::any_of(blocks, [this](Cell block) { return m_exitsFrom[block] > 0; });
    }

    /// One exit may lie among the targets and say nothing of the way out, so a block must reach many of its own.
    bool getsAway(Cell block, const std::vector<Routes::End>& ends) const {
        Cells exits;
        for (const Routes::End& end : ends) {
            if (isExit(end.haul.to) && std::ranges::find(exits, end.haul.to) == exits.end())
                exits.push_back(end.haul.to);
        }
        return !exits.empty() && 100 * std::ssize(exits) >= m_style.exitPercent * m_exitsFrom[block];
    }

    bool unpackFrom(const Placement& start) {
        m_stages = {start.blocks};
        std::optional<Placement> rest = start;
        while (rest && canLeave(rest->blocks))
            rest = unpackSome(*rest);
        return rest.has_value();
    }

    /// Adds the stages up to the next that has fewer blocks, and returns that.
    std::optional<Placement> unpackSome(Placement placement) {
        PlacementTable seen(m_course.maze());
        std::vector<Number> parents;
        m_options = {};
        m_options.emplace();
        for (const Work end = std::min(m_work + mostWork / 3, mostWork); !m_options.empty() && m_work < end;) {
            const Option option = m_options.top();
            m_options.pop();
            if (option.parent != noParent)
                seen.after(option.parent, option.haul, placement);
            m_work += 30;
            if (seen.find(placement))
                continue;

            m_board.set(placement);
            m_board.findRegions();
            const Number number = seen.add(m_board);
            parents.push_back(option.parent);
            const Cells leaving = findLeavers(number, option.hauls + 1);
            if (leaving.empty())
                continue;

            const auto known = std::ssize(m_stages);
            for (Number at = number; parents[at] != noParent; at = parents[at])
                m_stages.emplace(m_stages.begin() + known, seen.blocks(at).begin(), seen.blocks(at).end());
            placement.blocks = without(placement.blocks, leaving);
            m_stages.push_back(placement.blocks);
            return placement;
        }
        return std::nullopt;
    }

    /// The blocks on the board that are to vanish. The hauls of the others become options.
    Cells findLeavers(Number number, int hauls) {
        const Cells& blocks = m_board.blocks();
        const auto packed =
            static_cast<int>(std::ranges::count_if(blocks, [this](Cell cell) { return m_isPacked[cell]; }));

        Cells leaving;
        std::vector<int> ranks;
        for (const Cell block : blocks) {
            const std::vector<Routes::End>& ends = m_routes.find(m_board, block);
            m_work += m_routes.takeWork() + 4 * std::ssize(ends);
            if (getsAway(block, ends)) {
                leaving.push_back(block);
                const auto exit =
                    std::ranges::find_if(ends, [this](const Routes::End& end) { return isExit(end.haul.to); });
                ranks.push_back(exit->length + noise(4));
            }
            for (std::size_t end = 0; end < ends.size() && leaving.empty(); ++end)
                m_options.push({rankOf(ends[end], hauls, packed), m_order++, hauls, number, ends[end].haul});
        }
        if (m_style.unpacksOneByOne && !leaving.empty())
            return {leaving[std::ranges::min_element(ranks) - ranks.begin()]};
        return leaving;
    }

    /// Among equals, a block is parked as far out of the way as it goes.
    int rankOf(const Routes::End& end, int hauls, int packedBefore) {
        constexpr int ties = 64;
        const auto [from, to, player] = end.haul;
        const int packed = packedBefore - m_isPacked[from] + m_isPacked[to];
        const int cost = hauls + m_style.regionWeight * end.regions + m_style.packedWeight * packed;
        return ties * cost - std::min(ties - 1, m_remoteness[to] - m_remoteness[from] + noise(16));
    }

    int noise(unsigned below) { return m_style.shuffle == 0 ? 0 : static_cast<int>(m_random() % below); }

    const Course& m_course;
    const Style& m_style;
    std::mt19937 m_random;
    Board m_board;
    Routes m_routes;
    std::vector<int> m_exitsFrom;  ///< How many a block on each cell could reach if it were alone.
    std::vector<int> m_remoteness; ///< The steps from each cell to the nearest packed one.
    CellFlags m_isPacked;          ///< At first.
    PackingPlan m_stages;          ///< The last first.
    std::priority_queue<Option> m_options;
    int m_order = 0;
    Work m_work = 0;
};

} // namespace

PackingPlan planPacking(const Course& opposite, const Style& style, Work& work) {
    if (!style.plansAnOrder)
        return {{}, opposite.starts().front().blocks};

    Unpacker unpacker(opposite, style);
    PackingPlan plan = unpacker.run();
    work += unpacker.work();
    return plan;
}

} // namespace chancery::rooms::search::sokoban
