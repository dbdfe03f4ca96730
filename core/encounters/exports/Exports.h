#pragma once

#include "core/common/Format.h"
#include "core/encounters/Tables.h"

namespace chancery::encounters {

/// Each is written into a folder, because the names of its files are fixed.
QList<FormatInfo> exportFormats();

struct ExportOptions {
    int foundryVersion = 13;
    /// Core cannot draw, so the caller supplies this for the format "pdf".
    std::function<QByteArray(const TableSet&)> toPdf;
};

/// The files for every set of conditions. A location without a table gets no file and a diagnostic, which is an error
/// where the die is too small; the other files are still made.
Result<OutputFiles> exportTables(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                 const ExportOptions& options = {});

/// Gives out names that differ, ignoring case, by appending -2, -3 and so on.
class UniqueNames {
public:
    QString take(const QString& name);

private:
    QHash<QString, int> m_lastSuffix;
};

} // namespace chancery::encounters
