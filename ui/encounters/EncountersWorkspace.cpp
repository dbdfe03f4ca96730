#include "ui/encounters/EncountersWorkspace.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/exports/Exports.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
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

struct EncountersWorkspace::Outcome {
    std::optional<TableSet> tables;
    Diagnostics problems;
    QStringList tagNames;
    QString staleReason;
};

EncountersWorkspace::EncountersWorkspace(Dialogs& dialogs)
    : DocumentWorkspace(dialogs), m_editor(new CampaignEditor(document())), m_conditions(new ConditionList),
      m_location(new QComboBox), m_die(new QComboBox), m_notice(new Notice), m_views(new QTabWidget),
      m_table(new TablePane), m_graph(new GraphView), m_graphShowsAll(new QCheckBox(Tr::tr("Whole campaign"))),
      m_overview(new Overview),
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

    connect(&document(), &DocumentBase::replaced, this, &EncountersWorkspace::startAfresh);
    connect(&document(), &DocumentBase::changed, this, &EncountersWorkspace::recalculate);
    connect(m_conditions, &ConditionList::activeChanged, this, &EncountersWorkspace::recalculate);
    connect(m_conditions, &ConditionList::refused, this, &Workspace::statusMessage);
    connect(m_clearConditions, &QAction::triggered, m_conditions, &ConditionList::clearActive);
    connect(m_die, &QComboBox::currentTextChanged, this, &EncountersWorkspace::recalculate);
    connect(m_location, &QComboBox::currentIndexChanged, this, &EncountersWorkspace::showLocation);
    connect(m_views, &QTabWidget::currentChanged, this, &EncountersWorkspace::showLocation);
    connect(m_graphShowsAll, &QCheckBox::toggled, this, [this] {
        showLocation();
        m_graph->fit();
    });
    connect(m_graph, &GraphView::locationClicked, m_location, &QComboBox::setCurrentIndex);
    connect(m_editor, &CampaignEditor::locationRowChosen, this, &EncountersWorkspace::chooseLocationOfEntry);
    connect(m_table, &TablePane::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_table, &TablePane::rolled, this, [this] {
        const QSignalBlocker keepsTheMark(m_views);
        m_views->setCurrentWidget(m_table);
    });
    connect(m_overview, &Overview::entryChosen, m_editor, &CampaignEditor::showCell);
    connect(m_print, &QAction::triggered, this, &EncountersWorkspace::print);
}

QWidget* EncountersWorkspace::resultPane() {
    m_location->setObjectName("location");
    m_location->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_location->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_location->setMaxVisibleItems(24);
    m_die->setObjectName("die");
    m_die->setEditable(true);
    m_die->setCompleter(nullptr);
    m_die->setInsertPolicy(QComboBox::NoInsert);
    m_die->addItems({"d100", "d20", "d12", "d10", "d8", "d6", "d66", "d1000", "2d6", "3d6", "2d10", "d8+d12"});
    m_notice->setObjectName("tableNotice");
    m_views->setObjectName("views");
    m_views->setAccessibleName(Tr::tr("Results"));
    m_views->setDocumentMode(true);
    m_views->addTab(underTabs(m_table), Tr::tr("Table"));
    m_views->addTab(graphPage(), Tr::tr("Graph"));
    m_views->addTab(underTabs(pane(down({m_overview}))), Tr::tr("Overview"));
    return pane(down({pane(across({labelFor(Tr::tr("&Location"), m_location), m_location,
                                   labelFor(Tr::tr("D&ie"), m_die), m_die, toolButton(m_print)})),
                      m_notice, m_views}));
}

QWidget* EncountersWorkspace::graphPage() {
    m_graphShowsAll->setObjectName("wholeCampaign");
    QBoxLayout* bar = across({m_graphShowsAll, nullptr});
    for (QAction* action : m_graph->zoomActions())
        bar->addWidget(toolButton(action));
    QBoxLayout* layout = down({pane(bar), m_graph});
    layout->setStretch(1, 1);
    return underTabs(pane(layout));
}

// The conditions and the location stay where the new campaign has them too, as after a reload.
void EncountersWorkspace::startAfresh() {
    m_tables = {};
    m_asRead = value();
    m_savedFolder.clear();
    m_exportChoices.conditionSets.clear();
}

void EncountersWorkspace::recalculate() {
    const Places places = m_asRead == value() ? Places::InFiles : Places::InLists;
    m_calculation.run(
        [campaign = value(), places, active = m_conditions->active(), dieText = m_die->currentText()](const Job&) {
            const Result<Catalog> catalog = makeCatalog(campaign, places);
            const Result<TableDie> die = TableDie::parse(dieText);
            Outcome outcome{{}, die.diagnostics + catalog.diagnostics, tagNames(campaign)};
            if (!catalog || !die) {
                outcome.staleReason = outcome.problems.first().cause;
                return outcome;
            }
            QStringList known = active;
            known.removeIf([&catalog](const QString& name) { return !catalog->tagByKey.contains(keyOf(name)); });
            outcome.tables = makeTables(*catalog, *resolveConditions(*catalog, known), *die);
            outcome.problems = outcome.tables->problems() + outcome.problems;
            return outcome;
        },
        [this](const Outcome& outcome) { showOutcome(outcome); });
}

