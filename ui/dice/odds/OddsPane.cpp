#include "ui/dice/odds/OddsPane.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/dice/odds/OddsChartView.h"
#include "ui/dice/odds/OddsTableModel.h"
#include "ui/dice/odds/QuestionBar.h"
#include "ui/dice/odds/RangeTableModel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

namespace chancery::ui {

using dice::Measure;

OddsPane::OddsPane()
    : m_measures(new QTabBar), m_question(new QuestionBar(m_measures)), m_target(new QLineEdit),
      m_targetPart(pane(across({labelFor(Tr::tr("Tar&get"), m_target), m_target}))), m_answer(note()),
      m_notice(new Notice), m_estimate(new Notice), m_view(new OddsChartView), m_oddsModel(new OddsTableModel(this)),
      m_rangeModel(new RangeTableModel(this)), m_table(new QTableView) {
    m_measures->setObjectName("measure");
    m_measures->setAccessibleName(Tr::tr("What the chart shows"));
    m_measures->setDrawBase(false);
    for (const Measure each : {Measure::Exactly, Measure::AtLeast, Measure::AtMost})
        m_measures->addTab(render::measureTitle(each));
    m_target->setObjectName("target");
    m_target->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,15}"), this));
    m_target->setFixedWidth(8 * fontMetrics().horizontalAdvance(u'0'));
    m_answer->setObjectName("targetChance");
    m_notice->setObjectName("oddsNotice");
    m_estimate->setObjectName("estimateNotice");
    m_table->setObjectName("oddsTable");
    m_table->setAccessibleName(Tr::tr("Table of the odds"));
    m_table->setModel(m_oddsModel);
    styleResultTable(*m_table);
    m_table->setItemDelegate(new ShareBarDelegate(this));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    QBoxLayout* answerRow = across({m_targetPart});
    answerRow->addWidget(m_answer, 1);
    QWidget* underChart = pane(down({m_estimate, pane(answerRow), m_table}));
    QBoxLayout* layout = down({m_question});
    layout->addWidget(splitPanes("oddsPanes", Qt::Vertical, {{m_view, 400}, {underChart, 220}}), 1);
    setLayout(layout);
    // Over the chart and not above it, or each half-typed expression would make the chart jump.
    QBoxLayout* overlay = down({nullptr, m_notice, nullptr});
    overlay->setContentsMargins(6 * margin, 0, 3 * margin, 0);
    m_view->setLayout(overlay);

    m_slow.setSingleShot(true);
    m_slow.setInterval(300);
    connect(&m_slow, &QTimer::timeout, this, &OddsPane::showWorking);
    connect(&m_job, &JobRunner::failed, this, &OddsPane::showFailure);
    connect(m_question, &QuestionBar::changed, this, &OddsPane::followQuestion);
    connect(m_question, &QuestionBar::dialectChosen, this, &OddsPane::dialectChosen);
    connect(m_target, &QLineEdit::textChanged, this, &OddsPane::followTarget);
    connect(m_measures, &QTabBar::currentChanged, this, &OddsPane::showChart);
}

void OddsPane::setRoll(const QString& text, dice::Dialect dialect, const dice::RollBook& book) {
    m_question->setRoll(text, dialect, book);
}

void OddsPane::setRolled(const QString& text, std::optional<qint64> total) {
    m_rolledText = text;
    m_rolled = total;
    showChart();
}

void OddsPane::rememberIn(OpenDocument& document) const {
    remember(document, m_measures);
    remember(document, m_target);
    m_question->rememberIn(document);
}

void OddsPane::addComparison(const QString& text) {
    m_question->addComparison(text);
}

std::optional<qint64> OddsPane::target() const {
    bool isNumber = false;
    const qint64 number = m_target->text().toLongLong(&isNumber);
    return isNumber && m_question->takesTarget() ? std::optional(number) : std::nullopt;
}

Measure OddsPane::measure() const {
    return static_cast<Measure>(m_measures->currentIndex());
}

Result<dice::Question> OddsPane::question() const {
    Result<dice::Question> asked = m_question->question();
    if (asked) {
        asked->target = target();
        asked->allowance = m_allowance;
    }
    return asked;
}

std::function<Result<render::AnswerChart>(const std::stop_token&)> OddsPane::calculation() const {
    return [asked = question(), shown = measure()](const std::stop_token& stop) -> Result<render::AnswerChart> {
        const Result<QList<dice::Answer>> answers = asked ? dice::answer(*asked, stop) : asked.diagnostics;
        if (!answers)
            return answers.diagnostics;
        return render::chartOf(*asked, *answers, shown);
    };
}

void OddsPane::followQuestion() {
    m_allowance = dice::Budget::quick;
    m_targetPart->setVisible(m_question->takesTarget());
    recalculate();
}

