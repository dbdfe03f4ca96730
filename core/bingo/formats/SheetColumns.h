#pragma once

#include "core/bingo/Fields.h"
#include "core/sheets/Roles.h"

/// Which column of a sheet holds which field of a goal.
namespace chancery::bingo {

/// The roles that a user may give.
QList<sheets::RoleInfo> columnRoles();
/// The role of a field that generators read.
QString roleOfField(Field field);
std::optional<Field> fieldOfRole(const QString& role);
/// The usual headings of such a field, as keys. The first is the one that is written.
QStringList headingsOfField(Field field);
std::optional<Field> fieldOfHeading(const QString& heading);
/// For finding a sheet's header.
sheets::HeadingRole goalHeadings(const sheets::ColumnChoices& choices = {});

/// The role of each heading: of several for one field, only the most usual has it. Empty for the user's own.
QStringList rolesOfHeadings(const QStringList& headings, const sheets::ColumnChoices& choices,
                            std::optional<Generator> generator);

/// The field that a column of the list's sheet holds now, after any change of generator.
Column boundColumn(const GoalList& list, const SheetColumn& column);

} // namespace chancery::bingo
