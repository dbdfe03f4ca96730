#include "core/encounters/exports/MarkdownFormats.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "core/encounters/exports/Tabletops.h"

namespace chancery::encounters {
namespace {

using Column = PrintedTable::Column;

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

qsizetype rollColumns(const PrintedTable& table) {
    return table.columns.count(Column::Roll);
}

/// The die, or else the conditions of each column of ranges, and then the encounter.
QString markdownHeader(const PrintedTable& table) {
    const qsizetype rolls = rollColumns(table);
    QStringList headings = table.headings.first(rolls + 1);
    std::ranges::transform(headings, headings.begin(), markdownText);
    if (rolls == 1)
        headings.first() = table.die;
    return markdownRow(headings) + u'|' + QString(":---:|").repeated(rolls) + ":---|\n";
}

/// Where the columns are headed by their conditions, this has the die.
QString subtitleIfNeeded(const PrintedTable& table) {
    return rollColumns(table) > 1 ? table.tags : QString();
}

/// Homebrewery cuts off whatever overflows a column, so the breaks are written out.
class BrewColumns {
public:
    void addTable(const PrintedTable& table) {
        const qsizetype rolls = rollColumns(table);
        const qsizetype width = std::max(narrowestText, charactersToALine - (rolls - 1) * charactersOfARange);
        QList<Line> lines;
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            QStringList cells = table.rows[row].first(rolls);
            cells.replaceInStrings("–", "–&#8288;"); // A word joiner, or the browser breaks a range at its dash.
            lines.append({markdownRow(cells << markdownText(table.sentence(row))), cost(table.sentence(row), width)});
        }

        Line header{"##### " + markdownText(table.title) + u'\n', 2 + 2 * cost(table.title, charactersOfATitle)};
        if (const QString subtitle = subtitleIfNeeded(table); !subtitle.isEmpty()) {
            header.markdown += markdownText(subtitle) + "\n\n";
            header.cost += 1 + cost(subtitle, charactersToALine);
        }
        if (!lines.isEmpty())
            header.markdown += markdownHeader(table);
        addLines(header, lines);
        for (const QString& remark : {table.problem, table.footnote})
            addParagraph(remark);
    }

    void beginPage() {
        if (m_text.isEmpty())
            return;
        m_isSecondColumn = true;
        breakColumn();
    }

    const QString& text() const { return m_text; }

private:
    struct Line {
        QString markdown;
        qsizetype cost = 1;
    };

    static constexpr qsizetype linesToAColumn = 50;
    static constexpr qsizetype charactersToALine = 45;
    static constexpr qsizetype charactersOfATitle = 36;
    static constexpr qsizetype charactersOfARange = 8;
    static constexpr qsizetype narrowestText = 10;

    static qsizetype cost(const QString& text, qsizetype width) {
        return std::max<qsizetype>(1, (text.size() + width - 1) / width);
    }

    void addLines(const Line& header, const QList<Line>& lines) {
        qsizetype whole = header.cost;
        for (const Line& line : lines)
            whole += line.cost;
        const qsizetype toBegin = whole <= linesToAColumn ? whole : header.cost + lines.value(0).cost;
        if (m_used > 0 && m_used + toBegin > linesToAColumn)
            breakColumn();
        begin(header);
        for (const Line& line : lines) {
            if (m_used > header.cost && m_used + line.cost > linesToAColumn) {
                breakColumn();
                begin(header);
            }
            m_text += line.markdown;
            m_used += line.cost;
        }
    }

    /// A long one is cut between words, so that it can run on in the next column.
    void addParagraph(QString text) {
        constexpr qsizetype longestPart = 20 * charactersToALine;
        while (!text.isEmpty()) {
            const qsizetype space = text.indexOf(u' ', longestPart);
            const QString part = text.left(space);
            addLines({markdownText(part) + u'\n', 1 + cost(part, charactersToALine)}, {});
            text.remove(0, part.size() + 1);
        }
    }

