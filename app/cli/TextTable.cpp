#include "app/cli/TextTable.h"

#include <unicode/uchar.h>

namespace chancery::cli {
namespace {

int columnsOf(char32_t code) {
    if (QChar::category(code) == QChar::Mark_NonSpacing)
        return 0;
    const int width = u_getIntPropertyValue(static_cast<UChar32>(code), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

} // namespace

qsizetype displayWidth(const QString& text) {
    qsizetype width = 0;
    for (const char32_t code : text.toUcs4())
        width += columnsOf(code);
    return width;
}

void TextTable::addRow(QStringList cells) {
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    for (qsizetype i = 0; i < cells.size(); ++i) {
        cells[i].replace(u'\n', u' ').replace(u'\t', u' ');
        m_widths[i] = std::max(m_widths[i], displayWidth(cells[i]));
    }
    m_rows << std::move(cells);
}

QString TextTable::toString(const QString& indent) const {
    QString text;
    for (const QStringList& cells : m_rows) {
        QString line = indent;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString padding(m_widths[i] - displayWidth(cells[i]), u' ');
            const bool isRight = i < m_alignment.size() && m_alignment[i] == u'r';
            line += (isRight ? padding + cells[i] : cells[i] + padding) + "  ";
        }
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

} // namespace chancery::cli
