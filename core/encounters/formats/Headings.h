#pragma once

#include "core/sheets/Roles.h"

/// What the headings of a game master's own sheet mean.
namespace chancery::encounters {

enum class ColumnRole {
    Extra,
    Ignored,
    Id,
    Name,
    Result, ///< One of several columns of names, each a location of its own.
    Roll,
    Low, ///< With `High`, the two ends of a roll.
    High,
    Chance,
    Factor,
    Terrain,
    Tick, ///< Says yes or no to the terrain of its heading.
    Tag,
    OnlyWhen,
    Quantity,
    Notes,
};

struct Heading {
    ColumnRole role = ColumnRole::Extra;
    qsizetype rank = 0; ///< Of two columns for one role, the lower wins. The two ends of a roll have the same.
};

/// By the heading alone: a column's cells may still overrule it.
Heading readHeading(const QString& heading);

struct DieInHeading {
    QString die;   ///< Empty if there is none.
    QString words; ///< The rest of the heading.
};
DieInHeading findDie(const QString& heading);

/// Whether it names a terrain that sheets give a column of ticks.
bool isTickHeading(const QString& heading);

/// The roles that a user may give.
QList<sheets::RoleInfo> columnRoles();
ColumnRole roleWithId(const QString& id);
/// The nearest of `columnRoles`.
QString roleId(ColumnRole role);

} // namespace chancery::encounters
