#include "ui/encounters/EncountersDocument.h"

#include "core/common/Tr.h"
#include "core/encounters/Merge.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/files/Snapshot.h"
#include "core/encounters/formats/Formats.h"
#include "ui/encounters/FoldedWarnings.h"

#include <QFileInfo>
#include <QThreadPool>

namespace chancery::ui {

using namespace encounters;

namespace {

/// The format of a campaign that is saved to the files it came from.
constexpr char asOpenedFormat[] = "as-opened";
constexpr char conditionsKey[] = "conditions";

Result<Loaded<Campaign>> readCampaign(const QString& path, const sheets::ReadChoices& choices) {
    const Result<OpenedCampaign> opened = openCampaign(path, {choices}, Gaps::Supply);
    if (!opened)
        return opened.diagnostics;

    const Diagnostics warnings = foldedWarnings(opened.diagnostics);
    if (opened->isImport)
        return {{opened->campaign, path}, warnings};
    return {{opened->campaign, opened->folder, asOpenedFormat, opened->files}, warnings};
}

Result<OutputFiles> campaignIn(const QString& formatId, const Campaign& campaign, const QString& path) {
    if (formatId == asOpenedFormat)
        return campaignToFiles(campaign, SaveForm::AsOpened, path);
    return formatById(campaignFormats(), formatId)->write(campaign, path);
}

} // namespace

struct EncountersDocument::Outcome {
    std::optional<EncounterRoller> roller;
    Diagnostics problems;
    QStringList tagNames;
    Diagnostics listed = foldedWarnings(problems);
};

EncountersDocument::EncountersDocument() : OpenDocumentOf({nullptr, toSnapshot, fromSnapshot, readCampaign}) {
    connect(this, &OpenDocument::settingChanged, this, &EncountersDocument::followSetting);
}

TableChoices EncountersDocument::choices() const {
    return {settings()[conditionsKey].toStringList(), settings()[dieKey].toString(), settings()[filterKey].toString(),
            settings()[overflowKey].toBool()};
}

Diagnostics EncountersDocument::add(const Campaign& more, const QString& undoText) {
    const qsizetype firstNew = value().entries(ListKind::Locations).size();
    Diagnostics leftOut;
    document().edit(undoText, [&](Campaign& campaign) { leftOut = addCampaign(campaign, more); });
    if (firstNew < value().entries(ListKind::Locations).size())
        setSetting(locationKey, shownName(value().entries(ListKind::Locations)[firstNew].name));
    return leftOut;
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
    const bool isPart = listOfFile(file.fileName()) || file.fileName() == logFileName;
    return OpenDocument::ownsFile(path) || (isPart && isSameFile(file.path(), origin().path));
}

QList<FormatInfo> EncountersDocument::saveFormats() const {
    QList<FormatInfo> formats = writableFormats(campaignFormats());
    formats.removeIf([](const FormatInfo& format) { return !format.isFolder; }); // A workbook opens as an import.
    return formats;
}

Result<OutputFiles> EncountersDocument::filesToSave(const QString& formatId, const QString& path) const {
    Result<OutputFiles> files = campaignIn(formatId, value(), path);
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
    m_acceptedLosses = campaignIn(origin().formatId, value(), origin().path).diagnostics;
}

void EncountersDocument::followSetting(const QString& key) {
    if (key == dieKey || key == conditionsKey || key == filterKey || key == overflowKey)
        check();
}

void EncountersDocument::check() {
    const Places places = m_asRead == value() ? Places::InFiles : Places::InLists;
    m_calculating.run(
        [campaign = value(), places, chosen = choices()](const Job&) { return calculate(campaign, places, chosen); },
        [this](const Outcome& outcome) { adopt(outcome); });
}

EncountersDocument::Outcome EncountersDocument::calculate(const Campaign& campaign, Places places,
                                                          const TableChoices& choices) {
    const Result<TableMaker> maker = TableMaker::forPlay(campaign, choices, places);
    if (!maker)
        return {{}, maker.diagnostics, tagNames(campaign)};

    const TableSet set = maker->sets()->first();
    return {EncounterRoller(set), set.problems() + maker.diagnostics, tagNames(campaign)};
}

void EncountersDocument::adopt(const Outcome& outcome) {
    EncounterRoller retired = m_calculation.roller;
    m_calculation.roller = outcome.roller.value_or(m_calculation.roller);
    m_calculation.staleReason = outcome.roller ? QString() : firstError(outcome.problems).cause;
    m_calculation.tagNames = outcome.tagNames;
    m_calculation.problems = outcome.problems;
    setValueProblems(outcome.listed);
    emit calculated();

    // Freeing the old tables and their parsed texts takes long, so it is left to another thread.
    QThreadPool::globalInstance()->start([retired = std::move(retired)] {});
}

} // namespace chancery::ui
