#include "tests/support/Studio.h"

#include "tests/support/ModelWatch.h"
#include "ui/shell/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace chancery::test {

Studio::Studio(QList<ui::Tool> tools, const QString& dataFolder, const QList<int>& firstAnswers)
    : m_tools(std::move(tools)), m_dataFolder(dataFolder.isEmpty() ? scratch.path("data") : dataFolder) {
    QSettings().clear();
    ui::applyTheme(qEnvironmentVariable("CHANCERY_THEME", "light"));
    dialogs.answers = firstAnswers;
    start();
}

void Studio::start() {
    window = std::make_unique<ui::MainWindow>(m_tools, dialogs, m_dataFolder);
    QObject::connect(&window->documents(), &ui::DocumentManager::currentChanged, window.get(),
                     [this] { watchModels(*window); });
    window->resize(1366, 768);
    window->show();
    window->start();
    activate();
    waitForFiles();
}

void Studio::restart() {
    if (!window->close())
        qFatal("the window did not close");
    window.reset();
    start();
}

void Studio::activate() const {
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("the window did not become active");
}

QWindow* Studio::keyWindow() const {
    const QWidget* modal = QApplication::activeModalWidget();
    return (modal ? modal : window.get())->windowHandle();
}

void Studio::press(const char* keys) const {
    QTest::keySequence(keyWindow(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

void Studio::type(const QString& text) const {
    for (const QChar character : text) {
        const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, keyWindow(), key, QString(character), Qt::NoModifier);
    }
}

void Studio::typeOver(const QString& fieldName, const QString& text) const {
    find<QWidget>(fieldName)->setFocus();
    press("Ctrl+A");
    type(text);
}

void Studio::choose(const QString& menuName, const QString& actionName) const {
    auto* menu = find<QMenu>(menuName);
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(find<QAction>(actionName)).center());
    menu->hide();
    if (window->isVisible())
        activate();
}

void Studio::click(const QString& widgetName) const {
    QTest::mouseClick(find<QWidget>(widgetName), Qt::LeftButton);
}

void Studio::showTool(qsizetype index) const {
    press(QByteArray("Ctrl+" + QByteArray::number(index + 1)).constData());
}

void Studio::clickCell(QAbstractItemView* view, int row, int column, Qt::KeyboardModifiers modifiers) const {
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(cell).center());
}

void Studio::typeInCell(QAbstractItemView* view, int row, int column, const QString& text) const {
    clickCell(view, row, column);
    type(text);
    press("Return");
}

void Studio::open(const QString& path) {
    dialogs.chosenFiles << path;
    press("Ctrl+O");
    waitForFiles();
}

void Studio::saveAs(const QString& path, const QString& formatId) {
    dialogs.destinations.append({path, formatId});
    press("Ctrl+Shift+S");
}

void Studio::exportTo(const QString& path, const QString& formatId) {
    dialogs.destinations.append({path, formatId});
    choose("exportMenu", "export-" + formatId);
    waitForFiles();
}

void Studio::waitForFiles() const {
    const auto isDone = [this] {
        return !window->files().isBusy() && !window->imports().isBusy() && window->isActiveWindow();
    };
    if (!QTest::qWaitFor(isDone, 60'000))
        qFatal("the file was never finished");
}

void Studio::screenshot(const QString& name) const {
    if (const QString folder = qEnvironmentVariable("CHANCERY_SCREENSHOTS"); !folder.isEmpty()) {
        QCoreApplication::processEvents();
        window->grab().save(folder + u'/' + name + ".png");
    }
}

} // namespace chancery::test
