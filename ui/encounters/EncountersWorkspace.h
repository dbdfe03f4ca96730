#pragma once

#include "core/encounters/Tables.h"
#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"
#include "ui/encounters/ExportDialog.h"

class QCheckBox;
class QComboBox;
class QTabWidget;

namespace chancery::ui {

class CampaignEditor;
class GraphView;
class Notice;
class Overview;
class TablePane;

class EncountersWorkspace : public DocumentWorkspace<encounters::Campaign> {
    Q_OBJECT

public:
    /// The format of a campaign that is saved to the files it came from.
    static constexpr auto asOpened = "as-opened";

    explicit EncountersWorkspace(Dialogs& dialogs);

    std::any newDocument() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;
    QString didSave(const QString& formatId, const QString& path) override;

    QList<FormatInfo> exportFormats() const override;
    bool configureExport(const QString& formatId) override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    struct Outcome;

    QWidget* resultPane();
    QWidget* graphPage();
    void startAfresh();
    void recalculate();
    void showOutcome(const Outcome& outcome);
    void showLocation();
    void chooseLocationOfEntry(int entry);
    void print();

    CampaignEditor* m_editor;
    ConditionList* m_conditions;
    QComboBox* m_location;
    QComboBox* m_die;
    Notice* m_notice;
    QTabWidget* m_views;
    TablePane* m_table;
    GraphView* m_graph;
    QCheckBox* m_graphShowsAll;
    Overview* m_overview;
    QAction* m_print;
    QAction* m_clearConditions;

    encounters::TableSet m_tables; ///< The last good result.
    QStringList m_locationNames;
    QString m_staleReason;
    std::optional<encounters::Campaign> m_asRead; ///< While the files are as they were read, with their row numbers.
    QString m_savedFolder;
    Diagnostics m_acceptedLosses; ///< Of saving in that folder.
    EncounterExportChoices m_exportChoices;
    JobRunner m_calculation;
};

} // namespace chancery::ui
