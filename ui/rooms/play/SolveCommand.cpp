#include "ui/rooms/play/SolveCommand.h"

#include "core/common/Tr.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/play/Scrubber.h"
#include "ui/rooms/play/Stage.h"
#include "ui/rooms/search/SearchForm.h"

namespace chancery::ui {

SolveCommand::SolveCommand(Stage& stage, const SearchForm& settings)
    : m_stage(stage),
      m_action(describedAction(this, {"solve", Tr::tr("Solve"), "F6", {}, "check"}, &SolveCommand::startOrStop)),
      m_asked(settings), m_quiet(settings) {
    for (SolverJob* job : {&m_asked, &m_quiet}) {
        connect(job, &SolverJob::found, this, &SolveCommand::takeSolution);
        connect(job, &SolverJob::ended, this, &SolveCommand::takeOutcome);
        connect(&stage, &Stage::cleared, job, &JobRunner::cancel);
    }

    connect(&m_asked, &SolverJob::found, this, &SolveCommand::reportSolution);
    connect(&m_asked, &SolverJob::ended, this, &SolveCommand::reportOutcome);
    connect(&m_asked, &JobRunner::failed, &stage, &Stage::showVerdict);
    connect(&m_asked, &JobRunner::busyChanged, this, &SolveCommand::nameAction);
    settings.stop().cover(m_asked);
}

void SolveCommand::startOrStop() {
    if (m_asked.isBusy())
        return m_asked.stop();

    m_quiet.cancel();
    if (m_stage.shown() == Stage::Shown::ThisRoom)
        m_stage.clear();
    if (const Attempt* attempt = m_stage.prepare()) {
        m_asked.start(attempt->game, attempt->game.start(), SolverJob::Effort::UntilProven);
        m_stage.say(Tr::tr("Solving…"));
    }
}

void SolveCommand::findBestQuietly() {
    const Attempt* attempt = m_stage.attempt();
    if (attempt && !attempt->isBestProven && !m_asked.isBusy() && !m_quiet.isBusy())
        m_quiet.start(attempt->game, attempt->game.start(), SolverJob::Effort::Brief);
}

void SolveCommand::nameAction(bool isBusy) {
    m_action->setText(isBusy ? Tr::tr("Stop Solving") : Tr::tr("Solve"));
}

void SolveCommand::takeSolution(const rooms::Moves& moves) {
    Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    attempt->offerAsBest({attempt->game, attempt->game.start(), moves});
    if (attempt->best && !m_stage.isInUse()) // What the user is watching is not taken away.
        m_stage.showMoves(*attempt->best);
    m_stage.scrubber().showCounts(attempt);
}

void SolveCommand::takeOutcome(const rooms::Solution& solution) {
    if (solution.layout)
        takeSolution(solution.layout->moves);
    Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    if (solution.layout && solution.isShortest)
        attempt->isBestProven = true;
    if (isProvenUnsolvable(solution))
        attempt->unsolvableFrom = 0;
    if (attempt->isWonAfter(m_stage.step()) || attempt->isLostAfter(m_stage.step()))
        m_stage.showVerdict();
}

void SolveCommand::reportSolution() {
    const Attempt* attempt = m_stage.attempt();
    if (attempt && attempt->best && !m_stage.isPlaying())
        m_stage.say(
            Tr::tr("Found a solution of %1. Looking for a shorter one…").arg(attempt->lengthOf(*attempt->best)));
}

void SolveCommand::reportOutcome(const rooms::Solution& solution) {
    const Attempt* attempt = m_stage.attempt();
    if (!attempt || attempt->isLostAfter(0))
        return;
    if (!attempt->best)
        return m_stage.say(endingText(solution.ending) + u' ' +
                           Tr::tr("It is not known whether the level can be solved."));

    const rooms::Playthrough best = *attempt->best;
    const QString pattern = attempt->isBestProven
                                ? Tr::tr("The shortest solution takes %1.")
                                : Tr::tr("The best solution found takes %1. It is not proven shortest.");
    m_stage.say(pattern.arg(attempt->lengthOf(best)));
    m_stage.keep(best);
}

} // namespace chancery::ui
