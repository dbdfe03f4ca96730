#pragma once

#include "ui/documents/Dialogs.h"
#include "ui/documents/JobQueue.h"

#include <QHash>
#include <QPointer>

namespace chancery::ui {

class DocumentManager;
class OpenDocument;

/// Makes the files for a path from its own copy of the document, so it may run on any thread.
using Writer = std::function<Result<OutputFiles>(const QString& path, std::stop_token stop)>;

/// Makes exports in the background, one after another, and writes them. None replaces an open document's file.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    ExportQueue(const DocumentManager& documents, Dialogs& dialogs);

    void add(OpenDocument& source, const Writer& writer, const Dialogs::Destination& destination);
    /// Where this document was last exported to.
    std::optional<Dialogs::Destination> lastDestination(const OpenDocument& source) const;
    /// As `add` with the last destination, but replaces the files of that export without asking.
    void repeat(OpenDocument& source, const Writer& writer);

    bool isBusy() const { return m_jobs.isBusy(); }
    void cancel() { m_jobs.cancel(); }

signals:
    void busyChanged(bool isBusy);
    void exported(const QString& message);
    /// The cause is in the document's file problems or, if that is no longer open, in `failedAfterClosing`.
    void failed();
    void failedAfterClosing(const chancery::Diagnostics& diagnostics);

private:
    struct Export {
        Dialogs::Destination destination;
        QStringList ownFiles; ///< Those that may be replaced without asking.
    };

    void start(OpenDocument& source, const Writer& writer, const Export& wanted);
    void finish(OpenDocument* source, Export wanted, const Result<OutputFiles>& files);
    void fail(OpenDocument* source, const Diagnostics& diagnostics);

    const DocumentManager& m_documents;
    Dialogs& m_dialogs;
    QHash<const OpenDocument*, Export> m_last;
    JobQueue m_jobs;
};

} // namespace chancery::ui
