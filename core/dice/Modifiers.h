#pragma once

#include <QList>

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace chancery::dice {

/// Beyond every value, with room to add to it.
constexpr qint64 unbounded = std::numeric_limits<qint64>::max() / 4;

struct Die {
    qint64 lowest = 1; ///< -1 on a Fate die.
    qint64 highest = 6;
    QList<qint64> customFaces; ///< As written, with repeats; empty on a numbered die.

    static Die withFaces(const QList<qint64>& faces);

    bool isCustom() const { return !customFaces.isEmpty(); }
    bool isFate() const { return lowest < 0; }
    qint64 sides() const { return isCustom() ? customFaces.size() : highest - lowest + 1; }
    qint64 face(qint64 index) const { return isCustom() ? customFaces[index] : lowest + index; }
};

/// A die of a pool, or a member of a group.
struct PoolDie {
    qint64 face = 0;  ///< As thrown.
    qint64 value = 0; ///< What it counts as.

    bool operator==(const PoolDie&) const = default;
    /// By value first.
    bool operator<(const PoolDie& other) const { return std::pair(value, face) < std::pair(other.value, other.face); }
};

enum class Relation { Equal, Unequal, Below, AtMost, Above, AtLeast };

struct Comparison {
    /// Where the sides are rolled, their highest face is not known before.
    enum class Against { Number, HighestFace };

    Relation relation = Relation::Equal;
    qint64 number = 0;
    Against against = Against::Number;

    bool matches(qint64 value) const;
};

/// Met by a value that meets any of the comparisons, and so by none if there are none.
struct Condition {
    QList<Comparison> anyOf;

    bool isSet() const { return !anyOf.isEmpty(); }
    bool matches(qint64 value) const;
};

/// The dice on which a modifier acts: those that meet a condition, and some of the highest and of the lowest.
struct Pick {
    Condition when;
    qint64 highest = 0;
    qint64 lowest = 0;

    bool goesByRank() const { return highest > 0 || lowest > 0; }
    void include(const Pick& other);
};

struct Reroll {
    Pick dice;
    bool repeats = false;

    bool rulesOut(qint64 face) const { return repeats && dice.when.matches(face); }
};

struct Explosion {
    enum class Kind {
        Once,
        Repeating,
        Compounding,
        Single, ///< One bonus die, however many dice are picked.
    };

    Pick dice;
    Kind kind = Kind::Once;
    bool penetrates = false;           ///< Each bonus throw counts 1 less.
    std::optional<Reroll> bonusReroll; ///< What is done to a bonus die as soon as it is thrown.

    bool repeats() const { return kind == Kind::Repeating || kind == Kind::Compounding; }
    bool compounds() const { return kind == Kind::Compounding; }
};

struct Clamp {
    qint64 least = -unbounded;
    qint64 most = unbounded;
};

/// Places in a pool sorted from its lowest die: `from` up to, but without, `to`.
struct Ranks {
    qint64 from = 0;
    qint64 to = 0;

    qint64 size() const { return to - from; }
    /// How many of the `count` places that start at `first` are among these.
    qint64 overlap(qint64 first, qint64 count) const;
};

/// Keeps and drops that look at the same pool. A die stays if all of them let it.
struct Selection {
    std::optional<qint64> keepHighest;
    std::optional<qint64> keepLowest;
    std::optional<qint64> dropHighest;
    std::optional<qint64> dropLowest;

    int parts() const { return !!keepHighest + !!keepLowest + !!dropHighest + !!dropLowest; }
    bool keeps() const { return keepHighest || keepLowest; }
    Ranks kept(qint64 poolSize) const;
};

/// Keeps only the dice picked, or drops them.
struct Filter {
    Pick dice;
    bool keeps = true;
};

/// Rerolls a die that shows what an earlier one does.
struct Unique {
    Condition when; ///< Unset for any face.
    bool repeats = true;

    bool covers(qint64 face) const { return !when.isSet() || when.matches(face); }
};

/// One change to the dice that are still kept. Rolling, odds, bounds and the reading each visit these.
using Step = std::variant<Reroll, Explosion, Clamp, Selection, Filter, Unique>;

/// Scores each die 1, 0 or -1, in place of its value.
struct Count {
    Condition success;
    Condition failure;
    bool successWins = false; ///< For a die that meets both.
};

enum class Sorting { None, Rising, Falling };

/// What is done to a pool, in the order in which it is done. Whatever depends on the dialect is settled here.
struct Modifiers {
    QList<Step> steps;
    std::optional<Count> count;
    bool testsFaces = false;        ///< Conditions test the face thrown, and not what it counts as.
    bool earlierRanksLower = false; ///< Among equal dice. Otherwise the later is dropped first, from either end.
    Condition criticalSuccess;
    Condition criticalFailure;
    Sorting sorting = Sorting::None;

    template <class Kind>
    bool has() const {
        return std::ranges::any_of(steps, [](const Step& step) { return std::holds_alternative<Kind>(step); });
    }
    bool changeTheTotal() const { return !steps.isEmpty() || count; }
    qint64 tested(const PoolDie& die) const { return testsFaces ? die.face : die.value; }
    /// What a kept die adds to the total.
    qint64 score(const PoolDie& die) const;
    /// For each die, whether it is picked. Among equal dice both ends take the earlier.
    std::vector<bool> picked(const Pick& pick, std::span<const PoolDie> pool) const;

    QList<Comparison*> comparisons();
    /// With the highest face of this die filled in.
    Modifiers forDie(const Die& die) const;
    /// For values that are all multiplied by `factor`.
    Modifiers scaled(qint64 factor) const;
    /// In rising order, the faces at which some condition begins or ends. Every other face lies between two of these
    /// that behave as it does, so a million sides cost no more than six.
    QList<qint64> landmarkFaces(const Die& die) const;
};

/// Whether the step treats each die without a look at the others.
bool actsOnEachDie(const Step& step);

} // namespace chancery::dice
