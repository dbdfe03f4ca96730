#pragma once

#include "app/cli/Invocation.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/play/Game.h"
#include "core/rooms/play/Routes.h"

/// The options and files that the verbs of `rooms` share.
namespace chancery::cli {

/// The level that a command works on, with the command's reading options applied.
struct ChosenLevel {
    rooms::LoadedSet file;
    qsizetype index = 0;
    rooms::Level level;

    /// Names the file and the level in each.
    Diagnostics placed(const Diagnostics& diagnostics) const;
    /// A set that is like the file's, with only this level.
    rooms::LevelSet setOf(const rooms::Level& only) const;
};

struct ChosenRoom : ChosenLevel {
    rooms::Room room;
};

/// Its room is the game's.
struct ChosenGame : ChosenRoom {
    rooms::Game game;
};

/// The level with the command's reading options and search settings in place of its own.
rooms::Level withSearchOptions(const Invocation& call, rooms::Level level, std::optional<QSize> usualCrop = {});
/// `usualCrop` holds unless `--crop` is given.
Result<ChosenLevel> chooseLevel(const Invocation& call, const QString& path, std::optional<QSize> usualCrop = {});
Result<ChosenRoom> chooseRoom(const Invocation& call, const QString& path, std::optional<QSize> usualCrop = {});
Result<ChosenGame> chooseGame(const Invocation& call, const QString& path);

/// Reads "10x8" or "10x8+4+2", up to 32 squares each way.
std::optional<QRect> areaOfText(const QString& text);

/// `--threads` and `--memory`.
rooms::EngineOptions engineOptions(const Invocation& call);
/// The other limits of the command line, its progress display and Ctrl-C.
rooms::GameLimits searchLimits(const Invocation& call);

/// One line that is rewritten on a terminal, and elsewhere a line each second.
class ProgressLine {
public:
    explicit ProgressLine(const Invocation& call) : m_call(call) {}

    void show(const QString& text, double seconds);

private:
    const Invocation& m_call;
    double m_nextLine = 0;
};
/// Ends the progress line on a terminal.
void clearProgress(const Invocation& call);
/// As `Invocation::fail`, with the status of a stop if that was the cause.
Status failAfterSearch(const Invocation& call, const Diagnostics& diagnostics);

std::optional<rooms::RuleSet> chosenRules(const Invocation& call);
std::optional<rooms::Ruleset> chosenRuleset(const Invocation& call);
QList<FormatInfo> levelOutputFormats();
/// A picture is of the set's first level.
Result<OutputFiles> levelFiles(const Invocation& call, const rooms::LevelSet& set, const QString& formatId,
                               const QString& path);

} // namespace chancery::cli
