#include "ui/rooms/play/PlayBar.h"

#include "core/common/Tr.h"
#include "core/rooms/play/Routes.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/canvas/LevelEditor.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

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

QString besideBest(const QString& count, std::optional<int> best) {
    return best ? Tr::tr("%1, best %2").arg(count).arg(*best) : count;
}

QString movesText(int count) {
    return Tr::tr("%n move(s)", nullptr, count);
}

QLabel* counter(const char* name, const QString& widest) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(besideBest(widest, 100)));
    return label;
}

} // namespace

PlayBar::PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings)
    : m_level(level), m_editor(editor), m_slider(new QSlider(Qt::Horizontal)),
      m_count(counter("pushCount", lengthText(100, rooms::Metric::Pushes))),
      m_moveCount(counter("moveCount", movesText(100))), m_message(plainLabel()), m_input(editor), m_solving(settings),
      m_advising(settings), m_judging(settings) {
    m_slider->setObjectName("scrubber");
    m_slider->setAccessibleName(Tr::tr("Move"));
    m_message->setObjectName("playMessage");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pace.setInterval(130);
    m_hurry.setInterval(25);
    createActions();
    connectParts();
    editor.installEventFilter(this);
    clear();
}

void PlayBar::createActions() {
    const auto add = [this](const char* name, const QString& text, const QString& iconName, const char* keys,
                            const std::function<void()>& act) {
        QAction* action = makeCommand(this, name, text, iconName, keys, act);
        addAction(action);
        return action;
    };
    const auto scrub = [this](QSlider::SliderAction how) {
        return [this, how] {
            catchUp();
            m_slider->triggerAction(how);
        };
    };
    m_solve = add("solve", Tr::tr("Solve"), "check", "F6", [this] { solve(); });
    m_play = add("playRoom", Tr::tr("Play"), "rooms-keys", "F7", [this] { setPlaying(m_play->isChecked()); });
    m_hint = add("playHint", Tr::tr("Hint"), "rooms-hint", "H", [this] { advise(); });
    QAction* restart = add("restart", Tr::tr("Restart"), "rooms-restart", "Home", scrub(QSlider::SliderToMinimum));
    QAction* back = add("stepBack", Tr::tr("Step Back"), "back", ",", scrub(QSlider::SliderSingleStepSub));
    m_run = add("runMoves", Tr::tr("Run the Moves"), "play", "/", [] {});
    QAction* forward = add("stepForward", Tr::tr("Step Forward"), "forward", ".", scrub(QSlider::SliderSingleStepAdd));
    QAction* copy = add("copyMoves", Tr::tr("Copy Moves"), {}, "", [this] { copyMoves(); });
    add("pasteMoves", Tr::tr("Paste Moves"), {}, "", [this] { pasteMoves(); });
    m_needMoves = {restart, back, m_run, forward, copy};
    m_play->setCheckable(true);
    m_run->setCheckable(true);

    const auto labelled = [](QAction* action) { return toolButton(action, Qt::ToolButtonTextBesideIcon); };
    setLayout(down({wrappingRow({toolButton(restart), toolButton(back), toolButton(m_run), toolButton(forward),
                                 m_slider, m_count, m_moveCount}),
                    wrappingRow({labelled(m_solve), labelled(m_play), labelled(m_hint), m_message})}));
}

void PlayBar::connectParts() {
    connect(m_run, &QAction::toggled, this, &PlayBar::setRunning);
    connect(&m_pace, &QTimer::timeout, this, &PlayBar::runOneStep);
    connect(&m_hurry, &QTimer::timeout, this, &PlayBar::runOneStep);
    connect(m_slider, &QSlider::valueChanged, this, &PlayBar::showStep);
    connect(&m_level, &CurrentLevel::switched, this, [this] { m_playsNextLevel = isPlaying(); });
    connect(&m_level, &CurrentLevel::changed, this, &PlayBar::showKeptSolution);
    connect(&m_level, &CurrentLevel::roomChanged, this, &PlayBar::followRoom);

    connect(&m_input, &PlayInput::arrowPressed, this, &PlayBar::press);
    connect(&m_input, &PlayInput::undoPressed, this, &PlayBar::undo);
    connect(&m_input, &PlayInput::enterPressed, this, &PlayBar::playNextLevel);
    connect(&m_input, &PlayInput::escapePressed, this, [this] { setPlaying(false); });
    connect(&m_input, &PlayInput::squareClicked, this, &PlayBar::walkTo);
    connect(&m_input, &PlayInput::blockSent, this, &PlayBar::sendBlock);

    connect(&m_solving, &SolverJob::found, this, &PlayBar::takeSolution);
    connect(&m_solving, &SolverJob::ended, this, &PlayBar::endSolving);
    connect(&m_solving, &JobRunner::failed, this, &PlayBar::showStep);
    connect(&m_solving, &JobRunner::busyChanged, this, &PlayBar::nameSolveAction);
    connect(&m_advising, &SolverJob::found, this, &PlayBar::takeAdvice);
    connect(&m_advising, &SolverJob::ended, this, &PlayBar::endAdvising);
    connect(&m_judging, &SolverJob::ended, this, &PlayBar::endJudging);
}

