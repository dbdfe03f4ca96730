#include "core/encounters/exports/PageFormats.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"

namespace chancery::encounters {
namespace {

constexpr auto styleSheet = R"(body { font: 15px/1.45 system-ui, sans-serif; color: #000; background: #fff; }
main { max-width: 50em; margin: 2em auto; padding: 0 1em; }
h2 { margin: 1.8em 0 0; font-family: Georgia, serif; }
h2, p { break-after: avoid; }
p { margin: .2em 0 .6em; color: #444; }
table { width: 100%; border-collapse: collapse; }
th { text-align: left; border-bottom: 2px solid #000; }
th, td { padding: .25em .6em; vertical-align: top; }
tr { break-inside: avoid; }
tbody tr:nth-child(even) { background: #f2f2f2; }
.number { width: 4em; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
)";

constexpr auto pageBreaks = "section + section { break-before: page; }\n";

QString htmlParagraph(const QString& text) {
    return text.isEmpty() ? text : "<p>" + htmlText(text) + "</p>\n";
}

QString htmlRow(const PrintedTable& table, const QStringList& cells, const QString& tag) {
    using enum PrintedTable::Column;
    QString row = "<tr>";
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const bool isNumber = table.columns[i] == Roll || table.columns[i] == Chance;
        row += u'<' + tag + (isNumber ? " class=\"number\">" : ">") + htmlText(cells[i]) + "</" + tag + u'>';
    }
    return row + "</tr>\n";
}

} // namespace

QString htmlTable(const PrintedTable& table) {
    QString html = "<h2>" + htmlText(table.title) + "</h2>\n" + htmlParagraph(table.tags) + htmlParagraph(table.notes) +
                   htmlParagraph(table.problem);
    if (!table.rows.isEmpty()) {
        html += "<table>\n<thead>" + htmlRow(table, table.headings, "th") + "</thead>\n<tbody>\n";
        for (const QStringList& cells : table.rows)
            html += htmlRow(table, cells, "td");
        html += "</tbody>\n</table>\n";
    }
    return html + htmlParagraph(table.footnote);
}

QString htmlPage(const QList<PrintedPage>& pages) {
    const bool hasSections = pages.size() > 1;
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
                   htmlText(Tr::tr("Encounter tables")) + "</title>\n<style>\n" + styleSheet +
                   (hasSections ? pageBreaks : "") + "</style>\n</head>\n<body>\n<main>\n";
    for (const PrintedPage& page : pages) {
        QString tables;
        for (const PrintedTable& table : page)
            tables += htmlTable(table);
        html += hasSections ? "<section>\n" + tables + "</section>\n" : tables;
    }
    return html + "</main>\n</body>\n</html>\n";
}

QString htmlText(const QString& text) {
    return splitLines(text.toHtmlEscaped()).join("<br>");
}

} // namespace chancery::encounters
