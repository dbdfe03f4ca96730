#pragma once

#include "core/encounters/Merge.h"
#include "core/encounters/formats/Layout.h"

namespace chancery::encounters {

enum class SheetKind {
    Unknown,
    Ranges,
    Chances,
    Monsters, ///< Each terrain is a tag, and a location with that tag.
    WeightedNames,
    Names,
};
SheetKind kindOf(const Layout& layout);

/// Where a sheet came from.
struct SheetSource {
    QString title;
    Location where; ///< The file, and the title if the file has several sheets.
    bool countsLines = false;

    Location placeOf(int row) const;
};

/// Says in each entry's origin where it was read, so that messages can.
void noteSource(EntryList& list, const SheetSource& source);

/// Makes one campaign of the sheets of one file.
class CampaignBuilder {
public:
    /// The sheet is of a known kind.
    void add(const Layout& layout, const SheetSource& source);
    /// Adds the rows as they are, for a campaign that has its locations already.
    void addEncountersAlone(const Layout& layout, const SheetSource& source);
    Result<Campaign> take();

private:
    class Rows;

    void addRanges(Rows& rows);
    void addResultColumns(Rows& rows);
    void addRollColumns(Rows& rows);
    void addByTerrain(Rows& rows, const RollColumn* roll);
    void addMonsters(Rows& rows);
    void addNames(Rows& rows);

    /// Returns its name, which has a number if an earlier location has the one given.
    QString addLocation(const Rows& rows, const QString& name, const QString& die = {});
    /// Uses the rows up.
    EntryList entriesOf(Rows& rows);
    void append(EntryList encounters);
    void chooseLargeDice();

    Campaign m_campaign;
    Diagnostics m_problems;
    LocationNames m_names;
    QStringList m_terrainTags;
    qsizetype m_cells = 0;
};

} // namespace chancery::encounters
