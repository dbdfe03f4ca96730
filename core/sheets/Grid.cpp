#include "core/sheets/Grid.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::sheets {
namespace {

bool looksLikeFormula(QStringView cell) {
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front());
}

bool isSignedNumber(const QString& cell) {
    static const QRegularExpression number(R"(\A[-+](?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?%?\z)");
    return number.match(cell).hasMatch();
}

} // namespace

bool SheetRow::isBlank() const {
    return std::ranges::all_of(cells, &QString::isEmpty);
}

bool Grid::isBlank() const {
    return faults.isEmpty() && std::ranges::all_of(rows, &SheetRow::isBlank);
}

qsizetype Grid::width() const {
    qsizetype widest = 0;
    for (const SheetRow& row : rows)
        widest = std::max(widest, row.cells.size());
    return widest;
}

Location Grid::placeOf(int number, const QString& file) const {
    if (numbering == Numbering::Lines)
        return {.file = file, .line = number};
    return {.file = file, .row = number};
}

QString tidyCell(const QString& cell) {
    QString text = cell.normalized(QString::NormalizationForm_C);
    text.remove(QChar(0x200B)).remove(QChar(0xFEFF));
    return std::move(text).trimmed();
}

QString cleanCell(const QString& cell) {
    return unguardFormula(tidyCell(cell));
}

QStringList withoutTrailingBlanks(QStringList cells) {
    while (!cells.isEmpty() && cells.constLast().isEmpty())
        cells.removeLast();
    return cells;
}

QString guardFormula(const QString& cell) {
    return looksLikeFormula(cell) && !isSignedNumber(cell) ? u'\'' + cell : cell;
}

QString unguardFormula(const QString& cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.mid(1) : cell;
}

QString columnLetters(qsizetype column) {
    constexpr int letters = 26;
    QString name;
    for (qsizetype rest = column + 1; rest > 0; rest = (rest - 1) / letters)
        name.prepend(QChar(u'A' + static_cast<int>((rest - 1) % letters)));
    return name;
}

} // namespace chancery::sheets
