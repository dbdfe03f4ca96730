#include "ui/common/Workspace.h"

namespace chancery::ui {

void Workspace::setProblems(Diagnostics problems) {
    if (problems == m_problems)
        return;
    m_problems = std::move(problems);
    emit problemsChanged();
}

} // namespace chancery::ui
