#pragma once

#include "ui/rooms/play/Attempt.h"
#include "ui/rooms/play/PlayInput.h"
#include "ui/rooms/play/SolverJob.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace chancery::ui {

class CurrentLevel;
class LevelEditor;

/// Solves the level, steps through a solution, or lets the user play. Its `actions()` are those of the menu.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    /// A design is not in the level until it is taken, so it cannot be drawn on.
    enum class Shown { ThisRoom, Design };

    PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings);

    /// Shows a start with its shortest solution, until the room is edited.
    void watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout,
               Shown shown = Shown::ThisRoom);
    Shown shown() const { return m_shown; }
    /// The current level with the room that is on show, at its start: a result or a design that was not taken, too.
    rooms::Level levelOnShow() const;

signals:
    /// The user has begun to play or to step through what is shown, or has put it away.
    void usedByUser();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createActions();
    void connectParts();
    void say(const QString& text);

    /// Takes the level as drawn, unless a game is showing. False if it cannot be played.
    bool prepare();
    void clear();
    void followRoom();
    void showKeptSolution();
    bool showsTheLevel() const;
    void keep(const rooms::Playthrough& solution);

    bool isPlaying() const;
    int step() const;
    void showMoves(const rooms::Playthrough& moves);
    void moveSliderTo(int step);
    void showStep();
    void showCounts();
    void showVerdict();
    void setRunning(bool runs);
    void runOneStep();

    void nameSolveAction();
    void solve();
    void takeSolution(const rooms::Moves& moves);
    void endSolving(const rooms::Solution& solution);

    void setPlaying(bool plays);
    void press(rooms::Direction direction);
    void walkTo(QPoint square);
    void sendBlock(QPoint block, QPoint target);
    void play(const rooms::Moves& moves);
    void catchUp();
    void undo();
    bool hasNextLevel() const;
    void playNextLevel();
    void endJudging(const rooms::Solution& solution);

    void advise();
    void takeAdvice(const rooms::Moves& moves);
    void endAdvising(const rooms::Solution& solution);
    void pointAlong(const rooms::Playthrough& way);
    void copyMoves();
    void pasteMoves();

    CurrentLevel& m_level;
    LevelEditor& m_editor;
    std::optional<Attempt> m_attempt;
    Shown m_shown = Shown::ThisRoom;
    std::optional<rooms::Direction> m_slap; ///< Waits for its sidestep.
    bool m_isSolveAsked = false;            ///< By the user, and not just to have a best to compare with.
    bool m_playsNextLevel = false;
    int m_judgedStep = 0;

    QSlider* m_slider;
    QLabel* m_count;
    QLabel* m_moveCount;
    QLabel* m_message;
    QAction* m_solve = nullptr;
    QAction* m_play = nullptr;
    QAction* m_run = nullptr;
    QAction* m_hint = nullptr;
    QList<QAction*> m_needMoves;
    QTimer m_pace;
    QTimer m_hurry; ///< Shows the moves that a click has made.
    PlayInput m_input;
    SolverJob m_solving;
    SolverJob m_advising;
    SolverJob m_judging; ///< Finds out whether the last push has made the level unsolvable.
};

} // namespace chancery::ui
