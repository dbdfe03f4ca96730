#include "core/encounters/Catalog.h"

#include "core/common/Tr.h"
#include "core/encounters/OnlyWhen.h"
#include "core/encounters/Texts.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/tables/OwnTable.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

class CatalogMaker {
public:
    CatalogMaker(const Campaign& campaign, Places places)
        : m_campaign(campaign), m_places(places), m_onlyWhen(campaign) {}

    Result<Catalog> make() {
        forEachEntry(ListKind::Tags, [this](const Entry& entry, qsizetype) { declare(entry); });
        m_catalog.declaredTags = m_catalog.tags.size();
        const QList<Entry>& encounters = m_campaign.entries(ListKind::Encounters);
        m_catalog.encounters.reserve(encounters.size());
        m_hasFactors = std::ranges::any_of(encounters, [](const Entry& entry) { return !entry.factor.isEmpty(); });
        forEachEntry(ListKind::Encounters, [this](const Entry& entry, qsizetype index) { addEncounter(entry, index); });
        forEachEntry(ListKind::Locations, [this](const Entry& entry, qsizetype index) { addLocation(entry, index); });
        gatherOwnRows();
        for (Catalog::Place& location : m_catalog.locations)
            checkOwnTable(location);
        crossCheck();
        markExclusiveTags();
        for (const Diagnostic& problem : checkTexts(m_catalog, readSubTables()))
            reportAtAnchor(problem);
        return Result<Catalog>::unlessErrors(std::move(m_catalog), errorsFirst(std::move(m_problems)));
    }

private:
    const Entry& current() const { return m_campaign.entries(m_kind)[m_entry]; }

    /// Gives the problem the place of the current entry.
    Diagnostic placed(Diagnostic problem, Field field, int fileRow = 0) const {
        const ListFile& file = m_campaign.list(m_kind).file;
        const bool inFile = m_places == Places::InFiles && !file.name.isEmpty();
        problem.where.file = inFile ? file.name : listTitle(m_kind);
        problem.anchor = {static_cast<int>(m_kind), m_entry, static_cast<int>(field)};
        if (m_entry < 0)
            return problem;

        const EntryOrigin& origin = current().origin;
        const int row = fileRow > 0 ? fileRow : origin.row;
        if (m_places == Places::InFiles && !origin.source.file.isEmpty()) {
            problem.where = origin.source;
            if (fileRow > 0)
                (origin.source.line > 0 ? problem.where.line : problem.where.row) = fileRow;
        } else if (inFile && file.isJson) {
            problem.where.part = Tr::tr("entry %1").arg(origin.row);
        } else {
            problem.where.row = inFile ? row : m_entry + 1;
        }
        return problem;
    }

    void report(Diagnostic problem, Field field, int fileRow = 0) {
        if (m_entry >= 0) {
            const QString& subject = m_kind == ListKind::Tables ? current().table : current().name;
            if (!subject.isEmpty())
                problem.cause = excerpt(subject) + ": " + problem.cause;
        }
        m_problems << placed(problem, field, fileRow);
    }

    void reportAtAnchor(const Diagnostic& problem) {
        m_kind = static_cast<ListKind>(problem.anchor.section);
        m_entry = problem.anchor.row;
        report(problem, static_cast<Field>(problem.anchor.column));
    }

    bool isTicked(const QString& cell) {
        const std::optional<bool> tick = readTick(cell);
        if (!tick)
            report(
                Diagnostic::warning(
                    "odd-tick",
                    Tr::tr("\"%1\" is neither yes nor no, so it counts as no; write x, or nothing").arg(excerpt(cell))),
                Field::Once);
        return tick.value_or(false);
    }

    bool checkFormula(const QString& cell, Field field, int fileRow = 0) {
        const bool isBroken = isBrokenFormula(cell);
        if (isBroken)
            report(Diagnostic::error("broken-formula",
                                     Tr::tr("\"%1\" means that a formula in the sheet is broken; mend it or type the "
                                            "value")
                                         .arg(cell)),
                   field, fileRow);
        return !isBroken;
    }

