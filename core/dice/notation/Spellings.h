#pragma once

#include "core/dice/Dialect.h"
#include "core/dice/Expression.h"

namespace chancery::dice {

/// One way of writing a modifier, in some dialects.
struct Spelling {
    enum class Action {
        // On dice alone.
        RerollOnce,
        Reroll,
        UniqueOnce,
        Unique,
        ExplodeOnce,
        Explode,
        Compound,
        AddOneDie,
        Minimum,
        Maximum,
        // On groups too.
        Keep,
        Drop,
        Count,
        CountOrMark, ///< Marks if the term has another mark or another of these.
        Failure,
        MarkSuccess,
        MarkFailure,
        SortRising,
        SortFalling,
        Unsupported, ///< The dialect's program has it, so it must not be read as something else.
    };

    /// What follows the name.
    enum class Takes {
        Nothing,
        Condition,  ///< A comparison, or a number that stands for `bare` and itself.
        Number,     ///< Only the number.
        Comparison, ///< Only the comparison.
        Highest,    ///< How many of the highest dice.
        Lowest,
    };

    /// What is meant if nothing does.
    enum class Otherwise { Refused, One, LowestFace, HighestFace, AnyFace, NextSpelling };

    enum Trait {
        ExactCase = 1,
        Penetrates = 2,
        Joins = 4,       ///< Written twice, it is one modifier that acts on the dice of either.
        Threshold = 8,   ///< A bare number must be 2 or more, and colon faces need one.
        MayHaveCap = 16, ///< The program reads a number before the comparison as a cap, which is unsupported.
        Extended = 32,   ///< Not part of the basic notation.
    };

    const char* name;
    Dialects dialects;
    Action action;
    Takes takes = Takes::Nothing;
    Otherwise otherwise = Otherwise::Refused;
    Relation bare = Relation::Equal;
    int traits = 0;
    Dialects lackedBy; ///< The programs from which a text with this spelling cannot have come.

    bool has(Trait trait) const { return (traits & trait) != 0; }
    bool needsDice() const { return action < Action::Keep; }
};

/// The first that fits is meant.
const QList<Spelling>& spellings();

bool isModifierName(const QString& word, Dialect dialect);

/// A modifier as it stands in the text.
struct WrittenModifier {
    const Spelling* spelling = nullptr;
    Pick dice;
    Span span;

    Spelling::Action action() const { return spelling->action; }
};

} // namespace chancery::dice
