#include "core/encounters/Renaming.h"

#include "core/encounters/OnlyWhen.h"
#include "core/text/Directives.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

/// Gives the new name to whatever has the old one.
class Renamer {
public:
    Renamer(const QString& from, QString to) : m_key(keyOf(from)), m_to(std::move(to)) {}

    bool isOld(const QString& name) const { return !name.isEmpty() && keyOf(name) == m_key; }
    void apply(QString& name) const {
        if (isOld(name))
            name = m_to;
    }
    void apply(QStringList& names) const {
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (isOld(names.at(i)))
                names[i] = m_to;
        }
    }

private:
    QString m_key;
    QString m_to;
};

QString withTagRenamed(QString alternative, OnlyWhenReader& reader, const Renamer& renamer, const QString& to) {
    const QList<ConditionTerm> terms = reader.termsOf(alternative);
    for (auto term = terms.rbegin(); term != terms.rend(); ++term) {
        if (renamer.isOld(term->tag))
            alternative.replace(term->position, term->tag.size(), to);
    }
    return alternative;
}

void renameCalls(Campaign& campaign, const QString& from, const QString& to) {
    const auto follow = [&](QString& cell) {
        if (text::startsAnyDirective(cell))
            cell = text::withTableRenamed(text::Template::parse(cell, text::Syntax::Lenient), from, to);
    };
    for (const ListKind kind : {ListKind::Encounters, ListKind::Tables}) {
        for (Entry& entry : campaign.entries(kind)) {
            follow(entry.name);
            follow(entry.notes);
        }
    }

    // The log knows an encounter by its name as written.
    for (Journey& journey : campaign.log.journeys) {
        for (Watch& watch : journey.watches) {
            if (!watch.meeting)
                continue;
            follow(watch.meeting->name);
            std::ranges::for_each(watch.meeting->uniques, follow);
        }
    }
}

} // namespace

void renameTag(Campaign& campaign, const QString& from, const QString& to) {
    const Campaign before = campaign;
    OnlyWhenReader reader(before);
    const Renamer renamer(from, to);
    const QString newKey = keyOf(to);
    const bool isRespelling = keyOf(from) == newKey;
    const auto isOld = [&renamer](const QString& name) { return renamer.isOld(name); };
    const auto isNew = [&newKey](const QString& name) { return keyOf(name) == newKey; };

    if (!isRespelling && declaredKeys(campaign).contains(newKey))
        campaign.entries(ListKind::Tags).removeIf([&isOld](const Entry& tag) { return isOld(tag.name); });
    for (Entry& tag : campaign.entries(ListKind::Tags))
        renamer.apply(tag.name);

    for (EntryList& list : campaign.lists) {
        for (Entry& entry : list.entries) {
            for (QStringList* tags : {&entry.tags, &entry.onlyWhen}) {
                if (!isRespelling && std::any_of(tags->cbegin(), tags->cend(), isNew))
                    tags->removeIf(isOld);
            }
            renamer.apply(entry.tags);
            for (QString& alternative : entry.onlyWhen)
                alternative = withTagRenamed(alternative, reader, renamer, to);
        }
    }

    renamer.apply(campaign.log.plan.watches);
    for (Journey& journey : campaign.log.journeys) {
        renamer.apply(journey.conditions);
        for (Watch& watch : journey.watches)
            renamer.apply(watch.name);
    }
}

void renameLocation(Campaign& campaign, const QString& from, const QString& to) {
    const Renamer renamer(from, to);
    for (Entry& location : campaign.entries(ListKind::Locations))
        renamer.apply(location.name);
    for (Entry& row : campaign.entries(ListKind::Encounters))
        renamer.apply(row.table);
    for (Leg& leg : campaign.log.plan.route)
        renamer.apply(leg.location);
    for (Journey& journey : campaign.log.journeys) {
        for (Watch& watch : journey.watches)
            renamer.apply(watch.location);
    }

    const auto takesTheCalls = [&renamer](const Entry& row) { return renamer.isOld(row.table); };
    if (std::ranges::none_of(std::as_const(campaign).entries(ListKind::Tables), takesTheCalls))
        renameCalls(campaign, from, to);
}

void renameSubTable(Campaign& campaign, const QString& from, const QString& to) {
    const Renamer renamer(from, to);
    for (Entry& row : campaign.entries(ListKind::Tables))
        renamer.apply(row.table);
    renameCalls(campaign, from, to);
}

void renameInLog(Log& log, const QString& from, const QString& to) {
    const Renamer renamer(from, to);
    for (Journey& journey : log.journeys) {
        for (Watch& watch : journey.watches) {
            if (!watch.meeting)
                continue;
            renamer.apply(watch.meeting->name);
            renamer.apply(watch.meeting->uniques);
        }
    }
}

} // namespace chancery::encounters
