#pragma once

#include "core/encounters/Catalog.h"
#include "core/text/Wording.h"

/// Names, notes and sub-tables as texts that hold directives.
namespace chancery::encounters {

/// Where each sub-table of the book stands in the campaign's list.
struct SubTableRows {
    int first = 0;
    QList<int> entries;
};

/// Finds missing, endless and unused tables and faulty directives. The problems have an anchor and no place.
Diagnostics checkTexts(const Catalog& catalog, const QList<SubTableRows>& rows);

/// The names that `{table:…}` takes: sub-tables, then locations.
QStringList callableNames(const Campaign& campaign);

/// For people: "2d4 bandits, [Bandit mood]".
QString printedName(const Catalog::Encounter& encounter);
QString printedNotes(const Catalog::Encounter& encounter);
QString wordedName(const Catalog::Encounter& encounter, text::Wording& wording);
/// They begin by saying so if the encounter is unique, which no exported table can see to.
QString wordedNotes(const Catalog::Encounter& encounter, text::Wording& wording);

} // namespace chancery::encounters
