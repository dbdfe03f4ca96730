#pragma once

#include "core/encounters/tables/Tables.h"

namespace chancery::encounters {

/// Texts draw from a stream of their own, so that a directive changes no roll, name or quantity of a seed.
struct Streams {
    random::Random dice;
    random::Random texts;

    explicit Streams(const QString& seed) : dice(seed), texts(QString(seed + "\ntexts")) {}
};

/// The unique encounters that may not come again.
class Met {
public:
    explicit Met(const QStringList& names = {});

    void add(const QString& name) { m_keys << keyOf(name); }
    bool bars(const Catalog::Encounter& encounter) const;

private:
    QSet<QString> m_keys;
};

/// Rolls encounters on the tables of one set of conditions.
class EncounterRoller {
public:
    explicit EncounterRoller(TableSet set);

    const TableSet& set() const { return m_set; }
    /// -1 if there is none.
    int locationNamed(const QString& name) const { return m_locations.value(keyOf(name), -1); }

    /// Throws the die, again if it lands on one that was met, and follows any overflow. Then rolls the quantity and
    /// expands the texts. Fails where the location has no table, and with `nothing-left`.
    Result<Meeting> roll(int location, Streams& streams, Met& met) const;
    /// Expands any text as a roll would, for a preview.
    Result<QString> sample(const text::Template& text, random::Random& random) const;

private:
    class Roll;

    TableSet m_set;
    QHash<QString, int> m_locations;
};

/// Adds those that are not there yet, since a thousand rolls may meet one fault.
void addDistinct(Diagnostics& problems, const Diagnostics& more);

} // namespace chancery::encounters
