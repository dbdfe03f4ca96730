#include "ui/shell/Menus.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/shell/About.h"
#include "ui/shell/CommandList.h"
#include "ui/shell/EditCommands.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/ProblemsPanel.h"
#include "ui/shell/Theme.h"
#include "ui/shell/ToolTab.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace chancery::ui {
namespace {

struct MenuChoice {
    QString value;
    QString text;
};

void addChoices(QMenu& menu, const QList<MenuChoice>& choices, const QString& current,
                const std::function<void(const QString&)>& choose) {
    auto* group = new QActionGroup(&menu);
    for (const MenuChoice& choice : choices) {
        QAction* action = group->addAction(choice.text);
        action->setObjectName(menu.objectName() + u'-' + choice.value);
        action->setCheckable(true);
        action->setChecked(choice.value == current);
        QObject::connect(action, &QAction::triggered, &menu, [choose, value = choice.value] { choose(value); });
    }
    menu.addActions(group->actions());
}

QAction* addItem(QMenu& menu, const QString& name, const QString& text, const QString& iconName, const char* keys,
                 const std::function<void()>& run) {
    QAction* action = makeCommand(&menu, name, text, iconName, keys, run);
    menu.addAction(action);
    return action;
}

void chooseTheme(const QString& theme) {
    preferences::setTheme(theme);
    applyTheme(theme);
}

} // namespace

Menus::Menus(MainWindow& window)
    : QObject(&window), m_window(window), m_editCommands(new EditCommands(window, window.documents().undoGroup())) {
    m_editCommands->setParent(this);
    QMenuBar& bar = *window.menuBar();
    buildFileMenu(*bar.addMenu(Tr::tr("&File")));
    buildEditMenu(*bar.addMenu(Tr::tr("&Edit")));
    buildViewMenu(*bar.addMenu(Tr::tr("&View")));
    m_helpMenu = bar.addMenu(Tr::tr("&Help"));
    buildHelpMenu(*m_helpMenu);
    connect(&window, &MainWindow::stateChanged, this, &Menus::followWindow);
}

