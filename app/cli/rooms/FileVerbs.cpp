#include "app/cli/TextTable.h"
#include "app/cli/rooms/LevelInput.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/play/Playthrough.h"

namespace chancery::cli {

Status listLevels(Invocation& call) {
    const Result<rooms::LoadedSet> file = rooms::loadSet(call.arguments().first(), call.value("entry"));
    if (!file)
        return call.fail(file.diagnostics);
    call.report(file.diagnostics);
    TextTable table("r");
    table.addRow({Tr::tr("Level"), Tr::tr("Title"), Tr::tr("Size"), Tr::tr("Password"), Tr::tr("Author")});
    Json levels = Json::array();
    for (const rooms::Level& level : file->set.levels) {
        table.addRow({QString::number(levels.items().size() + 1), level.title.simplified(),
                      QString("%1 × %2").arg(level.size.width()).arg(level.size.height()), level.password,
                      level.author.simplified()});
        levels.append(Json::object({{"title", level.title},
                                    {"number", level.number},
                                    {"width", level.size.width()},
                                    {"height", level.size.height()},
                                    {"password", level.password},
                                    {"author", level.author},
                                    {"hint", level.hint},
                                    {"time", level.seconds},
                                    {"chips", level.chips}}));
    }
    call.print(table.toString());
    call.printJson(Json::object({{"format", file->set.openedAs}, {"levels", levels}}));
    return Status::Done;
}

Status convertLevels(Invocation& call) {
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("this command needs -o PATH")};
    const QString formatId = call.outputFormat(levelOutputFormats());
    const std::optional<rooms::Ruleset> ruleset = chosenRuleset(call);
    const Result<ChosenLevel> chosen = chooseLevel(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);

    rooms::LevelSet set = call.isSet("level") ? chosen->setOf(chosen->level) : chosen->file.set;
    for (rooms::Level& level : set.levels) {
        const rooms::SearchSettings& given = chosen->level.search;
        level.search.region = call.isSet("crop") ? given.region : level.search.region;
        level.search.waterIsTurtle = call.isSet("water") ? given.waterIsTurtle : level.search.waterIsTurtle;
        level.search.greenIsGray = call.isSet("green") ? given.greenIsGray : level.search.greenIsGray;
        if (formatId != u"chancery")
            level = rooms::withOptionsApplied(level);
    }
    if (ruleset) {
        set.ruleset = *ruleset;
        set.dac = formatId == u"dac" ? set.dac : QByteArray();
    }
    const Result<OutputFiles> files = levelFiles(call, set, formatId, call.value("o"));
    if (const Status written = call.write(files, {call.arguments().first(), chosen->file.path});
        written != Status::Done)
        return written;
    const int count = formatById(rooms::setFormats(), formatId) ? static_cast<int>(set.levels.size()) : 1;
    call.print(Tr::tr("Wrote %1").arg(call.value("o")));
    call.printJson(Json::object({{"format", formatId}, {"levels", count}, {"path", call.value("o")}}));
    return Status::Done;
}

Status replayMoves(Invocation& call) {
    const Result<ChosenGame> chosen = chooseGame(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    const rooms::Game& game = chosen->game;
    const QString text = call.value("moves", chosen->level.solution);
    if (text.isEmpty())
        throw UsageError{Tr::tr("the level has no solution of its own; give one with --moves")};
    const Result<rooms::Moves> moves = rooms::readLurd(text, game);
    if (!moves)
        return call.fail(chosen->placed(moves.diagnostics));

    const rooms::Playthrough played(game, game.start(), *moves);
    const bool isSolved = game.isWon(played.end());
    const int pushes = played.cost(rooms::Metric::Pushes);
    if (!game.endsAtExit())
        call.print(rooms::roomRows(chosen->level, game.room(), played.end().position).join(u'\n') + "\n\n");
    call.print(isSolved ? Tr::tr("Solved in %n push(es).", nullptr, pushes)
                        : Tr::tr("Not solved after %n push(es).", nullptr, pushes));
    call.printJson(Json::object({{"solved", isSolved},
                                 {"pushes", pushes},
                                 {"lines", played.cost(rooms::Metric::Lines)},
                                 {"moves", played.lurd(game)}}));
    return Status::Done;
}

} // namespace chancery::cli
