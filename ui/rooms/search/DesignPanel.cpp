#include "ui/rooms/search/DesignPanel.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/play/Stage.h"
#include "ui/rooms/search/DesignForm.h"
#include "ui/rooms/search/ResultGallery.h"
#include "ui/rooms/search/SearchForm.h"

#include <QAction>
#include <QPushButton>

namespace chancery::ui {
DesignPanel::DesignPanel(CurrentLevel& level, Stage& stage, const SearchForm& settings)
    : m_level(level), m_stage(stage), m_settings(settings), m_form(new DesignForm),
      m_headline(heading(Tr::tr("No designs yet"))),
      m_detail(note(Tr::tr("Design invents rooms of this size. Improve changes the drawn room, but for its locked "
                           "squares."))),
      m_notice(new Notice), m_gallery(new ResultGallery("designs")) {
    m_headline->setObjectName("designHeadline");
    m_headline->setWordWrap(true);
    m_detail->setObjectName("designDetail");
    m_notice->setObjectName("designNotice");
    createActions();

    QBoxLayout* column = down(
        {m_form,
         evenRow({primaryButton(m_design), plainButton(m_improve), settings.stop().createButton("stopDesignButton")}),
         m_headline, m_detail, m_notice, m_gallery,
         evenRow({plainButton(m_take), plainButton(m_addAsLevel), plainButton(m_addAll)})});
    column->setStretchFactor(m_gallery, 1);
    setLayout(column);

    connect(m_gallery, &ResultGallery::choiceMade, this, &DesignPanel::watchChosen);
    connect(m_gallery, &ResultGallery::activated, m_take, &QAction::trigger);
    settings.stop().cover(m_designing);
    connect(&m_designing, &JobRunner::failed, this, [this] { showDesigns({}); });
    connect(&stage, &Stage::usedByUser, this, [this] { m_followsBest = false; });
    connect(&level, &CurrentLevel::changed, this, [this] { m_followsBest = false; });
    updateControls();
}

void DesignPanel::rememberIn(OpenDocument& document) const {
    m_form->rememberIn(document);
}

void DesignPanel::createActions() {
    m_design = describedAction(this, {"design", Tr::tr("Design"), "F4", Tr::tr("Invents rooms of the chosen size.")},
                               &DesignPanel::designFromNothing);
    m_improve = describedAction(this,
                                {"improve", Tr::tr("Improve"), "Ctrl+I",
                                 Tr::tr("Changes the drawn room's walls, goals and sink, but for its locked squares.")},
                                &DesignPanel::improve);
    m_take = describedAction(this,
                             {"takeDesign", Tr::tr("Take Design"), "Ctrl+Shift+Return",
                              Tr::tr("Puts the chosen design in place of this level's room.")},
                             &DesignPanel::take);
    m_addAsLevel = describedAction(this,
                                   {.name = "addDesign",
                                    .text = Tr::tr("Add Design as Level"),
                                    .advice = Tr::tr("Adds the chosen design to the set."),
                                    .buttonText = Tr::tr("Add as Level")},
                                   &DesignPanel::addAsLevel);
    m_addAll = describedAction(this,
                               {.name = "addAllDesigns",
                                .text = Tr::tr("Add All Designs"),
                                .advice = Tr::tr("Adds every design of the gallery to the set."),
                                .buttonText = Tr::tr("Add All")},
                               &DesignPanel::addAll);
    addActions({m_design, m_improve, m_take, m_addAsLevel, m_addAll});
}

void DesignPanel::updateControls() {
    m_addAll->setEnabled(!m_gallery->shown().isEmpty());
    m_take->setEnabled(m_gallery->chosen() != nullptr);
    m_addAsLevel->setEnabled(m_gallery->chosen() != nullptr);
}

void DesignPanel::designFromNothing() {
    start(m_form->requestFromNothing());
}

void DesignPanel::improve() {
    start(m_form->requestToImprove(*m_level));
}

void DesignPanel::start(const rooms::DesignRequest& request) {
    emit started();
    const Result<rooms::DesignPlan> plan = planDesign(request);
    if (!plan)
        return refuse(plan.diagnostics);

    const rooms::DesignOptions options = m_form->nextOptions();
    const auto work = [this, &engine = m_settings.engine(), plan = *plan, options](const Job& job) {
        rooms::DesignOptions reporting = stoppedBy(job, options);
        reporting.onProgress = [this, &job](const rooms::Designs& soFar) {
            job.post([this, soFar] { showDesigns(soFar); });
        };
        return designRooms(engine, plan, reporting);
    };
    m_designing.run(work, [this](const Result<rooms::Designs>& outcome) { showOutcome(outcome); });

    m_seed = options.seed;
    m_followsBest = true;
    m_notice->hide();
    m_gallery->forgetChoice();
    showDesigns({});
}

void DesignPanel::showDesigns(const rooms::Designs& found) {
    const std::optional<rooms::Candidate> before =
        m_gallery->chosen() ? std::optional(*m_gallery->chosen()) : std::nullopt;

    // What the user has chosen, or is playing, stays in the gallery when better designs come.
    QList<rooms::Candidate> designs = found.designs;
    const bool isInUse = before && (m_gallery->isChosenByUser() || !m_followsBest);
    if (isInUse && std::ranges::count(designs, before->level, &rooms::Candidate::level) == 0)
        designs << *before;
    if (isInUse)
        m_gallery->keepChoice();
    m_gallery->setCandidates(designs);

    const int count = static_cast<int>(designs.size());
    m_headline->setText(m_designing.isBusy() ? Tr::tr("Designing…") : Tr::tr("%n design(s)", nullptr, count));
    m_detail->setText(Tr::tr("%L1 rooms tried in %2 s, seed %3")
                          .arg(found.rooms)
                          .arg(QString::number(qRound(found.seconds)), excerpt(m_seed, 20)));

    const rooms::Candidate* chosen = m_gallery->chosen();
    if (m_followsBest && chosen && (!before || before->level != chosen->level))
        watchChosen();
    updateControls();
}

void DesignPanel::showOutcome(const Result<rooms::Designs>& outcome) {
    if (!outcome) {
        m_headline->setText(Tr::tr("No designs yet"));
        return refuse(outcome.diagnostics);
    }

    showDesigns(*outcome);
    QStringList notes;
    for (const Diagnostic& warning : outcome.diagnostics)
        notes << Tr::tr("Note: %1.").arg(warning.cause);
    if (!notes.isEmpty())
        m_notice->say(Notice::Kind::Information, notes.join(u' '));
}

void DesignPanel::refuse(const Diagnostics& diagnostics) {
    m_notice->say(Notice::Kind::Error, Tr::tr("Nothing was designed: %1.").arg(firstError(diagnostics).cause));
}

void DesignPanel::watchChosen() {
    if (const rooms::Candidate* design = m_gallery->chosen())
        m_stage.watch(design->level, design->room, design->layout, Stage::Shown::Design);
    updateControls();
}

void DesignPanel::take() {
    const rooms::Candidate design = *m_gallery->chosen();
    m_followsBest = false;
    m_level.edit(Tr::tr("Take Design"), [&design](rooms::Level& edited) { takeRoom(edited, design.level); });
    m_stage.watch(design.level, design.room, design.layout);
}

void DesignPanel::addAsLevel() {
    if (isUndrawn(*m_level)) // An empty room is not worth keeping in front of it.
        return take();

    const rooms::Candidate design = *m_gallery->chosen();
    rooms::Level level = design.level;
    level.title = rooms::designTitle(m_level.document()->levels.size() + 1);
    m_level.add(Tr::tr("Add Design"), level);
    m_stage.watch(design.level, design.room, design.layout);
}

void DesignPanel::addAll() {
    m_followsBest = false;
    m_level.document().edit(Tr::tr("Add Designs"), [this](rooms::LevelSet& set) {
        if (set.levels.size() == 1 && isUndrawn(set.levels.first()))
            set.levels.clear();
        for (const rooms::Candidate& design : m_gallery->shown()) {
            const auto isThisDesign = [&design](const rooms::Level& each) { return each.cells == design.level.cells; };
            if (std::ranges::any_of(set.levels, isThisDesign))
                continue;
            rooms::Level level = design.level;
            level.title = rooms::designTitle(set.levels.size() + 1);
            insertLevel(set, set.levels.size(), level);
        }
    });
}

} // namespace chancery::ui
