#include "ui/encounters/EncountersEditor.h"

#include "core/common/Tr.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/Formats.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/encounters/CampaignEditor.h"
#include "ui/encounters/views/GraphView.h"
#include "ui/encounters/views/HandoutPane.h"
#include "ui/encounters/views/JourneyPane.h"
#include "ui/encounters/views/Overview.h"
#include "ui/encounters/views/TablePane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

namespace {

/// The name of the location that this one is an overflow of, or else its own.
QString firstOfChain(const Catalog& catalog, int location) {
    while (catalog.locations.value(location).kind == Catalog::Place::Kind::Overflow)
        --location;
    return catalog.locations.value(location).name;
}

} // namespace

EncountersEditor::EncountersEditor(EncountersDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_editor(new CampaignEditor(document.document())),
      m_conditions(new ConditionList),
      m_doublingNote(note(Tr::tr("A condition only doubles a weight, so day creatures still appear at night. "
                                 "To rule them out, fill in Only When."))),
      m_filter(new QLineEdit), m_location(new QComboBox), m_die(new QComboBox),
      m_overflow(new QCheckBox(Tr::tr("Overfl&ow"))), m_notice(new Notice), m_views(new QTabWidget),
      m_table(new TablePane), m_journey(new JourneyPane(document)), m_handout(new HandoutPane(document)),
      m_graph(new GraphView), m_graphShowsAll(new QCheckBox(Tr::tr("Whole campaign"))), m_overview(new Overview),
      m_print(makeAction(this, "printTables", Tr::tr("&Print Preview"), "print", QKeySequence("Ctrl+P"))),
      m_clearConditions(makeAction(this, "clearConditions", Tr::tr("Clear C&onditions"), "close")) {
    QWidget* panes = splitPanes("panes", Qt::Horizontal,
                                {{m_editor, 470, true}, {conditionsPane(), 160}, {resultPane(), 700, true}});
    QBoxLayout* layout = down({panes, m_doublingNote});
    layout->setStretchFactor(panes, 1);
    setLayout(layout);
    setFocusProxy(m_editor);

    m_conditions->setActive(document.choices().conditions);
    remember(document, m_filter);
    remember(document, m_overflow);
    remember(document, m_views);
    remember(document, m_graphShowsAll);
    m_table->rememberIn(document);
    m_editor->rememberIn(document);

    connect(&document, &EncountersDocument::calculated, this, &EncountersEditor::showCalculation);
    connect(m_conditions, &ConditionList::activeChanged, this, &EncountersEditor::noteConditions);
    connect(m_conditions, &ConditionList::refused, this, &Editor::statusMessage);
    connect(m_clearConditions, &QAction::triggered, m_conditions, &ConditionList::clearActive);
    connect(m_die, &QComboBox::currentTextChanged, this, &EncountersEditor::noteDie);
    connect(m_editor, &CampaignEditor::tablePasted, this, &Editor::importRequested);
    connect(m_location, &QComboBox::currentIndexChanged, this, &EncountersEditor::chooseLocation);
    connect(m_views, &QTabWidget::currentChanged, this, &EncountersEditor::followView);
    connect(m_graphShowsAll, &QCheckBox::toggled, this, &EncountersEditor::showWholeGraph);
    connect(m_graph, &GraphView::locationClicked, m_location, &QComboBox::setCurrentIndex);
    connect(m_editor, &CampaignEditor::locationRowChosen, this, &EncountersEditor::chooseLocationOfEntry);
    connect(m_table, &TablePane::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_table, &TablePane::rolled, this, &EncountersEditor::showRolledTable);
    connect(m_overview, &Overview::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_journey, &JourneyPane::wanted, this, &EncountersEditor::showJourney);
    connect(m_journey, &JourneyPane::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_handout, &HandoutPane::saveRequested, this, [this] { emit exportRequested(HandoutPane::pdfFormat()); });
    connect(m_print, &QAction::triggered, this, &EncountersEditor::showHandout);
    offerNewSeed();
    showCalculation();
}

QWidget* EncountersEditor::conditionsPane() {
    m_filter->setObjectName(EncountersDocument::filterKey);
    m_filter->setClearButtonEnabled(true);
    m_filter->setToolTip(Tr::tr("Keeps the encounters whose own column fits. Compare with = != < <= > >=, and put "
                                "semicolons between several"));
    m_filterPane = pane(down({labelFor(Tr::tr("Onl&y those with"), m_filter), m_filter}));
    QWidget* title = pane(across({heading(Tr::tr("Conditions")), nullptr, toolButton(m_clearConditions)}));
    return pane(down({title, m_conditions, m_filterPane}));
}

QWidget* EncountersEditor::resultPane() {
    m_location->setObjectName("location");
    m_location->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_location->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_location->setMaxVisibleItems(24);
    m_die->setObjectName(EncountersDocument::dieKey);
    m_die->setEditable(true);
    m_die->setCompleter(nullptr);
    m_die->setToolTip(Tr::tr("With Own, a ready-made table keeps its die, and any other is on d100"));
    m_die->setInsertPolicy(QComboBox::NoInsert);
    m_die->addItems(
        {Tr::tr("Own"), "d100", "d20", "d12", "d10", "d8", "d6", "d66", "d1000", "2d6", "3d6", "2d10", "d8+d12"});
    m_overflow->setObjectName(EncountersDocument::overflowKey);
    m_overflow->setToolTip(Tr::tr("Where the die is too small, let the last row lead to a further table"));
    m_notice->setObjectName("tableNotice");
    m_views->setObjectName("views");
    m_views->setAccessibleName(Tr::tr("Results"));
    m_views->setDocumentMode(true);
    m_views->addTab(underTabs(m_table), Tr::tr("Table"));
    m_views->addTab(underTabs(m_journey), Tr::tr("Journey"));
    m_views->addTab(underTabs(m_handout), Tr::tr("Handout"));
    m_views->addTab(graphPage(), Tr::tr("Graph"));
    m_views->addTab(underTabs(pane(down({m_overview}))), Tr::tr("Overview"));
    m_location->setMinimumContentsLength(12);
    QWidget* place = pane(across({labelFor(Tr::tr("&Location"), m_location), m_location}));
    QWidget* die = pane(across({labelFor(Tr::tr("D&ie"), m_die), m_die, m_overflow}));
    return pane(down({wrappingRow({place, die}), m_notice, m_views}));
}

QWidget* EncountersEditor::graphPage() {
    m_graphShowsAll->setObjectName("wholeCampaign");
    QBoxLayout* bar = across({m_graphShowsAll, nullptr});
    for (QAction* action : m_graph->zoomActions())
        bar->addWidget(toolButton(action));
    QBoxLayout* layout = down({pane(bar), m_graph});
    layout->setStretch(1, 1);
    return underTabs(pane(layout));
}

void EncountersEditor::noteConditions() {
    m_document.setConditions(m_conditions->active());
    showConditions();
}

void EncountersEditor::showConditions() {
    const bool hasActive = !m_conditions->active().isEmpty();
    m_clearConditions->setEnabled(hasActive);
    m_doublingNote->setVisible(hasActive);
}

void EncountersEditor::followView() {
    offerNewSeed();
    showLocation();
}

/// The table and the journey each have a seed, and the one shortcut renews that which is in view.
void EncountersEditor::offerNewSeed() {
    const bool showsJourney = m_views->currentWidget() == m_journey;
    m_table->newSeedAction()->setVisible(!showsJourney);
    m_journey->newSeedAction()->setVisible(showsJourney);
}

void EncountersEditor::showCalculation() {
    const EncountersDocument::Calculation& calculation = m_document.calculation();
    m_editor->takeSamplesFrom(calculation.staleReason.isEmpty() ? std::optional(calculation.roller) : std::nullopt);
    m_editor->showCheck(calculation.problems, calculation.tagNames);
    m_conditions->setGroups(tagGroups(tables().catalog));
    m_handout->offerColumns(m_conditions->groups());
    m_table->setMetInLog(uniquesMet(m_document.value().log));
    showConditions();
    showFilter();
    showDie();
    showOverflow();
    showLocationNames();
    showLocation();
}

/// Only a campaign with columns of its own has anything to filter by.
void EncountersEditor::showFilter() {
    const QList<ExtraColumn> columns =
        extraColumns(m_document.value().list(ListKind::Encounters), ListKind::Encounters);
    const auto usual = std::ranges::find_if(columns, isForFiltering, &ExtraColumn::heading);
    m_filter->setPlaceholderText(usual != columns.end() ? usual->heading + " <= 3" : columns.value(0).heading + " = …");
    m_filterPane->setHidden(columns.isEmpty() && m_filter->text().isEmpty());
}

void EncountersEditor::showOverflow() {
    const bool isNeeded = std::ranges::count(tables().tables, Table::Problem::DieTooSmall, &Table::problem) > 0;
    m_overflow->setHidden(!isNeeded && !m_overflow->isChecked());
}

void EncountersEditor::noteDie() {
    const QString text = m_die->currentText().trimmed();
    m_document.setSetting(EncountersDocument::dieKey, text == m_die->itemText(0) ? QString() : text);
}

/// Until the user chooses, "Own" shows only where it means something other than d100.
void EncountersEditor::showDie() {
    const Json& chosen = m_document.settings()[EncountersDocument::dieKey];
    if (!chosen.isNull() && m_die->hasFocus())
        return;

    const auto hasOwnDie = [](const Catalog::Place& location) { return location.die || location.hasRanges; };
    QString text = m_document.choices().die;
    if (text.isEmpty())
        text = chosen.isNull() && std::ranges::none_of(tables().catalog.locations, hasOwnDie) ? "d100"
                                                                                              : m_die->itemText(0);
    const QSignalBlocker notAChoice(m_die);
    if (m_die->currentText() != text) {
        m_die->setCurrentIndex(m_die->findText(text));
        m_die->setEditText(text);
    }
}

void EncountersEditor::showLocationNames() {
    QStringList names;
    for (const Catalog::Item& location : tables().catalog.locations)
        names << shownName(location.name);
    if (std::exchange(m_locationNames, names) == names)
        return;

    const QString wanted = m_document.settings()[EncountersDocument::locationKey].toString(m_location->currentText());
    const bool isRenamed = names.size() == m_location->count() && !names.contains(wanted);
    const qsizetype chosen = isRenamed ? m_location->currentIndex() : names.indexOf(wanted);

    const QSignalBlocker notAChoice(m_location);
    m_location->clear();
    m_location->addItems(names);
    m_location->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, chosen)));
    if (isRenamed)
        m_document.setSetting(EncountersDocument::locationKey, m_location->currentText());
}

