#pragma once

class QString;

namespace chancery::ui {

/// Sets the application's style and palette. `theme` is "light", "dark" or "system".
void applyTheme(const QString& theme);

} // namespace chancery::ui
