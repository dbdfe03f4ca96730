#pragma once

#include "core/dice/notation/Lexer.h"
#include "core/dice/notation/Spellings.h"

#include <functional>

namespace chancery::dice {

/// Reads the modifiers after some dice or a group, by the table of spellings.
class ModifierReader {
public:
    /// Reads a number, or a bracket or variable that stands for one, if that is next.
    using NumberReader = std::function<std::optional<qint64>()>;

    /// `dice` is null for a group.
    ModifierReader(TokenCursor& cursor, const DialectRules& rules, NumberReader number, const Dice* dice)
        : m_cursor(cursor), m_rules(rules), m_number(std::move(number)), m_dice(dice) {}

    std::optional<WrittenModifier> next();

private:
    bool acceptName(const Spelling& spelling);
    bool isAtTestOfTotal() const;
    /// Nothing where the spelling does not apply after all.
    std::optional<Pick> argument(const Spelling& spelling, qsizetype start);
    std::optional<Pick> writtenArgument(const Spelling& spelling, qsizetype start);
    std::optional<Pick> impliedArgument(const Spelling& spelling, qsizetype start) const;
    std::optional<Relation> relation();
    std::optional<Comparison> comparison();
    std::optional<qint64> signedNumber();
    [[noreturn]] void refuseMissingNumber(qsizetype start) const;
    [[noreturn]] void refuseUnsupported(qsizetype start) const;

    TokenCursor& m_cursor;
    const DialectRules& m_rules;
    NumberReader m_number;
    const Dice* m_dice;
};

} // namespace chancery::dice