void EncountersEditor::chooseLocation() {
    m_document.setSetting(EncountersDocument::locationKey, m_location->currentText());
    showLocation();
}

void EncountersEditor::showWholeGraph() {
    showLocation();
    m_graph->fit();
}

void EncountersEditor::showRolledTable() {
    const QSignalBlocker keepsTheMark(m_views);
    m_views->setCurrentWidget(m_table);
    offerNewSeed();
}

void EncountersEditor::showJourney() {
    m_views->setCurrentWidget(m_journey);
}

void EncountersEditor::showHandout() {
    m_views->setCurrentWidget(m_handout);
}

void EncountersEditor::showLocation() {
    const int location = std::max(0, m_location->currentIndex());
    m_table->setTable(m_document.calculation().roller, location);
    m_handout->showLocation(firstOfChain(tables().catalog, location));
    if (m_graph->isVisibleTo(this))
        m_graph->setTables(tables(), location, m_graphShowsAll->isChecked());
    if (m_overview->isVisibleTo(this))
        m_overview->setTables(tables());
    showTableNotice(location);
}

void EncountersEditor::showTableNotice(int location) {
    const QString& staleReason = m_document.calculation().staleReason;
    if (!staleReason.isEmpty()) {
        const QString text =
            tables().tables.isEmpty() ? Tr::tr("No tables yet: %1.") : Tr::tr("These tables are stale: %1.");
        return m_notice->say(Notice::Kind::Error, text.arg(staleReason));
    }

    const Table table = tables().tables.value(location);
    if (table.hasRanges() || m_views->currentWidget() == m_journey)
        return m_notice->hide();

    const QString text = Tr::tr("No table: %1.").arg(tables().problemText(table));
    if (table.problem == Table::Problem::BadRanges) {
        const Anchor fault = tables().location(table).faults.first().anchor;
        return m_notice->say(Notice::Kind::Error, text, Tr::tr("Go There"),
                             [this, fault] { m_editor->showCell(fault); });
    }
    const QString larger = table.rows.isEmpty() ? QString() : TableDie::smallestWith(table.rows.size());
    if (larger.isEmpty())
        return m_notice->say(Notice::Kind::Warning, text);
    m_notice->say(Notice::Kind::Warning, text, Tr::tr("Use %1").arg(larger),
                  [this, larger] { m_die->setCurrentText(larger); });
}

