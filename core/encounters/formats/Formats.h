#pragma once

#include "core/common/Format.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/formats/Import.h"

namespace chancery::encounters {

/// Every format of a campaign: the folders that are written, and the single files that are imported.
FormatTable<Campaign> campaignFormats(const ImportOptions& options = {});

/// What the window exports besides the tables: the workbook, and blank sheets to fill in.
FormatTable<Campaign> campaignExports();

/// Whether the path is a folder, or a file that stands for its folder. Any other file is an import.
bool opensAFolder(const QString& path, Gaps gaps = Gaps::Refuse, const sheets::ReadChoices& choices = {});

struct OpenedCampaign {
    Campaign campaign;
    QString folder;        ///< Of the campaign, or the one that the import lies in.
    QStringList files;     ///< All that were read.
    bool isImport = false; ///< It is never saved over.
};
Result<OpenedCampaign> openCampaign(const QString& path, const ImportOptions& options = {}, Gaps gaps = Gaps::Refuse);

/// Whether pasted text says what its columns are, and so is more than a block of cells for the list of this kind.
bool isTableText(const QString& text, ListKind kind);
/// Such text as entries to add to a campaign. A table without a title is called `title`.
Result<Campaign> readTableText(const QString& text, ListKind kind, const QString& title, ImportOptions options = {});

/// How well a file's contents suit this tool.
FileFit campaignFit(const QString& path);

} // namespace chancery::encounters
