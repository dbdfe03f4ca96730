#include "ui/rooms/GeneratePanel.h"

#include "core/common/Tr.h"
#include "core/rooms/TileWorld.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/PlayBar.h"
#include "ui/rooms/SearchForm.h"
#include "ui/rooms/Thumbnails.h"

#include <QAction>
#include <QCheckBox>
#include <QLocale>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace chancery::ui {
namespace {

constexpr std::chrono::milliseconds afterStroke(250);
constexpr std::uint64_t tiesToAPage = 500;

QString grouped(std::uint64_t number) {
    return QLocale().toString(static_cast<qulonglong>(number));
}

rooms::SearchOptions stoppedBy(const Job& job, rooms::SearchOptions options) {
    options.stop = job.stopToken();
    return options;
}

} // namespace

GeneratePanel::GeneratePanel(CurrentLevel& level, LevelView& view, PlayBar& player, const SearchForm& settings)
    : m_level(level), m_view(view), m_player(player), m_settings(settings), m_headline(heading({})), m_detail(note()),
      m_notice(new Notice), m_kinds(new QTabBar),
      m_gallery(new Thumbnails({[this](int row) { return captionOf(row); },
                                [this](int row) {
                                    return std::pair(
                                        withPosition(m_results->level, m_results->room, listed()[row].start),
                                        m_results->room.bounds().adjusted(-1, -1, 1, 1) & m_results->level.bounds());
                                }},
                               112)),
      m_finishKind(choiceField({Tr::tr("Teleports"), Tr::tr("Bombs"), Tr::tr("Water"), Tr::tr("Traps")})),
      m_moreTies(new QPushButton(Tr::tr("More Ties"))) {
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
    m_kinds->addTab(Tr::tr("By blocks"));
    m_gallery->setObjectName("gallery");
    m_gallery->setAccessibleName(Tr::tr("Results"));
    m_gallery->setViewMode(QListView::IconMode);
    m_gallery->setMovement(QListView::Static);
    m_gallery->setResizeMode(QListView::Adjust);
    m_gallery->setSpacing(gap / 2);
    m_finishKind->setObjectName("finishKind");
    m_finishKind->setAccessibleName(Tr::tr("Kind of finish"));
    m_moreTies->setObjectName("moreTies");
    createActions();

    setLayout(down({pane(across({primaryButton(m_generate), plainButton(m_stop)})),
                    wrappingRow({checkBoxFor(m_live), checkBoxFor(m_hints)}), m_headline, m_detail, m_notice, m_kinds,
                    m_gallery, m_moreTies, evenRow({plainButton(m_apply), plainButton(m_addAsLevel)}),
                    evenRow({plainButton(m_finish), m_finishKind})}));

    connect(m_kinds, &QTabBar::currentChanged, this, &GeneratePanel::showResults);
    connect(m_gallery, &Thumbnails::chosen, this, &GeneratePanel::choose);
    connect(m_gallery, &Thumbnails::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_gallery, &Thumbnails::doubleClicked, m_apply, &QAction::trigger);
    connect(m_moreTies, &QPushButton::clicked, this, [this] {
        const std::uint64_t next = m_results->firstTie + tiesToAPage;
        generate(next < m_results->found.tieCount ? next : 0);
    });
    for (const JobRunner* runner : {&m_searching, &m_hinting, &m_finishing})
        connect(runner, &JobRunner::busyChanged, this, &GeneratePanel::updateControls);
    connect(&m_searching, &JobRunner::failed, this, &GeneratePanel::showResults);
    connect(&level, &CurrentLevel::roomChanged, this, &GeneratePanel::followRoom);
    showResults();
}

void GeneratePanel::rememberIn(OpenDocument& document) const {
    remember(document, m_finishKind);
}

void GeneratePanel::createActions() {
    const auto add = [this](const char* name, const QString& text, const char* keys, const QString& advice,
                            const std::function<void()>& act) {
        QAction* action = makeCommand(this, name, text, {}, keys, act);
        action->setToolTip(action->toolTip() + u'\n' + advice);

        addAction(action);
        return action;
    };
    m_generate = add("generate", Tr::tr("Generate"), "F5", Tr::tr("Finds where blocks are hardest to get rid of."),
                     [this] { generate(); });
    m_stop = add("stopSearch", Tr::tr("Stop"), "Shift+F5", Tr::tr("Keeps the best so far."), [this] {
        for (JobRunner* runner : {&m_searching, &m_hinting, &m_finishing})
            runner->stop();
    });
    m_live = add("live", Tr::tr("Live"), "Ctrl+L", Tr::tr("Searches again after each stroke."), [this] {
        if (m_live->isChecked() && !isFresh())
            generate();
    });
    m_hints = add(
        "wallHints", Tr::tr("Wall Hints"), "W",
        Tr::tr(
            "Shows what adding or removing each wall does to the hardest length. Click a number to make that change."),
        [this] { findHints(); });
    m_apply = add("applyResult", Tr::tr("Apply"), "Ctrl+Return",
                  Tr::tr("Puts the chosen result's blocks in this level."), [this] { apply(); });
    m_addAsLevel = add("addResult", Tr::tr("Add as Level"), "", Tr::tr("Adds the chosen result to the set."), [this] {
        m_level.add(Tr::tr("Add Result"), withStart(m_results->level, m_results->room, chosen()->start));
    });
    m_finish = add("finishRoom", Tr::tr("Finish With"), "F9",
                   Tr::tr("Adds a playable level, with an exit that needs every block."), [this] { finish(); });
}

