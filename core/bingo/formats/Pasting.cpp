#include "core/bingo/formats/Pasting.h"

#include "core/bingo/Ranges.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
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
    const Column& name = generatorColumns(list.generator).first();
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

FileFit goalListFit(const QString& path) {
    static const QRegularExpression tellingName("bingo|goal", QRegularExpression::CaseInsensitiveOption);
    if (path.endsWith(".js", Qt::CaseInsensitive)) // Reading it would run it.
        return {Fit::Certain};

    ReadReport report;
    const Result<OpenedList> opened = openList(path, {.report = &report});
    const sheets::Survey& survey = report.survey;
    const bool hasGoals = opened && !opened->list.goals.isEmpty();
    FileFit found{Fit::Perhaps, hasGoals || !survey.sheets.isEmpty(), survey.isUnsure};

    // An array of objects with a name may as well be monsters; tiers and settings are Bingo's alone.
    const QString format = hasGoals ? opened->formatId : QString();
    const bool isSites = format == u"lockout" || format == u"playbingo" || format == u"chancery" ||
                         (format == u"json" && !opened->isImport && opened->list.shape() != Shape::Flat);
    const bool hasRanges = hasGoals && std::ranges::any_of(opened->list.goals, [&opened](const Goal& goal) {
                               return hasPlaceholder(goal, opened->list.generator);
                           });
    if (isSites || hasRanges || std::ranges::any_of(survey.sheets.value(survey.mainSheet).headings, isGoalHeading) ||
        (found.isReadable && QFileInfo(path).completeBaseName().contains(tellingName)))
        found.fit = Fit::Likely;
    return found;
}

} // namespace chancery::bingo
