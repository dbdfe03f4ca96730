#include "ui/rooms/PlayBar.h"

#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Arrows.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/LevelEditor.h"
#include "ui/rooms/search/SearchForm.h"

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

} // namespace

PlayBar::PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings)
    : m_level(level), m_editor(editor), m_settings(settings), m_slider(new QSlider(Qt::Horizontal)),
      m_count(plainLabel()), m_message(plainLabel()) {
    m_slider->setObjectName("scrubber");
    m_slider->setAccessibleName(Tr::tr("Move"));
    m_count->setObjectName("pushCount");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setMinimumWidth(
        fontMetrics().horizontalAdvance(Tr::tr("%1, best %2").arg(lengthText(100, rooms::Metric::Pushes)).arg(100)));
    m_message->setObjectName("playMessage");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    createActions();

    m_pace.setInterval(130);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        m_slider->triggerAction(QSlider::SliderSingleStepAdd);
        m_run->setChecked(m_slider->value() < m_slider->maximum());
    });
    connect(m_slider, &QSlider::valueChanged, this, &PlayBar::showStep);
    connect(&level, &CurrentLevel::roomChanged, this, &PlayBar::clear);
    connect(&m_solving, &JobRunner::failed, this, &PlayBar::showStep);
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
    const auto scrub = [this](QSlider::SliderAction how) { return [this, how] { m_slider->triggerAction(how); }; };
    QAction* solve = add("solve", Tr::tr("Solve"), "check", "F6", [this] { solveLevel(); });
    m_play = add("playRoom", Tr::tr("Play"), "rooms-keys", "F7", [this] { setPlaying(m_play->isChecked()); });
    m_hint = add("playHint", Tr::tr("Hint"), "rooms-hint", "H", [this] { advise(); });
    QAction* restart = add("restart", Tr::tr("Restart"), "rooms-restart", "Home", scrub(QSlider::SliderToMinimum));
    QAction* back = add("stepBack", Tr::tr("Step Back"), "back", ",", scrub(QSlider::SliderSingleStepSub));
    m_run = add("runMoves", Tr::tr("Run the Moves"), "play", "/", [] {});
    QAction* forward = add("stepForward", Tr::tr("Step Forward"), "forward", ".", scrub(QSlider::SliderSingleStepAdd));
    QAction* copy = add("copyMoves", Tr::tr("Copy Moves"), {}, "", [this] {
        QGuiApplication::clipboard()->setText(
            rooms::lurdOf(m_game->room.puzzle, {.start = m_game->start, .moves = m_game->moves}));
    });
    add("pasteMoves", Tr::tr("Paste Moves"), {}, "", [this] { pasteMoves(); });
    m_needMoves = {restart, back, m_run, forward, copy};
    m_play->setCheckable(true);
    m_run->setCheckable(true);
    connect(m_run, &QAction::toggled, this, [this](bool runs) {
        m_run->setIcon(icon(runs ? "pause" : "play"));
        if (runs && m_slider->value() == m_slider->maximum())
            m_slider->setValue(0);
        runs ? m_pace.start() : m_pace.stop();
    });
    connect(&m_solving, &JobRunner::busyChanged, solve,
            [solve](bool isBusy) { solve->setText(isBusy ? Tr::tr("Stop Solving") : Tr::tr("Solve")); });

    const auto labelled = [](QAction* action) { return toolButton(action, Qt::ToolButtonTextBesideIcon); };
    setLayout(down({wrappingRow({toolButton(restart), toolButton(back), toolButton(m_run), toolButton(forward),
                                 m_slider, m_count}),
                    wrappingRow({labelled(solve), labelled(m_play), labelled(m_hint), m_message})}));
}

void PlayBar::say(const QString& text) {
    m_message->setText(text);
    m_message->setToolTip(plainHtml(text));
}

void PlayBar::clear() {
    m_solving.cancel();
    m_game.reset();
    m_shown = Shown::ThisRoom;
    m_editor.setShowingOtherRoom(false);
    m_play->setChecked(false);
    m_editor.setLocked(false);
    setMoves({}, 0);
}

