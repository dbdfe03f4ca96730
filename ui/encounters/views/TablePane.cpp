#include "ui/encounters/views/TablePane.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/PageFormats.h"
#include "core/encounters/journeys/LogText.h"
#include "core/sheets/codecs/Csv.h"
#include "ui/common/Controls.h"
#include "ui/common/SeedField.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableModel.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/encounters/views/RollTableModel.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

TablePane::TablePane()
    : m_model(new RollTableModel(this)), m_view(new QTableView), m_seed(new SeedField), m_log(new QPlainTextEdit),
      m_roll(makeAction(this, "rollEncounter", Tr::tr("&Roll"), "dice", QKeySequence("F5"))),
      m_copyTable(makeAction(this, "copyTable", Tr::tr("Copy &Table"), "copy", QKeySequence("Ctrl+Shift+C"))),
      m_copyLog(makeAction(this, "copyLog", Tr::tr("Copy &Log"))),
      m_clearLog(makeAction(this, "clearLog", Tr::tr("&Clear Log and Restart Seed"), "delete")) {
    m_view->setObjectName("rollTable");
    m_view->setAccessibleName(Tr::tr("Encounter table"));
    m_view->setModel(m_model);
    styleResultTable(*m_view);
    m_view->horizontalHeader()->setStretchLastSection(true);
    const QList<int> characters{8, 22, 6, 8, 10, 10};
    for (int column = 0; column < characters.size(); ++column) {
        const int width = characters[column] * fontMetrics().horizontalAdvance(u'0');
        const QString heading = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_view->setColumnWidth(column, std::max(width, fontMetrics().horizontalAdvance(heading) + 2 * gap));
    }
    for (const int column : {RollTableModel::Probability, RollTableModel::Chance})
        m_view->setItemDelegateForColumn(column, new ShareBarDelegate(this));
    m_log->setObjectName("rollLog");
    m_log->setAccessibleName(Tr::tr("Log of rolls"));
    m_log->setPlaceholderText(Tr::tr("Press F5 to roll this table's die and the quantity."));
    m_log->setReadOnly(true);
    m_log->setFixedHeight(4 * fontMetrics().lineSpacing() + margin);

    QBoxLayout* layout =
        down({m_view,
              wrappingRow({primaryButton(m_roll), m_seed, nullptr, toolButton(m_copyTable, Qt::ToolButtonTextOnly),
                           toolButton(m_copyLog, Qt::ToolButtonTextOnly), toolButton(m_clearLog)}),
              m_log});

    setLayout(layout);

    connect(m_roll, &QAction::triggered, this, &TablePane::roll);
    connect(m_copyTable, &QAction::triggered, this, &TablePane::copyTable);
    connect(m_copyLog, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(m_log->toPlainText()); });
    connect(m_clearLog, &QAction::triggered, this, &TablePane::restart);
    connect(m_seed, &SeedField::seedChanged, this, [this] { m_streams.reset(); });
    connect(m_view, &QTableView::activated, this, &TablePane::chooseRow);
    setTable(m_roller, 0);
}

void TablePane::setTable(const EncounterRoller& roller, int location) {
    m_roller = roller;
    m_model->setTable(roller.set(), location);
    m_roll->setEnabled(m_model->table().hasRanges());
    m_copyTable->setEnabled(m_model->table().hasRanges());
    hideEmptyColumns();
    fitRanges();
    widenForNames();
}

void TablePane::hideEmptyColumns() {
    const Catalog& catalog = m_model->set().catalog;
    const auto hasQuantity = [](const Catalog::Encounter& encounter) { return !encounter.quantity.written.isEmpty(); };
    m_view->setColumnHidden(RollTableModel::Challenge, catalog.challengeHeading.isEmpty());
    m_view->setColumnHidden(RollTableModel::Quantity, std::ranges::none_of(catalog.encounters, hasQuantity));
}

/// A range that is cut short, as those of a d1000 would be, cannot be rolled on.
void TablePane::fitRanges() {
    QFont bold = m_view->font();
    bold.setBold(true);
    QString longest;
    for (const Row& row : m_model->table().rows) {
        if (const QString text = rangeText(row.range); text.size() >= longest.size())
            longest = text;
    }
    const int width = QFontMetrics(bold).horizontalAdvance(longest) + 2 * gap;
    m_view->setColumnWidth(RollTableModel::Roll, std::max(width, m_view->columnWidth(RollTableModel::Roll)));
}

/// The results of a ready-made table are often whole sentences.
void TablePane::widenForNames() {
    constexpr int rowsMeasured = 50;
    constexpr int mostCharacters = 48;
    int width = 0;
    for (int row = 0; row < std::min(m_model->rowCount(), rowsMeasured); ++row) {
        const QString name = m_model->index(row, RollTableModel::Encounter).data().toString();
        width = std::max(width, fontMetrics().horizontalAdvance(name.left(mostCharacters)) + 2 * gap);
    }
    m_view->setColumnWidth(RollTableModel::Encounter, std::max(width, m_view->columnWidth(RollTableModel::Encounter)));
}

void TablePane::rememberIn(OpenDocument& document) const {
    remember(document, m_seed);
}

void TablePane::chooseRow(const QModelIndex& index) {
    if (!isCellOf(*m_model, index))
        return;

    const int entry = m_model->set().encounter(m_model->table().rows[index.row()]).entry;
    emit entryChosen({static_cast<int>(ListKind::Encounters), entry, static_cast<int>(Field::Factor)});
}

void TablePane::restart() {
    m_log->clear();
    m_metHere.clear();
    m_streams.reset();
    m_model->mark(-1);
}

QList<QAction*> TablePane::menuActions() const {
    return {m_roll, m_seed->renewAction(), m_copyTable, m_copyLog, m_clearLog};
}

QAction* TablePane::newSeedAction() const {
    return m_seed->renewAction();
}

void TablePane::roll() {
    if (!m_streams) {
        if (m_seed->seed().isEmpty())
            m_seed->renew();
        m_streams.emplace(m_seed->seed());
        m_log->appendPlainText(Tr::tr("Seed %1").arg(m_seed->seed()));
    }
    const TableSet& set = m_model->set();
    const Table& table = m_model->table();
    Met met(m_metInLog + m_metHere);
    const Result<Meeting> meeting = m_roller.roll(table.location, *m_streams, met);
    if (meeting) {
        m_metHere << meeting->uniques;
        m_log->appendPlainText(Tr::tr("%1, %2 on %3: %4. %5")
                                   .arg(set.title(table), throwsText(*meeting), table.die.name, meetingText(*meeting),
                                        meeting->notes.simplified())
                                   .trimmed());
        const qsizetype row = table.rowOf(meeting->throws.first());
        m_model->mark(row);
        m_view->scrollTo(m_model->index(static_cast<int>(row), 0));
    }
    for (const Diagnostic& problem : meeting.diagnostics)
        m_log->appendPlainText(problem.partAndCause());
    emit rolled();
}

void TablePane::copyTable() const {
    const PrintedTable printed = printedTable(m_model->set(), m_model->table());
    auto* copied = new QMimeData;
    copied->setText(QString::fromUtf8(
        sheets::writeSheet(sheets::CsvRows{printed.headings} + printed.rows, {.separator = u'\t', .lineEnd = "\n"})));
    copied->setHtml("<meta charset=\"utf-8\">" + htmlTable(printed));
    QApplication::clipboard()->setMimeData(copied);
}

} // namespace chancery::ui
