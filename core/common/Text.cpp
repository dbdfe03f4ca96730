#include "core/common/Text.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"

#include <QLocale>
#include <QStringDecoder>
#include <QStringEncoder>

#include <cmath>

namespace chancery {
namespace {

// Bytes 80 to 9F. Qt only has this encoding where it was built with ICU.
constexpr QStringView windows1252High = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows1252High.size() == 32);

bool isMostlyZero(QByteArrayView bytes, qsizetype first) {
    qsizetype zeros = 0;
    for (qsizetype i = first; i < bytes.size(); i += 2)
        zeros += bytes[i] == 0;
    return 2 * zeros > (bytes.size() + 1 - first) / 2;
}

std::optional<QByteArray> toWindows1252(const QString& text) {
    QByteArray bytes;
    bytes.reserve(text.size());
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        if (code < 0x80 || (code >= 0xA0 && code <= 0xFF))
            bytes += static_cast<char>(code);
        else if (const qsizetype index = windows1252High.indexOf(character); index >= 0)
            bytes += static_cast<char>(0x80 + index);
        else
            return std::nullopt;
    }
    return bytes;
}

} // namespace

DecodedText decodeText(QByteArrayView bytes) {
    const auto decode = [bytes](QStringConverter::Encoding encoding) -> QString {
        return QStringDecoder(encoding, QStringConverter::Flag::Stateless).decode(bytes);
    };
    if (bytes.startsWith("\xEF\xBB\xBF"))
        return {decode(QStringConverter::Utf8), Encoding::Utf8WithMark};
    const bool markedBigEndian = bytes.startsWith("\xFE\xFF");
    if (bytes.startsWith("\xFF\xFE") || (!markedBigEndian && isMostlyZero(bytes, 1)))
        return {decode(QStringConverter::Utf16LE), Encoding::Utf16LE};
    if (markedBigEndian || isMostlyZero(bytes, 0))
        return {decode(QStringConverter::Utf16BE), Encoding::Utf16BE};

    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8.decode(bytes);
    if (utf8.hasError())
        return {fromWindows1252(bytes), Encoding::Windows1252};
    return {std::move(text), Encoding::Utf8};
}

std::optional<QByteArray> encodeText(const QString& text, Encoding encoding) {
    const auto marked = [&text](QStringConverter::Encoding target) -> QByteArray {
        return QStringEncoder(target, QStringConverter::Flag::WriteBom).encode(text);
    };
    switch (encoding) {
    case Encoding::Utf8:
        return text.toUtf8();
    case Encoding::Utf8WithMark:
        return marked(QStringConverter::Utf8);
    case Encoding::Utf16LE:
        return marked(QStringConverter::Utf16LE);
    case Encoding::Utf16BE:
        return marked(QStringConverter::Utf16BE);
    case Encoding::Windows1252:
        break;
    }
    return toWindows1252(text);
}

QString fromUtf8Part(QByteArrayView bytes) {
    constexpr QByteArrayView mark("\xEF\xBB\xBF");
    // Qt skips one mark, so a second one is put before it.
    return bytes.startsWith(mark) ? QString::fromUtf8(mark.toByteArray().append(bytes)) : QString::fromUtf8(bytes);
}

QString fromWindows1252(QByteArrayView bytes) {
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = windows1252High[character.unicode() - 0x80];
    }
    return text;
}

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
