#include "ui/encounters/EncountersTool.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "ui/encounters/EncountersEditor.h"

#include <QDir>

namespace chancery::ui {
namespace {

DocumentType::Claim claimCampaign(const QString& path, const QByteArray& /*head*/) {
    const QFileInfo file(path);
    if (file.isDir())
        return DocumentType::Claim::Likely;
    const QString suffix = file.suffix().toLower();
    if (suffix == u"xlsx" || suffix == u"ods") // To say how it must be saved.
        return DocumentType::Claim::Perhaps;
    if (!encounters::listOfFile(file.fileName()))
        return DocumentType::Claim::No;
    QSet<int> lists;
    for (const QString& name : file.dir().entryList(QDir::Files)) {
        if (const auto kind = encounters::listOfFile(name))
            lists << static_cast<int>(*kind);
    }
    return lists.size() > 1 ? DocumentType::Claim::Certain : DocumentType::Claim::Likely;
}

} // namespace

Tool encountersTool() {
    return makeTool<EncountersDocument, EncountersEditor>(
        {.id = "encounters",
         .title = Tr::tr("Encounters"),
         .extensions = {"csv", "tsv", "txt", "json"},
         .examples = {{Tr::tr("The Frontier"), ":/examples/encounters/frontier"}},
         .claim = claimCampaign});
}

} // namespace chancery::ui
