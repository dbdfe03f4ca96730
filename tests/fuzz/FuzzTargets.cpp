#include "tests/fuzz/FuzzTargets.h"

#include "core/bingo/Board.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/formats/Formats.h"
#include "core/bingo/update/ScriptEditor.h"
#include "core/common/JsonText.h"
#include "core/dice/Odds.h"
#include "core/dice/Parser.h"
#include "core/dice/RollBook.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Reading.h"
#include "core/encounters/Catalog.h"
#include "core/encounters/files/JsonList.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/files/Snapshot.h"
#include "core/encounters/journeys/LogText.h"
#include "core/encounters/tables/Tables.h"
#include "core/rooms/Problems.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/Tws.h"
#include "core/rooms/formats/c2m/C2g.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/play/Playthrough.h"
#include "core/text/Directives.h"
#include "core/worlds/Walk.h"
#include "core/worlds/exports/Exports.h"
#include "tests/fuzz/ImportTargets.h"

namespace chancery::test {
namespace {

bool useLevels(const char* formatId, const QByteArray& bytes) {
    const Format<rooms::LevelSet>& format = *formatById(rooms::setFormats(), formatId);
    const Result<rooms::LevelSet> set = format.read(bytes, "input");
    if (!isAccepted(set))
        return false;
    if (format.write) {
        const Result<OutputFiles> saved = format.write(*set, "output");
        if (!saved || (format.info.id != u"chancery" && saved->first().bytes != bytes))
            qFatal("an untouched file was saved with other bytes");
    }
    if (const Result<rooms::LevelSet> again = rooms::readSetFile(rooms::writeSetFile(*set));
        !again || again->levels != set->levels)
        qFatal("a Chancery set did not hold these levels");
    if (!set->levels.isEmpty())
        rooms::problemsOf(*set, 0, formatId);
    rooms::checkSet(*set, formatId);
    for (const char* other : {"ccl", "c2m", "xsb", "room"}) {
        const Format<rooms::LevelSet>& target = *formatById(rooms::setFormats(), other);
        if (const Result<OutputFiles> converted = target.write(*set, "output");
            converted && !target.read(converted->first().bytes, {}))
            qFatal("what was written as %s cannot be read", other);
    }
    return true;
}

/// Every folder holds "a", which is both a folder and a map.
bool useScript(const QByteArray& bytes) {
    static const Result<QByteArray> map = rooms::writeC2m(*rooms::readRoomText("T$@"));
    return isAccepted(
        rooms::readC2g(bytes, {[](const QString&) { return QStringList{"a"}; }, [](const QString&) { return map; }}));
}

bool useMoves(const QByteArray& bytes) {
    static const rooms::Game game = *rooms::Game::of(*rooms::readRoomText("@-$-T\n--F--\n-----\n!block 2,1\n"));
    return isAccepted(rooms::readLurd(QString::fromUtf8(bytes), game));
}

bool useDac(const QByteArray& bytes) {
    const Result<rooms::DacFile> dac = rooms::readDac(bytes);
    return isAccepted(dac) && isAccepted(rooms::readDac(rooms::writeDac(dac->setFile, rooms::Ruleset::Lynx, bytes)));
}

bool useCampaignLists(const QByteArray& bytes) {
    encounters::Campaign campaign;
    bool isAnyRead = false;
    for (const encounters::ListKind kind : encounters::allLists) {
        const Result<encounters::EntryList> list =
            bytes.startsWith('{') ? encounters::readJsonList(bytes, "input.json", kind)
                                  : encounters::readSheetList(bytes, "input.csv", kind, {}, encounters::Gaps::Supply);
        if (!isAccepted(list))
            continue;
        isAnyRead = true;
        campaign.list(kind) = *list;
        bytes.startsWith('{') ? encounters::writeJsonList(*list, kind) : encounters::writeSheetList(*list, kind);
    }
    if (const Result<encounters::Catalog> catalog = encounters::makeCatalog(campaign); isAccepted(catalog))
        encounters::makeTables(*catalog, {}, {*encounters::TableDie::parse("2d6"), true});
    isAccepted(encounters::fromSnapshot(encounters::toSnapshot(campaign)));
    return isAnyRead;
}

bool useGoalList(const QByteArray& bytes) {
    bool isAnyRead = false;
    for (const Result<bingo::GoalList>& list :
         {bingo::readChancery(bytes, {}), bingo::readJsonList(bytes, {}), bingo::readSpreadsheet(bytes, {})}) {
        if (!isAccepted(list))
            continue;
        isAnyRead = true;
        bingo::checkList(*list);
        if (bingo::generatorName(*list) != u"script")
            isAccepted(bingo::BoardMaker(*list).deal("1", bingo::Detail::Explained));
        bingo::writeSpreadsheet(*list);
        isAccepted(bingo::writePaste(*list));
        isAccepted(bingo::readChancery(bingo::writeChancery(*list), {}));
    }
    return isAccepted(bingo::readLines(bytes, {})) && isAnyRead;
}

/// Edits a script as if it had given one small list, whatever it holds.
bool useGameScript(const QByteArray& bytes) {
    const QString source = QString::fromUtf8(bytes);
    const bingo::ScriptTree tree(source, [&source](const QString&) { return std::optional(source); });
    const auto goal = [](const char* name) { return Json::object({{"name", name}}); };
    const auto listOf = [](const Json::Array& first, const Json::Array& second) {
        return bingo::takeApart(Json::array({Json::array(first), Json::array(second)}), bingo::Generator::SrlV8);
    };
    const bingo::GoalList before = listOf({goal("a"), Json(), goal("b")}, {goal("c")});
    const bingo::GoalList after = listOf({goal("new"), goal("a")}, {goal("d"), goal("b")});
    return isAccepted(bingo::editScript(tree, before, after));
}

bool useDiceIn(const QString& text, dice::Dialect dialect) {
    const dice::Parsed parsed = dice::parse(text, {dialect, {{"n", "3"}, {"bless", "d4"}}});
    random::Random draws(u"fuzz");
    if (!parsed.expression || dice::reading(*parsed.expression).isEmpty())
        return false;
    const Result<dice::Roll> rolled = dice::roll(*parsed.expression, draws);
    if (!isAccepted(rolled))
        return false;

    dice::Budget budget(dice::Budget::glance); // A whole budget would leave the fuzzer few runs.
    const Result<dice::Odds> odds = dice::odds(*parsed.expression, budget);
    if (odds && odds->chance(dice::Measure::Exactly, rolled->total) == 0)
        qFatal("a total was rolled that the odds rule out");
    if (odds &&
        (rolled->total < odds->least.value_or(rolled->total) || rolled->total > odds->most.value_or(rolled->total)))
        qFatal("a total was rolled beyond the bounds");
    return true;
}

bool useDice(const QByteArray& bytes) {
    bool isRolled = false;
    for (const dice::DialectRules& rules : dice::allDialects())
        isRolled = useDiceIn(QString::fromUtf8(bytes), rules.dialect) || isRolled;
    return isRolled;
}

bool useRollBook(const QByteArray& bytes) {
    const Result<dice::RollBook> book = dice::readRollBook(bytes, {});
    if (!isAccepted(book))
        return false;
    dice::checkRolls(*book);
    return isAccepted(dice::readRollBook(dice::writeRollBook(*book), {}));
}

bool useTemplates(const QByteArray& bytes) {
    const Result<Json> file = worlds::parseTemplateFile(bytes, {});
    if (!isAccepted(file) || !isAccepted(worlds::Walk::start(*file, {.seed = "fuzz", .grownMoves = 2})))
        return false;

    worlds::MazeShape shape = worlds::checkTemplates(*file)->maze.shape;
    shape.width = std::min(shape.width, 4);
    shape.height = std::min(shape.height, 3);
    const Result<worlds::Walk> maze = worlds::Walk::start(*file, {.seed = "fuzz", .maze = shape});
    for (const Format<worlds::World>& format : maze ? worlds::textExports() : FormatTable<worlds::World>())
        isAccepted(format.write(maze->world(), "output"));
    return true;
}

bool useJourneyLog(const QByteArray& bytes) {
    const Result<Json> root = parseJson(bytes);
    const Result<encounters::Log> log = root ? encounters::logFromJson(*root) : root.diagnostics;
    if (!isAccepted(log))
        return false;
    encounters::logMarkdown(*log);
    return isAccepted(encounters::logFromJson(encounters::logJson(*log)));
}

bool useDirectives(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    random::Random draws(u"fuzz");
    return isAccepted(text::expand(text, draws));
}

QMap<QString, FuzzTarget> withImportTargets(QMap<QString, FuzzTarget> targets) {
    targets.insert(importTargets());
    return targets;
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets() {
    static const QMap<QString, FuzzTarget> targets =
        withImportTargets({{"ccl", [](const QByteArray& bytes) { return useLevels("ccl", bytes); }},
                           {"c2m", [](const QByteArray& bytes) { return useLevels("c2m", bytes); }},
                           {"xsb", [](const QByteArray& bytes) { return useLevels("xsb", bytes); }},
                           {"room", [](const QByteArray& bytes) { return useLevels("room", bytes); }},
                           {"set", [](const QByteArray& bytes) { return useLevels("chancery", bytes); }},
                           {"slc", [](const QByteArray& bytes) { return useLevels("slc", bytes); }},
                           {"zip", [](const QByteArray& bytes) { return useLevels("zip", bytes); }},
                           {"c2g", useScript},
                           {"lurd", useMoves},
                           {"dac", useDac},
                           {"tws", [](const QByteArray& bytes) { return isAccepted(rooms::readTws(bytes)); }},
                           {"csv", useCampaignLists},
                           {"goals", useGoalList},
                           {"script", useGameScript},
                           {"dice", useDice},
                           {"rolls", useRollBook},
                           {"templates", useTemplates},
                           {"walk", [](const QByteArray& bytes) { return isAccepted(worlds::readWalk(bytes, {})); }},
                           {"directives", useDirectives},
                           {"journey-log", useJourneyLog}});
    return targets;
}

} // namespace chancery::test
