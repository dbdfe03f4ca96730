#pragma once

#include "core/dice/Roller.h"

#include <QVarLengthArray>

namespace chancery::dice {

/// Ends a roll; `roll` catches it.
struct RollFailure {
    Diagnostic error;
};

/// The dice of a term, or the members of a group, while their modifiers act on them. What happens to each is noted
/// in the throws of the `Roll`.
class RolledPool {
public:
    RolledPool(const Modifiers& modifiers, Roll& roll, random::Random& random)
        : m_modifiers(modifiers), m_roll(roll), m_random(random), m_firstThrow(roll.throws.size()) {}

    /// Begins a term.
    void throwDice(qint64 count, const Die& die);
    /// A total that was made by the throws from `from` up to `to`.
    void addMember(qint64 total, qsizetype from, qsizetype to);
    void addKeptDiceOf(const RolledPool& other);
    /// For a group, which begins before its members are rolled.
    void beginAt(qsizetype firstThrow) { m_firstThrow = firstThrow; }

    void applyModifiers();
    qint64 total() const;
    /// Of the kept dice that came from one term.
    qint64 totalOfTerm(int term) const;

    void operator()(const Reroll& reroll);
    void operator()(const Explosion& explosion);
    void operator()(const Clamp& clamp);
    void operator()(const Selection& selection);
    void operator()(const Filter& filter);
    void operator()(const Unique& unique);

private:
    enum class Ties { LaterFirst, EarlierFirst };
    using Throws = QVarLengthArray<qsizetype, 1>;

    qint64 drawFace();
    qsizetype throwDie(bool isBonus);
    /// Returns the throw that takes its place.
    qsizetype throwAgain(qsizetype thrown, const Reroll& reroll);
    qint64 faceOf(qsizetype thrown) const { return m_roll.throws.at(thrown).face; }
    void addDie(qsizetype thrown, qint64 value);
    void rerollDie(size_t place, const Reroll& reroll);
    void drop(const std::vector<bool>& isDropped);
    template <class Order>
    void dropExtremes(qint64 count, Order order, Ties ties);
    void markThrows();
    void sortThrows(const std::vector<std::pair<qint64, Throws>>& members);

    const Modifiers& m_modifiers;
    Roll& m_roll;
    random::Random& m_random;
    qsizetype m_firstThrow;
    int m_term = -1; ///< None in a group.
    std::vector<PoolDie> m_kept;
    std::vector<Throws> m_throwsOfKept; ///< Several for a compounded die or a member.
};

} // namespace chancery::dice
