#pragma once

#include "ui/rooms/play/PlayInput.h"
#include "ui/rooms/play/SolverJob.h"

class QAction;

namespace chancery::ui {

class SolveCommand;
class Stage;

/// Play: makes the user's moves in the game on the stage, and finds out whether they have spoilt it.
class PlayCommand : public QObject {
public:
    PlayCommand(Stage& stage, SolveCommand& solver, const SearchForm& settings);

    QAction* action() const { return m_action; }

private:
    void setPlaying(bool plays);
    void begin();
    void leave();
    void noteOtherLevel();
    void followRoom();
    void playNextLevel();

    void press(rooms::Direction direction);
    void walkTo(QPoint square);
    void sendBlock(QPoint block, QPoint target);
    void play(const rooms::Moves& moves);
    void undo();
    void takeJudgement(const rooms::Solution& solution);

    Stage& m_stage;
    SolveCommand& m_solver;
    QAction* m_action;
    PlayInput m_input;
    std::optional<rooms::Direction> m_slap; ///< Waits for its sidestep.
    QMap<int, int> m_clickStarts;           ///< For the step at which a click's moves ended, where they began.
    bool m_playsNextLevel = false;
    int m_judgedStep = 0;
    SolverJob m_judging; ///< Whether the level can still be solved after that step.
};

} // namespace chancery::ui
