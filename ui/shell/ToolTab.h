#pragma once

#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"
#include "ui/shell/Storage.h"

namespace chancery::ui {

class ExportRunner;
class Notice;
class Recovery;
struct UnsavedWork;

/// One tool's page, with the life of its document: new, open, save and recover.
/// The workspace is built when first needed, so a tab that is never shown costs nothing.
class ToolTab : public QWidget {
    Q_OBJECT

public:
    ToolTab(Tool tool, Dialogs& dialogs, Recovery& recovery);

    const Tool& tool() const { return m_tool; }
    bool isBuilt() const { return m_workspace != nullptr; }
    Workspace& workspace();
    ExportRunner& exports();
    QMenu& menu() const { return *m_menu; }

    QString documentName() const { return m_name; }
    const QString& path() const { return m_storage.path(); }
    /// Where to suggest a new file: a path without an extension.
    QString suggestedPath() const;
    bool isModified() const;
    /// Whether a file is being read or exported.
    bool isBusy() const;
    /// The document as recovery keeps it.
    QByteArray snapshot() { return m_tool.snapshots.write(workspace().contents()); }
    /// Those of the last file operation, then the document's.
    Diagnostics problems() const;

    void startNew();
    /// Reads in the background. A file that cannot be read leaves the document as it was.
    void open(const QString& path);
    void openExample(const Tool::Example& example);
    bool recover(const UnsavedWork& work);
    bool save();
    bool saveAs();
    /// Abandons the reading or exporting of a file.
    void stopFileWork();
    /// Offers to save a modified document. False if the user would rather keep working on it.
    bool confirmLeaving();
    /// Shows the outcome of a file operation; a failure also gets a banner.
    void report(const QString& message, const Diagnostics& diagnostics);

signals:
    /// The name, the modified mark or the possible commands changed.
    void stateChanged();
    void problemsChanged();
    void statusMessage(const QString& text);
    void fileUsed(const QString& path);
    void helpRequested();

private:
    void build();
    void load(const QString& path, bool isReload);
    void adopt(const LoadedDocument& loaded, const QString& name);
    bool saveTo(const QString& path, const QString& formatId, const Result<OutputFiles>& files);
    void checkReopening();
    void followOutsideChange();
    void keepUnsavedWork();

    Tool m_tool;
    Dialogs& m_dialogs;
    Recovery& m_recovery;
    Notice* m_notice;
    QMenu* m_menu;
    Workspace* m_workspace = nullptr;
    ExportRunner* m_exports = nullptr;
    QString m_name;
    Diagnostics m_fileProblems;
    Storage m_storage;
    QTimer m_recoveryTimer;
    JobRunner m_loading;
    JobRunner m_reopening;
    JobRunner m_keeping;
};

} // namespace chancery::ui
