#include "ui/rooms/search/GeneratePanel.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/generate/EstimateText.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/canvas/LevelView.h"
#include "ui/rooms/play/Stage.h"
#include "ui/rooms/search/FinishBar.h"
#include "ui/rooms/search/ResultGallery.h"
#include "ui/rooms/search/SearchForm.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QTabBar>

namespace chancery::ui {
namespace {

constexpr std::chrono::milliseconds afterStroke(250);
constexpr std::uint64_t tiesToAPage = 500;
constexpr int layoutsNearBest = 40;

QString grouped(std::uint64_t number) {
    return QLocale().toString(static_cast<qulonglong>(number));
}

} // namespace

GeneratePanel::Results GeneratePanel::Results::with(const rooms::Generated& generated) const {
    Results results{level, room, firstTie, generated};
    results.byKind = {candidatesOf(level, room, generated.ties), candidatesOf(level, room, generated.nearBest),
                      candidatesOf(level, room, generated.hardestByBlocks)};
    const auto lengthOf = [](const rooms::Candidate& each) { return each.layout.length; };
    std::ranges::stable_sort(results.byKind.back(), std::greater(), lengthOf);
    return results;
}

/// While the search runs, there is only the hardest for each number of blocks.
const QList<rooms::Candidate>& GeneratePanel::Results::listOf(Kind kind) const {
    return byKind[static_cast<int>(found.ties.empty() ? Kind::ByBlocks : kind)];
}

GeneratePanel::GeneratePanel(CurrentLevel& level, LevelView& view, Stage& stage, const SearchForm& settings)
    : m_level(level), m_view(view), m_stage(stage), m_settings(settings), m_headline(heading({})), m_detail(note()),
      m_notice(new Notice), m_kinds(new QTabBar), m_gallery(new ResultGallery("gallery")),
      m_finish(new FinishBar(level, settings, *m_notice)), m_moreTies(new QPushButton(Tr::tr("More Ties"))) {
    m_headline->setObjectName("headline");
    m_headline->setWordWrap(true);
    m_detail->setObjectName("searchDetail");
    m_detail->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_detail->setAlignment(Qt::AlignTop);
    m_notice->setObjectName("searchNotice");
    m_kinds->setObjectName("resultKinds");
    m_kinds->setAccessibleName(Tr::tr("Kind of result"));
    m_kinds->setDrawBase(false);
    m_kinds->addTab(Tr::tr("Hardest"));
    m_kinds->addTab(Tr::tr("Near best"));
    m_kinds->addTab(Tr::tr("By blocks"));
    m_moreTies->setObjectName("moreTies");
    createActions();

    QBoxLayout* column =
        down({pane(across({primaryButton(m_generate), settings.stop().createButton("stopSearchButton")})),
              wrappingRow({checkBoxFor(m_live), checkBoxFor(m_hints)}), m_headline, m_detail, m_notice, m_kinds,
              m_gallery, m_moreTies, evenRow({plainButton(m_apply), plainButton(m_addAsLevel)}), m_finish});
    column->setStretchFactor(m_gallery, 1);
    setLayout(column);

    connect(m_kinds, &QTabBar::currentChanged, this, &GeneratePanel::showResults);
    connect(m_gallery, &ResultGallery::choiceMade, this, &GeneratePanel::watchChosen);
    connect(m_gallery, &ResultGallery::activated, m_apply, &QAction::trigger);
    connect(m_moreTies, &QPushButton::clicked, this, &GeneratePanel::showMoreTies);
    connect(m_generate, &QAction::triggered, this, &GeneratePanel::started);
    connect(m_finish->action(), &QAction::triggered, this, &GeneratePanel::finish);
    connect(m_finish, &FinishBar::levelAdded, this, &GeneratePanel::leaveFinishedRoom);
    settings.stop().cover(m_searching);
    settings.stop().cover(m_hinting);
    connect(&m_searching, &JobRunner::failed, this, &GeneratePanel::showResults);
    connect(&level, &CurrentLevel::roomChanged, this, &GeneratePanel::followRoom);
    showResults();
}

void GeneratePanel::rememberIn(OpenDocument& document) const {
    m_finish->rememberIn(document);
}

void GeneratePanel::createActions() {
    m_generate = describedAction(
        this, {"generate", Tr::tr("Generate"), "F5", Tr::tr("Finds where blocks are hardest to get rid of.")},
        [this] { generate(); });
    m_live =
        describedAction(this, {"live", Tr::tr("Live Search"), "Ctrl+L", Tr::tr("Searches again after each stroke.")},
                        &GeneratePanel::followLive);
    m_hints = describedAction(this,
                              {"wallHints", Tr::tr("Wall Hints"), "W",
                               Tr::tr("Shows what adding or removing each wall does to the hardest length. Click a "
                                      "number to make that change.")},
                              &GeneratePanel::findHints);
    m_apply = describedAction(this,
                              {.name = "applyResult",
                               .text = Tr::tr("Apply Result"),
                               .keys = "Ctrl+Return",
                               .advice = Tr::tr("Puts the chosen result's blocks in this level."),
                               .buttonText = Tr::tr("Apply")},
                              &GeneratePanel::apply);
    m_addAsLevel = describedAction(this,
                                   {.name = "addResult",
                                    .text = Tr::tr("Add Result as Level"),
                                    .advice = Tr::tr("Adds the chosen result to the set."),
                                    .buttonText = Tr::tr("Add as Level")},
                                   &GeneratePanel::addAsLevel);
    addActions({m_generate, m_live, m_hints, m_apply, m_addAsLevel, m_finish->action()});
}

void GeneratePanel::followLive() {
    if (m_live->isChecked() && !isFresh())
        generate();
}

bool GeneratePanel::isFresh() const {
    return m_results && (isSameRoom(*m_level, m_results->level) ||
                         (m_results->applied && isSameRoom(*m_level, *m_results->applied)));
}

GeneratePanel::Kind GeneratePanel::shownKind() const {
    return static_cast<Kind>(m_kinds->currentIndex());
}

void GeneratePanel::updateControls() {
    const bool hasPages = isFresh() && m_results->found.tieCount > tiesToAPage;
    m_kinds->setVisible(m_results.has_value());
    m_apply->setEnabled(isFresh() && m_gallery->chosen());
    m_addAsLevel->setEnabled(m_gallery->chosen() != nullptr);
    m_moreTies->setVisible(hasPages && shownKind() == Kind::Hardest);
}

void GeneratePanel::followRoom() {
    m_notice->hide();
    if (!isFresh() && m_live->isChecked()) {
        generate(0, afterStroke);
    } else if (!isFresh() && m_results) {
        sayStale();
    } else if (!hasEnds(*m_level) && !hasExit(*m_level)) {
        m_notice->say(Notice::Kind::Information, Tr::tr("No need to draw:"), Tr::tr("Design One for Me"),
                      [this] { emit designRequested(); });
    }
    findHints();
    updateControls();
}

void GeneratePanel::sayStale() {
    m_notice->say(Notice::Kind::Warning, Tr::tr("These results are stale: the room is not the one that was searched."));
}

void GeneratePanel::refuse(const Diagnostics& diagnostics, const QString& pattern) {
    m_notice->say(Notice::Kind::Error, pattern.arg(firstError(diagnostics).cause));
}

void GeneratePanel::generate(std::uint64_t firstTie, std::chrono::milliseconds debounce) {
    const rooms::Level level = firstTie > 0 ? m_results->level : *m_level;
    const Result<rooms::Room> room = rooms::roomOf(level);
    const std::optional<Diagnostic> objection = room ? checkSettings(*room, level.search) : std::nullopt;
    if (!room || objection) {
        m_searching.cancel();
        return refuse(objection ? Diagnostics{*objection} : room.diagnostics, Tr::tr("Nothing was generated: %1."));
    }

    rooms::SearchOptions options = searchOptionsFor(level, *room, m_settings.limits());
    options.firstTie = firstTie;
    options.mostTies = tiesToAPage;
    options.mostNearBest = layoutsNearBest;
    m_notice->hide();
    m_headline->setText(Tr::tr("Searching…"));

    const auto search = [this, &engine = m_settings.engine(), empty = Results{level, *room, firstTie},
                         options](const Job& job) {
        rooms::SearchOptions reporting = stoppedBy(job, options);
        reporting.onProgress = [this, &job, &empty](const rooms::SearchProgress& progress) {
            const Results soFar = empty.with({.hardestByBlocks = progress.hardestByBlocks});
            job.post([this, soFar, progress] { showProgress(soFar, progress); });
        };
        reporting.onEstimate = [this, &job](const rooms::Estimate& estimate) {
            job.post([this, estimate] { showEstimate(estimate); });
        };
        Results results = empty.with(engine.generate(empty.room.puzzle, reporting));
        if (results.found.length == 0 && results.found.tieCount > 0)
            results.whyNoPushes = whyNoPushes(engine, empty.level, empty.room);
        return results;
    };
    m_searching.run(
        search, [this](const Results& results) { showOutcome(results); }, debounce);
}

void GeneratePanel::showMoreTies() {
    const std::uint64_t next = m_results->firstTie + tiesToAPage;
    generate(next < m_results->found.tieCount ? next : 0);
}

void GeneratePanel::showProgress(const Results& soFar, const rooms::SearchProgress& progress) {
    m_results = soFar;
    m_gallery->setCandidates(soFar.listOf(Kind::ByBlocks));
    m_headline->setText(Tr::tr("Searching: %1 so far").arg(lengthText(progress.bestLength, soFar.level.search.metric)));

    const auto rate =
        static_cast<std::uint64_t>(static_cast<double>(progress.states) / std::max(progress.seconds, 0.001));
    m_detail->setText(Tr::tr("%1 states, %2 a second, %3 MB, now with %n block(s)", nullptr, progress.blocks)
                          .arg(grouped(progress.states), grouped(rate), grouped(progress.memoryBytes >> 20)));
    updateControls();
}

void GeneratePanel::showEstimate(const rooms::Estimate& estimate) {
    constexpr double secondsWorthTelling = 3;
    if (const std::optional<rooms::Estimate::Size> cap = capForAMinute(estimate))
        m_notice->say(Notice::Kind::Warning, estimateText(estimate), Tr::tr("Use %n Block(s)", nullptr, cap->blocks),
                      [this, most = cap->blocks] { capBlocks(most); });
    else if (estimate.whole().seconds >= secondsWorthTelling)
        m_notice->say(Notice::Kind::Information, estimateText(estimate));
}

void GeneratePanel::capBlocks(int most) {
    m_level.edit(Tr::tr("Change Search Settings"), [most](rooms::Level& edited) { edited.search.maxBlocks = most; });
    generate();
}

void GeneratePanel::showOutcome(const Results& results) {
    m_results = results;
    if (isFresh()) // The estimate has had its day; a warning that the results are stale has not.
        m_notice->hide();
    showResults();
    if (results.found.ending != rooms::Ending::Complete)
        m_notice->say(Notice::Kind::Warning,
                      endingText(results.found.ending) + u' ' + Tr::tr("The result is the best so far."));
    else if (results.found.tieCount == 0)
        refuse({noStartError(results.level.search)}, Tr::tr("Nothing was generated: %1."));
    else if (results.whyNoPushes)
        explainNoPushes(*results.whyNoPushes);
}

void GeneratePanel::explainNoPushes(const Diagnostic& reason) {
    const QString text = Tr::tr("The length is 0: %1.").arg(reason.cause);
    if (reason.id != u"finish-in-pocket")
        return m_notice->say(Notice::Kind::Warning, text);
    m_notice->say(Notice::Kind::Warning, text, Tr::tr("End Anywhere"), [this] { endAnywhere(); });
}

void GeneratePanel::endAnywhere() {
    m_level.edit(Tr::tr("Change Search Settings"), [](rooms::Level& edited) { edited.search.setFinish(std::nullopt); });
    generate();
}

void GeneratePanel::showResults() {
    m_gallery->forgetChoice();
    m_gallery->setCandidates(m_results ? m_results->listOf(shownKind()) : QList<rooms::Candidate>());
    if (!m_results) {
        m_headline->setText(Tr::tr("No results yet"));
        m_detail->setText(
            Tr::tr("Draw walls and a sink or goals. Generate then places the blocks where they are hardest to solve."));
    } else if (!m_searching.isBusy()) {
        const rooms::Generated& found = m_results->found;
        const QString length = lengthText(found.length, m_results->level.search.metric);
        m_headline->setText(found.ending == rooms::Ending::Complete ? Tr::tr("Hardest: %1").arg(length)
                                                                    : Tr::tr("Hardest so far: %1").arg(length));
        m_detail->setText(tiesText(*m_results));
    }
    watchChosen();
}

QString GeneratePanel::tiesText(const Results& results) {
    const rooms::Generated& found = results.found;
    if (found.tieCount <= tiesToAPage)
        return Tr::tr("%n tie(s) among %1 solvable states", nullptr, static_cast<int>(found.tieCount))
            .arg(grouped(found.states));
    return Tr::tr("Ties %1 to %2 of %3, among %4 solvable states")
        .arg(grouped(results.firstTie + 1), grouped(results.firstTie + found.ties.size()), grouped(found.tieCount),
             grouped(found.states));
}

void GeneratePanel::watchChosen() {
    const rooms::Candidate* chosen = m_gallery->chosen();
    if (chosen && isFresh())
        m_stage.watch(chosen->level, chosen->room, chosen->layout);
    else if (chosen)
        sayStale();
    updateControls();
}

rooms::Level GeneratePanel::chosenResult() const {
    const rooms::Candidate& chosen = *m_gallery->chosen();
    return withResult(chosen.level, chosen.room, chosen.layout);
}

void GeneratePanel::apply() {
    const rooms::Level result = chosenResult();
    m_results->applied = result;
    m_level.edit(Tr::tr("Apply Result"), [&result](rooms::Level& edited) {
        const QList<QPoint> locked = edited.search.locked;
        takeRoom(edited, result);
        edited.search.locked = locked;
    });
    watchChosen();

    if (const int changed = tilesChangedBy(m_results->room, m_gallery->chosen()->layout.start); changed > 0)
        m_notice->say(Notice::Kind::Warning,
                      Tr::tr("This result starts with %n tile(s) spent or flipped.", nullptr, changed),
                      Tr::tr("Keep Them as Drawn"), [this] { keepTiles(); });
}

void GeneratePanel::keepTiles() {
    rooms::Level drawn = m_results->level;
    drawn.search.keepsTiles = true;
    drawn.solution.clear();
    m_level.edit(Tr::tr("Keep Tiles as Drawn"), [&drawn](rooms::Level& edited) { takeRoom(edited, drawn); });
    generate();
}

void GeneratePanel::addAsLevel() {
    m_level.add(Tr::tr("Add Result"), chosenResult());
}

void GeneratePanel::findHints() {
    m_view.setHints({});
    if (!m_hints->isChecked())
        return m_hinting.cancel();

    const auto work = [this, &engine = m_settings.engine(), level = *m_level,
                       limits = m_settings.limits()](const Job& job) {
        const auto showSoFar = [this, &job](const rooms::WallHints& soFar) {
            job.post([this, soFar] { m_view.setHints(soFar); });
        };
        return findWallHints(engine, level, stoppedBy(job, limits), showSoFar);
    };
    m_hinting.run(work, std::bind_front(&GeneratePanel::showHints, this), afterStroke);
}

void GeneratePanel::showHints(const Result<rooms::WallHints>& hints) {
    m_view.setHints(hints.value);
    if (!hints)
        refuse(hints.diagnostics, Tr::tr("There are no wall hints: %1."));
    else if (hints->ending != rooms::Ending::Complete)
        m_notice->say(Notice::Kind::Warning,
                      endingText(hints->ending) + u' ' + Tr::tr("A hint marked ? may be too low."));
}

/// Finishes the chosen result, or else the level as drawn.
void GeneratePanel::finish() {
    emit started();
    if (!isFresh() || !m_gallery->chosen())
        return m_finish->finish(*m_level, std::nullopt);

    const rooms::Level start = chosenResult();
    const bool countsPushes = start.search.metric == rooms::Metric::Pushes;
    m_finish->finish(start, countsPushes ? std::optional(m_gallery->chosen()->layout.length) : std::nullopt);
}

/// A finished level is no room to search live.
void GeneratePanel::leaveFinishedRoom() {
    m_searching.cancel();
    showResults();
}

} // namespace chancery::ui
