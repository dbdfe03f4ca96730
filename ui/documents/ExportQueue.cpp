#include "ui/documents/ExportQueue.h"

#include "core/common/Tr.h"
#include "ui/documents/DocumentManager.h"

#include <QDir>

namespace chancery::ui {

ExportQueue::ExportQueue(const DocumentManager& documents, Dialogs& dialogs)
    : m_documents(documents), m_dialogs(dialogs) {
    connect(&m_jobs, &JobQueue::busyChanged, this, &ExportQueue::busyChanged);
    connect(&m_jobs, &JobQueue::failed, this, &ExportQueue::failed);
    connect(&documents, &DocumentManager::removed, this, [this](const OpenDocument* gone) { m_last.remove(gone); });
}

void ExportQueue::add(OpenDocument& source, const Writer& writer, const Dialogs::Destination& destination) {
    start(source, writer, {destination});
}

std::optional<Dialogs::Destination> ExportQueue::lastDestination(const OpenDocument& source) const {
    if (!m_last.contains(&source))
        return std::nullopt;
    return m_last.value(&source).destination;
}

void ExportQueue::repeat(OpenDocument& source, const Writer& writer) {
    start(source, writer, m_last.value(&source));
}

void ExportQueue::start(OpenDocument& source, const Writer& writer, const Export& wanted) {
    const QPointer<OpenDocument> whileOpen = &source;
    m_jobs.add([writer, path = wanted.destination.path](const Job& job) { return writer(path, job.stopToken()); },
               [this, whileOpen, wanted](const Result<OutputFiles>& files) { finish(whileOpen, wanted, files); });
}

void ExportQueue::finish(OpenDocument* source, Export wanted, const Result<OutputFiles>& files) {
    if (!files)
        return fail(source, files.diagnostics);
    if (const std::optional<Diagnostic> refusal = m_documents.refuseOpenFiles(*files))
        return fail(source, {*refusal});

    const QPointer<OpenDocument> whileOpen = source; // The question below lets other things happen.
    OutputFiles others = *files;
    others.removeIf([&wanted](const OutputFile& file) { return wanted.ownFiles.contains(file.path); });
    if (!m_dialogs.confirmOverwrite(others, wanted.destination))
        return;
    if (const Diagnostics errors = writeFiles(*files, MissingFolders::Create); !errors.isEmpty())
        return fail(whileOpen, errors);

    for (const OutputFile& file : std::as_const(others))
        wanted.ownFiles << file.path;
    if (whileOpen) {
        m_last.insert(whileOpen, wanted);
        whileOpen->setFileProblems(files.diagnostics);
    }
    emit exported(Tr::tr("Exported %n file(s) to %1", nullptr, static_cast<int>(files->size()))
                      .arg(QDir::toNativeSeparators(wanted.destination.path)));
}

void ExportQueue::fail(OpenDocument* source, const Diagnostics& diagnostics) {
    if (source)
        source->setFileProblems(diagnostics);
    else
        emit failedAfterClosing(diagnostics);
    emit failed();
}

} // namespace chancery::ui
