#include "tests/fuzz/FuzzTargets.h"

#include "core/bingo/Board.h"
#include "core/bingo/Checks.h"
#include "core/bingo/formats/Formats.h"
#include "core/dice/Parser.h"
#include "core/dice/Reading.h"
#include "core/dice/Roller.h"
#include "core/encounters/Catalog.h"
#include "core/encounters/JsonList.h"
#include "core/encounters/SheetList.h"
#include "core/rooms/Problems.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Tws.h"
#include "core/worlds/Directives.h"
#include "core/worlds/Walk.h"
#include "core/worlds/exports/Exports.h"

namespace chancery::test {
namespace {

template <class T>
bool isAccepted(const Result<T>& result) {
    if (!result && !hasErrors(result.diagnostics))
        qFatal("input was refused without an error");
    return result.value.has_value();
}

bool useLevels(const char* formatId, const QByteArray& bytes) {
    const Format<rooms::LevelSet>& format = *formatById(rooms::setFormats(), formatId);
    const Result<rooms::LevelSet> set = format.read(bytes, "input");
    if (!isAccepted(set))
        return false;
    const Result<OutputFiles> saved = format.write(*set, "output");
    if (!saved || saved->first().bytes != bytes)
        qFatal("an untouched file was saved with other bytes");
    if (!set->levels.isEmpty())
        rooms::problemsOf(*set, 0, formatId);
    for (const char* other : {"ccl", "c2m", "xsb", "room"}) {
        const Format<rooms::LevelSet>& target = *formatById(rooms::setFormats(), other);
        if (const Result<OutputFiles> converted = target.write(*set, "output");
            converted && !target.read(converted->first().bytes, {}))
            qFatal("what was written as %s cannot be read", other);
    }
    return true;
}

bool useCampaignLists(const QByteArray& bytes) {
    encounters::Campaign campaign;
    bool isAnyRead = false;
    for (const encounters::ListKind kind : encounters::allLists) {
        const Result<encounters::EntryList> list = bytes.startsWith('{')
                                                       ? encounters::readJsonList(bytes, "input.json", kind)
                                                       : encounters::readSheetList(bytes, "input.csv", kind, {});
        if (!isAccepted(list))
            continue;
        isAnyRead = true;
        campaign.list(kind) = *list;
        bytes.startsWith('{') ? encounters::writeJsonList(*list, kind) : encounters::writeSheetList(*list, kind);
    }
    isAccepted(encounters::makeCatalog(campaign));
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

bool useDice(const QByteArray& bytes) {
    const dice::Parsed parsed = dice::parse(QString::fromUtf8(bytes));
    random::Random draws(u"fuzz");
    return parsed.expression && !dice::reading(*parsed.expression).isEmpty() &&
           isAccepted(dice::roll(*parsed.expression, draws));
}

bool useTemplates(const QByteArray& bytes) {
    const Result<Json> file = worlds::parseTemplateFile(bytes, {});
    if (!isAccepted(file) || !isAccepted(worlds::Walk::start(*file, {.seed = "fuzz", .grownMoves = 2})))
        return false;
    const Result<worlds::Walk> maze = worlds::Walk::start(*file, {.seed = "fuzz", .mazeSize = 2});
    for (const Format<worlds::World>& format : maze ? worlds::textExports() : FormatTable<worlds::World>())
        isAccepted(format.write(maze->world(), "output"));
    return true;
}

bool useDirectives(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    random::Random draws(u"fuzz");
    return !worlds::checkDirectives(text) && isAccepted(worlds::expand(text, draws));
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets() {
    static const QMap<QString, FuzzTarget> targets{
        {"ccl", [](const QByteArray& bytes) { return useLevels("ccl", bytes); }},
        {"c2m", [](const QByteArray& bytes) { return useLevels("c2m", bytes); }},
        {"xsb", [](const QByteArray& bytes) { return useLevels("xsb", bytes); }},
        {"room", [](const QByteArray& bytes) { return useLevels("room", bytes); }},
        {"tws", [](const QByteArray& bytes) { return isAccepted(rooms::readTws(bytes)); }},
        {"csv", useCampaignLists},
        {"goals", useGoalList},
        {"dice", useDice},
        {"templates", useTemplates},
        {"directives", useDirectives}};
    return targets;
}

} // namespace chancery::test
