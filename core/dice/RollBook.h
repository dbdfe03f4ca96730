#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Format.h"
#include "core/common/Json.h"
#include "core/dice/questions/Questions.h"

namespace chancery::dice {

struct NamedRoll {
    QString name;
    QString expression;
    QString dialect; ///< Its id, which is empty for the default.
    Json object;     ///< As read, for the members that Chancery does not know.

    bool operator==(const NamedRoll&) const = default;
};

struct SavedVariable {
    QString name;
    QString value;
    Json object;

    bool operator==(const SavedVariable&) const = default;
};

/// A file of named rolls, and the variables that they share.
struct RollBook {
    /// For an `Anchor`.
    enum Section { Rolls, Variables };

    static constexpr auto format = "chancery-rolls";
    static constexpr qsizetype mostRolls = 10'000;
    static constexpr qsizetype mostVariables = 500;

    QList<NamedRoll> rolls;
    QList<SavedVariable> variables;
    Json root; ///< As read, without the rolls and variables.

    QList<Variable> values() const;
    bool operator==(const RollBook&) const = default;
};

/// A faulty expression is kept, to be mended.
Result<RollBook> readRollBook(QByteArrayView bytes, const QString& file);
Result<RollBook> loadRollBook(const QString& path);
/// As version 1, which any release opens, unless the book has a variable or a dialect.
QByteArray writeRollBook(const RollBook& book);
Format<RollBook> rollBookFormat();

/// What is wrong with the expressions and variables, anchored to their rows.
Diagnostics checkRolls(const RollBook& book);

/// Of the roll that has this name, ignoring case.
std::optional<int> rowOfRoll(const RollBook& book, const QString& text);
/// That roll, in its own dialect; or else the text itself, in `dialect`.
AskedRoll rollFor(const RollBook& book, const QString& text, Dialect dialect = Dialect::Default);
/// Set if that roll names a dialect that does not exist, so that it must not be rolled.
std::optional<Diagnostic> dialectFault(const RollBook& book, const QString& text);
QString expressionFor(const RollBook& book, const QString& text);

} // namespace chancery::dice
