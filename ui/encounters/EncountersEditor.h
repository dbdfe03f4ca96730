#pragma once

#include "ui/common/Editor.h"
#include "ui/encounters/EncountersDocument.h"
#include "ui/encounters/ExportDialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace chancery::ui {

class CampaignEditor;
class GraphView;
class HandoutPane;
class JourneyPane;
class Notice;
class Overview;
class TablePane;

class EncountersEditor : public Editor {
    Q_OBJECT

public:
    EncountersEditor(EncountersDocument& document, Dialogs& dialogs);

    QList<FormatInfo> exportFormats() const override;
    bool configureExport(const QString& formatId) override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    const encounters::TableSet& tables() const { return m_document.calculation().roller.set(); }
    QWidget* conditionsPane();
    QWidget* resultPane();
    QWidget* graphPage();
    void noteConditions();
    void showConditions();
    void followView();
    void offerNewSeed();
    void showCalculation();
    void noteDie();
    void showDie();
    void showLocationNames();
    void chooseLocation();
    void showWholeGraph();
    void showRolledTable();
    void showJourney();
    void showHandout();
    void showLocation();
    void showTableNotice(int location);
    void chooseLocationOfEntry(int entry);
    void showFilter();
    void showOverflow();

    EncountersDocument& m_document;
    CampaignEditor* m_editor;
    ConditionList* m_conditions;
    QLabel* m_doublingNote;
    QLineEdit* m_filter;
    QWidget* m_filterPane = nullptr;
    QComboBox* m_location;
    QComboBox* m_die;
    QCheckBox* m_overflow;
    Notice* m_notice;
    QTabWidget* m_views;
    TablePane* m_table;
    JourneyPane* m_journey;
    HandoutPane* m_handout;
    GraphView* m_graph;
    QCheckBox* m_graphShowsAll;
    Overview* m_overview;
    QAction* m_print;
    QAction* m_clearConditions;

    QStringList m_locationNames;
    EncounterExportChoices m_exportChoices;
};

} // namespace chancery::ui
