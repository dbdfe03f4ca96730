#pragma once

#include "core/common/Diagnostic.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace chancery {

enum class Encoding { Utf8, Utf8WithMark, Utf16LE, Utf16BE, Windows1252 };

struct DecodedText {
    QString text; ///< Without the byte-order mark; line ends as they were.
    Encoding encoding = Encoding::Utf8;
};

/// Reads text as people save it: by its byte-order mark, else UTF-16 if it looks so, else UTF-8, else Windows-1252.
DecodedText decodeText(QByteArrayView bytes);

/// Empty when the encoding lacks one of the characters. UTF-16 gets a byte-order mark.
std::optional<QByteArray> encodeText(const QString& text, Encoding encoding);

/// Unlike QString::fromUtf8, keeps a leading U+FEFF: in a part of a file it is text, not a mark.
QString fromUtf8Part(QByteArrayView bytes);

/// The five unassigned bytes are read as in Latin-1, so every byte string survives a round trip.
QString fromWindows1252(QByteArrayView bytes);

/// Splits at LF, CRLF or CR. A final line end starts no further line.
QStringList splitLines(QStringView text);

/// Comes before splitting a file, since a list of its lines can take thirty times the file's size.
std::optional<Diagnostic> refuseManyLines(QStringView text);

/// For a title on a line of its own. NULs go too, since many would make the file look like UTF-16.
QString asOneLine(QString text);

/// The first line end in `text`, or LF.
QString lineEndOf(QStringView text);

/// The shortest decimal text that reads back as `number`, whatever the locale.
QString numberText(double number);
/// "18.2%" for 0.182.
QString percentText(double share);

} // namespace chancery
