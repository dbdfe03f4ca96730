#include "ui/rooms/play/PlayCommand.h"

#include "core/common/Tr.h"
#include "core/rooms/play/Routes.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/canvas/LevelEditor.h"
#include "ui/rooms/play/Scrubber.h"
#include "ui/rooms/play/SolveCommand.h"
#include "ui/rooms/play/Stage.h"

namespace chancery::ui {

PlayCommand::PlayCommand(Stage& stage, SolveCommand& solver, const SearchForm& settings)
    : m_stage(stage), m_solver(solver),
      m_action(describedAction(this, {"playRoom", Tr::tr("Play"), "F7", {}, "rooms-keys"}, &PlayCommand::setPlaying)),
      m_input(stage.editor()), m_judging(settings) {
    m_action->setCheckable(true);

    connect(&stage, &Stage::playingChanged, m_action, &QAction::setChecked);
    connect(&stage, &Stage::playingChanged, &m_input, &PlayInput::setOn);
    connect(&stage, &Stage::cleared, &m_judging, &JobRunner::cancel);
    connect(&stage, &Stage::movesReplaced, &m_judging, &JobRunner::cancel);
    connect(&stage, &Stage::movesReplaced, this, [this] { m_clickStarts.clear(); });
    connect(&stage, &Stage::stepShown, this, [this] { m_slap.reset(); });
    connect(&stage.level(), &CurrentLevel::switched, this, &PlayCommand::noteOtherLevel);
    connect(&stage.level(), &CurrentLevel::roomChanged, this, &PlayCommand::followRoom);

    connect(&m_input, &PlayInput::arrowPressed, this, &PlayCommand::press);
    connect(&m_input, &PlayInput::undoPressed, this, &PlayCommand::undo);
    connect(&m_input, &PlayInput::enterPressed, this, &PlayCommand::playNextLevel);
    connect(&m_input, &PlayInput::escapePressed, this, &PlayCommand::leave);
    connect(&m_input, &PlayInput::squareClicked, this, &PlayCommand::walkTo);
    connect(&m_input, &PlayInput::blockSent, this, &PlayCommand::sendBlock);
    connect(&m_judging, &SolverJob::ended, this, &PlayCommand::takeJudgement);
}

void PlayCommand::setPlaying(bool plays) {
    if (plays)
        begin();
    else
        leave();
}

void PlayCommand::begin() {
    const Attempt* attempt = m_stage.prepare();
    m_stage.setPlaying(attempt != nullptr);
    if (!attempt)
        return;

    m_stage.editor().setFocus();
    m_solver.findBestQuietly();
    m_stage.showMoves(rooms::Playthrough(attempt->game.start()));
}

/// The best solution takes the place of the user's moves.
void PlayCommand::leave() {
    m_stage.setPlaying(false);
    m_stage.editor().setFocus();

    const Attempt* attempt = m_stage.attempt();
    if (attempt && (attempt->best || m_solver.isBusy()))
        m_stage.showMoves(attempt->best.value_or(rooms::Playthrough(attempt->game.start())));
    else
        m_stage.clear();
}

void PlayCommand::noteOtherLevel() {
    m_playsNextLevel = m_stage.isPlaying();
}

/// The stage has been cleared for the new room by now.
void PlayCommand::followRoom() {
    if (std::exchange(m_playsNextLevel, false))
        begin();
}

void PlayCommand::playNextLevel() {
    m_stage.scrubber().catchUp();
    const Attempt* attempt = m_stage.attempt();
    if (attempt && attempt->isWonAfter(m_stage.step()) && m_stage.hasNextLevel())
        m_stage.level().select(m_stage.level().index() + 1);
}

void PlayCommand::press(rooms::Direction direction) {
    m_stage.scrubber().catchUp();
    const Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    const rooms::Game& game = attempt->game;
    const rooms::GameState& now = attempt->moves.stateAfter(m_stage.step());
    const std::optional<rooms::Direction> slap = std::exchange(m_slap, std::nullopt);
    if (!slap && game.wouldSlap(now, direction)) {
        m_slap = direction;
        return m_stage.say(Tr::tr("To slap the block off the fire, now step to one side."));
    }

    const rooms::Move move = slap ? rooms::Move{*slap, direction} : rooms::Move{direction};
    if (game.play(now, move))
        play({move});
    else if (slap && game.room().puzzle.rules == rooms::RuleSet::Cc2 && now.runUp != direction)
        m_stage.say(Tr::tr("Under these rules, a slap must go on the way that the player was walking."));
    else
        m_stage.showVerdict();
}

void PlayCommand::walkTo(QPoint square) {
    m_stage.scrubber().catchUp();
    const Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    const rooms::GameState& now = attempt->moves.stateAfter(m_stage.step());
    const std::optional<rooms::Square> target = attempt->game.room().insideSquare(square);
    if (const auto moves = target ? rooms::walkTo(attempt->game, now, *target) : std::nullopt)
        play(*moves);
    else
        m_stage.say(Tr::tr("The player cannot walk there."));
}

void PlayCommand::sendBlock(QPoint block, QPoint target) {
    m_stage.scrubber().catchUp();
    const Attempt* attempt = m_stage.attempt();
    if (!attempt)
        return;

    const rooms::GameState& now = attempt->moves.stateAfter(m_stage.step());
    const std::optional<rooms::Square> from = attempt->game.room().insideSquare(block);
    const std::optional<rooms::Square> to = attempt->game.room().insideSquare(target);
    if (const auto moves = from && to ? pushTo(attempt->game, now, *from, *to) : std::nullopt)
        play(*moves);
    else
        m_stage.say(Tr::tr("No way was found to push that block there."));
}

void PlayCommand::play(const rooms::Moves& moves) {
    Attempt* attempt = m_stage.attempt();
    if (!attempt || moves.empty())
        return;

    const int first = m_stage.step();
    if (first < m_judgedStep)
        m_judging.cancel();
    attempt->playAfter(first, moves);
    m_clickStarts.erase(m_clickStarts.upperBound(first), m_clickStarts.end());
    if (moves.size() > 1)
        m_clickStarts[attempt->moves.size()] = first;

    const rooms::Playthrough played = attempt->moves;
    const bool isWon = attempt->game.isWon(played.end());
    const bool mayHaveSpoilt = isTelling(played, played.size() - 1) || attempt->game.room().hasSpecialTiles();
    if (isWon) {
        attempt->offerAsBest(played);
    } else if (mayHaveSpoilt && !attempt->unsolvableFrom && !attempt->knownWayFrom(played.end())) {
        m_judgedStep = played.size();
        m_judging.start(attempt->game, played.end(), SolverJob::Effort::BriefToFirst);
    }

    m_stage.goTo(first + 1);
    if (moves.size() > 1)
        m_stage.scrubber().hurry();
    if (isWon)
        m_stage.keep(played);
}

/// What one click played is taken back as one.
void PlayCommand::undo() {
    m_stage.scrubber().catchUp();
    if (m_clickStarts.contains(m_stage.step()))
        m_stage.goTo(m_clickStarts.value(m_stage.step()));
    else
        m_stage.scrubber().stepBack();
}

void PlayCommand::takeJudgement(const rooms::Solution& solution) {
    Attempt* attempt = m_stage.attempt();
    if (!attempt || !isProvenUnsolvable(solution))
        return;

    attempt->noteLostAfter(m_judgedStep);
    if (m_stage.step() >= m_judgedStep)
        m_stage.showVerdict();
}

} // namespace chancery::ui
