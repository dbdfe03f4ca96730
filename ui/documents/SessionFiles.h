#pragma once

#include "core/common/Json.h"
#include "ui/documents/FileBinding.h"

#include <QDateTime>
#include <QLockFile>

#include <limits>
#include <memory>
#include <vector>

namespace chancery::ui {

/// What it takes to bring one document back.
struct SessionEntry {
    QString toolId;
    QString name;
    FileOrigin origin;
    Json settings = Json::object();
    bool isModified = false;
    bool isPlaceholder = false;
    std::optional<QByteArray> snapshot; ///< The value, where the file alone may not give it back.

    /// Known only once the entry has been read.
    QString file;
    QDateTime time;
    int shownRank = std::numeric_limits<int>::max(); ///< 0 for the document that was shown last.
    bool endedByCrash = true;
};

/// Keeps the open documents on disk, one file each. Every running copy of the program has a folder of its own, which
/// it holds locked; the next to start takes over the folders whose owners are gone.
class SessionFiles {
public:
    enum class Run { Going, Ended };

    explicit SessionFiles(QString root);
    ~SessionFiles();
    Q_DISABLE_COPY_MOVE(SessionFiles)

    /// Entries come back in the order of their numbers.
    [[nodiscard]] Diagnostics keep(int number, const SessionEntry& entry);
    void forget(int number);
    /// `recentlyShown` holds the entries' numbers, that of the last shown first.
    [[nodiscard]] Diagnostics keepIndex(const QList<int>& recentlyShown, Run run);

    /// Locks and reads what earlier runs left, the latest run first. An entry stays until its `file` is removed.
    QList<SessionEntry> claimLeftEntries();

private:
    struct Folder {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };
    static std::optional<Folder> lockFolder(const QString& path);
    Diagnostics writeOwn(const QString& name, const QByteArray& bytes);

    QString m_root;
    std::optional<Folder> m_own;
    std::vector<Folder> m_claimed;
};

} // namespace chancery::ui
