#pragma once

#include "ui/common/Clipboard.h"

#include <QPointer>
#include <QWidget>

class QAction;
class QUndoGroup;

namespace chancery::ui {

/// Undo, Redo, Cut, Copy and Paste, as commands of whichever view has the focus. Undo takes back typing in a field
/// that is no part of the document, or in a cell that is not yet committed, and otherwise the document's last step.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(QWidget& window, QUndoGroup& history);

    QList<QAction*> historyActions() const { return {m_undo, m_redo}; }
    QList<QAction*> clipboardActions() const { return {m_cut, m_copy, m_paste}; }
    /// Brings the actions' states up to date.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a field can do with its own typing; empty functions where it cannot.
    struct FieldHistory {
        std::function<void()> undo;
        std::function<void()> redo;
    };

    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys);
    void followFocus();
    FieldHistory fieldHistory() const;
    void undo();
    void redo();
    void run(std::function<void()> ClipboardCommands::*command);

    QWidget& m_window;
    QUndoGroup& m_history;
    QPointer<QWidget> m_view; ///< What has the focus, or had it before a menu took it.
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_cut;
    QAction* m_copy;
    QAction* m_paste;
};

} // namespace chancery::ui
