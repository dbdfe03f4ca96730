#pragma once

#include "core/common/Diagnostic.h"
#include "core/encounters/Weight.h"
#include "core/random/Random.h"

#include <memory>

namespace chancery::dice {
struct Expression;
}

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
    int rolls = 0;                                      ///< The ways of all faces.
    std::shared_ptr<const dice::Expression> expression; ///< The formula, where it has been read.

    static Result<TableDie> parse(const QString& text);
    /// Of any size.
    static TableDie flat(int sides);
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

/// A range for each weight, which together cover the die. The weights are no more than the faces, and not all 0.
QList<Range> dieRanges(const QList<Weight>& weights, const TableDie& die);

} // namespace chancery::encounters
