#include "ui/encounters/views/RollTableModel.h"

#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/grid/TableModel.h"
#include "ui/render/Colours.h"

#include <QApplication>

namespace chancery::ui {

using namespace encounters;

void RollTableModel::setTable(const TableSet& set, int location) {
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
    emit headerDataChanged(Qt::Horizontal, Roll, Challenge);
    mark(-1);
}

void RollTableModel::mark(qsizetype row) {
    m_marked = row;
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int RollTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

QVariant RollTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    const QStringList titles{m_table.die.name,   Tr::tr("Encounter"),   m_set.catalog.challengeHeading,
                             Tr::tr("Quantity"), Tr::tr("Probability"), Tr::tr("On the Die"),
                             Tr::tr("Why")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QVariant RollTableModel::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};

    const Row& row = m_table.rows[index.row()];
    const bool isMarked = index.row() == m_marked;
    const render::Colours colours = render::Colours::of(QApplication::palette());
    switch (role) {
    case Qt::DisplayRole:
        return text(row, index.column());
    case Qt::ToolTipRole:
        return plainHtml(
            QStringList{printedName(m_set.encounter(row)), m_set.reason(row), printedNotes(m_set.encounter(row))}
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

int RollTableModel::alignment(int column) {
    return ((column == Roll ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QString RollTableModel::text(const Row& row, int column) const {
    switch (column) {
    case Roll:
        return m_table.hasRanges() ? rangeText(row.range) : QString();
    case Encounter:
        return printedName(m_set.encounter(row));
    case Challenge:
        return m_set.encounter(row).challenge;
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

} // namespace chancery::ui
