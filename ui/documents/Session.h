#pragma once

#include "ui/documents/OpenDocument.h"
#include "ui/documents/SessionFiles.h"

#include <QSet>

namespace chancery::ui {

class Dialogs;
class DocumentManager;

/// Keeps the open documents, their settings and their unsaved work on disk as they change, and brings them back at
/// the next start, after a crash too.
class Session : public QObject {
    Q_OBJECT

public:
    enum class UnsavedWork { Keep, Discard };

    Session(DocumentManager& documents, const QString& folder);

    /// Asks first about what a crash left, since a document may have been its cause.
    /// Returns the tool that a crash interrupted, if its documents are being restored.
    std::optional<QString> restore(Dialogs& dialogs);
    /// Writes everything at once, as the program ends. Returns the errors.
    [[nodiscard]] Diagnostics end(UnsavedWork unsaved);

signals:
    void keepingFailed(const chancery::Diagnostic& error);

private:
    /// An entry whose snapshot is still to be made.
    struct Draft {
        int number = 0;
        SessionEntry entry;
        OpenDocument::SnapshotWriter writeSnapshot;

        void complete();
    };

    void follow(OpenDocument* document);
    void forget(const OpenDocument* document);
    void markStale(const OpenDocument* document);
    void markAllStale();
    static Draft draftOf(const OpenDocument& document);
    void keepStale();
    void finishKeeping(const QList<Draft>& drafts);
    Diagnostics write(const QList<Draft>& drafts, SessionFiles::Run run);
    void takeOver(const QString& leftFile);
    void removeTakenOver();

    DocumentManager& m_documents;
    SessionFiles m_files;
    QSet<const OpenDocument*> m_stale;
    QStringList m_takenOver; ///< Files of earlier runs, to remove once their documents are kept in this one.
    bool m_hasEnded = false;
    bool m_isFailing = false;
    QTimer m_delay;
    JobRunner m_snapshots;
};

} // namespace chancery::ui
