#pragma once

#include "core/bingo/statistics/Statistics.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QSpinBox;

namespace chancery::ui {

class BarChart;
class OpenDocument;

/// Runs a range of seeds in the background, and charts the result.
class StatisticsPane : public QWidget {
    Q_OBJECT

public:
    StatisticsPane();

    /// Starts again, after a pause in which more edits may come.
    void sample(const bingo::GoalList& list);
    /// The list with whose figures the new ones are compared.
    void compareWith(const std::optional<bingo::GoalList>& saved);
    void rememberIn(OpenDocument& document) const;

signals:
    void problemsFound(const chancery::Diagnostics& problems);
    /// `seed` and `row` are each -1 where the line has none.
    void lineChosen(int seed, int row);

private:
    struct Findings {
        bingo::Statistics statistics;
        std::optional<bingo::Statistics> saved;
        Diagnostics problems;
    };

    void chooseLine(const BarChart& chart, const QModelIndex& index);
    void showFailure();
    void restart();
    void present(const Findings& findings);

    std::optional<bingo::GoalList> m_list;
    std::optional<bingo::GoalList> m_saved;
    std::optional<bingo::Statistics> m_savedStatistics; ///< Kept, so that an edit does not count them again.
    QSpinBox* m_first;
    QSpinBox* m_last;
    QLabel* m_state;
    QProgressBar* m_progress;
    BarChart* m_summary;
    BarChart* m_changes;
    BarChart* m_clashes;
    BarChart* m_goals;
    BarChart* m_types;
    JobRunner m_job;
};

} // namespace chancery::ui
