#include "ui/shell/ToolTab.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/Typing.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/documents/DocumentManager.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/StartPage.h"
#include "ui/shell/TabOrder.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace chancery::ui {
namespace {

QString placeAndState(const OpenDocument& document) {
    QStringList lines{QDir::toNativeSeparators(document.origin().path)};
    if (document.origin().path.isEmpty())
        lines = {Tr::tr("Not saved in a file yet")};
    if (document.state() == FileState::Recovered)
        lines << Tr::tr("Has unsaved changes from the last time that Chancery ran");
    return lines.join(u'\n');
}

/// A page that is turned to gets the focus in its first field, which is a table's filter. This moves it on to the
/// cells.
void focusCellsOf(const QWidget* page) {
    const QWidget* field = QApplication::focusWidget();
    if (!field || !page || !page->isAncestorOf(field))
        return;

    if (auto* table = qobject_cast<TableEditor*>(field->parentWidget()))
        table->setFocus();
}

/// The first error of each file.
QString errorsByFile(const Diagnostics& problems) {
    QStringList files;
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        if (!problem.isError() || files.contains(problem.where.file))
            continue;
        files << problem.where.file;
        lines << problem.toString();
    }
    return lines.size() == 1 ? lines.first() : listedLines(lines);
}

} // namespace

ToolTab::ToolTab(Tool tool, DocumentManager& documents, Dialogs& dialogs)
    : m_tool(std::move(tool)), m_documents(documents), m_dialogs(dialogs), m_strip(new QTabBar), m_banner(new Notice),
      m_layout(down({m_strip, m_banner})) {
    setObjectName(m_tool.id + "Tab");
    m_strip->setObjectName("documents");
    m_strip->setAccessibleName(Tr::tr("Open documents"));
    m_strip->setProperty("chips", true);
    m_strip->setTabsClosable(true);
    m_strip->setExpanding(false);
    m_strip->setDrawBase(false);
    m_strip->hide();
    m_banner->setObjectName("fileNotice");
    m_layout->setContentsMargins(margin, margin, margin, gap);
    setLayout(m_layout);

    connect(m_strip, &QTabBar::currentChanged, this, &ToolTab::chooseDocument);
    connect(m_strip, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(m_documents.documentsOf(m_tool.id).at(index)); });
    connect(&documents, &DocumentManager::added, this, &ToolTab::follow);
    connect(&documents, &DocumentManager::removed, this, &ToolTab::forget);
}

OpenDocument* ToolTab::document() const {
    return m_documents.currentOf(m_tool.id);
}

void ToolTab::follow(OpenDocument* added) {
    if (added->toolId() != m_tool.id)
        return;

    connect(added, &OpenDocument::stateChanged, this, &ToolTab::refresh);
    connect(added, &OpenDocument::problemsChanged, this, &ToolTab::refresh);
    connect(added, &OpenDocument::aboutToReload, this, commitTyping);
    connect(added, &OpenDocument::reloaded, this,
            [this, added] { emit statusMessage(Tr::tr("Reloaded %1").arg(added->name())); });
    refresh();
}

void ToolTab::forget(const OpenDocument* removed) {
    if (removed->toolId() != m_tool.id)
        return;

    removed->disconnect(this);
    if (removed == m_shown) {
        saveLayout();
        m_shown = nullptr;
    }
    if (Editor* gone = m_pages.take(removed).editor) {
        // A field that lost the focus only as it was destroyed would signal an owner that is already gone.
        if (gone->isAncestorOf(window()->focusWidget()))
            window()->focusWidget()->clearFocus();
        delete gone;
    }
    refresh();
}

ToolTab::Page ToolTab::buildPage(OpenDocument& opened) {
    Editor* built = m_tool.createEditor(opened, m_dialogs);
    built->setObjectName(m_tool.id + "Editor");
    auto* commands = new QMenu(m_tool.title, built);
    built->fillMenu(*commands);
    m_layout->addWidget(built, 1);
    for (QTabWidget* pages : built->findChildren<QTabWidget*>())
        connect(pages, &QTabWidget::currentChanged, this, [pages] { focusCellsOf(pages->currentWidget()); });

    connect(built, &Editor::statusMessage, this, &ToolTab::statusMessage);
    connect(built, &Editor::helpRequested, this, &ToolTab::helpRequested);
    connect(built, &Editor::exportRequested, this, &ToolTab::exportRequested);
    connect(built, &Editor::importRequested, this, &ToolTab::importRequested);
    return {built, commands};
}

