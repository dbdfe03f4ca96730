#include "ui/encounters/EncountersEditor.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/formats/Formats.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/encounters/CampaignEditor.h"
#include "ui/encounters/GraphView.h"
#include "ui/encounters/Overview.h"
#include "ui/encounters/TablePane.h"
#include "ui/render/encounters/TablePages.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

EncountersEditor::EncountersEditor(EncountersDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_editor(new CampaignEditor(document.document())),
      m_conditions(new ConditionList), m_location(new QComboBox), m_die(new QComboBox), m_notice(new Notice),
      m_views(new QTabWidget), m_table(new TablePane), m_graph(new GraphView),
      m_graphShowsAll(new QCheckBox(Tr::tr("Whole campaign"))), m_overview(new Overview),
      m_print(makeAction(this, "printTables", Tr::tr("&Print…"), "print", QKeySequence("Ctrl+P"))),
      m_clearConditions(makeAction(this, "clearConditions", Tr::tr("Clear C&onditions"), "delete")) {
    QWidget* conditions = pane(
        down({pane(across({heading(Tr::tr("Conditions")), nullptr, toolButton(m_clearConditions)})), m_conditions}));
    QWidget* panes =
        splitPanes("panes", Qt::Horizontal, {{m_editor, 510, true}, {conditions, 160}, {resultPane(), 660, true}});
    QBoxLayout* layout =
        down({panes, note(Tr::tr("A condition only doubles a weight, so day creatures still appear at night. "
                                 "To rule them out, fill in Only When."))});
    layout->setStretchFactor(panes, 1);
    setLayout(layout);
    setFocusProxy(m_editor);

    m_conditions->setActive(document.conditions());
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
    connect(m_views, &QTabWidget::currentChanged, this, &EncountersEditor::showLocation);
    connect(m_graphShowsAll, &QCheckBox::toggled, this, &EncountersEditor::showWholeGraph);
    connect(m_graph, &GraphView::locationClicked, m_location, &QComboBox::setCurrentIndex);
    connect(m_editor, &CampaignEditor::locationRowChosen, this, &EncountersEditor::chooseLocationOfEntry);
    connect(m_table, &TablePane::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_table, &TablePane::rolled, this, &EncountersEditor::showRolledTable);
    connect(m_overview, &Overview::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_print, &QAction::triggered, this, &EncountersEditor::print);
    showCalculation();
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
    m_notice->setObjectName("tableNotice");
    m_views->setObjectName("views");
    m_views->setAccessibleName(Tr::tr("Results"));
    m_views->setDocumentMode(true);
    m_views->addTab(underTabs(m_table), Tr::tr("Table"));
    m_views->addTab(graphPage(), Tr::tr("Graph"));
    m_views->addTab(underTabs(pane(down({m_overview}))), Tr::tr("Overview"));
    m_location->setMinimumContentsLength(12);
    QWidget* place = pane(across({labelFor(Tr::tr("&Location"), m_location), m_location}));
    QWidget* die = pane(across({labelFor(Tr::tr("D&ie"), m_die), m_die, toolButton(m_print)}));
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
}

void EncountersEditor::showCalculation() {
    const EncountersDocument::Calculation& calculation = m_document.calculation();
    m_editor->showCheck(m_document.problems(), calculation.tagNames);
    m_conditions->setGroups(tagGroups(tables().catalog));
    m_print->setEnabled(calculation.staleReason.isEmpty() && !tables().tables.isEmpty());
    showDie();
    showLocationNames();
    showLocation();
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
    QString text = m_document.die();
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
}

void EncountersEditor::showLocation() {
    const int location = std::max(0, m_location->currentIndex());
    m_table->setTable(tables(), location);
    if (m_graph->isVisibleTo(this))
        m_graph->setTables(tables(), location, m_graphShowsAll->isChecked());
    if (m_overview->isVisibleTo(this))
        m_overview->setTables(tables());
    showTableNotice(location);
}

void EncountersEditor::showTableNotice(int location) {
    const QString& staleReason = m_document.calculation().staleReason;
    if (!staleReason.isEmpty()) {
        const QString text = tables().tables.isEmpty() ? Tr::tr("There are no tables until this is fixed: %1")
                                                       : Tr::tr("This is stale until this is fixed: %1");
        return m_notice->say(Notice::Kind::Error, text.arg(staleReason));
    }

    const Table table = tables().tables.value(location);
    if (table.hasRanges())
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

void EncountersEditor::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(Tr::tr("Encounter tables"));
    printer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QPrintPreviewDialog preview(&printer, this);
    connect(&preview, &QPrintPreviewDialog::paintRequested, this,
            [set = tables()](QPrinter* device) { render::paintPages(*device, render::encounterPages(set)); });
    preview.resize(window()->size() * 0.9);
    preview.exec();
}

QList<FormatInfo> EncountersEditor::exportFormats() const {
    return encounters::exportFormats() << writableFormats(campaignExports());
}

bool EncountersEditor::configureExport(const QString& formatId) {
    return formatById(campaignExports(), formatId) || askExportChoices(this, formatId, *m_conditions, m_exportChoices);
}

Writer EncountersEditor::exporter(const QString& formatId) const {
    return [campaign = m_document.value(), formatId, active = m_conditions->active(), dieText = m_document.die(),
            choices = m_exportChoices](const QString& path, const std::stop_token& stop) -> Result<OutputFiles> {
        const FormatTable<Campaign> whole = campaignExports();
        if (const Format<Campaign>* format = formatById(whole, formatId))
            return format->write(campaign, path);
        const Result<TableDie> die = EncountersDocument::parseDie(dieText);
        const Result<Catalog> catalog = makeCatalog(campaign, Places::InLists);
        if (hasErrors(die.diagnostics) || !catalog)
            return die.diagnostics + catalog.diagnostics;
        const QStringList each = choices.conditionSets.split(u';', Qt::SkipEmptyParts);
        const Result<QList<TableSet>> sets =
            makeTableSets(*catalog, each.isEmpty() ? active : QStringList(), each, die.value);
        if (!sets)
            return sets.diagnostics;
        const auto toPdf = [&](const TableSet& set) { return render::encounterPdf(set, choices.paper, stop); };
        return exportTables(*sets, formatId, path, {choices.foundryVersion, toPdf});
    };
}

void EncountersEditor::fillMenu(QMenu& menu) {
    menu.addActions(m_table->menuActions());
    menu.addSeparator();
    menu.addAction(m_clearConditions);
    menu.addActions(m_editor->menuActions());
    menu.addSeparator();
    menu.addAction(m_print);
}

void EncountersEditor::goTo(const Diagnostic& problem) {
    if (problem.id == u"bad-die")
        m_die->setFocus();
    m_editor->showCell(problem.anchor);
}

} // namespace chancery::ui