    /// `add` gets the index of the entry's name among the names so far, which is past their end for a new one.
    void forEachEntry(ListKind kind, const std::function<void(const Entry&, qsizetype)>& add) {
        m_kind = kind;
        QHash<QString, qsizetype> known;
        for (m_entry = 0; m_entry < m_campaign.entries(kind).size(); ++m_entry) {
            const Entry& entry = current();
            if (entry.isBlank())
                continue;
            if (!entry.strayCells.isEmpty())
                report(Diagnostic::error("too-many-cells", strayCellsCause(entry.strayCells)), Field::StrayCells);
            const bool isGapInTable = !entry.table.isEmpty() && !entry.range.isEmpty();
            if (entry.name.isEmpty() && !isGapInTable) {
                report(Diagnostic::error("no-name",
                                         Tr::tr("this row has no name and belongs to no entry (id \"%1\", "
                                                "tags \"%2\"); give it a name")
                                             .arg(excerpt(entry.origin.id), excerpt(entry.tags.join(", "), 200))),
                       Field::Name);
                continue;
            }
            checkFormula(entry.name, Field::Name);
            // No key has a line end, so a row of a ready-made table joins no other.
            const QString key = entry.table.isEmpty() ? keyOf(entry.name) : u'\n' + QString::number(m_entry);
            if (!known.contains(key))
                known.insert(key, known.size());
            else if (m_places == Places::InLists)
                report(Diagnostic::warning("repeated-name",
                                           Tr::tr("an earlier row has this name, so the two are one entry")),
                       Field::Name);
            add(entry, known.value(key));
        }
        m_entry = -1;
        if (known.isEmpty() && kind != ListKind::Tags)
            report(Diagnostic::error("empty-list", kind == ListKind::Encounters
                                                       ? Tr::tr("there are no encounters; add at least one")
                                                       : Tr::tr("there are no locations; add at least one")),
                   Field::Name);
    }

    int tagIndex(const QString& name) {
        if (const auto seen = m_tagBySpelling.constFind(name); seen != m_tagBySpelling.constEnd())
            return *seen;
        const QString key = keyOf(name);
        if (!m_catalog.tagByKey.contains(key)) {
            m_catalog.tagByKey.insert(key, static_cast<int>(m_catalog.tags.size()));
            m_catalog.tags.append({name});
        }
        return *m_tagBySpelling.insert(name, m_catalog.tagByKey.value(key));
    }

    void declare(const Entry& entry) {
        const int index = tagIndex(entry.name);
        if (m_catalog.tags[index].type.isEmpty())
            m_catalog.tags[index].type = entry.type;
        m_catalog.tags[index].isExclusive |= isTicked(entry.once);
        if (index == m_declaredNames.size()) {
            m_declaredNames << entry.name;
            m_declaringEntries << m_entry;
        }
    }

    /// One mark is enough for a whole type.
    void markExclusiveTags() {
        QSet<QString> types;
        for (const Catalog::Tag& tag : std::as_const(m_catalog.tags)) {
            if (tag.isExclusive && !tag.type.isEmpty())
                types << keyOf(tag.type);
        }
        for (Catalog::Tag& tag : m_catalog.tags)
            tag.isExclusive = !types.isEmpty() && types.contains(keyOf(tag.type));
    }

    /// A row with neither text nor factor only names its table.
    QList<SubTableRows> readSubTables() {
        m_kind = ListKind::Tables;
        QList<SubTableRows> rows;
        QString name;
        for (m_entry = 0; m_entry < m_campaign.entries(m_kind).size(); ++m_entry) {
            const Entry& entry = current();
            name = entry.table.isEmpty() ? name : entry.table;
            if (!entry.strayCells.isEmpty())
                report(Diagnostic::error("too-many-cells", strayCellsCause(entry.strayCells)), Field::StrayCells);
            if (name.isEmpty() && !entry.isBlank())
                report(Diagnostic::error("no-name", Tr::tr("this row belongs to no table; give the table's name")),
                       Field::Table);
            if (name.isEmpty())
                continue;

            tables::Table& table = m_catalog.book.open(name);
            if (rows.size() < m_catalog.book.tables().size())
                rows.emplace_back().first = m_entry;
            if (entry.name.isEmpty() && entry.factor.isEmpty())
                continue;
            checkFormula(entry.name, Field::Name);
            table.add(text::Template::parse(entry.name, text::Syntax::Lenient), readFactor(entry).value_or(factorUnit));
            rows[m_catalog.book.indexOf(name)].entries << m_entry;
        }
        return rows;
    }

