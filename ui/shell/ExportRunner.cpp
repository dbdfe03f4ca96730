#include "ui/shell/ExportRunner.h"

#include "core/common/Tr.h"

#include <QDir>
#include <QFileInfo>

namespace chancery::ui {

ExportRunner::ExportRunner(Workspace& workspace, Dialogs& dialogs, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_dialogs(dialogs) {}

void ExportRunner::exportAs(const FormatInfo& format, const QString& suggestion) {
    if (!m_workspace.configureExport(format.id))
        return;
    if (const auto destination = m_dialogs.destination(&m_workspace, Tr::tr("Export"), suggestion, {format})) {
        m_lastFiles.clear();
        start(*destination);
    }
}

void ExportRunner::exportAgain() {
    if (m_last)
        start(*m_last);
}

void ExportRunner::start(const Dialogs::Destination& destination) {
    m_job.run([writer = m_workspace.exporter(destination.formatId),
               path = destination.path](const Job& job) { return writer(path, job.stopToken()); },
              [this, destination](const Result<OutputFiles>& files) { write(destination, files); });
}

void ExportRunner::write(const Dialogs::Destination& destination, const Result<OutputFiles>& files) {
    if (!files) {
        emit finished({}, files.diagnostics);
        return;
    }
    OutputFiles others = *files; // Export Again replaces its own files without asking.
    others.removeIf([this](const OutputFile& file) { return m_lastFiles.contains(file.path); });
    if (!m_dialogs.confirmOverwrite(&m_workspace, others, destination))
        return;
    if (const Diagnostics errors = writeFiles(*files, MissingFolders::Create); !errors.isEmpty()) {
        emit finished({}, errors);
        return;
    }
    m_last = destination;
    for (const OutputFile& file : std::as_const(others))
        m_lastFiles << file.path;
    emit finished(Tr::tr("Exported %n file(s) to %1", nullptr, static_cast<int>(files->size()))
                      .arg(QDir::toNativeSeparators(destination.path)),
                  files.diagnostics);
}

} // namespace chancery::ui
