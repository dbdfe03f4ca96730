#include "core/encounters/files/CampaignFiles.h"

#include "core/common/Format.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/encounters/Catalog.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/files/JsonList.h"
#include "core/encounters/tables/OwnTable.h"
#include "core/sheets/codecs/Csv.h"

#include <QDir>
#include <QRegularExpression>

namespace chancery::encounters {
namespace {

bool isJsonName(const QString& name) {
    return name.endsWith(".json", Qt::CaseInsensitive);
}

QString standardName(ListKind kind, bool isJson) {
    return listId(kind) + (isJson ? "-list.json" : "_list.csv");
}

QStringList filesOfList(const QStringList& names, ListKind kind, bool isJson) {
    QStringList found = names;
    found.removeIf([=](const QString& name) { return isJsonName(name) != isJson || listOfFile(name) != kind; });
    return found;
}

Result<QString> chooseFile(const QStringList& candidates, ListKind kind) {
    if (candidates.size() == 1)
        return candidates.first();
    const QString standard = standardName(kind, isJsonName(candidates.first()));
    for (const QString& preferred : {standard, QString("tag_list.csv")}) {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const QString& name : candidates) {
                if (name.compare(preferred, sensitivity) == 0)
                    return {name,
                            {Diagnostic::warning("several-files",
                                                 Tr::tr("several files could hold this list (%1); this one is used")
                                                     .arg(candidates.join(", ")),
                                                 {.file = name})}};
            }
        }
    }
    return Diagnostic::error(
        "several-files",
        Tr::tr("several files could hold one list: %1; keep one, or name it %2").arg(candidates.join(", "), standard));
}

/// What the reading of all three lists shares.
struct FolderReading {
    QDir folder;
    QString opened; ///< The file that the user chose, if any. It settles a choice that no standard name does.
    Gaps gaps;
    sheets::ReadChoices choices;
};

Result<EntryList> readList(const FolderReading& reading, const QStringList& candidates, ListKind kind,
                           const QSet<QString>& declared) {
    const Result<QString> name = chooseFile(candidates, kind);
    const Result<QByteArray> bytes = name ? readFile(reading.folder.filePath(*name)) : name.diagnostics;
    if (!bytes)
        return bytes.diagnostics;
    Result<EntryList> list = isJsonName(*name)
                                 ? readJsonList(decodeText(*bytes, reading.choices.encoding).text.toUtf8(), *name, kind)
                                 : readSheetList(*bytes, *name, kind, declared, reading.gaps, reading.choices);
    list.diagnostics = name.diagnostics + list.diagnostics;
    return list;
}

/// What decides the tables, without regard to spelling.
QList<QStringList> gistOf(const EntryList& list) {
    QList<QStringList> gist;
    for (const Entry& entry : list.entries) {
        QStringList keys;
        for (const QString& tag : entry.tags)
            keys << keyOf(tag);
        keys.sort();
        keys.removeDuplicates();
        gist << (keys << keyOf(entry.name) << QString::number(parseFactor(entry.factor).value.value_or(-1)));
    }
    return gist;
}

Diagnostic missingList(const QDir& folder, ListKind kind) {
    QString cause = Tr::tr("this file is missing; a campaign needs a list of encounters and a list of locations");
    QStringList alone = folder.entryList({"*.csv", "*.tsv", "*.txt", "*.md", "*.xlsx", "*.ods", "*.json"}, QDir::Files);
    alone.removeIf([](const QString& name) { return name.startsWith(u'~'); });
    if (!alone.isEmpty())
        cause = Tr::tr("%1. These files can be opened alone: %2").arg(cause, excerpt(alone.join(", "), 600));
    return Diagnostic::error("missing-list", cause, {.file = folder.filePath(standardName(kind, false))});
}

