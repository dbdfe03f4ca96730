#include "ui/bingo/dialogs/SpreadDialog.h"

#include "core/bingo/Measure.h"
#include "core/bingo/checks/Places.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "ui/bingo/views/BarChart.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace chancery::ui {
namespace {

QList<Bar> tierBars(const bingo::Spread& spread) {
    QHash<int, QStringList> names;
    const bingo::GoalList& list = spread.conversion.list;
    for (const bingo::Goal& goal : list.goals) {
        if (!goal.isDisabled)
            names[goal.tier] << bingo::squareText(goal, list.generator);
    }

    QList<Bar> bars;
    const double longest = spread.tiers.last().most;
    for (const bingo::TierSpan& span : spread.tiers) {
        bars.append({{excerpt(names[span.tier].join(", "), 300), QString::number(span.tier),
                      QString::number(span.goals), numberText(span.least), numberText(span.most)},
                     longest > 0 ? std::max(0.0, span.most / longest) : 0});
    }
    return bars;
}

/// All of them at once, so that they can be mended in one go.
QList<Bar> goalsWithoutNumbers(const bingo::GoalList& list, const Diagnostics& errors) {
    QList<Bar> bars;
    for (const Diagnostic& error : errors) {
        if (error.id != u"no-number")
            continue;
        const QString name = bingo::squareText(list.goals[error.anchor.row], list.generator);
        bars.append(
            {{Tr::tr("Row %1: %2").arg(QString::number(error.anchor.row + 1), excerpt(name, 300)), {}, {}, {}, {}}, 0});
    }
    return bars;
}

} // namespace

SpreadDialog::SpreadDialog(QWidget* parent, bingo::GoalList list)
    : QDialog(parent), m_list(std::move(list)), m_column(choiceField(bingo::numericColumns(m_list))),
      m_generator(new QComboBox),
      m_tiers(new BarChart("spreadPreview",
                           {Tr::tr("Preview"), Tr::tr("Tier"), Tr::tr("Goals"), Tr::tr("From"), Tr::tr("To")})),
      m_remarks(note()) {
    setObjectName("spreadDialog");
    setWindowTitle(Tr::tr("Spread over Tiers"));
    m_column->setObjectName("spreadColumn");
    m_generator->setObjectName("spreadGenerator");
    if (const std::optional<bingo::Column> measure = bingo::measureOf(m_list))
        m_column->setCurrentText(measure->key);
    for (const bingo::GeneratorInfo& info : bingo::generators()) {
        if (info.tiers > 0)
            m_generator->addItem(bingo::generatorTitle(info.generator), static_cast<int>(info.generator));
    }
    const bingo::Generator usual = m_list.hasTiers() ? m_list.generator : bingo::Generator::SrlV5;
    m_generator->setCurrentIndex(m_generator->findData(static_cast<int>(usual)));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(Tr::tr("Spread"));
    QWidget* choices = pane(across({labelFor(Tr::tr("&Column"), m_column), m_column,
                                    labelFor(Tr::tr("&Generator"), m_generator), m_generator, nullptr}));
    QBoxLayout* layout = down({choices, m_tiers, m_remarks, buttons});
    layout->setContentsMargins(margin, margin, margin, margin);
    setLayout(layout);
    resize(100 * fontMetrics().averageCharWidth(), 34 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox* choice : {m_column, m_generator})
        connect(choice, &QComboBox::currentIndexChanged, this, &SpreadDialog::preview);
    preview();
}

std::optional<bingo::GoalList> SpreadDialog::ask() {
    if (exec() != Accepted || !m_spread)
        return std::nullopt;
    return m_spread->conversion.list;
}

void SpreadDialog::preview() {
    const auto generator = static_cast<bingo::Generator>(m_generator->currentData().toInt());
    m_spread = bingo::spreadOverTiers(m_list, m_column->currentText(), generator);
    m_accept->setEnabled(m_spread.value.has_value());
    const QList<Bar> lacking = goalsWithoutNumbers(m_list, m_spread.diagnostics);
    m_tiers->setBars(m_spread ? tierBars(*m_spread) : lacking);
    if (m_spread)
        m_remarks->setText(m_spread->conversion.remarks.join(u' '));
    else if (lacking.size() > 1)
        m_remarks->setText(Tr::tr("The goals cannot be spread until those above have a number in the column %1.")
                               .arg(bingo::quoted(m_column->currentText())));
    else
        m_remarks->setText(Tr::tr("The goals cannot be spread yet: %1.").arg(m_spread.diagnostics.first().cause));
}

} // namespace chancery::ui
