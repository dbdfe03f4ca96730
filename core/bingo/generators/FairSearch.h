#pragma once

#include "core/bingo/Geometry.h"

#include <array>
#include <cstdint>
#include <tuple>

namespace chancery::bingo {

struct FairGoal {
    static constexpr double largestAmount = 1e7; ///< Either way from 0, so that squares of sums fit.

    std::int64_t amount = 0;
    std::vector<int> types; ///< Two goals with a type in common clash on a line.
    std::vector<int> bans;  ///< Two goals with a ban in common never share a board.
};

/// Finds a board whose lines have nearly equal totals, with as few clashes as that allows.
///
/// Seeds keep their boards from release to release, so every draw, limit and tie-break here is part of the file
/// format. It uses whole numbers only, which every platform adds alike.
class FairSearch {
public:
    static constexpr int none = -1;

    FairSearch(std::vector<FairGoal> goals, const Geometry& geometry);

    /// False if no draw found enough goals that may share a board.
    bool run(std::uint64_t seed);
    /// `none` for the free centre.
    int goalOn(int square) const { return m_board[square]; }

private:
    static constexpr int mostSquares = Geometry::largest * Geometry::largest;
    using SquareSet = std::uint64_t;
    template <class Item>
    using BySquare = std::array<Item, mostSquares>;

    /// In steps 2 and 3, clashes count before anything else.
    struct Cost {
        int clashes = 0;
        std::int64_t unevenness = 0;

        bool operator<(const Cost& other) const {
            return clashes != other.clashes ? clashes < other.clashes : unevenness < other.unevenness;
        }
    };
    /// The chosen square swaps with `partner`, or else takes `goal` from off the board.
    struct Move {
        Cost change{mostSquares * mostSquares};
        int partner = none;
        int goal = none;
    };
    /// How step 4 ranks the boards that it passes: the lowest wins.
    enum class Grade { ApartAndNearlyLevel, Level, Uneven };
    using Standing = std::tuple<Grade, std::int64_t, std::int64_t>;

    bool isSmallest() const { return m_lines.size() == 2 * Geometry::smallest + 2; }
    int pick(std::size_t count);
    void place(int square, int goal);
    int lift(int square);
    void setBoard(const BySquare<int>& board);
    bool mayReplace(int goal, int leaving) const;
    SquareSet sharingAType(int goal) const;
    int clashesAt(int square, SquareSet sharing) const;
    int clashesOfSwap(int square, int partner) const;
    int countClashes() const;
    int clashingSquare();
    void make(int square, const Move& move, int step);

    bool drawGoals();
    bool drawInOrder(bool shuffles);
    void separateTypes();
    Move bestSeparation(int square, int step);
    void levelLines();
    bool risks(std::int64_t rise);
    std::int64_t excess(int line) const;
    int squareOnWorstLine();
    Move bestLevelling(int square, int step);
    BySquare<std::int64_t> excessesBySquare() const;
    std::pair<int, int> ranksNear(int goal, int furthest) const;
    void tradeClashes(const BySquare<int>& drawn);
    bool isLevel() const;
    Standing standing() const;
    Move bestTrade(int square, int step, std::int64_t price);

    std::vector<FairGoal> m_goals;
    std::vector<int> m_byAmount;
    std::vector<int> m_ranks; ///< Of each goal in `m_byAmount`.
    bool m_hasTypes = false;
    bool m_canLevel = true; ///< Not at 3 × 3 with a free centre, where trying would only favour a few goals.

    std::vector<int> m_squares;            ///< All but a free centre.
    std::vector<std::vector<int>> m_lines; ///< Likewise.
    BySquare<std::vector<int>> m_linesThrough;
    BySquare<SquareSet> m_peers{};
    /// What a swap of two squares adds to the unevenness, for each squared unit between their amounts.
    BySquare<BySquare<int>> m_swapWeights{};

    std::uint64_t m_random = 0;
    std::vector<int> m_pool;
    BySquare<int> m_board{};
    BySquare<std::int64_t> m_amounts{};
    BySquare<int> m_restsUntil{}; ///< A square that has just changed sits out a few steps, or it would change back.
    std::vector<char> m_isPlaced;
    std::vector<char> m_wasDrawn;
    std::vector<char> m_isBanTaken;
    std::vector<SquareSet> m_squaresOfType;
    std::vector<std::int64_t> m_totals;
    std::int64_t m_sumOfTotals = 0;
    int m_clashes = 0;
};

} // namespace chancery::bingo
