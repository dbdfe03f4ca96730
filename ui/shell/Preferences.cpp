#include "ui/shell/Preferences.h"

#include <QDir>
#include <QMainWindow>
#include <QSettings>
#include <QSplitter>

namespace chancery::ui::preferences {
namespace {

void forEachSplitter(const QWidget& page, const std::function<void(QSplitter&, const QString& key)>& visit) {
    for (QSplitter* splitter : page.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty())
            visit(*splitter, "splitters/" + page.objectName() + u'/' + splitter->objectName());
    }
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

void saveSplitters(const QWidget& page) {
    forEachSplitter(page,
                    [](QSplitter& splitter, const QString& key) { QSettings().setValue(key, splitter.saveState()); });
}

void restoreSplitters(const QWidget& page) {
    forEachSplitter(page, [](QSplitter& splitter, const QString& key) {
        splitter.restoreState(QSettings().value(key).toByteArray());
    });
}

} // namespace chancery::ui::preferences
