#include "core/bingo/formats/Readers.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/bingo/formats/TextLines.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Markup.h"

#include <QMap>
#include <QRegularExpression>

namespace chancery::bingo {
namespace {

using sheets::NoteLine;

constexpr qsizetype goalsOfABoard = 25;

/// Lines that were passed over, for a warning.
struct Skipped {
    int count = 0;
    int firstLine = 0;

    void add(qsizetype index) { firstLine = count++ == 0 ? static_cast<int>(index) + 1 : firstLine; }
};

bool isUnfinished(const QString& marked, const QString& plain) {
    const bool isStruck = marked.startsWith(u"~~") && marked.indexOf(u"~~", 2) == marked.size() - 2;
    return plain.isEmpty() || isStruck || plain.compare(u"TODO", Qt::CaseInsensitive) == 0 ||
           plain.compare(u"TBD", Qt::CaseInsensitive) == 0;
}

/// The rows of several tables under the headings of them all.
sheets::Sheet joinedTables(const QList<sheets::Grid>& tables, const ReadOptions& options) {
    sheets::Sheet sheet{.header = {tables.first().rows.first().number}};
    QStringList keys;
    for (const sheets::Grid& table : tables) {
        QStringList headings = table.rows.first().cells;
        headings.resize(table.width());
        const qsizetype names =
            rolesOfHeadings(headings, options.choices.columns, {}).indexOf(roleOfField(Field::Name));

        QList<qsizetype> places;
        for (qsizetype column = 0; column < headings.size() && keys.size() <= mostSheetColumns; ++column) {
            const QString key = column == names ? "\n" : headings[column].toLower(); // No heading has a line end.
            qsizetype place = keys.indexOf(key);
            while (place >= 0 && places.contains(place))
                place = keys.indexOf(key, place + 1);
            places << (place < 0 ? keys.size() : place);
            if (place < 0) {
                keys << key;
                sheet.header.cells << headings[column];
            }
        }

        for (const sheets::SheetRow& row : sheets::sheetOf(table, 0).rows) {
            QStringList cells(keys.size());
            for (qsizetype column = 0; column < places.size(); ++column)
                cells[places[column]] = row.cell(column);
            if (sheet.rows.size() <= mostGoals) // The reader of the sheet refuses more.
                sheet.rows.append({row.number, cells});
        }
    }
    return sheet;
}

class TextListReader {
public:
    TextListReader(const QList<NoteLine>& lines, const QString& file, TextStyle style, const ReadOptions& options)
        : m_notes(lines), m_lines(listLines(lines, style)), m_file(file), m_style(style), m_options(options) {
        survey();
    }

    Result<GoalList> read() {
        Result<sheets::Workbook> tables = m_hasBars ? sheets::markdownTables(m_notes, m_file) : sheets::Workbook();
        if (!tables)
            return tables.diagnostics;
        const QList<sheets::Grid> all = tables->grids;
        tables->grids.removeIf([this](const sheets::Grid& table) {
            return table.rows.size() < 2 || !hasColumnOfNames(table.rows.first().cells, m_options);
        });

        if (m_style == TextStyle::Markdown)
            keepRowsFromItems(all);

        // Nothing is a goal but the rows of a table, so its headings are only unknown.
        const bool isOnlyTables = !all.isEmpty() && count(Kind::Item) == 0 && m_style == TextStyle::Markdown;
        if (tables->grids.isEmpty() && isOnlyTables && count(Kind::Summary) < goalsOfABoard)
            return refuseTable(
                *std::ranges::max_element(all, {}, [](const sheets::Grid& each) { return each.rows.size(); }));

        Result<GoalList> list = tables->grids.isEmpty() ? readLines() : readTables(tables->grids);
        if (list)
            list->title = m_lines.value(m_titleLine).text;
        list.diagnostics << skipWarnings();
        return list;
    }

private:
    using Kind = ListLine::Kind;

    qsizetype count(Kind kind) const { return m_counts.value(kind); }

    /// Counts the lines of each kind and finds the title, in one pass.
    void survey() {
        qsizetype firstHeading = -1;
        int topHeadings = 0;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            const ListLine& line = m_lines.at(at);
            if (++m_counts[line.kind] == 1 && line.kind == Kind::Heading)
                firstHeading = at;
            m_hasBars = m_hasBars || line.written.contains(u'|');
            topHeadings += line.hasOneHash ? 1 : 0;
        }
        if (const ListLine first = m_lines.value(firstHeading);
            topHeadings == 1 && first.hasOneHash && !tierOfHeading(first.text))
            m_titleLine = firstHeading;
    }

