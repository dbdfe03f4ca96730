#include "ui/bingo/ProblemBar.h"

#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/checks/Places.h"
#include "core/common/Tr.h"
#include "ui/common/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace chancery::ui {

ProblemBar::ProblemBar(ListDocument& document)
    : m_document(document), m_text(plainLabel()), m_fix(makeAction(this, "fixProblem", Tr::tr("Fix"))),
      m_muteGoal(makeAction(this, "muteForGoal", Tr::tr("For This &Goal"))),
      m_muteList(makeAction(this, "muteForList", Tr::tr("For the Whole &List"))),
      m_fixAll(makeAction(this, "fixAll", Tr::tr("Apply All &Fixes"))),
      m_unmute(makeAction(this, "unmuteChecks", Tr::tr("&Unmute All Checks"))), m_fixButton(plainButton(m_fix)),
      m_muteButton(new QPushButton(Tr::tr("Mute"))) {
    setObjectName("problemBar");
    m_text->setObjectName("problemText");
    m_text->setWordWrap(true);
    m_muteButton->setObjectName("muteButton");
    auto* menu = new QMenu(this);
    menu->addActions({m_muteGoal, m_muteList});
    m_muteButton->setMenu(menu);
    QBoxLayout* layout = across({m_text, m_fixButton, m_muteButton});
    layout->setStretchFactor(m_text, 1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_fix, &QAction::triggered, this, &ProblemBar::fix);
    connect(m_muteGoal, &QAction::triggered, this, [this] { mute(m_shown.value_or(Diagnostic()).anchor.row); });
    connect(m_muteList, &QAction::triggered, this, [this] { mute({}); });
    connect(m_fixAll, &QAction::triggered, this, [this] { m_document.edit(Tr::tr("Apply All Fixes"), bingo::fixAll); });
    connect(m_unmute, &QAction::triggered, this,
            [this] { m_document.edit(Tr::tr("Unmute Checks"), bingo::unmuteAll); });
    connect(&document, &DocumentBase::changed, this, &ProblemBar::followEdit);
    followEdit();
    hide();
}

void ProblemBar::setProblems(const Diagnostics& problems) {
    m_problems = problems;
    const auto hasFix = [this](const Diagnostic& each) { return bingo::fixFor(m_document.value(), each).has_value(); };
    const auto fixable = std::ranges::find_if(problems, hasFix);
    m_firstFixable = fixable == problems.end() ? std::nullopt : std::optional(*fixable);
    m_fixAll->setEnabled(m_firstFixable.has_value());

    if (m_shown && problems.contains(*m_shown))
        present(m_shown);
    else
        choose();
}

void ProblemBar::followGoal(int row) {
    if (std::exchange(m_row, row) != row)
        choose();
}

void ProblemBar::showProblem(const Diagnostic& problem) {
    if (bingo::canMute(problem) || bingo::fixFor(m_document.value(), problem))
        present(problem);
}

void ProblemBar::choose() {
    for (const Diagnostic& problem : std::as_const(m_problems)) {
        if (problem.anchor.section == bingo::GoalSection && problem.anchor.row == m_row)
            return present(problem);
    }
    present(m_firstFixable);
}

void ProblemBar::present(const std::optional<Diagnostic>& problem) {
    m_shown = problem;
    setVisible(problem.has_value());
    if (!problem)
        return;

    const std::optional<bingo::Fix> fix = bingo::fixFor(m_document.value(), *problem);
    m_text->setText(problem->partAndCause());
    m_fix->setText(fix ? withoutMnemonic(fix->title) : Tr::tr("Fix"));
    m_fixButton->setText(m_fix->text());
    m_fixButton->setVisible(fix.has_value());
    m_muteButton->setVisible(bingo::canMute(*problem));
    m_muteGoal->setEnabled(problem->anchor.section == bingo::GoalSection);
}

void ProblemBar::followEdit() {
    m_unmute->setEnabled(bingo::hasMutedChecks(m_document.value()));
}

/// The checks lag behind an edit, so the problem must still be where it was.
void ProblemBar::fix() {
    const bingo::GoalList& list = m_document.value();
    if (!m_shown || !bingo::placedByRow(list, bingo::checkList(list)).contains(*m_shown))
        return;
    if (const std::optional<bingo::Fix> fix = bingo::fixFor(list, *m_shown))
        m_document.edit(fix->title, fix->apply);
}

void ProblemBar::mute(std::optional<int> row) {
    if (!m_shown || (row && (*row < 0 || *row >= m_document->goals.size())))
        return;
    m_document.edit(Tr::tr("Mute Check"),
                    [id = m_shown->id, row](bingo::GoalList& list) { bingo::mute(list, id, row); });
}

} // namespace chancery::ui
