#include "ui/encounters/TablePane.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/PageFormats.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/SeedField.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/TableView.h"
#include "ui/render/Colours.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

class RollTableModel : public QAbstractTableModel {
public:
    enum Column { Roll, Encounter, Quantity, Probability, Chance, Why, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const TableSet& set() const { return m_set; }
    const Table& table() const { return m_table; }

    void setTable(const TableSet& set, int location) {
        const Table table = set.tables.value(location, {.problem = Table::Problem::NoEncounters});
        const bool keepsShape = table.rows.size() == m_table.rows.size() && table.location == m_table.location;
        if (!keepsShape)
            beginResetModel();
        m_set = set;
        m_table = table;
        m_longestBar = 0;
        for (const Row& row : table.rows)
            m_longestBar = std::max({m_longestBar, row.probability, set.chance(row)});
        if (!keepsShape)
            endResetModel();
        emit headerDataChanged(Qt::Horizontal, Roll, Roll);
        mark(-1);
    }

    void mark(qsizetype row) {
        m_marked = row;
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignment(section);
        const QStringList titles{m_set.die.name,        Tr::tr("Encounter"),  Tr::tr("Quantity"),
                                 Tr::tr("Probability"), Tr::tr("On the Die"), Tr::tr("Why")};
        return role == Qt::DisplayRole ? titles[section] : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = m_table.rows[index.row()];
        const bool isMarked = index.row() == m_marked;
        const render::Colours colours = render::Colours::of(QApplication::palette());
        switch (role) {
        case Qt::DisplayRole:
            return text(row, index.column());
        case Qt::ToolTipRole:
            return plainHtml(
                QStringList{shownName(m_set.encounter(row).name), m_set.reason(row), m_set.encounter(row).notes}
                    .join(u'\n')
                    .trimmed());
        case Qt::TextAlignmentRole:
            return alignment(index.column());
        case ShareBarDelegate::ShareRole:
            return (index.column() == Probability ? row.probability : m_set.chance(row)) / m_longestBar;
        case Qt::ForegroundRole:
            return index.column() == Why ? colours.faintInk : QVariant();
        case Qt::BackgroundRole:
            return isMarked ? colours.tint(colours.accent) : QVariant();
        case Qt::DecorationRole:
            return isMarked && index.column() == Encounter ? icon("dice", IconTone::Accent) : QVariant();
        case Qt::FontRole: {
            QFont font;
            font.setBold(index.column() == Roll || (isMarked && index.column() == Encounter));
            return font;
        }
        default:
            return {};
        }
    }

private:
    static int alignment(int column) {
        return ((column == Roll ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }

    QString text(const Row& row, int column) const {
        switch (column) {
        case Roll:
            return m_table.hasRanges() ? rangeText(row.range) : QString();
        case Encounter:
            return shownName(m_set.encounter(row).name);
        case Quantity:
            return m_set.encounter(row).quantity.written;
        case Probability:
            return row.probability < 0.0005 ? "< 0.1%" : percentText(row.probability);
        case Chance:
            return m_table.hasRanges() ? percentText(m_set.chance(row)) : QString();
        default:
            return m_set.reason(row);
        }
    }

    TableSet m_set;
    Table m_table{.problem = Table::Problem::NoEncounters};
    double m_longestBar = 1;
    qsizetype m_marked = -1;
};

TablePane::TablePane()
    : m_model(new RollTableModel(this)), m_view(new QTableView), m_seed(new SeedField), m_log(new QPlainTextEdit),
      m_roll(makeAction(this, "rollEncounter", Tr::tr("&Roll"), "dice", QKeySequence("F5"))),
      m_copyTable(makeAction(this, "copyTable", Tr::tr("Copy &Table"), "copy", QKeySequence("Ctrl+Shift+C"))),
      m_copyLog(makeAction(this, "copyLog", Tr::tr("Copy &Log"))),
      m_clearLog(makeAction(this, "clearLog", Tr::tr("&Clear Log and Restart Seed"), "delete")) {
    m_view->setObjectName("rollTable");
    m_view->setAccessibleName(Tr::tr("Encounter table"));
    m_view->setModel(m_model);
    styleTable(*m_view);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->verticalHeader()->hide();
    m_view->horizontalHeader()->setStretchLastSection(true);
    const QList<int> characters{8, 22, 8, 10, 10};
    for (int column = 0; column < characters.size(); ++column)
        m_view->setColumnWidth(column, characters[column] * fontMetrics().horizontalAdvance(u'0'));
    for (const int column : {RollTableModel::Probability, RollTableModel::Chance})
        m_view->setItemDelegateForColumn(column, new ShareBarDelegate(this));
    m_log->setObjectName("rollLog");
    m_log->setAccessibleName(Tr::tr("Log of rolls"));
    m_log->setPlaceholderText(Tr::tr("Press F5 to roll this table's die and the quantity."));
    m_log->setReadOnly(true);
    m_log->setFixedHeight(4 * fontMetrics().lineSpacing() + margin);

    QBoxLayout* layout =
        down({m_view,
              pane(across({primaryButton(m_roll), m_seed, nullptr, toolButton(m_copyTable, Qt::ToolButtonTextOnly),
                           toolButton(m_copyLog, Qt::ToolButtonTextOnly), toolButton(m_clearLog)})),
              m_log});
    layout->setContentsMargins(0, gap, 0, 0);
    setLayout(layout);

    connect(m_roll, &QAction::triggered, this, &TablePane::roll);
    connect(m_copyTable, &QAction::triggered, this, &TablePane::copyTable);
    connect(m_copyLog, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(m_log->toPlainText()); });
    connect(m_clearLog, &QAction::triggered, this, &TablePane::restart);
    connect(m_seed, &SeedField::seedChanged, this, [this] { m_random.reset(); });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit entryChosen({static_cast<int>(ListKind::Encounters),
                          m_model->set().encounter(m_model->table().rows[index.row()]).entry,
                          static_cast<int>(Field::Factor)});
    });
    setTable({}, 0);
}

