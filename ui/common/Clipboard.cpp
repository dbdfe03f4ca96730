#include "ui/common/Clipboard.h"

#include "core/common/Tr.h"
#include "core/sheets/codecs/Csv.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace chancery::ui {
namespace {

template <class Field>
ClipboardCommands commandsOfField(Field* field, bool hasSelection) {
    ClipboardCommands commands;
    if (hasSelection)
        commands.copy = [field] { field->copy(); };
    if (hasSelection && !field->isReadOnly())
        commands.cut = [field] { field->cut(); };
    if (!field->isReadOnly())
        commands.paste = [field] { field->paste(); };
    return commands;
}

/// The cells of a row, with tabs between them.
void copyRow(const QModelIndex& cell) {
    QStringList cells;
    for (int column = 0; column < cell.model()->columnCount(cell.parent()); ++column)
        cells << sheets::guardFormula(cell.siblingAtColumn(column).data().toString().simplified());
    QGuiApplication::clipboard()->setText(cells.join(u'\t').trimmed());
}

ClipboardCommands commandsOfView(QAbstractItemView* view) {
    if (!view->currentIndex().isValid())
        return {};
    return {.copy = [view] { copyRow(view->currentIndex()); }};
}

} // namespace

void addClipboardItems(QMenu& menu, const ClipboardCommands& commands) {
    const auto add = [&menu](const QString& text, const std::function<void()>& command) {
        menu.addAction(text, &menu, command)->setEnabled(command != nullptr);
    };
    add(Tr::tr("Cu&t"), commands.cut);
    add(Tr::tr("&Copy"), commands.copy);
    add(Tr::tr("&Paste"), commands.paste);
}

QLineEdit* lineEditOf(QWidget* widget) {
    if (qobject_cast<QAbstractSpinBox*>(widget) || qobject_cast<QComboBox*>(widget))
        return widget->findChild<QLineEdit*>();
    return qobject_cast<QLineEdit*>(widget);
}

ClipboardCommands clipboardCommandsOf(QWidget* widget) {
    if (auto* own = dynamic_cast<ClipboardUser*>(widget))
        return own->clipboardCommands();
    if (QLineEdit* line = lineEditOf(widget))
        return commandsOfField(line, line->hasSelectedText());
    if (auto* plain = qobject_cast<QPlainTextEdit*>(widget))
        return commandsOfField(plain, plain->textCursor().hasSelection());
    if (auto* rich = qobject_cast<QTextEdit*>(widget))
        return commandsOfField(rich, rich->textCursor().hasSelection());
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        return commandsOfView(view);
    return {};
}

} // namespace chancery::ui
