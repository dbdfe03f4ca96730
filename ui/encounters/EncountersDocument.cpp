#include "ui/encounters/EncountersDocument.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/Snapshot.h"

#include <QFileInfo>

namespace chancery::ui {

using namespace encounters;

namespace {

/// The format of a campaign that is saved to the files it came from.
constexpr char asOpenedFormat[] = "as-opened";
constexpr char conditionsKey[] = "conditions";

Result<Loaded<Campaign>> readCampaign(const QString& path) {
    const Result<Campaign> campaign = loadCampaign(path, Gaps::Supply);
    if (!campaign)
        return campaign.diagnostics;

    const QString folder = campaignFolder(path);
    return {{*campaign, folder, asOpenedFormat, campaignFiles(*campaign, folder)}, campaign.diagnostics};
}

SaveForm saveFormOf(const QString& formatId) {
    if (formatId == asOpenedFormat)
        return SaveForm::AsOpened;
    return formatId == u"json" ? SaveForm::Json : SaveForm::Csv;
}

} // namespace

struct EncountersDocument::Outcome {
    std::optional<TableSet> tables;
    Diagnostics problems;
    QStringList tagNames;
};

EncountersDocument::EncountersDocument() : OpenDocumentOf({readCampaign, toSnapshot, fromSnapshot}) {
    connect(this, &OpenDocument::settingChanged, this, &EncountersDocument::followSetting);
}

QString EncountersDocument::die() const {
    return settings()[dieKey].toString("d100");
}

QStringList EncountersDocument::conditions() const {
    return settings()[conditionsKey].toStringList();
}

void EncountersDocument::setConditions(const QStringList& names) {
    setSetting(conditionsKey, names);
}

void EncountersDocument::startNew() {
    document().reset(starterCampaign());
}

/// Another file that is named as a list would be read as part of the campaign.
bool EncountersDocument::ownsFile(const QString& path) const {
    const QFileInfo file(path);
    return OpenDocument::ownsFile(path) || (listOfFile(file.fileName()) && isSameFile(file.path(), origin().path));
}

QList<FormatInfo> EncountersDocument::saveFormats() const {
    return {{"csv", Tr::tr("Campaign as CSV Files"), {"csv"}, true},
            {"json", Tr::tr("Campaign as JSON Files"), {"json"}, true}};
}

Result<OutputFiles> EncountersDocument::filesToSave(const QString& formatId, const QString& path) const {
    Result<OutputFiles> files = campaignToFiles(value(), saveFormOf(formatId), path);
    if (path == origin().path)
        files.diagnostics.removeIf([this](const Diagnostic& loss) { return m_acceptedLosses.contains(loss); });
    return files;
}

void EncountersDocument::didRead() {
    m_asRead = value();
    m_acceptedLosses.clear();
    check();
}

void EncountersDocument::didSave() {
    m_asRead.reset();
    m_acceptedLosses = campaignToFiles(value(), saveFormOf(origin().formatId), origin().path).diagnostics;
}

void EncountersDocument::followSetting(const QString& key) {
    if (key == dieKey || key == conditionsKey)
        check();
}

void EncountersDocument::check() {
    const Places places = m_asRead == value() ? Places::InFiles : Places::InLists;
    m_calculating.run([campaign = value(), places, active = conditions(),
                       dieText = die()](const Job&) { return calculate(campaign, places, active, dieText); },
                      [this](const Outcome& outcome) { adopt(outcome); });
}

EncountersDocument::Outcome EncountersDocument::calculate(const Campaign& campaign, Places places, QStringList active,
                                                          const QString& dieText) {
    const Result<Catalog> catalog = makeCatalog(campaign, places);
    const Result<TableDie> tableDie = TableDie::parse(dieText);
    Outcome outcome{{}, tableDie.diagnostics + catalog.diagnostics, tagNames(campaign)};
    if (!catalog || !tableDie)
        return outcome;

    active.removeIf([&catalog](const QString& name) { return !catalog->tagByKey.contains(keyOf(name)); });
    outcome.tables = makeTables(*catalog, *resolveConditions(*catalog, active.mid(0, mostConditions)), *tableDie);
    outcome.problems = outcome.tables->problems() + outcome.problems;
    return outcome;
}

void EncountersDocument::adopt(const Outcome& outcome) {
    m_calculation.tables = outcome.tables.value_or(m_calculation.tables);
    m_calculation.staleReason = outcome.tables ? QString() : firstError(outcome.problems).cause;
    m_calculation.tagNames = outcome.tagNames;
    setValueProblems(outcome.problems);
    emit calculated();
}

} // namespace chancery::ui