// Only over a range is the target more than a look into the odds at hand.
void OddsPane::followTarget() {
    const Result<dice::Question> asked = question();
    if (asked && asked->range)
        recalculate();
    else
        showChart();
}

void OddsPane::workPatiently() {
    m_allowance = dice::Budget::patient;
    m_estimate->hide();
    recalculate();
}

void OddsPane::recalculate() {
    const Result<dice::Question> asked = question();
    m_slow.start();
    m_job.run(
        [asked](const Job& job) -> Result<QList<dice::Answer>> {
            return asked ? dice::answer(*asked, job.stopToken()) : asked.diagnostics;
        },
        [this, asked](const Result<QList<dice::Answer>>& answers) {
            takeAnswers(asked.value.value_or(dice::Question()), answers);
        });
}

void OddsPane::showWorking() {
    m_notice->say(Notice::Kind::Information, Tr::tr("Working out the odds…"), Tr::tr("Stop"), [this] { m_job.stop(); });
}

void OddsPane::takeAnswers(const dice::Question& asked, const Result<QList<dice::Answer>>& answers) {
    const QString patience = m_allowance < dice::Budget::patient ? Tr::tr("Try for Longer") : QString();
    if (!answers) {
        const Diagnostic& error = answers.diagnostics.first();
        showFailure(error.where.file.isEmpty() ? error.cause : error.where.file + ": " + error.cause);
        if (error.id == u"too-complex")
            m_notice->say(Notice::Kind::Information, m_notice->text(), patience, [this] { workPatiently(); });
        return;
    }

    m_slow.stop();
    m_notice->hide();
    m_answered = asked;
    m_answers = *answers;
    if (m_answers.first().refusal)
        m_estimate->say(Notice::Kind::Warning,
                        Tr::tr("This is an estimate from simulated rolls: the exact odds would take too much work."),
                        patience, [this] { workPatiently(); });
    else
        m_estimate->hide();
    showChart();
}

void OddsPane::showFailure(const QString& why) {
    m_slow.stop();
    if (const QString& fault = m_question->fieldFault(); !fault.isEmpty())
        m_notice->say(Notice::Kind::Error, fault + u' ' + Tr::tr("These odds are stale."));
    else
        m_notice->say(Notice::Kind::Information, Tr::tr("These odds are stale: %1.").arg(why));
}

void OddsPane::showChart() {
    if (m_answers.isEmpty())
        return;

    const render::AnswerChart chart = render::chartOf(m_answered, m_answers, measure());
    m_measures->setEnabled(!m_answered.range);
    m_answer->setText(answerWords());
    if (const auto* range = std::get_if<render::RangeChart>(&chart)) {
        m_view->setChart(*range);
        m_rangeModel->setChart(*range);
        showTable(m_rangeModel);
    } else {
        showOdds(std::get<render::OddsChart>(chart));
    }
}

void OddsPane::showOdds(render::OddsChart chart) {
    chart.target = target();
    if (m_answered.kind != dice::Question::Kind::Attack && chart.series.first().name == m_rolledText)
        chart.rolled = m_rolled;
    m_view->setChart(chart);
    m_oddsModel->setChart(chart);
    showTable(m_oddsModel);
    if (const std::optional<qint64> shown = chart.rolled && !m_target->hasFocus() ? chart.rolled : chart.target)
        m_table->scrollTo(m_oddsModel->index(m_oddsModel->rowNear(*shown), 0), QAbstractItemView::PositionAtCenter);
}

void OddsPane::showTable(QAbstractItemModel* model) {
    if (m_table->model() == model)
        return;
    QItemSelectionModel* earlier = m_table->selectionModel();
    m_table->setModel(model);
    delete earlier;
    m_table->scrollToTop();
}

QString OddsPane::answerWords() const {
    const std::optional<qint64> total = target();
    const bool takesTarget = m_answered.kind == dice::Question::Kind::Odds;
    if (takesTarget && !total)
        return Tr::tr("Type a total to see the chance of meeting it.");
    if (m_answered.range)
        return {};

    QStringList parts;
    if (!takesTarget) {
        for (const dice::Figure& figure : m_answers.first().figures)
            parts << figure.name + ": " + figure.text();
        if (m_answered.kind == dice::Question::Kind::Versus)
            std::ranges::reverse(parts); // The worst first, as in the bar above.
        return parts.join("   ·   ");
    }
    for (const dice::NamedOdds& each : m_answers.first().series)
        parts << Tr::tr("%1 with %2")
                     .arg(dice::chanceText(each.odds.chance(Measure::AtLeast, *total)), excerpt(each.name, 24));
    return Tr::tr("At least %1: %2").arg(*total).arg(parts.join(", "));
}

} // namespace chancery::ui