void EncountersWorkspace::showOutcome(const Outcome& outcome) {
    m_staleReason = outcome.staleReason;
    m_editor->showCheck(outcome.problems, outcome.tagNames);
    setProblems(outcome.problems);
    m_tables = outcome.tables.value_or(m_tables);
    m_conditions->setGroups(tagGroups(m_tables.catalog));
    m_print->setEnabled(outcome.tables.has_value());

    QStringList names;
    for (const Catalog::Item& location : std::as_const(m_tables.catalog.locations))
        names << shownName(location.name);
    if (m_locationNames != names) {
        const QSignalBlocker shownBelow(m_location);
        const bool isRenamed = names.size() == m_location->count() && !names.contains(m_location->currentText());
        const qsizetype chosen = isRenamed ? m_location->currentIndex() : names.indexOf(m_location->currentText());
        m_locationNames = names;
        m_location->clear();
        m_location->addItems(names);
        m_location->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, chosen)));
    }
    showLocation();
}

void EncountersWorkspace::showLocation() {
    const int location = std::max(0, m_location->currentIndex());
    m_table->setTable(m_tables, location);
    if (m_graph->isVisibleTo(this))
        m_graph->setTables(m_tables, location, m_graphShowsAll->isChecked());
    if (m_overview->isVisibleTo(this))
        m_overview->setTables(m_tables);

    const Table table = m_tables.tables.value(location);
    if (!m_staleReason.isEmpty()) {
        const QString text = m_tables.tables.isEmpty() ? Tr::tr("There are no tables until this is fixed: %1")
                                                       : Tr::tr("This is stale until this is fixed: %1");
        m_notice->say(Notice::Kind::Error, text.arg(m_staleReason));
    } else if (!table.hasRanges()) {
        const QString larger = table.rows.isEmpty() ? QString() : TableDie::smallestWith(table.rows.size());
        m_notice->say(Notice::Kind::Warning, Tr::tr("No table: %1.").arg(m_tables.problemText(table)),
                      larger.isEmpty() ? larger : Tr::tr("Use %1").arg(larger),
                      [this, larger] { m_die->setCurrentText(larger); });
    } else {
        m_notice->hide();
    }
}

void EncountersWorkspace::chooseLocationOfEntry(int entry) {
    const int location = m_tables.catalog.locationNamed(value().entries(ListKind::Locations).value(entry).name);
    if (location >= 0)
        m_location->setCurrentIndex(location);
}

void EncountersWorkspace::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(Tr::tr("Encounter tables"));
    printer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QPrintPreviewDialog preview(&printer, this);
    connect(&preview, &QPrintPreviewDialog::paintRequested, this,
            [set = m_tables](QPrinter* device) { render::paintPages(*device, render::encounterPages(set)); });
    preview.resize(window()->size() * 0.9);
    preview.exec();
}

std::any EncountersWorkspace::newDocument() {
    return starterCampaign();
}

QList<FormatInfo> EncountersWorkspace::saveFormats() const {
    return {{"csv", Tr::tr("Campaign as CSV Files"), {"csv"}, true},
            {"json", Tr::tr("Campaign as JSON Files"), {"json"}, true}};
}

Result<OutputFiles> EncountersWorkspace::filesToSave(const QString& formatId, const QString& path) const {
    const SaveForm form = formatId == asOpened  ? SaveForm::AsOpened
                          : formatId == u"json" ? SaveForm::Json
                                                : SaveForm::Csv;
    Result<OutputFiles> files = campaignToFiles(value(), form, path);
    if (path == m_savedFolder)
        files.diagnostics.removeIf([this](const Diagnostic& loss) { return m_acceptedLosses.contains(loss); });
    return files;
}

QString EncountersWorkspace::didSave(const QString& formatId, const QString& path) {
    m_savedFolder.clear();
    m_acceptedLosses = filesToSave(formatId, path).diagnostics;
    m_savedFolder = path;
    m_asRead.reset();
    return formatId;
}

QList<FormatInfo> EncountersWorkspace::exportFormats() const {
    return encounters::exportFormats() << FormatInfo{"template", Tr::tr("Blank Spreadsheet Template"), {"csv"}, true};
}

bool EncountersWorkspace::configureExport(const QString& formatId) {
    return formatId == u"template" || askExportChoices(this, formatId, *m_conditions, m_exportChoices);
}

Writer EncountersWorkspace::exporter(const QString& formatId) const {
    return [campaign = value(), formatId, active = m_conditions->active(), dieText = m_die->currentText(),
            choices = m_exportChoices](const QString& path, const std::stop_token& stop) -> Result<OutputFiles> {
        if (formatId == u"template")
            return blankTemplate(path);
        const Result<TableDie> die = TableDie::parse(dieText);
        const Result<Catalog> catalog = makeCatalog(campaign, Places::InLists);
        if (!die || !catalog)
            return die ? catalog.diagnostics : die.diagnostics;
        const QStringList each = choices.conditionSets.split(u';', Qt::SkipEmptyParts);
        const Result<QList<TableSet>> sets =
            makeTableSets(*catalog, each.isEmpty() ? active : QStringList(), each, *die);
        if (!sets)
            return sets.diagnostics;
        const auto toPdf = [&](const TableSet& set) { return render::encounterPdf(set, choices.paper, stop); };
        return exportTables(*sets, formatId, path, {choices.foundryVersion, toPdf});
    };
}

void EncountersWorkspace::fillMenu(QMenu& menu) {
    menu.addActions(m_table->menuActions());
    menu.addSeparator();
    menu.addAction(m_clearConditions);
    menu.addActions(m_editor->menuActions());
    menu.addSeparator();
    menu.addAction(m_print);
}

void EncountersWorkspace::goTo(const Diagnostic& problem) {
    if (problem.id == u"bad-die")
        m_die->setFocus();
    m_editor->showCell(problem.anchor);
}

} // namespace chancery::ui
