#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QBoxLayout;
class QCheckBox;
class QLabel;
class QLayout;
class QObject;
class QPushButton;
class QSplitter;
class QToolButton;
class QWidget;

/// Small parts that give every tab the same look, and keep a user's text from being read as markup.
namespace chancery::ui {

constexpr int margin = 12; ///< Round a tab's content, and between its panes.
constexpr int gap = 6;     ///< Between related controls.

/// Stands for a line break in a field of one line.
constexpr QChar lineBreakSign = u'↵';

QLabel* plainLabel(const QString& text = {});
/// The title of a pane.
QLabel* heading(const QString& text);
/// A quiet explanation that wraps.
QLabel* note(const QString& text = {});
/// A label whose mnemonic focuses `field`, and which gives it its accessible name.
QLabel* labelFor(const QString& text, QWidget* field);

/// For tooltips and other places that guess at markup: shows `text` as it is.
QString plainHtml(const QString& text);
/// For menus, tabs and buttons, where `&` would mark a mnemonic.
QString withoutMnemonic(QString text);

/// Shows a passing remark in the status bar of the widget's window.
void remark(QWidget* widget, const QString& text);

/// An action found by `objectName`, whose tooltip shows its shortcut. `iconName` may be empty. Whatever is half typed
/// is committed before its command runs.
QAction* makeAction(QObject* parent, const QString& objectName, const QString& text, const QString& iconName = {},
                    const QKeySequence& shortcut = {});
/// The same, calling `act` when triggered.
QAction* makeCommand(QObject* parent, const QString& objectName, const QString& text, const QString& iconName,
                     const char* keys, const std::function<void()>& act);
/// Makes the action's shortcut work only while the focus is inside `widget`.
void scopeTo(QAction* action, QWidget* widget);
/// A flat button, found by the action's name followed by "Button".
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// These follow `action`, and are found by its name followed by "Box" or "Button".
QCheckBox* checkBoxFor(QAction* action);
QPushButton* plainButton(QAction* action);
/// The one accented button of a tab.
QPushButton* primaryButton(QAction* action);

/// Layouts without margins, `gap` apart. A null widget is a stretch.
QBoxLayout* across(std::initializer_list<QWidget*> widgets = {});
QBoxLayout* down(std::initializer_list<QWidget*> widgets = {});
/// A widget that holds just this layout.
QWidget* pane(QLayout* layout);
/// Gives a page of a tab widget its room under the tabs.
QWidget* underTabs(QWidget* page);

struct SplitPane {
    QWidget* widget;
    int size;
    bool grows = false; ///< Takes what a larger window adds. Where none does, all share it.
};
/// The shell remembers the sizes under `objectName`.
QSplitter* splitPanes(const QString& objectName, Qt::Orientation orientation, std::initializer_list<SplitPane> panes);

} // namespace chancery::ui