void PlayBar::watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout, Shown shown) {
    m_solving.cancel();
    m_play->setChecked(false);
    m_editor.setLocked(false);
    m_shown = shown;
    m_editor.setShowingOtherRoom(shown == Shown::Design);
    m_game = {level, room, layout.start, layout};
    setMoves(layout.moves, 0);
}

bool PlayBar::prepare() {
    if (m_game)
        return true;
    const Result<rooms::Room> room = rooms::roomOf(*m_level);
    if (room && room->hasPlayer)
        m_game = {*m_level, *room, room->drawn};
    else
        say(Tr::tr("This cannot be played: %1.")
                .arg(room ? rooms::noPlayerError().cause : firstError(room.diagnostics).cause));
    return m_game.has_value();
}

void PlayBar::setMoves(rooms::Moves moves, int step) {
    const bool hasMoves = !moves.empty();
    {
        const QSignalBlocker quiet(m_slider);
        m_slider->setRange(0, static_cast<int>(moves.size()));
        m_slider->setValue(step);
    }
    if (m_game)
        m_game->moves = std::move(moves);
    m_run->setChecked(false);
    m_slider->setEnabled(hasMoves);
    m_hint->setEnabled(m_play->isChecked());
    for (QAction* action : std::as_const(m_needMoves))
        action->setEnabled(hasMoves);
    showStep();
}

rooms::Replay PlayBar::played() const {
    return replay(m_game->room.puzzle, m_game->start,
                  {m_game->moves.begin(), m_game->moves.begin() + m_slider->value()});
}

rooms::Position PlayBar::position() const {
    const rooms::Replay soFar = played();
    return soFar.outcomes.empty() ? m_game->start : soFar.outcomes.back().position;
}

void PlayBar::showStep() {
    m_editor.setMoving(m_play->isChecked() || m_slider->value() > 0);
    m_slap.reset();
    say(m_play->isChecked() ? Tr::tr("Arrows move, Z undoes, Home restarts and Esc leaves.") : QString());
    if (m_play->isChecked() || m_slider->value() > 0)
        emit usedByUser();
    else if (m_shown == Shown::Design)
        say(Tr::tr("Play this design, or press Take Design to keep it."));
    if (!m_game) {
        m_count->clear();
        return m_editor.setPreview({});
    }
    const rooms::Metric metric = m_game->level.search.metric;
    const int cost = played().cost(metric);
    const rooms::Position now = position();
    m_count->setText(m_game->best ? Tr::tr("%1, best %2").arg(lengthText(cost, metric)).arg(m_game->best->length)
                                  : lengthText(cost, metric));
    m_editor.setPreview(withPosition(m_game->level, m_game->room, now));
    if (isSolved(m_game->room.puzzle, now))
        say(m_game->best && cost == m_game->best->length ? Tr::tr("Solved, and it cannot be done in fewer.")
                                                         : Tr::tr("Solved."));
}

void PlayBar::solveFrom(const rooms::Position& from, const std::function<void(const rooms::Solution&)>& done) {
    rooms::SearchOptions options = m_settings.limits();
    options.metric = m_game->level.search.metric;
    m_solving.run(
        [&engine = m_settings.engine(), puzzle = m_game->room.puzzle, from, options](const Job& job) {
            rooms::SearchOptions stoppable = options;
            stoppable.stop = job.stopToken();
            return engine.solve(puzzle, from, stoppable);
        },
        [this, done](const rooms::Solution& solution) {
            if (solution.ending == rooms::Ending::Complete)
                done(solution);
            else
                say(endingText(solution.ending));
        });
}

void PlayBar::solveLevel() {
    if (m_solving.isBusy())
        return m_solving.stop();
    if (m_shown == Shown::ThisRoom)
        clear();
    if (!prepare())
        return;
    say(Tr::tr("Solving…"));
    solveFrom(m_game->start, [this](const rooms::Solution& solution) {
        m_game->best = solution.layout;
        setMoves(solution.layout ? solution.layout->moves : rooms::Moves(), 0);
        say(solution.layout ? Tr::tr("The shortest solution takes %1.")
                                  .arg(lengthText(solution.layout->length, m_game->level.search.metric))
                            : Tr::tr("The level is unsolvable as drawn."));
    });
}

