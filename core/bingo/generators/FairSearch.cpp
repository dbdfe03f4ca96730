#include "core/bingo/generators/FairSearch.h"

#include <bit>
#include <numeric>
#include <utility>

namespace chancery::bingo {
namespace {

constexpr int mostDraws = 40;
constexpr int separationSteps = 100;
constexpr int levellingSteps = 400;
constexpr int patientSteps = 60; ///< If types still hold the gap above 10% by then, trading mends it sooner.
constexpr int tradingSteps = 2000;
constexpr int hopefulTradingSteps = 4000; ///< Once a nearly level board without a clash has been seen.
constexpr int exactingSteps = 40;         ///< For so long the aim is a gap of 1% of a line, and then one of 2%.
constexpr int restingSteps = 2;
constexpr int candidatesPerStep = 16;
/// Until then goals only swap, and later they give way only to goals of a like amount. Otherwise the longest and the
/// shortest would be the first to go, and would come too seldom.
constexpr int firstReplacingStep = 30;

constexpr std::uint64_t bitOf(int square) {
    return std::uint64_t{1} << square;
}

} // namespace

FairSearch::FairSearch(std::vector<FairGoal> goals, const Geometry& geometry)
    : m_goals(std::move(goals)), m_byAmount(m_goals.size()), m_ranks(m_goals.size()), m_lines(geometry.lines()),
      m_pool(m_goals.size()), m_isPlaced(m_goals.size()), m_totals(m_lines.size()) {
    std::iota(m_byAmount.begin(), m_byAmount.end(), 0);
    std::ranges::stable_sort(m_byAmount, {}, [this](int goal) { return m_goals[goal].amount; });
    for (int rank = 0; rank < std::ssize(m_byAmount); ++rank)
        m_ranks[m_byAmount[rank]] = rank;
    for (const FairGoal& goal : m_goals) {
        for (const int type : goal.types)
            m_squaresOfType.resize(std::max<std::size_t>(m_squaresOfType.size(), type + 1));
        for (const int ban : goal.bans)
            m_isBanTaken.resize(std::max<std::size_t>(m_isBanTaken.size(), ban + 1));
    }
    m_hasTypes = !m_squaresOfType.empty();
    m_canLevel = geometry.size > Geometry::smallest || !geometry.hasFreeCentre;

    const int lines = static_cast<int>(m_lines.size());
    for (int line = 0; line < lines; ++line) {
        std::erase_if(m_lines[line], [&geometry](int square) { return geometry.isFree(square); });
        for (const int square : m_lines[line])
            m_linesThrough[square].push_back(line);
    }
    for (const auto& [first, second] : geometry.neighbours()) {
        m_peers[first] |= bitOf(second);
        m_peers[second] |= bitOf(first);
    }
    for (int square = 0; square < geometry.squares(); ++square) {
        if (!geometry.isFree(square))
            m_squares.push_back(square);
    }
    for (const int first : m_squares) {
        for (const int second : m_squares) {
            const int ofFirst = static_cast<int>(m_linesThrough[first].size());
            const int ofSecond = static_cast<int>(m_linesThrough[second].size());
            const int common = (m_peers[first] & bitOf(second)) != 0 ? 1 : 0;
            m_swapWeights[first][second] =
                lines * (ofFirst + ofSecond - 2 * common) - (ofFirst - ofSecond) * (ofFirst - ofSecond);
        }
    }
    m_board.fill(none);
}

bool FairSearch::run(std::uint64_t seed) {
    m_random = seed;
    if (!drawGoals())
        return false;

    const BySquare<int> drawn = m_board;
    m_clashes = countClashes();
    separateTypes();
    levelLines();
    if (m_hasTypes && m_canLevel && (m_clashes > 0 || !isLevel()))
        tradeClashes(drawn);
    return true;
}

/// SplitMix64, since the search takes thousands of draws and Bingosync's stream is slow.
int FairSearch::pick(std::size_t count) {
    std::uint64_t bits = m_random += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return static_cast<int>(((bits ^ bits >> 31) >> 32) * count >> 32);
}

void FairSearch::place(int square, int goal) {
    const FairGoal& placed = m_goals[goal];
    m_board[square] = goal;
    m_amounts[square] = placed.amount;
    m_isPlaced[goal] = 1;
    for (const int type : placed.types)
        m_squaresOfType[type] |= bitOf(square);
    for (const int ban : placed.bans)
        m_isBanTaken[ban] = 1;
    for (const int line : m_linesThrough[square]) {
        m_totals[line] += placed.amount;
        m_sumOfTotals += placed.amount;
    }
}

int FairSearch::lift(int square) {
    const int goal = std::exchange(m_board[square], none);
    if (goal == none)
        return none;

    const FairGoal& lifted = m_goals[goal];
    m_isPlaced[goal] = 0;
    for (const int type : lifted.types)
        m_squaresOfType[type] &= ~bitOf(square);
    for (const int ban : lifted.bans)
        m_isBanTaken[ban] = 0;
    for (const int line : m_linesThrough[square]) {
        m_totals[line] -= lifted.amount;
        m_sumOfTotals -= lifted.amount;
    }
    return goal;
}

void FairSearch::setBoard(const BySquare<int>& board) {
    for (const int square : m_squares)
        lift(square);
    for (const int square : m_squares)
        place(square, board[square]);
    m_clashes = countClashes();
}

/// `leaving` may be `none`.
bool FairSearch::mayReplace(int goal, int leaving) const {
    const auto isInTheWay = [this, leaving](int ban) {
        return m_isBanTaken[ban] != 0 && (leaving == none || std::ranges::count(m_goals[leaving].bans, ban) == 0);
    };
    return m_isPlaced[goal] == 0 && std::ranges::none_of(m_goals[goal].bans, isInTheWay);
}

FairSearch::SquareSet FairSearch::sharingAType(int goal) const {
    SquareSet squares = 0;
    for (const int type : m_goals[goal].types)
        squares |= m_squaresOfType[type];
    return squares;
}

int FairSearch::clashesAt(int square, SquareSet sharing) const {
    const SquareSet clashing = sharing & m_peers[square];
    return clashing == 0 ? 0 : std::popcount(clashing);
}

/// The change in their number. A clash of the two with each other outlasts the swap.
int FairSearch::clashesOfSwap(int square, int partner) const {
    if (!m_hasTypes)
        return 0;
    const SquareSet others = ~(bitOf(square) | bitOf(partner));
    const SquareSet first = sharingAType(m_board[square]) & others;
    const SquareSet second = sharingAType(m_board[partner]) & others;
    return clashesAt(partner, first) + clashesAt(square, second) - clashesAt(square, first) -
           clashesAt(partner, second);
}

int FairSearch::countClashes() const {
    int twice = 0;
    for (const int square : m_squares)
        twice += clashesAt(square, sharingAType(m_board[square]));
    return twice / 2;
}

/// The board must have a clash.
int FairSearch::clashingSquare() {
    int square = m_squares[pick(m_squares.size())];
    while (clashesAt(square, sharingAType(m_board[square])) == 0)
        square = m_squares[pick(m_squares.size())];
    return square;
}

void FairSearch::make(int square, const Move& move, int step) {
    if (move.partner == none && move.goal == none)
        return;

    const int leaving = lift(square);
    if (move.partner == none) {
        place(square, move.goal);
    } else {
        place(square, lift(move.partner));
        place(move.partner, leaving);
        m_restsUntil[move.partner] = step + restingSteps;
    }
    m_restsUntil[square] = step + restingSteps;
    m_clashes += move.change.clashes;
}

// Step 1: draw goals evenly. Where that keeps ending among banned goals, begin with those that have fewest bans.

bool FairSearch::drawGoals() {
    std::iota(m_pool.begin(), m_pool.end(), 0);
    for (int draw = 0; draw < mostDraws; ++draw) {
        if (drawInOrder(true))
            return true;
    }
    std::ranges::stable_sort(m_pool, {}, [this](int goal) { return m_goals[goal].bans.size(); });
    return drawInOrder(false);
}

bool FairSearch::drawInOrder(bool shuffles) {
    for (const int square : m_squares)
        lift(square);

    std::size_t filled = 0;
    for (std::size_t next = 0; next < m_pool.size() && filled < m_squares.size(); ++next) {
        if (shuffles)
            std::swap(m_pool[next], m_pool[next + pick(m_pool.size() - next)]);
        if (mayReplace(m_pool[next], none))
            place(m_squares[filled++], m_pool[next]);
    }
    return filled == m_squares.size();
}

// Step 2: move a clashing goal to where it clashes least, even if that is worse, and keep the best board seen.

void FairSearch::separateTypes() {
    BySquare<int> best = m_board;
    int fewest = m_clashes;
    m_restsUntil.fill(0);
    for (int step = 0; step < separationSteps && m_clashes > 0; ++step) {
        const int square = clashingSquare();
        const Move move = bestSeparation(square, step);
        if (move.change.clashes <= 0 || (move.change.clashes <= 2 && pick(8) == 0))
            make(square, move, step);
        if (m_clashes < fewest) {
            fewest = m_clashes;
            best = m_board;
        }
    }
    if (m_clashes > fewest)
        setBoard(best);
}

/// A draw stands in for the unevenness, and so breaks ties. A swap wins a tie with a replacement.
FairSearch::Move FairSearch::bestSeparation(int square, int step) {
    constexpr int tieBreaks = 1 << 16;
    Move best;
    for (const int partner : m_squares) {
        if (partner == square || m_restsUntil[partner] > step)
            continue;
        if (const Cost change{clashesOfSwap(square, partner), pick(tieBreaks)}; change < best.change)
            best = {change, partner};
    }

    const int now = clashesAt(square, sharingAType(m_board[square]));
    for (int candidate = 0; candidate < candidatesPerStep; ++candidate) {
        const int goal = pick(m_goals.size());
        const Cost change{clashesAt(square, sharingAType(goal)) - now, pick(tieBreaks)};
        if (change < best.change && mayReplace(goal, m_board[square]))
            best = {change, none, goal};
    }
    return best;
}

// Step 3: change a square of the line that lies furthest from the mean, without adding a clash, until the gap is
// small enough. The unevenness is the variance of the lines' totals, times their number squared.

void FairSearch::levelLines() {
    BySquare<int> best = m_board;
    Cost lowest{m_clashes + 1};
    m_restsUntil.fill(0);
    for (int step = 0; step < levellingSteps; ++step) {
        const auto [shortest, longest] = std::ranges::minmax(m_totals);
        if (const Cost cost{m_clashes, longest - shortest}; cost < lowest) {
            lowest = cost;
            best = m_board;
        }
        const int parts = step < exactingSteps ? 100 : 50;
        if (m_clashes == lowest.clashes && parts * (longest - shortest) <= std::abs(shortest))
            return;
        if (step == patientSteps && m_hasTypes && !isSmallest() && 10 * lowest.unevenness > std::abs(shortest))
            break;

        const int square = squareOnWorstLine();
        const Move move = bestLevelling(square, step);
        if (!(Cost() < move.change) || (move.change.clashes == 0 && risks(move.change.unevenness)))
            make(square, move, step);
    }
    setBoard(best);
}

/// A small step uphill leads out of a dead end, where a large one would undo the work.
bool FairSearch::risks(std::int64_t rise) {
    std::int64_t spread = 0;
    for (int line = 0; line < std::ssize(m_lines); ++line)
        spread += std::abs(excess(line));
    const std::int64_t mean = spread / std::ssize(m_lines);
    const int daring = isSmallest() ? 32 : 2; // The smallest board has no small steps.
    return rise / daring <= mean * mean / std::ssize(m_lines) && pick(3) == 0;
}

/// Over the mean, times the number of lines.
std::int64_t FairSearch::excess(int line) const {
    return std::ssize(m_totals) * m_totals[line] - m_sumOfTotals;
}

int FairSearch::squareOnWorstLine() {
    int worst = pick(m_lines.size());
    for (int rival = 0; rival < 2; ++rival) {
        if (const int line = pick(m_lines.size()); std::abs(excess(line)) > std::abs(excess(worst)))
            worst = line;
    }
    return m_lines[worst][pick(m_lines[worst].size())];
}

/// Summed over the lines through each square.
FairSearch::BySquare<std::int64_t> FairSearch::excessesBySquare() const {
    BySquare<std::int64_t> excesses{};
    for (int line = 0; line < std::ssize(m_lines); ++line) {
        const std::int64_t ofLine = excess(line);
        for (const int each : m_lines[line])
            excesses[each] += ofLine;
    }
    return excesses;
}

/// The first and the last rank of the goals that may take this one's place.
std::pair<int, int> FairSearch::ranksNear(int goal, int furthest) const {
    const int goals = static_cast<int>(m_goals.size());
    const int rank = m_ranks[goal];
    const int reach = std::max(4, std::min(furthest, std::min(rank, goals - 1 - rank) + 4));
    return {std::max(0, rank - reach), std::min(goals - 1, rank + reach)};
}

FairSearch::Move FairSearch::bestLevelling(int square, int step) {
    const BySquare<std::int64_t> excesses = excessesBySquare();
    Move best{{0, INT64_MAX}};
    for (const int partner : m_squares) {
        const std::int64_t gain = m_amounts[partner] - m_amounts[square];
        const std::int64_t change =
            gain * (2 * (excesses[square] - excesses[partner]) + gain * m_swapWeights[square][partner]);
        if (change >= best.change.unevenness || gain == 0 || m_restsUntil[partner] > step)
            continue;
        if (const Cost cost{clashesOfSwap(square, partner), change}; cost < best.change)
            best = {cost, partner};
    }
    if (step < firstReplacingStep || !m_canLevel)
        return best;

    const int goals = static_cast<int>(m_goals.size());
    const int rank = m_ranks[m_board[square]];
    const int fromEnd = std::min(rank, goals - 1 - rank);
    if (isSmallest() && fromEnd < goals / 12 && step < 2 * firstReplacingStep) // There the extremes fit worst.
        return best;
    const auto [lowestRank, highestRank] = ranksNear(m_board[square], goals / 6);
    const auto lines = std::ssize(m_linesThrough[square]);
    const std::int64_t weight = lines * (std::ssize(m_lines) - lines);
    const int now = clashesAt(square, sharingAType(m_board[square]));
    for (int candidate = 0; candidate < candidatesPerStep; ++candidate) {
        const int goal = m_byAmount[lowestRank + pick(highestRank - lowestRank + 1)];
        const std::int64_t gain = m_goals[goal].amount - m_amounts[square];
        const std::int64_t change = gain * (2 * excesses[square] + gain * weight);
        if (change >= best.change.unevenness || gain == 0 || !mayReplace(goal, m_board[square]))
            continue;
        if (const Cost cost{clashesAt(square, sharingAType(goal)) - now, change}; cost < best.change)
            best = {cost, none, goal};
    }
    return best;
}

// Step 4: broad types leave step 3 hardly a move. Begin again from the draw, and let a clash be bought for a price in
// unevenness. The price rises while the lines are level and falls while they are not, so the search stays near both
// aims.

void FairSearch::tradeClashes(const BySquare<int>& drawn) {
    BySquare<int> best = m_board;
    Standing lowest = standing();
    if (std::get<Grade>(lowest) != Grade::ApartAndNearlyLevel) // Parting the types has cost it its awkward goals.
        setBoard(drawn);
    m_wasDrawn = m_isPlaced;
    m_restsUntil.fill(0);

    const std::int64_t levelGap = std::abs(m_sumOfTotals) / std::ssize(m_lines) / 50;
    const std::int64_t unit = std::max<std::int64_t>(1 << 14, levelGap * levelGap * std::ssize(m_lines));
    std::int64_t price = 16 * unit;
    for (int step = 0; step < hopefulTradingSteps; ++step) {
        if (const Standing now = standing(); now < lowest) {
            lowest = now;
            best = m_board;
        }
        const bool level = isLevel();
        if (level && m_clashes == 0)
            return;
        if (step >= tradingSteps && std::get<Grade>(lowest) != Grade::ApartAndNearlyLevel)
            break;

        if (level)
            price += price / 8;
        else
            price -= price / (m_clashes == 0 ? 48 : 384);
        price = std::clamp(price, unit / 16, 256 * unit);

        const int square = m_clashes > 0 && pick(2) == 0 ? clashingSquare() : squareOnWorstLine();
        const Move move = bestTrade(square, step, price);
        if (move.change.unevenness <= 0 || (move.change.unevenness < price + price / 4 && pick(3) == 0))
            make(square, move, step);
    }
    setBoard(best);
}

bool FairSearch::isLevel() const {
    const auto [shortest, longest] = std::ranges::minmax(m_totals);
    return 50 * (longest - shortest) <= std::abs(shortest);
}

/// Types stay apart for a gap of up to 5%. Where no board is level, a first clash must halve the gap to be worth it.
FairSearch::Standing FairSearch::standing() const {
    const auto [shortest, longest] = std::ranges::minmax(m_totals);
    const std::int64_t gap = longest - shortest;
    if (m_clashes == 0 && 20 * gap <= std::abs(shortest))
        return {Grade::ApartAndNearlyLevel, gap, 0};
    if (isLevel())
        return {Grade::Level, m_clashes, gap};
    return {Grade::Uneven, gap * (m_clashes + 1), m_clashes};
}

/// The move's unevenness includes the price of its clashes. Giving up a goal of the draw costs a little too, or goals
/// that are hard to place would come too seldom.
FairSearch::Move FairSearch::bestTrade(int square, int step, std::int64_t price) {
    const BySquare<std::int64_t> excesses = excessesBySquare();
    const int leaving = m_board[square];
    const int now = clashesAt(square, sharingAType(leaving));
    Move best{{0, INT64_MAX}};
    for (const int partner : m_squares) {
        const std::int64_t gain = m_amounts[partner] - m_amounts[square];
        const std::int64_t change =
            gain * (2 * (excesses[square] - excesses[partner]) + gain * m_swapWeights[square][partner]);
        const std::int64_t hoped = change - price * (now + 1); // The partner seldom sheds more than one clash.
        if (hoped >= best.change.unevenness || partner == square || m_restsUntil[partner] > step)
            continue;
        if (const int clashes = clashesOfSwap(square, partner); change + price * clashes < best.change.unevenness)
            best = {{clashes, change + price * clashes}, partner};
    }
    if (step < firstReplacingStep)
        return best;

    const auto [lowestRank, highestRank] = ranksNear(leaving, static_cast<int>(m_goals.size()) / 16);
    const auto lines = std::ssize(m_linesThrough[square]);
    const std::int64_t weight = lines * (std::ssize(m_lines) - lines);
    for (int candidate = 0; candidate < candidatesPerStep; ++candidate) {
        const int goal = m_byAmount[lowestRank + pick(highestRank - lowestRank + 1)];
        const std::int64_t gain = m_goals[goal].amount - m_amounts[square];
        const std::int64_t change =
            gain * (2 * excesses[square] + gain * weight) + price / 2 * (m_wasDrawn[leaving] - m_wasDrawn[goal]);
        if (change - price * now >= best.change.unevenness || !mayReplace(goal, leaving))
            continue;
        const int clashes = clashesAt(square, sharingAType(goal)) - now;
        if (change + price * clashes < best.change.unevenness)
            best = {{clashes, change + price * clashes}, none, goal};
    }
    return best;
}

} // namespace chancery::bingo