    /// A table's row may begin with "1." as an item does.
    void keepRowsFromItems(const QList<sheets::Grid>& tables) {
        for (const sheets::Grid& table : tables) {
            for (const sheets::SheetRow& row : table.rows) {
                if (Kind& kind = m_lines[row.number - 1].kind; kind == Kind::Item) {
                    kind = Kind::Bare;
                    --m_counts[Kind::Item];
                    ++m_counts[Kind::Bare];
                }
            }
        }
    }

    Diagnostic refuseTable(const sheets::Grid& table) const {
        const sheets::Sheet sheet = sheets::sheetOf(table, 0);
        if (ReadReport* report = m_options.report) {
            const QStringList roles(table.width(), sheets::extraRole.toString());
            report->survey = {{sheets::SheetSurvey::of(table.title, sheet, roles)}, 0, true};
        }
        return noColumnOfNames(sheet.header.cells, {.file = m_file, .line = sheet.header.number});
    }

    Result<GoalList> readTables(const QList<sheets::Grid>& tables) {
        QList<bool> isInTable(m_lines.size());
        for (const sheets::Grid& table : tables) {
            for (const sheets::SheetRow& row : table.rows)
                isInTable[row.number - 1] = true;
        }
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            if (m_lines.at(at).kind == Kind::Comment)
                m_others.add(at);
            else if (m_lines.at(at).kind > Kind::Heading && !isInTable[at])
                m_prose.add(at);
        }
        return readGoalSheet(joinedTables(tables, m_options), {.file = m_file, .countsLines = true, .hasHeader = true},
                             m_options);
    }

    /// Which lines are the goals. `Bare` stands for every line, as it is written.
    Kind kindOfGoals() const {
        if (count(Kind::Summary) >= goalsOfABoard)
            return Kind::Summary;
        const qsizetype items = count(Kind::Item);
        return (m_style == TextStyle::Markdown && items > 0) || items > count(Kind::Bare) ? Kind::Item : Kind::Bare;
    }

    Result<GoalList> readLines() {
        const Kind goalKind = kindOfGoals();
        for (qsizetype at = 0; at < m_lines.size() && m_goals.size() <= mostGoals; ++at) {
            const ListLine& line = m_lines.at(at);
            const bool isHeading =
                line.kind == Kind::Heading || (line.kind == Kind::Summary && goalKind != Kind::Summary);
            if (line.kind == Kind::Blank || at == m_titleLine)
                continue;
            if (isHeading)
                takeHeading(line.text, at);
            else if (line.kind == Kind::Comment || (line.kind == Kind::Layout && goalKind == Kind::Bare))
                m_others.add(at);
            else if (line.kind == goalKind && goalKind != Kind::Bare)
                takeItem(line, at);
            else if (line.kind != Kind::Layout && goalKind == Kind::Bare)
                addGoal(line.written);
            else if (line.kind != Kind::Layout)
                m_prose.add(at);
        }

        // Only a list that is nothing but its goals can be saved back.
        const qsizetype filled = m_lines.size() - count(Kind::Blank);
        if (m_options.report && (goalKind != Kind::Bare || m_goals.size() != filled))
            m_options.report->isImport = true;
        if (goalKind != Kind::Bare)
            m_headings = {};
        return listByTiers(m_goals, m_options);
    }

