#pragma once

#include "core/bingo/Board.h"

#include <chrono>

namespace chancery::bingo {

/// How long a goal took. It is known by its name as written, since the list may be edited during a run.
struct GoalTime {
    QString name;
    double minutes = 0;
};

/// The squares that a player has marked, and when.
class PracticeRun {
public:
    using Time = std::chrono::milliseconds;

    /// Taking a mark back gives its time to the next square that was marked.
    void toggle(int square, Time now);
    /// From the mark before it, or from the start. Nothing for a square without a mark.
    std::optional<Time> timeOf(int square) const;
    bool isEmpty() const { return m_marks.isEmpty(); }
    int completeLines(const Geometry& geometry) const;
    /// In tenths of a minute, and at least one. `list` is the one that dealt the board.
    QList<GoalTime> goalTimes(const GoalList& list, const Board& board) const;

private:
    struct Mark {
        int square;
        Time at;
    };

    QList<Mark> m_marks;
};

/// The column of minutes that `writeTimes` fills: the list's own, or else a new one.
QString timesColumn(const GoalList& list);
/// What the first goal of this name has in that column; empty if there is none.
QString writtenTime(const GoalList& list, const QString& name);
/// Returns the names that no goal has.
QStringList writeTimes(GoalList& list, const QList<GoalTime>& times);
/// "4:07" or "1:04:07".
QString clockText(PracticeRun::Time time);

} // namespace chancery::bingo
