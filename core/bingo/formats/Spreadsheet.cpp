#include "core/bingo/Places.h"
#include "core/bingo/formats/Formats.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

/// The first heading of each field is the one that is written.
const QList<QStringList>& fieldHeadings() {
    static const QList<QStringList> headings{
        {"goal", "name", "goals", "goalname", "desc", "description", "objective", "text", "square"},
        {"tier", "difficulty", "level"},
        {"key"},
        {"id"},
        {"types", "type", "tags", "tag", "category", "categories"},
        {"subtypes", "subtype"},
        {"group", "groups"},
        {"child"},
        {"diff"},
        {"excludes", "exclude", "exclusions"},
        {"synergy", "synergies"},
        {"score"},
        {"time", "minutes"},
        {"weight"},
        {"rowtypes", "rowtype"}};
    return headings;
}

std::optional<int> fieldOfHeading(const QString& heading) {
    const QString key = headingKey(heading);
    const auto found =
        std::ranges::find_if(fieldHeadings(), [&key](const QStringList& names) { return names.contains(key); });
    return found == fieldHeadings().end() ? std::nullopt
                                          : std::optional(static_cast<int>(found - fieldHeadings().begin()));
}

/// The column that holds a field: where several could, the one with the most usual heading. -1 without one.
qsizetype placeOfField(const QStringList& headings, Field field) {
    for (const QString& name : fieldHeadings()[static_cast<int>(field)]) {
        if (const auto found = std::ranges::find(headings, name, headingKey); found != headings.end())
            return found - headings.begin();
    }
    return -1;
}

QList<Column> sheetColumns(const QStringList& headings, Generator generator) {
    QList<Column> columns;
    const QList<Column> read = generatorColumns(generator);
    for (const QString& heading : headings) {
        const bool isUsable = !heading.isEmpty() && headings.indexOf(heading) == columns.size() &&
                              std::ranges::find(read, heading, &Column::key) == read.end();
        columns.append(
            {Field::Other, isUsable ? heading : QString("column %1").arg(columns.size() + 1), FieldKind::Any});
    }
    for (const Column& column : read) {
        if (const qsizetype place = placeOfField(headings, column.field); place >= 0)
            columns[place] = column;
    }
    return columns;
}

Generator generatorOfSheet(const Sheet& sheet) {
    const auto has = [&sheet](Field field) { return placeOfField(sheet.header.cells, field) >= 0; };
    if (has(Field::Id) && has(Field::Time) && has(Field::Tier))
        return Generator::Oot;
    if (has(Field::Excludes) || has(Field::Synergy) || has(Field::Diff) || (has(Field::Key) && !has(Field::Tier)))
        return Generator::SynerGen;
    if (!has(Field::Tier))
        return has(Field::Group) ? Generator::Ladx : Generator::Simple;
    if (has(Field::Subtypes) || has(Field::Child))
        return has(Field::Subtypes) ? Generator::SrlV8Subtypes : Generator::SrlV8;
    const qsizetype place = placeOfField(sheet.header.cells, Field::Tier);
    qint64 top = 0;
    for (const SheetRow& row : sheet.rows)
        top = std::max(top, numberOrText(row.cell(place)).toInteger());
    return top == infoOf(Generator::Isaac).tiers ? Generator::Isaac : Generator::SrlV5;
}

/// Gives a sheet a column of names and a heading for every cell.
void completeHeader(Sheet& sheet) {
    QStringList& headings = sheet.header.cells;
    if (std::ranges::none_of(headings, [](const QString& heading) { return fieldOfHeading(heading).has_value(); }) &&
        !headings.isEmpty()) {
        sheet.rows.prepend(sheet.header);
        headings = QStringList{"goal"};
    } else if (headings.size() == 1) { // Nothing quotes the commas of a single column typed in an editor.
        for (SheetRow& row : sheet.rows) {
            row.cells.removeAll(QString());
            row.cells = QStringList{row.cells.join(sheet.style.separator + QString(u' '))};
        }
    }
    for (const SheetRow& row : std::as_const(sheet.rows))
        headings.resize(std::max(headings.size(), row.cells.size()));
}

std::optional<Diagnostic> refuseBinary(const QString& text, const QString& file) {
    if (!text.contains(QChar(0)))
        return std::nullopt;
    return Diagnostic::error("wrong-format",
                             Tr::tr("this is not a text file; save the list as CSV, JSON or plain text"), {file});
}

} // namespace

