#include "core/encounters/exports/Exports.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/PageFormats.h"
#include "core/encounters/exports/ProgramFormats.h"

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
    OutputFiles files;
    Diagnostics problems;
    UniqueNames stems;
    UniqueNames roll20Names;

    QString stemOf(const TableSet& set, QStringView alsoUnsafe = {}) {
        return stems.take(safeStem("random_tables" + conditionSuffix(set), alsoUnsafe));
    }

    void add(const QString& stem, const Result<QByteArray>& bytes) {
        problems << bytes.diagnostics;
        if (bytes)
            files.append({folder.filePath(stem + u'.' + extension), *bytes});
    }
};

using SetWriter = std::function<void(ExportRun&, const TableSet&)>;

SetWriter fileForEachTable(const std::function<QByteArray(const TableSet&, const Table&)>& write) {
    return [write](ExportRun& run, const TableSet& set) {
        for (const Table& table : set.tables) {
            const QString stem = "random_table-" + set.location(table).name + conditionSuffix(set);
            if (table.hasRanges())
                run.add(run.stems.take(safeStem(stem, {})), write(set, table));
        }
    };
}

SetWriter fileForAllTables(const std::function<Result<QByteArray>(const TableSet&)>& write) {
    return [write](ExportRun& run, const TableSet& set) { run.add(run.stemOf(set), write(set)); };
}

void writeHtml(ExportRun& run, const TableSet& set) {
    run.add(run.stemOf(set), htmlPage(set).toUtf8());
}

void writeRoll20(ExportRun& run, const TableSet& set) {
    run.add(run.stemOf(set), roll20Commands(set, run.roll20Names).toUtf8());
}

void writeObsidian(ExportRun& run, const TableSet& set) {
    const QString stem = run.stemOf(set, u"[]()#^%`"); // A link to a note cannot hold these characters.
    run.add(stem, obsidianNote(set, stem).toUtf8());
}

void writeHomebrewery(ExportRun& run, const TableSet& set) {
    run.add(run.stemOf(set), homebreweryPages(set).toUtf8());
}

void writeGraph(ExportRun& run, const TableSet& set) {
    run.problems.removeIf([](const Diagnostic& each) { return each.id == u"die_too_small"; }); // A graph needs no die.
    run.add(run.stemOf(set), graphviz(set).toUtf8());
}

Result<OutputFiles> writeSets(const QList<TableSet>& sets, ExportRun run, const SetWriter& write) {
    for (const TableSet& set : sets) {
        for (Diagnostic problem : set.problems()) {
            if (!set.conditions.isEmpty() && problem.id != u"bad_ranges")
                problem.where.part += " (" + set.catalog.namesOf(set.conditions).join(", ") + ")";
            if (problem.id != u"bad_ranges" || &set == &sets.first()) // Those are the same under any conditions.
                run.problems << problem;
        }
        write(run, set);
    }
    return {run.files, run.problems};
}

Format<QList<TableSet>> tableFormat(const QString& id, const QString& name, const QString& extension,
                                    const SetWriter& write) {
    return {.info = {id, name, {extension}, true},
            .write = [extension, write](const QList<TableSet>& sets, const QString& folder) {
                return writeSets(sets, {QDir(folder), extension}, write);
            }};
}

} // namespace

FormatTable<QList<TableSet>> tableFormats(const ExportOptions& options) {
    const auto foundry = [version = options.foundryVersion](const TableSet& set, const Table& table) {
        return foundryJson(set, table, version);
    };
    return {tableFormat("csv", Tr::tr("CSV for Spreadsheets"), "csv", fileForEachTable(spreadsheetCsv)),
            tableFormat("classic-csv", Tr::tr("Classic CSV for Programs"), "csv", fileForEachTable(classicCsv)),
            tableFormat("xlsx", Tr::tr("Tables as an Excel Workbook"), "xlsx", fileForAllTables(tablesWorkbook)),
            tableFormat("pdf", Tr::tr("PDF"), "pdf", fileForAllTables(options.toPdf)),
            tableFormat("html", Tr::tr("Web Page"), "html", writeHtml),
            tableFormat("foundry", Tr::tr("Foundry VTT"), "json", fileForEachTable(foundry)),
            tableFormat("roll20", Tr::tr("Roll20"), "txt", writeRoll20),
            tableFormat("obsidian", Tr::tr("Obsidian"), "md", writeObsidian),
            tableFormat("homebrewery", Tr::tr("Homebrewery"), "md", writeHomebrewery),
            tableFormat("dot", Tr::tr("Graphviz"), "dot", writeGraph)};
}

QList<FormatInfo> exportFormats() {
    return writableFormats(tableFormats());
}

Result<OutputFiles> exportTables(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                 const ExportOptions& options) {
    const FormatTable<QList<TableSet>> formats = tableFormats(options);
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
