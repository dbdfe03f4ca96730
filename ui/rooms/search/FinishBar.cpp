#include "ui/rooms/search/FinishBar.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/play/Game.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/search/SearchForm.h"

#include <QPushButton>

namespace chancery::ui {

FinishBar::FinishBar(CurrentLevel& level, const SearchForm& settings, Notice& notice)
    : m_level(level), m_settings(settings), m_notice(notice),
      m_action(describedAction(this, {"finishRoom", Tr::tr("Finish Room"), "F9",
                                      Tr::tr("Adds a playable level, with an exit that needs every block.")})),
      m_kind(choiceField(rooms::finishNames())) {
    m_kind->setObjectName("finishKind");
    m_kind->setAccessibleName(Tr::tr("Kind of finish"));
    setLayout(down({evenRow({plainButton(m_action), m_kind})}));

    connect(&level, &CurrentLevel::roomChanged, this, &FinishBar::followRoom);
    connect(&m_finishing, &JobRunner::busyChanged, this, &FinishBar::updateControls);
    settings.stop().cover(m_finishing);
}

void FinishBar::rememberIn(OpenDocument& document) const {
    remember(document, m_kind);
}

void FinishBar::followRoom() {
    m_finishing.cancel();
    updateControls();
}

void FinishBar::updateControls() {
    const bool hasChoice = !rooms::takesOnlyTraps(*m_level);
    const bool isFinished = isPlayedToExit(*m_level);
    m_action->setIconText(hasChoice ? Tr::tr("Finish With") : Tr::tr("Finish With Traps"));
    m_action->setEnabled(!m_finishing.isBusy() && !isFinished);
    m_kind->setVisible(hasChoice);
    m_kind->setEnabled(!isFinished);
}

void FinishBar::finish(rooms::Level start, std::optional<int> pushes) {
    start.title = rooms::finishedTitle(m_level->title);
    const auto chosen = static_cast<rooms::FinishKind>(m_kind->currentIndex());
    const rooms::FinishKind kind = rooms::takesOnlyTraps(start) ? rooms::FinishKind::Traps : chosen;

    const auto work = [&engine = m_settings.engine(), limits = m_settings.limits(), start, kind,
                       pushes](const Job& job) {
        const Result<rooms::Finished> finished = finishRoom(engine, start, kind, stoppedBy(job, limits), pushes);
        return Outcome{finished, finished ? tileWorldVerdict(finished->level) : QString()};
    };
    m_notice.say(Notice::Kind::Information, Tr::tr("Finishing, and checking for shortcuts…"));
    m_finishing.run(work, [this](const Outcome& outcome) { showOutcome(outcome); });
}

void FinishBar::showOutcome(const Outcome& outcome) {
    const Result<rooms::Finished>& finished = outcome.finished;
    if (!finished)
        return m_notice.say(Notice::Kind::Error,
                            Tr::tr("The room was not finished: %1.").arg(firstError(finished.diagnostics).cause));

    m_level.add(Tr::tr("Finish Room"), finished->level);
    emit levelAdded();

    QStringList sentences{Tr::tr("The finished level takes %n push(es).", nullptr, finished->pushes), outcome.verdict};
    for (const Diagnostic& warning : finished.diagnostics)
        sentences << Tr::tr("Note: %1.").arg(warning.cause);
    m_notice.say(finished.diagnostics.isEmpty() ? Notice::Kind::Information : Notice::Kind::Warning,
                 sentences.join(u' ').simplified());
}

} // namespace chancery::ui
