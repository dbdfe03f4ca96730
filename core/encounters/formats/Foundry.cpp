#include "core/encounters/formats/Foundry.h"

#include "core/common/JsonText.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/files/JsonList.h"
#include "core/sheets/codecs/Markup.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::encounters {
namespace {

bool isRollTable(const Json& value) {
    return std::ranges::any_of(value["results"].items(), [](const Json& result) { return result.contains("range"); });
}

QString withLinksAsLabels(QString text) {
    static const QRegularExpression link(R"(@\w+\[[^\[\]]*\]\{([^{}]*)\})");
    return text.replace(link, "\\1");
}

QString foundryText(const Json& html) {
    return sheets::tidyCell(sheets::plainHtml(withLinksAsLabels(html.toString())).remove(wordJoiner));
}

QString foundryRange(const Json& range) {
    if (range.items().size() != 2)
        return QString::fromUtf8(compactJson(range));
    const QString low = memberText(range.at(0));
    const QString high = memberText(range.at(1));
    return low == high ? low : low + u'–' + high;
}

/// Version 13 has a plain `name`; earlier ones have only `text`.
QStringList resultCells(const Json& result) {
    QString name = sheets::tidyCell(withLinksAsLabels(result["name"].toString()).remove(wordJoiner));
    QString notes = foundryText(result["description"]);
    if (name.isEmpty())
        name = foundryText(result["text"]);
    if (name.isEmpty())
        std::swap(name, notes);
    return {foundryRange(result["range"]), name, notes};
}

void appendPart(QString& text, const QString& between, const QString& more) {
    text += text.isEmpty() || more.isEmpty() ? more : between + more;
}

sheets::Grid foundryGrid(const Json& table) {
    const QString formula = table["formula"].toString().trimmed();
    const QString rollHeading = formula.isEmpty() ? "Roll" : "dice: " + formula;
    sheets::Grid grid{sheets::tidyCell(table["name"].toString()), {{0, {rollHeading, "Name", "Notes"}}}};

    // Foundry draws the results with one range together.
    QHash<QString, qsizetype> rowOfRange;
    int position = 0;
    for (const Json& result : table["results"].items()) {
        const sheets::SheetRow row{++position, resultCells(result)};
        if (const qsizetype earlier = rowOfRange.value(row.cells[0]); earlier > 0) {
            appendPart(grid.rows[earlier].cells[1], " + ", row.cells[1]);
            appendPart(grid.rows[earlier].cells[2], "\n", row.cells[2]);
        } else {
            rowOfRange.insert(row.cells[0], grid.rows.size());
            grid.rows << row;
        }
    }
    return grid;
}

} // namespace

sheets::Workbook foundryTables(const Json& root) {
    const Json::Array tables = root.isArray() ? root.items() : Json::Array{root};
    sheets::Workbook workbook;
    if (std::ranges::none_of(tables, isRollTable))
        return workbook;
    for (const Json& table : tables)
        workbook.grids << foundryGrid(table);
    return workbook;
}

} // namespace chancery::encounters
