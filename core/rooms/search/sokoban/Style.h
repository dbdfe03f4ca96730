#pragma once

#include <random>

namespace chancery::rooms::search::sokoban {

/// The choices that no one setting suits all levels in. A feature search that suits its level tends to end at once,
/// and one that does not, never; so many short searches in different styles solve more than one long one.
struct Style {
    // Of the packing plan.
    bool plansAnOrder = true;
    bool unpacksOneByOne = false;
    int exitPercent = 50; ///< How many of its exits a block must reach to count as unpacked.
    int regionWeight = 2; ///< In the search for room to unpack: what a region more costs, in hauls.
    int packedWeight = 2; ///< The same for a block that is still on a target.
    unsigned shuffle = 0; ///< Seeds the choice between equals. 0 goes by distance.

    // Of the search.
    bool mindsDoorways = true;
    bool packsOnlyOpenly = false;  ///< Packing is advised only where it makes no new region.
    bool aimsAtFirstStage = false; ///< Hindrance is measured on the way there, and not to the nearest target.

    /// The first is the default.
    static Style number(int number) {
        if (number == 0)
            return {};

        std::mt19937 random(number);
        const auto below = [&random](unsigned count) { return static_cast<int>(random() % count); };
        return {.plansAnOrder = below(8) > 0,
                .unpacksOneByOne = below(2) > 0,
                .exitPercent = 1 + 33 * below(4),
                .regionWeight = 1 + below(3),
                .packedWeight = 1 + below(4),
                .shuffle = static_cast<unsigned>(below(3) > 0 ? number : 0),
                .mindsDoorways = below(2) > 0,
                .packsOnlyOpenly = below(3) == 0,
                .aimsAtFirstStage = below(2) > 0};
    }
};

} // namespace chancery::rooms::search::sokoban