void PlayBar::say(const QString& text) {
    m_message->setText(text);
    m_message->setToolTip(plainHtml(text));
}

bool PlayBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isPlaying())
        return false;
    if (m_shown == Shown::Design && wouldDraw(*event)) {
        say(Tr::tr("Press Take Design to edit this room, or Esc to go back to yours."));
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        clear();
        showKeptSolution();
        emit usedByUser();
    }
    return false;
}

void PlayBar::clear() {
    for (SolverJob* job : {&m_solving, &m_advising, &m_judging})
        job->cancel();
    m_attempt.reset();
    m_shown = Shown::ThisRoom;
    m_editor.setShowingOtherRoom(false);
    m_play->setChecked(false);
    m_input.setOn(false);
    m_editor.setLocked(false);
    moveSliderTo(0);
}

void PlayBar::followRoom() {
    clear();
    showKeptSolution();
    if (std::exchange(m_playsNextLevel, false))
        setPlaying(true);
}

void PlayBar::showKeptSolution() {
    if (m_attempt || !m_level->hasFreshSolution())
        return;
    const Result<rooms::Game> game = rooms::Game::of(*m_level);
    if (const std::optional<rooms::Playthrough> kept = game ? keptSolution(*game) : std::nullopt; kept && prepare())
        showMoves(*kept);
}

void PlayBar::watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout, Shown shown) {
    clear();
    m_shown = shown;
    m_editor.setShowingOtherRoom(shown == Shown::Design);
    Attempt& attempt = m_attempt.emplace(rooms::Game(withResult(level, room, layout), room, layout.start));
    const rooms::Playthrough solution(attempt.game, attempt.game.start(), layout.moves);
    attempt.best = solution;
    attempt.isBestProven = true;
    showMoves(solution);
}

bool PlayBar::prepare() {
    if (m_attempt)
        return true;
    const Result<rooms::Game> game = rooms::Game::of(*m_level);
    if (!game) {
        say(Tr::tr("This cannot be played: %1.").arg(firstError(game.diagnostics).partAndCause()));
        return false;
    }

    Attempt& attempt = m_attempt.emplace(*game);
    attempt.best = keptSolution(*game);
    if (!game.diagnostics.isEmpty())
        attempt.remark = Tr::tr("Note: %1.").arg(game.diagnostics.first().cause);
    return true;
}

/// A start that was generated or designed is not the level until it is taken.
bool PlayBar::showsTheLevel() const {
    return !m_attempt || m_attempt->game.level().cells == m_level->cells;
}

rooms::Level PlayBar::levelOnShow() const {
    rooms::Level level = *m_level;
    if (m_attempt && !showsTheLevel())
        takeRoom(level, m_attempt->game.level());
    return level;
}

void PlayBar::keep(const rooms::Playthrough& solution) {
    if (m_attempt && showsTheLevel())
        m_level.edit(Tr::tr("Keep Solution"),
                     [&, game = m_attempt->game](rooms::Level& edited) { keepSolution(edited, game, solution); });
}

bool PlayBar::isPlaying() const {
    return m_play->isChecked();
}

int PlayBar::step() const {
    return m_slider->value();
}

void PlayBar::showMoves(const rooms::Playthrough& moves) {
    if (m_attempt) {
        m_attempt->playAfter(0, {});
        m_attempt->moves = moves;
    }
    m_judging.cancel();
    moveSliderTo(0);
}

void PlayBar::moveSliderTo(int step) {
    const int count = m_attempt ? m_attempt->moves.size() : 0;
    {
        const QSignalBlocker quiet(m_slider);
        m_slider->setRange(0, count);
        m_slider->setValue(step);
    }
    m_run->setChecked(false);
    m_hurry.stop();
    m_slider->setEnabled(count > 0);
    m_hint->setEnabled(isPlaying());
    for (QAction* action : std::as_const(m_needMoves))
        action->setEnabled(count > 0);
    showStep();
}

