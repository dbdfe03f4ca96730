#pragma once

#include "core/common/Files.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace chancery::ui {

/// Where a document lives on disk, and whether another program has changed it there.
class Storage : public QObject {
    Q_OBJECT

public:
    Storage();

    /// Empty for a document that was never opened or saved.
    const QString& path() const { return m_path; }
    /// Empty where Save must ask for a file.
    const QString& formatId() const { return m_formatId; }

    /// Takes the files as they now are on disk for the document's own.
    void attach(const QString& path, const QString& formatId, const QStringList& files);
    /// Writes all the files or none, and then attaches to them.
    [[nodiscard]] Diagnostics save(const QString& path, const QString& formatId, const OutputFiles& files);
    void setFormatId(const QString& formatId) { m_formatId = formatId; }
    bool isChangedOutside() const;

signals:
    void changedOutside();

private:
    void watch();

    QString m_path;
    QString m_formatId;
    QHash<QString, QByteArray> m_digests;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace chancery::ui
