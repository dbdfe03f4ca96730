#include "app/cli/rooms/Outputs.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/c2m/C2mReplay.h"
#include "core/rooms/play/Game.h"

#include <QFileInfo>

namespace chancery::cli {
namespace {

using namespace rooms;

/// The squares of the room that any finish keeps.
Level keptByFinish(const ChosenRoom& chosen) {
    Level level = plainLevel(chosen.level);
    for (const QPoint square : squaresIn(level.bounds())) {
        if (!chosen.room.insideSquare(square))
            level.at(square) = {Tile::Wall};
        else if (level.groundAt(square) == Tile::Goal)
            level.at(square).setGround(Tile::Floor);
    }
    return copyOf(level, chosen.room.bounds());
}

std::optional<QString> whyUnwritable(const QFileInfo& target) {
    const QFileInfo folder(target.absolutePath());
    if (target.exists() && !target.isFile())
        return Tr::tr("a folder or device has that name");
    if (!folder.isDir())
        return Tr::tr("the folder %1 does not exist").arg(target.absolutePath());
    if (!folder.isWritable() || (target.exists() && !target.isWritable()))
        return Tr::tr("it is read-only");
    return std::nullopt;
}

} // namespace

Diagnostics checkOutputPath(const QString& path, const QStringList& inputs) {
    if (std::ranges::any_of(inputs, [&path](const QString& input) { return isSameFile(input, path); }))
        return {Diagnostic::error(
            "cannot-write", Tr::tr("this is an input, which is never modified; choose another name"), {.file = path})};
    if (const std::optional<QString> reason = whyUnwritable(QFileInfo(path)))
        return {
            Diagnostic::error("cannot-write", Tr::tr("the file cannot be written: %1").arg(*reason), {.file = path})};
    return {};
}

std::optional<FinishKind> chosenFinish(const Invocation& call) {
    const qsizetype index = finishIds().indexOf(call.choice("finish", finishIds()));
    return index < 0 ? std::nullopt : std::optional(static_cast<FinishKind>(index));
}

Level resultLevel(const ChosenRoom& chosen, const Layout& layout, const QString& formatId) {
    if (formatId == u"room") {
        if (const Result<Level> start = readRoomText(startText(chosen.level, chosen.room, layout.start).toUtf8()))
            return *start;
    }
    const bool holdsSolution = formatId == u"xsb" || formatId == u"chancery";
    Level level = holdsSolution ? withResult(chosen.level, chosen.room, layout)
                                : withStart(chosen.level, chosen.room, layout.start);
    if (formatId == u"ccl" || formatId == u"c2m" || formatId == u"xsb")
        level.search = {.finish = level.search.finish, .finishSquare = level.search.finishSquare};
    return level;
}

Outputs::Outputs(const Invocation& call)
    : m_call(call), m_formatId(call.isSet("o") ? call.outputFormat(levelOutputFormats()) : QString()),
      m_ruleset(chosenRuleset(call)), m_finish(chosenFinish(call)) {
    if (call.isSet("solution") && !m_finish)
        throw UsageError{Tr::tr("--solution needs --finish, since only a finished level has an exit")};
}

Diagnostics Outputs::check(const ChosenRoom& chosen) const {
    Diagnostics found;
    for (const char* option : {"o", "solution"}) {
        if (m_call.isSet(option))
            found << checkOutputPath(m_call.value(option), {m_call.arguments().first(), chosen.file.path});
    }
    if (const std::optional<Diagnostic> objection = m_finish ? finishObjection(chosen.room, *m_finish) : std::nullopt)
        found << chosen.placed({*objection});
    if (found.isEmpty())
        found << objectionsOfFormat(chosen);

    if (m_formatId == u"c2m" && !m_call.isSet("rules") && needsCc2Rules(chosen.level))
        found << chosen.placed({Diagnostic::warning(
            "other-rules",
            Tr::tr("fire and traps work differently in Chip's Challenge 2; add --rules cc2 for a solution "
                   "that holds there"))});
    return found;
}

/// Found by writing the room as it is drawn.
Diagnostics Outputs::objectionsOfFormat(const ChosenRoom& chosen) const {
    const Format<LevelSet>* format = formatById(setFormats(), m_formatId);
    if (!format || m_formatId == u"tws" || (m_finish && m_formatId == u"c2m") || isPlayedToExit(chosen.level))
        return {};

    Level trial = m_finish ? keptByFinish(chosen) : chosen.level;
    if (m_finish && m_formatId == u"xsb")
        trial = Level::filled({1, 1}, Tile::Exit);
    Diagnostics errors = format->write({{trial}}, m_call.value("o")).diagnostics;
    errors.removeIf([](const Diagnostic& each) { return !each.isError() || each.id != u"cannot-hold"; });
    for (Diagnostic& error : errors) {
        if (m_finish) // Its squares are not numbered as the room's are.
            error.where = {};
    }
    return inFile(errors, m_call.value("o"));
}

/// What ended the search does not keep its best so far from being finished, if that takes only a moment.
SearchOptions Outputs::limitsOfFinish(const SearchOptions& limits) const {
    constexpr std::chrono::duration<double> moment(1);
    if (limits.stop.stop_requested())
        return {.timeLimit = moment};

    SearchOptions left{.stop = limits.stop};
    if (limits.timeLimit)
        left.timeLimit = std::max<std::chrono::duration<double>>(
            moment, *limits.timeLimit - (std::chrono::steady_clock::now() - m_began));
    return left;
}

Status Outputs::write(Engine& engine, const ChosenRoom& chosen, const Layout& layout, const SearchOptions& limits,
                      Json& answer) const {
    if (!m_finish)
        return write(chosen, chosen.setOf(resultLevel(chosen, layout, m_formatId)));

    const bool isInPushes = chosen.level.search.metric == Metric::Pushes;
    const Result<Finished> finished =
        finishRoom(engine, withResult(chosen.level, chosen.room, layout), *m_finish, limitsOfFinish(limits),
                   isInPushes ? std::optional(layout.length) : std::nullopt);
    if (!finished)
        return failAfterSearch(m_call, chosen.placed(finished.diagnostics));

    m_call.report(chosen.placed(finished.diagnostics));
    const QString length = Tr::tr("The finished level takes %n push(es).", nullptr, finished->pushes);
    m_call.remark((length + u' ' + tileWorldVerdict(finished->level)).trimmed());
    answer.set("finished", Json::object({{"finish", finishIds()[static_cast<int>(*m_finish)]},
                                         {"pushes", finished->pushes},
                                         {"moves", finished->level.solution}}));
    return write(chosen, {{finished->level}, chosen.file.set.ruleset});
}

Status Outputs::write(const ChosenLevel& chosen, LevelSet set) const {
    set.ruleset = m_ruleset.value_or(set.ruleset);
    set.dac.clear();
    Result<OutputFiles> files =
        m_formatId.isEmpty() ? OutputFiles() : levelFiles(m_call, set, m_formatId, m_call.value("o"));
    if (files && m_call.isSet("solution")) {
        const Result<OutputFiles> solution = levelFiles(m_call, set, "tws", m_call.value("solution"));
        files.diagnostics.removeIf([](const Diagnostic& each) { return each.id == u"solution-apart"; });
        files = solution ? Result<OutputFiles>(*files + *solution, files.diagnostics) : solution;
    }
    return m_call.write(files, {m_call.arguments().first(), chosen.file.path});
}

} // namespace chancery::cli
