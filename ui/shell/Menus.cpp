#include "ui/shell/Menus.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/shell/ExportRunner.h"
#include "ui/shell/InfoDialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/ProblemsPanel.h"
#include "ui/shell/Theme.h"
#include "ui/shell/ToolTab.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QKeyEvent>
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

/// Cut, Copy and Paste belong to whichever editor has the focus, so the menu presses their keys there.
void pressInFocus(QKeySequence::StandardKey standardKey) {
    const QKeyCombination keys = QKeySequence(standardKey)[0];
    QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
    if (QWidget* focus = QApplication::focusWidget())
        QApplication::sendEvent(focus, &press);
}

} // namespace

void commitTyping() {
    const QWidget* focus = QApplication::focusWidget();
    const QWidget* viewport = focus ? focus->parentWidget() : nullptr;
    if (auto* view = qobject_cast<QAbstractItemView*>(viewport ? viewport->parentWidget() : nullptr))
        view->setFocus();
}

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window) {
    QMenuBar& bar = *window.menuBar();
    buildFileMenu(*bar.addMenu(Tr::tr("&File")));
    buildEditMenu(*bar.addMenu(Tr::tr("&Edit")));
    buildViewMenu(*bar.addMenu(Tr::tr("&View")));
    for (const ToolTab* tab : window.tabs())
        bar.addMenu(&tab->menu());
    buildHelpMenu(*bar.addMenu(Tr::tr("&Help")));
    connect(&window, &MainWindow::stateChanged, this, &Menus::followWindow);
}