void ToolTab::showCurrent() {
    OpenDocument* current = document();
    if (current != m_shown) {
        saveLayout();
        Editor* previous = editor();
        if (current && !m_pages.contains(current))
            m_pages.insert(current, buildPage(*current));
        m_shown = current;
        if (previous)
            previous->hide();
        if (current) {
            preferences::restoreSplitters(objectName(), *editor());
            editor()->show();
        }
    }
    showStartPage(!current && !m_documents.isLoading(m_tool.id));
    refresh();
}

void ToolTab::showStartPage(bool isShown) {
    if (isShown && !m_startPage) {
        m_startPage = new StartPage(m_tool, m_documents);
        m_layout->addWidget(m_startPage, 1);
        connect(m_startPage, &StartPage::openRequested, this, &ToolTab::openRequested);
    }
    if (m_startPage)
        m_startPage->setVisible(isShown);
}

void ToolTab::focusEditor() {
    QWidget* page = editor() ? static_cast<QWidget*>(editor()) : m_startPage;
    if (!page)
        return;
    QWidget* last = m_pages.value(m_shown).lastFocus;
    if (last && last->isVisibleTo(page))
        last->setFocus();
    else
        focusVisiblePart(*page);
}

void ToolTab::noteFocus() {
    if (QWidget* focus = window()->focusWidget(); editor() && editor()->isAncestorOf(focus))
        m_pages[m_shown].lastFocus = focus;
}

void ToolTab::saveLayout() const {
    if (editor())
        preferences::saveSplitters(objectName(), *editor());
}

void ToolTab::chooseDocument(int index) {
    const bool isChoosingByArrows = m_strip->hasFocus();
    if (OpenDocument* chosen = m_documents.documentsOf(m_tool.id).value(index))
        m_documents.show(*chosen);
    if (isChoosingByArrows)
        m_strip->setFocus();
}

Diagnostics ToolTab::problems() const {
    return document() ? m_strayProblems + document()->problems() : m_strayProblems;
}

void ToolTab::report(const Diagnostics& diagnostics) {
    for (Diagnostic problem : diagnostics) {
        problem.anchor = {}; // They speak of a file that is not the open document.
        if (!m_strayProblems.contains(problem))
            m_strayProblems << problem;
    }
    refresh();
}

void ToolTab::clearReports() {
    m_strayProblems.clear();
    refresh();
}

void ToolTab::dismissProblems() {
    if (!m_strayProblems.isEmpty())
        clearReports();
    else if (document())
        document()->setFileProblems({});
}

void ToolTab::refresh() {
    refreshStrip();
    refreshBanner();
    emit changed();
}

void ToolTab::refreshStrip() {
    const QList<OpenDocument*> open = m_documents.documentsOf(m_tool.id);
    const QSignalBlocker notAChoice(m_strip);
    while (m_strip->count() > open.size())
        m_strip->removeTab(m_strip->count() - 1);
    while (m_strip->count() < open.size())
        m_strip->addTab({});

    for (int index = 0; index < open.size(); ++index) {
        const OpenDocument& each = *open[index];
        m_strip->setTabText(index, withoutMnemonic(excerpt(each.name(), 40)) + modifiedMark(each.showsAsModified()));
        m_strip->setTabToolTip(index, plainHtml(placeAndState(each)));
    }
    m_strip->setCurrentIndex(static_cast<int>(open.indexOf(document())));
    m_strip->setVisible(open.size() > 1);
}

void ToolTab::refreshBanner() {
    OpenDocument* current = document();
    const auto dismiss = [this] { dismissProblems(); };
    if (hasErrors(m_strayProblems))
        return m_banner->say(Notice::Kind::Error, errorsByFile(m_strayProblems), Tr::tr("Dismiss"), dismiss);
    if (!current)
        return m_banner->hide();
    if (hasErrors(current->fileProblems()))
        return m_banner->say(Notice::Kind::Error, errorsByFile(current->fileProblems()), Tr::tr("Dismiss"), dismiss);

    if (current->state() == FileState::Deleted) {
        const QString text = Tr::tr("\"%1\" has been deleted or moved. Save it to keep it.");
        m_banner->say(Notice::Kind::Warning, text.arg(current->name()));
    } else if (isBehindDisk(current->state()) && !current->isReloading()) {
        const QString text = Tr::tr("Another program has changed \"%1\". Reloading it is a step that Undo takes back.");
        m_banner->say(Notice::Kind::Warning, text.arg(current->name()), Tr::tr("Reload"),
                      [current] { current->reload(); });
    } else {
        m_banner->hide();
    }
}

QString modifiedMark(bool isModified) {
    return isModified ? " •" : "";
}

} // namespace chancery::ui
