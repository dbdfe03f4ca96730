#include "ui/shell/FileCommands.h"

#include "core/common/Tr.h"
#include "ui/common/Editor.h"
#include "ui/documents/DocumentManager.h"
#include "ui/shell/Preferences.h"

#include <QDir>
#include <QFileInfo>

namespace chancery::ui {

FileCommands::FileCommands(DocumentManager& documents, Dialogs& dialogs, const QString& sessionFolder)
    : m_documents(documents), m_dialogs(dialogs), m_saver(documents, dialogs, preferences::lastFolder),
      m_exports(documents, dialogs), m_session(documents, sessionFolder) {
    connect(&documents, &DocumentManager::opened, this, &FileCommands::noteOpened);
    connect(&documents, &DocumentManager::openingFailed, this, &FileCommands::failed);
    connect(&documents, &DocumentManager::loadingChanged, this, &FileCommands::busyChanged);
    connect(&m_saver, &DocumentSaver::saved, this, &FileCommands::noteSaved);
    connect(&m_exports, &ExportQueue::busyChanged, this, &FileCommands::followExports);
    connect(&m_exports, &ExportQueue::exported, this, &FileCommands::statusMessage);
    connect(&m_exports, &ExportQueue::failed, this, [this] { m_quitsAfterExports = false; });
    connect(&m_exports, &ExportQueue::failedAfterClosing, this, &FileCommands::failed);
    connect(&m_session, &Session::keepingFailed, this, [this](const Diagnostic& error) { emit failed({error}); });
}

void FileCommands::startNew() {
    m_documents.startNew(*m_documents.typeWithId(m_documents.currentToolId()));
}

void FileCommands::askToOpen() {
    QList<Dialogs::FileKind> kinds{{Tr::tr("Everything Chancery opens"), {}}};
    for (const DocumentType& type : m_documents.types()) {
        kinds.append({type.title, type.extensions});
        kinds.first().extensions << type.extensions;
    }
    open(m_dialogs.filesToOpen(Tr::tr("Open"), preferences::lastFolder(), kinds));
}

void FileCommands::open(const QStringList& paths) {
    if (!paths.isEmpty())
        emit aboutToOpen();
    for (const QString& path : paths)
        m_documents.open(path);
}

void FileCommands::noteOpened(const OpenDocument* document) {
    preferences::addRecentFile(document->origin().path);
    emit statusMessage(Tr::tr("Opened %1").arg(document->name()));
}

void FileCommands::save() {
    if (OpenDocument* document = m_documents.current())
        m_saver.save(*document);
}

void FileCommands::saveAs() {
    if (OpenDocument* document = m_documents.current())
        m_saver.saveAs(*document);
}

void FileCommands::noteSaved(const QString& path) {
    preferences::addRecentFile(path);
    emit statusMessage(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
}

void FileCommands::close(OpenDocument& document) {
    document.saveIfStanding();
    if (m_saver.confirmClosing(document))
        m_documents.close(document);
}

void FileCommands::exportAs(Editor& editor, const FormatInfo& format) {
    OpenDocument& document = *m_documents.current();
    if (!editor.configureExport(format.id))
        return;

    QString suggestion = suggestedPathFor(document, preferences::lastFolder());
    if (const std::optional<Dialogs::Destination> last = m_exports.lastDestination(document))
        suggestion = QFileInfo(last->path).dir().filePath(QFileInfo(suggestion).fileName());
    if (const auto destination = m_dialogs.destination(Tr::tr("Export"), suggestion, {format}))
        m_exports.add(document, editor.exporter(destination->formatId), *destination);
}

bool FileCommands::canExportAgain() const {
    return m_documents.current() && m_exports.lastDestination(*m_documents.current());
}

void FileCommands::exportAgain(const Editor& editor) {
    OpenDocument& document = *m_documents.current();
    if (const std::optional<Dialogs::Destination> last = m_exports.lastDestination(document))
        m_exports.repeat(document, editor.exporter(last->formatId));
}

void FileCommands::followExports() {
    emit busyChanged();
    if (!m_exports.isBusy() && std::exchange(m_quitsAfterExports, false))
        emit readyToQuit();
}

bool FileCommands::isBusy() const {
    return m_documents.isLoading() || m_exports.isBusy();
}

void FileCommands::stop() {
    m_quitsAfterExports = false;
    m_documents.stopLoading();
    m_exports.cancel();
    emit statusMessage(Tr::tr("Stopped. No file was changed."));
}

bool FileCommands::confirmEndingExports() {
    if (!m_exports.isBusy())
        return true;

    enum { Finish, Abandon };
    const std::optional<int> answer =
        m_dialogs.ask(Tr::tr("An export is still being made."), Tr::tr("Its files are written only when it is done."),
                      {{Tr::tr("Finish It and Quit")}, losingWork(Tr::tr("Quit Without It"))});
    if (answer == Abandon)
        m_exports.cancel();
    m_quitsAfterExports = answer == Finish && m_exports.isBusy();
    return answer && !m_exports.isBusy();
}

QList<OpenDocument*> FileCommands::modifiedDocuments() const {
    QList<OpenDocument*> modified;
    for (OpenDocument* document : m_documents.documents()) {
        document->saveIfStanding();
        document->checkDisk();
        if (document->isModified())
            modified << document;
    }
    return modified;
}

bool FileCommands::saveAll(const QList<OpenDocument*>& modified) {
    const QList<OpenDocument*> shownBefore = m_documents.recentlyShown();
    const QString toolBefore = m_documents.currentToolId();
    for (OpenDocument* document : modified) {
        m_documents.show(*document); // Its questions and errors need it in sight.
        if (!m_saver.save(*document))
            return false;
    }

    // The next start shows what the user last looked at, and not what was last saved.
    m_documents.setRecentlyShown(shownBefore);
    m_documents.showTool(toolBefore);
    return true;
}

bool FileCommands::confirmQuitting() {
    if (!confirmEndingExports())
        return false;

    const QList<OpenDocument*> modified = modifiedDocuments();
    QStringList names;
    for (const OpenDocument* document : modified)
        names << document->name();

    enum { Save, Keep, Discard };
    std::optional<int> answer = Save;
    if (!modified.isEmpty()) {
        const QString question = Tr::tr("Save the changes to %n document(s)?", nullptr, static_cast<int>(names.size()));
        answer = m_dialogs.ask(question, listedLines(names),
                               {{Tr::tr("Save")}, {Tr::tr("Keep for Next Time")}, losingWork(Tr::tr("Discard"))});
    }
    if (!answer || (answer == Save && !saveAll(modified)))
        return false;

    const Diagnostics errors =
        m_session.end(answer == Discard ? Session::UnsavedWork::Discard : Session::UnsavedWork::Keep);
    if (errors.isEmpty() || answer != Keep) // Otherwise only the list of open files is lost.
        return true;

    emit failed(errors);
    return false;
}

} // namespace chancery::ui
