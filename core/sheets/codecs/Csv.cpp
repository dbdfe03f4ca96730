#include "core/sheets/codecs/Csv.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"

#include <algorithm>

namespace chancery::sheets {
namespace {

/// Reads the cell that starts at `at` and leaves `at` on what ends it. Empty if a quote is never closed.
std::optional<QString> readCsvCell(QStringView text, qsizetype& at, QChar separator) {
    QString cell;
    qsizetype first = at;
    while (first < text.size() && text[first] == u' ' && separator != u' ')
        ++first;
    if (first < text.size() && text[first] == u'"') {
        for (at = first + 1;;) {
            const qsizetype quote = text.indexOf(u'"', at);
            if (quote < 0)
                return std::nullopt;
            cell += text.sliced(at, quote - at);
            at = quote + 1;
            if (at == text.size() || text[at] != u'"')
                break;
            cell += text[at++];
        }
    }
    const qsizetype start = at;
    while (at < text.size() && text[at] != separator && text[at] != u'\n' && text[at] != u'\r')
        ++at;
    return cell.append(text.sliced(start, at - start));
}

Grid gridOf(const CsvRows& rows) {
    Grid grid;
    grid.rows.reserve(rows.size());
    for (QStringList cells : rows) {
        std::ranges::transform(cells, cells.begin(), cleanCell);
        grid.rows.append({static_cast<int>(grid.rows.size()) + 1, std::move(cells)});
    }
    return grid;
}

QChar bestSeparator(QStringView text, QStringView separators, const HeadingRole& roleOf) {
    constexpr qsizetype rowsToScan = 1000;
    QChar best = separators.front();
    HeaderGuess bestHeader;
    for (const QChar separator : separators) {
        Result<CsvRows> rows = parseCsv(text, separator, rowsToScan);
        if (!rows) // The rows before a fault still tell the separator.
            rows = parseCsv(text, separator, rows.diagnostics.first().where.row - 1);

        const HeaderGuess header = findHeader(gridOf(*rows), roleOf);
        if (header.roles > bestHeader.roles || (header.roles == bestHeader.roles && header.row < bestHeader.row)) {
            best = separator;
            bestHeader = header;
        }
    }
    return best;
}

/// Removes a first line such as `sep=;` and returns its separator.
std::optional<QChar> takeSeparatorLine(QStringView& text) {
    const QString line = splitLines(text.left(64)).value(0);
    const QString bare = line.startsWith(u'"') ? QString(line).remove(u'"') : line;
    if (bare.size() != 5 || !bare.startsWith("sep=", Qt::CaseInsensitive))
        return std::nullopt;
    text = text.mid(line.size() + lineEndOf(text).size());
    return bare.back();
}

} // namespace

Diagnostic tooManyCells(int row) {
    return Diagnostic::error(
        "limit",
        Tr::tr("a sheet may have at most %L1 rows and %L2 cells").arg(limits::sheetRows).arg(limits::sheetCells),
        {.row = row});
}

Result<CsvRows> parseCsv(QStringView text, QChar separator, qsizetype mostRows) {
    CsvRows rows;
    qsizetype cells = 0;
    for (qsizetype at = 0; at < text.size() && rows.size() != mostRows;) {
        const Location where{.row = static_cast<int>(rows.size()) + 1};
        QStringList row;
        do {
            std::optional<QString> cell = readCsvCell(text, at, separator);
            if (!cell)
                return Diagnostic::error("unclosed-quote",
                                         Tr::tr("a quote (\") opens here and is never closed; add the closing quote"),
                                         where);
            if (++cells > limits::sheetCells || rows.size() == limits::sheetRows)
                return tooManyCells(where.row);
            row << std::move(*cell);
        } while (at < text.size() && text[at++] == separator);
        if (at < text.size() && text[at - 1] == u'\r' && text[at] == u'\n')
            ++at;
        rows << std::move(row);
    }
    return rows;
}

QString writeCsv(const CsvRows& rows, QChar separator, const QString& lineEnd) {
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString& cell = row[i];
            if (i > 0)
                text += separator;
            if (cell.contains(separator) || cell.contains(u'"') || cell.contains(u'\n') || cell.contains(u'\r'))
                text += u'"' + QString(cell).replace("\"", "\"\"") + u'"';
            else
                text += cell;
        }
        text += lineEnd;
    }
    return text;
}

Result<CsvFile> readCsv(const DecodedText& decoded, const QString& file, const HeadingRole& roleOf,
                        QStringView separators) {
    QStringView text = decoded.text;
    const std::optional<QChar> named = takeSeparatorLine(text);
    const QChar separator = named ? *named : bestSeparator(text, separators, roleOf);
    const Result<CsvRows> rows = parseCsv(text, separator);
    if (!rows)
        return inFile(rows.diagnostics, file);

    const Grid grid = gridOf(*rows);
    CsvRows texts;
    for (const SheetRow& row : grid.rows)
        texts << row.cells;
    return CsvFile{
        grid,
        {decoded.encoding, separator, lineEndOf(text), named.has_value(), spellingsOf(*rows, texts, guardFormula)}};
}

Result<Sheet> readSheet(QByteArrayView bytes, const QString& file, const HeadingRole& roleOf,
                        std::optional<Encoding> encoding) {
    const DecodedText decoded = decodeText(bytes, encoding);
    const Result<CsvFile> csv = readCsv(decoded, file, roleOf);
    if (!csv)
        return csv.diagnostics;

    Sheet sheet = sheetOf(csv->grid, findHeader(csv->grid, roleOf).row);
    sheet.style = csv->style;
    return {std::move(sheet), encodingWarnings(decoded, encoding, file)};
}

QByteArray writeSheet(CsvRows rows, const SheetStyle& style) {
    respell(rows, style.spellings, guardFormula);
    QString text = writeCsv(rows, style.separator, style.lineEnd);
    if (style.namesSeparator)
        text.prepend(QString("sep=") + style.separator + style.lineEnd);
    const std::optional<QByteArray> bytes = encodeText(text, style.encoding);
    return bytes ? *bytes : *encodeText(text, Encoding::Utf8WithMark);
}

} // namespace chancery::sheets
