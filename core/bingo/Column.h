#pragma once

#include <QString>

namespace chancery::bingo {

enum class Field {
    Name,
    Tier,
    Key,
    Id,
    Types,
    Subtypes,
    Group,
    Child,
    Diff,
    Excludes,
    Synergy,
    Score,
    Time,
    Weight,
    RowTypes,
    Disabled,
    Other, ///< A translation, or a field that the generator ignores.
};

enum class FieldKind {
    Text,
    Number,
    Names,   ///< `cave, "salt, pepper"`: quotes keep commas and outer spaces.
    Minutes, ///< `cave: 1.5, boat: 2`.
    Numbers, ///< `1, 3, 5`.
    Any,     ///< Text, or JSON where it is anything else.
};

struct Column {
    Field field = Field::Name;
    QString key; ///< In a goal's object; empty for the tier, the key and the mark, which lie outside it.
    FieldKind kind = FieldKind::Text;

    bool operator==(const Column&) const = default;
};

} // namespace chancery::bingo
