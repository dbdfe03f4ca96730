#include "core/encounters/Texts.h"

#include "core/common/Tr.h"
#include "core/tables/Checker.h"

namespace chancery::encounters {
namespace {

Diagnostic anchored(Diagnostic problem, ListKind kind, int entry, Field field) {
    problem.anchor = {static_cast<int>(kind), entry, static_cast<int>(field)};
    return problem;
}

tables::OtherTables locationsAsTables(const Catalog& catalog) {
    const auto namesAt = [&catalog](qsizetype location) {
        QList<text::Template> names;
        for (const int encounter : catalog.encountersAt(catalog.locations[location]))
            names << catalog.encounters[encounter].text;
        return names;
    };
    return {catalog.locationNames(), namesAt};
}

} // namespace

Diagnostics checkTexts(const Catalog& catalog, const QList<SubTableRows>& rows) {
    tables::Checker checker(catalog.book, locationsAsTables(catalog));
    Diagnostics problems;
    for (const Catalog::Encounter& encounter : catalog.encounters) {
        for (const Diagnostic& problem : checker.checkCaller(encounter.text))
            problems << anchored(problem, ListKind::Encounters, encounter.entry, Field::Name);
        for (const Diagnostic& problem : checker.checkCaller(encounter.notesText))
            problems << anchored(problem, ListKind::Encounters, encounter.entry, Field::Notes);
    }

    for (const Diagnostic& problem : checker.checkTables()) {
        const int table = problem.anchor.section;
        if (table >= rows.size())
            problems << anchored(problem, ListKind::Locations, catalog.locations[table - rows.size()].entry,
                                 Field::Name);
        else if (problem.anchor.row < 0)
            problems << anchored(problem, ListKind::Tables, rows[table].first, Field::Table);
        else
            problems << anchored(problem, ListKind::Tables, rows[table].entries[problem.anchor.row], Field::Name);
    }
    return problems;
}

QStringList callableNames(const Campaign& campaign) {
    QStringList names;
    for (const Entry& row : campaign.entries(ListKind::Tables))
        names << row.table;
    for (const Entry& location : campaign.entries(ListKind::Locations))
        names << location.name;
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

QString printedName(const Catalog::Encounter& encounter) {
    text::Wording forPeople;
    return encounter.leadsTo >= 0 ? shownName(encounter.name) : wordedName(encounter, forPeople);
}

QString printedNotes(const Catalog::Encounter& encounter) {
    text::Wording forPeople;
    return wordedNotes(encounter, forPeople);
}

QString wordedName(const Catalog::Encounter& encounter, text::Wording& wording) {
    return wording.of(encounter.text, text::Wording::Underscores::AsSpaces);
}

QString wordedNotes(const Catalog::Encounter& encounter, text::Wording& wording) {
    const QString notes = wording.of(encounter.notesText);
    return encounter.isUnique ? (wording.words(Tr::tr("Only once.")) + u' ' + notes).trimmed() : notes;
}

} // namespace chancery::encounters
