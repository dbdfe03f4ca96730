#include "core/bingo/InPlay.h"

#include "core/bingo/checks/Places.h"
#include "core/common/Format.h"
#include "core/common/Tr.h"

namespace chancery::bingo {

InPlay::InPlay(const GoalList& whole)
    : m_list(whole), m_disabled(static_cast<int>(std::ranges::count_if(whole.goals, &Goal::isDisabled))) {
    if (m_disabled == 0)
        return;
    for (int row = 0; row < whole.goals.size(); ++row) {
        if (!whole.goals[row].isDisabled)
            m_rows << row;
    }
    m_list.goals.removeIf([](const Goal& goal) { return goal.isDisabled; });
}

Diagnostics InPlay::inWhole(Diagnostics diagnostics) const {
    for (Diagnostic& each : diagnostics) {
        if (each.anchor.section == GoalSection)
            each.anchor.row = wholeRow(each.anchor.row);
    }
    return diagnostics;
}

Diagnostics InPlay::losses() const {
    if (m_disabled == 0)
        return {};
    return {lossWarning(Tr::tr("%n disabled goal(s) left out", nullptr, m_disabled))};
}

} // namespace chancery::bingo
