#include "ui/shell/MainWindow.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/Typing.h"
#include "ui/shell/HelpWindow.h"
#include "ui/shell/Menus.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/ProblemsPanel.h"
#include "ui/shell/StatusBar.h"
#include "ui/shell/TabOrder.h"
#include "ui/shell/ToolTab.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>

namespace chancery::ui {

MainWindow::MainWindow(const QList<Tool>& tools, Dialogs& dialogs, const QString& dataFolder)
    : m_dialogs(dialogs), m_documents({tools.begin(), tools.end()}, dataFolder),
      m_files(m_documents, dialogs, QDir(dataFolder).filePath("recovery")), m_imports(m_documents, dialogs, *this),
      m_pages(new QTabWidget), m_problems(new ProblemsPanel(this)), m_status(new StatusBar) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->setObjectName("tools");
    m_pages->setDocumentMode(true);
    m_pages->setIconSize({20, 20});
    m_pages->tabBar()->setAccessibleName(Tr::tr("Tools"));
    m_pages->tabBar()->setProperty("spacious", true);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    addDockWidget(Qt::BottomDockWidgetArea, m_problems);
    resizeDocks({m_problems}, {fontMetrics().height() * 6}, Qt::Vertical);
    for (const Tool& tool : tools)
        addTab(tool);
    auto* menus = new Menus(*this);
    m_pages->setCornerWidget(menus->createToolBar());

    constexpr QSize roomForFrame(16, 48);
    resize(QSize(1340, 820).boundedTo(screen()->availableSize() - roomForFrame));
    m_problems->hide(); // It opens only when asked for, since it takes its room from the page.
    preferences::restoreWindow(*this);

    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::chooseTab);
    connect(m_pages, &QTabWidget::tabBarClicked, this, &MainWindow::leaveCurrent); // Before Qt moves the focus.
    connect(m_problems, &ProblemsPanel::activated, this, &MainWindow::goTo);
    connect(m_status, &StatusBar::problemsRequested, m_problems->toggleViewAction(), &QAction::trigger);
    connect(m_status, &StatusBar::stopRequested, &m_files, &FileCommands::stop);
    connect(&m_documents, &DocumentManager::currentAboutToChange, this, &MainWindow::leaveCurrent);
    connect(&m_documents, &DocumentManager::currentChanged, this, &MainWindow::followCurrent);
    connect(&m_documents, &DocumentManager::loadingChanged, this, &MainWindow::followLoading);
    connect(&m_files, &FileCommands::aboutToOpen, this, [this] { currentTab().clearReports(); });
    connect(&m_imports, &ImportCommands::aboutToOpen, &m_files, &FileCommands::aboutToOpen);
    connect(&m_imports, &ImportCommands::busyChanged, this, &MainWindow::showState);
    connect(&m_imports, &ImportCommands::statusMessage, m_status, &StatusBar::say);
    connect(&m_files, &FileCommands::busyChanged, this, &MainWindow::showState);
    connect(&m_files, &FileCommands::statusMessage, m_status, &StatusBar::say);
    connect(&m_files, &FileCommands::failed, this, &MainWindow::report);
    connect(&m_files, &FileCommands::readyToQuit, this, &QWidget::close, Qt::QueuedConnection);
    connect(&JobFailures::instance(), &JobFailures::failed, this, &MainWindow::reportJobFailure);
}

MainWindow::~MainWindow() {
    // A field that lost the focus only as it was destroyed would signal an owner that is already gone.
    if (QWidget* focus = focusWidget())
        focus->clearFocus();

    // The editors go before their documents, and in silence.
    delete findChild<Menus*>();
    m_pages->disconnect(this);
    for (ToolTab* tab : std::as_const(m_tabs))
        tab->disconnect(this);
    qDeleteAll(m_tabs);
}

void MainWindow::addTab(const Tool& tool) {
    auto* tab = new ToolTab(tool, m_documents, m_dialogs);
    m_tabs << tab;
    m_pages->addTab(tab, icon(tool.id), tool.title);

    connect(tab, &ToolTab::changed, this, &MainWindow::showState);
    connect(tab, &ToolTab::statusMessage, m_status, &StatusBar::say);
    connect(tab, &ToolTab::helpRequested, this, [this, page = tool.id] { showHelp(page); });
    connect(tab, &ToolTab::openRequested, &m_files, &FileCommands::askToOpen);
    connect(tab, &ToolTab::importRequested, &m_imports, &ImportCommands::paste);
    connect(tab, &ToolTab::exportRequested, this, &MainWindow::exportAs);
    connect(tab, &ToolTab::closeRequested, this, [this](OpenDocument* document) {
        commitTyping();
        m_files.close(*document);
    });
}

