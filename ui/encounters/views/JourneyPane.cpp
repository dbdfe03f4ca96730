#include "ui/encounters/views/JourneyPane.h"

#include "core/common/Tr.h"
#include "core/encounters/journeys/Journeys.h"
#include "core/encounters/journeys/LogText.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/encounters/views/JourneyModel.h"
#include "ui/encounters/views/PlanForm.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

namespace {

Result<Journey> nextJourney(const Campaign& campaign, const TableChoices& choices, const QString& seed) {
    const Result<TableMaker> maker = TableMaker::forPlay(campaign, choices);
    if (!maker)
        return maker.diagnostics;
    const JourneyPlan& plan = campaign.log.plan;
    return rollJourney(maker->catalog, plan,
                       {maker->conditionsBesides(plan.watches), maker->layout, uniquesMet(campaign.log)}, seed);
}

Result<Watch> nextWatch(const Campaign& campaign, const TableChoices& choices, int journey, int line) {
    const Result<TableMaker> maker = TableMaker::forPlay(campaign, choices);
    return maker ? rerolledWatch(maker->catalog, maker->layout, campaign.log, journey, line) : maker.diagnostics;
}

bool hasNotes(const Watch& watch) {
    return watch.meeting && !watch.meeting->notes.isEmpty();
}

} // namespace

JourneyPane::JourneyPane(EncountersDocument& document)
    : m_document(document), m_plan(new PlanForm(document.document())), m_seed(new SeedField), m_notice(new Notice),
      m_journeys(new QComboBox), m_model(new JourneyModel(this)), m_lines(new QTableView), m_met(note()),
      m_roll(makeAction(this, "rollJourney", Tr::tr("Roll &Journey"), "dice", QKeySequence("F6"))),
      m_reroll(makeAction(this, "rerollLine", Tr::tr("R&eroll Line"), {}, QKeySequence("F7"))),
      m_strike(makeAction(this, "strikeLine", Tr::tr("&Strike Line"), {}, QKeySequence("Shift+F7"))),
      m_copy(makeAction(this, "copyJourney", Tr::tr("Copy Journey as &Markdown"), "copy")),
      m_copyLog(makeAction(this, "copyJourneys", Tr::tr("Copy &All Journeys as Markdown"))),
      m_delete(makeAction(this, "deleteJourney", Tr::tr("&Delete Journey"), "delete")) {
    m_seed->findChild<QLineEdit*>()->setObjectName("journeySeed"); // "seed" is that of the table.
    m_notice->setObjectName("journeyNotice");
    m_met->setObjectName("uniquesMet");
    m_journeys->setObjectName("journeys");
    m_journeys->setAccessibleName(Tr::tr("Journeys in the log"));
    m_journeys->setPlaceholderText(Tr::tr("No journey yet"));
    m_journeys->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_journeys->setMinimumContentsLength(12);
    m_journeys->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setUpLines();

    QWidget* commands =
        pane(across({toolButton(m_reroll, Qt::ToolButtonTextOnly), toolButton(m_strike, Qt::ToolButtonTextOnly),
                     toolButton(m_copy), toolButton(m_delete)}));
    QBoxLayout* layout = down({m_plan, wrappingRow({primaryButton(m_roll), m_seed, nullptr}), m_notice,
                               wrappingRow({m_journeys, commands}), m_lines, m_met});
    layout->setStretchFactor(m_lines, 1);
    setLayout(layout);

    connect(m_roll, &QAction::triggered, this, &JourneyPane::roll);
    connect(m_reroll, &QAction::triggered, this, &JourneyPane::reroll);
    connect(m_strike, &QAction::triggered, this, &JourneyPane::strike);
    connect(m_copy, &QAction::triggered, this, &JourneyPane::copyJourney);
    connect(m_copyLog, &QAction::triggered, this, &JourneyPane::copyLog);
    connect(m_delete, &QAction::triggered, this, &JourneyPane::deleteJourney);
    connect(m_journeys, &QComboBox::currentIndexChanged, this, &JourneyPane::showJourney);
    connect(m_lines->selectionModel(), &QItemSelectionModel::currentChanged, this, &JourneyPane::updateActions);
    connect(&document.document(), &DocumentBase::changed, this, &JourneyPane::showLog);
    showLog();
    showJourney();
}

