#pragma once

#include "ui/common/Workspace.h"
#include "ui/worlds/TemplateFile.h"

class QTabWidget;

namespace chancery::ui {

class Notice;
class TemplatesPane;
class WorldPane;
class WorldSettings;

class WorldsWorkspace : public DocumentWorkspace<Json> {
public:
    explicit WorldsWorkspace(Dialogs& dialogs);

    std::any newDocument() override { return newTemplateFile(); }
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    void saveWalk();
    void resumeWalk();
    void reportWalkFile(const Diagnostics& errors, const QString& success);

    QTabWidget* m_pages;
    TemplatesPane* m_templates;
    QWidget* m_neighbours;
    WorldSettings* m_settings;
    WorldPane* m_world;
    Notice* m_walkFileNotice;
};

} // namespace chancery::ui
