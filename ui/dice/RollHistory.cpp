#include "ui/dice/RollHistory.h"

#include "core/common/Tr.h"
#include "core/sheets/codecs/Csv.h"
#include "ui/common/Controls.h"
#include "ui/common/grid/TableModel.h"

#include <QFont>

namespace chancery::ui {
namespace {

QStringList historyCells(const RollRecord& record) {
    const QString origin = record.isPrimed ? Tr::tr("%1 #%2, primed") : Tr::tr("%1 #%2");
    return {QString::number(record.roll.total), record.name, dice::throwsText(record.roll),
            origin.arg(record.seed, QString::number(record.turn))};
}

} // namespace

void RollHistory::add(const QList<RollRecord>& records) {
    constexpr qsizetype mostRecords = 1000;
    beginResetModel();
    for (const RollRecord& each : records)
        m_records.prepend(each);
    m_records.resize(std::min(m_records.size(), mostRecords));
    endResetModel();
}

void RollHistory::clear() {
    beginResetModel();
    m_records.clear();
    endResetModel();
}

QString RollHistory::toText() const {
    sheets::CsvRows rows;
    for (const RollRecord& each : m_records) {
        rows.prepend(historyCells(each));
        for (const Column text : {Name, Dice, Seed})
            rows.first()[text] = sheets::guardFormula(rows.first()[text]);
    }
    return sheets::writeCsv(rows, u'\t', "\n");
}

QVariant RollHistory::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};

    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const QString text = historyCells(record(index.row())).at(index.column());
        return role == Qt::DisplayRole ? text : plainHtml(text);
    }
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(index.column() == Total);
    return font;
}

QVariant RollHistory::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Total"), Tr::tr("Roll"), Tr::tr("Dice"), Tr::tr("Seed")}.value(section);
}

} // namespace chancery::ui
