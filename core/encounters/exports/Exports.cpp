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

QByteArray tableFile(const QString& formatId, const TableSet& set, const Table& table, const ExportOptions& options) {
    if (formatId == u"csv")
        return spreadsheetCsv(set, table);
    if (formatId == u"classic-csv")
        return classicCsv(set, table);
    return foundryJson(set, table, options.foundryVersion);
}

} // namespace

QList<FormatInfo> exportFormats() {
    return {{"csv", Tr::tr("CSV for Spreadsheets"), {"csv"}, true},
            {"classic-csv", Tr::tr("Classic CSV for Programs"), {"csv"}, true},
            {"pdf", Tr::tr("PDF"), {"pdf"}, true},
            {"html", Tr::tr("Web Page"), {"html"}, true},
            {"foundry", Tr::tr("Foundry VTT"), {"json"}, true},
            {"roll20", Tr::tr("Roll20"), {"txt"}, true},
            {"obsidian", Tr::tr("Obsidian"), {"md"}, true},
            {"homebrewery", Tr::tr("Homebrewery"), {"md"}, true},
            {"dot", Tr::tr("Graphviz"), {"dot"}, true}};
}

Result<OutputFiles> exportTables(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                 const ExportOptions& options) {
    const QList<FormatInfo> formats = exportFormats();
    const auto format = std::ranges::find(formats, formatId, &FormatInfo::id);
    Q_ASSERT(format != formats.end());
    OutputFiles files;
    Diagnostics problems;
    UniqueNames stems;
    UniqueNames roll20Names;
    const auto add = [&](const QString& stem, const QByteArray& bytes) {
        files.append({QDir(folder).filePath(stem + u'.' + format->extensions.first()), bytes});
    };
    for (const TableSet& set : sets) {
        for (Diagnostic problem : set.problems()) {
            if (!set.conditions.isEmpty())
                problem.where.part += " (" + set.catalog.namesOf(set.conditions).join(", ") + ")";
            if (!problem.isError() || formatId != u"dot") // A graph needs no die.
                problems << problem;
        }
        if (formatId == u"csv" || formatId == u"classic-csv" || formatId == u"foundry") {
            for (const Table& table : set.tables) {
                if (table.hasRanges())
                    add(stems.take(safeStem("random_table-" + set.location(table).name + conditionSuffix(set), {})),
                        tableFile(formatId, set, table, options));
            }
            continue;
        }
        // Obsidian's links to a note cannot hold these characters.
        const QString stem =
            stems.take(safeStem("random_tables" + conditionSuffix(set), formatId == u"obsidian" ? u"[]()#^%`" : u""));
        if (formatId == u"pdf")
            add(stem, options.toPdf(set));
        else if (formatId == u"html")
            add(stem, htmlPage(set).toUtf8());
        else if (formatId == u"roll20")
            add(stem, roll20Commands(set, roll20Names).toUtf8());
        else if (formatId == u"obsidian")
            add(stem, obsidianNote(set, stem).toUtf8());
        else if (formatId == u"homebrewery")
            add(stem, homebreweryPages(set).toUtf8());
        else
            add(stem, graphviz(set).toUtf8());
    }
    return {files, problems};
}

QString UniqueNames::take(const QString& name) {
    QString unique = name;
    while (m_lastSuffix.contains(unique.toCaseFolded()))
        unique = name + u'-' + QString::number(++m_lastSuffix[name.toCaseFolded()]);
    m_lastSuffix.insert(unique.toCaseFolded(), 1);
    return unique;
}

} // namespace chancery::encounters
