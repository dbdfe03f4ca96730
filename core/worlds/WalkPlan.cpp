#include "core/worlds/WalkPlan.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/worlds/reading/FieldReader.h"

namespace chancery::worlds {
namespace {

constexpr const char* walkMark = "chancery-walk";
constexpr int newestWalkVersion = 2;

Json placeJson(Place place) {
    return Json::array({place.x, place.y});
}

Json numbersJson(const QList<int>& numbers) {
    return Json::array({numbers.begin(), numbers.end()});
}

Place readPlace(FieldReader& reader, const Field& field) {
    const Json json = field.json ? *field.json : Json();
    const auto fits = [](const Json& value) { return value.isInteger() && std::abs(value.toDouble()) <= mostRooms; };
    if (json.items().size() == 2 && std::ranges::all_of(json.items(), fits))
        return {static_cast<int>(json.at(0).toInteger()), static_cast<int>(json.at(1).toInteger())};

    reader.refuse(field, Tr::tr("a place is written [x, y]"));
    return {};
}

QList<int> readLocks(FieldReader& reader, const Field& list) {
    QList<int> locks;
    for (const Field& field : reader.listed(list))
        locks << reader.number(field, 0, mostLocks - 1, 0);
    return locks;
}

std::optional<MazeShape> readShape(FieldReader& reader, const Field& root) {
    if (const Field maze = reader.newer(root, "maze"); maze.json) {
        const MazeShape usual;
        reader.expectObject(maze, {"style", "width", "height", "locks"});
        return MazeShape{reader.number(maze["width"], 1, largestMaze, usual.width),
                         reader.number(maze["height"], 1, largestMaze, usual.height),
                         static_cast<Style>(reader.word(maze["style"], styleKeys()).value_or(0)),
                         reader.number(maze["locks"], 0, mostLocks, 0)};
    }
    if (!root["mazeSize"].json)
        return std::nullopt;

    const int size = reader.number(root["mazeSize"], 1, largestMaze, 1);
    return MazeShape{size, size};
}

} // namespace

QByteArray writeWalk(const WalkPlan& plan) {
    Json root = Json::object({{"format", walkMark}, {"version", 1}, {"seed", plan.seed}});
    if (plan.maze && plan.maze->isPlain() && plan.maze->width == plan.maze->height) {
        root.set("mazeSize", plan.maze->width);
    } else if (plan.maze) {
        root.set("version", newestWalkVersion);
        root.set("maze", Json::object({{"style", styleKey(plan.maze->style)},
                                       {"width", plan.maze->width},
                                       {"height", plan.maze->height},
                                       {"locks", plan.maze->locks}}));
        root.set("keys", numbersJson(plan.progress.keys));
        root.set("opened", numbersJson(plan.progress.opened));
    }

    Json visited = Json::array();
    for (const Place place : plan.progress.visited)
        visited.append(placeJson(place));
    // Before the first move it is no room, so that the walk resumes at the start, wherever that is.
    root.set("player", placeJson(plan.progress.player.value_or(Place{-mostRooms, -mostRooms})));
    root.set("visited", visited);
    return indentedJson(root);
}

Result<WalkPlan> readWalk(const QByteArray& bytes, const QString& file) {
    const Result<Json> parsed = parseJson(bytes, file);
    if (!parsed)
        return parsed.diagnostics;
    if (const std::optional<Diagnostic> wrong = checkFormatVersion(*parsed, walkMark, newestWalkVersion, file))
        return *wrong;

    FieldReader reader(*parsed);
    const Field root{&*parsed, "$"};
    WalkPlan plan{(*parsed)["seed"].toString(), readShape(reader, root)};
    if (plan.seed.isEmpty())
        reader.refuse(root["seed"], Tr::tr("this must be text in quotes"));
    plan.progress.player = readPlace(reader, root["player"]);
    for (qsizetype index = 0; index < (*parsed)["visited"].items().size(); ++index)
        plan.progress.visited << readPlace(reader, root["visited"].at(index));
    plan.progress.keys = readLocks(reader, reader.newer(root, "keys"));
    plan.progress.opened = readLocks(reader, reader.newer(root, "opened"));
    return Result<WalkPlan>::unlessErrors(plan, inFile(reader.found(), file));
}

} // namespace chancery::worlds
