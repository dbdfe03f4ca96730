#include "tests/support/Studio.h"

#include "ui/shell/Theme.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QSettings>

namespace chancery::test {

std::optional<QString> ScriptedDialogs::fileToOpen(QWidget* /*parent*/, const QString& /*title*/,
                                                   const QString& /*folder*/, const QList<FileKind>& /*kinds*/) {
    return filesToOpen.isEmpty() ? std::nullopt : std::optional(filesToOpen.takeFirst());
}

std::optional<ui::Dialogs::Destination> ScriptedDialogs::destination(QWidget* /*parent*/, const QString& /*title*/,
                                                                     const QString& /*suggestion*/,
                                                                     const QList<FormatInfo>& formats) {
    if (destinations.isEmpty())
        return std::nullopt;
    Destination chosen = destinations.takeFirst();
    if (chosen.formatId.isEmpty()) {
        const auto named =
            std::ranges::find_if(formats, [&](const auto& each) { return each.matchesExtension(chosen.path); });
        chosen.formatId = (named == formats.end() ? formats.first() : *named).id;
    }
    return chosen;
}

std::optional<int> ScriptedDialogs::ask(QWidget* /*parent*/, const QString& question, const QString& detail,
                                        const QStringList& /*choices*/) {
    questions << question + u'\n' + detail;
    return answers.isEmpty() ? std::nullopt : std::optional(answers.takeFirst());
}

Studio::Studio(const QList<ui::Tool>& tools, const QString& recoveryFolder) {
    QSettings().clear();
    ui::applyTheme(qEnvironmentVariable("CHANCERY_THEME", "light"));
    window = std::make_unique<ui::MainWindow>(tools, dialogs,
                                              recoveryFolder.isEmpty() ? scratch.path("recovery") : recoveryFolder);
    window->resize(1366, 768);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("the window did not become active");
}

void Studio::press(const char* keys) const {
    const QWidget* modal = QApplication::activeModalWidget();
    QTest::keySequence((modal ? modal : window.get())->windowHandle(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

void Studio::type(const QString& text) const {
    for (const QChar character : text) { // The first key may open an editor, which then has the focus.
        const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), key, QString(character), Qt::NoModifier);
    }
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
    if (QWidget* completions = QApplication::activePopupWidget())
        completions->hide();
    press("Return");
}

void Studio::open(const QString& path) {
    dialogs.filesToOpen << path;
    press("Ctrl+O");
    waitForFiles();
}

void Studio::saveAs(const QString& path, const QString& formatId) {
    dialogs.destinations.append({path, formatId});
    press("Ctrl+Shift+S");
}

void Studio::exportTo(const QString& path, const QString& formatId) {
    dialogs.destinations.append({path, formatId});
    auto* menu = find<QMenu>("exportMenu");
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(find<QAction>("export-" + formatId)).center());
    window->activateWindow();
    waitForFiles();
}

void Studio::waitForFiles() const {
    if (!QTest::qWaitFor([this] { return !tab().isBusy() && window->isActiveWindow(); }, 60'000))
        qFatal("the file was never finished");
}

void Studio::screenshot(const QString& name) const {
    if (const QString folder = qEnvironmentVariable("CHANCERY_SCREENSHOTS"); !folder.isEmpty()) {
        QCoreApplication::processEvents();
        window->grab().save(folder + u'/' + name + ".png");
    }
}

} // namespace chancery::test
