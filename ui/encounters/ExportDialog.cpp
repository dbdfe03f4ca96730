#include "ui/encounters/ExportDialog.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/Exports.h"
#include "ui/common/Controls.h"
#include "ui/common/Forms.h"
#include "ui/render/encounters/TablePages.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace chancery::ui {
namespace {

QString adviceFor(const QString& formatId) {
    const QMap<QString, QString> advice{
        {"csv", Tr::tr("One file for each location, safe to open in a spreadsheet.")},
        {"classic-csv", Tr::tr("This style is for programs. A spreadsheet would turn ranges such as 1-5 into dates.")},
        {"foundry", Tr::tr("In Foundry, create an empty roll table and choose Import Data on it. Import each file, "
                           "since tables link to each other by name.")},
        {"roll20",
         Tr::tr("Paste the lines into chat with the TableExport script installed. Delete an older table of "
                "the same name first, or its items are added twice. The RecursiveTable script rolls sub-tables.")},
        {"obsidian",
         Tr::tr("Put the note in your vault under the same name. The Dice Roller plugin rolls its tables.")},
        {"homebrewery", Tr::tr("Paste the file's text into a brew that uses the V3 renderer.")}};
    return advice.value(formatId, Tr::tr("One file holds all locations."));
}

/// A set for each tag of the group, together with the active conditions of other types.
QString setsOfGroup(const TagGroup& group, QStringList active) {
    active.removeIf([&group](const QString& name) { return group.names.contains(name); });
    QStringList sets;
    for (const QString& name : group.names)
        sets << (QStringList{name} + active).join(" + ");
    return sets.join("; ");
}

} // namespace

Result<OutputFiles> EncounterExportChoices::write(const encounters::Campaign& campaign, TableChoices choices,
                                                  const QString& formatId, const QString& folder,
                                                  const std::stop_token& stop) const {
    using namespace encounters;
    const QStringList variants = conditionSets.split(u';', Qt::SkipEmptyParts);
    if (!variants.isEmpty())
        choices.conditions.clear();
    const Result<TableMaker> maker = TableMaker::of(campaign, choices);
    const Result<QList<TableSet>> sets = maker ? maker->sets(variants) : maker.diagnostics;
    if (!sets)
        return sets.diagnostics;

    const auto toPdf = [&](const QList<PrintedPage>& pages) { return render::encounterPdf(pages, paper, stop); };
    const auto writeFormat = isSideBySide && formatById(handoutFormats(), formatId) ? exportHandout : exportTables;
    return writeFormat(*sets, formatId, folder, {foundryVersion, toPdf});
}

bool askExportChoices(QWidget* parent, const QString& formatId, const ConditionList& conditions,
                      EncounterExportChoices& choices) {
    OptionsDialog dialog(parent, Tr::tr("Export Tables"));
    QFormLayout* form = dialog.form();

    auto* preset = new QComboBox;
    preset->addItem(Tr::tr("The active conditions"));
    for (const TagGroup& group : conditions.groups())
        preset->addItem(Tr::tr("Each tag of the type %1").arg(excerpt(group.type, 30)),
                        setsOfGroup(group, conditions.active()));
    preset->setPlaceholderText(Tr::tr("The sets below"));
    preset->setCurrentIndex(choices.conditionSets.isEmpty() ? 0 : preset->findData(choices.conditionSets));
    auto* sets = new QLineEdit(choices.conditionSets);
    sets->setObjectName("conditionSets");
    sets->setPlaceholderText(Tr::tr("Several, such as: Day; Night; Night + Rain"));
    QObject::connect(preset, &QComboBox::activated, sets, [=] { sets->setText(preset->currentData().toString()); });
    QObject::connect(sets, &QLineEdit::textEdited, preset,
                     [=](const QString& text) { preset->setCurrentIndex(text.isEmpty() ? 0 : -1); });
    form->addRow(labelFor(Tr::tr("&Tables for"), preset), preset);
    form->addRow(labelFor(Tr::tr("&Sets of conditions"), sets), sets);

    QCheckBox* sideBySide = nullptr;
    if (formatById(encounters::handoutFormats(), formatId)) {
        sideBySide = new QCheckBox(Tr::tr("Si&de by side, in one table for each location"));
        sideBySide->setObjectName("sideBySide");
        sideBySide->setChecked(choices.isSideBySide);
        form->addRow(QString(), sideBySide);
    }

    const QComboBox* version = nullptr;
    const QComboBox* paper = nullptr;
    if (formatId == u"foundry")
        version = dialog.addChoice(Tr::tr("Foundry &version"), {{"11", 11}, {"12", 12}, {Tr::tr("13 or 14"), 13}},
                                   choices.foundryVersion);
    if (formatId == u"pdf")
        paper = dialog.addPaperChoice(choices.paper);

    if (!dialog.ask(adviceFor(formatId), Tr::tr("Choose Folder…")))
        return false;
    choices.conditionSets = sets->text().trimmed();
    if (sideBySide)
        choices.isSideBySide = sideBySide->isChecked();
    if (version)
        choices.foundryVersion = version->currentData().toInt();
    if (paper)
        choices.paper = static_cast<QPageSize::PageSizeId>(paper->currentData().toInt());
    return true;
}

} // namespace chancery::ui
