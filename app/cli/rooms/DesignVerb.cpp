#include "app/cli/rooms/Outputs.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/generate/Design.h"

namespace chancery::cli {
namespace {

template <class Enum>
Enum chosenValue(const Invocation& call, const QString& option, const QStringList& ids, const QString& usual) {
    return static_cast<Enum>(ids.indexOf(call.choice(option, ids, usual)));
}

QSize chosenSize(const Invocation& call) {
    if (!call.isSet("size"))
        return rooms::usualDesignSize;

    const std::optional<QRect> area = areaOfText(call.value("size"));
    if (!area || call.value("size").contains(u'+'))
        throw UsageError{Tr::tr("--size takes a size up to 32x32, such as 7x6, not \"%1\"").arg(call.value("size"))};
    return area->size();
}

std::optional<QRect> chosenFreeSquares(const Invocation& call) {
    if (!call.isSet("free"))
        return std::nullopt;

    const std::optional<QRect> area = areaOfText(call.value("free"));
    if (!area)
        throw UsageError{Tr::tr("--free takes a region such as 4x3+2+1, not \"%1\"").arg(call.value("free"))};
    return area;
}

void refuseClashes(const Invocation& call) {
    const auto refuseBoth = [&call](const QString& first, const QString& second) {
        if (call.isSet(first) && call.isSet(second))
            throw UsageError{Tr::tr("give --%1 or --%2, not both").arg(first, second)};
    };
    refuseBoth("goals", "sink");
    refuseBoth("rooms", "time");

    const bool hasFile = !call.arguments().isEmpty();
    if (hasFile && call.isSet("size"))
        throw UsageError{Tr::tr("--size is for a room made from nothing; the file's room keeps its size")};
    for (const char* option : {"free", "lock", "block-at", "no-block-at", "level", "crop", "water", "green"}) {
        if (!hasFile && call.isSet(option))
            throw UsageError{Tr::tr("--%1 needs a file with a drawn room").arg(option)};
    }
}

rooms::DesignRequest chosenRequest(const Invocation& call) {
    rooms::DesignRequest request{
        .free = chosenFreeSquares(call),
        .size = chosenSize(call),
        .wantsSink = call.isSet("sink"),
        .aim = chosenValue<rooms::Aim>(call, "aim", {"pushes", "lines", "interest"}, "interest"),
        .symmetry = chosenValue<rooms::Symmetry>(call, "symmetry", {"none", "mirror", "double", "turn"}, "none")};
    if (const std::optional<qint64> goals = call.integer("goals", 1, 1'000'000))
        request.goals = static_cast<int>(*goals);
    if (const std::optional<qint64> most = call.integer("max-blocks", 1, 1'000'000))
        request.maxBlocks = static_cast<int>(std::min<qint64>(*most, rooms::maxSide * rooms::maxSide));
    return request;
}

QString designProgressLine(const rooms::Designs& soFar) {
    const QString tried = Tr::tr("%L1 rooms tried").arg(soFar.rooms);
    return soFar.designs.isEmpty() ? tried : tried + "; " + measuresText(soFar.designs.first().measures);
}

rooms::DesignOptions chosenEffort(const Invocation& call) {
    rooms::DesignOptions options{.seed = call.seed()};
    options.count = static_cast<int>(call.integer("count", 1, rooms::mostDesigns).value_or(options.count));
    options.rooms = call.integer("rooms", 1, std::numeric_limits<qint64>::max());
    if (!options.rooms)
        options.time = std::chrono::duration<double>(call.number("time", 0, 1e7).value_or(rooms::usualDesignSeconds));

    options.stop = call.console().catchInterrupt();
    if (call.wantsProgress()) {
        options.onProgress = [progress = ProgressLine(call)](const rooms::Designs& soFar) mutable {
            progress.show(designProgressLine(soFar), soFar.seconds);
        };
    }
    return options;
}

/// Says at once if the format cannot hold the goals or the sink, instead of after the search.
Diagnostics objectionsOfFormat(const Invocation& call, const rooms::DesignPlan& plan, const QString& formatId) {
    const bool holdsGoals = formatId != u"ccl" && formatId != u"c2m";
    if (plan.has(rooms::Ground::Goal) && !holdsGoals)
        return {Diagnostic::error("cannot-hold",
                                  Tr::tr("this format has no goals; add --sink, or write .xsb or .rooms"),
                                  {.file = call.value("o")})};
    if (plan.has(rooms::Ground::Sink) && formatId == u"xsb")
        return {Diagnostic::error("cannot-hold",
                                  Tr::tr("this format has no sink; add --goals, or write .ccl or .rooms"),
                                  {.file = call.value("o")})};
    return {};
}

/// A format for one level gets the best design.
rooms::LevelSet setOfDesigns(const rooms::Designs& found, const QString& seed, const QString& formatId) {
    const bool isSet = formatId == u"chancery" || formatId == u"ccl" || formatId == u"xsb";
    rooms::LevelSet set;
    for (const rooms::Candidate& design : isSet ? found.designs : found.designs.first(1)) {
        rooms::Level level = design.level;
        level.title = rooms::designTitle(set.levels.size() + 1, seed);
        level.origin = {};
        level.password.clear();

        // The command's own options are not a part of the level that a format could lose.
        if (formatId != u"chancery") {
            level = rooms::withOptionsApplied(level);
            level.search = {.finish = level.search.finish, .finishSquare = level.search.finishSquare};
            level.setSolution(formatId == u"xsb" ? level.solution : QString());
        }
        set.levels << level;
    }
    rooms::renumber(set);
    return set;
}

QString repeatAdvice(const rooms::Designs& found, const QString& seed) {
    return Tr::tr("To get these designs again: --seed %1 --rooms %2").arg(seed, QString::number(found.rooms));
}

void printDesigns(const Invocation& call, const rooms::DesignPlan& plan, const rooms::Designs& found,
                  const QString& seed) {
    Json designs = Json::array();
    for (const rooms::Candidate& design : found.designs) {
        const QString heading =
            Tr::tr("Design %1: %2").arg(designs.items().size() + 1).arg(measuresText(design.measures));
        call.print(heading + u'\n' + roomRows(design.level, design.room, design.layout.start).join(u'\n') + u'\n' +
                   design.level.solution + "\n\n");
        designs.append(Json::object({{"room", designText(plan, design)},
                                     {"length", design.layout.length},
                                     {"moves", design.level.solution},
                                     {"measures", measuresJson(design.measures)}}));
    }

    call.print(repeatAdvice(found, seed));
    call.printJson(Json::object({{"seed", seed}, {"rooms", found.rooms}, {"designs", designs}}));
}

} // namespace

Status designRooms(Invocation& call) {
    refuseClashes(call);
    const QString formatId = call.isSet("o") ? call.outputFormat(levelOutputFormats()) : QString();
    rooms::DesignRequest request = chosenRequest(call);
    const rooms::DesignOptions options = chosenEffort(call);
    rooms::Engine engine(engineOptions(call));

    std::optional<ChosenLevel> chosen;
    if (!call.arguments().isEmpty()) {
        const Result<ChosenLevel> read = chooseLevel(call, call.arguments().first());
        if (!read)
            return call.fail(read.diagnostics);
        call.report(read.diagnostics);
        chosen = read.value;
        request.drawn = chosen->level;
    }
    request.rules = chosenRules(call);
    const auto placed = [&chosen](const Diagnostics& found) { return chosen ? chosen->placed(found) : found; };

    const Result<rooms::DesignPlan> plan = planDesign(request);
    if (!plan)
        return call.fail(placed(plan.diagnostics));
    const QStringList inputs = chosen ? QStringList{call.arguments().first(), chosen->file.path} : QStringList();
    Diagnostics objections = objectionsOfFormat(call, *plan, formatId);
    if (!formatId.isEmpty())
        objections << checkOutputPath(call.value("o"), inputs);
    if (!objections.isEmpty())
        return call.fail(objections);

    const Result<rooms::Designs> found = rooms::designRooms(engine, *plan, options);
    clearProgress(call);
    if (!found)
        return failAfterSearch(call, placed(found.diagnostics));
    call.report(placed(found.diagnostics));

    if (!formatId.isEmpty()) {
        const rooms::LevelSet set = setOfDesigns(*found, options.seed, formatId);
        if (const Status written = call.write(levelFiles(call, set, formatId, call.value("o")), inputs);
            written != Status::Done) {
            call.remark(repeatAdvice(*found, options.seed));
            return written;
        }
    }
    printDesigns(call, *plan, *found, options.seed);
    return found->isStopped ? Status::Stopped : Status::Done;
}

} // namespace chancery::cli
