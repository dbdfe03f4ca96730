#include "ui/common/grid/TableModel.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"

namespace chancery::ui {
namespace {

int alignmentOf(const TableColumn& column) {
    const Qt::Alignment across = column.kind == TableColumn::Kind::Number ? Qt::AlignRight : Qt::AlignLeft;
    return (across | Qt::AlignVCenter).toInt();
}

} // namespace

QString TableModel::rowTitle(int /*row*/) const {
    return {};
}

void TableModel::insertBlankRow(int /*row*/) {}

void TableModel::rearrangeRows(const QString& /*label*/, const QList<int>& /*sources*/) {}

void TableModel::showProblems(const Diagnostics& problems, int section) {
    QHash<std::pair<int, int>, Diagnostics> atCells;
    for (const Diagnostic& problem : problems) {
        if (problem.anchor.section == section && problem.anchor.row >= 0)
            atCells[{problem.anchor.row, std::max(0, problem.anchor.column)}] << problem;
    }

    int first = rowCount();
    int last = -1;
    for (const std::pair<int, int>& cell : atCells.keys() + m_problems.keys()) {
        if (cell.first < rowCount() && atCells.value(cell) != m_problems.value(cell)) {
            first = std::min(first, cell.first);
            last = std::max(last, cell.first);
        }
    }
    m_problems = atCells;
    if (first <= last && columnCount() > 0)
        emit dataChanged(index(first, 0), index(last, columnCount() - 1), {SeverityRole, Qt::ToolTipRole});
}

void TableModel::setReadOnly(bool isReadOnly) {
    if (std::exchange(m_isReadOnly, isReadOnly) != isReadOnly)
        emit readOnlyChanged();
}

QString TableModel::editLabel(int columnIndex) const {
    return Tr::tr("Edit %1").arg(withoutMnemonic(column(columnIndex).title));
}

/// The cell's problems, or else its text if the column may cut that short.
QString TableModel::descriptionOf(int row, int columnIndex) const {
    constexpr qsizetype likelyCut = 24;
    QStringList lines;
    for (const Diagnostic& problem : m_problems.value({row, columnIndex}))
        lines << problem.cause;
    if (const QString text = cell(row, columnIndex); lines.isEmpty() && text.size() > likelyCut)
        lines << excerpt(text, 1000);
    return lines.join(u'\n');
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};

    const int row = index.row();
    const int columnIndex = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return holdsText(columnIndex) ? cell(row, columnIndex) : QVariant();
    case Qt::EditRole:
        return cell(row, columnIndex);
    case Qt::CheckStateRole:
        if (holdsText(columnIndex))
            return {};
        return cell(row, columnIndex).isEmpty() ? Qt::Unchecked : Qt::Checked;
    case Qt::TextAlignmentRole:
        return alignmentOf(column(columnIndex));
    case SeverityRole:
        if (!m_problems.contains({row, columnIndex}))
            return {};
        return hasErrors(m_problems.value({row, columnIndex}));
    case Qt::ToolTipRole:
        return plainHtml(descriptionOf(row, columnIndex));
    case Qt::AccessibleDescriptionRole:
        return descriptionOf(row, columnIndex);
    default:
        return {};
    }
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (m_isReadOnly || !isCellOf(*this, index) || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;

    QString text = value.toString();
    if (role == Qt::CheckStateRole)
        text = value.toInt() == Qt::Checked ? "x" : "";
    editCells(editLabel(index.column()), {{index.row(), index.column(), text}});
    return true;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const int sections = orientation == Qt::Vertical ? rowCount() : columnCount();
    if (section < 0 || section >= sections)
        return {};

    if (orientation == Qt::Vertical) {
        if (role != Qt::DisplayRole)
            return {};
        const QString title = rowTitle(section);
        return title.isNull() ? QString::number(section + 1) : excerpt(title, 24);
    }

    switch (role) {
    case Qt::DisplayRole:
        return column(section).title;
    case Qt::TextAlignmentRole:
        return alignmentOf(column(section));
    case Qt::ToolTipRole:
        return plainHtml(column(section).help);
    default:
        return {};
    }
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (m_isReadOnly || !isCellOf(*this, index))
        return plain;
    return plain | (holdsText(index.column()) ? Qt::ItemIsEditable : Qt::ItemIsUserCheckable);
}

} // namespace chancery::ui
