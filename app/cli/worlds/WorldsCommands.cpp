#include "app/cli/worlds/WorldsCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/Paper.h"
#include "app/cli/TextTable.h"
#include "core/common/Tr.h"
#include "core/worlds/Formats.h"
#include "core/worlds/Prose.h"
#include "core/worlds/Walk.h"
#include "core/worlds/exports/Exports.h"
#include "core/worlds/mazes/Maze.h"
#include "core/worlds/mazes/Routes.h"
#include "ui/render/worlds/WorldExports.h"

#include <QIODevice>

namespace chancery::cli {
namespace {

using worlds::MazeShape;
using worlds::Templates;
using worlds::World;

QList<Option> shapeOptions() {
    return {{{"size"}, "N", Tr::tr("Rooms along each side, 1 to 100 (default: the file's, or 10)")},
            {{"width"}, "N", Tr::tr("Rooms from west to east, in place of --size")},
            {{"height"}, "N", Tr::tr("Rooms from south to north, in place of --size")},
            {{"style"}, "STYLE", Tr::tr("classic, winding or dungeon (default: the file's, or classic)")},
            {{"locks"}, "N", Tr::tr("Locked doors on the way out (default: the file's, or none)")}};
}

bool asksForMaze(const Invocation& call) {
    return std::ranges::any_of(shapeOptions(),
                               [&call](const Option& option) { return call.isSet(option.names.first()); });
}

/// What the options say, and for the rest `usual`.
MazeShape chosenShape(const Invocation& call, const MazeShape& usual) {
    const std::optional<qint64> size = call.integer("size", 1, worlds::largestMaze);
    const auto side = [&](const char* option, int otherwise) {
        return static_cast<int>(call.integer(option, 1, worlds::largestMaze).value_or(size.value_or(otherwise)));
    };
    return {side("width", usual.width), side("height", usual.height),
            *worlds::styleNamed(call.choice("style", worlds::styleKeys(), worlds::styleKey(usual.style))),
            static_cast<int>(call.integer("locks", 0, std::numeric_limits<int>::max()).value_or(usual.locks))};
}

/// A file with edits names the seed on which they were made.
QString chosenSeed(const Invocation& call, const Templates& templates) {
    return call.value("seed").isEmpty() && !templates.seed.isEmpty() ? templates.seed : call.seed();
}

/// Empty without `-o`.
std::optional<Format<World>> chosenExport(const Invocation& call) {
    if ((call.isSet("to") || call.isSet("players")) && !call.isSet("o"))
        throw UsageError{Tr::tr("--to and --players need -o and the file to write")};
    if (!call.isSet("o"))
        return std::nullopt;

    const FormatTable<World> formats = render::worldExports(chosenPaper(call));
    QString id = call.outputFormat(writableFormats(formats));
    if (call.isSet("players") && !id.startsWith("players-"))
        id.prepend("players-");
    if (!formatById(formats, id))
        throw UsageError{Tr::tr("the players' map is written as pdf, svg or png")};
    return *formatById(formats, id);
}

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
    for (int lock = 0; lock < world.locks.size(); ++lock)
        call.print((lock == 0 ? "\n" : "") + worlds::lockLine(world, lock));
}

Status buildWorld(Invocation& call, const std::function<Result<World>(const Templates&, const QString& seed)>& build) {
    const std::optional<Format<World>> format = chosenExport(call);
    const QString path = call.arguments().first();
    const Result<Templates> templates = worlds::loadTemplates(path);
    if (!templates)
        return call.fail(templates.diagnostics);

    const Result<World> world = build(*templates, chosenSeed(call, *templates));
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
    call.print(Tr::tr("%1, from the seed %2: %3").arg(world->title, world->seed, worlds::summaryOf(*world)));
    if (call.wantsJson())
        call.printJson(worlds::toJson(*world));
    else if (!format)
        printWorld(call, *world);
    return Status::Done;
}

Status runMaze(Invocation& call) {
    chosenShape(call, {}); // A wrong command line is reported before a wrong file.
    return buildWorld(call, [&call](const Templates& templates, const QString& seed) {
        return worlds::buildMaze(templates, seed, chosenShape(call, templates.maze.shape));
    });
}

Status runGrow(Invocation& call) {
    const auto moves = static_cast<int>(call.integer("moves", 0, std::numeric_limits<int>::max()).value_or(5));
    return buildWorld(call, [moves](const Templates& templates, const QString& seed) {
        return worlds::growWorld(templates, seed, moves);
    });
}

Result<worlds::WalkPlan> planOfWalk(const Invocation& call, const Templates& templates) {
    if (call.isSet("resume"))
        return worlds::readWalkFile(call.value("resume"));

    worlds::WalkPlan plan{chosenSeed(call, templates)};
    if (call.isSet("maze") || asksForMaze(call))
        plan.maze = chosenShape(call, templates.maze.shape);
    return plan;
}

Status runPlay(Invocation& call) {
    const QString path = call.arguments().first();
    if (path == u"-")
        throw UsageError{Tr::tr("play reads its commands from standard input, so the templates must be in a file")};
    if (call.isSet("resume") && (call.isSet("seed") || asksForMaze(call)))
        throw UsageError{Tr::tr("a resumed walk has its own seed and size")};

    const Result<Templates> templates = worlds::loadTemplates(path);
    const Result<worlds::WalkPlan> plan = templates ? planOfWalk(call, *templates) : templates.diagnostics;
    Result<worlds::Walk> walk = plan ? worlds::Walk::start(*templates, *plan) : plan.diagnostics;
    if (!walk)
        return call.fail(inFile(walk.diagnostics, path));
    call.report(templates.diagnostics + inFile(walk.diagnostics, path));

    const auto tell = [&](const QString& text) {
        call.print(u'\n' + text);
        call.printJson(Json::object({{"seed", plan->seed}, {"room", walk->here().place.id()}, {"text", text}}));
    };
    call.print(walk->world().title + u'\n' + Tr::tr("Seed: %1").arg(plan->seed) + u'\n' + walk->world().intro);
    tell(walk->look());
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

/// Those that show only once the file's own maze or open world is built.
Diagnostics problemsOfBuilding(const Templates& templates) {
    const QString seed = templates.seed.isEmpty() ? "1" : templates.seed;
    const worlds::Edits& edits = templates.maze.edits;
    Diagnostics found;
    if (templates.maze.shape.locks > 0 || templates.hasRarities || !edits.rooms.isEmpty() || !edits.exits.isEmpty())
        found << worlds::buildMaze(templates, seed, templates.maze.shape).diagnostics;
    if (!templates.open.edits.exits.isEmpty())
        found << worlds::growWorld(templates, seed, 0).diagnostics;
    return found;
}

Status runCheck(Invocation& call) {
    const QString path = call.arguments().first();
    const Result<Templates> templates = worlds::loadTemplates(path);
    return call.printProblems(templates.diagnostics +
                              (templates ? inFile(problemsOfBuilding(*templates), path) : Diagnostics()));
}

/// Follows each `--at TEMPLATE=LOCATION`.
Json withLocations(const Invocation& call, Json file) {
    Json::Array rooms = file["rooms"].items();
    for (const QString& pair : call.values("at")) {
        const auto isNamed = [&pair](const Json& room) { return room["id"] == pair.section(u'=', 0, 0); };
        const auto room = std::ranges::find_if(rooms, isNamed);
        if (room == rooms.end() || !pair.contains(u'='))
            throw UsageError{
                Tr::tr("--at takes the id of a template, = and a location, not \"%1\"").arg(excerpt(pair))};
        room->set("encounters", pair.section(u'=', 1));
    }
    file.set("rooms", Json::array(rooms));
    return file;
}

Status runStock(Invocation& call, const worlds::StockReader& readStock) {
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("stock needs -o and the file to write")};

    const QString path = call.arguments().first();
    const Result<QByteArray> bytes = readFile(path);
    const Result<Json> file = bytes ? worlds::parseTemplateFile(*bytes, path) : bytes.diagnostics;
    const Result<worlds::Stock> stock = file ? readStock(call.arguments().last()) : file.diagnostics;
    const Result<Json> copied = stock ? worlds::withStock(*file, *stock) : stock.diagnostics;
    if (!copied)
        return call.fail(inFile(copied.diagnostics, path));

    const Json stocked = withLocations(call, *copied);
    const Result<Templates> checked = worlds::checkTemplates(stocked);
    if (!checked)
        return call.fail(inFile(checked.diagnostics, path));
    call.report(inFile(checked.diagnostics, call.value("o")));
    if (const Status status =
            call.write(worlds::templateFileFormat().write(stocked, call.value("o")), call.arguments());
        status != Status::Done)
        return status;

    call.print(Tr::tr("Copied the tables of these locations: %1").arg(stock->locations.join("; ")));
    call.printJson(Json::object({{"locations", stock->locations}}));
    return Status::Done;
}

Command stockCommand(const worlds::StockReader& readStock) {
    return {
        .verb = "stock",
        .summary = Tr::tr("Copy the tables of an Encounters campaign into a template file"),
        .arguments = "TEMPLATES CAMPAIGN",
        .leastArguments = 2,
        .mostArguments = 2,
        .options = {{{"at"}, "TEMPLATE=LOCATION", Tr::tr("Stock a template's rooms from a location; may be repeated")},
                    outputOption(Tr::tr("The template file to write"))},
        .examples = {"mine.json frontier --at \"gallery=Fort Tallow\" -o stocked.json"},
        .run = [readStock](Invocation& call) { return runStock(call, readStock); }};
}

} // namespace

