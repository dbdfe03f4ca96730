#include "app/cli/worlds/WorldsCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "core/common/Tr.h"
#include "core/worlds/Formats.h"
#include "core/worlds/Maze.h"
#include "core/worlds/Walk.h"
#include "core/worlds/exports/Exports.h"
#include "ui/render/worlds/WorldExports.h"

#include <QIODevice>

namespace chancery::cli {
namespace {

using worlds::World;

void printWorld(const Invocation& call, const World& world) {
    constexpr int widestMap = 30;
    TextTable table("r");
    for (const worlds::Room& room : world.rooms)
        table.addRow({QString::number(world.numberAt(room.place)), room.place.id(), room.name,
                      worlds::numberedExits(world, room)});
    const auto [least, most] = world.bounds();
    if (most.x - least.x < widestMap)
        call.print(u'\n' + worlds::textMap(world, least, worlds::mostRooms, false));
    call.print(u'\n' + table.toString());
}

Status buildWorld(Invocation& call,
                  const std::function<Result<World>(const worlds::Templates&, const QString& seed)>& build) {
    if (call.isSet("to") && !call.isSet("o"))
        throw UsageError{Tr::tr("--to needs -o and the file to write")};
    const FormatTable<World> formats = render::worldExports();
    const Format<World>* format =
        call.isSet("o") ? formatById(formats, call.outputFormat(writableFormats(formats))) : nullptr;
    const QString path = call.arguments().first();
    const Result<worlds::Templates> templates = worlds::loadTemplates(path);
    if (!templates)
        return call.fail(templates.diagnostics);
    const Result<World> world = build(*templates, call.seed());
    const Diagnostics found = templates.diagnostics + inFile(world.diagnostics, path);
    if (!world)
        return call.fail(found);
    call.report(found);
    if (format) {
        if (!formatById(worlds::textExports(), format->info.id))
            call.console().prepareDrawing();
        if (const Status status = call.write(format->write(*world, call.value("o")), {path}); status != Status::Done)
            return status;
    }
    call.print(Tr::tr("%1: %n room(s) from the seed %2", nullptr, static_cast<int>(world->rooms.size()))
                   .arg(world->title, world->seed));
    if (call.wantsJson())
        call.printJson(worlds::toJson(*world));
    else if (!format)
        printWorld(call, *world);
    return Status::Done;
}

Status runMaze(Invocation& call) {
    const auto size = static_cast<int>(call.integer("size", 1, worlds::largestMaze).value_or(10));
    return buildWorld(call, [size](const worlds::Templates& templates, const QString& seed) {
        return worlds::buildMaze(templates, seed, size);
    });
}

Status runGrow(Invocation& call) {
    const auto moves = static_cast<int>(call.integer("moves", 0, std::numeric_limits<int>::max()).value_or(5));
    return buildWorld(call, [moves](const worlds::Templates& templates, const QString& seed) {
        return worlds::growWorld(templates, seed, moves);
    });
}

Result<worlds::WalkPlan> planOfWalk(const Invocation& call) {
    if (!call.isSet("resume")) {
        const std::optional<qint64> size = call.integer("size", 1, worlds::largestMaze);
        return worlds::WalkPlan{call.seed(), size ? std::optional(static_cast<int>(*size)) : std::nullopt};
    }
    if (call.isSet("seed") || call.isSet("size"))
        throw UsageError{Tr::tr("a resumed walk has its own seed and size")};
    return worlds::readWalkFile(call.value("resume"));
}

Status runPlay(Invocation& call) {
    const QString path = call.arguments().first();
    if (path == u"-")
        throw UsageError{Tr::tr("play reads its commands from standard input, so the templates must be in a file")};
    const Result<worlds::WalkPlan> plan = planOfWalk(call);
    const Result<worlds::Templates> templates = plan ? worlds::loadTemplates(path) : plan.diagnostics;
    Result<worlds::Walk> walk = templates ? worlds::Walk::start(*templates, *plan) : templates.diagnostics;
    if (!walk)
        return call.fail(inFile(walk.diagnostics, path));
    call.report(templates.diagnostics);

    const auto tell = [&](const QString& text) {
        call.print(u'\n' + text);
        call.printJson(Json::object({{"seed", plan->seed}, {"room", walk->here().place.id()}, {"text", text}}));
    };
    call.print(walk->world().title + u'\n' + Tr::tr("Seed: %1").arg(plan->seed) + u'\n' + walk->world().intro);
    tell(worlds::roomText(walk->here()));
    constexpr qint64 longestLine = 4096;
    for (QByteArray line; !(line = call.console().in.readLine(longestLine)).isEmpty();) {
        const QString words = QString::fromUtf8(line).trimmed().toLower();
        if (words == u"quit" || words == u"q")
            break;
        if (!words.isEmpty())
            tell(walk->command(words));
    }
    return call.isSet("o") ? call.write(worlds::walkFormat().write(walk->plan(), call.value("o")), {path})
                           : Status::Done;
}

Status runCheck(Invocation& call) {
    return call.printProblems(worlds::loadTemplates(call.arguments().first()).diagnostics);
}

} // namespace

ToolCommands worldsCommands() {
    const QList<Option> common{seedOption(), outputOption(Tr::tr("Export the world")),
                               formatOption(writableFormats(render::worldExports()))};
    return {
        "worlds",
        Tr::tr("Build, walk and export seeded mazes and open worlds"),
        {{.verb = "maze",
          .summary = Tr::tr("Build a square maze"),
          .arguments = "TEMPLATES",
          .options = QList<Option>{{{"size"}, "N", Tr::tr("Rooms along each side, 1 to 100 (default 10)")}} + common,
          .examples = {"mine.json --size 8 --seed butternut", "mine.json --size 8 --to questjs -o data.js"},
          .run = runMaze},
         {.verb = "grow",
          .summary = Tr::tr("Grow the open world to some moves from its start"),
          .arguments = "TEMPLATES",
          .options = QList<Option>{{{"moves"}, "N", Tr::tr("How far to grow (default 5)")}} + common,
          .examples = {"fen.json --moves 6 -o key.pdf"},
          .run = runGrow},
         {.verb = "play",
          .summary = Tr::tr("Walk the open world: n, e, s, w, look, examine, smell, map and quit"),
          .arguments = "TEMPLATES",
          .options = {seedOption(),
                      {{"size"}, "N", Tr::tr("Walk a maze of this size instead")},
                      {{"resume"}, "WALK", Tr::tr("Continue a saved walk")},
                      outputOption(Tr::tr("Save the walk at the end"))},
          .examples = {"fen.json --seed heron -o today.walk", "fen.json --resume today.walk"},
          .run = runPlay},
         {.verb = "check",
          .summary = Tr::tr("List the problems of a template file"),
          .arguments = "TEMPLATES",
          .examples = {"mine.json"},
          .run = runCheck}}};
}

} // namespace chancery::cli
