#pragma once

#include <algorithm>
#include <vector>

namespace chancery::bingo {

/// The squares and lines of a board of any size. Squares count from 0, row by row.
struct Geometry {
    static constexpr int smallest = 3;
    static constexpr int usual = 5; ///< The only size that Bingosync has.
    static constexpr int largest = 7;

    int size = usual;
    bool hasFreeCentre = false;

    int squares() const { return size * size; }
    int goals() const { return hasFreeCentre ? squares() - 1 : squares(); }
    bool isFree(int square) const { return hasFreeCentre && square == squares() / 2; }

    /// The rows, then the columns, the falling diagonal and the rising one.
    std::vector<std::vector<int>> lines() const {
        std::vector<std::vector<int>> all(2 * size + 2);
        for (int i = 0; i < size; ++i) {
            for (int k = 0; k < size; ++k) {
                all[i].push_back(size * i + k);
                all[size + i].push_back(size * k + i);
            }
            all[2 * size].push_back((size + 1) * i);
            all[2 * size + 1].push_back((size - 1) * (i + 1));
        }
        return all;
    }

    /// Every two squares with goals that lie on a line, in rising order.
    std::vector<std::pair<int, int>> neighbours() const {
        std::vector<std::pair<int, int>> pairs;
        for (const std::vector<int>& line : lines()) {
            for (const int first : line) {
                for (const int second : line) {
                    if (first < second && !isFree(first) && !isFree(second))
                        pairs.emplace_back(first, second);
                }
            }
        }
        std::ranges::sort(pairs);
        return pairs;
    }

    bool operator==(const Geometry&) const = default;
};

} // namespace chancery::bingo
