#include "ui/bingo/views/StatisticsPane.h"

#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Places.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "ui/bingo/views/BarChart.h"
#include "ui/common/Controls.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QThread>

namespace chancery::ui {

namespace {

double ratio(qint64 part, qint64 whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

int firstSeedOf(const bingo::Share& share) {
    return share.count > 0 ? share.firstSeed : -1;
}

Bar shareBar(const QString& title, const bingo::Share& share, qint64 outOf) {
    return {{title, QString::number(share.count), bingo::shareText(share.count, outOf),
             share.count > 0 ? QString::number(share.firstSeed) : QString()},
            ratio(share.count, outOf),
            firstSeedOf(share)};
}

QList<Bar> summaryBars(const bingo::Statistics& statistics) {
    QList<Bar> bars;
    if (const std::optional<bingo::LineGap>& gap = statistics.lineGap) {
        const auto addGap = [&](const QString& title, double amount, int seed) {
            const double share = gap->medianLine > 0 ? amount / gap->medianLine : 0;
            bars.append({{title.arg(gap->measure), numberText(amount), percentText(share),
                          seed < 0 ? QString() : QString::number(seed)},
                         std::min(1.0, share),
                         seed});
        };
        addGap(Tr::tr("Median gap between lines (%1)"), gap->median, -1);
        addGap(Tr::tr("Largest gap (%1)"), gap->largest, gap->seedOfLargest);
    }
    for (const bingo::Headline& line : bingo::headlines(statistics))
        bars << shareBar(line.title, line.share, line.outOf);
    const QList<bingo::GoalFrequency> unseen = statistics.neverChosen();
    bars.append({{Tr::tr("Goals never chosen"), QString::number(unseen.size())}, 0, -1, unseen.value(0).row});
    for (const QString& id : statistics.failuresById.keys())
        bars << shareBar(Tr::tr("Failing with %1").arg(id), statistics.failuresById[id], statistics.seeds());
    for (const bingo::FailingSeed& failure : statistics.firstFailures)
        bars.append(
            {{Tr::tr("Seed %1: %2").arg(failure.seed).arg(failure.error.cause), {}, {}, QString::number(failure.seed)},
             0,
             failure.seed});
    return bars;
}

QList<Bar> changeBars(const bingo::Statistics& saved, const bingo::Statistics& now) {
    QList<Bar> bars;
    for (const bingo::Change& change : bingo::changesBetween(saved, now)) {
        if (change.textOf(change.before) != change.textOf(change.after))
            bars.append({{change.title, change.textOf(change.before), change.textOf(change.after)}});
    }
    return bars;
}

QList<Bar> clashBars(const bingo::Statistics& statistics) {
    constexpr qsizetype typesShown = 5;
    QList<Bar> bars;
    const auto add = [&](const QString& title, const bingo::Share& boards, int row) {
        bars.append({{title, bingo::shareText(boards.count, statistics.boards)},
                     ratio(boards.count, statistics.boards),
                     boards.firstSeed,
                     row});
    };
    for (const bingo::ClashingType& type : statistics.clashingTypes.mid(0, typesShown))
        add(Tr::tr("The type %1").arg(type.name), type.boards, -1);
    for (const bingo::ClashingPair& pair : statistics.clashingPairs)
        add(pair.name + " + " + pair.otherName + " (" + pair.type + u')', pair.boards, pair.row);
    return bars;
}

/// As tall as its rows, up to a few.
void fitRows(BarChart& chart, qsizetype rows) {
    chart.setVisible(rows > 0);
    chart.setFixedHeight(chart.horizontalHeader()->sizeHint().height() +
                         static_cast<int>(std::min<qsizetype>(rows, 3)) * chart.verticalHeader()->defaultSectionSize() +
                         4);
}

QSpinBox* seedBox(const QString& objectName, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(0, bingo::SeedRange::highest);
    box->setValue(value);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

} // namespace

StatisticsPane::StatisticsPane()
    : m_first(seedBox("firstSeed", bingo::SeedRange().first)), m_last(seedBox("lastSeed", bingo::SeedRange().last)),
      m_state(plainLabel()), m_progress(new QProgressBar),
      m_summary(new BarChart("summaryChart",
                             {Tr::tr("Over all seeds"), Tr::tr("Value"), Tr::tr("Share"), Tr::tr("First seed")})),
      m_changes(new BarChart("changeChart", {Tr::tr("Since the last save"), Tr::tr("Before"), Tr::tr("Now")})),
      m_clashes(new BarChart("clashChart", {Tr::tr("Most clashes"), Tr::tr("Boards")})),
      m_goals(new BarChart("goalChart", {Tr::tr("Goal frequency"), Tr::tr("Boards")})),
      m_types(new BarChart("typeChart", {Tr::tr("Squares of each type"), Tr::tr("Mean")})) {
    m_state->setObjectName("statisticsState");
    m_progress->setAccessibleName(Tr::tr("Seeds done"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    QAction* stop = makeAction(this, "stopStatistics", Tr::tr("Stop"), "stop");
    stop->setEnabled(false);
    m_changes->hide();
    auto* charts = new QTabWidget;
    charts->setObjectName("charts");
    charts->setAccessibleName(Tr::tr("Charts"));
    charts->setDocumentMode(true);
    QBoxLayout* frequencies = across({m_goals, m_types});
    frequencies->setStretch(0, 3);
    frequencies->setStretch(1, 2);
    charts->addTab(underTabs(pane(frequencies)), Tr::tr("Frequency"));
    charts->addTab(underTabs(pane(down({m_clashes}))), Tr::tr("Clashes"));
    QBoxLayout* layout =
        down({wrappingRow({labelFor(Tr::tr("See&ds from"), m_first), m_first, labelFor(Tr::tr("to"), m_last), m_last,
                           nullptr, m_progress, m_state, plainButton(stop)}),
              m_summary, m_changes, charts});
    layout->setStretch(1, 2);
    layout->setStretch(3, 4);
    m_summary->setMinimumHeight(m_summary->horizontalHeader()->sizeHint().height() +
                                6 * m_summary->verticalHeader()->defaultSectionSize() + 4);
    setLayout(layout);

    connect(stop, &QAction::triggered, &m_job, &JobRunner::stop);
    connect(&m_job, &JobRunner::busyChanged, stop, &QAction::setEnabled);
    connect(&m_job, &JobRunner::failed, this, &StatisticsPane::showFailure);
    for (QSpinBox* box : {m_first, m_last})
        connect(box, &QSpinBox::valueChanged, this, &StatisticsPane::restart);
    for (BarChart* chart : {m_summary, m_clashes, m_goals}) {
        const auto choose = [this, chart](const QModelIndex& index) { chooseLine(*chart, index); };
        connect(chart, &QTableView::clicked, this, choose);
        connect(chart, &QTableView::activated, this, choose);
    }
}

void StatisticsPane::sample(const bingo::GoalList& list) {
    m_list = list;
    restart();
}

void StatisticsPane::compareWith(const std::optional<bingo::GoalList>& saved) {
    if (saved == m_saved)
        return;
    m_saved = saved;
    m_savedStatistics.reset();
    restart();
}

void StatisticsPane::rememberIn(OpenDocument& document) const {
    remember(document, m_first);
    remember(document, m_last);
}

void StatisticsPane::chooseLine(const BarChart& chart, const QModelIndex& index) {
    const Bar bar = chart.bar(index.row());
    emit lineChosen(bar.seed, bar.row);
}

void StatisticsPane::showFailure() {
    m_progress->hide();
    m_state->clear();
}

void StatisticsPane::restart() {
    if (!m_list)
        return;

    const bingo::SeedRange range{std::min(m_first->value(), m_last->value()),
                                 std::max(m_first->value(), m_last->value())};
    m_state->setText(Tr::tr("Counting…"));
    if (m_savedStatistics && m_savedStatistics->range != range)
        m_savedStatistics.reset();
    const auto work = [this, list = *m_list, range, saved = m_saved, known = m_savedStatistics](const Job& job) {
        const auto progress = [&](qint64 done) {
            job.post([this, percent = static_cast<int>(100 * done / range.size())] {
                m_progress->setValue(percent);
                m_progress->show();
            });
        };
        const bingo::RunOptions options{range, std::max(1, QThread::idealThreadCount() - 1), progress};
        Findings findings{bingo::gatherStatistics(list, options, job.stopToken()), known};
        findings.problems = bingo::placedByRow(list, bingo::checkSeeds(list, findings.statistics));
        if (saved && !known)
            findings.saved =
                *saved == list ? findings.statistics : bingo::gatherStatistics(*saved, options, job.stopToken());
        return findings;
    };
    m_job.run(
        work, [this](const Findings& findings) { present(findings); }, std::chrono::milliseconds(250));
}

void StatisticsPane::present(const Findings& findings) {
    const bingo::Statistics& statistics = findings.statistics;
    m_savedStatistics = findings.saved && findings.saved->isComplete() ? findings.saved : std::nullopt;
    const QList<Bar> changes =
        m_savedStatistics && statistics.isComplete() ? changeBars(*m_savedStatistics, statistics) : QList<Bar>();
    m_changes->setBars(changes);
    fitRows(*m_changes, changes.size());
    m_clashes->setBars(clashBars(statistics));
    m_progress->hide();
    m_state->setText(
        (statistics.isComplete() ? Tr::tr("Boards: %L1") : Tr::tr("Stopped. Boards: %L1")).arg(statistics.boards));
    m_summary->setBars(summaryBars(statistics));

    const QList<bingo::GoalFrequency> goals = statistics.commonestFirst();
    QList<Bar> bars;
    for (const bingo::GoalFrequency& goal : goals) {
        bars.append({{goal.name, bingo::shareText(goal.boards.count, statistics.boards)},
                     ratio(goal.boards.count, goals.first().boards.count),
                     firstSeedOf(goal.boards),
                     goal.row});
    }
    m_goals->setBars(std::exchange(bars, {}));
    for (const bingo::TypeFrequency& type : statistics.types)
        bars.append({{type.name, QString::number(ratio(type.squares, statistics.boards), 'f', 2)},
                     ratio(type.squares, statistics.types.first().squares)});
    m_types->setBars(bars);
    m_types->setVisible(!bars.isEmpty());
    emit problemsFound(findings.problems);
}

} // namespace chancery::ui
