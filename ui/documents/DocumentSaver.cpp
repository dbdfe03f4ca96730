#include "ui/documents/DocumentSaver.h"

#include "core/common/Tr.h"
#include "ui/documents/DocumentManager.h"

#include <QDir>
#include <QFileInfo>

namespace chancery::ui {
namespace {

/// What keeps these files from holding the whole document.
QStringList shortcomings(const Result<OutputFiles>& files) {
    QStringList found;
    for (const Diagnostic& each : files.diagnostics) {
        if (each.isError() || isLoss(each))
            found << each.partAndCause();
    }
    return found;
}

} // namespace

QString suggestedPathFor(const OpenDocument& document, const QString& usualFolder) {
    const QString& path = document.origin().path;
    if (path.isEmpty() || document.role() == OpenDocument::Role::Standing)
        return QDir(usualFolder).filePath(QString(document.name()).replace(u'/', u'-'));

    const QFileInfo file(path);
    if (const QString folder = document.folderToSuggest(); !folder.isEmpty())
        return QDir(folder).filePath(file.completeBaseName());
    return file.isDir() ? QDir(path).filePath(file.fileName()) : file.dir().filePath(file.completeBaseName());
}

DocumentSaver::DocumentSaver(const DocumentManager& documents, Dialogs& dialogs, std::function<QString()> usualFolder)
    : m_documents(documents), m_dialogs(dialogs), m_usualFolder(std::move(usualFolder)) {}

bool DocumentSaver::save(OpenDocument& document) {
    const FileOrigin origin = document.origin();
    if (origin.formatId.isEmpty())
        return saveAs(document);

    const Result<OutputFiles> files = document.filesToSave(origin.formatId, origin.path);
    if (const QStringList lost = shortcomings(files); !lost.isEmpty()) {
        const QString question = Tr::tr("\"%1\" cannot hold all of this document.").arg(document.name());
        enum { SaveAs, SaveAnyway };
        QList<Dialogs::Answer> answers{{Tr::tr("Save As…")}};
        if (files)
            answers.append(losingWork(Tr::tr("Save Anyway")));
        const std::optional<int> answer = m_dialogs.ask(question, listedLines(lost), answers);
        if (answer != SaveAnyway)
            return answer == SaveAs && saveAs(document);
    }
    return confirmReplacingOutsideChanges(document) && write(document, {origin.path, origin.formatId}, files);
}

bool DocumentSaver::confirmReplacingOutsideChanges(OpenDocument& document) {
    document.checkDisk();
    if (!isBehindDisk(document.state()))
        return true;

    const QString question = Tr::tr("Another program has changed \"%1\".").arg(document.name());
    const QString detail = Tr::tr("Saving replaces its changes with yours.");
    return m_dialogs.ask(question, detail, {losingWork(Tr::tr("Save Anyway"))}).has_value();
}

bool DocumentSaver::saveAs(OpenDocument& document) {
    const std::optional<Dialogs::Destination> destination =
        m_dialogs.destination(Tr::tr("Save As"), suggestedPathFor(document, m_usualFolder()), document.saveFormats());
    if (!destination)
        return false;

    const Result<OutputFiles> files = document.filesToSave(destination->formatId, destination->path);
    if (!files) {
        document.setFileProblems(files.diagnostics);
        return false;
    }
    if (const std::optional<Diagnostic> refusal = m_documents.refuseOpenFiles(*files, &document)) {
        document.setFileProblems({*refusal});
        return false;
    }

    const QStringList lost = shortcomings(files);
    const QString question = Tr::tr("This format cannot hold all of the document.");
    if (!lost.isEmpty() && !m_dialogs.ask(question, listedLines(lost), {losingWork(Tr::tr("Save Anyway"))}))
        return false;
    return m_dialogs.confirmOverwrite(*files, *destination) && write(document, *destination, files);
}

bool DocumentSaver::write(OpenDocument& document, const Dialogs::Destination& destination,
                          const Result<OutputFiles>& files) {
    const bool writesCopy = document.role() == OpenDocument::Role::Standing && !document.ownsFile(destination.path);
    if (writesCopy) {
        const Diagnostics errors = writeFiles(*files);
        document.setFileProblems(errors);
        if (!errors.isEmpty())
            return false;
    } else if (!document.write(destination.path, destination.formatId, files)) {
        return false;
    }

    emit saved(QFileInfo(destination.path).absoluteFilePath());
    return true;
}

bool DocumentSaver::confirmClosing(OpenDocument& document) {
    document.checkDisk();
    if (!document.isModified())
        return true;

    enum { Save, Discard };
    const std::optional<int> answer =
        m_dialogs.ask(Tr::tr("Save the changes to \"%1\"?").arg(document.name()),
                      Tr::tr("They will be lost otherwise."), {{Tr::tr("Save")}, losingWork(Tr::tr("Discard"))});
    return answer == Discard || (answer == Save && save(document));
}

} // namespace chancery::ui
