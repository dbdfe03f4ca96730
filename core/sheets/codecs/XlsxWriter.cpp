#include "core/common/Files.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>

namespace chancery::sheets {
namespace {

/// Excel's rules: at most 31 characters, none of `[]:*?/\`, no apostrophe at an end, and unlike the others in any case.
QString sheetName(QString title, QSet<QString>& taken) {
    constexpr qsizetype longest = 31;
    static const QRegularExpression forbidden(R"([\[\]:*?/\\\p{Cc}])");
    title = title.replace(forbidden, " ").replace(u'\'', u'’').simplified();

    for (int number = 1;; ++number) {
        const QString suffix = number == 1 ? QString() : QString(" %1").arg(number);
        QString name = title.left(longest - suffix.size());
        if (!name.isEmpty() && name.back().isHighSurrogate())
            name.chop(1);
        name = (name + suffix).trimmed();
        if (!name.isEmpty() && !taken.contains(name.toCaseFolded())) {
            taken << name.toCaseFolded();
            return name;
        }
    }
}

struct CellFormats {
    lxw_format* heading;
    lxw_format* text; ///< So that a range which is typed over stays text.
};

lxw_error writeCell(lxw_worksheet* sheet, qsizetype row, qsizetype column, const QString& text,
                    const CellFormats& formats) {
    const auto down = static_cast<lxw_row_t>(row);
    const auto across = static_cast<lxw_col_t>(column);
    if (const double number = text.toDouble(); row > 0 && qIsFinite(number) && numberText(number) == text)
        return worksheet_write_number(sheet, down, across, number, nullptr);
    return worksheet_write_string(sheet, down, across, text.toUtf8().constData(),
                                  row == 0 ? formats.heading : formats.text);
}

lxw_error writeGrid(lxw_worksheet* sheet, const Grid& grid, const CellFormats& formats) {
    constexpr qsizetype narrowest = 8;
    constexpr qsizetype widest = 60;
    QList<qsizetype> widths(grid.width(), narrowest);
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const QStringList& cells = grid.rows[row].cells;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (const lxw_error error = writeCell(sheet, row, column, cells[column], formats); error != LXW_NO_ERROR)
                return error;
            widths[column] = std::clamp(cells[column].size() + 2, widths[column], widest);
        }
    }

    const auto columnCount = static_cast<lxw_col_t>(widths.size());
    for (lxw_col_t column = 0; column < columnCount; ++column)
        worksheet_set_column(sheet, column, column, static_cast<double>(widths[column]), nullptr);
    worksheet_freeze_panes(sheet, 1, 0);
    return LXW_NO_ERROR;
}

lxw_error writeGrids(lxw_workbook* book, const Workbook& workbook) {
    constexpr quint8 textFormat = 49;
    const CellFormats formats{workbook_add_format(book), workbook_add_format(book)};
    format_set_bold(formats.heading);
    format_set_num_format_index(formats.text, textFormat);

    QSet<QString> names{"history"}; // Excel keeps this one for itself.
    for (const Grid& grid : workbook.grids) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, sheetName(grid.title, names).toUtf8().constData());
        const lxw_error error = sheet ? writeGrid(sheet, grid, formats) : LXW_ERROR_PARAMETER_VALIDATION;
        if (error != LXW_NO_ERROR)
            return error;
    }
    return LXW_NO_ERROR;
}

} // namespace

Result<QByteArray> writeXlsx(const Workbook& workbook) {
    const auto failure = [](const QString& reason) {
        return Diagnostic::error("cannot-write", Tr::tr("the file cannot be written: %1").arg(reason));
    };

    // libxlsxwriter 1.1.4 writes only to a file.
    const QTemporaryDir scratch;
    const QString path = scratch.filePath("workbook.xlsx");
    lxw_workbook* book = scratch.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    if (!book)
        return failure(scratch.errorString());

    const lxw_error written = writeGrids(book, workbook);
    const lxw_error closed = workbook_close(book);
    if (written != LXW_NO_ERROR || closed != LXW_NO_ERROR)
        return failure(QString::fromUtf8(lxw_strerror(written != LXW_NO_ERROR ? written : closed)));
    return readFile(path, limits::unpackedBytes);
}

} // namespace chancery::sheets
