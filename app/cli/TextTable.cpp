#include "app/cli/TextTable.h"

namespace chancery::cli {
namespace {

bool isWide(char32_t code) {
    constexpr std::pair<char32_t, char32_t> ranges[] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                                        {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                                        {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    return std::ranges::any_of(ranges,
                               [code](const auto& range) { return code >= range.first && code <= range.second; });
}

} // namespace

qsizetype displayWidth(const QString& text) {
    qsizetype width = 0;
    for (const char32_t code : text.toUcs4())
        width += code < 0x300 ? 1 : QChar::category(code) == QChar::Mark_NonSpacing ? 0 : isWide(code) ? 2 : 1;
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
