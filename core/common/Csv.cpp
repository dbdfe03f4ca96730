#include "core/common/Csv.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"

namespace chancery {
namespace {

bool looksLikeFormula(QStringView cell) {
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front());
}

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

} // namespace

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
                return Diagnostic::error("limit",
                                         Tr::tr("a sheet may have at most %L1 rows and %L2 cells")
                                             .arg(limits::sheetRows)
                                             .arg(limits::sheetCells),
                                         where);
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

QString guardFormula(const QString& cell) {
    return looksLikeFormula(cell) ? u'\'' + cell : cell;
}

QString unguardFormula(const QString& cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.mid(1) : cell;
}

} // namespace chancery
