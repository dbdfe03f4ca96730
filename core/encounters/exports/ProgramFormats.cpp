#include "core/encounters/exports/ProgramFormats.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/encounters/exports/PageFormats.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QRegularExpression>

#include <cmath>

namespace chancery::encounters {
namespace {

/// Foundry reads `[[…]]` and `@Link[…]` in descriptions, so a user's brackets are written as references.
QString foundryParagraph(const QString& text) {
    return "<p>" + htmlText(text).replace(u'[', "&#91;").replace(u']', "&#93;") + "</p>";
}

QString foundryDescription(const Catalog::Encounter& encounter) {
    const Quantity& quantity = encounter.quantity;
    QString html;
    if (!quantity.dice.isEmpty())
        html = "<p>" + Tr::tr("Quantity: %1").arg("[[" + quantity.dice + "]]") + "</p>";
    else if (!quantity.written.isEmpty())
        html = foundryParagraph(Tr::tr("Quantity: %1").arg(quantity.written));
    return encounter.notes.isEmpty() ? html : html + foundryParagraph(encounter.notes);
}

QString roll20Text(const QString& text) {
    return text.simplified()
        .replace(u'{', u'(')
        .replace(u'}', u')')
        .replace(u'[', "<%%91%%>")
        .replace(u']', "<%%93%%>")
        .replace("--", "<%%-%%>");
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
        rows.append({encounter.name, QString::number(row.range.low), QString::number(row.range.high),
                     QString::number(row.probability, 'f', 6),
                     quantity.kind == Quantity::Kind::Range ? quantity.dice : quantity.written, encounter.notes});
    }
    return sheets::writeSheet(rows, {.encoding = Encoding::Utf8WithMark});
}

QByteArray classicCsv(const TableSet& set, const Table& table) {
    sheets::CsvRows rows{{"name", "results"}};
    for (const Row& row : table.rows)
        rows.append(QStringList{set.encounter(row).name, QString("%1-%2").arg(row.range.low).arg(row.range.high)});
    return sheets::writeSheet(rows, {});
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
                              {rangeText(row.range), shownName(encounter.name), encounter.quantity.written,
                               numberText(std::round(row.probability * 1e4) / 1e4), encounter.notes}});
        }
        workbook.grids << grid;
    }
    return sheets::writeXlsx(workbook);
}

QByteArray foundryJson(const TableSet& set, const Table& table, int version) {
    // Early builds, because Foundry refuses data that is newer than itself.
    const Json stats = Json::object({{"coreVersion", version == 11 ? "11.299" : version == 12 ? "12.324" : "13.341"}});
    Json results = Json::array();
    for (const Row& row : table.rows) {
        const Catalog::Encounter& encounter = set.encounter(row);
        Json result = Json::object({{"type", version == 11 ? Json(0) : Json("text")}});
        if (version >= 13) {
            result.set("name", shownName(encounter.name));
            result.set("description", foundryDescription(encounter));
        } else {
            result.set("text", foundryParagraph(shownName(encounter.name)) + foundryDescription(encounter));
        }
        result.set("range", Json::array({row.range.low, row.range.high}));
        result.set("weight", row.range.ways);
        result.set("drawn", false);
        if (version >= 13)
            result.set("_stats", stats);
        results.append(result);
    }
    const QString& notes = set.location(table).notes;
    return indentedJson(Json::object({{"name", set.title(table)},
                                      {"description", notes.isEmpty() ? notes : foundryParagraph(notes)},
                                      {"formula", table.die.formula},
                                      {"replacement", true},
                                      {"displayRoll", true},
                                      {"results", results},
                                      {"_stats", stats}}));
}

QString roll20Commands(const TableSet& set, UniqueNames& names) {
    QString text;
    for (const Table& table : set.tables) {
        if (!table.hasRanges())
            continue;
        const QString name = names.take(plainTableName(set.title(table)));
        text += "!import-table --" + name + " --hide\n";
        for (const Row& row : table.rows)
            text += QString("!import-table-item --%1 --%2 --%3 --\n")
                        .arg(name, roll20Text(nameAndQuantity(set.encounter(row))), QString::number(row.range.ways));
    }
    return text;
}

QString graphviz(const TableSet& set) {
    QString nodes;
    QString edges;
    std::vector<bool> isPossible(set.catalog.encounters.size());
    for (const Table& table : set.tables) {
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
                         .arg(dotLabel(set.catalog.encounters[i].name));
    }
    return "graph encounters {\n  layout=neato; overlap=false;\n" + nodes + edges + "}\n";
}

QString plainTableName(const QString& title) {
    static const QRegularExpression accentsAndApostrophes(R"([\p{M}'‘’])");
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString bare = title.normalized(QString::NormalizationForm_D).remove(accentsAndApostrophes);
    const QString name = bare.split(others, Qt::SkipEmptyParts).join(u'-');
    return name.isEmpty() ? "Table" : name;
}

} // namespace chancery::encounters
