#include "ui/encounters/TableChoices.h"

#include "core/encounters/tables/Filter.h"

namespace chancery::ui {

using namespace encounters;

namespace {

/// Of two that exclude each other, the later stays.
QStringList possibleConditions(const Catalog& catalog, const QStringList& names) {
    TagSet active;
    for (const QString& name : names) {
        const int tag = catalog.tagByKey.value(keyOf(name), -1);
        if (tag < 0)
            continue;
        active.removeIf([&](int other) { return other == tag || catalog.excludeEachOther(tag, other); });
        active << tag;
    }
    return catalog.namesOf(active.mid(0, mostConditions));
}

} // namespace

Result<TableMaker> TableMaker::of(const Campaign& campaign, const TableChoices& choices, Places places) {
    const Result<TableDie> die = choices.die.isEmpty() ? Result<TableDie>() : TableDie::parse(choices.die);
    QStringList filters = choices.filter.split(u';');
    filters.removeIf([](const QString& filter) { return filter.trimmed().isEmpty(); });

    Result<Catalog> whole = makeCatalog(campaign, places);
    const Result<Catalog> catalog = whole ? filtered(std::move(*whole), campaign, filters) : Diagnostics();
    const Diagnostics problems = die.diagnostics + catalog.diagnostics + whole.diagnostics;
    if (hasErrors(problems))
        return problems;
    return {{*catalog, {die.value, choices.overflows}, possibleConditions(*catalog, choices.conditions)}, problems};
}

Result<TableMaker> TableMaker::forPlay(const Campaign& campaign, const TableChoices& choices, Places places) {
    Result<TableMaker> maker = of(campaign, choices, places);
    if (maker)
        noteChallenges(maker->catalog, campaign);
    return maker;
}

QStringList TableMaker::conditionsBesides(const QStringList& variants) const {
    QStringList others = conditions;
    for (const QString& variant : variants) {
        for (const QString& tag : tagsNamedBy(catalog, variant))
            others.removeIf([key = keyOf(tag)](const QString& name) { return keyOf(name) == key; });
    }
    return others;
}

Result<QList<TableSet>> TableMaker::sets(const QStringList& variants) const {
    return makeTableSets(catalog, conditionsBesides(variants), variants, layout);
}

} // namespace chancery::ui