bool GeneratePanel::isFresh() const {
    return m_results && (isSameRoom(*m_level, m_results->level) ||
                         (m_results->applied && isSameRoom(*m_level, *m_results->applied)));
}

const std::vector<rooms::Layout>& GeneratePanel::listed() const {
    return m_kinds->currentIndex() == 0 && !m_results->found.ties.empty() ? m_results->found.ties
                                                                          : m_results->found.hardestByBlocks;
}

const rooms::Layout* GeneratePanel::chosen() const {
    const int row = m_gallery->currentRow();
    return m_results && row >= 0 && row < std::ssize(listed()) ? &listed()[row] : nullptr;
}

QString GeneratePanel::captionOf(int row) const {
    const rooms::Layout& layout = listed()[row];
    return lengthText(layout.length, m_results->level.search.metric) + QChar::LineSeparator +
           Tr::tr("%n block(s)", nullptr, static_cast<int>(layout.start.blocks.count()));
}

void GeneratePanel::updateControls() {
    const bool hasPages = isFresh() && m_results->found.tieCount > tiesToAPage;
    m_stop->setEnabled(m_searching.isBusy() || m_hinting.isBusy() || m_finishing.isBusy());
    m_apply->setEnabled(isFresh() && chosen());
    m_addAsLevel->setEnabled(chosen() != nullptr);
    m_finish->setEnabled(!m_finishing.isBusy());
    m_moreTies->setVisible(hasPages && m_kinds->currentIndex() == 0);
}

void GeneratePanel::followRoom() {
    m_finishing.cancel();
    m_notice->hide();
    if (!isFresh() && m_live->isChecked())
        generate(0, afterStroke);
    else if (!isFresh() && m_results)
        m_notice->say(Notice::Kind::Warning,
                      Tr::tr("These results are stale: the room is not the one that was searched."));
    findHints();
    updateControls();
}

void GeneratePanel::refuse(const Diagnostics& diagnostics, const QString& pattern) {
    m_notice->say(Notice::Kind::Error, pattern.arg(firstError(diagnostics).cause));
}

void GeneratePanel::generate(std::uint64_t firstTie, std::chrono::milliseconds debounce) {
    const rooms::Level level = firstTie > 0 ? m_results->level : *m_level;
    const Result<rooms::Room> room = rooms::roomOf(level);
    const std::optional<Diagnostic> capError = room ? checkCap(*room, level.search.maxBlocks) : std::nullopt;
    if (!room || capError) {
        m_searching.cancel();
        return refuse(capError ? Diagnostics{*capError} : room.diagnostics, Tr::tr("Nothing was generated: %1."));
    }
    rooms::SearchOptions options = searchOptionsFor(level, m_settings.limits());
    options.firstTie = firstTie;
    options.mostTies = tiesToAPage;
    m_notice->hide();
    m_headline->setText(Tr::tr("Searching…"));
    const Results empty{level, *room, {}, firstTie};
    m_searching.run(
        [this, empty, options](const Job& job) {
            rooms::SearchOptions reporting = stoppedBy(job, options);
            reporting.onProgress = [this, &job, &empty](const rooms::SearchProgress& progress) {
                job.post([this, soFar = empty, progress] {
                    if (!m_results || !isSameRoom(m_results->level, soFar.level) || !m_results->found.ties.empty()) {
                        m_results = soFar;
                        m_gallery->refresh(0);
                    }
                    showProgress(progress);
                });
            };
            return rooms::generate(empty.room.puzzle, reporting);
        },
        [this, empty](const rooms::Generated& found) {
            m_results = empty;
            m_results->found = found;
            showResults();
            if (found.ending != rooms::Ending::Complete)
                m_notice->say(Notice::Kind::Warning,
                              endingText(found.ending) + u' ' + Tr::tr("The result is the best so far."));
            else if (found.tieCount == 0)
                refuse({rooms::noStartError()}, Tr::tr("Nothing was generated: %1."));
        },
        debounce);
}

void GeneratePanel::showProgress(const rooms::SearchProgress& progress) {
    m_results->found.hardestByBlocks = progress.hardestByBlocks;
    m_gallery->refresh(std::ssize(listed()));
    m_headline->setText(
        Tr::tr("Searching: %1 so far").arg(lengthText(progress.bestLength, m_results->level.search.metric)));
    const auto rate =
        static_cast<std::uint64_t>(static_cast<double>(progress.states) / std::max(progress.seconds, 0.001));
    m_detail->setText(Tr::tr("%1 states, %2 a second, %3 MB, now with %n block(s)", nullptr, progress.blocks)
                          .arg(grouped(progress.states), grouped(rate), grouped(progress.memoryBytes >> 20)));
    updateControls();
}

