#include "ui/shell/CommandList.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/ToolTab.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTreeWidget>

#include <map>

namespace chancery::ui {
namespace {

enum CommandColumn { NameColumn, PlaceColumn, KeysColumn, CommandColumnCount };

/// The best comes first.
enum class Match { StartOfName, WithinName, WithPlace, None };

Match matchOf(const QString& query, const QString& name, const QString& place) {
    const auto hasEveryWord = [words = query.split(u' ', Qt::SkipEmptyParts)](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(query, Qt::CaseInsensitive))
        return Match::StartOfName;
    if (hasEveryWord(name))
        return Match::WithinName;
    return hasEveryWord(name + u' ' + place) ? Match::WithPlace : Match::None;
}

QString shownText(const QAction& action) {
    static const QRegularExpression mnemonic("&(.)");
    return action.text().replace(mnemonic, "\\1");
}

/// Whether a user could reach the action now, by a button or by the keys of a part that is showing.
bool isWithinReach(const QAction& action) {
    return std::ranges::any_of(action.associatedObjects(), [](const QObject* user) {
        const auto* widget = qobject_cast<const QWidget*>(user);
        return widget && widget->isVisible();
    });
}

bool hasFocusWithin(const QAction& action, const QWidget* focus) {
    return std::ranges::any_of(action.associatedObjects(), [focus](const QObject* user) {
        const auto* widget = qobject_cast<const QWidget*>(user);
        return widget && widget->isAncestorOf(focus);
    });
}

void showPage(QTabWidget& pages, int index) {
    pages.currentWidget()->setFocus(); // From there, Qt takes the focus along to the new page.
    pages.setCurrentIndex(index);
}

} // namespace

CommandList::CommandList(MainWindow& window)
    : QFrame(&window, Qt::Popup), m_search(new QLineEdit), m_rows(new QTreeWidget) {
    for (const QAction* title : window.menuBar()->actions())
        gatherMenu(*title->menu(), {});
    if (const ToolTab& tab = window.currentTab(); tab.editor()) {
        gatherOffMenu(*tab.editor(), tab.tool().title);
        gatherPages(*tab.editor(), tab.tool().title);
    }

    setObjectName("commandList");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_search->setObjectName("commandSearch");
    m_search->setPlaceholderText(Tr::tr("Type to find a command"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->installEventFilter(this);

    m_rows->setObjectName("commandRows");
    m_rows->setAccessibleName(Tr::tr("Commands"));
    m_rows->setColumnCount(CommandColumnCount);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(KeysColumn, QHeaderView::ResizeToContents);

    QBoxLayout* layout = down({m_search, m_rows});
    layout->setContentsMargins(gap, gap, gap, gap);
    setLayout(layout);

    connect(m_search, &QLineEdit::textChanged, this, &CommandList::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { run(m_rows->currentItem()); });
    connect(m_rows, &QTreeWidget::itemClicked, this, &CommandList::run);
    showMatches();

    resize(QSize(720, 440).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.menuBar()->height())));
    show();
    m_search->setFocus();
}

void CommandList::gatherMenu(QMenu& menu, const QString& outerPlace) {
    emit menu.aboutToShow(); // Some menus are filled only then.
    const QString title = shownText(*menu.menuAction());
    const QString place = outerPlace.isEmpty() ? title : outerPlace + " › " + title;
    for (QAction* action : menu.actions()) {
        if (!action->menu())
            add(*action, place);
        else if (action->isEnabled() && action->isVisible())
            gatherMenu(*action->menu(), place);
    }
}

/// Each table has its own copy of the row commands, and the one with the focus is the one that is meant.
void CommandList::gatherOffMenu(const QWidget& editor, const QString& place) {
    QList<QAction*> actions = editor.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return action->menu() || !isWithinReach(*action); });
    std::stable_partition(actions.begin(), actions.end(), [focus = editor.focusWidget()](const QAction* action) {
        return hasFocusWithin(*action, focus);
    });

    for (QAction* action : std::as_const(actions)) {
        const auto isNamedAlike = [name = shownText(*action)](const Command& listed) { return listed.name == name; };
        if (std::ranges::none_of(m_commands, isNamedAlike))
            add(*action, place);
    }
}

void CommandList::gatherPages(const QWidget& editor, const QString& place) {
    for (QTabWidget* pages : editor.findChildren<QTabWidget*>()) {
        for (int index = 0; pages->isVisible() && index < pages->count(); ++index) {
            auto* show = new QAction(Tr::tr("Go to %1").arg(pages->tabText(index)), this);
            show->setVisible(pages->isTabVisible(index));
            connect(show, &QAction::triggered, pages, [pages, index] { showPage(*pages, index); });
            add(*show, place);
        }
    }
}

void CommandList::add(QAction& action, const QString& place) {
    if (action.isVisible() && !action.text().isEmpty() && action.objectName() != u"findCommand")
        m_commands.append({&action, shownText(action), place});
}

void CommandList::showMatches() {
    const QString query = m_search->text().simplified();
    std::multimap<std::pair<bool, Match>, qsizetype> ranked; // What cannot be done now comes last.
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        const Command& command = m_commands.at(index);
        if (const Match match = matchOf(query, command.name, command.place); command.action && match != Match::None)
            ranked.insert({{!command.action->isEnabled(), match}, index});
    }

    m_rows->clear();
    for (const auto& [rank, index] : ranked) {
        const Command& command = m_commands.at(index);
        const QAction& action = *command.action;
        const QString name = action.isChecked() ? command.name + " ✓" : command.name;
        auto* row =
            new QTreeWidgetItem(m_rows, {name, command.place, action.shortcut().toString(QKeySequence::NativeText)});
        row->setData(NameColumn, Qt::UserRole, index);
        row->setForeground(PlaceColumn, palette().placeholderText());
        row->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setDisabled(!action.isEnabled());
    }
    if (ranked.empty())
        (new QTreeWidgetItem(m_rows, {Tr::tr("No command matches")}))->setDisabled(true);
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
}

void CommandList::run(const QTreeWidgetItem* row) {
    if (!row || row->isDisabled())
        return;

    const QPointer<QAction> action = m_commands.at(row->data(NameColumn, Qt::UserRole).toInt()).action;
    // Later, since a command may open a dialog whose event loop deletes this list; but before the list goes, since it
    // owns some of the commands.
    if (action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    close();
}

/// The focus stays in the field, which passes these keys on.
bool CommandList::eventFilter(QObject* /*watched*/, QEvent* event) {
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress || !listKeys.contains(static_cast<QKeyEvent*>(event)->key()))
        return false;
    QApplication::sendEvent(m_rows, event);
    return true;
}

} // namespace chancery::ui
