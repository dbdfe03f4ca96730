#pragma once

#include "ui/common/Editor.h"
#include "ui/worlds/WorldsDocument.h"

class QTabWidget;

namespace chancery::ui {

class TemplatesPane;
class WorldPane;
class WorldSettings;

class WorldsEditor : public Editor {
public:
    WorldsEditor(WorldsDocument& document, Dialogs& dialogs);

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    void followEdit();
    void showProblems();
    void resumeWalk();

    WorldsDocument& m_document;
    QTabWidget* m_pages;
    TemplatesPane* m_templates;
    QWidget* m_neighbours;
    WorldSettings* m_settings;
    WorldPane* m_world;
};

} // namespace chancery::ui
