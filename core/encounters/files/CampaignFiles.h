#pragma once

#include "core/common/Files.h"
#include "core/encounters/Campaign.h"
#include "core/encounters/files/SheetList.h"

namespace chancery::encounters {

/// Which list a file holds, judged by its name: `My game - encounters (1).csv` holds encounters.
std::optional<ListKind> listOfFile(const QString& fileName);

/// Whether its name has the word "tables", and no other list's. So have many files that are no part of a campaign, so
/// only the right headings make it the list of sub-tables.
bool mayHoldSubTables(const QString& fileName);

/// Whether it is one of the names that Tag Random Tables gives its files.
bool isStandardName(const QString& fileName);

/// `path` itself if it is a folder, or else the folder of that file.
QString campaignFolder(const QString& path);

/// Opens a folder, or the campaign to which a file belongs. Only what cannot be read as a list is an error here:
/// `makeCatalog` judges the cells. A failure also reports the faulty cells of the lists that could be read.
Result<Campaign> loadCampaign(const QString& path, Gaps gaps = Gaps::Refuse, const sheets::ReadChoices& choices = {});

/// The files in `folder` that the campaign was read from.
QStringList campaignFiles(const Campaign& campaign, const QString& folder);

enum class SaveForm {
    AsOpened, ///< The same files, with their encoding, separator, titles, headings and extra columns.
    Csv,      ///< The files of Tag Random Tables.
    Json,
};

enum class Extras { Drop, Keep };
/// The list as the standard file of this form holds it. Tag Random Tables takes only decimals as factors.
EntryList standardList(const EntryList& list, ListKind kind, SaveForm form, Extras extras);

/// New and repeated entries get ids of their own, since a row without a name finds its entry by id.
void giveIds(QList<Entry>& entries);

/// Whatever the form cannot hold gives a `lossWarning`.
Result<OutputFiles> campaignToFiles(const Campaign& campaign, SaveForm form, const QString& folder);

OutputFile logFile(const Log& log, const QString& folder);

/// A sheet for each list, with headings and no rows.
OutputFiles blankTemplate(const QString& folder);

} // namespace chancery::encounters
