#pragma once

#include "ui/bingo/BingoDocument.h"
#include "ui/bingo/dialogs/BingoDialogs.h"
#include "ui/common/Editor.h"

#include <QPointer>

class QStackedWidget;
class QTabWidget;

namespace chancery::ui {

class BoardPane;
class GoalTable;
class Notice;
class PracticeWindow;
class ProblemBar;
class SettingsPane;
class StatisticsPane;
class TableEditor;
class TierOverview;

class BingoEditor : public Editor {
public:
    BingoEditor(BingoDocument& document, Dialogs& dialogs);

    QList<FormatInfo> exportFormats() const override;
    bool configureExport(const QString& formatId) override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    const bingo::GoalList& value() const { return m_document.value(); }
    QWidget* makeListPane();
    void linkSelections();
    void selectGoal(int row);
    void followGoal(int row);
    void showSeedAndGoal(int seed, int row);
    void startList(bingo::Generator generator);
    void showChooserOrList();
    void showPage(QWidget* page);
    void followEdit();
    void offerHelp();
    void deal();
    void showDeal(const Result<bingo::Board>& board);
    void setSeedProblems(const Diagnostics& problems);
    void publishProblems();
    void markProblems();
    void repairTiers(int shift);

    void convertTo(bingo::Generator generator);
    void spread();
    void practise();
    bool configureUpdate();
    void followSave();
    void addTranslation();
    void copyBoard();
    void copyList();
    void copyForSite(const bingo::GoalList& list);
    void refuseCopy(const QString& cause);

    BingoDocument& m_document;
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
    QAction* m_translate;
    QAction* m_spread;
    ProblemBar* m_problemBar;
    QPointer<PracticeWindow> m_practice;

    Diagnostics m_pasteProblems;
    Diagnostics m_seedProblems;
    CardOptions m_cardOptions;
    JobRunner m_dealing;
};

} // namespace chancery::ui
