#pragma once

#include "core/bingo/generators/Catalogue.h"

namespace chancery::bingo {

/// The fields of a SynerGen list as numbers. A reference is a goal's row, or a larger number for any other name.
struct SynerGenRules {
    struct Rule {
        double diff = 0;
        double score = 0;
        std::vector<int> excludes;
        std::vector<int> synergy;
    };

    explicit SynerGenRules(const Catalogue& catalogue);

    bool isGoal(int reference) const { return reference < std::ssize(goals); }

    std::vector<Rule> goals;
    NameTable references;
    std::vector<double> typeLimits; ///< Infinite for a type that is not declared.
    double budget;
};

} // namespace chancery::bingo
