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

/// Whether the tool has ever had a document. Until then its tab opens on an example.
bool wasToolUsed(const QString& toolId);
void noteToolUsed(const QString& toolId);

/// Covers every splitter under `page` that has an object name.
void saveSplitters(const QString& group, const QWidget& page);
void restoreSplitters(const QString& group, const QWidget& page);

} // namespace chancery::ui::preferences
