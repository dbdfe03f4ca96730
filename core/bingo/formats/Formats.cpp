#include "core/bingo/formats/Formats.h"

#include "core/bingo/Conversion.h"
#include "core/bingo/Edits.h"
#include "core/bingo/Fields.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QFileInfo>

namespace chancery::bingo {
namespace {

using ListFormat = Format<GoalList>;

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
                               const Result<GoalList>& back) {
    Diagnostics lost;
    const auto lose = [&lost](bool isLost, const QString& cause) {
        if (isLost)
            lost << lossWarning(cause);
    };
    lose(list.script.has_value(), Tr::tr("the file's own generator is left out"));
    lose(!back || back->generator != list.generator,
         Tr::tr("the format does not say that the generator is %1").arg(infoOf(list.generator).id));
    lose(list.activeMode() != u"normal" || !list.language.isEmpty(), Tr::tr("the mode and the language are left out"));
    lose(!list.title.isEmpty(), Tr::tr("the title is left out"));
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

Result<OutputFiles> jsonFile(const GoalList& list, const QString& path) {
    const QByteArray bytes = indentedJson(assemble(list));
    return withLosses(list, path, bytes, readJsonList(bytes, path));
}

Result<OutputFiles> sheetFile(const GoalList& list, const QString& path) {
    const QByteArray bytes = writeSpreadsheet(list, path.endsWith(".tsv", Qt::CaseInsensitive));
    return withLosses(list, path, bytes, readSpreadsheet(bytes, path));
}

Result<OutputFiles> linesFile(const GoalList& list, const QString& path) {
    const Column name = generatorColumns(list.generator).first();
    QString text;
    for (const Goal& goal : list.goals)
        text += cellText(goal, name) + u'\n';
    return withLosses(list, path, text.toUtf8(), readLines(text.toUtf8(), path));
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
            return overridden(read(bytes, file, options), options);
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
    };
}

QList<FormatInfo> savedFormats() {
    return writableFormats(listFormats()).first(4);
}

Result<OpenedList> openList(const QString& path, const ReadOptions& options) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;
    const FormatTable<GoalList> formats = listFormats(options);
    const QByteArray head = bytes->left(4096);
    const ListFormat* format = formatToRead(formats, path, head);
    if (!format || format->info.id == u"text") { // Paste text is often kept in a text file.
        const QString start = decodeText(head).text.simplified().remove(u' ');
        const bool isJson = start.startsWith("{\"") || start.startsWith("[{") || start.startsWith("[[") ||
                            start.startsWith("[\"") || start.startsWith("[null");
        format = formatById(formats, isJson ? "json" : "text");
    }
    Result<GoalList> list = format->read(*bytes, path);
    if (!list)
        return inFile(list.diagnostics, path);
    if (list->goals.size() > mostGoals)
        return Diagnostic::error("limit", Tr::tr("the list has more than %L1 goals").arg(mostGoals), {path});
    list->fileTitle = QFileInfo(path).completeBaseName().remove("_generator");
    const QString& id = format->info.id;
    return {OpenedList{std::move(*list), id, !options.generator && id != u"chancery" && id != u"js"},
            inFile(list.diagnostics, path)};
}

Result<GoalList> readJsonList(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const Result<Json> root = parseJson(bytes, file);
    if (!root)
        return root.diagnostics;
    if ((*root)["format"].isString())
        return readChancery(bytes, file);
    if (!options.generator && !root->isArray() && !root->isObject())
        return Diagnostic::error("bad-list", Tr::tr("a goal list is a JSON array or object"), {file});
    return {takeApart(*root, options.generator ? *options.generator : inferGenerator(*root),
                      options.mode.value_or("normal")),
            root.diagnostics};
}

} // namespace chancery::bingo