Result<EntryList> looselyNamedSubTables(const FolderReading& reading, QStringList names) {
    const auto lacksHeadings = [&reading](const QString& name) {
        const Result<QByteArray> bytes = readFile(reading.folder.filePath(name));
        const Result<sheets::Sheet> sheet =
            bytes ? sheets::readSheet(*bytes, name, listHeadings(ListKind::Tables), reading.choices.encoding)
                  : Diagnostics();
        return !sheet || !hasRequiredColumns(sheet->header.cells.mid(0, mostHeadings), ListKind::Tables, {});
    };
    names.removeIf([&](const QString& name) { return !mayHoldSubTables(name) || lacksHeadings(name); });
    return names.isEmpty() ? EntryList() : readList(reading, names, ListKind::Tables, {});
}

Result<Log> readLog(const QDir& folder) {
    if (!folder.exists(logFileName))
        return Log();
    const Result<QByteArray> bytes = readFile(folder.filePath(logFileName));
    const Result<Json> root = bytes ? parseJson(*bytes, logFileName) : bytes.diagnostics;
    return root ? logFromJson(*root, logFileName) : root.diagnostics;
}

/// Of a file that could hold a list.
QStringList wordsOfName(const QString& fileName) {
    static const QRegularExpression candidate(R"(^(?![.~]|random_tables?-)(.*)\.(?:csv|tsv|txt|json)$)");
    static const QRegularExpression notLetters(R"(\P{L}+)");
    return candidate.match(fileName.toLower()).captured(1).split(notLetters);
}

Result<EntryList> findAndRead(const FolderReading& reading, ListKind kind, const QSet<QString>& declared) {
    const QDir& folder = reading.folder;
    const QString& opened = reading.opened;
    const QStringList names = folder.entryList(QDir::Files, QDir::Name);
    const auto candidates = [&](bool isJson) {
        const QStringList all = filesOfList(names, kind, isJson);
        return all.contains(opened) && !chooseFile(all, kind) ? QStringList{opened} : all;
    };
    const QStringList sheets = candidates(false);
    const QStringList jsons = candidates(true);
    if (sheets.isEmpty() && jsons.isEmpty()) {
        if (kind == ListKind::Tables)
            return looselyNamedSubTables(reading, names);
        const bool isCampaign =
            std::ranges::any_of(names, [](const QString& name) { return listOfFile(name).has_value(); });
        return kind == ListKind::Tags || (reading.gaps == Gaps::Supply && isCampaign) ? Result<EntryList>(EntryList())
                                                                                      : missingList(folder, kind);
    }
    Result<EntryList> list = readList(reading, sheets.isEmpty() ? jsons : sheets, kind, declared);
    if (list && !sheets.isEmpty() && !jsons.isEmpty()) {
        if (const Result<EntryList> other = readList(reading, jsons, kind, declared);
            !other || gistOf(*other) != gistOf(*list))
            list.diagnostics << Diagnostic::warning(
                "json-differs", Tr::tr("this file differs from %1, which is used instead").arg(list->file.name),
                {.file = jsons.first()});
    }
    return list;
}

bool hasUnusedContent(const EntryList& list, ListKind kind) {
    const auto hasText = [](const sheets::CsvRows& rows) {
        return std::ranges::any_of(rows, [](const QStringList& cells) { return !cells.join(QString()).isEmpty(); });
    };
    return hasUnusedMembers(list, kind) || hasText(list.file.titles) ||
           std::ranges::any_of(list.entries, [&](const Entry& entry) { return hasText(entry.origin.unusedCells); });
}

QByteArray listBytes(EntryList list, ListKind kind, bool isStandard) {
    list.entries.removeIf(
        [](const Entry& entry) { return entry.isBlank() && entry.origin.unusedCells.value(0).isEmpty(); });
    giveIds(list.entries);
    if (list.file.isJson)
        return writeJsonList(list, kind);
    const QByteArray bytes = writeSheetList(list, kind);
    // Excel needs the mark to read UTF-8, but Tag Random Tables fails on it.
    const bool needsMark =
        isStandard && std::any_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) != 0; });
    return needsMark ? "\xEF\xBB\xBF" + bytes : bytes;
}