    QString undeclaredCause(const QString& name) {
        constexpr qsizetype mostComparisons = 50'000; // Keeps the cost in step with the campaign's size.
        if (!m_suggestions.contains(name) && m_suggestions.size() * m_declaredNames.size() < mostComparisons)
            m_suggestions.insert(name, text::likelyMeanings(name, m_declaredNames).value(0));
        const QString suggestion = m_suggestions.value(name);
        return suggestion.isEmpty()
                   ? Tr::tr("the tag \"%1\" is not in the list of tags; add it there").arg(excerpt(name))
                   : Tr::tr("the tag \"%1\" is not in the list of tags; did you mean \"%2\"?")
                         .arg(excerpt(name), suggestion);
    }

    void addTags(TagSet& set, const QStringList& names, Field field) {
        QSet<int> present(set.cbegin(), set.cend());
        for (qsizetype i = 0; i < names.size(); ++i) {
            const int fileRow = field == Field::Tags ? current().origin.tagRows.value(i) : 0;
            const int index = tagIndex(names[i]);
            if (!checkFormula(names[i], field, fileRow) || present.contains(index))
                continue;
            present << index;
            m_usedTags << index;
            set << index;
            if (index >= m_catalog.declaredTags && m_catalog.declaredTags > 0)
                report(Diagnostic::warning("undeclared-tag", undeclaredCause(names[i])), field, fileRow);
        }
    }

    template <class Item>
    Item& addItem(QList<Item>& items, const Entry& entry, qsizetype index) {
        if (index == items.size()) {
            items.emplace_back().name = entry.name;
            items.last().entry = m_entry;
        }
        Item& item = items[index];
        addTags(item.tags, entry.tags, Field::Tags);
        if (item.notes.isEmpty())
            item.notes = entry.notes;
        return item;
    }

    Catalog::Alternative readAlternative(const QString& written) {
        QStringList needed;
        QStringList barred;
        for (const ConditionTerm& term : m_onlyWhen.termsOf(written))
            (term.isNegated ? barred : needed) << term.tag;

        Catalog::Alternative alternative;
        addTags(alternative.needed, needed, Field::OnlyWhen);
        addTags(alternative.barred, barred, Field::OnlyWhen);
        return alternative;
    }

    void addEncounter(const Entry& entry, qsizetype index) {
        Catalog::Encounter& encounter = addItem(m_catalog.encounters, entry, index);
        encounter.isInOwnTable = !entry.table.isEmpty();
        if (!entry.range.isEmpty() && !encounter.isInOwnTable)
            report(Diagnostic::warning("no-table", Tr::tr("a range means nothing without a table; name its location")),
                   Field::Table);
        encounter.text = text::Template::parse(encounter.name, text::Syntax::Lenient);
        encounter.notesText = text::Template::parse(encounter.notes, text::Syntax::Lenient);
        encounter.isUnique |= isTicked(entry.once);
        for (const QString& alternative : entry.onlyWhen)
            encounter.onlyWhen << readAlternative(alternative);
        if (!entry.factor.isEmpty())
            setFactor(encounter, entry);
        if (!encounter.quantity.written.isEmpty() || entry.quantity.isEmpty())
            return;
        if (!m_quantities.contains(entry.quantity))
            m_quantities.insert(entry.quantity, Quantity::parse(entry.quantity));
        encounter.quantity = m_quantities.value(entry.quantity);
        if (encounter.quantity.kind == Quantity::Kind::Text && looksLikeDate(entry.quantity))
            report(Diagnostic::warning("quantity-is-date",
                                       Tr::tr("the quantity \"%1\" looks like a date; a spreadsheet has probably "
                                              "converted a range, which dice such as 1d4 avoid")
                                           .arg(excerpt(entry.quantity))),
                   Field::Quantity);
    }

