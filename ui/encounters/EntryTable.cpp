#include "ui/encounters/EntryTable.h"

#include "core/encounters/Cells.h"

namespace chancery::ui {

using namespace encounters;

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
    if (m_kind == ListKind::Tags && edits.size() == 1 && edits.first().column == 0) {
        const QString from = rows().value(edits.first().row).name;
        const QString to = sheets::cleanCell(edits.first().text).simplified();
        if (!from.isEmpty() && !to.isEmpty() && timesDeclared(from) == 1) {
            const bool merges = keyOf(from) != keyOf(to) && timesDeclared(to) > 0;
            m_campaign.edit(merges ? Tr::tr("Merge Tags") : Tr::tr("Rename Tag"),
                            [&](Campaign& campaign) { renameTag(campaign, from, to); });
            return;
        }
    }
    if (m_kind == ListKind::Locations && edits.size() == 1 && edits.first().column == 0) {
        const QString from = rows().value(edits.first().row).name;
        const QString to = sheets::cleanCell(edits.first().text).simplified();
        if (!from.isEmpty() && !to.isEmpty() && timesDeclared(from) == 1) {
            m_campaign.edit(label, [&](Campaign& campaign) { renameLocation(campaign, from, to); });
            return;
        }
    }
    DocumentTable::editCells(label, edits);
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

QStringList EntryTable::typeNames() const {
    QStringList types;
    for (const Entry& tag : rows())
        types << tag.type;
    types.removeDuplicates();
    types.removeAll(QString());
    return types;
}

bool EntryTable::hasStrayCells() const {
    return std::ranges::any_of(rows(), [](const Entry& entry) { return !entry.strayCells.isEmpty(); });
}

bool EntryTable::hasOwnTables() const {
    const auto isOwn = [](const Entry& entry) {
        return !entry.table.isEmpty() || !entry.range.isEmpty() || !entry.die.isEmpty();
    };
    return m_kind != ListKind::Tags && (std::ranges::any_of(m_campaign->entries(ListKind::Encounters), isOwn) ||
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
    return {{column.heading, Kind::Text, 10, Tr::tr("A column of your own, which changes no table")},
            [column](const Entry& entry) { return extraCell(entry, column); },
            [column](Entry& entry, const QString& text) { setExtraCell(entry, column, sheets::cleanCell(text)); }};
}

void EntryTable::chooseColumns() {
    QList<Field> fields;
    m_shown.clear();
    const auto add = [&](Meaning meaning, const Field& field) {
        m_shown << meaning;
        fields << field;
    };
    const bool isEncounters = m_kind == ListKind::Encounters;
    add(Meaning::Name, cleanField({Tr::tr("Name"), Kind::Text, m_kind == ListKind::Tags ? 0 : 19}, &Entry::name));
    m_showsOwnTables = m_showsOwnTables || hasOwnTables();
    if (m_showsOwnTables && isEncounters) {
        add(Meaning::Range,
            cleanField({Tr::tr("Roll"), Kind::Text, 7, Tr::tr("Its faces in a ready-made table, such as 01-05")},
                       &Entry::range));
        add(Meaning::Table, cleanField({Tr::tr("Table"), Kind::Text, 14,
                                        Tr::tr("The one location where it appears, whatever its tags")},
                                       &Entry::table));
    } else if (m_showsOwnTables) {
        add(Meaning::Die,
            cleanField({Tr::tr("Die"), Kind::Text, 8, Tr::tr("The location's own die, such as d20 or 2d6")},
                       &Entry::die));
    }
    if (isEncounters)
        add(Meaning::Factor,
            cleanField({Tr::tr("Factor"), Kind::Number, 7,
                        Tr::tr("How common it is: a number, a fraction, or a word such as rare"), rarityWords},
                       &Entry::factor));
    if (m_kind == ListKind::Tags)
        add(Meaning::Type,
            cleanField({Tr::tr("Type"), Kind::Text, 0, Tr::tr("Groups the conditions; never changes a weight"),
                        [this] { return typeNames(); }},
                       &Entry::type));
    else
        add(Meaning::Tags,
            listField(Tr::tr("Tags"), isEncounters ? 26 : 0, Tr::tr("With commas between them"), &Entry::tags));
    if (isEncounters) {
        add(Meaning::Quantity,
            cleanField({Tr::tr("Quantity"), Kind::Text, 8, Tr::tr("3, 2d4+1, 2-5 or any text")}, &Entry::quantity));
        add(Meaning::OnlyWhen,
            listField(Tr::tr("Only When"), 10,
                      Tr::tr("The encounter is possible only while one of these conditions is active"),
                      &Entry::onlyWhen));
    }
    if (m_kind != ListKind::Tags)
        add(Meaning::Notes, cleanField({Tr::tr("Notes"), Kind::Text, isEncounters ? 36 : 0}, &Entry::notes));
    if (hasStrayCells())
        add(Meaning::StrayCells,
            listField(Tr::tr("Stray Cells"), 16, Tr::tr("Found beyond the last heading; move or delete them"),
                      &Entry::strayCells));

    constexpr qsizetype mostExtras = 60;
    m_extras = extraColumns(m_campaign->list(m_kind), m_kind);
    for (const ExtraColumn& column : m_extras.mid(0, mostExtras))
        fields << extraField(column);
    setFields(fields);
}

} // namespace chancery::ui