void PlayBar::setPlaying(bool isPlaying) {
    if (isPlaying && !prepare())
        return m_play->setChecked(false);
    m_play->setChecked(isPlaying);
    m_editor.setLocked(isPlaying);
    m_editor.setFocus();
    if (!isPlaying && (!m_game || !m_game->best))
        return clear();
    setMoves(isPlaying ? rooms::Moves() : m_game->best->moves, 0);
    if (m_game->best)
        return;
    solveFrom(m_game->start, [this](const rooms::Solution& solution) {
        m_game->best = solution.layout;
        showStep();
        if (!solution.layout)
            say(Tr::tr("The level is unsolvable as drawn."));
    });
}

void PlayBar::press(rooms::Direction direction) {
    const rooms::Position now = position();
    const std::optional<rooms::Direction> slap = std::exchange(m_slap, std::nullopt);
    const rooms::Move move = slap ? rooms::Move{*slap, direction} : rooms::Move{direction};
    if (!slap && rooms::wouldSlap(m_game->room.puzzle, now, direction)) {
        m_slap = direction;
        return say(Tr::tr("To slap the block off the fire, now step to one side."));
    }
    if (!play(m_game->room.puzzle, now, move))
        return showStep();
    const int step = m_slider->value();
    rooms::Moves moves(m_game->moves.begin(), m_game->moves.begin() + step);
    moves.push_back(move);
    setMoves(moves, step + 1);
}

void PlayBar::advise() {
    const rooms::Position from = position();
    say(Tr::tr("Thinking…"));
    solveFrom(from, [this, from](const rooms::Solution& solution) {
        if (from == m_game->start)
            m_game->best = solution.layout;
        showStep();
        if (from != position())
            return;
        if (!solution.layout)
            return say(Tr::tr("It cannot be solved from here. Undo or restart."));
        if (solution.layout->moves.empty())
            return;
        // Points at the first move that changes anything but where the player stands.
        const rooms::Moves& moves = solution.layout->moves;
        const rooms::Replay ahead = replay(m_game->room.puzzle, from, moves);
        rooms::Position before = from;
        std::size_t next = 0;
        for (; next + 1 < moves.size(); ++next) {
            rooms::Position walked = before;
            walked.player = ahead.outcomes[next].position.player;
            if (walked != ahead.outcomes[next].position)
                break;
            before = walked;
        }
        const rooms::Outcome& outcome = ahead.outcomes[next];
        const rooms::Square square = outcome.kind == rooms::MoveKind::Step ? before.player : outcome.blockFrom;
        m_editor.setPreview(m_editor.shown(), LevelView::Arrow{m_game->room.pointOf(square), moves[next].direction});
        say(Tr::tr("Follow the arrow: %1 to go.")
                .arg(lengthText(solution.layout->length, m_game->level.search.metric)));
    });
}

void PlayBar::pasteMoves() {
    if (!prepare())
        return;
    const Result<rooms::Moves> moves =
        rooms::readLurd(QGuiApplication::clipboard()->text(), m_game->room.puzzle, m_game->start);
    if (moves)
        setMoves(*moves, 0);
    else
        say(Tr::tr("These moves cannot be played: %1.").arg(moves.diagnostics.first().cause));
}

bool PlayBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_shown == Shown::Design && !m_play->isChecked() && wouldDraw(*event)) {
        say(Tr::tr("Press Take Design to edit this room, or Esc to go back to yours."));
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (!m_play->isChecked()) {
        if (key.key() == Qt::Key_Escape && event->type() == QEvent::KeyPress) {
            clear();
            emit usedByUser();
        }
        return false;
    }
    const std::optional<rooms::Direction> direction = directionOfKey(key.key());
    const bool undoes = key.key() == Qt::Key_Z || key.key() == Qt::Key_Backspace; // With Ctrl too.
    if (!direction && !undoes && key.key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (direction)
        press(*direction);
    else if (undoes)
        m_slider->triggerAction(QSlider::SliderSingleStepSub);
    else
        setPlaying(false);
    return true;
}

} // namespace chancery::ui
