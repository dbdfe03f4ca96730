#include "ui/dice/OddsPane.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/TableView.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QSplitter>
#include <QTabBar>

namespace chancery::ui {

using dice::Measure;

/// The pointer, or Left and Right, move the read-out.
class OddsChartView : public QWidget {
public:
    OddsChartView() {
        setObjectName("chart");
        setAccessibleName(Tr::tr("Chart of the odds"));
        setMouseTracking(true);
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(200);
    }

    void setChart(const render::OddsChart& chart) {
        m_chart = chart;
        pointAt(std::nullopt);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const render::Colours colours = render::Colours::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_chart.paint(painter, size(), colours);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(hasFocus() ? colours.accent : colours.rule);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }

    void mouseMoveEvent(QMouseEvent* event) override { pointAt(m_chart.totalAt(event->position(), size())); }
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pointAt(std::nullopt); }

    void keyPressEvent(QKeyEvent* event) override {
        if (m_chart.series.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
            return QWidget::keyPressEvent(event);
        const auto [first, last] = m_chart.range();
        const qint64 step = event->key() == Qt::Key_Left ? -1 : 1;
        pointAt(std::clamp(m_chart.pointedAt ? *m_chart.pointedAt + step : (first + last) / 2, first, last));
    }

private:
    void pointAt(std::optional<qint64> total) {
        m_chart.pointedAt = total;
        QStringList summaries;
        for (const dice::NamedOdds& each : std::as_const(m_chart.series))
            summaries << each.name + ": " + dice::summaryText(each.odds);
        setAccessibleDescription((total ? m_chart.readOut(*total) : summaries).join(u'\n'));
        update();
    }

    render::OddsChart m_chart;
};

/// All three measures of one expression, or the chosen measure of several.
class OddsTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setChart(const render::OddsChart& chart) {
        constexpr qsizetype mostRows = 20'000;
        beginResetModel();
        m_chart = chart;
        m_totals.clear();
        for (const dice::NamedOdds& each : chart.series) {
            const QList<dice::Odds::Line>& lines = each.odds.lines;
            const auto [first, last] = each.odds.bulk(lines.size() > 100 ? 1e-9 : 0);
            const qsizetype start =
                std::ranges::lower_bound(lines, first, {}, &dice::Odds::Line::total) - lines.begin();
            const qsizetype merged = m_totals.size();
            const qsizetype stride = (lines.size() - start) / mostRows + 1;
            for (qsizetype i = start; i < lines.size() && lines[i].total <= last; i += stride)
                m_totals << lines[i].total;
            std::inplace_merge(m_totals.begin(), m_totals.begin() + merged, m_totals.end());
        }
        m_totals.erase(std::unique(m_totals.begin(), m_totals.end()), m_totals.end());
        endResetModel();
    }

    int rowNear(qint64 total) const {
        return static_cast<int>(std::ranges::lower_bound(m_totals, total) - m_totals.begin());
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_totals.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : 1 + (isComparison() ? static_cast<int>(m_chart.series.size()) : 3);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || role != Qt::DisplayRole)
            return {};
        if (section == 0)
            return Tr::tr("Total");
        const QString measure = render::measureTitle(measureOf(section));
        return isComparison() ? excerpt(m_chart.series[section - 1].name, 24) + " · " + measure : measure;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const qint64 total = m_totals[index.row()];
        if (index.column() == 0)
            return role != Qt::DisplayRole   ? QVariant()
                   : total == m_chart.rolled ? Tr::tr("%1  ◂ rolled").arg(total)
                                             : QString::number(total);
        const double chance =
            m_chart.series[isComparison() ? index.column() - 1 : 0].odds.chance(measureOf(index.column()), total);
        if (role == ShareBarDelegate::ShareRole)
            return chance;
        return role == Qt::DisplayRole ? dice::chanceText(chance) : QVariant();
    }

private:
    bool isComparison() const { return m_chart.series.size() > 1; }
    Measure measureOf(int column) const { return isComparison() ? m_chart.measure : static_cast<Measure>(column - 1); }

    render::OddsChart m_chart;
    QList<qint64> m_totals;
};

OddsPane::OddsPane(std::function<QString(const QString&)> resolve)
    : m_resolve(std::move(resolve)), m_compare(new QLineEdit), m_target(new QLineEdit), m_answer(note()),
      m_notice(new Notice), m_view(new OddsChartView), m_model(new OddsTableModel(this)), m_table(new QTableView) {
    auto* measures = new QTabBar;
    measures->setObjectName("measure");
    measures->setAccessibleName(Tr::tr("What the chart shows"));
    measures->setDrawBase(false);
    for (const Measure measure : {Measure::Exactly, Measure::AtLeast, Measure::AtMost})
        measures->addTab(render::measureTitle(measure));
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
    styleTable(*m_table);
    m_table->setTabKeyNavigation(false);
    m_table->setItemDelegate(new ShareBarDelegate(this));
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    QBoxLayout* targetRow = across({labelFor(Tr::tr("Tar&get"), m_target), m_target});
    targetRow->addWidget(m_answer, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("oddsPanes");
    splitter->addWidget(m_view);
    splitter->addWidget(pane(down({pane(targetRow), m_table})));
    splitter->setSizes({400, 220});
    QBoxLayout* layout = down({pane(across({measures, labelFor(Tr::tr("&Compare with"), m_compare), m_compare}))});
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
    connect(m_compare, &QLineEdit::textChanged, this, &OddsPane::recalculate);
    connect(m_target, &QLineEdit::textChanged, this, &OddsPane::showChart);
    connect(measures, &QTabBar::currentChanged, this, [this](int index) {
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
                  const QString why = error.where.file.isEmpty() ? error.cause : error.where.file + ": " + error.cause;
                  m_notice->say(Notice::Kind::Information, Tr::tr("These odds are stale (%1).").arg(why));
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
