#pragma once

#include "ui/common/Editor.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/RoomsDocument.h"

#include <QTemporaryDir>

namespace chancery::ui {

class LevelEditor;
class PlayBar;
class SetPanel;

class RoomsEditor : public Editor {
public:
    RoomsEditor(RoomsDocument& document, Dialogs& dialogs);
    ~RoomsEditor() override;

    QList<FormatInfo> exportFormats() const override;
    bool configureExport(const QString& formatId) override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QWidget* createPalettePane();
    void noteShownLevel();
    void showProblems();
    void playInTileWorld();
    void askWhichSet();
    rooms::LevelSet setOnShow(const QString& formatId) const;

    RoomsDocument& m_document;
    CurrentLevel m_level;
    LevelEditor* m_editor;
    PlayBar* m_player = nullptr;
    SetPanel* m_set = nullptr;
    QWidget* m_panes = nullptr;
    QList<QList<QAction*>> m_menuSections;
    QWidget* m_tools = nullptr;
    QWidget* m_levels = nullptr;
    std::optional<QTemporaryDir> m_tileWorldFolder;
};

} // namespace chancery::ui
