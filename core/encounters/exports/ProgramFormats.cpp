#include "core/encounters/exports/ProgramFormats.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Workbooks.h"

#include <cmath>

namespace chancery::encounters {
namespace {

/// A plain name keeps its underscores, as Tag Random Tables writes it.
QString csvName(const Catalog::Encounter& encounter) {
    return encounter.text.isPlain() ? encounter.name : printedName(encounter);
}

QString dotLabel(const QString& name) {
    return u'"' + shownName(name).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'&', "&amp;") + u'"';
}

} // namespace

QByteArray spreadsheetCsv(const TableSet& set, const Table& table) {
    sheets::CsvRows rows{{"name", "low", "high", "probability", "quantity", "notes"}};
    for (const Row& row : table.rows) {
        const Catalog::Encounter& encounter = set.encounter(row);
        const Quantity& quantity = encounter.quantity;
        rows.append({csvName(encounter), QString::number(row.range.low), QString::number(row.range.high),
                     QString::number(row.probability, 'f', 6),
                     quantity.kind == Quantity::Kind::Range ? quantity.dice : quantity.written,
                     printedNotes(encounter)});
    }
    return sheets::writeSheet(rows, {.encoding = Encoding::Utf8WithMark});
}

QByteArray classicCsv(const TableSet& set, const Table& table) {
    sheets::CsvRows rows{{"name", "results"}};
    for (const Row& row : table.rows)
        rows.append(QStringList{csvName(set.encounter(row)), QString("%1-%2").arg(row.range.low).arg(row.range.high)});
    return sheets::writeSheet(rows, {});
}

/// A spreadsheet makes no date of a range with an en dash.
QByteArray handoutCsv(const PrintedTable& table) {
    using enum PrintedTable::Column;
    const QMap<PrintedTable::Column, QString> untranslated{
        {Encounter, "name"}, {Quantity, "quantity"}, {Notes, "notes"}};
    QStringList headings;
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        const QString roll = table.columns.count(Roll) == 1 ? table.die : table.headings[i] + " (" + table.die + u')';
        headings << untranslated.value(table.columns[i], roll);
    }
    return sheets::writeSheet(sheets::CsvRows{headings} + table.rows, {.encoding = Encoding::Utf8WithMark});
}

Result<QByteArray> tablesWorkbook(const TableSet& set) {
    sheets::Workbook workbook;
    for (const Table& table : set.tables) {
        if (!table.hasRanges())
            continue;

        // The headings are not translated, so that the workbook can be imported again.
        sheets::Grid grid{set.title(table), {{0, {table.die.name, "Encounter", "Quantity", "Probability", "Notes"}}}};
        for (const Row& row : table.rows) {
            const Catalog::Encounter& encounter = set.encounter(row);
            grid.rows.append({0,
                              {rangeText(row.range), printedName(encounter), encounter.quantity.written,
                               numberText(std::round(row.probability * 1e4) / 1e4), printedNotes(encounter)}});
        }
        workbook.grids << grid;
    }
    return sheets::writeXlsx(workbook);
}

QString graphviz(const TableSet& set) {
    QString nodes;
    QString edges;
    int locations = 0;
    std::vector<bool> isPossible(set.catalog.encounters.size());
    for (const Table& table : set.tables) {
        if (set.location(table).isSubTable())
            continue;
        ++locations;
        nodes +=
            QString("  l%1 [shape=ellipse, label=%2];\n").arg(table.location).arg(dotLabel(set.location(table).name));
        for (const Row& row : table.rows) {
            isPossible[row.encounter] = true;
            edges += QString("  l%1 -- e%2 [label=\"%3\", penwidth=%4];\n")
                         .arg(QString::number(table.location), QString::number(row.encounter),
                              percentText(row.probability), QString::number(1 + 4 * row.probability, 'g', 3));
        }
    }
    for (qsizetype i = 0; i < set.catalog.encounters.size(); ++i) {
        if (isPossible[i])
            nodes += QString("  e%1 [shape=box, style=rounded, label=%2];\n")
                         .arg(i)
                         .arg(dotLabel(printedName(set.catalog.encounters[i])));
    }

    // Where locations share encounters, straight lines and their labels run over the boxes. Routing lines round them
    // is slow in a large graph, which is spread out instead.
    constexpr qsizetype mostRoutedEdges = 400;
    QString spacing = "overlap=false";
    if (edges.count(u'\n') > mostRoutedEdges)
        spacing = "overlap=scale";
    else if (locations > 1)
        spacing += "; sep=\"+16\"; splines=true";
    return "graph encounters {\n  layout=neato; " + spacing + ";\n" + nodes + edges + "}\n";
}

} // namespace chancery::encounters
