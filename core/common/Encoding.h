#pragma once

#include "core/common/Diagnostic.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

/// Bytes to text and back. Qt converts Unicode, and ICU everything else.
namespace chancery {

/// Recovery files hold these numbers, so a new encoding goes last.
enum class Encoding {
    Utf8,
    Utf8WithMark,
    Utf16LE,
    Utf16BE,
    Windows1252,
    Windows1250,
    Windows1251,
    Windows1253,
    Windows1254,
    Windows1255,
    Windows1256,
    Windows1257,
    Windows1258,
    Windows874,
    Latin2,
    Latin9,
    Koi8R,
    MacRoman,
    Dos850,
    ShiftJis,
    EucJp,
    Gb18030,
    Big5,
    EucKr,
};

struct EncodingInfo {
    Encoding encoding;
    QString name;   ///< As typed after `--encoding`.
    QString script; ///< Who uses it: "Cyrillic".

    QString title() const { return script + " (" + name + u')'; }
};

/// Those that a user may choose.
QList<EncodingInfo> encodings();
/// Takes any of an encoding's usual names: `Shift-JIS`, `sjis` or `cp932`.
std::optional<Encoding> encodingNamed(const QString& name);
QString encodingName(Encoding encoding);

struct DecodedText {
    QString text; ///< Without the byte-order mark; line ends as they were.
    Encoding encoding = Encoding::Utf8;
};

/// Reads text as people save it: by its byte-order mark, else as UTF-16 if ICU finds it so, else as UTF-8 if it is
/// valid. Only the rest is read in the `chosen` encoding, or else as Windows-1252.
DecodedText decodeText(QByteArrayView bytes, std::optional<Encoding> chosen = {});

/// Says that Windows-1252 was assumed, or that the chosen encoding does not fit the bytes.
Diagnostics encodingWarnings(const DecodedText& decoded, std::optional<Encoding> chosen, const QString& file);

/// Empty when the encoding lacks one of the characters. UTF-16 gets a byte-order mark.
std::optional<QByteArray> encodeText(const QString& text, Encoding encoding);

/// Unlike QString::fromUtf8, keeps a leading U+FEFF: in a part of a file it is text, not a mark.
QString fromUtf8Part(QByteArrayView bytes);

/// The five unassigned bytes are read as in Latin-1, so every byte string survives a round trip.
QString fromWindows1252(QByteArrayView bytes);

} // namespace chancery
