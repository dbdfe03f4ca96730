#include "ui/shell/Preferences.h"

#include <QDir>
#include <QMainWindow>
#include <QSettings>
#include <QSplitter>

namespace chancery::ui::preferences {
namespace {

QString splitterKey(const QString& group, const QSplitter& splitter) {
    return "splitters/" + group + u'/' + splitter.objectName();
}

QList<QSplitter*> namedSplitters(const QWidget& page) {
    QList<QSplitter*> splitters = page.findChildren<QSplitter*>();
    splitters.removeIf([](const QSplitter* splitter) { return splitter->objectName().isEmpty(); });
    return splitters;
}

} // namespace

QString theme() {
    return QSettings().value("theme", "system").toString();
}

void setTheme(const QString& theme) {
    QSettings().setValue("theme", theme);
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr qsizetype mostRecent = 12;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, mostRecent));
}

void clearRecentFiles() {
    QSettings().remove("recentFiles");
}

QString lastFolder() {
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::homePath() : QFileInfo(files.first()).path();
}

QString currentTool() {
    return QSettings().value("window/tool").toString();
}

void saveWindow(const QMainWindow& window, const QString& currentTool) {
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/state", window.saveState());
    settings.setValue("window/tool", currentTool);
}

void restoreWindow(QMainWindow& window) {
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.restoreState(settings.value("window/state").toByteArray());
}

bool wasToolUsed(const QString& toolId) {
    return QSettings().value("usedTools").toStringList().contains(toolId);
}

void noteToolUsed(const QString& toolId) {
    if (!wasToolUsed(toolId))
        QSettings().setValue("usedTools", QSettings().value("usedTools").toStringList() << toolId);
}

void saveSplitters(const QString& group, const QWidget& page) {
    QSettings settings;
    for (const QSplitter* splitter : namedSplitters(page))
        settings.setValue(splitterKey(group, *splitter), splitter->saveState());
}

void restoreSplitters(const QString& group, const QWidget& page) {
    const QSettings settings;
    for (QSplitter* splitter : namedSplitters(page))
        splitter->restoreState(settings.value(splitterKey(group, *splitter)).toByteArray());
}

} // namespace chancery::ui::preferences
