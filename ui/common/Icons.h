#pragma once

#include <QIcon>

namespace chancery::ui {

enum class IconTone { Text, Accent, Error, Warning };

/// `resources/icons/<name>.svg`, with `currentColor` following the palette as it changes.
QIcon icon(const QString& name, IconTone tone = IconTone::Text);

QIcon severityIcon(bool isError);

} // namespace chancery::ui