void JourneyPane::setUpLines() {
    m_lines->setObjectName("journeyLines");
    m_lines->setAccessibleName(Tr::tr("Watches of the journey"));
    m_lines->setModel(m_model);
    styleResultTable(*m_lines);
    m_lines->setSelectionMode(QAbstractItemView::SingleSelection);
    m_lines->setWordWrap(true);
    m_lines->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_lines->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_lines->addActions({m_reroll, m_strike, m_copy});
    m_lines->verticalHeader()->setMinimumSectionSize(m_lines->verticalHeader()->defaultSectionSize());

    QHeaderView* header = m_lines->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(JourneyModel::Day, QHeaderView::Interactive);
    header->setSectionResizeMode(JourneyModel::Watch, QHeaderView::ResizeToContents);
}

QList<QAction*> JourneyPane::menuActions() const {
    return {m_roll, m_seed->renewAction(), m_reroll, m_strike, m_copy, m_copyLog, m_delete};
}

QAction* JourneyPane::newSeedAction() const {
    return m_seed->renewAction();
}

/// Turns to the first journey that changed, so that an undo shows what it did.
void JourneyPane::showLog() {
    const QList<Journey>& journeys = log().journeys;
    if (journeys == m_shown)
        return;

    m_rolling.cancel(); // It began from a log that is no more.
    const qsizetype changed = std::ranges::mismatch(journeys, m_shown).in1 - journeys.begin();
    const qsizetype chosen = m_shown.isEmpty() ? journeys.size() - 1 : std::min(changed, journeys.size() - 1);
    m_shown = journeys;
    {
        const QSignalBlocker notAChoice(m_journeys);
        m_journeys->clear();
        for (const Journey& journey : journeys)
            m_journeys->addItem(Tr::tr("%1. %2, seed %3")
                                    .arg(QString::number(m_journeys->count() + 1), excerpt(routeText(journey), 90),
                                         excerpt(journey.seed, 20)));
        m_journeys->setCurrentIndex(static_cast<int>(chosen));
    }
    showJourney();
}

void JourneyPane::showJourney() {
    constexpr qsizetype mostRowsToMeasure = 300;
    const QList<Watch> watches = m_shown.value(m_journeys->currentIndex()).watches;
    m_lines->verticalHeader()->setSectionResizeMode(watches.size() > mostRowsToMeasure ? QHeaderView::Fixed
                                                                                       : QHeaderView::ResizeToContents);
    m_model->setWatches(watches);
    m_lines->setColumnHidden(JourneyModel::Watch, std::ranges::all_of(watches, &QString::isEmpty, &Watch::name));
    m_lines->setColumnHidden(JourneyModel::Notes, std::ranges::none_of(watches, hasNotes));
    m_lines->resizeColumnToContents(JourneyModel::Day);
    const int widestDay = 20 * fontMetrics().horizontalAdvance(u'0');
    m_lines->setColumnWidth(JourneyModel::Day, std::min(m_lines->columnWidth(JourneyModel::Day), widestDay));

    const QStringList met = uniquesMet(log());
    m_met->setText(Tr::tr("Met, and not to come again: %1").arg(excerpt(shownName(met.join("; ")), 200)));
    m_met->setHidden(met.isEmpty());
    updateActions();
}

