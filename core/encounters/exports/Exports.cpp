#include "core/encounters/exports/Exports.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/MarkdownFormats.h"
#include "core/encounters/exports/PageFormats.h"
#include "core/encounters/exports/ProgramFormats.h"
#include "core/encounters/exports/Tabletops.h"

#include <QDir>

namespace chancery::encounters {
namespace {

QString safeStem(QString stem, QStringView alsoUnsafe) {
    constexpr qsizetype mostBytes = 120;
    for (QChar& character : stem) {
        if (character.category() == QChar::Other_Control || QStringView(u"<>:\"/\\|?*").contains(character) ||
            alsoUnsafe.contains(character))
            character = u'_';
    }
    const QByteArray bytes = stem.toUtf8();
    qsizetype end = std::min(bytes.size(), mostBytes);
    while (end < bytes.size() && (bytes[end] & 0xC0) == 0x80)
        --end;
    stem = QString::fromUtf8(bytes.first(end));
    while (stem.endsWith(u'.') || stem.endsWith(u' '))
        stem.chop(1);
    return stem;
}

QString conditionSuffix(const TableSet& set) {
    return set.conditions.isEmpty() ? QString() : u'-' + set.catalog.namesOf(set.conditions).join(u'+');
}

/// The files of one export, as they are made.
struct ExportRun {
    QDir folder;
    QString extension;
    ExportOptions options;
    QString suffix; ///< Names the conditions of what is being written.
    OutputFiles files;
    Diagnostics problems;
    UniqueNames stems;
    UniqueNames roll20Names;

    QString stemOfAll(QStringView alsoUnsafe = {}) {
        return stems.take(safeStem("random_tables" + suffix, alsoUnsafe));
    }
    QString stemOf(const QString& table) { return stems.take(safeStem("random_table-" + table + suffix, {})); }

    void add(const QString& stem, const Result<QByteArray>& bytes) {
        problems << bytes.diagnostics;
        if (bytes)
            files.append({folder.filePath(stem + u'.' + extension), *bytes});
    }

    void noteProblems(const TableSet& set) {
        for (Diagnostic problem : set.problems()) {
            const bool isOfRanges = problem.id == u"bad_ranges"; // Those are the same under any conditions.
            if (!set.conditions.isEmpty() && !isOfRanges)
                problem.where.part += " (" + set.catalog.namesOf(set.conditions).join(", ") + ")";
            if (!isOfRanges || !problems.contains(problem))
                problems << problem;
        }
    }
};

using SetWriter = std::function<void(ExportRun&, const TableSet&)>;
using PageWriter = void (*)(ExportRun&, const QList<PrintedPage>&);

SetWriter fileForEachTable(QByteArray (*write)(const TableSet&, const Table&)) {
    return [write](ExportRun& run, const TableSet& set) {
        for (const Table& table : set.tables) {
            if (table.hasRanges())
                run.add(run.stemOf(set.location(table).name), write(set, table));
        }
    };
}

SetWriter inOneFlow(PageWriter write) {
    return [write](ExportRun& run, const TableSet& set) { write(run, {printedTables(set)}); };
}

void writeWorkbook(ExportRun& run, const TableSet& set) {
    run.add(run.stemOfAll(), tablesWorkbook(set));
}

void writeFoundry(ExportRun& run, const TableSet& set) {
    const QList<QByteArray> files = foundryTableFiles(set, run.options.foundryVersion);
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (set.tables[i].hasRanges())
            run.add(run.stemOf(set.location(set.tables[i]).name), files[i]);
    }
}

void writeRoll20(ExportRun& run, const TableSet& set) {
    run.add(run.stemOfAll(), roll20Commands(set, run.roll20Names).toUtf8());
}

void writeObsidian(ExportRun& run, const TableSet& set) {
    const QString stem = run.stemOfAll(u"[]()#^%`"); // A link to a note cannot hold these characters.
    run.add(stem, obsidianNote(set, stem).toUtf8());
}

void writeGraph(ExportRun& run, const TableSet& set) {
    run.problems.removeIf([](const Diagnostic& each) { return each.id == u"die_too_small"; }); // A graph needs no die.
    run.add(run.stemOfAll(), graphviz(set).toUtf8());
}

void writePdf(ExportRun& run, const QList<PrintedPage>& pages) {
    run.add(run.stemOfAll(), run.options.toPdf(pages));
}

void writeHtml(ExportRun& run, const QList<PrintedPage>& pages) {
    run.add(run.stemOfAll(), htmlPage(pages).toUtf8());
}

void writeHomebrewery(ExportRun& run, const QList<PrintedPage>& pages) {
    run.add(run.stemOfAll(), homebreweryPages(pages).toUtf8());
}

void writeObsidianHandout(ExportRun& run, const QList<PrintedPage>& pages) {
    run.add(run.stemOfAll(), obsidianHandout(pages).toUtf8());
}

void writeHandoutSheets(ExportRun& run, const QList<PrintedPage>& pages) {
    QSet<std::pair<QString, bool>> written;
    for (const PrintedPage& page : pages) {
        for (const PrintedTable& table : page) {
            if (!table.rows.isEmpty() && !written.contains({table.name, table.isSubTable}))
                run.add(run.stemOf(table.name), handoutCsv(table));
            written.insert({table.name, table.isSubTable});
        }
    }
}

Result<OutputFiles> writeEachSet(const QList<TableSet>& sets, ExportRun run, const SetWriter& write) {
    for (const TableSet& whole : sets) {
        const TableSet set = inExportOrder(whole, run.options.onlyLocation);
        run.suffix = conditionSuffix(set);
        run.noteProblems(set);
        write(run, set);
    }
    return {run.files, run.problems};
}

Result<OutputFiles> writeSideBySide(const QList<TableSet>& sets, ExportRun run, PageWriter write) {
    for (const TableSet& set : sets) {
        run.suffix += conditionSuffix(set);
        run.noteProblems(inExportOrder(set, run.options.onlyLocation));
    }
    write(run, handoutPages(sets, run.options.onlyLocation));
    return {run.files, run.problems};
}

} // namespace