void PlayBar::showStep() {
    const bool isMoving = isPlaying() || step() > 0;
    m_editor.setMoving(isMoving);
    m_advising.cancel();
    m_slap.reset();
    if (isMoving)
        emit usedByUser();

    const bool showsGame = m_attempt && (isMoving || !showsTheLevel());
    m_editor.setPreview(showsGame ? std::optional(m_attempt->game.levelAt(m_attempt->moves.stateAfter(step())))
                                  : std::nullopt);
    showCounts();
    showVerdict();
}

void PlayBar::showCounts() {
    if (!m_attempt) {
        m_count->clear();
        return m_moveCount->clear();
    }
    const rooms::Metric metric = m_attempt->metric();
    const std::optional<rooms::Playthrough>& best = m_attempt->best;
    const QString length = lengthText(m_attempt->moves.cost(metric, step()), metric);
    m_count->setText(besideBest(length, best ? std::optional(best->cost(metric)) : std::nullopt));
    m_moveCount->setText(besideBest(movesText(step()), best ? std::optional(best->size()) : std::nullopt));
}

void PlayBar::showVerdict() {
    m_editor.setSign({});
    if (!m_attempt)
        return say({});

    const Attempt& attempt = *m_attempt;
    const rooms::GameState& now = attempt.moves.stateAfter(step());
    if (attempt.game.isWon(now)) {
        const bool isShortest = attempt.isBestProven && attempt.best &&
                                attempt.moves.cost(attempt.metric(), step()) == attempt.best->cost(attempt.metric());
        say(isShortest ? Tr::tr("Solved, and it cannot be done in fewer.") : Tr::tr("Solved."));
        if (isPlaying())
            m_editor.setSign({{hasNextLevel() ? Tr::tr("Solved. Enter plays the next level.") : Tr::tr("Solved.")}});
    } else if (attempt.unsolvableFrom == 0) {
        say(Tr::tr("The level is unsolvable as drawn."));
    } else if (attempt.unsolvableFrom && step() >= *attempt.unsolvableFrom) {
        say(Tr::tr("It cannot be solved from here. Undo or restart."));
        m_editor.setSign({{Tr::tr("Unsolvable now. Z undoes."), LevelView::Sign::Kind::Bad}});
    } else if (!attempt.remark.isEmpty() && isPlaying()) {
        say(attempt.remark);
    } else if (const int chips = attempt.game.chipsLeft(now); chips > 0 && isPlaying()) {
        say(Tr::tr("%n chip(s) to go.", nullptr, chips));
    } else if (isPlaying()) {
        say(Tr::tr("Use the arrows, click to walk, or drag a block. Z undoes, and Esc leaves."));
    } else {
        say(m_shown == Shown::Design && step() == 0 ? Tr::tr("Play this design, or press Take Design to keep it.")
                                                    : QString());
    }
}

void PlayBar::setRunning(bool runs) {
    m_run->setIcon(icon(runs ? "pause" : "play"));
    if (!runs)
        return m_pace.stop();
    if (step() == m_slider->maximum())
        m_slider->setValue(0);
    m_pace.start();
}

void PlayBar::runOneStep() {
    m_slider->triggerAction(QSlider::SliderSingleStepAdd);
    if (step() < m_slider->maximum())
        return;
    m_run->setChecked(false);
    m_hurry.stop();
}

void PlayBar::nameSolveAction() {
    m_solve->setText(m_isSolveAsked && m_solving.isBusy() ? Tr::tr("Stop Solving") : Tr::tr("Solve"));
}

void PlayBar::solve() {
    if (m_isSolveAsked && m_solving.isBusy())
        return m_solving.stop();
    if (m_shown == Shown::ThisRoom)
        clear();
    if (!prepare() || !m_attempt)
        return;

    m_isSolveAsked = true;
    m_solving.start(m_attempt->game, m_attempt->game.start(), SolverJob::Effort::UntilProven);
    nameSolveAction();
    say(Tr::tr("Solving…"));
}

