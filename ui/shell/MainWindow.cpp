#include "ui/shell/MainWindow.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Icons.h"
#include "ui/shell/HelpWindow.h"
#include "ui/shell/Menus.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/ProblemsPanel.h"
#include "ui/shell/TabOrder.h"
#include "ui/shell/ToolTab.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace chancery::ui {

MainWindow::MainWindow(const QList<Tool>& tools, Dialogs& dialogs, const QString& recoveryFolder)
    : m_dialogs(dialogs), m_recovery(recoveryFolder), m_pages(new QTabWidget), m_problems(new ProblemsPanel(this)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->setObjectName("tools");
    m_pages->setDocumentMode(true);
    m_pages->setIconSize({20, 20});
    m_pages->tabBar()->setAccessibleName(Tr::tr("Tools"));
    m_pages->tabBar()->setProperty("spacious", true);
    setCentralWidget(m_pages);
    addDockWidget(Qt::BottomDockWidgetArea, m_problems);
    resizeDocks({m_problems}, {fontMetrics().height() * 6}, Qt::Vertical);
    for (const Tool& tool : tools)
        addTab(tool);
    m_menus = new Menus(*this);
    m_pages->setCornerWidget(m_menus->createToolBar());
    buildStatusBar();

    resize(QSize(1340, 820).boundedTo(screen()->availableSize()));
    m_problems->hide();
    preferences::restoreWindow(*this);
    for (ToolTab* tab : std::as_const(m_tabs)) {
        if (tab->tool().id == preferences::currentTool())
            m_pages->setCurrentWidget(tab);
    }
    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::followCurrentTab);
    connect(m_problems, &ProblemsPanel::activated, this,
            [this](const Diagnostic& problem) { currentTab().workspace().goTo(problem); });
    followCurrentTab();
}

MainWindow::~MainWindow() {
    // A field that lost the focus only as it was destroyed would signal an owner that is already gone.
    if (QWidget* focus = focusWidget())
        focus->clearFocus();
    // The tabs go first, and in silence: they use members of this class.
    m_pages->disconnect(this);
    for (ToolTab* tab : std::as_const(m_tabs)) {
        tab->disconnect();
        if (tab->isBuilt())
            tab->workspace().document().undoStack().disconnect(tab);
    }
    m_undoGroup.setActiveStack(nullptr);
    qDeleteAll(m_tabs);
}

