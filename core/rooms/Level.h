#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/common/Text.h"
#include "core/rooms/Tile.h"

#include <QRect>

namespace chancery::rooms {

constexpr int mostLevelSide = 255;
constexpr qsizetype mostSetSquares = 5'000'000;
/// What a level counts for at least, towards that limit.
constexpr qsizetype leastCountedSquares = 100;

/// One square of a level, on CCL's two layers.
struct Cell {
    Tile top = Tile::Floor;
    Tile bottom = Tile::Floor;
    quint8 thin = 0;     ///< Thin walls that are not a tile of either layer; a mask of `sideBit`.
    QByteArray c2mStack; ///< The square as a C2M file had it, where the fields above do not say everything.

    std::optional<Tile> piece() const { return isPiece(top) ? std::optional(top) : std::nullopt; }
    Tile ground() const { return isPiece(top) ? bottom : top; }
    quint8 sides() const { return thin | sidesOf(ground()); }
    /// Floor, with or without thin walls.
    bool isFloor() const { return ground() == Tile::Floor || sidesOf(ground()) != 0; }

    /// Each of these leaves the other two parts as they are.
    void setPiece(std::optional<Tile> piece);
    void setGround(Tile ground);
    void setSides(quint8 sides);

    bool operator==(const Cell&) const = default;
};

/// A wire from a brown button to a trap, or from a red button to a clone machine. Its ends may be off the map.
struct Wire {
    QPoint button;
    QPoint target;
    quint16 spare = 0; ///< The fifth word of a CCL trap link.

    bool operator==(const Wire&) const = default;
};

/// How a level is read as a room, and what is asked of the search.
struct SearchSettings {
    enum class Finish { Usual, Anywhere, AtSquare };

    std::optional<QRect> region; ///< Squares past it act as wall.
    Finish finish = Finish::Usual;
    QPoint finishSquare;
    bool waterIsTurtle = false;
    bool greenIsGray = false;
    Metric metric = Metric::Pushes;
    RuleSet rules = RuleSet::Standard;
    bool keepsTiles = false; ///< A start has its toggles as drawn, and no popup, turtle or dirt spent.
    std::optional<int> maxBlocks;
    /// Painted squares, each list in reading order: those that the designer leaves alone, and those where a block
    /// must start, or must not.
    QList<QPoint> locked;
    QList<QPoint> withBlock;
    QList<QPoint> withoutBlock;

    /// Nothing means anywhere.
    void setFinish(std::optional<QPoint> square);
    void clearFinish();
    bool hasMarks() const { return !locked.isEmpty() || !withBlock.isEmpty() || !withoutBlock.isEmpty(); }
    bool operator==(const SearchSettings&) const = default;
};

/// What a reader saw, so that the writer of the same format changes only what was edited.
struct Origin {
    QString format;
    QByteArray bytes;

    bool operator==(const Origin&) const = default;
};

struct Level {
    QSize size;
    QList<Cell> cells; ///< In reading order. Empty where the map could not be read.
    QList<Wire> trapWires;
    QList<Wire> cloneWires;
    QList<QPoint> monsters; ///< Those that move under MS rules, in order.

    int number = 1;
    QString title;
    QString author;
    QString hint;
    QString password;
    int seconds = 0;
    int chips = 0;

    SearchSettings search;
    QString solution;       ///< LURD, with `!` for a wait.
    QByteArray solutionKey; ///< The `mapKey` of the map that it solves.
    Origin origin;
    Json unknownKeys;

    static Level filled(QSize size, Tile tile);

    QRect bounds() const { return {QPoint(), size}; }
    const Cell& at(QPoint square) const { return cells[square.y() * size.width() + square.x()]; }
    Cell& at(QPoint square) { return cells[square.y() * size.width() + square.x()]; }
    /// Wall past the edge.
    Tile groundAt(QPoint square) const { return bounds().contains(square) ? at(square).ground() : Tile::Wall; }

    /// Changes whenever something changes that a solution depends on. In a set file, the time limit is part of it.
    QByteArray mapKey(int withSeconds = 0) const;
    void setSolution(const QString& moves);
    bool hasFreshSolution() const { return !solution.isEmpty() && solutionKey == mapKey(); }

    bool operator==(const Level&) const = default;
};

enum class Ruleset { Ms, Lynx };

struct LevelSet {
    QList<Level> levels;
    Ruleset ruleset = Ruleset::Ms;
    Origin origin;    ///< Its bytes are those before the first level.
    QByteArray tail;  ///< What followed the last level; for XSB, a file whose bytes its text would not give back.
    QByteArray dac;   ///< The `.dac` file through which it was opened, whose ruleset overrides the set's own.
    QString openedAs; ///< The id of the format of the file that it came from.
    QString fileName; ///< The CCL file that a `.dac` file should name, if there is one.
    Encoding textEncoding = Encoding::Utf8;
    Json unknownKeys;

    bool operator==(const LevelSet&) const = default;
};

QPoint stepOf(Direction direction);
/// Every square of `area`, in reading order.
QList<QPoint> squaresIn(const QRect& area);
/// "4,5".
QString squareText(QPoint square);
/// The smallest rectangle that holds everything but plain floor; the whole map if there is nothing.
QRect usedBounds(const Level& level);

/// The level's trap wires that join a brown button to a trap, and for each button with none, one to the next trap.
QList<Wire> effectiveWires(const Level& level);
/// The same for any kind of button and what it works.
QList<Wire> wiresInReadingOrder(const Level& level, QList<Wire> wires, Tile button, Tile target);

bool hasExit(const Level& level);
QList<QPoint> squaresWithGround(const Level& level, Tile ground);
QList<QPoint> playerSquares(const Level& level);
/// Counts Chip's Challenge 2's second player too.
bool hasAnyPlayer(const Level& level);
/// Those under a block or a monster too.
int chipCount(const Level& level);
/// A C2M level does not say, and needs them all.
int chipsNeeded(const Level& level);

/// A diagnostic about one square, anchored by its row and column.
Diagnostic atSquare(Diagnostic diagnostic, QPoint square);
/// Names the level, counted from 0, in each diagnostic's place and anchor.
Diagnostics inLevel(Diagnostics diagnostics, qsizetype index);
/// Undoes that.
Diagnostic outOfLevel(Diagnostic diagnostic);

/// Numbers the levels from 1, and gives each that needs a password one that is unique in the set.
void renumber(LevelSet& set);
void fillPasswords(LevelSet& set);
/// A password that no level of the set has, and that begins as `wanted` does.
QString freePasswordLike(const LevelSet& set, const QString& wanted);
/// Four capitals from A to Z.
bool isGoodPassword(const QString& password);

} // namespace chancery::rooms