void PlayBar::takeSolution(const rooms::Moves& moves) {
    if (!m_attempt)
        return;
    m_attempt->offerAsBest({m_attempt->game, m_attempt->game.start(), moves});
    const rooms::Playthrough best = m_attempt->best.value_or(m_attempt->moves);
    if (!isPlaying() && step() == 0) // What the user is watching is not taken away.
        showMoves(best);
    showCounts();
    if (m_isSolveAsked && !isPlaying())
        say(Tr::tr("Found a solution of %1. Looking for a shorter one…")
                .arg(lengthText(best.cost(m_attempt->metric()), m_attempt->metric())));
}

void PlayBar::endSolving(const rooms::Solution& solution) {
    if (solution.layout)
        takeSolution(solution.layout->moves);
    if (!m_attempt)
        return;

    Attempt& attempt = *m_attempt;
    attempt.isBestProven = attempt.isBestProven || (solution.layout && solution.isShortest);
    if (!solution.layout && solution.ending == rooms::Ending::Complete)
        attempt.unsolvableFrom = 0;
    if (!m_advising.isBusy() && (attempt.unsolvableFrom || attempt.game.isWon(attempt.moves.stateAfter(step()))))
        showVerdict();
    if (!std::exchange(m_isSolveAsked, false) || attempt.unsolvableFrom == 0)
        return;
    if (!attempt.best)
        return say(endingText(solution.ending) + u' ' + Tr::tr("It is not known whether the level can be solved."));

    const rooms::Playthrough best = *attempt.best;
    const QString length = lengthText(best.cost(attempt.metric()), attempt.metric());
    say(attempt.isBestProven ? Tr::tr("The shortest solution takes %1.").arg(length)
                             : Tr::tr("The best solution found takes %1. It is not proven shortest.").arg(length));
    keep(best);
}

void PlayBar::setPlaying(bool plays) {
    if ((plays && !prepare()) || !m_attempt)
        return m_play->setChecked(false);
    m_play->setChecked(plays);
    m_input.setOn(plays);
    m_editor.setLocked(plays);
    m_editor.setFocus();
    if (!plays && !m_attempt->best && !m_isSolveAsked)
        return clear();

    const rooms::Playthrough none(m_attempt->game.start());
    const bool needsBest = plays && !m_attempt->isBestProven && !m_solving.isBusy();
    if (needsBest) {
        m_isSolveAsked = false;
        m_solving.start(m_attempt->game, m_attempt->game.start(), SolverJob::Effort::Brief);
    }
    showMoves(plays ? none : m_attempt->best.value_or(none));
}

void PlayBar::catchUp() {
    if (m_hurry.isActive())
        moveSliderTo(m_slider->maximum());
}

void PlayBar::undo() {
    catchUp();
    m_slider->triggerAction(QSlider::SliderSingleStepSub);
}

void PlayBar::press(rooms::Direction direction) {
    catchUp();
    if (!m_attempt)
        return;

    const rooms::Game& game = m_attempt->game;
    const rooms::GameState& now = m_attempt->moves.stateAfter(step());
    const std::optional<rooms::Direction> slap = std::exchange(m_slap, std::nullopt);
    if (!slap && game.wouldSlap(now, direction)) {
        m_slap = direction;
        return say(Tr::tr("To slap the block off the fire, now step to one side."));
    }

    const rooms::Move move = slap ? rooms::Move{*slap, direction} : rooms::Move{direction};
    if (game.play(now, move))
        play({move});
    else if (slap && game.room().puzzle.rules == rooms::RuleSet::Cc2 && now.runUp != direction)
        say(Tr::tr("Under these rules, a slap must go on the way that the player was walking."));
    else
        showVerdict();
}

void PlayBar::walkTo(QPoint square) {
    catchUp();
    if (!m_attempt)
        return;

    const rooms::Game& game = m_attempt->game;
    const std::optional<rooms::Square> target = game.room().insideSquare(square);
    if (const auto moves = target ? rooms::walkTo(game, m_attempt->moves.stateAfter(step()), *target) : std::nullopt)
        play(*moves);
    else
        say(Tr::tr("The player cannot walk there."));
}

void PlayBar::sendBlock(QPoint block, QPoint target) {
    catchUp();
    if (!m_attempt)
        return;

    const rooms::Game& game = m_attempt->game;
    const std::optional<rooms::Square> from = game.room().insideSquare(block);
    const std::optional<rooms::Square> to = game.room().insideSquare(target);
    if (const auto moves = from && to ? pushTo(game, m_attempt->moves.stateAfter(step()), *from, *to) : std::nullopt)
        play(*moves);
    else
        say(Tr::tr("No way was found to push that block there."));
}

