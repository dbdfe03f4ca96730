#include "ui/shell/Recovery.h"

#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QDir>
#include <QUuid>

namespace chancery::ui {
namespace {

constexpr const char* recoveryFormat = "chancery-recovery";

/// A line of JSON, then the snapshot's own bytes.
QByteArray packWork(const UnsavedWork& work) {
    return compactJson(Json::object({{"format", recoveryFormat},
                                     {"version", 1},
                                     {"tool", work.toolId},
                                     {"name", work.name},
                                     {"path", work.path},
                                     {"savedAs", work.formatId}})) +
           '\n' + work.snapshot;
}

std::optional<UnsavedWork> unpackWork(const QFileInfo& file) {
    const Result<QByteArray> bytes = readFile(file.filePath(), 8 * limits::fileBytes);
    const qsizetype end = bytes ? bytes->indexOf('\n') : -1;
    const Result<Json> head = end < 0 ? Result<Json>() : parseJson(bytes->first(end));
    if (!head || checkFormatVersion(*head, recoveryFormat, 1))
        return std::nullopt;
    const Json& json = *head;
    return UnsavedWork{json["tool"].toString(),    json["name"].toString(), json["path"].toString(),
                       json["savedAs"].toString(), bytes->mid(end + 1),     file.lastModified()};
}

} // namespace

Recovery::Recovery(QString root) : m_root(std::move(root)) {}

Recovery::~Recovery() {
    if (m_own)
        m_claimed.push_back(std::move(*m_own));
    for (const Folder& folder : m_claimed)
        QDir().rmdir(folder.path); // Only if it is empty.
}

std::optional<Recovery::Folder> Recovery::lockFolder(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A lock is stale only when its process is gone, however old it is.
    if (!lock->tryLock())
        return std::nullopt;
    return Folder{path, std::move(lock)};
}

Diagnostics Recovery::keep(const UnsavedWork& work) {
    if (!m_own && QDir().mkpath(m_root))
        m_own = lockFolder(m_root + u'/' + QUuid::createUuid().toString(QUuid::Id128));
    if (!m_own)
        return {
            Diagnostic::error("cannot-write", Tr::tr("unsaved work cannot be kept in this folder"), {.file = m_root})};
    return writeFiles({{m_own->path + u'/' + work.toolId + ".unsaved", packWork(work)}}, MissingFolders::Create);
}

void Recovery::forget(const QString& toolId) {
    if (m_own)
        QFile::remove(m_own->path + u'/' + toolId + ".unsaved");
}

QList<UnsavedWork> Recovery::claimAbandoned() {
    QList<UnsavedWork> found;
    m_abandonedFiles.clear();
    for (const QFileInfo& entry : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::optional<Folder> folder = lockFolder(entry.filePath());
        if (!folder)
            continue;
        for (const QFileInfo& file : QDir(folder->path).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
            if (std::optional<UnsavedWork> work = unpackWork(file)) {
                found << std::move(*work);
                m_abandonedFiles << file.filePath();
            }
        }
        m_claimed.push_back(std::move(*folder));
    }
    return found;
}

void Recovery::discardAbandoned(qsizetype index) {
    QFile::remove(m_abandonedFiles.at(index));
}

} // namespace chancery::ui
