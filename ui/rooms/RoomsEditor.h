#pragma once

#include "ui/common/Editor.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/RoomsDocument.h"

#include <QTemporaryDir>

namespace chancery::ui {

class LevelEditor;

class RoomsEditor : public Editor {
public:
    RoomsEditor(RoomsDocument& document, Dialogs& dialogs);
    ~RoomsEditor() override;

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QWidget* createPalettePane();
    void noteShownLevel();
    void showProblems();
    void playInTileWorld();

    RoomsDocument& m_document;
    CurrentLevel m_level;
    LevelEditor* m_editor;
    QWidget* m_panes = nullptr;
    QList<QList<QAction*>> m_menuSections;
    QWidget* m_tools = nullptr;
    QWidget* m_levels = nullptr;
    std::optional<QTemporaryDir> m_tileWorldFolder;
};

} // namespace chancery::ui
