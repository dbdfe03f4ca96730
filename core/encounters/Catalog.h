#pragma once

#include "core/encounters/Campaign.h"
#include "core/encounters/Cells.h"
#include "core/encounters/tables/DieRanges.h"
#include "core/tables/Book.h"

#include <QHash>

namespace chancery::encounters {

/// Indices into `Catalog::tags`, without repeats.
using TagSet = QList<int>;

/// A campaign without errors, with one entry for each name and its tags resolved. All lists are in campaign order.
struct Catalog {
    struct Tag {
        QString name;
        QString type;
        QList<int> encounters; ///< Those that carry it and have a factor above 0.
        bool isOnLocation = false;
        bool isExclusive = false; ///< Of the tags of its type, one can be active at once.
    };
    struct Item {
        QString name;
        TagSet tags;
        QString notes;
        int entry = 0; ///< Its first row in the campaign's list.
    };
    /// One way to satisfy Only When.
    struct Alternative {
        TagSet needed;
        TagSet barred;
    };
    struct Encounter : Item {
        text::Template text; ///< The name.
        text::Template notesText;
        qint64 factor = factorUnit;
        QString writtenFactor;
        QList<Alternative> onlyWhen;
        Quantity quantity;
        QString challenge; ///< Its cell under `challengeHeading`.
        Range range;       ///< In a ready-made table.
        int leadsTo = -1;  ///< For the last row of a table that overflows: the location that takes the rest.
        bool isInOwnTable = false;
        bool isUnique = false;
        bool isFilteredOut = false;

        bool isAllowedBy(const TagSet& conditions) const;
    };
    struct Place : Item {
        /// The other two are added only to the catalog of a `TableSet`.
        enum class Kind { Location, Overflow, SubTable };

        Kind kind = Kind::Location;
        QString check; ///< As written.
        std::optional<TableDie> die;
        QList<int> ownRows; ///< Encounters that appear only here: by rising range, if they have ranges.
        bool hasRanges = false;
        Diagnostics faults; ///< Of its die and ranges. They leave it without a table, and the others as they are.

        bool isSubTable() const { return kind == Kind::SubTable; }
    };

    QList<Tag> tags; ///< The declared ones come first.
    qsizetype declaredTags = 0;
    QHash<QString, int> tagByKey;
    QList<Encounter> encounters;
    QList<Place> locations;
    tables::Book book;        ///< The sub-tables.
    QStringList filters;      ///< Those that have been applied.
    QString challengeHeading; ///< Such as "CR". Empty but after `noteChallenges`.

    QStringList namesOf(const TagSet& set) const;
    /// -1 if there is none.
    int locationNamed(const QString& name) const;
    /// The same, with an error that offers the nearest names.
    Result<int> findLocation(const QString& name) const;
    QStringList locationNames() const;
    /// Those that some conditions could put on its table, in campaign order.
    QList<int> encountersAt(const Place& location) const;
    /// "Night + not Rain, or Fog".
    QString onlyWhenText(const Encounter& encounter) const;
    bool excludeEachOther(int firstTag, int secondTag) const;
};

/// Rows of files stop being true once a campaign is edited; then messages count the rows of its lists.
enum class Places { InFiles, InLists };

/// Checks every cell. Problems are anchored by `ListKind`, entry and `Field`.
Result<Catalog> makeCatalog(const Campaign& campaign, Places places = Places::InFiles);

} // namespace chancery::encounters
