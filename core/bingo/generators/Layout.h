#pragma once

#include "core/bingo/generators/SeedRandom.h"

#include <QString>

/// Squares are numbered from 0 in reading order here, and from 1 wherever a user sees them.
namespace chancery::bingo {

constexpr int boardSide = 5;
constexpr int squareCount = boardSide * boardSide;
constexpr int lineCount = 2 * boardSide + 2;

template <class Item>
using Squares = std::array<Item, squareCount>;

/// The squares of each row, each column and both diagonals, in rising order.
inline constexpr auto lineSquares = [] {
    std::array<std::array<int, boardSide>, lineCount> lines{};
    for (int i = 0; i < boardSide; ++i) {
        for (int k = 0; k < boardSide; ++k) {
            lines[i][k] = boardSide * i + k;
            lines[boardSide + i][k] = boardSide * k + i;
        }
        lines[lineCount - 2][i] = (boardSide + 1) * i;
        lines[lineCount - 1][i] = (boardSide - 1) * (i + 1);
    }
    return lines;
}();

/// The two to four lines through a square.
struct LineSet {
    std::array<int, 4> lines{}; ///< Padded with the first, for loops that are faster at a fixed length.
    int count = 0;
    unsigned mask = 0; ///< A bit for each line.

    constexpr const int* begin() const { return lines.data(); }
    constexpr const int* end() const { return lines.data() + count; }
};

inline constexpr auto linesThrough = [] {
    Squares<LineSet> sets{};
    for (int line = 0; line < lineCount; ++line) {
        for (const int square : lineSquares[line]) {
            LineSet& set = sets[square];
            if (set.count == 0)
                set.lines.fill(line);
            set.lines[set.count++] = line;
            set.mask |= 1U << line;
        }
    }
    return sets;
}();

constexpr bool shareLine(int first, int second) {
    return first != second && (linesThrough[first].mask & linesThrough[second].mask) != 0;
}

enum class Length { Normal, Short, Long };
Length lengthOf(const QString& mode);

/// The magic square of SpeedRunsLive. The seed is digits.
Squares<int> srlDifficulties(QStringView seed, Length length);
/// The hardest squares, the centre, the diagonals, then the rest. It takes 24 draws.
Squares<int> fillOrder(SeedRandom& random, const Squares<int>& difficulties);

} // namespace chancery::bingo
