#pragma once

#include <QStringList>

class QMainWindow;
class QWidget;

/// What the studio remembers between runs, other than documents.
namespace chancery::ui::preferences {

/// "system", "light" or "dark".
QString theme();
void setTheme(const QString& theme);

/// A code such as "de", or empty for the system's.
QString language();
void setLanguage(const QString& code);

/// The newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();
QString lastFolder();

QString currentTool();
void saveWindow(const QMainWindow& window, const QString& currentTool);
void restoreWindow(QMainWindow& window);

/// Covers every splitter under `page` that has an object name.
void saveSplitters(const QWidget& page);
void restoreSplitters(const QWidget& page);

} // namespace chancery::ui::preferences
