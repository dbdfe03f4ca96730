#pragma once

#include "core/bingo/editing/Practice.h"
#include "ui/bingo/views/GoalTable.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace chancery::ui {

class BoardView;

/// One board to play against the clock, in a window of its own that a stream can capture.
class PracticeWindow : public QWidget {
public:
    /// The board is one that the document's list has just dealt.
    PracticeWindow(QWidget* parent, ListDocument& document, const bingo::Board& board);

    /// Whether closing it would lose marks.
    bool hasMarks() const { return !m_run.isEmpty(); }

private:
    bingo::PracticeRun::Time elapsed() const;
    void toggleClock();
    void toggleSquare(int square);
    void select(int square);
    void reset();
    /// Shows each goal's time as it is and as it would be.
    bool confirmTimes(const QList<bingo::GoalTime>& times);
    void writeTimes();
    void showBackground();
    void showRun();
    void showClock();

    ListDocument& m_document;
    bingo::GoalList m_dealtFrom;
    bingo::PracticeRun m_run;
    bingo::PracticeRun::Time m_beforePause{};
    QElapsedTimer m_running; ///< Invalid during a pause.
    QTimer m_tick;

    BoardView* m_board;
    QLabel* m_clock;
    QLabel* m_state;
    QComboBox* m_background;
    QAction* m_start;
    QAction* m_write;
    QWidget* m_controls = nullptr;
};

} // namespace chancery::ui
