#include "ui/common/grid/CellOrder.h"

#include <QCollator>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace chancery::ui {
namespace {

std::optional<double> decimalIn(QString text) {
    bool isNumber = false;
    const double number = text.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return std::nullopt;
    return number;
}

/// "-2", "0,5" or "1/4".
std::optional<double> numberIn(const QString& cell) {
    if (cell.count(u'/') != 1)
        return decimalIn(cell);

    const std::optional<double> above = decimalIn(cell.section(u'/', 0, 0));
    const std::optional<double> below = decimalIn(cell.section(u'/', 1));
    if (!above || !below || *below == 0)
        return std::nullopt;
    return *above / *below;
}

struct SortedCell {
    int position;
    std::optional<double> number;
    QCollatorSortKey text;
};

bool comesBefore(const SortedCell& first, const SortedCell& second) {
    if (first.number && second.number)
        return *first.number < *second.number;
    if (first.number || second.number)
        return first.number.has_value();
    return first.text < second.text;
}

bool comesAfter(const SortedCell& first, const SortedCell& second) {
    return comesBefore(second, first);
}

} // namespace

QList<int> sortedPositions(const QStringList& cells, Qt::SortOrder order) {
    // The C locale has no alphabet, and knows no numbers in text.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);

    std::vector<SortedCell> filled;
    QList<int> blanks;
    for (int position = 0; position < cells.size(); ++position) {
        const QString cell = cells[position].trimmed();
        if (cell.isEmpty())
            blanks << position;
        else
            filled.push_back({position, numberIn(cell), collator.sortKey(cell)});
    }
    std::stable_sort(filled.begin(), filled.end(), order == Qt::AscendingOrder ? comesBefore : comesAfter);

    QList<int> positions;
    for (const SortedCell& cell : filled)
        positions << cell.position;
    return positions + blanks;
}

} // namespace chancery::ui
