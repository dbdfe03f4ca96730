#pragma once

#include "ui/documents/DocumentType.h"
#include "ui/documents/JobQueue.h"
#include "ui/documents/OpenDocument.h"
#include "ui/documents/ToolChoice.h"

#include <QUndoGroup>

#include <vector>

namespace chancery::ui {

/// All open documents: which is current, which file is whose, and how one is opened and closed.
/// It asks nothing and never knows a document's value.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    /// `dataFolder` holds the standing files.
    DocumentManager(QList<DocumentType> types, QString dataFolder);
    ~DocumentManager() override;

    const QList<DocumentType>& types() const { return m_types; }
    /// Null for an id that no tool has.
    const DocumentType* typeWithId(const QString& toolId) const;

    /// In the order in which they were opened.
    QList<OpenDocument*> documents() const;
    QList<OpenDocument*> documentsOf(const QString& toolId) const;
    /// The one shown last comes first.
    const QList<OpenDocument*>& recentlyShown() const { return m_recentlyShown; }
    /// Puts these first, in this order.
    void setRecentlyShown(const QList<OpenDocument*>& shown);
    const QString& currentToolId() const { return m_currentToolId; }
    /// Null while the tool has no document.
    OpenDocument* currentOf(const QString& toolId) const;
    OpenDocument* current() const { return currentOf(m_currentToolId); }
    /// The one that owns this file, if any.
    OpenDocument* documentAt(const QString& path) const;
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// An error if one of `files` belongs to an open document other than `writer`.
    std::optional<Diagnostic> refuseOpenFiles(const OutputFiles& files, const OpenDocument* writer = nullptr) const;

    void showTool(const QString& toolId);
    void show(OpenDocument& document);

    /// Reads a file or folder in the background, with the tool that claims it. One that is open already is shown.
    void open(const QString& path);
    /// The same once the user has chosen. If that tool has the file open already, it is read again.
    void openWith(const DocumentType& type, const QString& path, const sheets::ReadChoices& choices = {});
    void startNew(const DocumentType& type, const QString& starterId = {});
    /// Opens an untitled copy.
    void openExample(const DocumentType& type, const DocumentType::Example& example,
                     OpenDocument::Role role = OpenDocument::Role::Ordinary);
    void openStandingFile(const DocumentType& type);
    /// Brings documents back in the background without showing them, in the order of `entries`.
    /// Calls `settled` with the index of each entry that is then no longer needed.
    void restore(const QList<SessionEntry>& entries, const std::function<void(qsizetype)>& settled);
    /// Whatever is unsaved is lost: `DocumentSaver::confirmClosing` asks first.
    void close(OpenDocument& document);

    bool isLoading() const { return m_loading.isBusy(); }
    bool isLoading(const QString& toolId) const;
    void stopLoading();

signals:
    void added(chancery::ui::OpenDocument* document);
    /// It is out of the lists already, and is destroyed next.
    void removed(chancery::ui::OpenDocument* document);
    /// The last moment for an editor to hand over what is half typed.
    void currentAboutToChange();
    void currentChanged();
    void loadingChanged();
    void opened(chancery::ui::OpenDocument* document);
    /// The file suits several tools equally, or its one tool is unsure of its columns.
    void openingNeedsChoice(const QString& path, const QList<chancery::ui::Claimant>& claimants);
    void openingFailed(const chancery::Diagnostics& diagnostics);

private:
    using ReadResult = Result<OpenDocument::Reading>;
    struct Slot {
        std::unique_ptr<OpenDocument> document;
        bool isOpen = false; ///< False while its file is being read.
    };

    /// Who should open a file, and what they read if that was clear.
    struct Verdict {
        QList<Claimant> claimants;
        std::optional<ReadResult> reading;
    };
    using Readers = QHash<QString, OpenDocument::Reader>;

    static Verdict judge(const QString& path, const QList<Claimant>& claimants, const Readers& readers,
                         const QString& currentToolId);
    void followVerdict(const QString& path, const Verdict& verdict, const QList<OpenDocument*>& reserved);
    OpenDocument& reserve(const DocumentType& type);
    void admit(OpenDocument& document);
    void admitAndShow(OpenDocument& document);
    void discard(OpenDocument& document);
    void discardUnread();
    void announceCurrent();

    QString standingPath(const DocumentType& type) const;
    void noteStandingFile(OpenDocument& document) const;
    void finishOpening(OpenDocument& document, const ReadResult& reading);
    /// False if the entry holds work that could not be brought back.
    bool finishRestoring(OpenDocument& document, const SessionEntry& entry, const ReadResult& reading);

    QList<DocumentType> m_types;
    QString m_dataFolder;
    QString m_currentToolId;
    int m_lastSerial = 0;
    QUndoGroup m_undoGroup;
    std::vector<Slot> m_slots;
    QList<OpenDocument*> m_recentlyShown;
    JobQueue m_loading;
};

} // namespace chancery::ui
