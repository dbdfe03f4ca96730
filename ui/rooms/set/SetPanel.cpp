#include "ui/rooms/set/SetPanel.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/play/GameSolver.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/RoomsDocument.h"
#include "ui/rooms/search/SearchForm.h"

#include <QAction>
#include <QProgressBar>
#include <QPushButton>

namespace chancery::ui {
namespace {

constexpr QStringView packPrefix = u"pack-";
constexpr std::chrono::seconds usualTimeForALevel(10);

/// A room that Finish With has been used on is there twice, and goes in once.
QList<qsizetype> indexesToPack(const QList<rooms::Level>& levels) {
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < levels.size(); ++index) {
        const bool isFinishedNext =
            index + 1 < levels.size() && levels[index + 1].title == rooms::finishedTitle(levels[index].title);
        if (!isFinishedNext && !isUndrawn(levels[index]))
            indexes << index;
    }
    return indexes;
}

Result<OutputFiles> packedFiles(rooms::Engine& engine, const QList<rooms::Level>& all,
                                const rooms::PackOptions& options, const QString& path) {
    const QList<qsizetype> indexes = indexesToPack(all);
    QList<rooms::Level> levels;
    for (const qsizetype index : indexes) {
        levels << all[index];
        if (index > 0 && all[index].title == rooms::finishedTitle(all[index - 1].title))
            levels.last().title = all[index - 1].title;
    }

    const Result<QList<rooms::PackedLevel>> packed = packLevels(engine, levels, options);
    Diagnostics found;
    for (const Diagnostic& each : packed.diagnostics) {
        const int section = each.anchor.section;
        found << (section < 0 ? Diagnostics{each} : rooms::inLevel({rooms::outOfLevel(each)}, indexes[section]));
    }
    if (!packed)
        return found;
    if (options.limits.stop.stop_requested())
        return Diagnostic::error("stopped", endingText(rooms::Ending::Stopped));

    Result<OutputFiles> files = packFiles(*packed, options, path);
    for (Diagnostic& each : files.diagnostics)
        each.anchor = {}; // These are about the levels of the new file.
    files.diagnostics = found + inFile(files.diagnostics, path);
    return files;
}

} // namespace

SetPanel::SetPanel(RoomsDocument& document, CurrentLevel& level, const SearchForm& settings)
    : m_document(document), m_level(level), m_settings(settings), m_summary(note()), m_progress(new QProgressBar),
      m_notice(new Notice) {
    m_summary->setObjectName("packSummary");
    m_progress->setObjectName("setProgress");
    m_progress->setAccessibleName(Tr::tr("Levels tried"));
    m_progress->setFormat("%v / %m");
    m_notice->setObjectName("setNotice");

    QAction* pack = addCommand("packSet", Tr::tr("Pack Set…"), "Shift+F9", Tr::tr("Writes a set that others can play."),
                               &SetPanel::pack);
    QAction* check =
        addCommand("checkSet", Tr::tr("Check Set"), "", Tr::tr("Lists what would spoil the set."), &SetPanel::check);
    m_solveAll = addCommand("solveAll", Tr::tr("Solve All"), "Shift+F6",
                            Tr::tr("Solves each level within the time limit of Settings, or else ten seconds."),
                            &SetPanel::solveAll);
    QBoxLayout* column = down({createPackForm(), m_summary, primaryButton(pack)});
    column->addSpacing(margin);
    column->addWidget(evenRow({plainButton(check), plainButton(m_solveAll)}));
    column->addWidget(m_progress);
    column->addWidget(m_notice);
    column->addStretch();
    setLayout(column);
    m_progress->hide();

    connect(m_target, &QComboBox::currentIndexChanged, this, &SetPanel::followTarget);
    connect(&m_solving, &JobRunner::busyChanged, this, &SetPanel::followSolving);
    connect(&document, &OpenDocument::valueChanged, this, &SetPanel::followSet);
    for (QComboBox* choice : {m_target, m_finish, m_order})
        remember(document, choice);
    followTarget();
}

