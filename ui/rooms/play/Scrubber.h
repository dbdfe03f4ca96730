#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace chancery::ui {

struct Attempt;

/// A slider over a list of moves, with the buttons that step through them and their counts.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber();

    /// How many moves have been made.
    int step() const;
    /// Stops any run, and emits nothing.
    void setMoves(int count, int step);
    void stepBack();
    /// Runs quickly to the last move, to show what a click has done.
    void hurry();
    /// Jumps to where `hurry` was going.
    void catchUp();
    /// Null shows none.
    void showCounts(const Attempt* attempt);

signals:
    void stepChanged();

private:
    void restart();
    void stepForward();
    void setRunning(bool runs);
    void runOneStep();

    QSlider* m_slider;
    QLabel* m_length;
    QLabel* m_moveCount;
    QAction* m_run;
    QTimer m_pace;
    QTimer m_hurry;
};

} // namespace chancery::ui