    void begin(const Line& header) {
        m_text += (m_text.isEmpty() ? "" : "\n") + header.markdown;
        m_used += header.cost;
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

/// The plugin rolls each `dice:` span of a result in turn. A choice becomes a small table at the end of the note.
class ObsidianWriter : public LiveWording {
public:
    ObsidianWriter(const TableSet& set, QString noteName) : LiveWording(set), m_note(std::move(noteName)) {
        for (const Table& table : set.tables)
            m_ids << (table.hasRanges() ? m_names.take(plainTableName(set.title(table))).toLower() : QString());
    }

    QString note() {
        QStringList blocks;
        for (qsizetype i = 0; i < set().tables.size(); ++i) {
            const Table& table = set().tables[i];
            if (!table.hasRanges())
                continue;
            QString rows = header(table.die.formula);
            for (const Row& row : table.rows)
                rows += markdownRow({rangeText(row.range, u'-'), cellOf(set().encounter(row))});
            blocks << "## " + markdownText(set().title(table)) << link(m_ids[i]) << rows.trimmed() << u'^' + m_ids[i]
                   << markdownText(footnoteOf(set(), table));
        }
        if (!m_choiceBlocks.isEmpty())
            blocks << "## " + Tr::tr("Choices") << m_choiceBlocks;
        blocks.removeAll(QString());
        return blocks.join("\n\n") + u'\n';
    }

    QString words(const QString& text) override { return markdownText(text); }

    QString choice(const QStringList& options) override {
        if (!m_choiceIds.contains(options)) {
            QString rows = header("1d" + QString::number(options.size()));
            for (qsizetype i = 0; i < options.size(); ++i)
                rows += markdownRow({QString::number(i + 1), filled(options[i])});
            m_choiceIds.insert(options, m_names.take("choice"));
            m_choiceBlocks << rows.trimmed() << u'^' + m_choiceIds[options];
        }
        return link(m_choiceIds[options]);
    }

private:
    QString liveDice(const QString& formula) override { return "`dice: " + formula + u'`'; }
    QString liveCall(int table) override { return link(m_ids[table]); }

    QString link(const QString& blockId) { return liveDice("[[" + m_note + u'^' + blockId + "]]"); }
    static QString header(const QString& formula) {
        return markdownRow({"dice: " + formula, Tr::tr("Encounter")}) + "| --- | --- |\n";
    }
    /// The plugin gives "undefined" for an empty cell.
    static QString filled(const QString& cell) { return cell.trimmed().isEmpty() ? "&#8203;" : cell; }

    QString cellOf(const Catalog::Encounter& encounter) {
        const Quantity& quantity = encounter.quantity;
        QString cell = wordedName(encounter, *this);
        if (!quantity.dice.isEmpty())
            cell += " (" + quantity.withMinimum(liveDice(quantity.dice)) + u')';
        else if (!quantity.written.isEmpty())
            cell += " (" + words(quantity.written) + u')';
        const QString notes = wordedNotes(encounter, *this);
        return filled(notes.isEmpty() ? cell : cell + " - " + notes);
    }

    QString m_note;
    UniqueNames m_names;
    QStringList m_ids;
    QHash<QStringList, QString> m_choiceIds;
    QStringList m_choiceBlocks;
};

} // namespace

QString markdownText(const QString& text) {
    QString escaped;
    for (const QChar character : splitLines(text).join(u' ')) {
        if (QStringView(u"\\`*_=%[]<>|&{}$^~:#").contains(character))
            escaped += "&#" + QString::number(character.unicode()) + u';';
        else
            escaped += character;
    }
    return escaped;
}

QString obsidianNote(const TableSet& set, const QString& noteName) {
    return ObsidianWriter(set, noteName).note();
}

QString obsidianHandout(const QList<PrintedPage>& pages) {
    QStringList blocks;
    for (const PrintedPage& page : pages) {
        for (const PrintedTable& table : page) {
            QString rows = table.rows.isEmpty() ? QString() : markdownHeader(table);
            for (qsizetype row = 0; row < table.rows.size(); ++row)
                rows += markdownRow(table.rows[row].first(rollColumns(table)) << markdownText(table.sentence(row)));
            blocks << (&table == &page.first() ? "## " : "### ") + markdownText(table.title) << markdownText(table.tags)
                   << markdownText(table.notes) << markdownText(table.problem) << rows.trimmed()
                   << markdownText(table.footnote);
        }
    }
    blocks.removeAll(QString());
    return blocks.join("\n\n") + u'\n';
}

QString homebreweryPages(const QList<PrintedPage>& pages) {
    BrewColumns columns;
    for (const PrintedPage& page : pages) {
        columns.beginPage();
        for (const PrintedTable& table : page) {
            if (!table.rows.isEmpty() || !table.footnote.isEmpty() || pages.size() > 1)
                columns.addTable(table);
        }
    }
    return columns.text();
}

} // namespace chancery::encounters
