#pragma once

#include "tests/support/Test.h"
#include "ui/common/Dialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/ToolTab.h"

class QAbstractItemView;

namespace chancery::test {

/// Answers dialogs from lists that the test fills; when one is empty, the user cancels.
class ScriptedDialogs : public ui::Dialogs {
public:
    QStringList filesToOpen;
    /// An empty `formatId` takes the format that the extension names, or else the first.
    QList<Destination> destinations;
    QList<int> answers;
    QStringList questions; ///< Each that was asked, with its detail.

    std::optional<QString> fileToOpen(QWidget* parent, const QString& title, const QString& folder,
                                      const QList<FileKind>& kinds) override;
    std::optional<Destination> destination(QWidget* parent, const QString& title, const QString& suggestion,
                                           const QList<FormatInfo>& formats) override;
    std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                           const QStringList& choices) override;
};

/// The real window at 1366 × 768, shown and active, worked by keys and clicks.
class Studio {
public:
    explicit Studio(const QList<ui::Tool>& tools, const QString& recoveryFolder = {});

    /// A part of the current tab, or else of the window. Aborts if there is none.
    template <class Part>
    Part* find(const QString& name) const {
        Part* part = tab().findChild<Part*>(name);
        if (!part)
            part = window->findChild<Part*>(name);
        if (!part)
            qFatal("nothing is named %s", qPrintable(name));
        return part;
    }
    ui::ToolTab& tab() const { return window->currentTab(); }

    /// Keys go through the window and its focus, as real ones do: "Ctrl+Z", "F2".
    void press(const char* keys) const;
    void type(const QString& text) const;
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
};

} // namespace chancery::test
