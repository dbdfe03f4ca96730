#pragma once

#include "core/bingo/GoalList.h"
#include "ui/bingo/BingoDialogs.h"
#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"

class QStackedWidget;
class QTabWidget;

namespace chancery::ui {

class BoardPane;
class GoalTable;
class Notice;
class SettingsPane;
class StatisticsPane;
class TableEditor;
class TierOverview;

class BingoWorkspace : public DocumentWorkspace<bingo::GoalList> {
public:
    explicit BingoWorkspace(Dialogs& dialogs);

    void adopt(const std::any& loaded) override;
    std::any newDocument() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

    QList<FormatInfo> exportFormats() const override;
    bool configureExport(const QString& formatId) override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QWidget* makeListPane();
    void linkSelections();
    void showPage(QWidget* page);
    void followEdit();
    void offerHelp();
    void deal();
    void publishProblems();

    void convertTo(bingo::Generator generator);
    void addTranslation();
    bingo::GoalList shownBoard() const;
    void copyForSite(const bingo::GoalList& list);

    GoalTable* m_goals;
    TableEditor* m_editor;
    TierOverview* m_tiers;
    SettingsPane* m_settings;
    StatisticsPane* m_statistics;
    QTabWidget* m_views;
    BoardPane* m_board;
    Notice* m_notice;
    GeneratorChooser* m_chooser;
    QStackedWidget* m_pages;
    QAction* m_copyList;

    Diagnostics m_pasteProblems;
    Diagnostics m_listProblems;
    Diagnostics m_seedProblems;
    CardOptions m_cardOptions;
    JobRunner m_dealing;
    JobRunner m_checking;
};

} // namespace chancery::ui
