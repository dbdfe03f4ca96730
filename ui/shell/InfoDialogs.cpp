#include "ui/shell/InfoDialogs.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/ToolTab.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace chancery::ui {
namespace {

void addShortcutGroup(QTreeWidget& list, const QString& title, const QList<QAction*>& actions) {
    auto* group = new QTreeWidgetItem(&list, {title});
    QFont bold = list.font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    QSet<QStringList> listed; // Every table has its own copy of the row commands.
    for (const QAction* action : actions) {
        const QStringList entry{action->iconText(), action->shortcut().toString(QKeySequence::NativeText)};
        if (entry.last().isEmpty() || listed.contains(entry))
            continue;
        listed << entry;
        group->addChild(new QTreeWidgetItem(entry));
    }
}

} // namespace

void showAbout(MainWindow& window) {
    const QString credits =
        Tr::tr("Chancery matches the behaviour of Root Beer Generator by Andrew Ekstedt, Bingosync by kbuzsaki and "
               "contributors (with SpeedRunsLive's generators and David Bau's seedrandom), Tag Random Tables by "
               "Nicholas Cornia, and QuestJS by ThePix. It draws on Icepool by Albert Julius Liu, chiventure and "
               "Tile World. It contains none of their code.");
    auto* box = new QMessageBox(&window);
    box->setObjectName("about");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Chancery"));
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(
        "<h2>" + Tr::tr("Chancery %1").arg(QApplication::applicationVersion()) + "</h2>" +
        plainHtml(Tr::tr("A studio for people who design games of chance and puzzles.")) + plainHtml(credits) +
        plainHtml(
            Tr::tr("Built with Qt %1 and JSON for Modern C++. The German text is model-translated.").arg(qVersion())));
    box->open();
}

void showShortcuts(MainWindow& window) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Keyboard Shortcuts"));
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const ToolTab& tab = window.currentTab();
    if (tab.editor())
        addShortcutGroup(*list, tab.tool().title, tab.editor()->findChildren<QAction*>());
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        if (!menu->title().isEmpty())
            addShortcutGroup(*list, menu->menuAction()->iconText(), menu->actions());
    }
    list->expandAll();

    auto* dialog = new QDialog(&window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* layout = down({list, buttons});
    layout->setContentsMargins(margin, margin, margin, margin);
    dialog->setObjectName("shortcutsDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(list->accessibleName());
    dialog->setLayout(layout);
    dialog->resize(460, 600);
    dialog->open();
}

} // namespace chancery::ui