Diagnostics lossesOf(const EntryList& list, const QSet<QString>& declared) {
    Diagnostics losses;
    for (const Entry& entry : list.entries) {
        if (list.file.isJson && !entry.strayCells.isEmpty())
            losses << lossWarning(Tr::tr("JSON has no place for the stray cells of \"%1\"").arg(excerpt(entry.name)));
        for (const QString& tag : list.file.isJson ? QStringList() : entry.tags + entry.onlyWhen) {
            if (hasTagSeparator(tag) && !declared.contains(keyOf(tag)))
                losses << lossWarning(
                    Tr::tr("the tag \"%1\" would be split in two; add it to the list of tags first").arg(excerpt(tag)));
        }
    }
    return losses;
}

} // namespace

std::optional<ListKind> listOfFile(const QString& fileName) {
    const QStringList words = wordsOfName(fileName);
    std::optional<ListKind> found;
    for (const QString& word : words) {
        for (const ListKind kind : {ListKind::Encounters, ListKind::Locations, ListKind::Tags}) {
            if (word == listId(kind) || word == listId(kind).chopped(1))
                found = kind;
        }
    }
    if (!found && words.join(u' ').contains("tables list"))
        return ListKind::Tables;
    return found;
}

bool mayHoldSubTables(const QString& fileName) {
    static const QStringList telling{"tables", "table", "subtables", "subtable"};
    const QStringList words = wordsOfName(fileName);
    return std::ranges::find_first_of(words, telling) != words.end() && !isJsonName(fileName) &&
           listOfFile(fileName).value_or(ListKind::Tables) == ListKind::Tables;
}

bool isStandardName(const QString& fileName) {
    const QString name = fileName.toLower();
    return name == u"tag_list.csv" || std::ranges::any_of(allLists, [&name](ListKind kind) {
               return name == standardName(kind, false) || name == standardName(kind, true);
           });
}

QString campaignFolder(const QString& path) {
    return QFileInfo(path).isDir() ? path : QFileInfo(path).path();
}

Result<Campaign> loadCampaign(const QString& path, Gaps gaps, const sheets::ReadChoices& choices) {
    if (!QFileInfo::exists(path))
        return Diagnostic::error("cannot-read", Tr::tr("there is no such folder or file"), {.file = path});
    const FolderReading reading{QDir(campaignFolder(path)), QFileInfo(path).fileName(), gaps, choices};
    Campaign campaign;
    Diagnostics problems;
    for (const ListKind kind : {ListKind::Tags, ListKind::Encounters, ListKind::Locations, ListKind::Tables}) {
        const Result<EntryList> list = findAndRead(reading, kind, declaredKeys(campaign));
        campaign.list(kind) = list.value.value_or(EntryList());
        problems << list.diagnostics;
    }
    const Result<Log> log = readLog(reading.folder);
    campaign.log = log.value.value_or(Log());
    problems << log.diagnostics;

    if (hasErrors(problems)) {
        for (const Diagnostic& problem : makeCatalog(campaign).diagnostics) {
            if (problem.isError() && problem.id != u"unknown-table" &&
                !campaign.list(static_cast<ListKind>(problem.anchor.section)).file.name.isEmpty())
                problems << problem;
        }
    }
    return Result<Campaign>::unlessErrors(campaign, problems);
}

QStringList campaignFiles(const Campaign& campaign, const QString& folder) {
    QStringList files;
    for (const EntryList& list : campaign.lists) {
        if (!list.file.name.isEmpty())
            files << QDir(folder).filePath(list.file.name);
    }
    if (QDir(folder).exists(logFileName))
        files << QDir(folder).filePath(logFileName);
    return files;
}