FormatTable<QList<TableSet>> tableFormats(const ExportOptions& options) {
    const auto format = [&options](const char* id, const QString& name, const QString& extension,
                                   const SetWriter& write) -> Format<QList<TableSet>> {
        return {.info = {id, name, {extension}, true},
                .write = [extension, options, write](const QList<TableSet>& sets, const QString& folder) {
                    return writeEachSet(sets, {QDir(folder), extension, options}, write);
                }};
    };
    return {format("csv", Tr::tr("CSV for Spreadsheets"), "csv", fileForEachTable(spreadsheetCsv)),
            format("classic-csv", Tr::tr("Classic CSV for Programs"), "csv", fileForEachTable(classicCsv)),
            format("xlsx", Tr::tr("Tables as an Excel Workbook"), "xlsx", writeWorkbook),
            format("pdf", Tr::tr("PDF"), "pdf", inOneFlow(writePdf)),
            format("html", Tr::tr("Web Page"), "html", inOneFlow(writeHtml)),
            format("foundry", Tr::tr("Foundry VTT"), "json", writeFoundry),
            format("roll20", Tr::tr("Roll20"), "txt", writeRoll20),
            format("obsidian", Tr::tr("Obsidian"), "md", writeObsidian),
            format("homebrewery", Tr::tr("Homebrewery"), "md", inOneFlow(writeHomebrewery)),
            format("dot", Tr::tr("Graphviz"), "dot", writeGraph)};
}

FormatTable<QList<TableSet>> handoutFormats(const ExportOptions& options) {
    const FormatTable<QList<TableSet>> all = tableFormats();
    const auto format = [&](const char* id, PageWriter write) -> Format<QList<TableSet>> {
        const FormatInfo& info = formatById(all, id)->info;
        return {.info = info,
                .write = [extension = info.extensions.first(), options, write](const QList<TableSet>& sets,
                                                                               const QString& folder) {
                    return writeSideBySide(sets, {QDir(folder), extension, options}, write);
                }};
    };
    return {format("pdf", writePdf), format("html", writeHtml), format("homebrewery", writeHomebrewery),
            format("obsidian", writeObsidianHandout), format("csv", writeHandoutSheets)};
}

QList<FormatInfo> exportFormats() {
    return writableFormats(tableFormats());
}

Result<OutputFiles> exportTables(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                 const ExportOptions& options) {
    const FormatTable<QList<TableSet>> formats = tableFormats(options);
    return formatById(formats, formatId)->write(sets, folder);
}

Result<OutputFiles> exportHandout(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                  const ExportOptions& options) {
    const FormatTable<QList<TableSet>> formats = handoutFormats(options);
    return formatById(formats, formatId)->write(sets, folder);
}

QString UniqueNames::take(const QString& name) {
    QString unique = name;
    while (m_lastSuffix.contains(unique.toCaseFolded()))
        unique = name + u'-' + QString::number(++m_lastSuffix[name.toCaseFolded()]);
    m_lastSuffix.insert(unique.toCaseFolded(), 1);
    return unique;
}

} // namespace chancery::encounters
