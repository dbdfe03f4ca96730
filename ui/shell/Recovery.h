#pragma once

#include "core/common/Diagnostic.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace chancery::ui {

struct UnsavedWork {
    QString toolId;
    QString name;
    QString path;
    QString formatId;
    QByteArray snapshot;
    QDateTime time;
};

/// Keeps unsaved documents in the user's data folder. Each running copy of the program has a folder of its own,
/// which it holds locked; a folder whose owner has died is what a crash left.
class Recovery {
public:
    explicit Recovery(QString root);
    ~Recovery();
    Q_DISABLE_COPY_MOVE(Recovery)

    [[nodiscard]] Diagnostics keep(const UnsavedWork& work);
    void forget(const QString& toolId);

    /// Locks and reads what crashed copies left, the newest first. Work that is not discarded is offered again later.
    QList<UnsavedWork> claimAbandoned();
    /// `index` is a place in what `claimAbandoned` returned.
    void discardAbandoned(qsizetype index);

private:
    struct Folder {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };
    static std::optional<Folder> lockFolder(const QString& path);

    QString m_root;
    std::optional<Folder> m_own;
    std::vector<Folder> m_claimed;
    QStringList m_abandonedFiles;
};

} // namespace chancery::ui
