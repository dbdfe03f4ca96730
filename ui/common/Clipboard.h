#pragma once

#include <functional>

class QLineEdit;
class QMenu;
class QWidget;

namespace chancery::ui {

/// What Cut, Copy and Paste do just now. An empty function is a command that cannot be used.
struct ClipboardCommands {
    std::function<void()> cut;
    std::function<void()> copy;
    std::function<void()> paste;
};

/// A widget of our own that takes part in Cut, Copy and Paste.
class ClipboardUser {
public:
    virtual ~ClipboardUser() = default;
    virtual ClipboardCommands clipboardCommands() = 0;
};

/// The commands of a `ClipboardUser`, a text field, or any list or table. `widget` may be null.
ClipboardCommands clipboardCommandsOf(QWidget* widget);

/// For a context menu.
void addClipboardItems(QMenu& menu, const ClipboardCommands& commands);

/// The widget itself, or the line inside a spin box or an editable choice; null for any other.
QLineEdit* lineEditOf(QWidget* widget);

} // namespace chancery::ui
