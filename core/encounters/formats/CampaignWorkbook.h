#pragma once

#include "core/encounters/formats/Import.h"

/// A campaign's three lists as the sheets of one workbook.
namespace chancery::encounters {

/// Nothing unless there are sheets named for the encounters and the locations, each with its required columns.
std::optional<Result<Campaign>> campaignOfWorkbook(const sheets::Workbook& workbook, const QString& file,
                                                   const ImportOptions& options);

Result<QByteArray> campaignAsXlsx(const Campaign& campaign);

} // namespace chancery::encounters