void EncountersEditor::chooseLocationOfEntry(int entry) {
    const QString name = m_document.value().entries(ListKind::Locations).value(entry).name;
    if (const int location = tables().catalog.locationNamed(name); location >= 0)
        m_location->setCurrentIndex(location);
}

QList<FormatInfo> EncountersEditor::exportFormats() const {
    return QList{HandoutPane::pdfFormat()} + encounters::exportFormats() + writableFormats(campaignExports());
}

bool EncountersEditor::configureExport(const QString& formatId) {
    return !formatById(tableFormats(), formatId) || askExportChoices(this, formatId, *m_conditions, m_exportChoices);
}

Writer EncountersEditor::exporter(const QString& formatId) const {
    if (formatId == HandoutPane::pdfFormat().id)
        return m_handout->pdfWriter();
    return [campaign = m_document.value(), formatId, choices = m_document.choices(),
            asked = m_exportChoices](const QString& path, const std::stop_token& stop) {
        const FormatTable<Campaign> whole = campaignExports();
        const Format<Campaign>* format = formatById(whole, formatId);
        return format ? format->write(campaign, path) : asked.write(campaign, choices, formatId, path, stop);
    };
}

void EncountersEditor::fillMenu(QMenu& menu) {
    menu.addActions(m_table->menuActions());
    menu.addSeparator();
    menu.addActions(m_journey->menuActions());
    menu.addSeparator();
    menu.addAction(m_clearConditions);
    menu.addActions(m_editor->menuActions());
    menu.addSeparator();
    menu.addAction(m_print);
    menu.addActions(m_handout->menuActions());
}

void EncountersEditor::goTo(const Diagnostic& problem) {
    if (problem.id == u"bad-die")
        m_die->setFocus();
    if (problem.id == u"bad-filter" || problem.id == u"unknown-column" || problem.id == u"not-comparable")
        m_filter->setFocus();
    m_editor->showCell(problem.anchor);
}

} // namespace chancery::ui
