#include "ui/documents/SessionFiles.h"

#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QDir>
#include <QUuid>

namespace chancery::ui {
namespace {

constexpr const char* entryFormat = "chancery-recovery";
constexpr int entryVersion = 2;
constexpr const char* indexFormat = "chancery-session";
constexpr const char* indexFileName = "session.json";

QString entryFileName(int number) {
    return QString("%1.unsaved").arg(number, 6, 10, QChar(u'0'));
}

/// A line of JSON, then the snapshot's own bytes.
QByteArray packEntry(const SessionEntry& entry) {
    Json files = Json::object();
    for (auto file = entry.origin.files.begin(); file != entry.origin.files.end(); ++file)
        files.set(file.key(), QString::fromLatin1(file.value()));

    const Json head = Json::object({{"format", entryFormat},
                                    {"version", entryVersion},
                                    {"tool", entry.toolId},
                                    {"name", entry.name},
                                    {"path", entry.origin.path},
                                    {"savedAs", entry.origin.formatId},
                                    {"files", files},
                                    {"modified", entry.isModified},
                                    {"placeholder", entry.isPlaceholder},
                                    {"hasSnapshot", entry.snapshot.has_value()},
                                    {"settings", entry.settings}});
    return compactJson(head) + '\n' + entry.snapshot.value_or(QByteArray());
}

/// Version 1 was written only for unsaved work, and lacks the keys from "files" on.
std::optional<SessionEntry> unpackEntry(const QFileInfo& file) {
    const QByteArray bytes = readFile(file.filePath(), 8 * limits::fileBytes).value.value_or(QByteArray());
    const qsizetype end = bytes.indexOf('\n');
    if (end < 0)
        return std::nullopt;
    const Json head = parseJson(bytes.first(end)).value.value_or(Json());
    if (checkFormatVersion(head, entryFormat, entryVersion))
        return std::nullopt;

    SessionEntry entry{.toolId = head["tool"].toString(),
                       .name = head["name"].toString(),
                       .origin = {head["path"].toString(), head["savedAs"].toString()},
                       .settings = Json::object(head["settings"].members()),
                       .isModified = head["modified"].toBool(true),
                       .isPlaceholder = head["placeholder"].toBool(),
                       .file = file.filePath(),
                       .time = file.lastModified()};
    for (const JsonMember& known : head["files"].members())
        entry.origin.files.insert(known.key, known.value.toString().toLatin1());
    if (head["hasSnapshot"].toBool(true))
        entry.snapshot = bytes.mid(end + 1);
    return entry;
}

QFileInfoList entryFilesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Name);
}

/// Ranks go on from `firstRank`, so that the documents of a later run come before those of an earlier one.
QList<SessionEntry> entriesIn(const QString& folder, int firstRank) {
    const QByteArray indexBytes = readFile(QDir(folder).filePath(indexFileName)).value.value_or(QByteArray());
    const Json index = parseJson(indexBytes).value.value_or(Json());
    const QStringList shown = index["shown"].toStringList();

    QList<SessionEntry> entries;
    for (const QFileInfo& file : entryFilesIn(folder)) {
        std::optional<SessionEntry> entry = unpackEntry(file);
        if (!entry)
            continue;
        if (shown.contains(file.fileName()))
            entry->shownRank = firstRank + static_cast<int>(shown.indexOf(file.fileName()));
        entry->endedByCrash = !index["ended"].toBool();
        entries << *entry;
    }
    return entries;
}

} // namespace

SessionFiles::SessionFiles(QString root) : m_root(std::move(root)) {}

SessionFiles::~SessionFiles() {
    if (m_own)
        m_claimed.push_back(std::move(*m_own));
    for (const Folder& folder : m_claimed) {
        if (!entryFilesIn(folder.path).isEmpty())
            continue;
        QFile::remove(QDir(folder.path).filePath(indexFileName));
        QDir().rmdir(folder.path);
    }
}

std::optional<SessionFiles::Folder> SessionFiles::lockFolder(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A lock is stale only when its process is gone, however old it is.
    if (!lock->tryLock())
        return std::nullopt;
    return Folder{path, std::move(lock)};
}

Diagnostics SessionFiles::writeOwn(const QString& name, const QByteArray& bytes) {
    if (!m_own && QDir().mkpath(m_root))
        m_own = lockFolder(QDir(m_root).filePath(QUuid::createUuid().toString(QUuid::Id128)));
    if (!m_own) {
        const QString cause = Tr::tr("unsaved work cannot be kept in this folder");
        return {Diagnostic::error("cannot-write", cause, {.file = m_root})};
    }
    return writeFiles({{QDir(m_own->path).filePath(name), bytes}}, MissingFolders::Create);
}

Diagnostics SessionFiles::keep(int number, const SessionEntry& entry) {
    return writeOwn(entryFileName(number), packEntry(entry));
}

void SessionFiles::forget(int number) {
    if (m_own)
        QFile::remove(QDir(m_own->path).filePath(entryFileName(number)));
}

Diagnostics SessionFiles::keepIndex(const QList<int>& recentlyShown, Run run) {
    QStringList shown;
    for (const int number : recentlyShown)
        shown << entryFileName(number);
    const Json index =
        Json::object({{"format", indexFormat}, {"version", 1}, {"ended", run == Run::Ended}, {"shown", shown}});
    return writeOwn(indexFileName, indentedJson(index));
}

QList<SessionEntry> SessionFiles::claimLeftEntries() {
    QList<SessionEntry> found;
    for (const QFileInfo& left : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::optional<Folder> folder = lockFolder(left.filePath());
        if (!folder)
            continue;
        found << entriesIn(folder->path, static_cast<int>(found.size()));
        m_claimed.push_back(std::move(*folder));
    }
    return found;
}

} // namespace chancery::ui
