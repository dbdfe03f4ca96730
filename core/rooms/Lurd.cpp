#include "core/rooms/Lurd.h"

#include "core/common/Tr.h"

namespace chancery::rooms {

std::optional<QString> expandRuns(QStringView text, qsizetype mostCharacters) {
    constexpr qsizetype deepest = 16;
    struct Group {
        qsizetype start = 0;
        qsizetype count = 1;
    };
    QString result;
    QList<Group> open;
    std::optional<qsizetype> count;
    for (const QChar character : text) {
        if (character >= u'0' && character <= u'9') {
            count = std::min(count.value_or(0) * 10 + character.digitValue(), mostCharacters + 1);
            continue;
        }
        Group group{result.size(), std::exchange(count, std::nullopt).value_or(1)};
        if (character == u'(') {
            open << group;
            if (open.size() > deepest)
                return std::nullopt;
            continue;
        }
        if (character != u')')
            result += character;
        else if (!open.isEmpty())
            group = open.takeLast();
        else
            return std::nullopt;
        if (group.count == 0 || group.start + (result.size() - group.start) * group.count > mostCharacters)
            return std::nullopt;
        if (group.count > 1)
            result += result.sliced(group.start).repeated(group.count - 1);
    }
    return open.isEmpty() && !count ? std::optional(result) : std::nullopt;
}

std::optional<Direction> directionOfLetter(QChar letter) {
    const qsizetype index = QStringView(u"urdl").indexOf(letter.toLower());
    return index < 0 ? std::nullopt : std::optional(allDirections[index]);
}

QChar letterOf(Direction direction) {
    return u"urdl"[static_cast<int>(direction)];
}

bool wouldSlap(const Puzzle& puzzle, const Position& position, Direction direction) {
    const std::optional<Square> ahead = neighbour(position.player, direction);
    return ahead && position.blocks[*ahead] && puzzle.ground[*ahead] == Ground::Fire;
}

Result<Moves> readLurd(const QString& text, const Puzzle& puzzle, const Position& start) {
    constexpr qsizetype mostMoves = 100'000;
    const std::optional<QString> letters = expandRuns(text.simplified().remove(u' ').remove(u'!'), mostMoves);
    if (!letters)
        return Diagnostic::error(
            "bad-moves", Tr::tr("the brackets in the moves do not match, or there are over %L1 moves").arg(mostMoves));
    Moves moves;
    Position position = start;
    for (qsizetype i = 0; i < letters->size(); ++i) {
        const QString place = QString::number(i + 1);
        const QChar letter = letters->at(i);
        const std::optional<Direction> direction = directionOfLetter(letter);
        if (!direction)
            return Diagnostic::error("bad-moves",
                                     Tr::tr("move %1 is \"%2\"; use the letters l, u, r and d").arg(place, letter));
        Move move{*direction};
        if (wouldSlap(puzzle, position, *direction) && ++i < letters->size())
            move.sidestep = directionOfLetter(letters->at(i));
        const std::optional<Outcome> outcome = play(puzzle, position, move);
        if (!outcome)
            return Diagnostic::error("illegal-move", Tr::tr("move %1 (%2) is not allowed").arg(place, letter));
        position = outcome->position;
        moves.push_back(move);
    }
    return moves;
}

QString lurdOf(const Puzzle& puzzle, const Layout& layout) {
    return QString::fromStdString(replay(puzzle, layout.start, layout.moves).lurd);
}

} // namespace chancery::rooms
