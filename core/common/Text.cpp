#include "core/common/Text.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"

#include <QLocale>

#include <cmath>

namespace chancery {

QStringList splitLines(QStringView text) {
    QStringList lines;
    qsizetype start = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != u'\n' && text[i] != u'\r')
            continue;
        lines << text.sliced(start, i - start).toString();
        if (text.sliced(i).startsWith(u"\r\n"))
            ++i;
        start = i + 1;
    }
    if (start < text.size())
        lines << text.sliced(start).toString();
    return lines;
}

std::optional<Diagnostic> refuseManyLines(QStringView text) {
    if (std::max(text.count(u'\n'), text.count(u'\r')) <= limits::textLines)
        return std::nullopt;
    return Diagnostic::error("too-large", Tr::tr("the file has more than %L1 lines").arg(limits::textLines));
}

QString asOneLine(QString text) {
    return text.remove(QChar(0)).simplified();
}

QString lineEndOf(QStringView text) {
    for (qsizetype i = 0; i < text.size() && text[i] != u'\n'; ++i) {
        if (text[i] == u'\r')
            return text.sliced(i).startsWith(u"\r\n") ? "\r\n" : "\r";
    }
    return "\n";
}

QString numberText(double number) {
    const double size = std::abs(number);
    const bool isPlain = size == 0 || (size >= 1e-6 && size < 1e21);
    return QString::number(number, isPlain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString percentText(double share) {
    return QString::number(100 * share, 'f', 1) + u'%';
}

} // namespace chancery