void TablePane::setTable(const TableSet& set, int location) {
    m_model->setTable(set, location);
    m_roll->setEnabled(m_model->table().hasRanges());
    m_copyTable->setEnabled(m_model->table().hasRanges());
}

void TablePane::restart() {
    m_log->clear();
    m_random.reset();
    m_model->mark(-1);
}

QList<QAction*> TablePane::menuActions() const {
    return {m_roll, m_seed->renewAction(), m_copyTable, m_copyLog, m_clearLog};
}

void TablePane::roll() {
    if (!m_random) {
        if (m_seed->seed().isEmpty())
            m_seed->renew();
        m_random.emplace(m_seed->seed());
        m_log->appendPlainText(Tr::tr("Seed %1").arg(m_seed->seed()));
    }
    const TableSet& set = m_model->set();
    const Table& table = m_model->table();
    const EncounterRoll result = rollEncounter(set, table, *m_random);
    const Catalog::Encounter& encounter = set.encounter(table.rows[result.row]);
    const QString met = shownName(encounter.name) + (result.quantity.isEmpty() ? QString() : " × " + result.quantity);
    m_log->appendPlainText(
        Tr::tr("%1, %2 on %3: %4. %5")
            .arg(set.title(table), QString::number(result.roll), set.die.name, met, encounter.notes.simplified())
            .trimmed());
    m_model->mark(result.row);
    m_view->scrollTo(m_model->index(static_cast<int>(result.row), 0));
    emit rolled();
}

void TablePane::copyTable() const {
    const PrintedTable printed(m_model->set(), m_model->table());
    auto* copied = new QMimeData;
    copied->setText(
        QString::fromUtf8(writeSheet(CsvRows{printed.headings} + printed.rows, {.separator = u'\t', .lineEnd = "\n"})));
    copied->setHtml("<meta charset=\"utf-8\">" + printed.toHtml());
    QApplication::clipboard()->setMimeData(copied);
}

} // namespace chancery::ui
