#pragma once

#include "ui/common/Workspace.h"
#include "ui/shell/Recovery.h"

#include <QMainWindow>
#include <QUndoGroup>

class QTabWidget;
class QToolButton;

namespace chancery::ui {

class HelpWindow;
class Menus;
class ProblemsPanel;
class ToolTab;

/// The studio's window: a tab for each tool, and what they share.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QList<Tool>& tools, Dialogs& dialogs, const QString& recoveryFolder);
    ~MainWindow() override;

    const QList<ToolTab*>& tabs() const { return m_tabs; }
    ToolTab& currentTab() const;
    void showTab(ToolTab& tab);
    QUndoGroup& undoGroup() { return m_undoGroup; }
    ProblemsPanel& problemsPanel() const { return *m_problems; }

    /// Opens a file or folder in the tab of the tool that it belongs to.
    void open(const QString& path);
    void askToOpen();
    /// Offers what a crash left unsaved.
    void offerRecovery();
    /// `page` is the name of a file of the manual, without ".md".
    void showHelp(const QString& page);

signals:
    /// The current tab, or its state, changed.
    void stateChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(const Tool& tool);
    void buildStatusBar();
    void followCurrentTab();
    void focusCurrentTab();
    void showState();
    void showProblems();

    Dialogs& m_dialogs;
    Recovery m_recovery;
    QUndoGroup m_undoGroup;
    QTabWidget* m_pages;
    QList<ToolTab*> m_tabs;
    ProblemsPanel* m_problems;
    QToolButton* m_problemsButton = nullptr;
    QWidget* m_busy = nullptr;
    Menus* m_menus = nullptr;
    HelpWindow* m_help = nullptr;
    bool m_problemsOpenedByError = false; ///< Then the list also closes by itself.
};

} // namespace chancery::ui
