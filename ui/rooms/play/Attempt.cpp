#include "ui/rooms/play/Attempt.h"

namespace chancery::ui {

void Attempt::offerAsBest(const rooms::Playthrough& solution) {
    if (!best || solution.isShorterThan(*best, metric()))
        best = solution;
}

std::optional<rooms::Playthrough> Attempt::knownWayFrom(const rooms::GameState& state) const {
    for (const std::optional<rooms::Playthrough>* known : {&best, &advice}) {
        if (!*known)
            continue;
        const rooms::Playthrough& way = **known;
        for (int count = way.size(); count >= 0; --count) {
            if (way.stateAfter(count) != state)
                continue;
            const rooms::Moves all = way.moves();
            return rooms::Playthrough(game, state, {all.begin() + count, all.end()});
        }
    }
    return std::nullopt;
}

void Attempt::playAfter(int count, const rooms::Moves& more) {
    moves.keepFirst(count);
    if (unsolvableFrom > count)
        unsolvableFrom.reset();
    for (const rooms::Move move : more)
        moves.play(game, move);
}

bool isTelling(const rooms::Playthrough& way, int turn) {
    rooms::Position walked = way.stateAfter(turn).position;
    const rooms::Position& after = way.stateAfter(turn + 1).position;
    walked.player = after.player;
    return walked != after;
}

int firstTellingTurn(const rooms::Playthrough& way) {
    for (int turn = 0; turn < way.size(); ++turn) {
        if (isTelling(way, turn))
            return turn;
    }
    return 0;
}

} // namespace chancery::ui
