#pragma once

#include "ui/common/Editor.h"

class QBoxLayout;
class QTabBar;

namespace chancery::ui {

class DocumentManager;
class Notice;
class StartPage;

/// What follows the name of something that has unsaved changes.
QString modifiedMark(bool isModified);

/// One tool's page: a strip of its documents, a banner about the current one's file, and that document's editor.
/// An editor is built when it is first shown, so a document that is only open costs little.
class ToolTab : public QWidget {
    Q_OBJECT

public:
    ToolTab(Tool tool, DocumentManager& documents, Dialogs& dialogs);

    const Tool& tool() const { return m_tool; }
    /// These three are null while the tool has no document, and the last two until the tab has been shown.
    OpenDocument* document() const;
    Editor* editor() const { return m_pages.value(m_shown).editor; }
    QMenu* menu() const { return m_pages.value(m_shown).menu; }

    /// Those of files that could not be opened, then the document's.
    Diagnostics problems() const;
    /// Shows, until it is dismissed, a failure that belongs to no document.
    void report(const Diagnostics& diagnostics);
    void clearReports();
    /// Shows the editor of the tool's current document, building it if need be.
    void showCurrent();
    /// `focusEditor` gives the keyboard back to where `noteFocus` found it.
    void noteFocus();
    void focusEditor();
    void saveLayout() const;

signals:
    /// A name, a state or the problems changed.
    void changed();
    void statusMessage(const QString& text);
    void helpRequested();
    void openRequested();
    void closeRequested(chancery::ui::OpenDocument* document);
    void importRequested(const chancery::ui::ImportSource& source);
    void exportRequested(const chancery::FormatInfo& format);

private:
    struct Page {
        Editor* editor = nullptr;
        QMenu* menu = nullptr;
        QPointer<QWidget> lastFocus;
    };

    void follow(OpenDocument* added);
    void forget(const OpenDocument* removed);
    Page buildPage(OpenDocument& opened);
    void showStartPage(bool isShown);
    void refresh();
    void refreshStrip();
    void refreshBanner();
    void dismissProblems();
    void chooseDocument(int index);

    Tool m_tool;
    DocumentManager& m_documents;
    Dialogs& m_dialogs;
    QTabBar* m_strip;
    Notice* m_banner;
    QBoxLayout* m_layout;
    StartPage* m_startPage = nullptr;
    QHash<const OpenDocument*, Page> m_pages;
    const OpenDocument* m_shown = nullptr;
    Diagnostics m_strayProblems;
};

} // namespace chancery::ui