void MainWindow::addTab(const Tool& tool) {
    auto* tab = new ToolTab(tool, m_dialogs, m_recovery);
    m_tabs << tab;
    m_pages->addTab(tab, icon(tool.id), tool.title);
    connect(tab, &ToolTab::stateChanged, this, &MainWindow::showState);
    connect(tab, &ToolTab::problemsChanged, this, &MainWindow::showProblems);
    connect(tab, &ToolTab::statusMessage, this, [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(tab, &ToolTab::fileUsed, this, &preferences::addRecentFile);
    connect(tab, &ToolTab::helpRequested, this, [this, page = tool.id] { showHelp(page); });
}

void MainWindow::buildStatusBar() {
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedWidth(120);
    progress->setAccessibleName(Tr::tr("Working"));
    QAction* stop =
        makeCommand(this, "stopFileWork", Tr::tr("Stop"), "stop", "", [this] { currentTab().stopFileWork(); });
    m_busy = pane(across({progress, toolButton(stop, Qt::ToolButtonTextBesideIcon)}));
    m_problemsButton = new QToolButton;
    m_problemsButton->setObjectName("problemsButton");
    m_problemsButton->setAutoRaise(true);
    m_problemsButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problemsButton->setToolTip(Tr::tr("Show or hide the list of problems"));
    connect(m_problemsButton, &QToolButton::clicked, m_problems->toggleViewAction(), &QAction::trigger);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(gap, 0, gap, 0);
    statusBar()->addPermanentWidget(m_busy);
    statusBar()->addPermanentWidget(m_problemsButton);
}

ToolTab& MainWindow::currentTab() const {
    return *m_tabs[m_pages->currentIndex()];
}

void MainWindow::showTab(ToolTab& tab) {
    m_pages->setCurrentWidget(&tab);
    focusCurrentTab();
}

void MainWindow::focusCurrentTab() {
    QWidget* lastFocused = currentTab().focusWidget();
    (lastFocused ? lastFocused : &currentTab())->setFocus();
}

void MainWindow::followCurrentTab() {
    QUndoStack& history = currentTab().workspace().document().undoStack();
    m_undoGroup.addStack(&history);
    m_undoGroup.setActiveStack(&history);
    if (!m_pages->tabBar()->hasFocus()) // The arrow keys go on choosing a tab.
        focusCurrentTab();
    statusBar()->clearMessage();
    showState();
    showProblems();
}

void MainWindow::showState() {
    const ToolTab& current = currentTab();
    // Qt would take "[*]" in a file's name for the place of the modified mark.
    setWindowTitle(Tr::tr("%1[*] – Chancery").arg(current.documentName().replace("[*]", "[*][*]")));
    setWindowModified(current.isModified());
    for (int i = 0; i < m_tabs.size(); ++i)
        m_pages->setTabText(i, m_tabs[i]->tool().title + (m_tabs[i]->isModified() ? " •" : ""));
    m_busy->setVisible(current.isBusy());
    emit stateChanged();
}

void MainWindow::showProblems() {
    const bool hadErrors = m_problems->hasErrors();
    m_problems->setProblems(currentTab().problems());
    m_problemsButton->setText(m_problems->summary());
    m_problemsButton->setIcon(m_problems->isEmpty() ? icon("check") : severityIcon(m_problems->hasErrors()));
    if (m_problems->hasErrors() && !hadErrors && m_problems->isHidden()) {
        m_problems->show();
        m_problemsOpenedByError = true;
    } else if (m_problems->isEmpty() && std::exchange(m_problemsOpenedByError, false)) {
        m_problems->hide();
    }
}

void MainWindow::open(const QString& path) {
    const QByteArray head = peekFile(path);
    ToolTab* best = nullptr;
    Tool::Claim bestClaim = Tool::Claim::No;
    for (ToolTab* tab : std::as_const(m_tabs)) {
        const Tool::Claim claim = tab->tool().claim(path, head);
        if (claim > bestClaim || (claim == bestClaim && best && tab == &currentTab())) {
            best = tab;
            bestClaim = claim;
        }
    }
    if (!QFileInfo::exists(path))
        return currentTab().report({}, readFile(path).diagnostics);
    if (!best)
        return currentTab().report(
            {}, {Diagnostic::error("unknown-format", Tr::tr("none of Chancery's tools reads this kind of file"),
                                   {.file = path})});
    showTab(*best);
    best->open(path);
}

void MainWindow::askToOpen() {
    QList<Dialogs::FileKind> kinds{{Tr::tr("Everything Chancery opens"), {}}};
    for (const ToolTab* tab : std::as_const(m_tabs)) {
        kinds.append({tab->tool().title, tab->tool().extensions});
        kinds.first().extensions << tab->tool().extensions;
    }
    if (const std::optional<QString> path =
            m_dialogs.fileToOpen(this, Tr::tr("Open"), preferences::lastFolder(), kinds))
        open(*path);
}

void MainWindow::offerRecovery() {
    const QList<UnsavedWork> found = m_recovery.claimAbandoned();
    for (qsizetype i = 0; i < found.size(); ++i) {
        const UnsavedWork& work = found[i];
        const auto tab = std::ranges::find(m_tabs, work.toolId, [](const ToolTab* each) { return each->tool().id; });
        if (tab == m_tabs.end() || (*tab)->isModified()) // A tab holds one document; the rest wait for another start.
            continue;
        const std::optional<int> answer = m_dialogs.ask(
            this, Tr::tr("Restore your unsaved work on \"%1\"?").arg(work.name),
            Tr::tr("Chancery ended while it was open in %1. It was last kept on %2. Cancel keeps it for next time.")
                .arg((*tab)->tool().title, locale().toString(work.time, QLocale::ShortFormat)),
            {Tr::tr("Restore"), Tr::tr("Discard")});
        if (answer == 0)
            showTab(**tab);
        if (answer == 1 || (answer == 0 && (*tab)->recover(work)))
            m_recovery.discardAbandoned(i);
    }
}

void MainWindow::showHelp(const QString& page) {
    if (!m_help)
        m_help = new HelpWindow(this);
    m_help->showPage(page);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusInLayoutOrder(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    for (ToolTab* tab : std::as_const(m_tabs)) {
        if (tab->isModified())
            showTab(*tab);
        if (!tab->confirmLeaving())
            return event->ignore();
    }
    for (ToolTab* tab : std::as_const(m_tabs)) {
        if (tab->isBuilt())
            tab->workspace().document().undoStack().setClean(); // What was discarded is not offered again.
        preferences::saveSplitters(*tab);
    }
    preferences::saveWindow(*this, currentTab().tool().id);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            open(url.toLocalFile());
    }
    event->acceptProposedAction();
}

} // namespace chancery::ui
