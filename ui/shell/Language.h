#pragma once

class QCoreApplication;
class QString;

namespace chancery::ui {

/// Translates the studio and Qt's own dialogs. `code` is such as "de", or empty for the system's language.
void installLanguage(QCoreApplication& application, const QString& code);

} // namespace chancery::ui
