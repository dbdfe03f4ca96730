#pragma once

#include "ui/encounters/EncountersDocument.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace chancery::ui {

class JourneyModel;
class Notice;
class PlanForm;
class SeedField;

/// Plans a journey, rolls it into the campaign's log, and shows the log a journey at a time.
class JourneyPane : public QWidget {
    Q_OBJECT

public:
    explicit JourneyPane(EncountersDocument& document);

    QList<QAction*> menuActions() const;
    QAction* newSeedAction() const;

signals:
    /// A command has a result to show here.
    void wanted();
    void entryChosen(const Anchor& anchor);

private:
    const encounters::Log& log() const { return m_document.value().log; }
    void setUpLines();
    void showLog();
    void showJourney();
    void updateActions();
    /// True unless there is an error.
    bool report(const Diagnostics& problems);
    void goTo(const Anchor& anchor);

    void roll();
    void addJourney(const Result<encounters::Journey>& journey);
    void reroll();
    void strike();
    void replaceLine(const QString& undoText, int journey, int line, const Result<encounters::Watch>& watch);
    void deleteJourney();
    void copyJourney();
    void copyLog();

    EncountersDocument& m_document;
    PlanForm* m_plan;
    SeedField* m_seed;
    Notice* m_notice;
    QComboBox* m_journeys;
    JourneyModel* m_model;
    QTableView* m_lines;
    QLabel* m_met;
    QAction* m_roll;
    QAction* m_reroll;
    QAction* m_strike;
    QAction* m_copy;
    QAction* m_copyLog;
    QAction* m_delete;
    QList<encounters::Journey> m_shown;
    JobRunner m_rolling;
};

} // namespace chancery::ui
