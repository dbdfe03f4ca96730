#include "core/encounters/journeys/Roller.h"

#include "core/common/Tr.h"
#include "core/tables/Expander.h"

#include <algorithm>

namespace chancery::encounters {

/// One roll, with those that its texts make at other locations.
class EncounterRoller::Roll {
public:
    Roll(const EncounterRoller& roller, Met& met) : m_roller(roller), m_set(roller.m_set), m_met(met) {}

    Result<Meeting> at(int location, Streams& streams) {
        const Table& table = m_set.tables[location];
        if (!table.hasRanges())
            return Diagnostic::error(table.problemId(), m_set.problemText(table), {.part = m_set.title(table)});
        if (!hasAnyLeft(location))
            return nothingLeft(table);

        const Catalog::Encounter& encounter = pick(location, streams.dice, m_meeting.throws);
        m_meeting.name = encounter.name;
        m_meeting.quantity = encounter.quantity.roll(streams.dice);
        m_home = location;
        m_meeting.text = expandedOrAsWritten(encounter.text, streams.texts);
        m_meeting.notes = expandedOrAsWritten(encounter.notesText, streams.texts);
        return {std::move(m_meeting), m_warnings};
    }

    Result<QString> expand(const text::Template& text, random::Random& random) {
        const auto elsewhere = [this](const QString& name, random::Random& draws) { return callAt(name, draws); };
        return tables::expand(text, m_set.catalog.book, random, elsewhere);
    }

private:
    Diagnostic nothingLeft(const Table& table) const {
        return Diagnostic::error("nothing-left",
                                 Tr::tr("nothing is left here: each encounter is unique and has been met"),
                                 {.part = m_set.title(table)});
    }

    bool isOnTable(int encounter, int location) const {
        const QList<Row>& rows = m_set.tables[location].rows;
        const int next = m_set.encounter(rows.last()).leadsTo;
        return std::ranges::find(rows, encounter, &Row::encounter) != rows.end() ||
               (next >= 0 && isOnTable(encounter, next));
    }

    /// A text leaves the unique encounters of the table that is being rolled to that table's die. Otherwise it would
    /// change which later throws count.
    bool isLeft(const Row& row) const {
        const Catalog::Encounter& encounter = m_set.encounter(row);
        if (encounter.leadsTo >= 0)
            return hasAnyLeft(encounter.leadsTo);
        if (!encounter.isUnique)
            return true;
        return !m_met.bars(encounter) && (m_home < 0 || !isOnTable(row.encounter, m_home));
    }

    bool hasAnyLeft(int location) const {
        return std::ranges::any_of(m_set.tables[location].rows, [this](const Row& row) { return isLeft(row); });
    }

    /// Something must be left.
    const Catalog::Encounter& pick(int location, random::Random& random, QList<int>& throws) {
        const Table& table = m_set.tables[location];
        int face = table.die.roll(random);
        while (!isLeft(table.rows[table.rowOf(face)]))
            face = table.die.roll(random);
        throws << face;

        const Catalog::Encounter& encounter = m_set.encounter(table.rows[table.rowOf(face)]);
        if (encounter.leadsTo >= 0)
            return pick(encounter.leadsTo, random, throws);
        if (encounter.isUnique) {
            m_met.add(encounter.name);
            m_meeting.uniques << encounter.name;
        }
        return encounter;
    }

    std::optional<text::Template> callAt(const QString& name, random::Random& random) {
        const int location = m_roller.locationNamed(name);
        if (location < 0)
            return std::nullopt;

        const Table& table = m_set.tables[location];
        if (table.hasRanges() && hasAnyLeft(location)) {
            QList<int> throws;
            return pick(location, random, throws).text;
        }
        const QString cause = table.hasRanges() ? nothingLeft(table).cause : m_set.problemText(table);
        addDistinct(m_warnings, {Diagnostic::warning("empty-call", cause, {.part = m_set.title(table)})});
        return text::Template::plain(Tr::tr("nothing"));
    }

    /// A name or dice that are themselves rolled can fail only now. The game goes on with the text as it stands.
    QString expandedOrAsWritten(const text::Template& text, random::Random& random) {
        if (text.isPlain())
            return text.source();

        Result<QString> expanded = expand(text, random);
        for (Diagnostic& problem : expanded.diagnostics) {
            problem.severity = Diagnostic::Severity::Warning;
            problem.where.part = excerpt(m_meeting.name);
        }
        m_warnings << expanded.diagnostics;
        return expanded.value.value_or(text.source());
    }

    const EncounterRoller& m_roller;
    const TableSet& m_set;
    Met& m_met;
    int m_home = -1; ///< The location that was rolled, once its texts are being expanded.
    Meeting m_meeting;
    Diagnostics m_warnings;
};

Met::Met(const QStringList& names) {
    for (const QString& name : names)
        add(name);
}

bool Met::bars(const Catalog::Encounter& encounter) const {
    return encounter.isUnique && m_keys.contains(keyOf(encounter.name));
}

EncounterRoller::EncounterRoller(TableSet set) : m_set(std::move(set)) {
    for (int index = 0; index < m_set.tables.size(); ++index)
        m_locations.insert(keyOf(m_set.location(m_set.tables.at(index)).name), index);
}

Result<Meeting> EncounterRoller::roll(int location, Streams& streams, Met& met) const {
    return Roll(*this, met).at(location, streams);
}

Result<QString> EncounterRoller::sample(const text::Template& text, random::Random& random) const {
    Met nobody;
    return Roll(*this, nobody).expand(text, random);
}

void addDistinct(Diagnostics& problems, const Diagnostics& more) {
    constexpr qsizetype mostProblems = 200;
    for (const Diagnostic& problem : more) {
        if (problems.size() < mostProblems && !problems.contains(problem))
            problems << problem;
    }
}

} // namespace chancery::encounters
