#include "ui/common/TableModel.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"

namespace chancery::ui {

void TableModel::showProblems(const Diagnostics& problems, int section) {
    m_problems.clear();
    for (const Diagnostic& problem : problems) {
        if (problem.anchor.section == section && problem.anchor.row >= 0)
            m_problems[{problem.anchor.row, std::max(0, problem.anchor.column)}] << problem;
    }
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {SeverityRole, Qt::ToolTipRole});
}

void TableModel::setReadOnly(bool isReadOnly) {
    if (std::exchange(m_isReadOnly, isReadOnly) != isReadOnly)
        emit readOnlyChanged();
}

QString TableModel::editLabel(int columnIndex) const {
    return Tr::tr("Edit %1").arg(withoutMnemonic(column(columnIndex).title));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    using Kind = TableColumn::Kind;
    const Kind kind = column(index.column()).kind;
    const auto text = [&] { return cell(index.row(), index.column()); };
    const auto problems = [&] { return m_problems.value({index.row(), index.column()}); };
    switch (role) {
    case Qt::DisplayRole:
        return kind == Kind::Check ? QVariant() : text();
    case Qt::EditRole:
        return text();
    case Qt::CheckStateRole:
        return kind == Kind::Check ? QVariant(text().isEmpty() ? Qt::Unchecked : Qt::Checked) : QVariant();
    case Qt::TextAlignmentRole:
        return ((kind == Kind::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    case SortRole:
        return kind == Kind::Number ? QVariant(text().replace(u',', u'.').toDouble()) : text();
    case SeverityRole:
        return problems().isEmpty() ? QVariant() : hasErrors(problems());
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        constexpr qsizetype likelyCut = 24;
        QStringList lines;
        for (const Diagnostic& problem : problems())
            lines << problem.cause;
        if (lines.isEmpty() && text().size() > likelyCut)
            lines << excerpt(text(), 1000);
        return role == Qt::ToolTipRole ? plainHtml(lines.join(u'\n')) : lines.join(u'\n');
    }
    default:
        return {};
    }
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (m_isReadOnly || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;
    const QString text = role == Qt::EditRole ? value.toString() : QString(value.toInt() == Qt::Checked ? "x" : "");
    editCells(editLabel(index.column()), {{index.row(), index.column(), text}});
    return true;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? QVariant(section + 1) : QVariant();
    const TableColumn& described = column(section);
    if (role == Qt::TextAlignmentRole)
        return ((described.kind == TableColumn::Kind::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter)
            .toInt();
    if (role == Qt::ToolTipRole)
        return plainHtml(described.help);
    return role == Qt::DisplayRole ? described.title : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (m_isReadOnly || !index.isValid())
        return plain;
    return plain |
           (column(index.column()).kind == TableColumn::Kind::Check ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace chancery::ui
