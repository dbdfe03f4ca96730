#include "core/encounters/exports/PageFormats.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/ProgramFormats.h"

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

QString markdownText(const QString& text) {
    QString escaped;
    for (const QChar character : splitLines(text).join(u' ')) {
        if (QStringView(u"\\`*[]<>|&{}$^~:#").contains(character))
            escaped += "&#" + QString::number(character.unicode()) + u';';
        else
            escaped += character;
    }
    return escaped;
}

/// Homebrewery cuts off whatever overflows a column, so the breaks are written out.
class BrewColumns {
public:
    struct Line {
        QString markdown;
        qsizetype cost = 1;
    };
    static constexpr qsizetype charactersToALine = 45;

    void addTable(const QString& header, const QList<Line>& lines) {
        qsizetype whole = headerCost;
        for (const Line& line : lines)
            whole += line.cost;
        const qsizetype toBegin = whole <= linesToAColumn ? whole : headerCost + lines.first().cost;
        if (m_used > 0 && m_used + toBegin > linesToAColumn)
            breakColumn();
        begin(header);
        for (const Line& line : lines) {
            if (m_used > headerCost && m_used + line.cost > linesToAColumn) {
                breakColumn();
                begin(header);
            }
            m_text += line.markdown;
            m_used += line.cost;
        }
    }

    const QString& text() const { return m_text; }

private:
    static constexpr qsizetype linesToAColumn = 50;
    static constexpr qsizetype headerCost = 4;

    void begin(const QString& header) {
        m_text += (m_text.isEmpty() ? "" : "\n") + header;
        m_used += headerCost;
    }

    void breakColumn() {
        m_text += m_isSecondColumn ? "\n\\page\n" : "\n\\column\n";
        m_isSecondColumn = !m_isSecondColumn;
        m_used = 0;
    }

    QString m_text;
    qsizetype m_used = 0;
    bool m_isSecondColumn = false;
};

} // namespace

PrintedTable::PrintedTable(const TableSet& set, const Table& table)
    : title(set.title(table)), tags(shownName(set.catalog.namesOf(set.location(table).tags).join(", "))),
      notes(set.location(table).notes), problem(set.problemText(table)) {
    if (!table.hasRanges()) {
        problem[0] = problem[0] == u'd' ? problem[0] : problem[0].toUpper(); // A die's name keeps its case.
        return;
    }
    rows.resize(table.rows.size());
    const auto addColumn = [&](Column column, const QString& heading, const std::function<QString(const Row&)>& cell) {
        if (std::ranges::all_of(table.rows, [&cell](const Row& row) { return cell(row).isEmpty(); }))
            return;
        columns << column;
        headings << heading;
        for (qsizetype i = 0; i < rows.size(); ++i)
            rows[i] << cell(table.rows[i]);
    };
    addColumn(Column::Roll, Tr::tr("Roll"), [](const Row& row) { return rangeText(row.range); });
    addColumn(Column::Encounter, Tr::tr("Encounter"),
              [&set](const Row& row) { return shownName(set.encounter(row).name); });
    addColumn(Column::Quantity, Tr::tr("Quantity"),
              [&set](const Row& row) { return set.encounter(row).quantity.exported(); });
    addColumn(Column::Chance, Tr::tr("Chance"), [&set](const Row& row) { return percentText(set.chance(row)); });
    addColumn(Column::Notes, Tr::tr("Notes"), [&set](const Row& row) { return set.encounter(row).notes; });
    tags = tags.isEmpty() ? Tr::tr("Roll %1").arg(table.die.name) : Tr::tr("Roll %1 · %2").arg(table.die.name, tags);
}

QString PrintedTable::toHtml() const {
    QString html = "<h2>" + htmlText(title) + "</h2>\n";
    for (const QString& paragraph : {tags, notes, problem}) {
        if (!paragraph.isEmpty())
            html += "<p>" + htmlText(paragraph) + "</p>\n";
    }
    if (rows.isEmpty())
        return html;
    const auto rowHtml = [this](const QStringList& cells, const QString& tag) {
        QString row = "<tr>";
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const bool isNumber = columns[i] == Column::Roll || columns[i] == Column::Chance;
            row += u'<' + tag + (isNumber ? " class=\"number\">" : ">") + htmlText(cells[i]) + "</" + tag + u'>';
        }
        return row + "</tr>\n";
    };
    html += "<table>\n<thead>" + rowHtml(headings, "th") + "</thead>\n<tbody>\n";
    for (const QStringList& cells : rows)
        html += rowHtml(cells, "td");
    return html + "</tbody>\n</table>\n";
}

QString htmlPage(const TableSet& set) {
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
                   htmlText(Tr::tr("Encounter tables")) + "</title>\n<style>\n" + styleSheet +
                   "</style>\n</head>\n<body>\n<main>\n";
    for (const Table& table : set.tables)
        html += PrintedTable(set, table).toHtml();
    return html + "</main>\n</body>\n</html>\n";
}

QString obsidianNote(const TableSet& set, const QString& noteName) {
    QStringList blocks;
    UniqueNames names;
    for (const Table& table : set.tables) {
        if (!table.hasRanges())
            continue;
        const QString blockId = names.take(plainTableName(set.title(table))).toLower();
        QString rows = "| dice: " + table.die.formula + " | " + Tr::tr("Encounter") + " |\n| --- | --- |";
        for (const Row& row : table.rows) {
            const Catalog::Encounter& encounter = set.encounter(row);
            const QString& dice = encounter.quantity.dice;
            const QString cell = dice.isEmpty() ? markdownText(nameAndQuantity(encounter))
                                                : markdownText(shownName(encounter.name)) + " (`dice: " + dice + "`)";
            rows += "\n| " + rangeText(row.range, u'-') + " | " + cell +
                    (encounter.notes.isEmpty() ? QString() : " - " + markdownText(encounter.notes)) + " |";
        }
        blocks << "## " + markdownText(set.title(table)) << "`dice: [[" + noteName + u'^' + blockId + "]]`" << rows
               << u'^' + blockId;
    }
    return blocks.join("\n\n") + u'\n';
}

QString homebreweryPages(const TableSet& set) {
    BrewColumns columns;
    for (const Table& table : set.tables) {
        if (!table.hasRanges())
            continue;
        QList<BrewColumns::Line> lines;
        for (const Row& row : table.rows) {
            const Catalog::Encounter& encounter = set.encounter(row);
            const QString text =
                nameAndQuantity(encounter) + (encounter.notes.isEmpty() ? QString() : ". " + encounter.notes);
            lines.append({"| " + rangeText(row.range) + " | " + markdownText(text) + " |\n",
                          (text.size() + BrewColumns::charactersToALine - 1) / BrewColumns::charactersToALine});
        }
        columns.addTable("##### " + markdownText(set.title(table)) + "\n| " + table.die.name + " | " +
                             Tr::tr("Encounter") + " |\n|:---:|:---|\n",
                         lines);
    }
    return columns.text();
}

QString nameAndQuantity(const Catalog::Encounter& encounter) {
    const QString quantity = encounter.quantity.exported();
    return shownName(encounter.name) + (quantity.isEmpty() ? quantity : " (" + quantity + u')');
}

QString htmlText(const QString& text) {
    return splitLines(text.toHtmlEscaped()).join("<br>");
}

} // namespace chancery::encounters
