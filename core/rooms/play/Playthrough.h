#pragma once

#include "core/rooms/play/Game.h"

namespace chancery::rooms {

/// Moves as they were played on a game, with their counts.
class Playthrough {
public:
    explicit Playthrough(const GameState& from) : m_from(from) {}
    /// Stops at the first move that is not allowed.
    Playthrough(const Game& game, const GameState& from, const Moves& moves);

    /// False, changing nothing, if the move is not allowed.
    bool play(const Game& game, Move move);
    /// Takes back all but the first `count` moves.
    void keepFirst(int count);

    const std::vector<Turn>& turns() const { return m_turns; }
    int size() const { return static_cast<int>(m_turns.size()); }
    const GameState& stateAfter(int count) const { return count == 0 ? m_from : m_turns[count - 1].state; }
    const GameState& end() const { return stateAfter(size()); }
    /// Of the first `count` moves.
    int cost(Metric metric, int count) const;
    int cost(Metric metric) const { return cost(metric, size()); }

    /// By the metric, and then by the number of moves.
    bool isShorterThan(const Playthrough& other, Metric metric) const;
    Moves moves() const;
    /// In a level with an exit, `!` marks each wait for a block to be gone.
    QString lurd(const Game& game) const;

private:
    GameState m_from;
    std::vector<Turn> m_turns;
};

/// Whether `turn` pushes on the block of the push before it, in the same direction.
bool continuesLine(const Turn& before, const Turn& turn);

/// Reads moves in either case, taking the pushes from the board. The first illegal one is an error.
Result<Moves> readLurd(const QString& text, const Game& game);
/// The solution that is kept with the game's level, if it is fresh and wins.
std::optional<Playthrough> keptSolution(const Game& game);

} // namespace chancery::rooms
