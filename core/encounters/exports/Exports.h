#pragma once

#include "core/common/Format.h"
#include "core/encounters/exports/PrintedTable.h"

namespace chancery::encounters {

/// Does not show, and keeps its neighbours on one line. Imports drop it again.
constexpr QChar wordJoiner(0x2060);

struct ExportOptions {
    int foundryVersion = 13;
    /// Core cannot draw, so the caller supplies this for the format "pdf".
    std::function<QByteArray(const QList<PrintedPage>&)> toPdf;
    QString onlyLocation; ///< It comes with the tables that it can lead to.
};

/// Each format writes the tables of every set of conditions into a folder, because the names of its files are fixed. A
/// location without a table gets no file and a diagnostic, which is an error unless it is merely empty; the other files
/// are still made.
FormatTable<QList<TableSet>> tableFormats(const ExportOptions& options = {});
/// Those that can also put the sets side by side, under the same ids.
FormatTable<QList<TableSet>> handoutFormats(const ExportOptions& options = {});

QList<FormatInfo> exportFormats();
/// Writes one of `tableFormats`.
Result<OutputFiles> exportTables(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                 const ExportOptions& options = {});
/// Writes one of `handoutFormats`.
Result<OutputFiles> exportHandout(const QList<TableSet>& sets, const QString& formatId, const QString& folder,
                                  const ExportOptions& options = {});

/// Gives out names that differ, ignoring case, by appending -2, -3 and so on.
class UniqueNames {
public:
    QString take(const QString& name);

private:
    QHash<QString, int> m_lastSuffix;
};

} // namespace chancery::encounters
