#include "app/stock/CampaignStock.h"

#include "core/encounters/formats/Formats.h"
#include "core/encounters/tables/Tables.h"

#include <QDir>

#include <numeric>

namespace chancery {
namespace {

using namespace encounters;

/// A count in words, such as "a few", stays in the notes.
tables::Row encounterRow(const QString& location, const Catalog::Encounter& encounter, double probability) {
    constexpr double weightOfTable = 10'000;
    tables::Row row{.table = location,
                    .text = text::strictSource(encounter.text),
                    .weight = std::max<qint64>(1, qRound64(probability * weightOfTable)),
                    .notes = text::strictSource(encounter.notesText),
                    .isUnique = encounter.isUnique};
    if (encounter.text.isPlain())
        row.text = shownName(row.text);

    const Quantity& quantity = encounter.quantity;
    if (quantity.kind == Quantity::Kind::Number)
        row.count = quantity.written;
    else if (quantity.kind != Quantity::Kind::Text)
        row.count = quantity.dice;
    else if (!quantity.written.isEmpty())
        row.notes = QString(u'(' + text::escaped(quantity.written) + ") " + row.notes).trimmed();
    return row;
}

} // namespace

Result<worlds::Stock> readCampaignStock(const QString& path) {
    const Result<OpenedCampaign> opened = openCampaign(path);
    const Result<Catalog> catalog = opened ? makeCatalog(opened->campaign) : opened.diagnostics;
    if (!catalog)
        return inFile(catalog.diagnostics, path);

    worlds::Stock stock{opened->isImport ? QFileInfo(path).fileName()
                                         : QFileInfo(QDir(opened->folder).absolutePath()).fileName()};
    const TableSet set = makeTables(*catalog, {}, {});
    for (const Table& table : set.tables) {
        if (set.location(table).kind != Catalog::Place::Kind::Location)
            continue;

        const QString location = shownName(set.location(table).name);
        stock.locations << location;
        for (const Row& row : table.rows)
            stock.rows << encounterRow(location, set.encounter(row), row.probability);
        if (table.rows.isEmpty()) // Another table may call it.
            stock.rows.append({.table = location});
    }
    for (const tables::Table& table : catalog->book.tables()) {
        // Weights are in millionths there.
        const qint64 unit =
            std::accumulate(table.weights.begin(), table.weights.end(), qint64{0}, std::gcd<qint64, qint64>);
        for (qsizetype index = 0; index < table.entries.size(); ++index)
            stock.rows.append({table.name, text::strictSource(table.entries[index]),
                               table.weights[index] / std::max<qint64>(unit, 1)});
    }
    return stock;
}

} // namespace chancery
