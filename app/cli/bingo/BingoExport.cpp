#include "app/cli/bingo/BingoExport.h"

#include "app/cli/TextTable.h"
#include "app/cli/bingo/ListOptions.h"
#include "core/bingo/Fields.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/editing/Practice.h"
#include "core/bingo/editing/Spread.h"
#include "core/bingo/update/Update.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

namespace chancery::cli {
namespace {

QList<FormatInfo> listExportFormats() {
    return writableFormats(bingo::listFormats()) << bingo::updateFormat();
}

bingo::Generator generatorToConvertTo(const Invocation& call) {
    return *bingo::generatorById(call.choice("convert", bingo::generatorIds(), "srl-v5"));
}

/// A list that does not name its generator and mode has those of the base.
Result<bingo::GoalList> readForBase(const Invocation& call) {
    const Result<bingo::OpenedList> base = bingo::openList(call.value("base"));
    if (!base)
        return base.diagnostics;
    if (base->formatId != u"js")
        throw UsageError{Tr::tr("--base takes a Bingosync game file, GAME_generator.js")};

    bingo::ReadOptions options = readOptions(call);
    const Result<bingo::OpenedList> alone = bingo::openList(listPath(call), options);
    if (!alone || (alone->formatId != u"chancery" && alone->formatId != u"js")) {
        options.generator = options.generator.value_or(base->list.generator);
        options.mode = options.mode.value_or(base->list.mode);
    }
    return readList(call, listPath(call), options);
}

void renameTypes(const Invocation& call, bingo::GoalList& list) {
    for (const QString& renaming : call.values("rename-type")) {
        const QString from = renaming.section(u'=', 0, 0);
        if (!bingo::typeNames(list).contains(from) || renaming.section(u'=', 1).isEmpty())
            throw UsageError{Tr::tr("--rename-type takes OLD=NEW, where OLD is a type in the list")};
        bingo::renameType(list, from, renaming.section(u'=', 1));
    }
}

void setTimes(const Invocation& call, bingo::GoalList& list) {
    for (const QString& setting : call.values("time")) {
        const Json minutes = bingo::numberOrText(setting.section(u'=', -1));
        if (!minutes.isNumber() ||
            !bingo::writeTimes(list, {{setting.section(u'=', 0, -2), minutes.toDouble()}}).isEmpty())
            throw UsageError{Tr::tr("--time takes GOAL=MINUTES, where GOAL is a name in the list")};
    }
}

void muteChecks(const Invocation& call, bingo::GoalList& list) {
    if (call.isSet("unmute"))
        bingo::unmuteAll(list);
    for (const QString& muting : call.values("mute")) {
        const QString check = muting.section(u'=', 0, 0);
        if (!bingo::mutableChecks().contains(check))
            throw UsageError{Tr::tr("--mute takes one of %1").arg(bingo::mutableChecks().join(", "))};
        bool isUsed = !muting.contains(u'=');
        if (isUsed)
            bingo::mute(list, check);
        for (int row = 0; row < list.goals.size() && muting.contains(u'='); ++row) {
            if (bingo::squareText(list.goals.at(row), list.generator) == muting.section(u'=', 1)) {
                bingo::mute(list, check, row);
                isUsed = true;
            }
        }
        if (!isUsed)
            throw UsageError{Tr::tr("no goal is named \"%1\"").arg(excerpt(muting.section(u'=', 1)))};
    }
}

QString spreadText(const bingo::Spread& spread) {
    TextTable table("rrrr");
    table.addRow({Tr::tr("Tier"), Tr::tr("Goals"), Tr::tr("From"), Tr::tr("To")});
    for (const bingo::TierSpan& span : spread.tiers)
        table.addRow(
            {QString::number(span.tier), QString::number(span.goals), numberText(span.least), numberText(span.most)});
    return table.toString();
}

/// Returns the errors.
Diagnostics editList(const Invocation& call, bingo::GoalList& list) {
    list.title = call.value("title", list.title);
    if (call.isSet("repair-tiers") && bingo::tierShift(list) != 0)
        bingo::shiftTiers(list, bingo::tierShift(list));
    renameTypes(call, list);
    setTimes(call, list);

    bingo::Conversion conversion{list};
    if (call.isSet("spread")) {
        const Result<bingo::Spread> spread =
            bingo::spreadOverTiers(list, call.value("spread"), generatorToConvertTo(call));
        if (!spread)
            return inFile(spread.diagnostics, listPath(call));
        conversion = spread->conversion;
        if (call.isSet("dry-run"))
            call.print(spreadText(*spread));
    } else if (call.isSet("convert")) {
        conversion = bingo::convert(list, generatorToConvertTo(call));
    }
    list = conversion.list;

    muteChecks(call, list);
    for (const QString& remark : conversion.remarks + (call.isSet("fix") ? bingo::fixAll(list) : QStringList()))
        call.remark(remark);
    return shapeBoards(call, list);
}

/// `answer` gains the names of the files.
Status writeExport(const Invocation& call, const Result<OutputFiles>& files, const FormatInfo& format, Json answer) {
    if (!files)
        return call.fail(files.diagnostics);
    if (call.isSet("dry-run")) {
        call.report(files.diagnostics);
        call.remark(Tr::tr("Nothing was written, because of --dry-run."));
        answer.set("files", Json::array());
        call.printJson(answer);
        return Status::Done;
    }

    const Status status =
        call.write(files, {listPath(call)}, format.isFolder ? MissingFolders::Create : MissingFolders::Refuse);
    if (status != Status::Done)
        return status;
    QStringList paths;
    for (const OutputFile& file : *files)
        paths << file.path;
    call.print(paths.join(u'\n'));
    answer.set("files", paths);
    call.printJson(answer);
    return status;
}

Status exportUpdate(const Invocation& call, const bingo::GoalList& list) {
    const Result<bingo::Update> update = bingo::updateGameFile(list, call.value("base"));
    if (!update)
        return call.fail(inFile(update.diagnostics, listPath(call)));

    call.report(update.diagnostics);
    if (!update->diff.text.isEmpty())
        call.print(update->diff.text.chopped(1));
    call.remark(Tr::tr("Lines added: %1. Lines removed: %2.").arg(update->diff.added).arg(update->diff.removed));
    if (!update->otherGames.isEmpty())
        call.remark(Tr::tr("These games share the goal list, and get new test boards too: %1.")
                        .arg(update->otherGames.join(", ")));
    return writeExport(call, update->filesIn(call.value("o")), bingo::updateFormat(),
                       Json::object({{"diff", update->diff.text},
                                     {"added", update->diff.added},
                                     {"removed", update->diff.removed},
                                     {"otherGames", update->otherGames}}));
}

Status exportList(Invocation& call) {
    const bool isUpdate = call.value("to") == bingo::updateFormatId;
    if (isUpdate != call.isSet("base"))
        throw UsageError{Tr::tr("--to update and --base GAME_generator.js go together")};
    Result<bingo::GoalList> list = isUpdate ? readForBase(call) : readList(call, listPath(call), readOptions(call));
    if (!list)
        return call.fail(list.diagnostics);
    call.report(list.diagnostics);
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("this command needs -o PATH")};
    const QString formatId = call.outputFormat(listExportFormats());
    if (const Diagnostics errors = editList(call, *list); !errors.isEmpty())
        return call.fail(errors);
    if (isUpdate)
        return exportUpdate(call, *list);