bool looksLikeGoalSheet(const QByteArray& head) {
    const Result<Sheet> sheet = readSheet(head.left(head.lastIndexOf('\n') + 1), {}, fieldOfHeading);
    static const QStringList telling{"goal", "goals",    "goalname", "objective",
                                     "tier", "excludes", "synergy",  "subtypes"};
    return sheet && std::ranges::any_of(sheet->header.cells,
                                        [](const QString& heading) { return telling.contains(headingKey(heading)); });
}

Result<GoalList> readSpreadsheet(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    if (const auto refusal = refuseBinary(decodeText(bytes.left(4096)).text, file))
        return *refusal;
    Result<Sheet> sheet = readSheet(bytes, file, fieldOfHeading);
    if (!sheet)
        return sheet.diagnostics;
    sheet->rows.removeIf([](const SheetRow& row) { return row.cell(0).startsWith("```"); }); // Copied from a chat.
    completeHeader(*sheet);
    const QStringList& headings = sheet->header.cells;
    if (sheet->rows.size() > mostGoals || headings.size() > mostSheetColumns)
        return Diagnostic::error(
            "limit", Tr::tr("the sheet has more than %L1 goals or %2 columns").arg(mostGoals).arg(mostSheetColumns),
            {file});
    if (placeOfField(headings, Field::Name) < 0)
        return Diagnostic::error("wrong-format", Tr::tr("no column is headed \"goal\" or \"name\""),
                                 {.file = file, .row = sheet->header.number});

    GoalList list = emptyList(options.generator.value_or(generatorOfSheet(*sheet)));
    list.sheet = {sheet->style, sheet->titles, headings};
    const QList<Column> columns = sheetColumns(headings, list.generator);
    Diagnostics found = sheet.diagnostics;
    for (const SheetRow& row : std::as_const(sheet->rows)) {
        Goal goal = blankGoal(list.generator);
        for (qsizetype place = 0; place < row.cells.size(); ++place) {
            const QString& text = row.cells[place];
            if (text.isEmpty() || (list.generator == Generator::SimpleAlttp && columns[place].field != Field::Name))
                continue;
            setCellText(goal, columns[place], text, list.generator);
            if (columns[place].field == Field::Tier && goal.tier == noTier)
                found << Diagnostic::error(
                    "bad-tier", Tr::tr("%1 is not a tier; write a whole number, or nothing").arg(quoted(text)),
                    {.file = file, .row = row.number});
        }
        list.goals << goal;
    }
    if (!sheet->rows.isEmpty() && headingKey(sheet->rows.last().cell(0)) == u"total")
        found << Diagnostic::warning("total-row", Tr::tr("this row was read as a goal; delete it if it is a sum"),
                                     {.file = file, .row = sheet->rows.last().number});
    if (list.shape() == Shape::Keyed)
        makeKeysUnique(list.goals);
    return Result<GoalList>::unlessErrors(list, found);
}

Result<GoalList> readLines(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const QString text = decodeText(bytes).text;
    if (const auto refusal = refuseBinary(text, file))
        return *refusal;
    if (const auto refusal = refuseManyLines(text))
        return inFile({*refusal}, file);
    GoalList list = emptyList(options.generator.value_or(Generator::Simple));
    const Goal blank = blankGoal(list.generator);
    const Column name = generatorColumns(list.generator).first();
    for (const QString& line : splitLines(text)) {
        if (list.goals.size() > mostGoals)
            break; // The caller refuses the list.
        if (const QString goal = line.trimmed(); !goal.isEmpty())
            setCellText(list.goals.emplace_back(blank), name, goal, list.generator);
    }
    if (list.shape() == Shape::Keyed)
        makeKeysUnique(list.goals);
    return list;
}

QByteArray writeSpreadsheet(const GoalList& list, bool isTabbed) {
    QStringList headings = list.sheet.headings;
    QList<Column> columns = sheetColumns(headings, list.generator);
    for (const Column& column : listColumns(list, mostSheetColumns)) {
        const auto isFilled = [&column](const Goal& goal) { return !cellText(goal, column).isEmpty(); };
        if (!columns.contains(column) && (list.sheet.headings.isEmpty() || std::ranges::any_of(list.goals, isFilled))) {
            columns << column;
            headings << (column.field == Field::Other ? column.key
                                                      : fieldHeadings()[static_cast<int>(column.field)].first());
        }
    }
    CsvRows rows = list.sheet.titles + CsvRows{headings};
    for (const Goal& goal : list.goals) {
        QStringList& cells = rows.emplace_back();
        for (const Column& column : std::as_const(columns))
            cells << cellText(goal, column);
    }
    SheetStyle style = list.sheet.style;
    style.separator = isTabbed ? u'\t' : style.separator;
    return writeSheet(rows, style);
}

} // namespace chancery::bingo