void MainWindow::start(const QStringList& paths) {
    const QString toolId = m_files.session().restore(m_dialogs).value_or(preferences::currentTool());
    m_documents.showTool(m_documents.typeWithId(toolId) ? toolId : m_documents.currentToolId());
    m_files.open(paths);
}

ToolTab& MainWindow::currentTab() const {
    const auto toolIdOf = [](const ToolTab* tab) { return tab->tool().id; };
    return **std::ranges::find(m_tabs, m_documents.currentToolId(), toolIdOf);
}

void MainWindow::chooseTab(int index) {
    if (m_tabs[index] == &currentTab())
        return;

    const bool isChoosingByArrows = m_pages->tabBar()->hasFocus();
    m_documents.showTool(m_tabs[index]->tool().id);
    if (isChoosingByArrows)
        m_pages->tabBar()->setFocus();
}

void MainWindow::leaveCurrent() {
    commitTyping();
    currentTab().noteFocus();
}

void MainWindow::followCurrent() {
    ToolTab& tab = currentTab();
    if (tab.document())
        preferences::noteToolUsed(tab.tool().id);
    else if (openFirstDocument(tab.tool()))
        return; // Opening it has led here again.

    m_pages->setCurrentWidget(&tab);
    tab.showCurrent();
    tab.focusEditor();
    m_status->clearMessage();
    showState();
}

void MainWindow::followLoading() {
    if (!m_documents.current())
        followCurrent();
}

bool MainWindow::openFirstDocument(const Tool& tool) {
    if (m_documents.isLoading(tool.id))
        return false;

    if (tool.standingFile)
        m_documents.openStandingFile(tool);
    if (!m_documents.current() && !preferences::wasToolUsed(tool.id))
        m_documents.openExample(tool, tool.examples.first(), OpenDocument::Role::Placeholder);
    return m_documents.current() != nullptr;
}

void MainWindow::showState() {
    const ToolTab& current = currentTab();
    if (const OpenDocument* document = current.document()) {
        // Qt would take "[*]" in a file's name for the place of the modified mark.
        setWindowTitle(Tr::tr("%1[*] – Chancery").arg(QString(document->name()).replace("[*]", "[*][*]")));
        setWindowModified(document->showsAsModified());
    } else {
        setWindowModified(false);
        setWindowTitle(Tr::tr("Chancery"));
    }

    for (int index = 0; index < m_tabs.size(); ++index) {
        const Tool& tool = m_tabs[index]->tool();
        const bool isModified = std::ranges::any_of(m_documents.documentsOf(tool.id), &OpenDocument::showsAsModified);
        m_pages->setTabText(index, tool.title + modifiedMark(isModified));
    }

    const Diagnostics problems = current.problems();
    m_problems->setProblems(problems);
    m_status->showProblems(problems);
    m_status->setBusy(m_files.isBusy() || m_imports.isBusy());
    emit stateChanged();
}

void MainWindow::report(const Diagnostics& diagnostics) {
    currentTab().report(diagnostics);
}

void MainWindow::reportJobFailure(const QString& cause) {
    report({Diagnostic::error("job-failed", Tr::tr("work in the background failed: %1").arg(cause))});
}

void MainWindow::goTo(const Diagnostic& problem) {
    if (Editor* editor = currentTab().editor())
        editor->goTo(problem);
}

void MainWindow::exportAs(const FormatInfo& format) {
    if (Editor* editor = currentTab().editor())
        m_files.exportAs(*editor, format);
}

void MainWindow::showHelp(const QString& page) {
    if (!m_help)
        m_help = new HelpWindow(this);
    m_help->showPage(page);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusInLayoutOrder(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::saveLayout() const {
    for (const ToolTab* tab : m_tabs)
        tab->saveLayout();
    preferences::saveWindow(*this, m_documents.currentToolId());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(m_files.confirmQuitting());
    if (event->isAccepted())
        saveLayout();
}

Diagnostics MainWindow::endAtOnce() {
    commitTyping();
    saveLayout();
    for (OpenDocument* document : m_documents.documents())
        document->saveIfStanding();

    Diagnostics lost = m_files.session().end(Session::UnsavedWork::Keep);
    if (m_files.exports().isBusy())
        lost << Diagnostic::warning("export-stopped", Tr::tr("an export was stopped before its files were written"));
    return lost;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    m_files.open(paths);
    event->acceptProposedAction();
}

} // namespace chancery::ui
