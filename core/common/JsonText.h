#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"

namespace chancery {

/// Reads strict JSON in any encoding that `decodeText` knows, within `limits`. A key given twice keeps its first
/// position and its last value, and gives the warning "repeated-key".
Result<Json> parseJson(QByteArrayView bytes, const QString& file = {});

/// UTF-8 on one line, with no line end.
QByteArray compactJson(const Json& value);

/// UTF-8 with one member to a line and a final line feed, so that saved files diff well.
QByteArray indentedJson(const Json& value, int indent = 2);

/// Checks the `format` and `version` of one of Chancery's own files. A newer version is refused by name.
std::optional<Diagnostic> checkFormatVersion(const Json& root, const QString& format, int newestVersion,
                                             const QString& file = {});

} // namespace chancery
