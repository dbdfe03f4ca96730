#pragma once

#include "core/rooms/play/Playthrough.h"

namespace chancery::ui {

/// A game with the moves that are on show, and what is known of its solutions.
struct Attempt {
    explicit Attempt(rooms::Game played) : game(std::move(played)), moves(game.start()) {}

    rooms::Metric metric() const { return game.level().search.metric; }
    /// "29 pushes".
    QString lengthOf(const rooms::Playthrough& way) const { return lengthText(way.cost(metric()), metric()); }

    bool isWonAfter(int count) const { return game.isWon(moves.stateAfter(count)); }
    bool isLostAfter(int count) const { return unsolvableFrom && count >= *unsolvableFrom; }
    void noteLostAfter(int count) { unsolvableFrom = std::min(count, unsolvableFrom.value_or(count)); }

    /// Takes it unless the best so far is no longer.
    void offerAsBest(const rooms::Playthrough& solution);
    /// The rest of a known solution that passes through this state.
    std::optional<rooms::Playthrough> knownWayFrom(const rooms::GameState& state) const;
    /// Takes back the moves after the first `count`, and plays these.
    void playAfter(int count, const rooms::Moves& more);

    rooms::Game game;
    rooms::Playthrough moves;
    std::optional<rooms::Playthrough> best;
    bool isBestProven = false;
    std::optional<rooms::Playthrough> advice; ///< What the last hint came from.
    std::optional<int> unsolvableFrom;        ///< The number of moves after which that is proven.
    QString remark;                           ///< On tiles that are played as floor.
};

/// The first turn that changes more than where the player stands; failing that, the very first.
int firstTellingTurn(const rooms::Playthrough& way);
/// Whether it changes more than where the player stands.
bool isTelling(const rooms::Playthrough& way, int turn);

} // namespace chancery::ui
