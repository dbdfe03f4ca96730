#pragma once

#include "ui/bingo/views/GoalTable.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace chancery::ui {

/// One problem with its fix and a way to mute it: the one that the author went to, or else the first with a fix.
class ProblemBar : public QWidget {
public:
    explicit ProblemBar(ListDocument& document);

    void setProblems(const Diagnostics& problems);
    /// Prefers a problem of this goal.
    void followGoal(int row);
    void showProblem(const Diagnostic& problem);

    QAction* fixAllAction() const { return m_fixAll; }
    QAction* unmuteAction() const { return m_unmute; }

private:
    void choose();
    void present(const std::optional<Diagnostic>& problem);
    void followEdit();
    void fix();
    void mute(std::optional<int> row);

    ListDocument& m_document;
    Diagnostics m_problems;
    int m_row = -1;
    std::optional<Diagnostic> m_firstFixable;
    std::optional<Diagnostic> m_shown;
    QLabel* m_text;
    QAction* m_fix;
    QAction* m_muteGoal;
    QAction* m_muteList;
    QAction* m_fixAll;
    QAction* m_unmute;
    QPushButton* m_fixButton;
    QPushButton* m_muteButton;
};

} // namespace chancery::ui
