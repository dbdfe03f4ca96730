#pragma once

#include "core/dice/Expression.h"

namespace chancery::dice {

/// The least and greatest total that can really be rolled. An open end is infinite.
struct Bounds {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void include(double value);
    void include(const Bounds& other);
    bool isEmpty() const { return least > most; }
};

/// Of what one die adds to its term, together with its bonus dice.
Bounds boundsOfOneDie(const Term& term);
Bounds boundsOf(const Term& term);
/// `steps` is all of an expression over `terms`, or one operand of it.
Bounds boundsOf(const QList<Step>& steps, const QList<Term>& terms);

} // namespace chancery::dice
