#pragma once

#include "core/sheets/Sheet.h"

/// What passes between a reader of sheets and its user: the roles that the reader gave the columns, and those that
/// the user gives instead. `--column` and the import dialog both go through here.
namespace chancery::sheets {

/// A role that a tool can give to a column.
struct RoleInfo {
    QString id; ///< Stable, as typed after `--column HEADING=`.
    QString title;
};

/// Every tool has these two: a column that is kept and not read, and one that is dropped.
constexpr QStringView extraRole = u"extra";
constexpr QStringView ignoredRole = u"ignore";

struct ColumnChoice {
    QString heading;
    QString role;

    bool operator==(const ColumnChoice&) const = default;
};
using ColumnChoices = QList<ColumnChoice>;

/// The role of the last choice for this heading, compared by key; empty without one.
QString chosenRole(const ColumnChoices& choices, const QString& heading);
/// An error for each choice whose heading is not among those `found`.
Diagnostics unknownHeadings(const ColumnChoices& choices, const QStringList& found, const QString& file);
/// "Name, CR, Page", or "none".
QString headingList(QStringList headings);
/// What a column without a heading is called, counting from 0: "column 1".
QString unnamedColumn(qsizetype column);

/// What the user says about a file in place of the reader's guesses.
struct ReadChoices {
    std::optional<Encoding> encoding;
    ColumnChoices columns;
    bool isHeaderless = false; ///< The first row is data, and the columns are "column 1" and so on.
    QString sheet;             ///< For a tool that reads one sheet of a workbook.

    bool operator==(const ReadChoices&) const = default;
};

/// How one sheet was understood.
struct SheetSurvey {
    QString title;
    QStringList headings;
    QStringList roles; ///< One for each heading.
    CsvRows firstRows;

    static SheetSurvey of(const QString& title, const Sheet& sheet, const QStringList& roles);
};

/// How a file was understood. A reader fills it in even where it fails, since other roles may cure that.
struct Survey {
    QList<SheetSurvey> sheets;
    qsizetype mainSheet = 0; ///< The one to show first.
    bool isUnsure = false;   ///< The user should see the roles before trusting the result.
};

} // namespace chancery::sheets