    void addLocation(const Entry& entry, qsizetype index) {
        Catalog::Place& location = addItem(m_catalog.locations, entry, index);
        m_locationByKey.insert(keyOf(entry.name), static_cast<int>(index));
        if (!location.check.isEmpty() || entry.check.isEmpty())
            return;

        // Only a journey needs the check, so a faulty one leaves the tables as they are.
        location.check = entry.check;
        for (const Diagnostic& problem : EncounterCheck::parse(entry.check).diagnostics)
            report(Diagnostic::warning(problem.id, problem.cause), Field::Check);
    }

    const Entry& entryOf(int encounter) const {
        return m_campaign.entries(ListKind::Encounters)[m_catalog.encounters.at(encounter).entry];
    }

    void gatherOwnRows() {
        m_kind = ListKind::Encounters;
        for (int index = 0; index < m_catalog.encounters.size(); ++index) {
            if (!m_catalog.encounters.at(index).isInOwnTable)
                continue;
            const Entry& entry = entryOf(index);
            m_entry = m_catalog.encounters.at(index).entry;
            if (const int location = m_locationByKey.value(keyOf(entry.table), -1); location >= 0) {
                m_catalog.locations[location].ownRows << index;
                m_catalog.locations[location].hasRanges |= !entry.range.isEmpty();
            } else {
                report(Diagnostic::error("unknown-location",
                                         Tr::tr("its table is \"%1\", but there is no such location; add it to the "
                                                "locations")
                                             .arg(excerpt(entry.table))),
                       Field::Table);
            }
        }
    }

    void checkOwnTable(Catalog::Place& location) {
        const QList<int> rows = location.hasRanges ? std::exchange(location.ownRows, {}) : QList<int>();
        QList<WrittenRow> written;
        for (const int row : rows)
            written.append({entryOf(row).range, entryOf(row).name});
        const OwnTable table = layOutOwnTable(written, m_campaign.entries(ListKind::Locations)[location.entry].die);

        location.die = table.die;
        for (const OwnTable::Row& row : table.rows) {
            location.ownRows << rows[row.index];
            m_catalog.encounters[rows[row.index]].range = row.range;
        }
        for (const Diagnostic& problem : table.problems) {
            const bool isOfRow = problem.anchor.row >= 0;
            m_kind = isOfRow ? ListKind::Encounters : ListKind::Locations;
            m_entry = isOfRow ? m_catalog.encounters.at(rows[problem.anchor.row]).entry : location.entry;
            Diagnostic located = placed(problem, isOfRow ? Field::Range : Field::Die);
            if (located.where.part != location.name && m_catalog.locations.size() > 1)
                located.cause = excerpt(location.name) + ": " + located.cause;
            (problem.isError() ? location.faults : m_problems) << located;
        }
    }

    std::optional<qint64> readFactor(const Entry& entry) {
        const int fileRow = entry.origin.factorRow;
        if (entry.isFactorSplit)
            report(Diagnostic::error(
                       "decimal-comma",
                       Tr::tr("the cells \"%1\" and \"%2\" look like the factor %3, split at its comma; "
                              "write %1.%2")
                           .arg(entry.factor.section(u',', 0, 0), entry.factor.section(u',', 1), entry.factor)),
                   Field::Factor, fileRow);
        if (!checkFormula(entry.factor, Field::Factor, fileRow))
            return std::nullopt;
        const Result<qint64> factor = parseFactor(entry.factor);
        for (const Diagnostic& problem : factor.diagnostics)
            report(problem, Field::Factor, fileRow);
        return factor.value;
    }

