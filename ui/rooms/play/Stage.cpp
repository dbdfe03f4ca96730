#include "ui/rooms/play/Stage.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/play/GameSolver.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/canvas/LevelEditor.h"
#include "ui/rooms/play/Scrubber.h"

#include <QKeyEvent>

namespace chancery::ui {
namespace {

bool wouldDraw(const QEvent& event) {
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick)
        return static_cast<const QMouseEvent&>(event).button() != Qt::MiddleButton;
    if (event.type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<const QKeyEvent&>(event).key();
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

QString praise(const Attempt& attempt, int step) {
    const rooms::Metric metric = attempt.metric();
    const bool isShortest =
        attempt.isBestProven && attempt.best && attempt.moves.cost(metric, step) == attempt.best->cost(metric);
    if (!isShortest)
        return Tr::tr("Solved.");
    return metric == rooms::Metric::Pushes ? Tr::tr("Solved, in the fewest pushes.")
                                           : Tr::tr("Solved, in the fewest lines.");
}

} // namespace

Stage::Stage(CurrentLevel& level, LevelEditor& editor, Scrubber& scrubber)
    : m_level(level), m_editor(editor), m_scrubber(scrubber) {
    editor.installEventFilter(this);
    connect(&scrubber, &Scrubber::stepChanged, this, &Stage::showStep);
    connect(&level, &CurrentLevel::changed, this, &Stage::showKeptSolution);
    connect(&level, &CurrentLevel::roomChanged, this, &Stage::followRoom);
}

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_isPlaying)
        return false;

    if (m_shown == Shown::Design && wouldDraw(*event)) {
        say(Tr::tr("Press Take Design to edit this room, or Esc to go back to yours."));
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        followRoom();
        emit usedByUser();
    }
    return false;
}

Attempt* Stage::prepare() {
    if (m_attempt)
        return attempt();

    const Result<rooms::Game> game = rooms::Game::of(*m_level);
    if (!game) {
        say(Tr::tr("This cannot be played: %1.").arg(firstError(game.diagnostics).partAndCause()));
        return nullptr;
    }

    Attempt& fresh = m_attempt.emplace(*game);
    fresh.best = keptSolution(*game);
    if (!game.diagnostics.isEmpty())
        fresh.remark = Tr::tr("Note: %1.").arg(game.diagnostics.first().cause);
    return &fresh;
}

void Stage::watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout, Shown shown) {
    clear();
    m_shown = shown;
    m_editor.setShowingOtherRoom(shown == Shown::Design);

    Attempt& attempt = m_attempt.emplace(rooms::Game(withResult(level, room, layout), room, layout.start));
    const rooms::Playthrough solution(attempt.game, attempt.game.start(), layout.moves);
    attempt.best = solution;
    attempt.isBestProven = true;
    showMoves(solution);
}

void Stage::clear() {
    m_attempt.reset();
    m_shown = Shown::ThisRoom;
    m_editor.setShowingOtherRoom(false);
    setPlaying(false);
    emit cleared();
    goTo(0);
}

void Stage::followRoom() {
    clear();
    showKeptSolution();
}

void Stage::showKeptSolution() {
    if (m_attempt || !m_level->hasFreshSolution())
        return;

    const Result<rooms::Game> game = rooms::Game::of(*m_level);
    const std::optional<rooms::Playthrough> kept = game ? keptSolution(*game) : std::nullopt;
    if (kept && prepare())
        showMoves(*kept);
}

/// A start that was generated or designed is not the level until it is taken.
bool Stage::showsTheLevel() const {
    return !m_attempt || m_attempt->game.level().cells == m_level->cells;
}

rooms::Level Stage::levelOnShow() const {
    rooms::Level level = *m_level;
    if (m_attempt && !showsTheLevel())
        takeRoom(level, m_attempt->game.level());
    return level;
}

void Stage::keep(const rooms::Playthrough& solution) {
    if (!m_attempt || !showsTheLevel())
        return;
    const rooms::Game game = m_attempt->game;
    m_level.edit(Tr::tr("Keep Solution"), [&](rooms::Level& edited) { keepSolution(edited, game, solution); });
}

void Stage::setPlaying(bool isPlaying) {
    m_isPlaying = isPlaying;
    m_editor.setLocked(isPlaying);
    emit playingChanged(isPlaying);
}

bool Stage::isInUse() const {
    return m_isPlaying || step() > 0;
}

bool Stage::hasNextLevel() const {
    return showsTheLevel() && m_level.index() + 1 < m_level.document()->levels.size();
}

int Stage::step() const {
    return m_scrubber.step();
}

void Stage::showMoves(const rooms::Playthrough& moves) {
    if (m_attempt) {
        m_attempt->playAfter(0, {});
        m_attempt->moves = moves;
    }
    emit movesReplaced();
    goTo(0);
}

void Stage::goTo(int step) {
    m_scrubber.setMoves(m_attempt ? m_attempt->moves.size() : 0, step);
    showStep();
}

void Stage::showStep() {
    emit stepShown();
    if (isInUse())
        emit usedByUser();

    std::optional<rooms::Level> position;
    if (m_attempt && (isInUse() || !showsTheLevel()))
        position = m_attempt->game.levelAt(m_attempt->moves.stateAfter(step()));
    m_editor.setMoving(isInUse());
    m_editor.setPreview(position);
    m_scrubber.showCounts(attempt());
    showVerdict();
}

void Stage::showVerdict() {
    m_editor.setSign({});
    if (!m_attempt)
        return say({});

    const Attempt& attempt = *m_attempt;
    if (attempt.isWonAfter(step())) {
        say(praise(attempt, step()));
        if (m_isPlaying)
            m_editor.setSign({{hasNextLevel() ? Tr::tr("Solved. Enter plays the next level.") : Tr::tr("Solved.")}});
    } else if (attempt.isLostAfter(0)) {
        say(Tr::tr("The level is unsolvable as drawn."));
    } else if (attempt.isLostAfter(step())) {
        say(Tr::tr("It cannot be solved from here. Undo or restart."));
        m_editor.setSign({{Tr::tr("Unsolvable now. Z undoes."), LevelView::Sign::Kind::Bad}});
    } else {
        say(guidance(attempt));
    }
}

/// While the game is neither won nor lost.
QString Stage::guidance(const Attempt& attempt) const {
    if (!isInUse() && m_shown == Shown::Design)
        return Tr::tr("Play this design, or press Take Design to keep it.");
    if (!m_isPlaying)
        return {};

    if (!attempt.remark.isEmpty())
        return attempt.remark;
    if (const int chips = attempt.game.chipsLeft(attempt.moves.stateAfter(step())); chips > 0)
        return Tr::tr("%n chip(s) to go.", nullptr, chips);
    return Tr::tr("Use the arrows, click to walk, or drag a block. Z undoes, and Esc leaves.");
}

} // namespace chancery::ui