void PlayBar::play(const rooms::Moves& moves) {
    if (!m_attempt || moves.empty())
        return;

    Attempt& attempt = *m_attempt;
    const int first = step();
    if (first < m_judgedStep)
        m_judging.cancel();
    attempt.playAfter(first, moves);
    const rooms::Playthrough played = attempt.moves;
    const bool isWon = attempt.game.isWon(played.end());
    if (isWon)
        attempt.offerAsBest(played);

    const bool mayHaveSpoilt = isTelling(played, played.size() - 1) || attempt.game.room().hasSpecialTiles();
    if (mayHaveSpoilt && !isWon && !attempt.unsolvableFrom && !attempt.knownWayFrom(played.end())) {
        m_judgedStep = played.size();
        m_judging.start(attempt.game, played.end(), SolverJob::Effort::BriefToFirst);
    }

    moveSliderTo(first + 1);
    if (moves.size() > 1)
        m_hurry.start();
    if (isWon)
        keep(played);
}

void PlayBar::endJudging(const rooms::Solution& solution) {
    if (!m_attempt || solution.layout || solution.ending != rooms::Ending::Complete)
        return;
    m_attempt->unsolvableFrom = m_attempt->unsolvableFrom.value_or(m_judgedStep);
    if (step() >= m_judgedStep)
        showVerdict();
}

bool PlayBar::hasNextLevel() const {
    return showsTheLevel() && m_level.index() + 1 < m_level.document()->levels.size();
}

void PlayBar::playNextLevel() {
    catchUp();
    if (m_attempt && m_attempt->game.isWon(m_attempt->moves.stateAfter(step())) && hasNextLevel())
        m_level.select(m_level.index() + 1);
}

void PlayBar::advise() {
    catchUp();
    if (!m_attempt)
        return;

    const rooms::GameState now = m_attempt->moves.stateAfter(step());
    if (const std::optional<rooms::Playthrough> way = m_attempt->knownWayFrom(now))
        return pointAlong(*way);
    m_advising.start(m_attempt->game, now, SolverJob::Effort::UntilProven);
    say(Tr::tr("Thinking…"));
}

/// Any step cancels the search for advice, so this is always about the position on show.
void PlayBar::takeAdvice(const rooms::Moves& moves) {
    if (m_attempt)
        pointAlong(m_attempt->advice.emplace(m_attempt->game, m_attempt->moves.stateAfter(step()), moves));
}

void PlayBar::endAdvising(const rooms::Solution& solution) {
    if (solution.layout)
        return takeAdvice(solution.layout->moves);
    if (solution.ending != rooms::Ending::Complete || !m_attempt)
        return say(endingText(solution.ending));

    m_attempt->unsolvableFrom = std::min(step(), m_attempt->unsolvableFrom.value_or(step()));
    showVerdict();
}

void PlayBar::pointAlong(const rooms::Playthrough& way) {
    if (way.size() == 0 || !m_attempt)
        return showVerdict();

    const int next = firstTellingTurn(way);
    const rooms::Turn& turn = way.turns()[next];
    const rooms::Square square =
        turn.kind == rooms::MoveKind::Step ? way.stateAfter(next).position.player : turn.blockFrom;
    m_editor.setPreview(m_editor.shown(),
                        LevelView::Arrow{m_attempt->game.room().pointOf(square), turn.move.direction});
    say(Tr::tr("Follow the arrow: %1 to go.").arg(lengthText(way.cost(m_attempt->metric()), m_attempt->metric())));
}

void PlayBar::copyMoves() {
    if (m_attempt)
        QGuiApplication::clipboard()->setText(m_attempt->moves.lurd(m_attempt->game).remove(u'!'));
}

void PlayBar::pasteMoves() {
    if (!prepare() || !m_attempt)
        return;
    Attempt& attempt = *m_attempt;
    const Result<rooms::Moves> moves = rooms::readLurd(QGuiApplication::clipboard()->text(), attempt.game);
    if (!moves)
        return say(Tr::tr("These moves cannot be played: %1.").arg(moves.diagnostics.first().cause));

    const rooms::Playthrough played(attempt.game, attempt.game.start(), *moves);
    const bool isWon = attempt.game.isWon(played.end());
    if (isWon)
        attempt.offerAsBest(played);
    showMoves(played);
    if (isWon)
        keep(played);
}

} // namespace chancery::ui
