#pragma once

#include "core/common/Files.h"
#include "ui/documents/FileState.h"

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace chancery::ui {

/// A hash of each file's bytes by its absolute path. It is empty for a file that is not there.
using Fingerprints = QMap<QString, QByteArray>;
Fingerprints fingerprintsOf(const QStringList& files);

/// Where a document lives, and what was there when it was last read or written.
struct FileOrigin {
    QString path;     ///< The file or folder that names the document. Empty for one that was never saved.
    QString formatId; ///< Empty for an import, which Save never overwrites.
    Fingerprints files;
};

/// Ties a document to its files, and notices what other programs do to them.
class FileBinding : public QObject {
    Q_OBJECT

public:
    FileBinding();

    const FileOrigin& origin() const { return m_origin; }
    /// Whether `path` leads to one of the files, through links too.
    bool holds(const QString& path) const;

    void attach(FileOrigin origin);
    /// Writes all the files or none, and then attaches to them.
    [[nodiscard]] Diagnostics write(const QString& path, const QString& formatId, const OutputFiles& files);
    /// Looks at the files now, without waiting to be told by the system.
    void checkDisk();

signals:
    /// One of the three disk events, when the files differ from the last look.
    void diskChanged(chancery::ui::FileEvent event);

private:
    FileEvent eventFor(const Fingerprints& found) const;
    void watch();

    FileOrigin m_origin;
    Fingerprints m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace chancery::ui
