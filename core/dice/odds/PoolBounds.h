#pragma once

#include "core/dice/Bounds.h"

namespace chancery::dice {

/// All that is sure of a pool whatever its modifiers: how many dice it may have, and what each may be.
struct PoolOutline {
    Bounds size = Bounds::exactly(0);
    Bounds values;
    Bounds faces; ///< Of a fresh throw.

    /// Adds the dice of another pool.
    void include(const PoolOutline& other);
    PoolOutline after(const QList<Step>& steps) const;
    /// Its ends may be out of reach.
    Bounds total(const Modifiers& modifiers) const;
};

Bounds boundsOfDice(qint64 count, const Die& die, const Modifiers& modifiers);
Bounds boundsOfMembers(const QList<Bounds>& members, const Modifiers& modifiers);

} // namespace chancery::dice
