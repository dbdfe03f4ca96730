#pragma once

class QWidget;

namespace chancery::ui {

/// Moves the focus to the next or previous control of `window`, in the order in which they are laid out.
/// Qt's own order is that of construction, and it skips whatever lies between a pane and its focus proxy.
/// False if the focus is on none of them.
bool focusInLayoutOrder(QWidget& window, bool forwards);

/// Gives `page` the focus or, if the control that would take it is on a hidden inner page, its first control.
void focusVisiblePart(QWidget& page);

} // namespace chancery::ui