    void setFactor(Catalog::Encounter& encounter, const Entry& entry) {
        const QString earlier = encounter.writtenFactor;
        if (earlier.isEmpty())
            encounter.writtenFactor = entry.factor;
        const std::optional<qint64> factor = readFactor(entry);
        if (factor && earlier.isEmpty())
            encounter.factor = *factor;
        else if (factor && *factor != encounter.factor)
            report(Diagnostic::error("two-factors", Tr::tr("there are two factors, \"%1\" and \"%2\"; keep one")
                                                        .arg(excerpt(earlier), excerpt(entry.factor))),
                   Field::Factor, entry.origin.factorRow);
    }

    void warn(ListKind kind, int entry, Field field, const char* id, const QString& cause) {
        m_kind = kind;
        m_entry = entry;
        report(Diagnostic::warning(id, cause), field);
    }

    bool isInRangedTable(const Catalog::Encounter& encounter) const {
        const QString& table = m_campaign.entries(ListKind::Encounters)[encounter.entry].table;
        const int location = table.isEmpty() ? -1 : m_locationByKey.value(keyOf(table), -1);
        return location >= 0 && m_catalog.locations[location].hasRanges;
    }

    void crossCheck() {
        const QString untagged = Tr::tr("there are no tags; add at least one");
        for (const Catalog::Place& location : std::as_const(m_catalog.locations)) {
            for (const int tag : location.tags)
                m_catalog.tags[tag].isOnLocation = true;
            if (location.tags.isEmpty() && location.ownRows.isEmpty() && !location.hasRanges)
                warn(ListKind::Locations, location.entry, Field::Tags, "no-tags", untagged);
        }
        const auto needsFactor = [this](const Catalog::Encounter& each) { return !isInRangedTable(each); };
        if (!m_hasFactors && std::ranges::any_of(m_catalog.encounters, needsFactor))
            warn(ListKind::Encounters, -1, Field::Factor, "no-factor",
                 Tr::tr("no encounter has a factor, so each counts as 1"));
        for (int index = 0; index < m_catalog.encounters.size(); ++index) {
            const Catalog::Encounter& encounter = m_catalog.encounters.at(index);
            if (m_hasFactors && encounter.writtenFactor.isEmpty() && needsFactor(encounter))
                warn(ListKind::Encounters, encounter.entry, Field::Factor, "no-factor",
                     Tr::tr("there is no factor, so it counts as 1"));
            if (encounter.isInOwnTable)
                continue;
            bool hasPlace = false;
            for (const int tag : encounter.factor > 0 ? encounter.tags : TagSet()) {
                m_catalog.tags[tag].encounters << index;
                hasPlace |= m_catalog.tags[tag].isOnLocation;
            }
            if (encounter.tags.isEmpty())
                warn(ListKind::Encounters, encounter.entry, Field::Tags, "no-tags", untagged);
            if (encounter.factor > 0 && !hasPlace)
                warn(ListKind::Encounters, encounter.entry, Field::Tags, "never-appears",
                     Tr::tr("it never appears, because it shares no tag with any location"));
        }
        for (int tag = 0; tag < m_catalog.declaredTags; ++tag) {
            if (!m_usedTags.contains(tag))
                warn(ListKind::Tags, m_declaringEntries[tag], Field::Name, "unused-tag",
                     Tr::tr("this tag is never used"));
        }
    }

    const Campaign& m_campaign;
    Places m_places;
    OnlyWhenReader m_onlyWhen;
    ListKind m_kind = ListKind::Tags;
    int m_entry = -1;
    bool m_hasFactors = false;
    Catalog m_catalog;
    Diagnostics m_problems;
    QStringList m_declaredNames;
    QList<int> m_declaringEntries;
    QSet<int> m_usedTags;
    QHash<QString, int> m_locationByKey;
    QHash<QString, int> m_tagBySpelling;
    QHash<QString, QString> m_suggestions;
    QHash<QString, Quantity> m_quantities;
};

} // namespace

Result<Catalog> makeCatalog(const Campaign& campaign, Places places) {
    return CatalogMaker(campaign, places).make();
}

} // namespace chancery::encounters
