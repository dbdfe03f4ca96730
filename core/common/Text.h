#pragma once

#include "core/common/Encoding.h"

namespace chancery {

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
