#include "core/bingo/editing/Practice.h"

#include "core/bingo/Measure.h"
#include "core/common/Text.h"

#include <cmath>

namespace chancery::bingo {
namespace {

Column columnOfTimes(const GoalList& list) {
    const QString key = timesColumn(list);
    return columnNamed(list, key).value_or(otherColumn(key));
}

} // namespace

void PracticeRun::toggle(int square, Time now) {
    if (m_marks.removeIf([square](const Mark& mark) { return mark.square == square; }) == 0)
        m_marks.append({square, now});
}

std::optional<PracticeRun::Time> PracticeRun::timeOf(int square) const {
    Time before{};
    for (const Mark& mark : m_marks) {
        if (mark.square == square)
            return mark.at - before;
        before = mark.at;
    }
    return std::nullopt;
}

int PracticeRun::completeLines(const Geometry& geometry) const {
    const auto isDone = [&](int square) { return geometry.isFree(square) || timeOf(square).has_value(); };
    const auto isComplete = [&isDone](const std::vector<int>& line) { return std::ranges::all_of(line, isDone); };
    return static_cast<int>(std::ranges::count_if(geometry.lines(), isComplete));
}

QList<GoalTime> PracticeRun::goalTimes(const GoalList& list, const Board& board) const {
    using Tenths = std::chrono::duration<double, std::ratio<6>>;
    QList<GoalTime> times;
    for (const Mark& mark : m_marks) {
        const int row = board.squares.value(mark.square).row;
        const Time taken = timeOf(mark.square).value_or(Time());
        const double tenths = std::round(Tenths(taken).count());
        if (row >= 0 && row < list.goals.size() && taken > Time()) // A mark made while the clock stood says nothing.
            times.append({squareText(list.goals[row], list.generator), std::max(1.0, tenths) / 10});
    }
    return times;
}

QString timesColumn(const GoalList& list) {
    // Not the list's measure, which may count points or anything else.
    GoalList unmeasured = list;
    unmeasured.measure.clear();
    if (list.generator == Generator::Fair)
        unmeasured.generator = Generator::Simple;
    const std::optional<Column> own = measureOf(unmeasured);
    return own ? own->key : "Minutes";
}

QString writtenTime(const GoalList& list, const QString& name) {
    for (const Goal& goal : list.goals) {
        if (squareText(goal, list.generator) == name)
            return cellText(goal, columnOfTimes(list));
    }
    return {};
}

QStringList writeTimes(GoalList& list, const QList<GoalTime>& times) {
    const Column column = columnOfTimes(list);
    QStringList unknown;
    for (const GoalTime& time : times) {
        bool isFound = false;
        for (Goal& goal : list.goals) {
            if (squareText(goal, list.generator) != time.name)
                continue;
            setCellText(goal, column, numberText(time.minutes), list.generator);
            isFound = true;
        }
        if (!isFound)
            unknown << time.name;
    }
    return unknown;
}

QString clockText(PracticeRun::Time time) {
    const qint64 seconds = time.count() / 1000;
    const auto twoDigits = [](qint64 number) { return QString("%1").arg(number, 2, 10, QChar(u'0')); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + u':' + twoDigits(seconds % 60);
    return QString::number(seconds / 3600) + u':' + twoDigits(seconds / 60 % 60) + u':' + twoDigits(seconds % 60);
}

} // namespace chancery::bingo