    static std::optional<int> tierOfHeading(const QString& text) {
        static const QRegularExpression form(R"(^(?:tier|difficulty)\s*(\d{1,3})(?!\d))",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(text);
        return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
    }

    void takeHeading(const QString& text, qsizetype at) {
        const std::optional<int> tier = tierOfHeading(text);
        m_tier = tier.value_or(m_tier);
        m_type = tier ? QString() : text;
        if (m_lines.at(at).written.endsWith(u':'))
            m_headings.add(at);
    }

    void takeItem(const ListLine& line, qsizetype at) {
        const QString name = line.kind == Kind::Summary ? line.text : sheets::plainMarkdown(line.text);
        if (isUnfinished(line.text, name)) {
            m_others.add(at);
            return;
        }
        addGoal(name);
        if (!line.description.isEmpty())
            m_goals.last().entry.set("description", line.description);
    }

    void addGoal(const QString& name) {
        m_goals.append({Json::object({{"name", name}}), m_tier});
        if (!m_type.isEmpty())
            m_goals.last().entry.set("types", QStringList{m_type});
    }

    Diagnostics skipWarnings() const {
        Diagnostics warnings;
        const auto warn = [&](const char* id, const Skipped& skipped, const QString& cause) {
            if (skipped.count > 0)
                warnings << Diagnostic::warning(id, cause.arg(skipped.firstLine),
                                                {.file = m_file, .line = skipped.firstLine});
        };
        warn("skipped-prose", m_prose, Tr::tr("%n line(s) of prose skipped, from line %1 on", nullptr, m_prose.count));
        warn("skipped-lines", m_others,
             Tr::tr("%n line(s) skipped as comments, code, rules or unfinished items, from line %1 on", nullptr,
                    m_others.count));
        warn("colon-heading", m_headings,
             Tr::tr("%n line(s) with a colon at the end read as headings and not as goals, from line %1 on", nullptr,
                    m_headings.count));
        return warnings;
    }

    const QList<NoteLine>& m_notes;
    QList<ListLine> m_lines;
    const QString& m_file;
    TextStyle m_style;
    const ReadOptions& m_options;
    QMap<Kind, qsizetype> m_counts;
    bool m_hasBars = false; ///< Without any, looking for tables would be a second walk for nothing.
    qsizetype m_titleLine = -1;
    int m_tier = noTier;
    QString m_type;
    QList<Goal> m_goals;
    Skipped m_prose;
    Skipped m_others;
    Skipped m_headings;
};

/// What the fences enclose, with the other lines blank so that each keeps its number.
QString fencedText(const QList<NoteLine>& lines) {
    QString text;
    for (const NoteLine& line : lines) {
        const bool isCode = line.kind == NoteLine::Kind::Code || line.kind == NoteLine::Kind::Fence;
        text += (isCode ? line.text : QString()) + u'\n';
    }
    return text;
}

enum class Fences { Skip, MayHoldTheList };

Result<GoalList> readNote(const QString& text, const QString& file, TextStyle style, const ReadOptions& options,
                          Fences fences) {
    if (looksLikeJsonList(text))
        return readJsonList(text.toUtf8(), file, options);
    const Result<QList<NoteLine>> lines = sheets::noteLines(text, file);
    if (!lines)
        return lines.diagnostics;

    Result<GoalList> outside = TextListReader(*lines, file, style, options).read();
    const qsizetype goalsOutside = outside ? outside->goals.size() : 0;
    const QString fenced =
        fences == Fences::MayHoldTheList && goalsOutside < goalsOfABoard ? fencedText(*lines) : QString();
    if (QStringView(fenced).trimmed().isEmpty())
        return outside;

    ReadOptions quiet = options;
    quiet.report = nullptr;
    Result<GoalList> inside = readNote(fenced, file, style, quiet, Fences::Skip);
    if (inside ? inside->goals.size() <= goalsOutside : !looksLikeJsonList(fenced))
        return outside;
    if (options.report)
        *options.report = {.isImport = true};
    inside.diagnostics << Diagnostic::warning(
        "fenced-list", Tr::tr("the list was read from the code block, and any text round it skipped"), {file});
    return inside;
}

Result<GoalList> readPlainLines(const QString& text, const QString& file, const ReadOptions& options) {
    if (const std::optional<Diagnostic> refusal = refuseManyLines(text))
        return inFile({*refusal}, file);
    QList<Goal> goals;
    for (const QString& line : splitLines(text)) {
        if (const QString name = line.trimmed(); !name.isEmpty() && goals.size() <= mostGoals) // More are refused.
            goals.append({Json::object({{"name", name}})});
    }
    return listByTiers(goals, options);
}

Result<GoalList> readTextAs(TextStyle style, const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const DecodedText decoded = decodeText(bytes, options.choices.encoding);
    if (const std::optional<Diagnostic> refusal = refuseBinary(decoded.text, file))
        return *refusal;

    Result<GoalList> list = options.isPlain ? readPlainLines(decoded.text, file, options)
                                            : readNote(decoded.text, file, style, options, Fences::MayHoldTheList);
    list.diagnostics = encodingWarnings(decoded, options.choices.encoding, file) + list.diagnostics;
    return list;
}

} // namespace

Result<GoalList> readLines(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    return readTextAs(TextStyle::Plain, bytes, file, options);
}

Result<GoalList> readMarkdownList(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    return readTextAs(TextStyle::Markdown, bytes, file, options);
}

} // namespace chancery::bingo