    const FormatTable<bingo::GoalList> formats = bingo::listFormats();
    const Format<bingo::GoalList>& format = *formatById(formats, formatId);
    Result<OutputFiles> files = format.write(*list, call.value("o"));
    for (Diagnostic& each : files.diagnostics)
        each.where.file = each.isError() ? listPath(call) : each.where.file; // The fault lies in the list.
    const Status status = writeExport(call, files, format.info, Json::object());
    if (status == Status::Done && formatId == u"paste")
        call.remark(Tr::tr("On Bingosync, choose the game \"Custom (Advanced)\" and the variant \"%1\".")
                        .arg(bingo::pasteVariant(*list)));
    return status;
}

} // namespace

Command bingoExportCommand() {
    const QList<Option> options{
        formatOption(listExportFormats()),
        outputOption(Tr::tr("The file or folder to write")),
        {{"base"}, "FILE", Tr::tr("The game file that --to update changes a copy of")},
        {{"dry-run"}, {}, Tr::tr("Show the diff or the tiers, and write nothing")},
        {{"title"}, "TEXT", Tr::tr("The name of the game")},
        {{"convert"}, "ID", Tr::tr("Convert the list for this generator")},
        {{"spread"}, "COLUMN", Tr::tr("Set the tiers from this column of numbers, for srl-v5 or --convert")},
        {{"rename-type"}, "OLD=NEW", Tr::tr("Rename or merge a type everywhere")},
        {{"repair-tiers"}, {}, Tr::tr("Move tiers that are off by one")},
        {{"fix"}, {}, Tr::tr("Apply every fix that the checks offer")},
        {{"mute"}, "CHECK[=GOAL]", Tr::tr("Mute a warning for the list, or for one goal")},
        {{"unmute"}, {}, Tr::tr("Bring back all muted warnings")},
        {{"time"}, "GOAL=MINUTES", Tr::tr("Set the minutes of a goal")}};
    return {.verb = "export",
            .summary = Tr::tr("Write the list in another form"),
            .arguments = "LIST",
            .options = options + listOptions(),
            .examples = {"goals.csv --to paste -o paste.json", "goals.csv --spread Minutes -o goals.bingo",
                         "goals.bingo --to update --base game_generator.js -o changes",
                         "goals.bingo --to pull-request -o fork", "goals.json --convert synergen -o goals.bingo",
                         "goals.xlsx --sheet Short --to lockout -o set.json"},
            .run = exportList};
}

} // namespace chancery::cli
