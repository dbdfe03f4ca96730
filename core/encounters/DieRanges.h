#pragma once

#include "core/common/Diagnostic.h"
#include "core/encounters/Weight.h"
#include "core/random/Random.h"

namespace chancery::encounters {

/// The die of a table: flat (d20), d66, or a sum (2d6).
struct TableDie {
    struct Face {
        int label = 0;
        int ways = 1; ///< How many of the equally likely rolls give it.

        bool operator==(const Face&) const = default;
    };

    QString name;    ///< "d100", "2d6", "d8+d12".
    QString formula; ///< As other programs read it: "1d100", "1d6*10+1d6".
    QList<Face> faces;
    int rolls = 0; ///< The ways of all faces.

    static Result<TableDie> parse(const QString& text);
    /// The first of the usual dice with so many faces, or nothing.
    static QString smallestWith(qsizetype faceCount);

    bool isBell() const { return rolls != faces.size(); }
    int roll(random::Random& random) const;
};

struct Range {
    int low = 0;
    int high = 0;
    int ways = 0;
};

/// A range for each weight, which together cover the die. The weights are above 0 and no more than the faces.
QList<Range> dieRanges(const QList<Weight>& weights, const TableDie& die);

} // namespace chancery::encounters
