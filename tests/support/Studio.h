#pragma once

#include "tests/support/ScriptedDialogs.h"
#include "tests/support/Test.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/ToolTab.h"

class QAbstractItemView;

namespace chancery::test {

/// The real window at 1366 × 768, shown and active, worked by keys and clicks. Its item models are under test too.
class Studio {
public:
    /// A first start, unless `dataFolder` holds a session. `firstAnswers` are for the questions of starting.
    explicit Studio(QList<ui::Tool> tools, const QString& dataFolder = {}, const QList<int>& firstAnswers = {});

    /// Quits, which must succeed with the answers given, and starts again.
    void restart();
    void activate() const;

    /// A part of the current editor, or else of its tab or the window. Aborts if there is none.
    template <class Part>
    Part* find(const QString& name) const {
        for (const QWidget* root : std::initializer_list<const QWidget*>{tab().editor(), &tab(), window.get()}) {
            if (Part* part = root ? root->findChild<Part*>(name) : nullptr)
                return part;
        }
        qFatal("nothing is named %s", qPrintable(name));
    }
    ui::ToolTab& tab() const { return window->currentTab(); }
    template <class ToolDocument = ui::OpenDocument>
    ToolDocument& document() const {
        return dynamic_cast<ToolDocument&>(*tab().document());
    }

    /// Keys go through the window and its focus, as real ones do: "Ctrl+Z", "F2".
    void press(const char* keys) const;
    void type(const QString& text) const;
    /// Goes to a field, and types over what it holds.
    void typeOver(const QString& fieldName, const QString& text) const;
    /// Clicks an item of a menu.
    void choose(const QString& menuName, const QString& actionName) const;
    void click(const QString& widgetName) const;
    void showTool(qsizetype index) const;
    void clickCell(QAbstractItemView* view, int row, int column, Qt::KeyboardModifiers modifiers = {}) const;
    /// Clicks the cell, types over it and presses Enter.
    void typeInCell(QAbstractItemView* view, int row, int column, const QString& text) const;

    /// These press the shortcut or pick the menu item, answer its dialog and wait until the file is read or written.
    void open(const QString& path);
    void saveAs(const QString& path, const QString& formatId = {});
    void exportTo(const QString& path, const QString& formatId);
    void waitForFiles() const;

    /// Saves `<name>.png` in the folder that CHANCERY_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name) const;

    Scratch scratch;
    ScriptedDialogs dialogs;
    std::unique_ptr<ui::MainWindow> window;

private:
    void start();
    QWindow* keyWindow() const;

    QList<ui::Tool> m_tools;
    QString m_dataFolder;
};

} // namespace chancery::test
