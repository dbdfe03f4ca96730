#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"

namespace chancery::dice {

struct NamedRoll {
    QString name;
    QString expression;
    Json object; ///< As read, for the members that Chancery does not know.

    bool operator==(const NamedRoll&) const = default;
};

/// A file of named rolls.
struct RollBook {
    static constexpr auto format = "chancery-rolls";
    static constexpr qsizetype mostRolls = 10'000;

    QList<NamedRoll> rolls;
    Json root; ///< As read, without the rolls.

    bool operator==(const RollBook&) const = default;
};

/// A faulty expression is kept, to be mended.
Result<RollBook> readRollBook(QByteArrayView bytes, const QString& file);
Result<RollBook> loadRollBook(const QString& path);
QByteArray writeRollBook(const RollBook& book);

/// What is wrong with the expressions, anchored to their rows.
Diagnostics checkRolls(const RollBook& book);

/// The expression of the roll that has this name, ignoring case; or else the text itself.
QString expressionFor(const RollBook& book, const QString& text);

} // namespace chancery::dice
