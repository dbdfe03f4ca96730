#pragma once

#include "core/encounters/Campaign.h"
#include "core/sheets/Roles.h"

/// One file of a game master's own as a campaign. Faulty ranges and factors are kept for `makeCatalog` to report.
namespace chancery::encounters {

struct ImportOptions {
    sheets::ReadChoices choices;
    /// Rows with neither ranges, chances nor terrains become encounters of the campaign that they are pasted into,
    /// and make no locations.
    bool isPasted = false;
    sheets::Survey* survey = nullptr; ///< Filled in, if it is given.
};

/// `.csv` and `.tsv`.
Result<Campaign> importCsv(const QByteArray& bytes, const QString& file, const ImportOptions& options = {});
/// `.txt`: a sheet, tables copied from a book, or one name to a line.
Result<Campaign> importText(const QByteArray& bytes, const QString& file, const ImportOptions& options = {});
Result<Campaign> importMarkdown(const QByteArray& bytes, const QString& file, const ImportOptions& options = {});
Result<Campaign> importWorkbook(const QByteArray& bytes, const QString& file, const ImportOptions& options = {});
/// Foundry's roll tables, or an array of objects.
Result<Campaign> importJson(const QByteArray& bytes, const QString& file, const ImportOptions& options = {});

/// The warning that names them, if there are any.
Diagnostics sheetsLeftOut(const QStringList& titles, const QString& file);

} // namespace chancery::encounters
