#pragma once

#include "core/encounters/Campaign.h"

#include <QMap>

/// What the headings of a campaign's own sheets mean.
namespace chancery::encounters {

struct FieldHeading {
    Field field;
    qsizetype rank = 0; ///< Of two columns for one field, the lower wins.
};
std::optional<FieldHeading> fieldOfHeading(const QString& heading, ListKind kind);
/// For finding a list's header.
sheets::HeadingRole listHeadings(ListKind kind, const sheets::ColumnChoices& choices = {});

struct ListColumns {
    QMap<Field, qsizetype> single;
    QList<qsizetype> tags;   ///< With the blank headings that follow a tag heading.
    bool tagsRunOn = false;  ///< Cells beyond the last heading are tags too.
    QList<qsizetype> unused; ///< Those with a heading that the user has not asked to drop.

    ListColumns(const QStringList& headings, ListKind kind, const sheets::ColumnChoices& choices = {});

    qsizetype of(Field field) const { return single.value(field, -1); }
    bool isTag(qsizetype column) const { return std::binary_search(tags.begin(), tags.end(), column); }
};

QList<qsizetype> unusedColumns(const ListFile& file, ListKind kind);
bool hasRequiredColumns(const QStringList& headings, ListKind kind, const sheets::ColumnChoices& choices);
/// For each heading of a list of encounters, its role as `--column` names it.
QStringList listRoleIds(const QStringList& headings, const sheets::ColumnChoices& choices);

/// The headings that Chancery and Tag Random Tables share.
QStringList standardHeadings(ListKind kind);
/// Those, and then the optional ones that an import fills.
QStringList allHeadings(ListKind kind);

/// A column such as CR is plainly there to be filtered by, and is no misspelling of one that Chancery reads.
bool isForFiltering(const QString& heading);

bool isAllDigits(QStringView text);

} // namespace chancery::encounters