QToolBar* Menus::createToolBar() const {
    auto* bar = new QToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setIconSize({20, 20});
    for (QAction* action : m_toolBarActions) {
        if (action)
            bar->addAction(action);
        else
            bar->addSeparator();
    }

    auto* exportButton = static_cast<QToolButton*>(bar->widgetForAction(m_exportMenu->menuAction()));
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

void Menus::buildFileMenu(QMenu& menu) {
    FileCommands* files = &m_window.files();
    buildNewMenu(*menu.addMenu(icon("new"), Tr::tr("&New")));
    m_toolBarActions << addItem(menu, "open", Tr::tr("&Open…"), "open", "Ctrl+O", [files] { files->askToOpen(); });
    m_recentMenu = menu.addMenu(Tr::tr("Open &Recent"));
    m_recentMenu->setObjectName("recentMenu");
    connect(m_recentMenu, &QMenu::aboutToShow, this, &Menus::fillRecentMenu);
    QMenu* examples = menu.addMenu(Tr::tr("Open E&xample"));
    examples->setObjectName("examplesMenu");
    for (const DocumentType& type : m_window.documents().types())
        addExamples(*examples->addMenu(icon(type.id), type.title), type);
    addItem(menu, "import", Tr::tr("&Import…"), {}, "Ctrl+Shift+O", [this] { m_window.imports().askToImport(); });
    m_encodingMenu = menu.addMenu(Tr::tr("Reopen &with Encoding"));
    buildEncodingMenu();
    menu.addSeparator();

    QAction* save = addItem(menu, "save", Tr::tr("&Save"), "save", "Ctrl+S", [files] { files->save(); });
    QAction* saveAs = addItem(menu, "saveAs", Tr::tr("Save &As…"), {}, "Ctrl+Shift+S", [files] { files->saveAs(); });
    m_toolBarActions << save;
    menu.addSeparator();

    m_exportMenu = menu.addMenu(icon("export"), Tr::tr("&Export"));
    m_exportMenu->setObjectName("exportMenu");
    connect(m_exportMenu, &QMenu::aboutToShow, this, &Menus::fillExportMenu);
    m_exportAgain = addItem(menu, "exportAgain", Tr::tr("Export A&gain"), {}, "Ctrl+E", [this] { exportAgain(); });
    menu.addSeparator();

    QAction* close = addItem(menu, "close", Tr::tr("&Close"), {}, "Ctrl+W", [this] { closeDocument(); });
    QAction* quit = addItem(menu, "quit", Tr::tr("&Quit"), {}, "Ctrl+Q", [this] { m_window.close(); });
    quit->setMenuRole(QAction::QuitRole);
    m_documentActions = {save, saveAs, m_exportMenu->menuAction(), close};
}

void Menus::buildNewMenu(QMenu& menu) {
    FileCommands* files = &m_window.files();
    DocumentManager* documents = &m_window.documents();
    menu.setObjectName("newMenu");
    m_toolBarActions << addItem(menu, "new", Tr::tr("&New Document"), "new", "Ctrl+N", [files] { files->startNew(); });
    for (const DocumentType& type : documents->types()) {
        for (const DocumentType::Starter& starter : type.starters) {
            addItem(menu, "new:" + starter.id, starter.title, type.id, "",
                    [documents, &type, starter] { documents->startNew(type, starter.id); });
        }
    }
}

void Menus::buildEncodingMenu() {
    QList<MenuChoice> choices{{{}, Tr::tr("Automatic")}};
    for (const EncodingInfo& info : encodings())
        choices.append({info.name, info.title()});

    m_encodingMenu->setObjectName("encodingMenu");
    addChoices(*m_encodingMenu, choices, {},
               [this](const QString& name) { m_window.imports().reopen(encodingNamed(name)); });
    connect(m_encodingMenu, &QMenu::aboutToShow, this, &Menus::markEncoding);
}

void Menus::markEncoding() {
    const OpenDocument* document = m_window.documents().current();
    const std::optional<Encoding> chosen = document ? document->readChoices().encoding : std::nullopt;
    const QString name = m_encodingMenu->objectName() + u'-' + (chosen ? encodingName(*chosen) : QString());
    for (QAction* action : m_encodingMenu->actions())
        action->setChecked(action->objectName() == name);
}

void Menus::addExamples(QMenu& menu, const DocumentType& type) {
    DocumentManager* documents = &m_window.documents();
    if (type.standingFile) {
        addItem(menu, "standing-" + type.id, type.standingFile->title, {}, "",
                [documents, &type] { documents->openStandingFile(type); });
    }
    for (const DocumentType::Example& example : type.examples) {
        addItem(menu, "example:" + example.path, withoutMnemonic(example.title), {}, "",
                [documents, &type, example] { documents->openExample(type, example); });
    }
}

void Menus::buildEditMenu(QMenu& menu) {
    menu.setObjectName("editMenu");
    menu.addActions(m_editCommands->historyActions());
    menu.addSeparator();
    menu.addActions(m_editCommands->clipboardActions());
    connect(&menu, &QMenu::aboutToShow, m_editCommands, &EditCommands::refresh);
    m_toolBarActions << nullptr << m_editCommands->historyActions() << nullptr << m_exportMenu->menuAction();
}

void Menus::buildViewMenu(QMenu& menu) {
    int number = 0;
    for (const DocumentType& type : m_window.documents().types()) {
        const QByteArray keys = "Ctrl+" + QByteArray::number(++number);
        addItem(menu, "show-" + type.id, type.title, type.id, keys.constData(),
                [this, &type] { m_window.documents().showTool(type.id); });
    }
    menu.addSeparator();

    addItem(menu, "nextDocument", Tr::tr("Next &Document"), {}, "Ctrl+PgDown", [this] { stepThroughDocuments(1); });
    addItem(menu, "previousDocument", Tr::tr("Pre&vious Document"), {}, "Ctrl+PgUp",
            [this] { stepThroughDocuments(-1); });
    menu.addSeparator();

    QAction* problems = m_window.problemsPanel().toggleViewAction();
    problems->setShortcut(QKeySequence("Ctrl+Shift+M"));
    menu.addAction(problems);
    addItem(menu, "nextProblem", Tr::tr("&Next Problem"), {}, "F8", [this] { showNextProblem(); });
    menu.addSeparator();

    QMenu* themes = menu.addMenu(Tr::tr("&Theme"));
    themes->setObjectName("theme");
    addChoices(*themes, {{"system", Tr::tr("As the System")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
               preferences::theme(), chooseTheme);
    QMenu* languages = menu.addMenu(Tr::tr("&Language"));
    languages->setObjectName("language");
    addChoices(*languages,
               {{"", Tr::tr("As the System")}, {"en", "English"}, {"de", Tr::tr("Deutsch (model-translated)")}},
               preferences::language(), [this](const QString& code) { chooseLanguage(code); });
}

void Menus::buildHelpMenu(QMenu& menu) {
    addItem(menu, "help", Tr::tr("&Help for This Tab"), "help", "F1",
            [this] { m_window.showHelp(m_window.currentTab().tool().id); });
    addItem(menu, "studioHelp", Tr::tr("&Using the Studio"), {}, "", [this] { m_window.showHelp("studio"); });
    QAction* find =
        addItem(menu, "findCommand", Tr::tr("Find a &Command…"), {}, "", [this] { new CommandList(m_window); });
    find->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence("Ctrl+/")});
    menu.addSeparator();

    QAction* about = addItem(menu, "about", Tr::tr("&About Chancery"), {}, "", [this] { showAbout(m_window); });
    about->setMenuRole(QAction::AboutRole);
}

void Menus::fillRecentMenu() {
    m_recentMenu->clear();
    const QStringList paths = preferences::recentFiles();
    for (const QString& path : paths) {
        addItem(*m_recentMenu, "recent", withoutMnemonic(QDir::toNativeSeparators(path)), {}, "",
                [this, path] { m_window.files().open({path}); });
    }
    m_recentMenu->addSeparator();

    QAction* clear =
        addItem(*m_recentMenu, "clearRecent", Tr::tr("Clear This List"), {}, "", &preferences::clearRecentFiles);
    clear->setEnabled(!paths.isEmpty());
}

void Menus::fillExportMenu() {
    m_exportMenu->clear();
    const Editor* editor = m_window.currentTab().editor();
    if (!editor)
        return;

    for (const FormatInfo& format : editor->exportFormats()) {
        addItem(*m_exportMenu, "export-" + format.id, Tr::tr("%1…").arg(format.name), {}, "",
                [this, format] { m_window.exportAs(format); });
    }
}

void Menus::followWindow() {
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(m_window.documents().current() != nullptr);
    m_encodingMenu->menuAction()->setEnabled(m_window.imports().canReopen());
    m_exportAgain->setEnabled(m_window.files().canExportAgain());
    showToolMenu();
}

/// Only the menu that hangs from the bar has working shortcuts, so each editor can use the same keys.
void Menus::showToolMenu() {
    QMenu* wanted = m_window.currentTab().menu();
    if (wanted == m_toolMenu)
        return;

    if (m_toolMenu)
        m_window.menuBar()->removeAction(m_toolMenu->menuAction());
    m_toolMenu = wanted;
    if (wanted && !wanted->isEmpty())
        m_window.menuBar()->insertMenu(m_helpMenu->menuAction(), wanted);
}

void Menus::closeDocument() {
    m_window.files().close(*m_window.documents().current());
}

void Menus::exportAgain() {
    m_window.files().exportAgain(*m_window.currentTab().editor());
}

void Menus::stepThroughDocuments(int step) {
    DocumentManager& documents = m_window.documents();
    const QList<OpenDocument*> open = documents.documentsOf(documents.currentToolId());
    if (!open.isEmpty())
        documents.show(*open[(open.indexOf(documents.current()) + step + open.size()) % open.size()]);
}

void Menus::showNextProblem() {
    m_window.problemsPanel().show();
    m_window.problemsPanel().activateNext();
}

void Menus::chooseLanguage(const QString& code) {
    preferences::setLanguage(code);
    m_window.statusBar()->showMessage(Tr::tr("The language changes when Chancery next starts."));
}

} // namespace chancery::ui
