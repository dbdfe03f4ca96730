#include "ui/rooms/play/HintCommand.h"

#include "core/common/Tr.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/canvas/LevelEditor.h"
#include "ui/rooms/play/Scrubber.h"
#include "ui/rooms/play/Stage.h"
#include "ui/rooms/search/SearchForm.h"

namespace chancery::ui {

HintCommand::HintCommand(Stage& stage, const SearchForm& settings)
    : m_stage(stage),
      m_action(describedAction(this, {"playHint", Tr::tr("Hint"), "H", {}, "rooms-hint"}, &HintCommand::advise)),
      m_solving(settings) {
    connect(&stage, &Stage::playingChanged, m_action, &QAction::setEnabled);
    connect(&stage, &Stage::stepShown, &m_solving, &JobRunner::cancel);
    connect(&m_solving, &SolverJob::found, this, &HintCommand::takeSolution);
    connect(&m_solving, &SolverJob::ended, this, &HintCommand::takeOutcome);
    settings.stop().cover(m_solving);
}

void HintCommand::advise() {
    m_stage.scrubber().catchUp();
    const Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    const rooms::GameState now = attempt->moves.stateAfter(m_stage.step());
    if (const std::optional<rooms::Playthrough> way = attempt->knownWayFrom(now))
        return pointAlong(*way);
    m_solving.start(attempt->game, now, SolverJob::Effort::UntilProven);
    m_stage.say(Tr::tr("Thinking…"));
}

void HintCommand::takeSolution(const rooms::Moves& moves) {
    if (Attempt* attempt = m_stage.attempt())
        pointAlong(attempt->advice.emplace(attempt->game, attempt->moves.stateAfter(m_stage.step()), moves));
}

void HintCommand::takeOutcome(const rooms::Solution& solution) {
    if (solution.layout)
        return takeSolution(solution.layout->moves);

    Attempt* attempt = m_stage.attempt();
    if (!attempt || !isProvenUnsolvable(solution))
        return m_stage.say(endingText(solution.ending));
    attempt->noteLostAfter(m_stage.step());
    m_stage.showVerdict();
}

void HintCommand::pointAlong(const rooms::Playthrough& way) {
    const Attempt* attempt = m_stage.attempt();
    if (!attempt || way.size() == 0)
        return m_stage.showVerdict();

    const int next = firstTellingTurn(way);
    const rooms::Turn& turn = way.turns()[next];
    const rooms::Square square =
        turn.kind == rooms::MoveKind::Step ? way.stateAfter(next).position.player : turn.blockFrom;
    LevelEditor& editor = m_stage.editor();
    editor.setPreview(editor.shown(), LevelView::Arrow{attempt->game.room().pointOf(square), turn.move.direction});
    m_stage.say(Tr::tr("Follow the arrow: %1 to go.").arg(attempt->lengthOf(way)));
}

} // namespace chancery::ui
