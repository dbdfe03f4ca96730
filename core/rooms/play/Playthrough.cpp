#include "core/rooms/play/Playthrough.h"

#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"

namespace chancery::rooms {

Playthrough::Playthrough(const Game& game, const GameState& from, const Moves& moves) : m_from(from) {
    for (const Move move : moves) {
        if (!play(game, move))
            break;
    }
}

bool Playthrough::play(const Game& game, Move move) {
    const std::optional<Turn> turn = game.play(end(), move);
    if (turn)
        m_turns.push_back(*turn);
    return turn.has_value();
}

void Playthrough::keepFirst(int count) {
    m_turns.resize(count);
}

int Playthrough::cost(Metric metric, int count) const {
    int total = 0;
    for (int i = 0; i < count; ++i) {
        const bool isFree = metric == Metric::Lines && i > 0 && continuesLine(m_turns[i - 1], m_turns[i]);
        total += m_turns[i].kind != MoveKind::Step && !isFree;
    }
    return total;
}

bool Playthrough::isShorterThan(const Playthrough& other, Metric metric) const {
    return std::pair(cost(metric), size()) < std::pair(other.cost(metric), other.size());
}

Moves Playthrough::moves() const {
    Moves moves;
    for (const Turn& turn : m_turns)
        moves.push_back(turn.move);
    return moves;
}

QString Playthrough::lurd(const Game& game) const {
    QString letters;
    for (const Turn& turn : m_turns) {
        const QChar letter = letterOf(turn.move.direction);
        letters += turn.kind == MoveKind::Step ? letter : letter.toUpper();
        if (turn.move.sidestep)
            letters += letterOf(*turn.move.sidestep);
        if (turn.isBlockGone && game.endsAtExit())
            letters += u'!';
    }
    return letters;
}

bool continuesLine(const Turn& before, const Turn& turn) {
    return before.kind == MoveKind::Push && turn.kind != MoveKind::Step && before.blockTo == turn.blockFrom &&
           before.move.direction == turn.move.direction;
}

Result<Moves> readLurd(const QString& text, const Game& game) {
    constexpr qsizetype mostMoves = 100'000;
    const std::optional<QString> letters = expandRuns(text.simplified().remove(u' ').remove(u'!'), mostMoves);
    if (!letters)
        return Diagnostic::error(
            "bad-moves", Tr::tr("the brackets in the moves do not match, or there are over %L1 moves").arg(mostMoves));

    Moves moves;
    GameState state = game.start();
    for (qsizetype i = 0; i < letters->size(); ++i) {
        const QString place = QString::number(i + 1);
        const QChar letter = letters->at(i);
        const std::optional<Direction> direction = directionOfLetter(letter);
        if (!direction)
            return Diagnostic::error("bad-moves",
                                     Tr::tr("move %1 is \"%2\"; use the letters l, u, r and d").arg(place, letter));

        Move move{*direction};
        if (game.wouldSlap(state, *direction) && ++i < letters->size())
            move.sidestep = directionOfLetter(letters->at(i));
        const std::optional<Turn> turn = game.play(state, move);
        if (!turn)
            return Diagnostic::error("illegal-move", Tr::tr("move %1 (%2) is not allowed").arg(place, letter));
        state = turn->state;
        moves.push_back(move);
    }
    return moves;
}

std::optional<Playthrough> keptSolution(const Game& game) {
    if (!game.level().hasFreshSolution())
        return std::nullopt;
    const Result<Moves> moves = readLurd(game.level().solution, game);
    if (!moves)
        return std::nullopt;

    Playthrough played(game, game.start(), *moves);
    return game.isWon(played.end()) ? std::optional(std::move(played)) : std::nullopt;
}

} // namespace chancery::rooms
