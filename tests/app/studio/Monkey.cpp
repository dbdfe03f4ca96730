#include "tests/app/studio/Monkey.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QMimeData>
#include <QThread>
#include <QWindow>

namespace chancery::test {
namespace {

const QStringList& sampleTexts() {
    static const QStringList texts{"a",    "mere", "3",   "12",  "-1", "0,5", "2d6",        "d20+5", "Forest, Night",
                                   "=1+1", "<b>&", "\"q", "é漢", " ",  "{",   "{dice:2d4}", "x;y",   "%1",
                                   "'-1",  "1/2",  "p",   "s",   "k",  "]"};
    return texts;
}

/// Some of Qt's own context menus wait in an event loop, as a dialog does.
void cancelDialog() {
    if (QWidget* popup = QApplication::activePopupWidget(); popup && QThread::currentThread()->loopLevel() > 0)
        popup->close();
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
        dialog->reject();
}

/// These leave the editor, or start another program.
bool leavesTheEditor(const QObject& object) {
    return object.objectName().startsWith("tileWorld") || object.objectName().startsWith("notation");
}

} // namespace

Monkey::Monkey(Studio& studio, unsigned seed) : m_studio(studio), m_random(seed) {
    QObject::connect(&m_dialogCloser, &QTimer::timeout, &m_dialogCloser, cancelDialog);
    m_dialogCloser.start(20);
}

void Monkey::step() {
    // Painting is most of a step's time, so only some steps are painted.
    m_studio.window->setUpdatesEnabled(below(12) == 0);
    const int kind = below(100);
    if (kind < 38)
        pressKey();
    else if (kind < 58)
        typeText();
    else if (kind < 80)
        click();
    else if (kind < 86)
        drag();
    else if (kind < 97)
        runCommand();
    else
        fillClipboard();

    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    returnToEditor();
}

void Monkey::note(const QString& what) {
    constexpr qsizetype mostNoted = 25;
    m_trail << what;
    if (m_trail.size() > mostNoted)
        m_trail.removeFirst();
    if (qEnvironmentVariableIsSet("CHANCERY_MONKEY_LOG"))
        qInfo().noquote() << what;
}

/// Picks from an open list or menu at random, and keeps Tab from wandering to the window's own buttons.
void Monkey::returnToEditor() const {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        QTest::keyClick(popup->focusWidget() ? popup->focusWidget() : popup, Qt::Key_Down);
        QTest::keyClick(popup->focusWidget() ? popup->focusWidget() : popup, Qt::Key_Return);
        if (QWidget* stillOpen = QApplication::activePopupWidget())
            stillOpen->close();
    }
    if (!m_studio.window->isActiveWindow())
        m_studio.activate();

    const QWidget* focus = QApplication::focusWidget();
    if (!m_studio.tab().editor()->isAncestorOf(focus) || leavesTheEditor(*focus))
        m_studio.tab().editor()->setFocus();
}

void Monkey::pressKey() {
    static const QList<QByteArray> keys =
        QByteArray("Return Return Return Tab Tab Tab Shift+Tab Ctrl+Tab Esc Up Down Down Left Right Shift+Down "
                   "Shift+Right Home End PgDown Space Del Backspace F2 F8 Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+V Ctrl+Z "
                   "Ctrl+Z Ctrl+Y Ctrl+D Ctrl+F Ctrl+H Ctrl+Return Ctrl+Del Alt+Up Alt+Down Shift+Return")
            .split(' ');
    const QByteArray key = oneOf(keys);
    note(QString::fromLatin1(key));
    m_studio.press(key.constData());
}

void Monkey::typeText() {
    const QString text = oneOf(sampleTexts());
    note("type " + text);
    m_studio.type(text);
}

QList<QWidget*> Monkey::targets() const {
    QList<QWidget*> found;
    for (QWidget* widget : m_studio.tab().editor()->findChildren<QWidget*>()) {
        const bool takesClicks = widget->focusPolicy() != Qt::NoFocus || qobject_cast<QHeaderView*>(widget);
        if (!takesClicks || !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
            widget->window() != m_studio.window.get() || leavesTheEditor(*widget))
            continue;

        // Tables, lists and canvases, where most can happen, get more than their share.
        const bool isLarge = widget->width() > 200 && widget->height() > 100;
        found.insert(found.size(), isLarge ? 6 : 1, widget);
    }
    return found;
}

std::optional<QPoint> Monkey::pointInATarget() {
    const QWidget* target = oneOf(targets());
    const QPoint inside(below(target->width()), below(target->height()));
    const QPoint point = target->mapTo(m_studio.window.get(), inside);
    const QWidget* hit = m_studio.window->childAt(point);
    if (!hit || !m_studio.tab().editor()->isAncestorOf(hit) || leavesTheEditor(*hit))
        return std::nullopt;

    note(QString("at %1,%2 of %3").arg(inside.x()).arg(inside.y()).arg(target->objectName()));
    return point;
}

void Monkey::click() {
    const std::optional<QPoint> point = pointInATarget();
    if (!point)
        return;

    QWindow* window = m_studio.window->windowHandle();
    const int how = below(10);
    if (how == 0)
        QTest::mouseDClick(window, Qt::LeftButton, {}, *point);
    else if (how == 1)
        QTest::mouseClick(window, Qt::RightButton, {}, *point);
    else
        QTest::mouseClick(window, Qt::LeftButton, how == 2 ? Qt::ShiftModifier : Qt::NoModifier, *point);
}

void Monkey::drag() {
    const std::optional<QPoint> from = pointInATarget();
    if (!from)
        return;

    QWindow* window = m_studio.window->windowHandle();
    const QPoint to(std::clamp(from->x() + below(300) - 150, 1, window->width() - 1),
                    std::clamp(from->y() + below(300) - 150, 1, window->height() - 1));
    QTest::mousePress(window, Qt::LeftButton, {}, *from);
    QTest::mouseMove(window, (*from + to) / 2);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void Monkey::runCommand() {
    QList<QAction*> commands = m_studio.tab().editor()->findChildren<QAction*>();
    for (const char* name : {"undo", "redo", "cut", "copy", "paste", "nextProblem"})
        commands << m_studio.find<QAction>(name);
    commands.removeIf([](const QAction* action) {
        return action->objectName().isEmpty() || !action->isEnabled() || leavesTheEditor(*action);
    });

    QAction* command = oneOf(commands);
    note("command " + command->objectName());
    command->trigger();
}

void Monkey::fillClipboard() {
    note("clipboard");
    auto* contents = new QMimeData;
    const int kind = below(3);
    if (kind == 1)
        contents->setText(oneOf(sampleTexts()) + u'\t' + oneOf(sampleTexts()) + u'\n' + oneOf(sampleTexts()));
    else if (kind == 2)
        contents->setText("#####\n#@$.#\n#####\n");
    QGuiApplication::clipboard()->setMimeData(contents);
}

} // namespace chancery::test
