#pragma once

#include "ui/rooms/play/SolverJob.h"

class QAction;

namespace chancery::ui {

class Stage;

/// Solve: shows the first solution of the game on the stage, and then each shorter one.
class SolveCommand : public QObject {
public:
    SolveCommand(Stage& stage, const SearchForm& settings);

    QAction* action() const { return m_action; }
    bool isBusy() const { return m_asked.isBusy(); }
    /// Looks briefly, and without a word, for a best solution to compare the user's play with.
    void findBestQuietly();

private:
    void startOrStop();
    void nameAction(bool isBusy);
    void takeSolution(const rooms::Moves& moves);
    void takeOutcome(const rooms::Solution& solution);
    void reportSolution();
    void reportOutcome(const rooms::Solution& solution);

    Stage& m_stage;
    QAction* m_action;
    SolverJob m_asked;
    SolverJob m_quiet;
};

} // namespace chancery::ui