EntryList standardList(const EntryList& list, ListKind kind, SaveForm form, Extras extras) {
    const bool isJson = form == SaveForm::Json;
    EntryList standard{list.entries,
                       {.name = standardName(kind, isJson), .isJson = isJson, .headings = standardHeadings(kind)}};
    if (extras == Extras::Keep) {
        standard.file.headings = neededHeadings(standard, kind);
        standard.entries.clear();
        appendEntries(standard, list, kind);
    }

    standard.entries.removeIf([](const Entry& entry) { return entry.isBlank(); });
    for (Entry& entry : standard.entries) {
        if (extras == Extras::Drop)
            entry.origin = {};
        if (const Result<qint64> factor = parseFactor(entry.factor);
            factor && kind == ListKind::Encounters && !entry.isFactorSplit && entry.range.isEmpty())
            entry.factor = factorText(*factor);
        if (WrittenRange::parse(entry.range)) // A spreadsheet makes no date of a range with this dash.
            entry.range.replace(u'-', u'–');
    }
    return standard;
}

void giveIds(QList<Entry>& entries) {
    qint64 next = 0;
    for (const Entry& entry : std::as_const(entries)) {
        if (!entry.origin.id.isEmpty())
            next = std::max<qint64>(next, entry.origin.id.toInt() + 1LL);
    }
    QSet<QString> taken{QString()};
    for (Entry& entry : entries) {
        if (taken.contains(entry.origin.id))
            entry.origin.id = QString::number(next++);
        taken << entry.origin.id;
    }
}

Result<OutputFiles> campaignToFiles(const Campaign& campaign, SaveForm form, const QString& folder) {
    const bool hasJson = std::ranges::any_of(campaign.lists, [](const EntryList& list) { return list.file.isJson; });
    const bool isJson = form == SaveForm::AsOpened ? hasJson : form == SaveForm::Json;
    const QSet<QString> declared = declaredKeys(campaign);
    OutputFiles files;
    Diagnostics losses;
    for (const ListKind kind : allLists) {
        const EntryList& list = campaign.list(kind);
        const bool isStandard = form != SaveForm::AsOpened || list.file.name.isEmpty();
        const Extras extras = list.file.name.isEmpty() ? Extras::Keep : Extras::Drop; // An import has no other copy.
        const EntryList written =
            isStandard ? standardList(list, kind, isJson ? SaveForm::Json : SaveForm::Csv, extras) : list;
        const QString path = QDir(folder).filePath(written.file.name);
        if (!takesTags(kind) && isStandard && written.entries.isEmpty() && !QFileInfo::exists(path))
            continue;
        files.append({path, listBytes(written, kind, isStandard)});
        losses << lossesOf(written, declared);
        if (isStandard && extras == Extras::Drop && hasUnusedContent(list, kind))
            losses << lossWarning(Tr::tr("the titles and extra columns of %1 are left out").arg(list.file.name));
        if (const QStringList sheets = filesOfList(QDir(folder).entryList(QDir::Files), kind, false);
            isStandard && isJson && !sheets.isEmpty())
            losses << lossWarning(Tr::tr("%1 is in the same folder and would be opened instead of %2")
                                      .arg(sheets.first(), written.file.name));
    }
    if (campaign.log != Log() || QDir(folder).exists(logFileName))
        files << logFile(campaign.log, folder);
    return {files, losses};
}

OutputFile logFile(const Log& log, const QString& folder) {
    return {QDir(folder).filePath(logFileName), indentedJson(logJson(log))};
}

OutputFiles blankTemplate(const QString& folder) {
    OutputFiles files;
    for (const ListKind kind : allLists) {
        QStringList headings = standardHeadings(kind);
        if (kind == ListKind::Encounters)
            headings << "quantity";
        if (takesTags(kind))
            headings << "notes";
        files.append({QDir(folder).filePath(standardName(kind, false)), sheets::writeSheet({headings}, {})});
    }
    return files;
}

} // namespace chancery::encounters
