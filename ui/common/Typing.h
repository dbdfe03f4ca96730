#pragma once

namespace chancery::ui {

/// Hands whatever is half typed, in any field or cell, to its document, as leaving it would.
/// Every action of `makeAction` does this before its command runs.
void commitTyping();

} // namespace chancery::ui
