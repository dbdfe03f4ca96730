#include "core/rooms/formats/c2m/C2mReplay.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/play/Playthrough.h"

namespace chancery::rooms {
namespace {

/// There are sixty frames to a second, and a step takes twelve.
constexpr int framesOfPress = 3;
constexpr int framesOfStep = 12;
/// For a splash or a blast to clear, or a block to cross the shelf of a teleport finish.
constexpr int framesOfWait = 60;

int keyBit(Direction direction) {
    return std::array{0x10, 0x08, 0x02, 0x04}[static_cast<int>(direction)];
}

/// Leaving a turtle makes a splash, which is in the way for a while.
bool makesSplash(const Game& game, const GameState& before, const Turn& turn) {
    return turn.kind == MoveKind::TurtlePush || game.tileAt(before.position.player) == Tile::Turtle;
}

} // namespace

Result<QByteArray> c2mReplay(const Level& level) {
    if (!isPlayedToExit(level))
        return Diagnostic::error("no-exit", Tr::tr("the level has no exit; finish it first"));
    Level strict = level;
    strict.search.rules = RuleSet::Cc2;
    const Result<Game> game = Game::of(strict);
    if (!game)
        return game.diagnostics;
    const std::optional<Playthrough> solution = game->endsAtExit() ? keptSolution(*game) : std::nullopt;
    if (!solution)
        return Diagnostic::error(
            "not-cc2", Tr::tr("it would fail in Chip's Challenge 2; solve the level under that game's rules"));

    // After four bytes for what is random come pairs: the keys that are down, and for how many frames.
    QByteArray bytes(4, '\0');
    const auto hold = [&bytes](int keys, int frames) { bytes += littleEndian(keys, 1) + littleEndian(frames, 1); };
    for (int i = 0; i < solution->size(); ++i) {
        const Turn& turn = solution->turns()[i];
        const bool waits = turn.isBlockGone || makesSplash(*game, solution->stateAfter(i), turn);
        hold(keyBit(turn.move.direction) | keyBit(turn.move.sidestep.value_or(turn.move.direction)), framesOfPress);
        hold(0, framesOfStep + (waits ? framesOfWait : 0));
    }
    hold(0, 0xFF);
    return bytes;
}

bool needsCc2Rules(const Level& level) {
    if (level.search.rules == RuleSet::Cc2 || isPlayedToExit(level))
        return false;
    const Result<Room> room = roomOf(level);
    return room && !(room->pointsOf(Ground::Fire).isEmpty() && room->pointsOf(Ground::Trap).isEmpty());
}

} // namespace chancery::rooms
