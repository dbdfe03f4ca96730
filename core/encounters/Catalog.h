#pragma once

#include "core/encounters/Campaign.h"
#include "core/encounters/Cells.h"
#include "core/encounters/DieRanges.h"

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
    };
    struct Item {
        QString name;
        TagSet tags;
        QString notes;
        int entry = 0; ///< Its first row in the campaign's list.
    };
    struct Encounter : Item {
        qint64 factor = factorUnit;
        QString writtenFactor;
        TagSet onlyWhen;
        Quantity quantity;
        bool isInOwnTable = false;
        Range range; ///< In a ready-made table.
    };
    struct Place : Item {
        std::optional<TableDie> die;
        QList<int> ownRows; ///< Encounters that appear only here: by rising range, if they have ranges.
        bool hasRanges = false;
        Diagnostics faults; ///< Of its die and ranges. They leave it without a table, and the others as they are.
    };

    QList<Tag> tags; ///< The declared ones come first.
    qsizetype declaredTags = 0;
    QHash<QString, int> tagByKey;
    QList<Encounter> encounters;
    QList<Place> locations;

    QStringList namesOf(const TagSet& set) const;
    /// -1 if there is none.
    int locationNamed(const QString& name) const;
};

/// Rows of files stop being true once a campaign is edited; then messages count the rows of its lists.
enum class Places { InFiles, InLists };

/// Checks every cell. Problems are anchored by `ListKind`, entry and `Field`.
Result<Catalog> makeCatalog(const Campaign& campaign, Places places = Places::InFiles);

} // namespace chancery::encounters
