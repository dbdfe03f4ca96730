#pragma once

#include "core/bingo/editing/Spread.h"
#include "ui/common/Forms.h"

namespace chancery::ui {

class BarChart;

/// Shows which goals each tier would get from a column of numbers.
class SpreadDialog : public QDialog {
public:
    SpreadDialog(QWidget* parent, bingo::GoalList list);

    /// The list with its new tiers, or nothing if the user cancels.
    std::optional<bingo::GoalList> ask();

private:
    void preview();

    bingo::GoalList m_list;
    Result<bingo::Spread> m_spread;
    QComboBox* m_column;
    QComboBox* m_generator;
    BarChart* m_tiers;
    QLabel* m_remarks;
    QPushButton* m_accept = nullptr;
};

} // namespace chancery::ui
