#pragma once

#include "core/dice/Expression.h"

namespace chancery::dice {

/// The least and greatest value that can be rolled. An open end is infinite.
struct Bounds {
    struct End {
        double value = 0;
        /// Otherwise no value is beyond this one, but it may itself be impossible, as 0 is for `abs(2*d6-7)`.
        bool isReached = true;
    };

    End least{std::numeric_limits<double>::infinity()};
    End most{-std::numeric_limits<double>::infinity()};

    static Bounds exactly(double value) { return {{value}, {value}}; }
    static Bounds within(double least, double most) { return {{least, false}, {most, false}}; }

    void include(const End& end);
    void include(const Bounds& other);
    bool isEmpty() const { return least.value > most.value; }
    /// Of the result of an operation on this and an independent value.
    Bounds combined(Operation operation, const Bounds& right) const;
};

Bounds boundsOf(const Node& node);

} // namespace chancery::dice
