#include "ui/shell/Storage.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace chancery::ui {
namespace {

/// Empty for a file that cannot be read.
QByteArray digestOf(const QString& path) {
    const Result<QByteArray> bytes = QFileInfo(path).isFile() ? readFile(path) : Result<QByteArray>();
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

} // namespace

Storage::Storage() {
    // Other programs save in several steps, so wait until they are done.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        watch();
        if (isChangedOutside())
            emit changedOutside();
    });
}

void Storage::attach(const QString& path, const QString& formatId, const QStringList& files) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_formatId = formatId;
    m_digests.clear();
    for (const QString& file : files)
        m_digests.insert(QFileInfo(file).absoluteFilePath(), digestOf(file));
    watch();
}

Diagnostics Storage::save(const QString& path, const QString& formatId, const OutputFiles& files) {
    Diagnostics errors = writeFiles(files);
    if (!errors.isEmpty())
        return errors;
    QStringList paths = path == m_path ? m_digests.keys() : QStringList();
    for (const OutputFile& file : files)
        paths << file.path;
    attach(path, formatId, paths);
    return {};
}

bool Storage::isChangedOutside() const {
    for (auto file = m_digests.begin(); file != m_digests.end(); ++file) {
        const QByteArray digest = digestOf(file.key());
        if (!digest.isEmpty() && digest != file.value())
            return true;
    }
    return false;
}

void Storage::watch() {
    // The watcher forgets a file that is replaced; its folder tells when it is back.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (auto file = m_digests.keyBegin(); file != m_digests.keyEnd(); ++file) {
        for (const QString& path : {*file, QFileInfo(*file).path()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace chancery::ui
