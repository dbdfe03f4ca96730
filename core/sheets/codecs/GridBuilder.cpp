#include "core/sheets/codecs/GridBuilder.h"

#include "core/common/Limits.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Archive.h"

#include <algorithm>
#include <cmath>

namespace chancery::sheets {

void GridBuilder::put(const CellBlock& block, const QString& text) {
    if (text.isEmpty())
        return;
    const qint64 endRow = block.row + block.rows;
    const qint64 endColumn = block.column + block.columns;
    if (endRow > limits::sheetRows || endColumn > limits::sheetCells)
        throw WorkbookFault::tooLarge();

    m_rows.resize(std::max<qsizetype>(m_rows.size(), endRow));
    for (qint64 row = block.row; row < endRow; ++row) {
        QStringList& cells = m_rows[row];
        m_cells += std::max<qint64>(block.columns, endColumn - cells.size());
        m_characters += block.columns * text.size();
        if (m_cells > limits::sheetCells || m_characters > limits::workbookCharacters)
            throw WorkbookFault::tooLarge();
        cells.resize(std::max<qsizetype>(cells.size(), endColumn));
        std::fill_n(cells.begin() + block.column, block.columns, text);
    }
}

void GridBuilder::merge(const CellBlock& block) {
    if (m_merged == MergedCells::FillAll && block.rows > 0 && block.columns > 0 && m_merges.size() < limits::sheetCells)
        m_merges << block;
}

void GridBuilder::noteFormulaWithoutResult(qint64 row, qint64 column) {
    constexpr qsizetype mostNamed = 100;
    if (m_unknown.size() < mostNamed)
        m_unknown.append({row, column});
}

Grid GridBuilder::take(const QString& title) {
    for (const CellBlock& block : std::exchange(m_merges, {}))
        put(block, m_rows.value(block.row).value(block.column));

    Grid grid{title};
    const CsvRows rows = std::exchange(m_rows, {});
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (!rows[row].isEmpty())
            grid.rows.append({static_cast<int>(row) + 1, rows[row]});
    }
    m_cells += rows.size() - grid.rows.size(); // Passing over a blank row costs time too.

    for (const CellBlock& cell : std::exchange(m_unknown, {}))
        grid.faults << Diagnostic::error(
            "no-stored-result",
            Tr::tr("the formula in cell %1 has no stored result; open the workbook in a spreadsheet program and save "
                   "it again")
                .arg(columnLetters(cell.column) + QString::number(cell.row + 1)),
            {.row = static_cast<int>(cell.row + 1), .part = title});
    return grid;
}

QString numberCell(const QString& stored) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? numberText(number) : tidyCell(stored);
}

QString dateCell(const QDateTime& moment) {
    return moment.toString(moment.time() == QTime(0, 0) ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss");
}

} // namespace chancery::sheets
