#include "ui/rooms/play/PlayBar.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/play/Scrubber.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace chancery::ui {

PlayBar::PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings)
    : m_scrubber(new Scrubber), m_message(plainLabel()),
      m_copy(describedAction(this, {"copyMoves", Tr::tr("Copy Moves")}, &PlayBar::copyMoves)),
      m_paste(describedAction(this, {"pasteMoves", Tr::tr("Paste Moves")}, &PlayBar::pasteMoves)),
      m_stage(level, editor, *m_scrubber), m_solve(m_stage, settings), m_play(m_stage, m_solve, settings),
      m_hint(m_stage, settings) {
    m_message->setObjectName("playMessage");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* commands = new WrappingRow;
    for (QAction* action : {m_solve.action(), m_play.action(), m_hint.action()}) {
        addAction(action);
        commands->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    commands->addWidget(m_message);
    setLayout(down({m_scrubber, pane(commands)}));

    connect(&m_stage, &Stage::said, this, &PlayBar::say);
    connect(&m_stage, &Stage::stepShown, this, &PlayBar::updateCopy);
    m_stage.clear();
}

QList<QAction*> PlayBar::moveActions() const {
    return m_scrubber->actions() << m_copy << m_paste;
}

void PlayBar::say(const QString& text) {
    m_message->setText(text);
    m_message->setToolTip(plainHtml(text));
}

void PlayBar::updateCopy() {
    const Attempt* attempt = m_stage.attempt();
    m_copy->setEnabled(attempt && attempt->moves.size() > 0);
}

void PlayBar::copyMoves() {
    if (const Attempt* attempt = m_stage.attempt())
        QGuiApplication::clipboard()->setText(attempt->moves.lurd(attempt->game).remove(u'!'));
}

void PlayBar::pasteMoves() {
    Attempt* attempt = m_stage.prepare();
    if (!attempt)
        return;
    const Result<rooms::Moves> moves = rooms::readLurd(QGuiApplication::clipboard()->text(), attempt->game);
    if (!moves)
        return say(Tr::tr("These moves cannot be played: %1.").arg(moves.diagnostics.first().cause));

    const rooms::Playthrough played(attempt->game, attempt->game.start(), *moves);
    const bool isWon = attempt->game.isWon(played.end());
    if (isWon)
        attempt->offerAsBest(played);
    m_stage.showMoves(played);
    if (isWon)
        m_stage.keep(played);
}

} // namespace chancery::ui
