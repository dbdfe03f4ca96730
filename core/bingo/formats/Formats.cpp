#include "core/bingo/formats/Formats.h"

#include "core/bingo/Fields.h"
#include "core/bingo/InPlay.h"
#include "core/bingo/Measure.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/formats/Readers.h"
#include "core/common/JsonText.h"
#include "core/common/StandardInput.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QFileInfo>

namespace chancery::bingo {
namespace {

using ListFormat = Format<GoalList>;

constexpr qsizetype savedFormatCount = 4;

/// A goal's fields in one order and form, so that a list that went through cells compares equal.
QList<QStringList> comparableRows(const GoalList& list, const QList<Column>& columns) {
    QList<QStringList> rows;
    for (const Goal& goal : list.goals) {
        QStringList cells{QString::number(goal.entry.isNull())};
        for (const Column& column : columns)
            cells << cellText(goal, column);
        rows << cells;
    }
    return rows;
}

/// Finds what a format cannot hold by reading back what it wrote.
Result<OutputFiles> withLosses(const GoalList& list, const QString& path, const QByteArray& bytes,
                               const Result<GoalList>& back, Diagnostics lost) {
    const auto lose = [&lost](bool isLost, const QString& cause) {
        if (isLost)
            lost << lossWarning(cause);
    };
    lose(list.script.has_value(), Tr::tr("the file's own generator is left out"));
    lose(!back || back->generator != list.generator,
         Tr::tr("the format does not say that the generator is %1").arg(infoOf(list.generator).id));
    lose(list.activeMode() != u"normal" || !list.language.isEmpty(), Tr::tr("the mode and the language are left out"));
    lose(list.geometry() != Geometry(), Tr::tr("the size and the free centre are left out"));
    lose(hasMutedChecks(list), Tr::tr("the muted checks are left out"));
    lose(back && measureOf(*back) != measureOf(list) && !list.measure.isEmpty(),
         Tr::tr("the column by which lines are compared is left out"));
    lose(!list.title.isEmpty(), Tr::tr("the title is left out"));
    lose(list.lockout.isObject(), Tr::tr("the settings for Lockout.live are left out"));
    if (back) {
        GoalList sorted = list;
        GoalList sortedBack = *back;
        for (GoalList* each : {&sorted, &sortedBack}) {
            if (each->hasTiers())
                std::ranges::stable_sort(each->goals, {}, &Goal::tier);
        }
        const QList<Column> columns = listColumns(list, mostSheetColumns + 1);
        const bool hasSettings = list.shape() == Shape::Keyed || list.shape() == Shape::Timed;
        const auto settingsOf = [](const GoalList& of) { return takeApart(assemble(of), of.generator, of.mode).frame; };
        if (back->goals.size() < list.goals.size())
            lose(true, Tr::tr("%n goal(s) that are blank or have no tier are left out", nullptr,
                              static_cast<int>(list.goals.size() - back->goals.size())));
        else if (back->generator == list.generator)
            lose(comparableRows(sorted, columns) != comparableRows(sortedBack, columns),
                 Tr::tr("some fields, or spaces round a name, are left out"));
        lose(hasSettings && settingsOf(*back) != settingsOf(list), Tr::tr("the generator's settings are left out"));
    }
    return oneFile(path, {bytes, lost});
}

Result<OutputFiles> jsonFile(const GoalList& whole, const QString& path) {
    const InPlay inPlay(whole);
    const QByteArray bytes = indentedJson(assemble(inPlay.list()));
    return withLosses(inPlay.list(), path, bytes, readJsonList(bytes, path), inPlay.losses());
}

Result<OutputFiles> sheetFile(const GoalList& whole, const QString& path) {
    const InPlay inPlay(whole);
    const QByteArray bytes = writeSpreadsheet(inPlay.list(), path);

    // The roles and the encoding are the user's to say again.
    ReadOptions again{.choices = {whole.sheet.style.encoding}};
    if (path == whole.sheet.file)
        again.choices.columns = whole.sheet.choices;
    return withLosses(inPlay.list(), path, bytes, readSpreadsheet(bytes, path, again), inPlay.losses());
}

Result<OutputFiles> linesFile(const GoalList& whole, const QString& path) {
    const Result<GoalList> list = asPlainList(whole);
    if (!list)
        return list.diagnostics;
    const Column& name = generatorColumns(list->generator).first();
    QString text;
    for (const Goal& goal : list->goals)
        text += cellText(goal, name) + u'\n';
    return withLosses(*list, path, text.toUtf8(), readLines(text.toUtf8(), path), list.diagnostics);
}

/// No other program's file is laid out for `fair`, so each is read as what it is, and then converted.
ReadOptions forReaders(ReadOptions options) {
    if (options.generator == Generator::Fair)
        options.sheetGenerator = std::exchange(options.generator, std::nullopt);
    return options;
}

Result<GoalList> overridden(Result<GoalList> list, const ReadOptions& options) {
    if (list && options.generator && *options.generator != list->generator)
        list.value = convert(*list, *options.generator).list;
    if (list && options.mode)
        setMode(*list, *options.mode);
    if (list && options.language)
        list->language = *options.language;
    return list;
}

} // namespace

FormatTable<GoalList> listFormats(const ReadOptions& options) {
    const auto reading = [&options](auto read) {
        return [read, options](const QByteArray& bytes, const QString& file) {
            return overridden(read(bytes, file, forReaders(options)), options);
        };
    };
    const auto writing = [](auto write) {
        return [write](const GoalList& list, const QString& path) { return oneFile(path, write(list)); };
    };
    const auto readOwn = [](const QByteArray& bytes, const QString& file, const ReadOptions&) {
        return readChancery(bytes, file);
    };
    return {
        ListFormat{{"chancery", Tr::tr("Chancery goal list"), {"bingo"}},
                   looksLikeChancery,
                   reading(readOwn),
                   writing(writeChancery)},
        ListFormat{{"json", Tr::tr("JSON goal list"), {"json"}}, {}, reading(readJsonList), jsonFile},
        ListFormat{{"csv", Tr::tr("Spreadsheet of goals"), {"csv", "tsv"}}, {}, reading(readSpreadsheet), sheetFile},
        ListFormat{{"text", Tr::tr("Text, one goal to a line"), {"txt"}}, {}, reading(readLines), linesFile},
        ListFormat{
            {"js", Tr::tr("Bingosync generator file"), {"js"}}, {}, reading(readGameFile), writing(writeGameFile)},
        ListFormat{{"paste", Tr::tr("Paste text for Bingosync"), {"json", "txt"}}, {}, {}, writing(writePaste)},
        ListFormat{{"pull-request", Tr::tr("Files of a pull request"), {}, true}, {}, {}, writePullRequest},
        ListFormat{
            {"lockout", Tr::tr("Set for Lockout.live"), {"json"}}, {}, reading(readJsonList), writing(writeLockout)},
        ListFormat{
            {"playbingo", Tr::tr("List for PlayBingo"), {"json"}}, {}, reading(readJsonList), writing(writePlayBingo)},
        ListFormat{sheets::workbookFormat(), sheets::looksLikeWorkbook, reading(readWorkbookList)},
        ListFormat{{"markdown", Tr::tr("Markdown"), {"md", "markdown"}}, {}, reading(readMarkdownList)},
    };
}

QList<FormatInfo> savedFormats() {
    return writableFormats(listFormats()).first(savedFormatCount);
}

QList<FormatInfo> exportedFormats() {
    const FormatTable<GoalList> all = listFormats();
    QList<FormatInfo> formats = writableFormats(all).sliced(savedFormatCount);
    std::stable_partition(formats.begin(), formats.end(), [](const FormatInfo& each) { return each.id == u"paste"; });
    return formats << formatById(all, "csv")->info;
}

Result<OpenedList> openList(const QString& path, const ReadOptions& options) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;

    ReadReport unasked;
    ReadOptions reporting = options;
    reporting.report = options.report ? options.report : &unasked;
    const FormatTable<GoalList> formats = listFormats(reporting);
    const ListFormat* format = formatToRead(formats, nameWithExtension(path, *bytes), bytes->left(4096));
    if (!format)
        format = formatById(formats, "text");
    if (!options.choices.sheet.isEmpty() && format->info.id != u"workbook")
        return Diagnostic::error("unknown-sheet", Tr::tr("only a workbook has sheets to choose from"), {path});

    Result<GoalList> list = format->read(*bytes, path);
    if (!list)
        return inFile(list.diagnostics, path);
    if (list->goals.size() > mostGoals)
        return tooManyGoals(path);
    list->fileTitle = QFileInfo(path).completeBaseName().remove("_generator");

    const ReadReport& report = *reporting.report;
    const QString id = report.formatId.isEmpty() ? format->info.id : report.formatId;
    const bool isGuessed = !options.generator && id != u"chancery" && id != u"js";
    return {OpenedList{std::move(*list), id, isGuessed, report.isImport || !format->write || id == u"js"},
            inFile(list.diagnostics, path)};
}

} // namespace chancery::bingo
