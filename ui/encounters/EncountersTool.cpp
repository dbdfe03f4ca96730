#include "ui/encounters/EncountersTool.h"

#include "core/common/Tr.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/Formats.h"
#include "ui/encounters/CampaignImport.h"
#include "ui/encounters/EncountersEditor.h"

#include <QDir>

namespace chancery::ui {
namespace {

DocumentType::Claim claimCampaign(const QString& path, const QByteArray& /*head*/) {
    if (QFileInfo(path).isDir() || encounters::isStandardName(QFileInfo(path).fileName()))
        return Fit::Certain;
    return formatToRead(encounters::campaignFormats(), path, {}) ? Fit::Perhaps : Fit::No;
}

} // namespace

Tool encountersTool() {
    return makeTool<EncountersDocument, EncountersEditor>(
        {.id = "encounters",
         .title = Tr::tr("Encounters"),
         .extensions = readableExtensions(encounters::campaignFormats()),
         .examples = {{Tr::tr("The Frontier"), ":/examples/encounters/frontier"}},
         .claim = claimCampaign,
         .importing = campaignImporting()});
}

} // namespace chancery::ui
