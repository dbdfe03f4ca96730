#include "ui/dice/OddsPane.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/dice/OddsChartView.h"
#include "ui/dice/OddsTableModel.h"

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

OddsPane::OddsPane(std::function<QString(const QString&)> resolve)
    : m_resolve(std::move(resolve)), m_measures(new QTabBar), m_compare(new QLineEdit), m_target(new QLineEdit),
      m_answer(note()), m_notice(new Notice), m_view(new OddsChartView), m_model(new OddsTableModel(this)),
      m_table(new QTableView) {
    m_measures->setObjectName("measure");
    m_measures->setAccessibleName(Tr::tr("What the chart shows"));
    m_measures->setDrawBase(false);
    for (const Measure measure : {Measure::Exactly, Measure::AtLeast, Measure::AtMost})
        m_measures->addTab(render::measureTitle(measure));
    m_compare->setObjectName("compare");
    m_compare->setPlaceholderText(Tr::tr("Other rolls, such as: 3d6; d20"));
    m_compare->setClearButtonEnabled(true);
    m_target->setObjectName("target");
    m_target->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,15}"), this));
    m_target->setFixedWidth(8 * fontMetrics().horizontalAdvance(u'0'));
    m_answer->setObjectName("targetChance");
    m_notice->setObjectName("oddsNotice");
    m_table->setObjectName("oddsTable");
    m_table->setAccessibleName(Tr::tr("Table of the odds"));
    m_table->setModel(m_model);
    styleResultTable(*m_table);
    m_table->setItemDelegate(new ShareBarDelegate(this));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    QBoxLayout* targetRow = across({labelFor(Tr::tr("Tar&get"), m_target), m_target});
    targetRow->addWidget(m_answer, 1);
    QSplitter* splitter =
        splitPanes("oddsPanes", Qt::Vertical, {{m_view, 400}, {pane(down({pane(targetRow), m_table})), 220}});
    QBoxLayout* layout =
        down({wrappingRow({m_measures, pane(across({labelFor(Tr::tr("&Compare with"), m_compare), m_compare}))})});
    // Over the chart and not above it, or each half-typed expression would make the chart jump.
    QBoxLayout* overlay = down({nullptr, m_notice, nullptr});
    overlay->setContentsMargins(6 * margin, 0, 3 * margin, 0);
    m_view->setLayout(overlay);
    layout->addWidget(splitter, 1);
    setLayout(layout);

    m_slow.setSingleShot(true);
    m_slow.setInterval(300);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        m_notice->say(Notice::Kind::Information, Tr::tr("Working out the odds…"), Tr::tr("Stop"),
                      [this] { m_job.stop(); });
    });
    connect(&m_job, &JobRunner::failed, this, &OddsPane::showFailure);
    connect(m_compare, &QLineEdit::textChanged, this, &OddsPane::recalculate);
    connect(m_target, &QLineEdit::textChanged, this, &OddsPane::showChart);
    connect(m_measures, &QTabBar::currentChanged, this, [this](int index) {
        m_chart.measure = static_cast<Measure>(index);
        showChart();
    });
}

void OddsPane::setExpression(const QString& text) {
    m_text = text.trimmed();
    recalculate();
}

void OddsPane::setRolled(const QString& text, std::optional<qint64> total) {
    m_rolledText = text;
    m_rolled = total;
    showChart();
}

void OddsPane::rememberIn(OpenDocument& document) const {
    remember(document, m_measures);
    remember(document, m_compare);
    remember(document, m_target);
}

void OddsPane::showFailure(const QString& why) {
    m_slow.stop();
    m_notice->say(Notice::Kind::Information, Tr::tr("These odds are stale (%1).").arg(why));
}

void OddsPane::addComparison(const QString& text) {
    m_compare->setText(m_compare->text().trimmed().isEmpty() ? text : m_compare->text() + "; " + text);
}

std::function<Result<render::OddsChart>(const std::stop_token&)> OddsPane::calculation() const {
    constexpr qsizetype mostSeries = 8;
    QStringList names = m_compare->text().split(u';');
    names.prepend(m_text);
    for (QString& name : names)
        name = name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    QStringList texts;
    for (const QString& name : names.mid(0, mostSeries))
        texts << m_resolve(name);
    return [names, texts, settings = m_chart](const std::stop_token& stop) -> Result<render::OddsChart> {
        if (names.isEmpty() || names.size() > mostSeries)
            return Diagnostic::error("limit", Tr::tr("a chart shows from 1 to %1 rolls").arg(mostSeries));
        render::OddsChart chart = settings;
        chart.series.clear();
        for (qsizetype i = 0; i < names.size(); ++i) {
            const dice::Parsed parsed = dice::parse(texts[i]);
            const Result<dice::Odds> odds =
                parsed.expression ? dice::odds(*parsed.expression, stop) : parsed.diagnostics();
            if (!odds)
                return inFile(odds.diagnostics, excerpt(names[i], 30));
            chart.series.append({names[i], *odds});
        }
        return chart;
    };
}

void OddsPane::recalculate() {
    m_slow.start();
    m_job.run([work = calculation()](const Job& job) { return work(job.stopToken()); },
              [this](const Result<render::OddsChart>& chart) {
                  m_slow.stop();
                  if (chart) {
                      m_chart.series = chart->series;
                      m_notice->hide();
                      showChart();
                      return;
                  }
                  const Diagnostic& error = chart.diagnostics.first();
                  showFailure(error.where.file.isEmpty() ? error.cause : error.where.file + ": " + error.cause);
              });
}

void OddsPane::showChart() {
    bool hasTarget = false;
    const qint64 target = m_target->text().toLongLong(&hasTarget);
    m_chart.target = hasTarget ? std::optional(target) : std::nullopt;
    m_chart.rolled = !m_chart.series.isEmpty() && m_chart.series.first().name == m_rolledText ? m_rolled : std::nullopt;
    m_view->setChart(m_chart);
    m_model->setChart(m_chart);
    if (const std::optional<qint64> shown = m_chart.rolled && !m_target->hasFocus() ? m_chart.rolled : m_chart.target)
        m_table->scrollTo(m_model->index(m_model->rowNear(*shown), 0), QAbstractItemView::PositionAtCenter);

    QStringList chances;
    for (const dice::NamedOdds& each : std::as_const(m_chart.series))
        chances << Tr::tr("%1 with %2")
                       .arg(dice::chanceText(each.odds.chance(Measure::AtLeast, target)), excerpt(each.name, 24));
    m_answer->setText(hasTarget ? Tr::tr("At least %1: %2").arg(target).arg(chances.join(", "))
                                : Tr::tr("Type a total to see the chance of meeting it."));
}

} // namespace chancery::ui
