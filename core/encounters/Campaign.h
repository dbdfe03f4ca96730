#pragma once

#include "core/common/Json.h"
#include "core/encounters/journeys/Log.h"
#include "core/sheets/Roles.h"
#include "core/text/Names.h"

#include <QSet>

#include <array>

namespace chancery::encounters {

/// Also the `section` of a problem's anchor.
enum class ListKind { Encounters, Locations, Tags, Tables };
constexpr std::array allLists{ListKind::Encounters, ListKind::Locations, ListKind::Tags, ListKind::Tables};

constexpr bool takesTags(ListKind kind) {
    return kind == ListKind::Encounters || kind == ListKind::Locations;
}

/// Also the `column` of a problem's anchor.
enum class Field {
    Name,
    Factor,
    Tags,
    OnlyWhen,
    Quantity,
    Notes,
    Type,
    StrayCells,
    Id,
    Table,
    Range,
    Die,
    Check,
    Once
};

/// Where an entry was read, and what its file holds that Chancery does not use.
struct EntryOrigin {
    QString id;
    int row = 0; ///< A spreadsheet's row, or a position in a JSON array; 0 for a new entry.
    int factorRow = 0;
    QList<int> tagRows;
    Location source;             ///< Of an import, whose lists have no files.
    sheets::CsvRows unusedCells; ///< The entry's rows, with every cell that was used left blank.
    Json object;

    bool operator==(const EntryOrigin&) const = default;
};

/// An encounter, a location, a tag, or a row of a sub-table, whose text is its `name`. Cells are kept as written, so
/// that a faulty one can be saved and mended later.
struct Entry {
    QString name;
    QString factor;
    QStringList tags;
    QStringList onlyWhen;
    QString quantity;
    QString notes;
    QString type;
    /// For a row of a ready-made table: the one location where it appears, whatever its tags. Such rows stay apart
    /// even if their names repeat. For a row of a sub-table: that table, which if blank is the one above.
    QString table;
    QString range; ///< Its faces in that table. Without ranges, the table's rows share the die by their factors.
    QString die;   ///< A location's own.
    QString check; ///< A location's own chance of an encounter in each watch.
    /// Yes or no: an encounter is unique, or only one tag of this tag's type is active at once.
    QString once;
    QStringList strayCells;     ///< Found beyond the last heading.
    bool isFactorSplit = false; ///< The factor's comma was not quoted, so the file has it as two cells.
    EntryOrigin origin;

    bool isBlank() const;
    bool operator==(const Entry&) const = default;
};

enum class TagLayout { OneToARow, InOneCell, AcrossColumns };

/// The form of a list's file, which Save keeps.
struct ListFile {
    QString name; ///< Empty for a list that has no file yet.
    bool isJson = false;
    Json root; ///< The JSON file without its entries.
    sheets::SheetStyle style;
    sheets::CsvRows titles;
    QStringList headings;
    sheets::ColumnChoices choices;
    TagLayout tagLayout = TagLayout::OneToARow;
    bool repeatsNames = false;

    bool operator==(const ListFile&) const = default;
};

struct EntryList {
    QList<Entry> entries;
    ListFile file;

    bool operator==(const EntryList&) const = default;
};

struct Campaign {
    std::array<EntryList, allLists.size()> lists;
    Log log;

    EntryList& list(ListKind kind) { return lists[static_cast<size_t>(kind)]; }
    const EntryList& list(ListKind kind) const { return lists[static_cast<size_t>(kind)]; }
    QList<Entry>& entries(ListKind kind) { return list(kind).entries; }
    const QList<Entry>& entries(ListKind kind) const { return list(kind).entries; }
    bool operator==(const Campaign&) const = default;
};

/// "encounters", as in file names and JSON.
QString listId(ListKind kind);
QString listTitle(ListKind kind);

using text::keyOf;
/// With `_` as a space.
QString shownName(const QString& name);

QSet<QString> declaredKeys(const Campaign& campaign);
/// Declared tags, then those that are only used; one spelling of each.
QStringList tagNames(const Campaign& campaign);

/// In one list, counting each use.
constexpr qsizetype mostTagUses = 500'000;
Diagnostic tooManyTags(const QString& file);

qsizetype countTagSeparators(const QString& text);
bool hasTagSeparator(const QString& text);
/// Splits a file's cell at commas, semicolons, bars and line breaks, unless all of it is a declared tag.
QStringList splitTagCell(const QString& cell, const QSet<QString>& declared);
/// The same for a typed list, in which a declared tag with a comma may stand among others.
QStringList splitTypedTags(const QString& text, const QSet<QString>& declared);

/// A few rows to start from.
Campaign starterCampaign();

} // namespace chancery::encounters
