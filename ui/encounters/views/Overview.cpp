#include "ui/encounters/views/Overview.h"

#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "ui/common/Controls.h"

#include <QScrollBar>

namespace chancery::ui {

using namespace encounters;

namespace {

QString whyAbsent(const Catalog& catalog, const Catalog::Encounter& encounter) {
    const auto isOnLocation = [&catalog](int tag) { return catalog.tags[tag].isOnLocation; };
    if (encounter.factor == 0)
        return Tr::tr("its factor is 0");
    if (encounter.isFilteredOut)
        return Tr::tr("the filter leaves it out");
    if (!encounter.isInOwnTable && std::ranges::none_of(encounter.tags, isOnLocation))
        return Tr::tr("it shares no tag with any location");
    if (encounter.onlyWhen.isEmpty())
        return Tr::tr("its table has no range for it");
    return Tr::tr("only when %1").arg(catalog.onlyWhenText(encounter));
}

} // namespace

Overview::Overview() {
    setObjectName("overview");
    setAccessibleName(Tr::tr("Overview"));
    setHeaderHidden(true);
    setColumnCount(2);
    setColumnWidth(0, 30 * fontMetrics().averageCharWidth());
    setUniformRowHeights(true);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->parent())
            emit entryChosen({item->parent()->data(0, Qt::UserRole).toInt(), item->data(0, Qt::UserRole).toInt(),
                              static_cast<int>(Field::Tags)});
    });
}

void Overview::setTables(const TableSet& set) {
    const Catalog& catalog = set.catalog;
    std::vector<bool> appears(catalog.encounters.size());
    QList<Line> empty;
    QList<Line> crowded;
    QList<Line> ready;
    for (const Table& table : set.tables) {
        for (const Row& row : table.rows)
            appears[row.encounter] = true;
        Line line{set.location(table).name, set.problemText(table), set.location(table).entry};
        if (table.hasRanges()) {
            const Row& likeliest = *std::ranges::max_element(table.rows, {}, &Row::probability);
            line.detail = Tr::tr("%n encounter(s), most often %1 (%2)", nullptr, static_cast<int>(table.rows.size()))
                              .arg(printedName(set.encounter(likeliest)), percentText(likeliest.probability));
            ready << line;
        } else {
            (table.rows.isEmpty() ? empty : crowded) << line;
        }
    }
    QList<Line> absent;
    for (qsizetype i = 0; i < catalog.encounters.size(); ++i) {
        const Catalog::Encounter& encounter = catalog.encounters[i];
        if (!appears[i])
            absent.append({printedName(encounter), whyAbsent(catalog, encounter), encounter.entry});
    }

    const int scrolled = verticalScrollBar()->value();
    clear();
    addSection(Tr::tr("Encounters that never appear (%1)"), ListKind::Encounters, absent);
    addSection(Tr::tr("Empty locations (%1)"), ListKind::Locations, empty);
    if (!crowded.isEmpty())
        addSection(Tr::tr("Locations that need a larger die (%1)"), ListKind::Locations, crowded);
    addSection(Tr::tr("Locations with a table (%1)"), ListKind::Locations, ready);
    expandAll();
    verticalScrollBar()->setValue(scrolled);
}

void Overview::addSection(const QString& title, ListKind kind, const QList<Line>& lines) {
    auto* section = new QTreeWidgetItem(QStringList{title.arg(lines.size())});
    QFont bold = font();
    bold.setBold(true);
    section->setFont(0, bold);
    section->setData(0, Qt::UserRole, static_cast<int>(kind));
    for (const Line& line : lines) {
        auto* item = new QTreeWidgetItem(section, {shownName(line.name), line.detail});
        item->setData(0, Qt::UserRole, line.entry);
        item->setToolTip(1, plainHtml(line.detail));
    }
    addTopLevelItem(section);
    section->setFirstColumnSpanned(true);
}

} // namespace chancery::ui
