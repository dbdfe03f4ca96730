#pragma once

#include "ui/common/Dialogs.h"
#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"

namespace chancery::ui {

/// Export and Export Again for one workspace. The files are made in the background.
class ExportRunner : public QObject {
    Q_OBJECT

public:
    ExportRunner(Workspace& workspace, Dialogs& dialogs, QObject* parent);

    /// `suggestion` is a path without an extension.
    void exportAs(const FormatInfo& format, const QString& suggestion);
    void exportAgain();
    bool canExportAgain() const { return m_last.has_value(); }
    void forgetLast() { m_last.reset(); }
    JobRunner& job() { return m_job; }

signals:
    /// `message` is empty after a failure.
    void finished(const QString& message, const chancery::Diagnostics& diagnostics);

private:
    void start(const Dialogs::Destination& destination);
    void write(const Dialogs::Destination& destination, const Result<OutputFiles>& files);

    Workspace& m_workspace;
    Dialogs& m_dialogs;
    std::optional<Dialogs::Destination> m_last;
    QStringList m_lastFiles;
    JobRunner m_job;
};

} // namespace chancery::ui
