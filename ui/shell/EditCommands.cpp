#include "ui/shell/EditCommands.h"

#include "core/common/Tr.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Icons.h"
#include "ui/common/Typing.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QUndoGroup>

namespace chancery::ui {

EditCommands::EditCommands(QWidget& window, QUndoGroup& history)
    : QObject(&window), m_window(window), m_history(history),
      m_undo(addCommand("undo", Tr::tr("&Undo"), {QKeySequence("Ctrl+Z")})),
      m_redo(addCommand("redo", Tr::tr("&Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")})),
      m_cut(addCommand("cut", Tr::tr("Cu&t"), QKeySequence::keyBindings(QKeySequence::Cut))),
      m_copy(addCommand("copy", Tr::tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy))),
      m_paste(addCommand("paste", Tr::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste))) {
    m_undo->setIcon(icon("undo"));
    m_redo->setIcon(icon("redo"));

    connect(m_undo, &QAction::triggered, this, &EditCommands::undo);
    connect(m_redo, &QAction::triggered, this, &EditCommands::redo);
    connect(m_cut, &QAction::triggered, this, [this] { run(&ClipboardCommands::cut); });
    connect(m_copy, &QAction::triggered, this, [this] { run(&ClipboardCommands::copy); });
    connect(m_paste, &QAction::triggered, this, [this] { run(&ClipboardCommands::paste); });
    connect(&history, &QUndoGroup::indexChanged, this, &EditCommands::refresh);
    connect(qApp, &QApplication::focusChanged, this, &EditCommands::followFocus);
    refresh();
}

/// Not by `makeAction`, which would end the typing that these act on.
QAction* EditCommands::addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

void EditCommands::followFocus() {
    QWidget* focus = m_window.focusWidget();
    if (!qobject_cast<QMenuBar*>(focus) && focus != m_view) {
        if (m_view)
            m_view->removeEventFilter(this);
        m_view = focus;
        if (m_view)
            m_view->installEventFilter(this);
    }
    refresh();
}

EditCommands::FieldHistory EditCommands::fieldHistory() const {
    FieldHistory history;
    const auto offer = [&history](auto* field, bool canUndo, bool canRedo) {
        if (canUndo && !field->isReadOnly())
            history.undo = [field] { field->undo(); };
        if (canRedo && !field->isReadOnly())
            history.redo = [field] { field->redo(); };
    };

    if (!m_view || FieldBinding::isBound(m_view))
        return history;
    if (QLineEdit* line = lineEditOf(m_view))
        offer(line, line->isUndoAvailable(), line->isRedoAvailable());
    else if (auto* area = qobject_cast<QPlainTextEdit*>(m_view))
        offer(area, area->document()->isUndoAvailable(), area->document()->isRedoAvailable());
    return history;
}

void EditCommands::refresh() {
    const FieldHistory typing = fieldHistory();
    const QString undone = typing.undo ? Tr::tr("Typing") : m_history.undoText();
    const QString redone = typing.redo ? Tr::tr("Typing") : m_history.redoText();
    const QLineEdit* line = lineEditOf(m_view);
    const bool isHalfTyped = line && line->isModified();
    m_undo->setText(Tr::tr("&Undo %1").arg(undone).trimmed());
    m_redo->setText(Tr::tr("&Redo %1").arg(redone).trimmed());
    m_undo->setEnabled(typing.undo || isHalfTyped || m_history.canUndo());
    m_redo->setEnabled(typing.redo || m_history.canRedo());

    const ClipboardCommands commands = clipboardCommandsOf(m_view);
    m_cut->setEnabled(commands.cut != nullptr);
    m_copy->setEnabled(commands.copy != nullptr);
    m_paste->setEnabled(commands.paste != nullptr);
}

void EditCommands::undo() {
    if (const FieldHistory typing = fieldHistory(); typing.undo) {
        typing.undo();
    } else {
        commitTyping();
        m_history.undo();
    }
    refresh();
}

void EditCommands::redo() {
    if (const FieldHistory typing = fieldHistory(); typing.redo) {
        typing.redo();
    } else {
        commitTyping();
        m_history.redo();
    }
    refresh();
}

void EditCommands::run(std::function<void()> ClipboardCommands::*command) {
    if (const std::function<void()> act = clipboardCommandsOf(m_view).*command)
        act();
}

/// No signal tells of every change of a selection, so the states are renewed as each key comes and goes.
bool EditCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyRelease || event->type() == QEvent::ContextMenu)
        refresh();
    if (event->type() != QEvent::ShortcutOverride)
        return false;

    // A text field would keep these keys even with nothing of its own to undo.
    refresh();
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    const bool isTextField = lineEditOf(m_view) || qobject_cast<QPlainTextEdit*>(m_view);
    return isTextField && (m_undo->shortcuts().contains(keys) || m_redo->shortcuts().contains(keys));
}

} // namespace chancery::ui
