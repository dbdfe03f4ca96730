#pragma once

#include "ui/documents/DocumentType.h"
#include "ui/documents/ExportQueue.h"
#include "ui/documents/OpenDocument.h"

#include <QWidget>

class QMenu;

namespace chancery::ui {

/// Shows and edits one open document, which outlives it. It knows nothing of files.
class Editor : public QWidget {
    Q_OBJECT

public:
    explicit Editor(Dialogs& dialogs) : m_dialogs(dialogs) {}

    virtual QList<FormatInfo> exportFormats() const = 0;
    /// Asks for the options of an export, which Export Again then reuses. False cancels it.
    virtual bool configureExport(const QString& formatId);
    virtual Writer exporter(const QString& formatId) const = 0;

    /// Fills the tool's menu. Shortcuts of these actions work while the editor is showing.
    virtual void fillMenu(QMenu& menu);
    /// Shows the cell or square of a problem and gives it the focus.
    virtual void goTo(const Diagnostic& problem) = 0;

signals:
    /// A passing remark for the status bar.
    void statusMessage(const QString& text);
    /// Asks the shell to show this tool's page of the manual.
    void helpRequested();
    /// Asks the shell to export in a format that the Export menu need not list.
    void exportRequested(const chancery::FormatInfo& format);
    /// Asks the shell to add pasted text that has headings of its own.
    void importRequested(const chancery::ui::ImportSource& source);

protected:
    Dialogs& dialogs() const { return m_dialogs; }

private:
    Dialogs& m_dialogs;
};

/// One tab of the studio: a type of document, and its editor.
struct Tool : DocumentType {
    std::function<Editor*(OpenDocument& document, Dialogs& dialogs)> createEditor;
};

/// Completes `type` with the two classes. The editor is only ever given a document that this same tool made.
template <class ToolDocument, class ToolEditor>
Tool makeTool(DocumentType type) {
    type.create = [] { return std::make_unique<ToolDocument>(); };
    return {std::move(type), [](OpenDocument& document, Dialogs& dialogs) {
                return new ToolEditor(static_cast<ToolDocument&>(document), dialogs);
            }};
}

} // namespace chancery::ui
