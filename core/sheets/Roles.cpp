#include "core/sheets/Roles.h"

#include "core/common/Tr.h"

#include <algorithm>

namespace chancery::sheets {
namespace {

/// Headings such as `#` and `%` have no key, and `Forest (day)` must differ from `Forest (night)`.
bool isNamedBy(const QString& heading, const QString& chosen) {
    if (chosen.contains(u'(') || headingKey(chosen).isEmpty())
        return heading.simplified().compare(chosen.simplified(), Qt::CaseInsensitive) == 0;
    return headingKey(heading) == headingKey(chosen);
}

} // namespace

QString chosenRole(const ColumnChoices& choices, const QString& heading) {
    QString role;
    for (const ColumnChoice& choice : choices) {
        if (isNamedBy(heading, choice.heading))
            role = choice.role;
    }
    return role;
}

Diagnostics unknownHeadings(const ColumnChoices& choices, const QStringList& found, const QString& file) {
    Diagnostics errors;
    for (const ColumnChoice& choice : choices) {
        const auto isChosen = [&choice](const QString& heading) { return isNamedBy(heading, choice.heading); };
        if (std::ranges::none_of(found, isChosen))
            errors << Diagnostic::error("unknown-column",
                                        Tr::tr("no column is headed \"%1\" (headings found: %2)")
                                            .arg(excerpt(choice.heading), headingList(found)),
                                        {.file = file});
    }
    return errors;
}

QString headingList(QStringList headings) {
    headings.removeAll(QString());
    headings.removeDuplicates();
    return headings.isEmpty() ? Tr::tr("none") : excerpt(headings.join(", "), 300);
}

QString unnamedColumn(qsizetype column) {
    return QString("column %1").arg(column + 1);
}

SheetSurvey SheetSurvey::of(const QString& title, const Sheet& sheet, const QStringList& roles) {
    constexpr qsizetype rowsShown = 30;
    SheetSurvey survey{title, sheet.header.cells, roles};
    survey.headings.resize(roles.size());
    for (qsizetype column = 0; column < roles.size(); ++column) {
        if (survey.headings[column].isEmpty())
            survey.headings[column] = unnamedColumn(column);
    }
    for (const SheetRow& row : sheet.rows.mid(0, rowsShown))
        survey.firstRows << row.cells;
    return survey;
}

} // namespace chancery::sheets
