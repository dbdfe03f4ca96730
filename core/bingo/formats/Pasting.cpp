#include "core/bingo/formats/Pasting.h"

#include "core/bingo/Conversion.h"
#include "core/bingo/Edits.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/bingo/formats/TextLines.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Csv.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace chancery::bingo {
namespace {

/// A spreadsheet copies its cells with tabs between them.
std::optional<sheets::Sheet> blockWithHeadings(const QString& text, const ReadOptions& options) {
    const Result<sheets::CsvFile> csv = sheets::readCsv({text}, {}, goalHeadings(), u"\t");
    if (!csv || csv->grid.rows.size() < 2)
        return std::nullopt;
    const QStringList& first = csv->grid.rows.first().cells;
    const bool isChosen = !options.choices.columns.isEmpty() || options.choices.isHeaderless;
    if (hasColumnOfNames(first, {}) || (isChosen && first.size() > 1))
        return sheets::sheetOf(csv->grid, 0);
    return std::nullopt;
}

bool hasPipeTable(const QList<sheets::NoteLine>& lines) {
    return !sheets::markdownTables(lines, {}).value.value_or(sheets::Workbook()).grids.isEmpty();
}

} // namespace

bool isListText(const QString& text) {
    if (looksLikeJsonList(text) || blockWithHeadings(text, {}))
        return true;
    const QList<sheets::NoteLine> notes = sheets::noteLines(text, {}).value.value_or(QList<sheets::NoteLine>());
    if (hasPipeTable(notes) || std::ranges::count(notes, sheets::NoteLine::Kind::Fence, &sheets::NoteLine::kind) > 0)
        return true;

    const QList<ListLine> lines = listLines(notes, TextStyle::Plain);
    const auto count = [&lines](ListLine::Kind kind) { return std::ranges::count(lines, kind, &ListLine::kind); };
    return count(ListLine::Kind::Item) > std::max<qsizetype>(1, count(ListLine::Kind::Bare));
}

Result<GoalList> readListText(const QString& text, const QString& title, const ReadOptions& options) {
    const std::optional<sheets::Sheet> block =
        looksLikeJsonList(text) ? std::nullopt : blockWithHeadings(text, options);
    Result<GoalList> list =
        block ? readGoalSheet(*block, {title}, options) : readMarkdownList(text.toUtf8(), title, options);
    if (list && list->goals.size() > mostGoals)
        return tooManyGoals(title);
    list.diagnostics = inFile(list.diagnostics, title);
    return list;
}

Diagnostics addGoals(GoalList& list, const GoalList& more) {
    const Column name = generatorColumns(list.generator).first();
    QSet<QString> names;
    for (const Goal& goal : std::as_const(list.goals))
        names << cellText(goal, name).simplified().toCaseFolded();

    const GoalList converted = more.generator == list.generator ? more : convert(more, list.generator).list;
    QList<Goal> goals = list.goals;
    QStringList leftOut;
    for (const Goal& goal : converted.goals) {
        if (const QString text = cellText(goal, name);
            !text.isEmpty() && names.contains(text.simplified().toCaseFolded()))
            leftOut << text;
        else
            goals << goal;
    }
    if (goals.size() > mostGoals)
        return {tooManyGoals({})};

    replaceGoals(list, goals);
    if (leftOut.isEmpty())
        return {};
    return {Diagnostic::warning(
        "duplicates", Tr::tr("already in the list, and so left out: %1").arg(excerpt(leftOut.join(", "), 600)))};
}

Fit goalListFit(const QString& path) {
    static const QRegularExpression tellingName("bingo|goal", QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    const QByteArray head = peekFile(path);
    const FormatTable<GoalList> formats = listFormats();
    const Format<GoalList>* format = file.isFile() ? formatToRead(formats, path, head) : nullptr;
    if (!format)
        return Fit::No;
    if (format->info.id == u"chancery" || format->info.id == u"js")
        return Fit::Certain;

    ReadReport report;
    const Result<OpenedList> opened = openList(path, {.report = &report});
    const bool hasGoalHeading =
        std::ranges::any_of(report.survey.sheets.value(report.survey.mainSheet).headings, isGoalHeading);
    const bool isSitesJson = opened && report.survey.sheets.isEmpty() && looksLikeJsonList(decodeText(head).text) &&
                             (!opened->isImport || opened->formatId == u"playbingo");
    if (hasGoalHeading || isSitesJson || (opened && file.completeBaseName().contains(tellingName)))
        return Fit::Likely;
    return Fit::Perhaps;
}

} // namespace chancery::bingo
