#include "ui/encounters/EntryTable.h"

#include "core/encounters/Cells.h"
#include "core/encounters/Renaming.h"
#include "core/encounters/Texts.h"

namespace chancery::ui {

using namespace encounters;

namespace {

TableColumn factorColumn() {
    return {Tr::tr("Factor"), TableColumn::Kind::Number, 7,
            Tr::tr("How common it is: a number, a fraction, or a word such as rare"), rarityWords};
}

} // namespace

EntryTable::EntryTable(Document<Campaign>& document, ListKind kind, const QStringList& tagNames, QObject* parent)
    : DocumentTable(document, sourceOf(kind), {}, parent), m_campaign(document), m_kind(kind), m_tagNames(tagNames) {
    chooseColumns();
    connect(&document, &DocumentBase::changed, this, &EntryTable::followColumns);
}

EntryTable::Source EntryTable::sourceOf(ListKind kind) {
    return {[kind](const Campaign& campaign) { return campaign.entries(kind); },
            [kind](Campaign& campaign, const QList<Entry>& entries) { campaign.entries(kind) = entries; },
            [](const Entry* above) { return Entry{.table = above ? above->table : QString()}; }};
}

int EntryTable::columnOf(int field) const {
    return static_cast<int>(std::max<qsizetype>(0, m_shown.indexOf(static_cast<encounters::Field>(field))));
}

void EntryTable::editCells(const QString& label, const QList<CellEdit>& edits) {
    const auto isExclusiveMark = [this](const CellEdit& edit) {
        return m_shown.value(edit.column) == Meaning::Once && !rows().value(edit.row).type.isEmpty();
    };
    if (m_kind == ListKind::Tags && std::ranges::all_of(edits, isExclusiveMark))
        markExclusiveTypes(label, edits);
    else if (edits.size() != 1 || edits.first().column != 0 || !rename(label, edits.first()))
        DocumentTable::editCells(label, edits);
}

/// False where the edit is no rename.
bool EntryTable::rename(const QString& label, const CellEdit& edit) {
    const Entry entry = rows().value(edit.row);
    const QString from = m_kind == ListKind::Tables ? entry.table : entry.name;
    const QString to = sheets::cleanCell(edit.text).simplified();
    if (from.isEmpty() || to.isEmpty())
        return false;

    if (m_kind == ListKind::Encounters) {
        m_campaign.edit(label, [&](Campaign& campaign) {
            campaign.entries(m_kind)[edit.row].name = to;
            if (readTick(entry.once).value_or(false))
                renameInLog(campaign.log, from, to);
        });
    } else if (m_kind == ListKind::Tables ? !renamesSubTable(edit.row, to) : timesDeclared(from) != 1) {
        return false;
    } else if (m_kind == ListKind::Tables) {
        m_campaign.edit(Tr::tr("Rename Sub-table"), [&](Campaign& campaign) { renameSubTable(campaign, from, to); });
    } else if (m_kind == ListKind::Tags) {
        const bool merges = keyOf(from) != keyOf(to) && timesDeclared(to) > 0;
        m_campaign.edit(merges ? Tr::tr("Merge Tags") : Tr::tr("Rename Tag"),
                        [&](Campaign& campaign) { renameTag(campaign, from, to); });
    } else {
        m_campaign.edit(label, [&](Campaign& campaign) { renameLocation(campaign, from, to); });
    }
    return true;
}

/// In any other row, and with another table's name, the edit just moves that row.
bool EntryTable::renamesSubTable(int row, const QString& to) const {
    const auto firstRowOf = [this](const QString& name) {
        const auto isInIt = [key = keyOf(name)](const Entry& entry) { return keyOf(entry.table) == key; };
        return std::ranges::find_if(rows(), isInIt) - rows().begin();
    };
    const qsizetype taken = firstRowOf(to);
    return firstRowOf(rows()[row].table) == row && (taken == row || taken == rows().size());
}

void EntryTable::markExclusiveTypes(const QString& label, const QList<CellEdit>& edits) {
    QHash<QString, QString> marks;
    for (const CellEdit& edit : edits)
        marks.insert(keyOf(rows()[edit.row].type), edit.text.isEmpty() ? "" : "yes");
    m_campaign.edit(label, [&marks](Campaign& campaign) {
        for (Entry& tag : campaign.entries(ListKind::Tags))
            tag.once = marks.value(keyOf(tag.type), tag.once);
    });
}

qsizetype EntryTable::timesDeclared(const QString& name) const {
    return std::ranges::count_if(rows(), [key = keyOf(name)](const Entry& tag) { return keyOf(tag.name) == key; });
}

EntryTable::Field EntryTable::cleanField(const TableColumn& column, QString Entry::*member) {
    Field field = textField(column, member);
    field.set = [member](Entry& entry, const QString& text) {
        entry.*member = member == &Entry::notes ? sheets::cleanCell(text) : sheets::cleanCell(text).simplified();
        entry.isFactorSplit &= member != &Entry::factor;
    };
    return field;
}

EntryTable::Field EntryTable::listField(const QString& title, int width, const QString& help,
                                        QStringList Entry::*member) const {
    return {{title, Kind::List, width, help, [this] { return m_tagNames; }},
            [member](const Entry& entry) { return (entry.*member).join(", "); },
            [this, member](Entry& entry, const QString& text) {
                entry.*member =
                    splitTypedTags(text, text.contains(u',') ? declaredKeys(m_campaign.value()) : QSet<QString>());
            }};
}

EntryTable::Field EntryTable::tickField(const QString& title, const QString& help) {
    return {{title, Kind::Check, static_cast<int>(title.size()) + 2, help},
            [](const Entry& entry) { return QString(readTick(entry.once).value_or(false) ? "x" : ""); },
            [](Entry& entry, const QString& text) { entry.once = text.isEmpty() ? "" : "yes"; }};
}

EntryTable::Field EntryTable::directiveField(const QString& title, int width, QString Entry::*member) const {
    const auto directives = [this] {
        QStringList words{"{dice:", "{random:"};
        for (const QString& name : callableNames(m_campaign.value()))
            words << "{table:" + text::escaped(name) + u'}';
        return words;
    };
    return cleanField({title, Kind::Text, width,
                       Tr::tr("May hold {dice:2d4}, {random:this:that} and {table:Name}. Type { for a list"),
                       directives},
                      member);
}

QStringList EntryTable::valuesOf(QString Entry::*member) const {
    QStringList values;
    for (const Entry& entry : rows())
        values << entry.*member;
    values.removeDuplicates();
    values.removeAll(QString());
    return values;
}

bool EntryTable::hasStrayCells() const {
    return std::ranges::any_of(rows(), [](const Entry& entry) { return !entry.strayCells.isEmpty(); });
}

bool EntryTable::hasOwnTables() const {
    // A large monster list gives its terrains a die, but has no use for the encounters' Roll and Table.
    const auto isOwn = [this](const Entry& entry) {
        const bool dieCounts = m_kind == ListKind::Locations || entry.tags.isEmpty();
        return !entry.table.isEmpty() || !entry.range.isEmpty() || (dieCounts && !entry.die.isEmpty());
    };
    return takesTags(m_kind) && (std::ranges::any_of(m_campaign->entries(ListKind::Encounters), isOwn) ||
                                 std::ranges::any_of(m_campaign->entries(ListKind::Locations), isOwn));
}

/// A reload or an import can bring more. Those for stray cells and ready-made tables then stay, so that the table
/// keeps still as they are cleared.
void EntryTable::followColumns() {
    const bool lacksStrayCells = !m_shown.contains(Meaning::StrayCells) && hasStrayCells();
    if (lacksStrayCells || (!m_showsOwnTables && hasOwnTables()) ||
        m_extras != extraColumns(m_campaign->list(m_kind), m_kind))
        chooseColumns();
}

EntryTable::Field EntryTable::extraField(const ExtraColumn& column) const {
    return {{column.heading, Kind::Text, 10, Tr::tr("A column of your own, to keep or to filter by")},
            [column](const Entry& entry) { return extraCell(entry, column); },
            [column](Entry& entry, const QString& text) { setExtraCell(entry, column, sheets::cleanCell(text)); }};
}

QList<EntryTable::ShownField> EntryTable::encounterFields() const {
    QList<ShownField> fields{{Meaning::Name, directiveField(Tr::tr("Name"), 19, &Entry::name)}};
    if (m_showsOwnTables) {
        const TableColumn range{Tr::tr("Roll"), Kind::Text, 7,
                                Tr::tr("Its faces in a ready-made table, such as 01-05")};
        const TableColumn table{Tr::tr("Table"), Kind::Text, 14,
                                Tr::tr("The one location where it appears, whatever its tags")};
        fields.append({Meaning::Range, cleanField(range, &Entry::range)});
        fields.append({Meaning::Table, cleanField(table, &Entry::table)});
    }

    const TableColumn quantity{Tr::tr("Quantity"), Kind::Text, 8, Tr::tr("3, 2d4+1, 2-5 or any text")};
    const QString onlyWhen =
        Tr::tr("The encounter is possible only while one of these holds, as in: Night + not Rain, Fog");
    return fields +
           QList<ShownField>{
               {Meaning::Factor, cleanField(factorColumn(), &Entry::factor)},
               {Meaning::Tags, listField(Tr::tr("Tags"), 26, Tr::tr("With commas between them"), &Entry::tags)},
               {Meaning::Quantity, cleanField(quantity, &Entry::quantity)},
               {Meaning::OnlyWhen, listField(Tr::tr("Only When"), 14, onlyWhen, &Entry::onlyWhen)},
               {Meaning::Once, tickField(Tr::tr("Unique"), Tr::tr("The encounter comes only once"))},
               {Meaning::Notes, directiveField(Tr::tr("Notes"), 36, &Entry::notes)}};
}

QList<EntryTable::ShownField> EntryTable::locationFields() const {
    const TableColumn die{Tr::tr("Die"), Kind::Text, 8, Tr::tr("The location's own die, such as d20 or 2d6")};
    const TableColumn check{Tr::tr("Check"), Kind::Text, 8, Tr::tr("The location's own check, such as 2-in-6")};
    QList<ShownField> fields{
        {Meaning::Name, cleanField({Tr::tr("Name"), Kind::Text, 19}, &Entry::name)},
        {Meaning::Tags, listField(Tr::tr("Tags"), 0, Tr::tr("With commas between them"), &Entry::tags)},
        {Meaning::Check, cleanField(check, &Entry::check)},
        {Meaning::Notes, cleanField({Tr::tr("Notes")}, &Entry::notes)}};
    if (m_showsOwnTables)
        fields.insert(1, {Meaning::Die, cleanField(die, &Entry::die)});
    return fields;
}

QList<EntryTable::ShownField> EntryTable::tagFields() const {
    const TableColumn type{Tr::tr("Type"), Kind::Text, 0, Tr::tr("Groups the conditions; never changes a weight"),
                           [this] { return valuesOf(&Entry::type); }};
    return {{Meaning::Name, cleanField({Tr::tr("Name")}, &Entry::name)},
            {Meaning::Type, cleanField(type, &Entry::type)},
            {Meaning::Once, tickField(Tr::tr("Exclusive"), Tr::tr("One tag of this type is active at a time"))}};
}

QList<EntryTable::ShownField> EntryTable::subTableFields() const {
    const TableColumn table{.title = Tr::tr("Table"),
                            .width = 16,
                            .help = Tr::tr("The sub-table that this row belongs to"),
                            .completions = [this] { return valuesOf(&Entry::table); },
                            .isInherited = true};
    return {{Meaning::Table, cleanField(table, &Entry::table)},
            {Meaning::Name, directiveField(Tr::tr("Text"), 0, &Entry::name)},
            {Meaning::Factor, cleanField(factorColumn(), &Entry::factor)}};
}

void EntryTable::chooseColumns() {
    constexpr std::array fieldsOfList{&EntryTable::encounterFields, &EntryTable::locationFields, &EntryTable::tagFields,
                                      &EntryTable::subTableFields};
    m_showsOwnTables = m_showsOwnTables || hasOwnTables();
    QList<ShownField> shown = std::invoke(fieldsOfList[static_cast<size_t>(m_kind)], this);
    if (hasStrayCells())
        shown.append({Meaning::StrayCells,
                      listField(Tr::tr("Stray Cells"), 16, Tr::tr("Found beyond the last heading; move or delete them"),
                                &Entry::strayCells)});

    QList<Field> fields;
    m_shown.clear();
    for (const auto& [meaning, field] : std::as_const(shown)) {
        m_shown << meaning;
        fields << field;
    }

    constexpr qsizetype mostExtras = 60;
    m_extras = extraColumns(m_campaign->list(m_kind), m_kind);
    for (const ExtraColumn& column : m_extras.mid(0, mostExtras))
        fields << extraField(column);
    setFields(fields);
}

} // namespace chancery::ui