QToolBar* Menus::createToolBar() const {
    auto* bar = new QToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setIconSize({20, 20});
    for (QAction* action : m_toolBarActions) {
        if (!action) {
            bar->addSeparator();
            continue;
        }
        bar->addAction(action);
        if (action == m_exportMenu->menuAction()) {
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
            button->setPopupMode(QToolButton::InstantPopup);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    return bar;
}

QAction* Menus::add(QMenu& menu, const QString& name, const QString& text, const QString& iconName, const char* keys,
                    std::function<void()> run) {
    QAction* action = makeCommand(&menu, name, text, iconName, keys, [run = std::move(run)] {
        commitTyping();
        run();
    });
    menu.addAction(action);
    return action;
}

void Menus::buildFileMenu(QMenu& menu) {
    m_toolBarActions << add(menu, "new", Tr::tr("&New"), "new", "Ctrl+N", [this] { m_window.currentTab().startNew(); });
    m_toolBarActions << add(menu, "open", Tr::tr("&Open…"), "open", "Ctrl+O", [this] { m_window.askToOpen(); });
    QMenu* recent = menu.addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QMenu* examples = menu.addMenu(Tr::tr("Open E&xample"));
    examples->setObjectName("examplesMenu");
    for (ToolTab* tab : m_window.tabs()) {
        QMenu* ofTool = examples->addMenu(icon(tab->tool().id), tab->tool().title);
        for (const Tool::Example& example : tab->tool().examples) {
            add(*ofTool, "example:" + example.path, withoutMnemonic(example.title), {}, "", [this, tab, example] {
                m_window.showTab(*tab);
                tab->openExample(example);
            });
        }
    }
    menu.addSeparator();
    m_toolBarActions << add(menu, "save", Tr::tr("&Save"), "save", "Ctrl+S", [this] { m_window.currentTab().save(); });
    add(menu, "saveAs", Tr::tr("Save &As…"), {}, "Ctrl+Shift+S", [this] { m_window.currentTab().saveAs(); });
    menu.addSeparator();
    m_exportMenu = menu.addMenu(icon("export"), Tr::tr("&Export"));
    m_exportMenu->setObjectName("exportMenu");
    connect(m_exportMenu, &QMenu::aboutToShow, this, &Menus::fillExportMenu);
    m_exportAgain = add(menu, "exportAgain", Tr::tr("Export A&gain"), {}, "Ctrl+E",
                        [this] { m_window.currentTab().exports().exportAgain(); });
    menu.addSeparator();
    add(menu, "quit", Tr::tr("&Quit"), {}, "Ctrl+Q", [this] { m_window.close(); })->setMenuRole(QAction::QuitRole);
}

void Menus::buildEditMenu(QMenu& menu) {
    QAction* undo = m_window.undoGroup().createUndoAction(this, Tr::tr("&Undo"));
    QAction* redo = m_window.undoGroup().createRedoAction(this, Tr::tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu.addActions({undo, redo});
    m_toolBarActions << nullptr << undo << redo << nullptr << m_exportMenu->menuAction();
    menu.addSeparator();
    for (const auto& [text, key] :
         {std::pair(Tr::tr("Cu&t"), QKeySequence::Cut), std::pair(Tr::tr("&Copy"), QKeySequence::Copy),
          std::pair(Tr::tr("&Paste"), QKeySequence::Paste)}) {
        const QString label = text + u'\t' + QKeySequence(key).toString(QKeySequence::NativeText);
        menu.addAction(label, this, [standardKey = key] { pressInFocus(standardKey); });
    }
}

void Menus::buildViewMenu(QMenu& menu) {
    int number = 0;
    for (ToolTab* tab : m_window.tabs()) {
        const QByteArray keys = "Ctrl+" + QByteArray::number(++number);
        add(menu, "show-" + tab->tool().id, tab->tool().title, tab->tool().id, keys.constData(),
            [this, tab] { m_window.showTab(*tab); });
    }
    menu.addSeparator();
    QAction* problems = m_window.problemsPanel().toggleViewAction();
    problems->setShortcut(QKeySequence("Ctrl+Shift+M"));
    menu.addAction(problems);
    add(menu, "nextProblem", Tr::tr("&Next Problem"), {}, "F8", [this] {
        m_window.problemsPanel().show();
        m_window.problemsPanel().activateNext();
    });
    menu.addSeparator();

    QMenu* themes = menu.addMenu(Tr::tr("&Theme"));
    themes->setObjectName("theme");
    addChoices(*themes, {{"system", Tr::tr("As the System")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
               preferences::theme(), [](const QString& theme) {
                   preferences::setTheme(theme);
                   applyTheme(theme);
               });
    QMenu* languages = menu.addMenu(Tr::tr("&Language"));
    languages->setObjectName("language");
    addChoices(*languages,
               {{"", Tr::tr("As the System")}, {"en", "English"}, {"de", Tr::tr("German (model-translated)")}},
               preferences::language(), [this](const QString& code) {
                   preferences::setLanguage(code);
                   m_window.statusBar()->showMessage(Tr::tr("The language changes when Chancery next starts."));
               });
}

void Menus::buildHelpMenu(QMenu& menu) {
    add(menu, "help", Tr::tr("&Help for This Tab"), "help", "F1",
        [this] { m_window.showHelp(m_window.currentTab().tool().id); });
    add(menu, "studioHelp", Tr::tr("&Using the Studio"), {}, "", [this] { m_window.showHelp("studio"); });
    add(menu, "shortcuts", Tr::tr("&Keyboard Shortcuts"), {}, "Ctrl+/", [this] { showShortcuts(m_window); });
    menu.addSeparator();
    add(menu, "about", Tr::tr("&About Chancery"), {}, "", [this] {
        showAbout(m_window);
    })->setMenuRole(QAction::AboutRole);
}

void Menus::fillRecentMenu(QMenu& menu) {
    menu.clear();
    const QStringList files = preferences::recentFiles();
    for (const QString& path : files)
        add(menu, "recent", withoutMnemonic(QDir::toNativeSeparators(path)), {}, "",
            [this, path] { m_window.open(path); });
    menu.addSeparator();
    add(menu, "clearRecent", Tr::tr("Clear This List"), {}, "", &preferences::clearRecentFiles)
        ->setEnabled(!files.isEmpty());
}

void Menus::fillExportMenu() {
    m_exportMenu->clear();
    ToolTab* tab = &m_window.currentTab();
    for (const FormatInfo& format : tab->workspace().exportFormats()) {
        add(*m_exportMenu, "export-" + format.id, Tr::tr("%1…").arg(format.name), {}, "",
            [tab, format] { tab->exports().exportAs(format, tab->suggestedPath()); });
    }
}

void Menus::followWindow() {
    ToolTab& current = m_window.currentTab();
    for (const ToolTab* tab : m_window.tabs()) {
        // Disabling the menu of a hidden tab frees its shortcuts for the tab that is showing.
        QAction* title = tab->menu().menuAction();
        title->setVisible(tab == &current && !tab->menu().isEmpty());
        title->setEnabled(tab == &current);
    }
    m_exportAgain->setEnabled(current.isBuilt() && current.exports().canExportAgain());
}

} // namespace chancery::ui
