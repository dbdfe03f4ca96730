#pragma once

#include <QString>

namespace chancery::text {

/// Spells any script in ASCII letters, as far as it can be: "Тёмный лес" gives "Temnyj les".
QString inLatinLetters(const QString& text);

} // namespace chancery::text