ToolCommands worldsCommands(const worlds::StockReader& readStock) {
    const QList<Option> common{seedOption(),
                               outputOption(Tr::tr("Export the world")),
                               formatOption(writableFormats(render::worldExports())),
                               {{"players"}, {}, Tr::tr("Write the players' map, without numbers, locks or keys")},
                               paperOption()};
    const QList<Option> walking{{{"maze"}, {}, Tr::tr("Walk the file's maze; any option of a maze implies this")},
                                {{"resume"}, "WALK", Tr::tr("Continue a saved walk")},
                                seedOption(),
                                outputOption(Tr::tr("Save the walk at the end"))};
    QList<Command> commands{
        {.verb = "maze",
         .summary = Tr::tr("Build a maze or a dungeon"),
         .arguments = "TEMPLATES",
         .options = shapeOptions() + common,
         .examples = {"mine.json --size 6 --style winding --locks 2 -o game.html",
                      "mine.json --width 9 --height 6 --style dungeon --seed butternut --players -o map.pdf",
                      "mine.json --size 8 --to questjs -o data.js"},
         .run = runMaze},
        {.verb = "grow",
         .summary = Tr::tr("Grow the open world to some moves from its start"),
         .arguments = "TEMPLATES",
         .options = QList<Option>{{{"moves"}, "N", Tr::tr("How far to grow (default 5)")}} + common,
         .examples = {"fen.json --moves 6 -o key.pdf"},
         .run = runGrow},
        {.verb = "play",
         .summary = Tr::tr("Walk the open world or a maze: n, e, s, w, look, examine, smell, inventory, map and quit"),
         .arguments = "TEMPLATES",
         .options = walking + shapeOptions(),
         .examples = {"fen.json --seed heron -o today.walk", "fen.json --resume today.walk", "mine.json --maze"},
         .run = runPlay},
        {.verb = "check",
         .summary = Tr::tr("List the problems of a template file"),
         .arguments = "TEMPLATES",
         .examples = {"mine.json"},
         .run = runCheck}};
    if (readStock)
        commands << stockCommand(readStock);
    return {"worlds", Tr::tr("Build, walk and export seeded mazes and open worlds"), commands};
}

} // namespace chancery::cli
