#include "core/encounters/CampaignFiles.h"

#include "core/common/Format.h"
#include "core/common/Tr.h"
#include "core/encounters/Catalog.h"
#include "core/encounters/JsonList.h"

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

Result<EntryList> readList(const QDir& folder, const QStringList& candidates, ListKind kind,
                           const QSet<QString>& declared, Gaps gaps) {
    const Result<QString> name = chooseFile(candidates, kind);
    const Result<QByteArray> bytes = name ? readFile(folder.filePath(*name)) : name.diagnostics;
    if (!bytes)
        return bytes.diagnostics;
    Result<EntryList> list =
        isJsonName(*name) ? readJsonList(*bytes, *name, kind) : readSheetList(*bytes, *name, kind, declared, gaps);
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
    if (!folder.entryList({"*.xlsx", "*.xls", "*.ods"}, QDir::Files).isEmpty())
        cause =
            Tr::tr("this file is missing; a workbook (.xlsx or .ods) cannot be read, so save each sheet of it as CSV");
    return Diagnostic::error("missing-list", cause, {.file = folder.filePath(standardName(kind, false))});
}

/// `opened` is the file that the user chose, if any. It settles a choice that no standard name does.
Result<EntryList> findAndRead(const QDir& folder, const QString& opened, ListKind kind, const QSet<QString>& declared,
                              Gaps gaps) {
    const QStringList names = folder.entryList(QDir::Files, QDir::Name);
    const auto candidates = [&](bool isJson) {
        const QStringList all = filesOfList(names, kind, isJson);
        return all.contains(opened) && !chooseFile(all, kind) ? QStringList{opened} : all;
    };
    const QStringList sheets = candidates(false);
    const QStringList jsons = candidates(true);
    if (sheets.isEmpty() && jsons.isEmpty()) {
        const bool isCampaign =
            std::ranges::any_of(names, [](const QString& name) { return listOfFile(name).has_value(); });
        return kind == ListKind::Tags || (gaps == Gaps::Supply && isCampaign) ? Result<EntryList>(EntryList())
                                                                              : missingList(folder, kind);
    }
    Result<EntryList> list = readList(folder, sheets.isEmpty() ? jsons : sheets, kind, declared, gaps);
    if (list && !sheets.isEmpty() && !jsons.isEmpty()) {
        if (const Result<EntryList> other = readList(folder, jsons, kind, declared, gaps);
            !other || gistOf(*other) != gistOf(*list))
            list.diagnostics << Diagnostic::warning(
                "json-differs", Tr::tr("this file differs from %1, which is used instead").arg(list->file.name),
                {.file = jsons.first()});
    }
    return list;
}

/// New and repeated entries get ids of their own, since a row without a name finds its entry by id.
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

bool hasUnusedContent(const EntryList& list, ListKind kind) {
    const auto hasText = [](const CsvRows& rows) {
        return std::ranges::any_of(rows, [](const QStringList& cells) { return !cells.join(QString()).isEmpty(); });
    };
    return hasUnusedMembers(list, kind) || hasText(list.file.titles) ||
           std::ranges::any_of(list.entries, [&](const Entry& entry) { return hasText(entry.origin.unusedCells); });
}

/// Tag Random Tables takes only decimals as factors.
EntryList standardList(const EntryList& list, ListKind kind, bool isJson) {
    EntryList standard{list.entries,
                       {.name = standardName(kind, isJson), .isJson = isJson, .headings = standardHeadings(kind)}};
    standard.entries.removeIf([](const Entry& entry) { return entry.isBlank(); });
    for (Entry& entry : standard.entries) {
        entry.origin = {};
        if (const Result<qint64> factor = parseFactor(entry.factor);
            factor && kind == ListKind::Encounters && !entry.isFactorSplit)
            entry.factor = factorText(*factor);
    }
    return standard;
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
    static const QRegularExpression candidate(R"(^(?![.~]|random_tables?-)(.*)\.(?:csv|tsv|txt|json)$)");
    static const QRegularExpression notLetters(R"(\P{L}+)");
    std::optional<ListKind> found;
    for (const QString& word : candidate.match(fileName.toLower()).captured(1).split(notLetters)) {
        for (const ListKind kind : allLists) {
            if (word == listId(kind) || word == listId(kind).chopped(1))
                found = kind;
        }
    }
    return found;
}

QString campaignFolder(const QString& path) {
    return QFileInfo(path).isDir() ? path : QFileInfo(path).path();
}

Result<Campaign> loadCampaign(const QString& path, Gaps gaps) {
    if (!QFileInfo::exists(path))
        return Diagnostic::error("cannot-read", Tr::tr("there is no such folder or file"), {.file = path});
    const QDir folder(campaignFolder(path));
    Campaign campaign;
    Diagnostics problems;
    for (const ListKind kind : {ListKind::Tags, ListKind::Encounters, ListKind::Locations}) {
        const Result<EntryList> list =
            findAndRead(folder, QFileInfo(path).fileName(), kind, declaredKeys(campaign), gaps);
        campaign.list(kind) = list.value.value_or(EntryList());
        problems << list.diagnostics;
    }
    if (hasErrors(problems)) {
        for (const Diagnostic& problem : makeCatalog(campaign).diagnostics) {
            if (problem.isError() && !campaign.list(static_cast<ListKind>(problem.anchor.section)).file.name.isEmpty())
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
    return files;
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
        const EntryList written = isStandard ? standardList(list, kind, isJson) : list;
        const QString path = QDir(folder).filePath(written.file.name);
        if (kind == ListKind::Tags && isStandard && written.entries.isEmpty() && !QFileInfo::exists(path))
            continue;
        files.append({path, listBytes(written, kind, isStandard)});
        losses << lossesOf(written, declared);
        if (isStandard && hasUnusedContent(list, kind))
            losses << lossWarning(Tr::tr("the titles and extra columns of %1 are left out").arg(list.file.name));
        if (const QStringList sheets = filesOfList(QDir(folder).entryList(QDir::Files), kind, false);
            isStandard && isJson && !sheets.isEmpty())
            losses << lossWarning(Tr::tr("%1 is in the same folder and would be opened instead of %2")
                                      .arg(sheets.first(), written.file.name));
    }
    return {files, losses};
}

OutputFiles blankTemplate(const QString& folder) {
    OutputFiles files;
    for (const ListKind kind : allLists) {
        QStringList headings = standardHeadings(kind);
        if (kind == ListKind::Encounters)
            headings << "quantity";
        if (kind != ListKind::Tags)
            headings << "notes";
        files.append({QDir(folder).filePath(standardName(kind, false)), writeSheet({headings}, {})});
    }
    return files;
}

} // namespace chancery::encounters
