#pragma once

#include "ui/rooms/play/SolverJob.h"

class QAction;

namespace chancery::ui {

class Stage;

/// Hint: points at the next push from the position on the stage. Any step cancels its search.
class HintCommand : public QObject {
public:
    HintCommand(Stage& stage, const SearchForm& settings);

    QAction* action() const { return m_action; }

private:
    void advise();
    void takeSolution(const rooms::Moves& moves);
    void takeOutcome(const rooms::Solution& solution);
    void pointAlong(const rooms::Playthrough& way);

    Stage& m_stage;
    QAction* m_action;
    SolverJob m_solving;
};

} // namespace chancery::ui
