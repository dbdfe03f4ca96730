#include "core/common/Encoding.h"

#include "core/common/Tr.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>

namespace chancery {
namespace {

icu::LocalUConverterPointer openConverter(const QString& name) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(ucnv_open(name.toLatin1().constData(), &status));
}

/// The one name that ICU has for all of an encoding's aliases; empty for an unknown one.
QByteArray converterName(const QString& name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter = openConverter(name);
    return name.isEmpty() || converter.isNull() ? "" : ucnv_getName(converter.getAlias(), &status);
}

QString decodeAs(QByteArrayView bytes, Encoding encoding) {
    constexpr auto stateless = QStringConverter::Flag::Stateless;
    if (encoding == Encoding::Utf8 || encoding == Encoding::Utf8WithMark)
        return QStringDecoder(QStringConverter::Utf8, stateless).decode(bytes);
    if (encoding == Encoding::Utf16LE)
        return QStringDecoder(QStringConverter::Utf16LE, stateless).decode(bytes);
    if (encoding == Encoding::Utf16BE)
        return QStringDecoder(QStringConverter::Utf16BE, stateless).decode(bytes);

    // None of these encodings makes more characters than it has bytes.
    const auto size = static_cast<int32_t>(bytes.size());
    QString text(size, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    const int32_t length = ucnv_toUChars(openConverter(encodingName(encoding)).getAlias(),
                                         reinterpret_cast<UChar*>(text.data()), size, bytes.data(), size, &status);
    text.truncate(length);
    return text;
}

std::optional<QByteArray> encodeLegacy(const QString& text, Encoding encoding) {
    constexpr int32_t mostBytesToACharacter = 4;
    const auto size = static_cast<int32_t>(text.size());
    QByteArray bytes(qsizetype(size) * mostBytesToACharacter, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    const int32_t length =
        ucnv_fromUChars(openConverter(encodingName(encoding)).getAlias(), bytes.data(), size * mostBytesToACharacter,
                        reinterpret_cast<const UChar*>(text.constData()), size, &status);
    bytes.truncate(length);

    // ICU substitutes or drops what it cannot write, which only reading it back shows.
    return decodeAs(bytes, encoding) == text ? std::optional(bytes) : std::nullopt;
}

std::optional<Encoding> encodingOfMark(QByteArrayView bytes) {
    // Three bytes, so that UTF-16 which begins with U+0000 is not taken for UTF-32.
    const auto marked = QStringConverter::encodingForData(bytes.first(std::min<qsizetype>(3, bytes.size())));
    if (!marked)
        return std::nullopt;
    if (*marked == QStringConverter::Utf8)
        return Encoding::Utf8WithMark;
    return *marked == QStringConverter::Utf16LE ? Encoding::Utf16LE : Encoding::Utf16BE;
}

/// ICU's detector is asked about UTF-16 alone, because its best guess among all encodings is wrong for short Western
/// text. It looks at 15 characters, so it is shown the text from its first zero byte.
std::optional<Encoding> detectUtf16(QByteArrayView bytes) {
    constexpr int32_t threeLatinCharacters = 40;
    constexpr qsizetype sampleBytes = 64;
    const qsizetype firstZero = bytes.indexOf('\0');
    if (firstZero < 0)
        return std::nullopt;
    const QByteArrayView sample = bytes.sliced(firstZero - firstZero % 2);

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int32_t>(std::min(sample.size(), sampleBytes)),
                   &status);
    int32_t count = 0;
    const UCharsetMatch** bestFirst = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (int32_t i = 0; i < count && ucsdet_getConfidence(bestFirst[i], &status) >= threeLatinCharacters; ++i) {
        const QByteArray name = ucsdet_getName(bestFirst[i], &status);
        if (name.startsWith("UTF-16"))
            return name.endsWith("LE") ? Encoding::Utf16LE : Encoding::Utf16BE;
    }
    return std::nullopt;
}

} // namespace

QList<EncodingInfo> encodings() {
    using enum Encoding;
    return {{Windows1252, "Windows-1252", Tr::tr("Western European")},
            {Latin9, "ISO-8859-15", Tr::tr("Western European")},
            {MacRoman, "Macintosh", Tr::tr("Western European")},
            {Dos850, "IBM850", Tr::tr("Western European")},
            {Windows1250, "Windows-1250", Tr::tr("Central European")},
            {Latin2, "ISO-8859-2", Tr::tr("Central European")},
            {Windows1257, "Windows-1257", Tr::tr("Baltic")},
            {Windows1251, "Windows-1251", Tr::tr("Cyrillic")},
            {Koi8R, "KOI8-R", Tr::tr("Cyrillic")},
            {Windows1253, "Windows-1253", Tr::tr("Greek")},
            {Windows1254, "Windows-1254", Tr::tr("Turkish")},
            {Windows1255, "Windows-1255", Tr::tr("Hebrew")},
            {Windows1256, "Windows-1256", Tr::tr("Arabic")},
            {Windows1258, "Windows-1258", Tr::tr("Vietnamese")},
            {Windows874, "Windows-874", Tr::tr("Thai")},
            {ShiftJis, "Shift-JIS", Tr::tr("Japanese")},
            {EucJp, "EUC-JP", Tr::tr("Japanese")},
            {Gb18030, "GB18030", Tr::tr("Simplified Chinese")},
            {Big5, "Big5", Tr::tr("Traditional Chinese")},
            {EucKr, "Windows-949", Tr::tr("Korean")},
            {Utf8, "UTF-8", Tr::tr("Unicode")},
            {Utf16LE, "UTF-16LE", Tr::tr("Unicode")},
            {Utf16BE, "UTF-16BE", Tr::tr("Unicode")}};
}

std::optional<Encoding> encodingNamed(const QString& name) {
    const QByteArray wanted = converterName(name);
    for (const EncodingInfo& info : encodings()) {
        if (converterName(info.name) == wanted)
            return info.encoding;
    }

    // Each of these is read by an encoding above that extends it.
    static const QList<std::pair<QString, Encoding>> subsets{{"ISO-8859-1", Encoding::Windows1252},
                                                             {"GBK", Encoding::Gb18030},
                                                             {"GB2312", Encoding::Gb18030},
                                                             {"EUC-KR", Encoding::EucKr}};
    for (const auto& [subset, encoding] : subsets) {
        if (converterName(subset) == wanted)
            return encoding;
    }
    return std::nullopt;
}

QString encodingName(Encoding encoding) {
    static const QList<EncodingInfo> all = encodings();
    const auto found = std::ranges::find(all, encoding, &EncodingInfo::encoding);
    return found == all.end() ? "UTF-8" : found->name;
}

DecodedText decodeText(QByteArrayView bytes, std::optional<Encoding> chosen) {
    std::optional<Encoding> known = encodingOfMark(bytes);
    if (!known && (chosen == Encoding::Utf16LE || chosen == Encoding::Utf16BE) && bytes.contains('\0'))
        known = chosen;
    if (!known)
        known = detectUtf16(bytes);
    if (known)
        return {decodeAs(bytes, *known), *known};

    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8.decode(bytes);
    if (!utf8.hasError())
        return {std::move(text), Encoding::Utf8};

    const Encoding legacy = chosen.value_or(Encoding::Windows1252);
    return {decodeAs(bytes, legacy), legacy};
}

Diagnostics encodingWarnings(const DecodedText& decoded, std::optional<Encoding> chosen, const QString& file) {
    constexpr QChar substitute(0x1A);
    QString cause;
    if (!chosen && decoded.encoding == Encoding::Windows1252)
        cause = Tr::tr("the file is not UTF-8, so it was read as Windows-1252; if its letters look wrong, name its "
                       "encoding with --encoding or File > Reopen with Encoding");
    else if (chosen && (decoded.text.contains(QChar::ReplacementCharacter) || decoded.text.contains(substitute)))
        cause = Tr::tr("some bytes mean nothing in %1, so letters are missing; try another encoding")
                    .arg(encodingName(decoded.encoding));
    return cause.isEmpty() ? Diagnostics() : Diagnostics{Diagnostic::warning("encoding", cause, {.file = file})};
}

std::optional<QByteArray> encodeText(const QString& text, Encoding encoding) {
    constexpr auto withMark = QStringConverter::Flag::WriteBom;
    switch (encoding) {
    case Encoding::Utf8:
        return text.toUtf8();
    case Encoding::Utf8WithMark:
        return QByteArray(QStringEncoder(QStringConverter::Utf8, withMark).encode(text));
    case Encoding::Utf16LE:
        return QByteArray(QStringEncoder(QStringConverter::Utf16LE, withMark).encode(text));
    case Encoding::Utf16BE:
        return QByteArray(QStringEncoder(QStringConverter::Utf16BE, withMark).encode(text));
    default:
        return encodeLegacy(text, encoding);
    }
}

QString fromUtf8Part(QByteArrayView bytes) {
    constexpr QByteArrayView mark("\xEF\xBB\xBF");
    // Qt skips one mark, so a second one is put before it.
    return bytes.startsWith(mark) ? QString::fromUtf8(mark.toByteArray().append(bytes)) : QString::fromUtf8(bytes);
}

QString fromWindows1252(QByteArrayView bytes) {
    return decodeAs(bytes, Encoding::Windows1252);
}

} // namespace chancery
