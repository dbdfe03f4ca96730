#include "core/dice/notation/Spellings.h"

namespace chancery::dice {

const QList<Spelling>& spellings() {
    using Do = Spelling::Action;
    using Takes = Spelling::Takes;
    using Else = Spelling::Otherwise;
    using enum Relation;
    using enum Spelling::Trait;
    constexpr Dialects roll20 = Dialect::Roll20;
    constexpr Dialects foundry = Dialect::Foundry;
    constexpr Dialects avrae = Dialect::Avrae;
    constexpr Dialects rpg = Dialect::RpgDiceRoller;
    constexpr Dialects others = roll20 | foundry | avrae | rpg;
    constexpr Dialects all = others | Dialect::Default | Dialect::Chancery;

    // clang-format off
    static const QList<Spelling> table{
        {"sf",   foundry, Do::Unsupported},
        {"ms",   foundry, Do::Unsupported},
        {"even", foundry, Do::Unsupported},
        {"odd",  foundry, Do::Unsupported},
        {"mt",   roll20,  Do::Unsupported},
        {"rrh",  avrae,   Do::Unsupported},
        {"rrl",  avrae,   Do::Unsupported},
        {"eh",   avrae,   Do::Unsupported},
        {"el",   avrae,   Do::Unsupported},

        {"roh", avrae,   Do::RerollOnce, Takes::Highest,   Else::Refused,    Equal,  Joins},
        {"rol", avrae,   Do::RerollOnce, Takes::Lowest,    Else::Refused,    Equal,  Joins},
        {"rah", avrae,   Do::AddOneDie,  Takes::Highest,   Else::Refused,    Equal,  Joins},
        {"ral", avrae,   Do::AddOneDie,  Takes::Lowest,    Else::Refused,    Equal,  Joins},
        {"ra",  avrae,   Do::AddOneDie,  Takes::Condition, Else::Refused,    Equal,  Joins},
        {"ro",  rpg,     Do::RerollOnce, Takes::Condition, Else::LowestFace},
        {"ro",  all,     Do::RerollOnce, Takes::Condition, Else::LowestFace, Equal,  Joins, foundry},
        {"rr",  foundry, Do::Reroll,     Takes::Condition, Else::LowestFace, Equal,  MayHaveCap},
        {"rr",  all,     Do::Reroll,     Takes::Condition, Else::LowestFace, Equal,  Joins, roll20},
        {"r",   roll20,  Do::Reroll,     Takes::Condition, Else::One,        Equal,  Joins},
        {"r",   foundry, Do::RerollOnce, Takes::Condition, Else::One,        Equal,  MayHaveCap},
        {"r",   rpg,     Do::Reroll,     Takes::Condition, Else::LowestFace},
        {"R",   all,     Do::Reroll,     Takes::Condition, Else::One,        AtMost, ExactCase, avrae},
        {"r",   all,     Do::RerollOnce, Takes::Condition, Else::One,        AtMost, 0, avrae},
        {"uo",  rpg,     Do::UniqueOnce, Takes::Condition, Else::AnyFace},
        {"u",   rpg,     Do::Unique,     Takes::Condition, Else::AnyFace},

        {"!!p", all,     Do::Compound,    Takes::Condition, Else::HighestFace,  Equal,   Penetrates | Extended, foundry | avrae},
        {"!!",  all,     Do::Compound,    Takes::Condition, Else::HighestFace,  Equal,   0, foundry | avrae},
        {"!p",  all,     Do::Explode,     Takes::Condition, Else::HighestFace,  Equal,   Penetrates | Extended, foundry | avrae},
        {"!",   all,     Do::Explode,     Takes::Condition, Else::HighestFace,  Equal,   0, foundry | avrae},
        {"xo",  foundry, Do::ExplodeOnce, Takes::Condition, Else::HighestFace,  Equal,   MayHaveCap},
        {"x",   foundry, Do::Explode,     Takes::Condition, Else::HighestFace,  Equal,   MayHaveCap},
        {"E",   all,     Do::Explode,     Takes::Condition, Else::HighestFace,  AtLeast, ExactCase | Threshold, others},
        {"e",   avrae,   Do::Explode,     Takes::Condition, Else::NextSpelling, Equal,   Joins},
        {"e",   all,     Do::ExplodeOnce, Takes::Condition, Else::HighestFace,  AtLeast, Threshold, roll20 | foundry},

        {"min", all, Do::Minimum, Takes::Number, Else::Refused, Equal, Extended},
        {"mi",  all, Do::Minimum, Takes::Number, Else::Refused, Equal, Extended},
        {"max", all, Do::Maximum, Takes::Number, Else::Refused, Equal, Extended},
        {"ma",  all, Do::Maximum, Takes::Number, Else::Refused, Equal, Extended},

        {"kh", avrae, Do::Keep, Takes::Highest,   Else::One,          Equal, Joins},
        {"kl", avrae, Do::Keep, Takes::Lowest,    Else::One,          Equal, Joins},
        {"k",  avrae, Do::Keep, Takes::Condition, Else::NextSpelling, Equal, Joins},
        {"ph", avrae, Do::Drop, Takes::Highest,   Else::One,          Equal, Joins},
        {"pl", avrae, Do::Drop, Takes::Lowest,    Else::One,          Equal, Joins},
        {"p",  avrae, Do::Drop, Takes::Condition, Else::Refused,      Equal, Joins},
        {"kh", all,   Do::Keep, Takes::Highest,   Else::One},
        {"kl", all,   Do::Keep, Takes::Lowest,    Else::One},
        {"k",  all,   Do::Keep, Takes::Highest,   Else::One},
        {"h",  all,   Do::Keep, Takes::Highest,   Else::One,          Equal, 0, others},
        {"l",  all,   Do::Keep, Takes::Lowest,    Else::One,          Equal, 0, others},
        {"ph", all,   Do::Drop, Takes::Highest,   Else::One},
        {"pl", all,   Do::Drop, Takes::Lowest,    Else::One},
        {"dh", all,   Do::Drop, Takes::Highest,   Else::One},
        {"dl", all,   Do::Drop, Takes::Lowest,    Else::One},
        {"df", all,   Do::Failure, Takes::Condition, Else::Refused,   Equal, Extended},
        {"d",  all,   Do::Drop, Takes::Lowest},

        {"cs", roll20 | rpg, Do::MarkSuccess, Takes::Condition,  Else::HighestFace},
        {"cf", roll20 | rpg, Do::MarkFailure, Takes::Condition,  Else::LowestFace},
        {"cs", foundry,      Do::Count,       Takes::Condition},
        {"cf", foundry,      Do::Count,       Takes::Condition,  Else::One},
        {"cs", all,          Do::CountOrMark, Takes::Condition,  Else::Refused,      Equal,   0, avrae},
        {"cf", all,          Do::MarkFailure, Takes::Condition,  Else::Refused,      Equal,   Extended, avrae},
        {"C",  all,          Do::Count,       Takes::Number,     Else::Refused,      AtLeast, ExactCase, others},
        {"c",  all,          Do::Count,       Takes::Number,     Else::Refused,      AtMost,  0, others},
        {"f",  all,          Do::Failure,     Takes::Condition,  Else::NextSpelling, Equal,   Extended},
        {"",   all,          Do::Count,       Takes::Comparison, Else::NextSpelling, Equal,   0, foundry},

        {"sa", all, Do::SortRising,  Takes::Nothing, Else::Refused, Equal, Extended},
        {"sd", all, Do::SortFalling, Takes::Nothing, Else::Refused, Equal, Extended},
        {"s",  all, Do::SortRising,  Takes::Nothing, Else::Refused, Equal, Extended},
    };
    // clang-format on
    return table;
}

bool isModifierName(const QString& word, Dialect dialect) {
    return std::ranges::any_of(spellings(), [&](const Spelling& spelling) {
        return spelling.dialects.testFlag(dialect) &&
               word.compare(QLatin1String(spelling.name), Qt::CaseInsensitive) == 0;
    });
}

} // namespace chancery::dice