QWidget* SetPanel::createPackForm() {
    auto* fields = new QWidget;
    QFormLayout* form = fieldRows(fields);
    m_target = addField(form, Tr::tr("Pack for"), "packTarget",
                        choiceField({"Tile World (CCL)", "Chip's Challenge 2", Tr::tr("Sokoban (XSB)"), "Chancery"}));
    m_finish = addField(form, Tr::tr("Finish sinks with"), "packFinish",
                        choiceField({Tr::tr("Teleports"), Tr::tr("Bombs"), Tr::tr("Water"), Tr::tr("Traps")}));
    m_order = addField(form, Tr::tr("Order"), "packOrder",
                       choiceField({Tr::tr("As in the list"), Tr::tr("By length"), Tr::tr("By interest")}));
    m_order->setCurrentIndex(static_cast<int>(rooms::PackOrder::Length));
    return fields;
}

QAction* SetPanel::addCommand(const char* name, const QString& text, const char* keys, const QString& advice,
                              void (SetPanel::*act)()) {
    QAction* action = makeAction(this, name, text, {}, QKeySequence(keys));
    action->setToolTip(action->toolTip() + u'\n' + advice);
    connect(action, &QAction::triggered, this, &SetPanel::started);
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    return action;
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
    m_summary->setText(summaries[m_target->currentIndex()]);
    m_finish->setEnabled(rooms::packFormats()[m_target->currentIndex()].id != u"xsb");
}

bool SetPanel::isPackFormat(const QString& formatId) {
    return formatId.startsWith(packPrefix);
}

void SetPanel::pack() {
    FormatInfo format = rooms::packFormats()[m_target->currentIndex()];
    format.id.prepend(packPrefix);
    emit packRequested(format);
}

Writer SetPanel::packer(const rooms::LevelSet& set, const QString& formatId) const {
    const rooms::PackOptions options{.formatId = formatId.sliced(packPrefix.size()),
                                     .finish = static_cast<rooms::FinishKind>(m_finish->currentIndex()),
                                     .order = static_cast<rooms::PackOrder>(m_order->currentIndex()),
                                     .ruleset = set.ruleset,
                                     .limits = m_settings.limits()};
    return [&engine = m_settings.engine(), levels = set.levels, options](const QString& path,
                                                                         const std::stop_token& stop) {
        rooms::PackOptions stoppable = options;
        stoppable.limits.stop = stop;
        return packedFiles(engine, levels, stoppable, path);
    };
}

void SetPanel::check() {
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
                                      const rooms::SearchOptions& limits) {
    const Result<rooms::Game> game = rooms::Game::of(level);
    if (!game)
        return {level, {firstError(game.diagnostics)}};

    const rooms::Solution solution = solveGame(engine, *game, game->start(), limits, rooms::Haste::AnyFirst);
    Solved solved{level, {}, solution.layout || keptSolution(*game), solution.layout && solution.isShortest};
    if (solution.layout)
        keepSolution(solved.level, *game, {*game, game->start(), solution.layout->moves});
    else if (solution.ending == rooms::Ending::Complete)
        solved.problems << Diagnostic::error("unsolvable", Tr::tr("the level is unsolvable"));
    else if (!solved.isSolved)
        solved.problems << Diagnostic::warning("unsolved", solutionText(solution, level.search.metric));
    return solved;
}

void SetPanel::solveAll() {
    if (m_solving.isBusy())
        return m_solving.stop();

    rooms::SearchOptions limits = m_settings.limits();
    limits.timeLimit = limits.timeLimit.value_or(usualTimeForALevel);
    const QList<rooms::Level> levels = m_document.value().levels;
    m_progress->setRange(0, static_cast<int>(levels.size()));
    m_progress->setValue(0);
    m_notice->hide();

    const auto solveEach = [this, &engine = m_settings.engine(), levels, limits](const Job& job) {
        rooms::SearchOptions stoppable = limits;
        stoppable.stop = job.stopToken();
        QList<Solved> results;
        while (results.size() < levels.size() && !stoppable.stop.stop_requested()) {
            results << solveLevel(engine, levels[results.size()], stoppable);
            job.post([this, done = static_cast<int>(results.size())] { m_progress->setValue(done); });
        }
        return results;
    };
    m_solving.run(solveEach, [this](const QList<Solved>& results) { takeSolutions(results); });
}

void SetPanel::followSolving(bool isBusy) {
    m_solveAll->setText(isBusy ? Tr::tr("Stop Solving") : Tr::tr("Solve All"));
    m_progress->setVisible(isBusy);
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
