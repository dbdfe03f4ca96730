#pragma once

#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"
#include "ui/rooms/CurrentLevel.h"

#include <QTemporaryDir>

namespace chancery::ui {

class LevelEditor;

class RoomsWorkspace : public DocumentWorkspace<rooms::LevelSet> {
public:
    explicit RoomsWorkspace(Dialogs& dialogs);
    ~RoomsWorkspace() override;

    std::any newDocument() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;
    QString didSave(const QString& formatId, const QString& path) override;

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QWidget* createPalettePane();
    void check();
    void playInTileWorld();

    CurrentLevel m_level;
    LevelEditor* m_editor;
    QWidget* m_panes = nullptr;
    QList<QList<QAction*>> m_menuSections;
    QWidget* m_tools = nullptr;
    QWidget* m_levels = nullptr;
    QString m_formatId; ///< What the set was last opened or saved as, which decides what it can hold.
    QString m_cclName;  ///< That file's name, if it is a CCL set.
    std::optional<QTemporaryDir> m_tileWorldFolder;
    JobRunner m_checking;
};

} // namespace chancery::ui
