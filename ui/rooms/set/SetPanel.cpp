#include "ui/rooms/set/SetPanel.h"

#include "core/common/Tr.h"
#include "core/rooms/Problems.h"
#include "core/rooms/play/GameSolver.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/RoomsDocument.h"
#include "ui/rooms/search/SearchForm.h"

#include <QAction>
#include <QProgressBar>
#include <QPushButton>

namespace chancery::ui {
namespace {

constexpr QStringView packPrefix = u"pack-";

} // namespace

SetPanel::SetPanel(RoomsDocument& document, CurrentLevel& level, const SearchForm& settings)
    : m_document(document), m_level(level), m_settings(settings), m_summary(note()), m_progress(new QProgressBar),
      m_notice(new Notice), m_stop(settings.stop().createButton("stopSolvingButton")) {
    m_summary->setObjectName("packSummary");
    m_progress->setObjectName("setProgress");
    m_progress->setAccessibleName(Tr::tr("Levels tried"));
    m_notice->setObjectName("setNotice");
    createActions();

    QBoxLayout* column = down({createPackForm(), m_summary, primaryButton(m_pack)});
    column->addSpacing(margin);
    column->addWidget(evenRow({plainButton(m_check), plainButton(m_solveAll)}));
    column->addLayout(across({m_progress, m_stop}));
    column->addWidget(m_notice);
    column->addStretch();
    setLayout(column);
    followSolving(false);

    connect(m_target, &QComboBox::currentIndexChanged, this, &SetPanel::followTarget);
    connect(&m_solving, &JobRunner::busyChanged, this, &SetPanel::followSolving);
    connect(&m_packing, &PackJob::progressed, this, &SetPanel::showProgress);
    connect(&m_packing, &PackJob::packed, this, &SetPanel::showPacked);
    connect(&m_packing, &PackJob::ended, m_progress, &QWidget::hide);
    connect(&document, &OpenDocument::valueChanged, this, &SetPanel::followSet);
    settings.stop().cover(m_solving);
    for (QComboBox* choice : {m_target, m_finish, m_order})
        remember(document, choice);
    followTarget();
}

QWidget* SetPanel::createPackForm() {
    auto* fields = new QWidget;
    QFormLayout* form = fieldRows(fields);
    m_target = addField(form, Tr::tr("Pack for"), "packTarget",
                        choiceField({"Tile World (CCL)", "Chip's Challenge 2", Tr::tr("Sokoban (XSB)"), "Chancery"}));
    m_finish = addField(form, Tr::tr("Finish sinks with"), "packFinish", choiceField(rooms::finishNames()));
    m_order = addField(form, Tr::tr("Order"), "packOrder",
                       choiceField({Tr::tr("As in the list"), Tr::tr("By length"), Tr::tr("By interest")}));
    m_order->setCurrentIndex(static_cast<int>(rooms::PackOrder::Length));
    return fields;
}

void SetPanel::createActions() {
    m_pack = describedAction(this,
                             {"packSet", Tr::tr("Pack Set…"), "Shift+F9", Tr::tr("Writes a set that others can play.")},
                             &SetPanel::pack);
    m_check = describedAction(this, {"checkSet", Tr::tr("Check Set"), "", Tr::tr("Lists what would spoil the set.")},
                              &SetPanel::check);
    m_solveAll = describedAction(this,
                                 {"solveAll", Tr::tr("Solve All"), "Shift+F6",
                                  Tr::tr("Solves each level within the time limit of Settings, or else ten seconds.")},
                                 &SetPanel::solveAll);
    addActions({m_pack, m_check, m_solveAll});
}

/// What was found of the set as it was no longer holds.
void SetPanel::followSet() {
    m_checking.cancel();
    m_notice->hide();
    m_document.setResultProblems({});
}

void SetPanel::followTarget() {
    const QStringList summaries{
        Tr::tr("Generates and finishes the rooms that need it. Writes the set with its .dac file and its solutions."),
        Tr::tr("Generates and finishes the rooms under that game's rules. Writes a C2M file for each level, with its "
               "solution, and a script that lists them."),
        Tr::tr("Generates the rooms that need it, and writes them with their solutions."),
        Tr::tr("Generates and finishes the rooms that need it, and writes them with their solutions.")};
    m_notice->hide();
    m_summary->setText(summaries[m_target->currentIndex()]);
    m_finish->setEnabled(rooms::packFormats()[m_target->currentIndex()].id != u"xsb");
}

bool SetPanel::isPackFormat(const QString& formatId) {
    return formatId.startsWith(packPrefix);
}

void SetPanel::pack() {
    emit started();
    FormatInfo format = rooms::packFormats()[m_target->currentIndex()];
    format.id.prepend(packPrefix);
    emit packRequested(format);
}

Writer SetPanel::packer(const rooms::LevelSet& set, const QString& formatId) {
    const rooms::PackOptions options{.formatId = formatId.sliced(packPrefix.size()),
                                     .finish = static_cast<rooms::FinishKind>(m_finish->currentIndex()),
                                     .order = static_cast<rooms::PackOrder>(m_order->currentIndex()),
                                     .ruleset = set.ruleset,
                                     .limits = m_settings.limits()};
    m_notice->hide();
    return m_packing.writer(m_settings.engine(), set.levels, options);
}

void SetPanel::showProgress(const QString& text, int done, int total) {
    m_progress->setFormat(text);
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_progress->show();
}

void SetPanel::showPacked(const QString& summary) {
    m_notice->say(Notice::Kind::Information, summary);
}

void SetPanel::check() {
    emit started();
    const auto findProblems = [set = m_document.value(), formatId = m_document.origin().formatId](const Job&) {
        return checkSet(set, formatId);
    };
    m_checking.run(findProblems, [this](const Diagnostics& problems) { showProblems(problems); });
}

void SetPanel::showProblems(const Diagnostics& problems) {
    m_document.setResultProblems({});
    const Diagnostics listed = m_document.problems();
    Diagnostics others = problems;
    others.removeIf([&listed](const Diagnostic& each) { return listed.contains(each); });
    m_document.setResultProblems(others);

    if (problems.isEmpty())
        m_notice->say(Notice::Kind::Information, Tr::tr("No problems."));
    else
        m_notice->say(Notice::Kind::Warning, Tr::tr("%n problem(s).", nullptr, static_cast<int>(problems.size())));
}

SetPanel::Solved SetPanel::solveLevel(rooms::Engine& engine, const rooms::Level& level,
                                      const rooms::GameLimits& limits) {
    const Result<rooms::Game> game = rooms::Game::of(level);
    if (!game)
        return {level, {firstError(game.diagnostics)}};

    const rooms::Solution solution = solveGame(engine, *game, game->start(), limits, rooms::Haste::AnyFirst);
    Solved solved{level, {}, solution.layout || keptSolution(*game), solution.layout && solution.isShortest};
    if (solution.layout)
        keepSolution(solved.level, *game, {*game, game->start(), solution.layout->moves});
    else if (isProvenUnsolvable(solution))
        solved.problems << Diagnostic::error("unsolvable", Tr::tr("the level is unsolvable"));
    else if (!solved.isSolved)
        solved.problems << Diagnostic::warning("unsolved", solutionText(solution, level.search.metric));
    return solved;
}

void SetPanel::solveAll() {
    rooms::GameLimits limits = m_settings.limits();
    limits.timeLimit = limits.timeLimit.value_or(rooms::usualTimeForALevel);
    const QList<rooms::Level> levels = m_document.value().levels;

    const auto solveEach = [this, &engine = m_settings.engine(), levels, limits](const Job& job) {
        const int total = static_cast<int>(levels.size());
        QList<Solved> results;
        for (int done = 0; done < total && !job.stopToken().stop_requested(); ++done) {
            const QString text = Tr::tr("Solving level %1 of %2").arg(done + 1).arg(total);
            job.post([this, text, done, total] { showProgress(text, done, total); });
            results << solveLevel(engine, levels[done], stoppedBy(job, limits));
        }
        return results;
    };
    m_solving.run(solveEach, [this](const QList<Solved>& results) { takeSolutions(results); });
    m_notice->hide();
    emit started();
}

void SetPanel::followSolving(bool isBusy) {
    m_solveAll->setEnabled(!isBusy);
    m_progress->setVisible(isBusy);
    m_stop->setVisible(isBusy);
}

/// A level that was edited or moved meanwhile is left as it is.
void SetPanel::takeSolutions(const QList<Solved>& results) {
    Diagnostics problems;
    const qsizetype shown = m_level.index();
    m_document.document().edit(Tr::tr("Keep Solutions"), [&](rooms::LevelSet& set) {
        for (qsizetype index = 0; index < std::min(results.size(), set.levels.size()); ++index) {
            const Solved& result = results[index];
            if (!isSameRoom(result.level, set.levels.at(index)))
                continue;
            problems << rooms::inLevel(result.problems, index);
            if (result.isSolved)
                set.levels[index].setSolution(result.level.solution);
        }
    });
    m_level.select(shown);
    m_document.setResultProblems(problems);

    const int count = static_cast<int>(m_document.value().levels.size());
    const qsizetype solved = std::ranges::count(results, true, &Solved::isSolved);
    const int proven = static_cast<int>(std::ranges::count(results, true, &Solved::isProven));
    m_notice->say(solved == count ? Notice::Kind::Information : Notice::Kind::Warning,
                  Tr::tr("Solved %1 of %n level(s).", nullptr, count).arg(solved) + u' ' +
                      Tr::tr("Proven shortest: %1.").arg(proven));
}

} // namespace chancery::ui
