#include "core/common/Sheet.h"

#include "core/common/Tr.h"

#include <QSet>

#include <algorithm>

namespace chancery {
namespace {

constexpr int headerCandidates = 20;

bool isBlankRow(const QStringList& cells) {
    return std::all_of(cells.begin(), cells.end(), [](const QString& cell) { return cell.isEmpty(); });
}

QStringList cleanCells(QStringList cells) {
    for (QString& cell : cells)
        cell = cleanCell(cell);
    return cells;
}

QStringList withoutTrailingBlanks(QStringList cells) {
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

struct HeaderGuess {
    qsizetype roles = -1;
    qsizetype row = 0;
    QChar separator = u',';
};

HeaderGuess guessHeader(QStringView text, QStringView separators, const HeadingRole& roleOf) {
    constexpr qsizetype rowsToScan = 1000;
    HeaderGuess best{.separator = separators.front()};
    for (const QChar separator : separators) {
        Result<CsvRows> rows = parseCsv(text, separator, rowsToScan);
        if (!rows) // The rows before a fault still tell the separator.
            rows = parseCsv(text, separator, rows.diagnostics.first().where.row - 1);
        int tried = 0;
        for (qsizetype row = 0; row < rows->size() && tried < headerCandidates; ++row) {
            const QStringList cells = cleanCells(rows->at(row));
            if (isBlankRow(cells))
                continue;
            ++tried;
            QSet<int> roles;
            for (const QString& cell : cells) {
                if (const std::optional<int> role = cell.isEmpty() ? std::nullopt : roleOf(cell))
                    roles << *role;
            }
            if (roles.size() > best.roles || (roles.size() == best.roles && row < best.row))
                best = {roles.size(), row, separator};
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

Result<Sheet> readSheet(QByteArrayView bytes, const QString& file, const HeadingRole& roleOf) {
    const DecodedText decoded = decodeText(bytes);
    QStringView text = decoded.text;
    const std::optional<QChar> named = takeSeparatorLine(text);
    const HeaderGuess guess = guessHeader(text, named ? QString(*named) : QString(",;\t"), roleOf);

    const Result<CsvRows> rows = parseCsv(text, guess.separator);
    if (!rows)
        return inFile(rows.diagnostics, file);

    Sheet sheet{.style = {decoded.encoding, guess.separator, lineEndOf(text), named.has_value()}};
    QStringList headings;
    for (qsizetype i = 0; i < rows->size(); ++i) {
        SheetRow row{static_cast<int>(i) + 1, cleanCells(rows->at(i))};
        if (i < guess.row) {
            sheet.titles << row.cells;
        } else if (i == guess.row) {
            headings = withoutTrailingBlanks(row.cells);
            sheet.header = std::move(row);
        } else if (!isBlankRow(row.cells) && withoutTrailingBlanks(row.cells) != headings) {
            sheet.rows << std::move(row);
        }
    }

    Diagnostics warnings;
    if (decoded.encoding == Encoding::Windows1252)
        warnings << Diagnostic::warning(
            "encoding", Tr::tr("the file is not UTF-8, so it was read as Windows-1252; check its accented letters"),
            {.file = file});
    return {std::move(sheet), warnings};
}

QByteArray writeSheet(CsvRows rows, const SheetStyle& style) {
    for (QStringList& row : rows)
        std::transform(row.begin(), row.end(), row.begin(), guardFormula);
    QString text = writeCsv(rows, style.separator, style.lineEnd);
    if (style.namesSeparator)
        text.prepend(QString("sep=") + style.separator + style.lineEnd);
    const std::optional<QByteArray> bytes = encodeText(text, style.encoding);
    return bytes ? *bytes : *encodeText(text, Encoding::Utf8WithMark);
}

QString cleanCell(const QString& cell) {
    QString text = cell.normalized(QString::NormalizationForm_C);
    text.remove(QChar(0x200B)).remove(QChar(0xFEFF));
    return unguardFormula(std::move(text).trimmed());
}

QString headingKey(const QString& heading) {
    QString key;
    int depth = 0;
    for (const QChar character : heading.toLower()) {
        if (character == u'(')
            ++depth;
        else if (character == u')' && depth > 0)
            --depth;
        else if (depth == 0 && character.isLetterOrNumber())
            key += character;
    }
    return key;
}

} // namespace chancery
