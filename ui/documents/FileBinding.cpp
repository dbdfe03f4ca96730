#include "ui/documents/FileBinding.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace chancery::ui {
namespace {

QString cleanAbsolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QByteArray hashOfFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};

    // A file that cannot be read is still there, and hashes as an empty one.
    const QByteArray bytes = readFile(path).value.value_or(QByteArray());
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace

Fingerprints fingerprintsOf(const QStringList& files) {
    Fingerprints found;
    for (const QString& file : files)
        found.insert(cleanAbsolutePath(file), hashOfFile(file));
    return found;
}

FileBinding::FileBinding() {
    // Other programs save in several steps, so wait until they are done.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &FileBinding::checkDisk);
}

bool FileBinding::holds(const QString& path) const {
    if (m_origin.path.isEmpty())
        return false;

    const QString wanted = cleanAbsolutePath(path);
    for (const QString& own : m_origin.files.keys() + QStringList{m_origin.path}) {
        if (own == wanted || isSameFile(own, wanted))
            return true;
    }
    return false;
}

void FileBinding::attach(FileOrigin origin) {
    m_origin = std::move(origin);
    if (!m_origin.path.isEmpty())
        m_origin.path = cleanAbsolutePath(m_origin.path);
    m_lastSeen = m_origin.files;
    watch();
}

Diagnostics FileBinding::write(const QString& path, const QString& formatId, const OutputFiles& files) {
    Diagnostics errors = writeFiles(files);
    if (!errors.isEmpty())
        return errors;

    QStringList paths;
    if (cleanAbsolutePath(path) == m_origin.path)
        paths = m_origin.files.keys();
    for (const OutputFile& file : files)
        paths << file.path;
    attach({path, formatId, fingerprintsOf(paths)});
    return {};
}

void FileBinding::checkDisk() {
    watch();
    const Fingerprints found = fingerprintsOf(m_origin.files.keys());
    if (found == m_lastSeen)
        return;

    m_lastSeen = found;
    emit diskChanged(eventFor(found));
}

/// A change counts before a deletion, since saving over it must be asked about.
FileEvent FileBinding::eventFor(const Fingerprints& found) const {
    FileEvent event = FileEvent::DiskRevert;
    for (auto file = found.begin(); file != found.end(); ++file) {
        if (file.value() == m_origin.files.value(file.key()))
            continue;
        if (!file.value().isEmpty())
            return FileEvent::DiskChange;
        event = FileEvent::DiskDelete;
    }
    return event;
}

void FileBinding::watch() {
    // The watcher forgets a file that is replaced; its folder tells when it is back.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString& file : m_origin.files.keys()) {
        for (const QString& path : {file, QFileInfo(file).path()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace chancery::ui
