#pragma once

#include "core/worlds/Stock.h"
#include "ui/common/Editor.h"
#include "ui/worlds/WorldsDocument.h"

class QTabWidget;

namespace chancery::ui {

class KeysPage;
class RoomPage;
class TablesPage;
class TemplatesPane;
class WorldPane;
class WorldSettings;

class WorldsEditor : public Editor {
public:
    WorldsEditor(WorldsDocument& document, Dialogs& dialogs, worlds::StockReader readStock = {});

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QAction* makeStockAction();
    QString folder() const;
    void showProblems();
    void showPickedRoom();
    void editRoom();
    void removeEdits();
    void resumeWalk();
    void chooseCampaign();
    void addStock(const Result<worlds::Stock>& stock);
    void showPage(QWidget* page);

    WorldsDocument& m_document;
    worlds::StockReader m_readStock;
    QAction* m_stock; ///< Null where no campaign can be read.
    QTabWidget* m_pages;
    WorldPane* m_world;
    RoomPage* m_room;
    TemplatesPane* m_templates;
    KeysPage* m_keys;
    TablesPage* m_tables;
    QWidget* m_neighbours;
    WorldSettings* m_settings;
    JobRunner m_stocking;
};

} // namespace chancery::ui