void GeneratePanel::showResults() {
    m_gallery->refresh(m_results ? std::ssize(listed()) : 0);
    if (!m_results) {
        m_headline->setText(Tr::tr("No results yet"));
        m_detail->setText(
            Tr::tr("Draw walls and a sink or goals. Generate then places the blocks where they are hardest to solve."));
    } else if (!m_searching.isBusy()) {
        const rooms::Generated& found = m_results->found;
        const QString length = lengthText(found.length, m_results->level.search.metric);
        m_headline->setText(found.ending == rooms::Ending::Complete ? Tr::tr("Hardest: %1").arg(length)
                                                                    : Tr::tr("Hardest so far: %1").arg(length));
        m_detail->setText(found.tieCount > tiesToAPage
                              ? Tr::tr("Ties %1 to %2 of %3, among %4 solvable states")
                                    .arg(grouped(m_results->firstTie + 1),
                                         grouped(m_results->firstTie + found.ties.size()), grouped(found.tieCount),
                                         grouped(found.states))
                              : Tr::tr("%n tie(s) among %1 solvable states", nullptr, static_cast<int>(found.tieCount))
                                    .arg(grouped(found.states)));
    }
    if (m_results && !listed().empty()) {
        const auto hardest = std::ranges::max_element(listed(), {}, &rooms::Layout::length);
        choose(static_cast<int>(hardest - listed().begin()));
    }
    updateControls();
}

void GeneratePanel::choose(int row) {
    m_gallery->setCurrentRow(row);
    if (isFresh())
        m_player.watch(m_results->level, m_results->room, listed()[row]);
    else
        m_notice->say(Notice::Kind::Warning,
                      Tr::tr("These results are stale: the room is not the one that was searched."));
    updateControls();
}

void GeneratePanel::apply() {
    const rooms::Level result = withStart(m_results->level, m_results->room, chosen()->start);
    m_results->applied = result;
    m_level.edit(Tr::tr("Apply Result"), [&result](rooms::Level& edited) {
        edited.cells = result.cells;
        edited.monsters = result.monsters;
        edited.search = result.search;
    });
    choose(m_gallery->currentRow());
}

void GeneratePanel::findHints() {
    m_view.setHints({});
    if (!m_hints->isChecked())
        return m_hinting.cancel();
    m_hinting.run(
        [this, level = *m_level, limits = m_settings.limits()](const Job& job) {
            return findWallHints(level, stoppedBy(job, limits), [this, &job](const rooms::WallHints& soFar) {
                job.post([this, soFar] { m_view.setHints(soFar); });
            });
        },
        [this](const Result<rooms::WallHints>& hints) {
            m_view.setHints(hints.value);
            if (!hints)
                refuse(hints.diagnostics, Tr::tr("There are no wall hints: %1."));
            else if (hints->ending != rooms::Ending::Complete)
                m_notice->say(Notice::Kind::Warning,
                              endingText(hints->ending) + u' ' + Tr::tr("A hint marked ? may be too low."));
        },
        afterStroke);
}

void GeneratePanel::finish() {
    const rooms::Layout* layout = isFresh() ? chosen() : nullptr;
    rooms::Level start = layout ? withStart(m_results->level, m_results->room, layout->start) : *m_level;
    start.title = Tr::tr("%1 (finished)").arg(m_level->title).trimmed();
    const std::optional<int> length =
        layout && start.search.metric == rooms::Metric::Pushes ? std::optional(layout->length) : std::nullopt;
    if (const Result<rooms::Room> room = rooms::roomOf(start); room && room->pointsOf(rooms::Ground::Sink).isEmpty())
        m_finishKind->setCurrentIndex(static_cast<int>(rooms::FinishKind::Traps)); // The only finish for goals.
    m_notice->say(Notice::Kind::Information, Tr::tr("Finishing, and checking for shortcuts…"));
    m_finishing.run(
        [start, length, kind = static_cast<rooms::FinishKind>(m_finishKind->currentIndex()),
         limits = m_settings.limits()](const Job& job) {
            const Result<rooms::Finished> finished = finishRoom(start, kind, stoppedBy(job, limits), length);
            return std::pair(finished, finished ? tileWorldVerdict(finished->level) : QString());
        },
        [this](const std::pair<Result<rooms::Finished>, QString>& outcome) {
            const Result<rooms::Finished>& finished = outcome.first;
            if (!finished)
                return refuse(finished.diagnostics, Tr::tr("The room was not finished: %1."));
            m_level.add(Tr::tr("Finish Room"), finished->level);
            m_searching.cancel(); // A finished level is no room to search live.
            showResults();
            QStringList lines{Tr::tr("The finished level takes %n push(es).", nullptr, finished->pushes),
                              outcome.second};
            for (const Diagnostic& warning : finished.diagnostics)
                lines << Tr::tr("Note: %1.").arg(warning.cause);
            m_notice->say(finished.diagnostics.isEmpty() ? Notice::Kind::Information : Notice::Kind::Warning,
                          lines.join(u' ').simplified());
        });
}

} // namespace chancery::ui
