#include "ui/encounters/EncountersDocument.h"

#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/Merge.h"
#include "core/encounters/Snapshot.h"
#include "core/encounters/formats/Formats.h"

#include <QFileInfo>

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
    if (opened->isImport)
        return {{opened->campaign, path}, opened.diagnostics};
    return {{opened->campaign, opened->folder, asOpenedFormat, opened->files}, opened.diagnostics};
}

Result<OutputFiles> campaignIn(const QString& formatId, const Campaign& campaign, const QString& path) {
    if (formatId == asOpenedFormat)
        return campaignToFiles(campaign, SaveForm::AsOpened, path);
    return formatById(campaignFormats(), formatId)->write(campaign, path);
}

} // namespace

struct EncountersDocument::Outcome {
    std::optional<TableSet> tables;
    Diagnostics problems;
    QStringList tagNames;
};

EncountersDocument::EncountersDocument() : OpenDocumentOf({nullptr, toSnapshot, fromSnapshot, readCampaign}) {
    connect(this, &OpenDocument::settingChanged, this, &EncountersDocument::followSetting);
}

QString EncountersDocument::die() const {
    return settings()[dieKey].toString();
}

Result<TableDie> EncountersDocument::parseDie(const QString& text) {
    return text.isEmpty() ? Result<TableDie>() : TableDie::parse(text);
}

Diagnostics EncountersDocument::add(const Campaign& more, const QString& undoText) {
    const qsizetype firstNew = value().entries(ListKind::Locations).size();
    Diagnostics leftOut;
    document().edit(undoText, [&](Campaign& campaign) { leftOut = addCampaign(campaign, more); });
    if (firstNew < value().entries(ListKind::Locations).size())
        setSetting(locationKey, shownName(value().entries(ListKind::Locations)[firstNew].name));
    return leftOut;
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
    const Result<TableDie> tableDie = parseDie(dieText);
    Outcome outcome{{}, tableDie.diagnostics + catalog.diagnostics, tagNames(campaign)};
    if (!catalog || hasErrors(tableDie.diagnostics))
        return outcome;

    active.removeIf([&catalog](const QString& name) { return !catalog->tagByKey.contains(keyOf(name)); });
    outcome.tables = makeTables(*catalog, *resolveConditions(*catalog, active.mid(0, mostConditions)), tableDie.value);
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
