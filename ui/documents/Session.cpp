#include "ui/documents/Session.h"

#include "core/common/Tr.h"
#include "ui/documents/Dialogs.h"
#include "ui/documents/DocumentManager.h"

#include <QFile>

namespace chancery::ui {
namespace {

/// Leaves in `entries` those that are to be restored.
void askAboutCrash(QList<SessionEntry>& entries, Dialogs& dialogs) {
    QStringList names;
    for (const SessionEntry& entry : std::as_const(entries)) {
        if (entry.endedByCrash && !entry.isPlaceholder)
            names << (entry.isModified ? Tr::tr("%1, with unsaved work").arg(entry.name) : entry.name);
    }
    if (names.isEmpty())
        return;

    enum { Restore, Discard };
    const QString detail = listedLines(names) + "\n\n" + Tr::tr("Cancel keeps them for the next start.");
    const std::optional<int> answer = dialogs.ask(Tr::tr("Chancery did not end properly. Restore what was open?"),
                                                  detail, {{Tr::tr("Restore")}, losingWork(Tr::tr("Discard"))});
    if (answer == Restore)
        return;

    for (const SessionEntry& entry : std::as_const(entries)) {
        if (entry.endedByCrash && answer == Discard)
            QFile::remove(entry.file);
    }
    entries.removeIf([](const SessionEntry& entry) { return entry.endedByCrash; });
}

} // namespace

Session::Session(DocumentManager& documents, const QString& folder) : m_documents(documents), m_files(folder) {
    // Not restarted by each edit, so that steady typing is kept too.
    m_delay.setSingleShot(true);
    m_delay.setInterval(1500);
    connect(&m_delay, &QTimer::timeout, this, &Session::keepStale);
    connect(&documents, &DocumentManager::added, this, &Session::follow);
    connect(&documents, &DocumentManager::removed, this, &Session::forget);
    connect(&documents, &DocumentManager::currentChanged, this, [this] { markStale(nullptr); });
}

std::optional<QString> Session::restore(Dialogs& dialogs) {
    QList<SessionEntry> entries = m_files.claimLeftEntries();
    askAboutCrash(entries, dialogs);
    m_documents.restore(entries, [this, entries](qsizetype index) { takeOver(entries[index].file); });

    const auto shownLast = std::ranges::min_element(entries, {}, &SessionEntry::shownRank);
    if (shownLast == entries.end() || !shownLast->endedByCrash)
        return std::nullopt;
    return shownLast->toolId;
}

void Session::takeOver(const QString& leftFile) {
    m_takenOver << leftFile;
    markStale(nullptr);
}

void Session::follow(OpenDocument* document) {
    const auto mark = [this, document] { markStale(document); };
    connect(document, &OpenDocument::valueChanged, this, mark);
    connect(document, &OpenDocument::stateChanged, this, mark);
    connect(document, &OpenDocument::settingChanged, this, mark);
    mark();
}

void Session::forget(const OpenDocument* document) {
    document->disconnect(this);
    m_stale.remove(document);
    m_files.forget(document->serial());
}

/// With no document, only the index is out of date.
void Session::markStale(const OpenDocument* document) {
    if (document)
        m_stale << document;
    if (!m_delay.isActive() && !m_hasEnded)
        m_delay.start();
}

void Session::markAllStale() {
    for (const OpenDocument* document : m_documents.documents())
        markStale(document);
}

void Session::Draft::complete() {
    if (writeSnapshot)
        entry.snapshot = writeSnapshot();
}

Session::Draft Session::draftOf(const OpenDocument& document) {
    const bool fileSuffices =
        !document.origin().path.isEmpty() && !document.isModified() && !document.isVerifyingSave();
    return {.number = document.serial(),
            .entry = {.toolId = document.toolId(),
                      .name = document.name(),
                      .origin = document.origin(),
                      .settings = document.settings(),
                      .isModified = document.isModified(),
                      .isPlaceholder = document.role() == OpenDocument::Role::Placeholder},
            .writeSnapshot = fileSuffices ? OpenDocument::SnapshotWriter() : document.snapshotWriter()};
}

void Session::keepStale() {
    if (m_snapshots.isBusy()) // Replacing it could keep a large document from ever being written.
        return m_delay.start();

    QList<Draft> drafts;
    for (const OpenDocument* document : std::exchange(m_stale, {}))
        drafts << draftOf(*document);

    const auto complete = [drafts](const Job&) {
        QList<Draft> completed = drafts;
        for (Draft& draft : completed)
            draft.complete();
        return completed;
    };
    m_snapshots.run(complete, [this](const QList<Draft>& completed) { finishKeeping(completed); });
}

void Session::finishKeeping(const QList<Draft>& drafts) {
    const Diagnostics errors = write(drafts, SessionFiles::Run::Going);
    const bool wasFailing = std::exchange(m_isFailing, !errors.isEmpty());
    if (!m_isFailing)
        return;

    markAllStale();
    if (!wasFailing)
        emit keepingFailed(errors.first());
}

Diagnostics Session::write(const QList<Draft>& drafts, SessionFiles::Run run) {
    Diagnostics errors;
    QList<int> recentlyShown;
    for (const OpenDocument* document : m_documents.recentlyShown())
        recentlyShown << document->serial();

    for (const Draft& draft : drafts) {
        const bool isStillOpen = recentlyShown.contains(draft.number);
        if (isStillOpen)
            errors << m_files.keep(draft.number, draft.entry);
    }
    errors << m_files.keepIndex(recentlyShown, run);

    if (errors.isEmpty() && m_stale.isEmpty())
        removeTakenOver();
    return errors;
}

void Session::removeTakenOver() {
    for (const QString& file : std::exchange(m_takenOver, {}))
        QFile::remove(file);
}

Diagnostics Session::end(UnsavedWork unsaved) {
    m_delay.stop();
    m_snapshots.cancel();
    m_stale.clear();

    QList<Draft> drafts;
    for (const OpenDocument* document : m_documents.documents()) {
        Draft draft = draftOf(*document);
        if (unsaved == UnsavedWork::Discard && document->isModified()) {
            m_files.forget(draft.number);
            if (document->origin().path.isEmpty() || document->state() == FileState::Deleted)
                continue;
            draft.entry.isModified = false;
            draft.writeSnapshot = {};
        }
        draft.complete();
        drafts << draft;
    }

    Diagnostics errors = write(drafts, SessionFiles::Run::Ended);
    m_hasEnded = errors.isEmpty();
    if (!m_hasEnded)
        markAllStale();
    if (unsaved == UnsavedWork::Discard)
        removeTakenOver();
    return errors;
}

} // namespace chancery::ui
