#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Limits.h"

#include <QByteArray>

namespace chancery {

struct OutputFile {
    QString path;
    QByteArray bytes;
};
using OutputFiles = QList<OutputFile>;

/// Refuses a file of more than `mostBytes`, even one that never ends.
Result<QByteArray> readFile(const QString& path, qint64 mostBytes = limits::fileBytes);

/// The first bytes of a file, for telling its kind; empty if it cannot be read.
QByteArray peekFile(const QString& path);

enum class MissingFolders { Refuse, Create };

/// Writes all the files or, after a failure, leaves every old one as it was. Returns the errors.
[[nodiscard]] Diagnostics writeFiles(const OutputFiles& files, MissingFolders folders = MissingFolders::Refuse);

/// Whether both paths lead to one existing file, through links too.
bool isSameFile(const QString& first, const QString& second);

} // namespace chancery
