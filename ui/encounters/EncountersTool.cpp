#include "ui/encounters/EncountersTool.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/Snapshot.h"
#include "ui/encounters/EncountersWorkspace.h"

#include <QDir>

namespace chancery::ui {
namespace {

Tool::Claim claimCampaign(const QString& path, const QByteArray& /*head*/) {
    const QFileInfo file(path);
    if (file.isDir())
        return Tool::Claim::Likely;
    const QString suffix = file.suffix().toLower();
    if (suffix == u"xlsx" || suffix == u"ods") // To say how it must be saved.
        return Tool::Claim::Perhaps;
    if (!encounters::listOfFile(file.fileName()))
        return Tool::Claim::No;
    QSet<int> lists;
    for (const QString& name : file.dir().entryList(QDir::Files)) {
        if (const auto kind = encounters::listOfFile(name))
            lists << static_cast<int>(*kind);
    }
    return lists.size() > 1 ? Tool::Claim::Certain : Tool::Claim::Likely;
}

Result<LoadedDocument> loadCampaignDocument(const QString& path) {
    const Result<encounters::Campaign> campaign = encounters::loadCampaign(path, encounters::Gaps::Supply);
    if (!campaign)
        return campaign.diagnostics;
    const QString folder = encounters::campaignFolder(path);
    return {{*campaign, folder, EncountersWorkspace::asOpened, encounters::campaignFiles(*campaign, folder)},
            campaign.diagnostics};
}

} // namespace

Tool encountersTool() {
    return {.id = "encounters",
            .title = Tr::tr("Encounters"),
            .extensions = {"csv", "tsv", "txt", "json"},
            .examples = {{Tr::tr("The Frontier"), ":/examples/encounters/frontier"}},
            .claim = claimCampaign,
            .load = loadCampaignDocument,
            .snapshots = SnapshotFormat::of(encounters::toSnapshot, encounters::fromSnapshot),
            .createWorkspace = [](Dialogs& dialogs) { return new EncountersWorkspace(dialogs); }};
}

} // namespace chancery::ui
