#pragma once

#include "ui/common/Editor.h"
#include "ui/documents/DocumentManager.h"
#include "ui/shell/FileCommands.h"
#include "ui/shell/ImportCommands.h"

#include <QMainWindow>

class QTabWidget;

namespace chancery::ui {

class HelpWindow;
class ProblemsPanel;
class StatusBar;
class ToolTab;

/// The studio's window: a tab for each tool, and what they share.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `dataFolder` holds the session and the standing files.
    MainWindow(const QList<Tool>& tools, Dialogs& dialogs, const QString& dataFolder);
    ~MainWindow() override;

    /// Brings back the last run's documents, and then opens `paths`.
    void start(const QStringList& paths = {});
    /// Keeps all unsaved work for the next start without asking, as when the system ends the program.
    /// Returns what could not be kept.
    Diagnostics endAtOnce();

    DocumentManager& documents() { return m_documents; }
    FileCommands& files() { return m_files; }
    ImportCommands& imports() { return m_imports; }
    const QList<ToolTab*>& tabs() const { return m_tabs; }
    ToolTab& currentTab() const;
    ProblemsPanel& problemsPanel() const { return *m_problems; }

    /// `page` is the name of a file of the manual, without ".md".
    void showHelp(const QString& page);
    void exportAs(const FormatInfo& format);

signals:
    /// The current document, or its state, changed.
    void stateChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(const Tool& tool);
    void chooseTab(int index);
    void leaveCurrent();
    void followCurrent();
    void followLoading();
    /// False if the tab is to stay empty.
    bool openFirstDocument(const Tool& tool);
    void showState();
    void report(const Diagnostics& diagnostics);
    void reportJobFailure(const QString& cause);
    void goTo(const Diagnostic& problem);
    void saveLayout() const;

    Dialogs& m_dialogs;
    DocumentManager m_documents;
    FileCommands m_files;
    ImportCommands m_imports;
    QTabWidget* m_pages;
    QList<ToolTab*> m_tabs;
    ProblemsPanel* m_problems;
    StatusBar* m_status;
    HelpWindow* m_help = nullptr;
};

} // namespace chancery::ui
