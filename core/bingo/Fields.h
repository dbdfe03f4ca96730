#pragma once

#include "core/bingo/GoalList.h"

/// The fields of a goal as cells of text, for the table and for spreadsheets alike.
namespace chancery::bingo {

/// The columns that the generator reads.
const QList<Column>& generatorColumns(Generator generator);
std::optional<Column> columnOf(Generator generator, Field field);
/// For a field that the generator ignores.
Column otherColumn(const QString& key);
/// The generator's columns, then one for each other field that goals have, up to a limit.
QList<Column> listColumns(const GoalList& list, qsizetype mostColumns = 40);
/// The other fields that hold text, and so may be translations.
QStringList languagesOf(const GoalList& list);

QString columnTitle(const Column& column);
QString columnHelp(const Column& column);

QString cellText(const Goal& goal, const Column& column);
/// The parts of a cell of names, each as it is written there.
QStringList cellItems(const Goal& goal, const Column& column);
/// Text that is not of the kind stays text.
Json parseCell(const QString& text, FieldKind kind);
/// Empty text removes the field. Text that is no number stays as typed, for the checks to point at.
void setCellText(Goal& goal, const Column& column, const QString& text, Generator generator);
Goal blankGoal(Generator generator);

/// The text of the goal's square, which is empty if the generator finds none.
QString squareText(const Goal& goal, Generator generator, const QString& language = {});

/// A number with a point or a decimal comma; otherwise the text itself.
Json numberOrText(const QString& text);
/// A string as it is, and anything else as JSON.
QString plainText(const Json& value);
/// The names in a field: the items of an array, the keys of an object, or the value itself.
Json::Array namesIn(const Json& value);
/// How a name is written among others in a cell.
QString quotedName(const Json& name);

} // namespace chancery::bingo
