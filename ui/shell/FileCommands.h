#pragma once

#include "ui/documents/DocumentSaver.h"
#include "ui/documents/ExportQueue.h"
#include "ui/documents/Session.h"

namespace chancery::ui {

class Editor;

/// The File menu's commands on the current document, and the questions before the program ends.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(DocumentManager& documents, Dialogs& dialogs, const QString& sessionFolder);

    ExportQueue& exports() { return m_exports; }
    Session& session() { return m_session; }

    void startNew();
    void askToOpen();
    void open(const QStringList& paths);
    void save();
    void saveAs();
    void close(OpenDocument& document);
    void exportAs(Editor& editor, const FormatInfo& format);
    void exportAgain(const Editor& editor);
    bool canExportAgain() const;

    /// Whether a file is being read or exported.
    bool isBusy() const;
    void stop();
    /// Settles exports and unsaved work, and keeps the session. False if the program must go on.
    bool confirmQuitting();

signals:
    /// The errors of an earlier attempt are then out of date.
    void aboutToOpen();
    void busyChanged();
    void statusMessage(const QString& text);
    void failed(const chancery::Diagnostics& diagnostics);
    /// The export that the user chose to wait for is done.
    void readyToQuit();

private:
    void noteOpened(const OpenDocument* document);
    void noteSaved(const QString& path);
    void followExports();
    bool confirmEndingExports();
    QList<OpenDocument*> modifiedDocuments() const;
    bool saveAll(const QList<OpenDocument*>& modified);

    DocumentManager& m_documents;
    Dialogs& m_dialogs;
    DocumentSaver m_saver;
    ExportQueue m_exports;
    Session m_session;
    bool m_quitsAfterExports = false;
};

} // namespace chancery::ui