void JourneyPane::updateActions() {
    const int line = m_lines->currentIndex().row();
    const bool hasLine = line >= 0 && line < m_model->rowCount();
    m_reroll->setEnabled(hasLine);
    m_strike->setEnabled(hasLine && m_model->watches()[line].meeting);
    m_strike->setText(hasLine && m_model->watches()[line].isStruck ? Tr::tr("Re&store Line") : Tr::tr("&Strike Line"));
    for (QAction* action : {m_copy, m_copyLog, m_delete})
        action->setEnabled(!m_shown.isEmpty());
}

bool JourneyPane::report(const Diagnostics& problems) {
    emit wanted();
    if (problems.isEmpty()) {
        m_notice->hide();
        return true;
    }

    const Diagnostic first = errorsFirst(problems).first();
    const Notice::Kind kind = first.isError() ? Notice::Kind::Error : Notice::Kind::Warning;
    const QString text = first.isError() ? Tr::tr("Not done: %1.") : Tr::tr("Take note: %1.");
    if (first.anchor.section < 0)
        m_notice->say(kind, text.arg(first.partAndCause()));
    else
        m_notice->say(kind, text.arg(first.partAndCause()), Tr::tr("Go There"), [this, first] { goTo(first.anchor); });
    if (first.isError() && first.anchor.section == planSection)
        m_plan->goTo(first.anchor);
    return !first.isError();
}

void JourneyPane::goTo(const Anchor& anchor) {
    if (anchor.section == planSection)
        m_plan->goTo(anchor);
    else
        emit entryChosen(anchor);
}

void JourneyPane::roll() {
    const bool isSeedUsed = std::ranges::count(log().journeys, m_seed->seed(), &Journey::seed) > 0;
    if (m_seed->seed().isEmpty() || isSeedUsed)
        m_seed->renew();
    m_rolling.run([campaign = m_document.value(), choices = m_document.choices(),
                   seed = m_seed->seed()](const Job&) { return nextJourney(campaign, choices, seed); },
                  [this](const Result<Journey>& journey) { addJourney(journey); });
}

void JourneyPane::addJourney(const Result<Journey>& journey) {
    if (report(journey.diagnostics))
        m_document.document().edit(Tr::tr("Roll Journey"),
                                   [&journey](Campaign& campaign) { campaign.log.journeys << *journey; });
}

void JourneyPane::reroll() {
    const int journey = m_journeys->currentIndex();
    const int line = m_lines->currentIndex().row();
    if (line < 0)
        return;
    m_rolling.run([campaign = m_document.value(), choices = m_document.choices(), journey,
                   line](const Job&) { return nextWatch(campaign, choices, journey, line); },
                  [=, this](const Result<Watch>& watch) { replaceLine(Tr::tr("Reroll Line"), journey, line, watch); });
}

void JourneyPane::strike() {
    const int journey = m_journeys->currentIndex();
    const int line = m_lines->currentIndex().row();
    if (line >= 0)
        replaceLine(m_model->watches()[line].isStruck ? Tr::tr("Restore Line") : Tr::tr("Strike Line"), journey, line,
                    watchWithStrikeToggled(log(), journey, line));
}

void JourneyPane::replaceLine(const QString& undoText, int journey, int line, const Result<Watch>& watch) {
    if (report(watch.diagnostics))
        m_document.document().edit(undoText,
                                   [&](Campaign& campaign) { campaign.log.journeys[journey].watches[line] = *watch; });
}

void JourneyPane::deleteJourney() {
    report({});
    m_document.document().edit(Tr::tr("Delete Journey"), [journey = m_journeys->currentIndex()](Campaign& campaign) {
        campaign.log.journeys.removeAt(journey);
    });
}

void JourneyPane::copyJourney() {
    QApplication::clipboard()->setText(journeyMarkdown(m_shown.value(m_journeys->currentIndex())));
    remark(this, Tr::tr("Copied as Markdown."));
}

void JourneyPane::copyLog() {
    QApplication::clipboard()->setText(logMarkdown(log()));
    remark(this, Tr::tr("Copied as Markdown."));
}

} // namespace chancery::ui
