#include "core/rooms/Level.h"

#include "core/common/Tr.h"
#include "core/rooms/C2mTile.h"

#include <QCryptographicHash>
#include <QSet>

#include <algorithm>

namespace chancery::rooms {

void Cell::setPiece(std::optional<Tile> piece) {
    if (!piece && !isPiece(top))
        return;
    const Tile under = ground();
    top = piece.value_or(under);
    bottom = piece ? under : Tile::Floor;
}

void Cell::setGround(Tile tile) {
    if (tile == ground() || (tile == Tile::Floor && isFloor()))
        return;
    const quint8 walls = sides() | sidesOf(tile);
    *this = isPiece(top) ? Cell{top, tile} : Cell{tile};
    setSides(walls);
}

void Cell::setSides(quint8 sides) {
    thin = sides;
    if (!isFloor())
        return;
    Tile& layer = isPiece(top) ? bottom : top;
    layer = Tile::Floor;
    for (const Tile tile : {Tile::ThinNorth, Tile::ThinWest, Tile::ThinSouth, Tile::ThinEast, Tile::ThinSouthEast}) {
        if (sidesOf(tile) == sides) {
            layer = tile;
            thin = 0;
        }
    }
}

void SearchSettings::setFinish(std::optional<QPoint> square) {
    finish = square ? Finish::AtSquare : Finish::Anywhere;
    finishSquare = square.value_or(QPoint());
}

void SearchSettings::clearFinish() {
    finish = Finish::Usual;
    finishSquare = {};
}

Level Level::filled(QSize size, Tile tile) {
    return {.size = size, .cells = QList<Cell>(size.width() * size.height(), Cell{tile})};
}

QByteArray Level::mapKey(int withSeconds) const {
    QByteArray bytes;
    const auto add = [&bytes](std::initializer_list<int> numbers) {
        for (const int word : numbers)
            bytes.append(static_cast<char>(word)).append(static_cast<char>(word >> 8));
    };
    add({size.width(), withSeconds, chips});
    for (const Cell& cell : cells)
        add({codeOf(cell.top), codeOf(cell.bottom), cell.thin});
    for (const Wire& wire : trapWires + cloneWires)
        add({wire.button.x(), wire.button.y(), wire.target.x(), wire.target.y()});
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(8);
}

void Level::setSolution(const QString& moves) {
    solution = moves;
    solutionKey = moves.isEmpty() ? QByteArray() : mapKey();
}

QPoint stepOf(Direction direction) {
    constexpr std::array steps{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    return steps[static_cast<int>(direction)];
}

QList<QPoint> squaresIn(const QRect& area) {
    QList<QPoint> squares;
    squares.reserve(area.isEmpty() ? 0 : area.width() * area.height());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            squares.emplace_back(x, y);
    }
    return squares;
}

QString squareText(QPoint square) {
    return QString("%1,%2").arg(square.x()).arg(square.y());
}

QRect usedBounds(const Level& level) {
    QRect used;
    for (const QPoint square : squaresIn(level.bounds())) {
        if (level.at(square) != Cell())
            used |= QRect(square, square);
    }
    return used.isEmpty() ? level.bounds() : used;
}

QList<Wire> effectiveWires(const Level& level) {
    return wiresInReadingOrder(level, level.trapWires, Tile::BrownButton, Tile::Trap);
}

QList<Wire> wiresInReadingOrder(const Level& level, QList<Wire> wires, Tile button, Tile target) {
    wires.removeIf([&](const Wire& wire) {
        return level.groundAt(wire.button) != button || level.groundAt(wire.target) != target;
    });
    QSet<QPoint> wired;
    for (const Wire& wire : std::as_const(wires))
        wired << wire.button;
    QList<QPoint> waiting;
    std::optional<QPoint> firstTarget;
    const auto wireTo = [&](QPoint to) {
        for (const QPoint from : std::exchange(waiting, {}))
            wires << Wire{from, to};
    };
    for (const QPoint square : squaresIn(level.bounds())) {
        const Tile ground = level.at(square).ground();
        if (ground == button && !wired.contains(square))
            waiting << square;
        if (ground == target) {
            firstTarget = firstTarget.value_or(square);
            wireTo(square);
        }
    }
    if (firstTarget)
        wireTo(*firstTarget);
    return wires;
}

bool hasExit(const Level& level) {
    return std::ranges::count(level.cells, Tile::Exit, &Cell::ground) > 0;
}

QList<QPoint> squaresWithGround(const Level& level, Tile ground) {
    QList<QPoint> squares = squaresIn(level.bounds());
    squares.removeIf([&](QPoint square) { return level.at(square).ground() != ground; });
    return squares;
}

QList<QPoint> playerSquares(const Level& level) {
    QList<QPoint> squares = squaresIn(level.bounds());
    squares.removeIf([&level](QPoint square) { return !isPlayer(level.at(square).top); });
    return squares;
}

bool hasAnyPlayer(const Level& level) {
    const auto holdsPlayer = [](const Cell& cell) {
        return isPlayer(cell.top) || cell.top == tileOf(C2mTile::SecondPlayer);
    };
    return std::ranges::any_of(level.cells, holdsPlayer);
}

int chipCount(const Level& level) {
    return static_cast<int>(std::ranges::count(level.cells, Tile::Chip, &Cell::top) +
                            std::ranges::count(level.cells, Tile::Chip, &Cell::bottom));
}

int chipsNeeded(const Level& level) {
    return level.origin.format == u"c2m" && level.chips == 0 ? chipCount(level) : level.chips;
}

Diagnostic atSquare(Diagnostic diagnostic, QPoint square) {
    diagnostic.where.part = Tr::tr("square %1").arg(squareText(square));
    diagnostic.anchor.row = square.y();
    diagnostic.anchor.column = square.x();
    return diagnostic;
}

Diagnostics inLevel(Diagnostics diagnostics, qsizetype index) {
    for (Diagnostic& each : diagnostics) {
        const QString level = Tr::tr("level %1").arg(index + 1);
        each.where.part = each.where.part.isEmpty() ? level : level + ", " + each.where.part;
        each.anchor.section = static_cast<int>(index);
    }
    return diagnostics;
}

Diagnostic outOfLevel(Diagnostic diagnostic) {
    diagnostic.where.part = diagnostic.where.part.section(", ", 1);
    diagnostic.anchor.section = -1;
    return diagnostic;
}

void renumber(LevelSet& set) {
    int number = 0;
    for (Level& level : set.levels)
        level.number = ++number;
    if (set.origin.format == u"ccl")
        fillPasswords(set);
}

QString freePasswordLike(const LevelSet& set, const QString& wanted) {
    QString password = wanted.leftJustified(4, u'A', true);
    while (std::ranges::count(set.levels, password, &Level::password) > 0) {
        // Counts on, with the letters for digits.
        for (qsizetype place = 3; place >= 0; --place) {
            const bool carries = password.at(place) < u'A' || password.at(place) >= u'Z';
            password[place] = carries ? QChar(u'A') : QChar(password.at(place).unicode() + 1);
            if (!carries)
                break;
        }
    }
    return password;
}

bool isGoodPassword(const QString& password) {
    return password.size() == 4 &&
           std::ranges::all_of(password, [](QChar each) { return each >= u'A' && each <= u'Z'; });
}

void fillPasswords(LevelSet& set) {
    QSet<QString> used;
    for (const Level& level : std::as_const(set.levels))
        used << level.password;
    // The stride shares no factor with 26, so it visits every password, in an order that looks arbitrary.
    constexpr int passwordCount = 26 * 26 * 26 * 26;
    constexpr int stride = 282'419;
    int candidate = 0;
    for (Level& level : set.levels) {
        if (!level.password.isEmpty() || level.origin.format == u"ccl")
            continue;
        for (int tries = 0; tries < passwordCount && used.contains(level.password); ++tries) {
            candidate = (candidate + stride) % passwordCount;
            level.password.clear();
            for (int rest = candidate; level.password.size() < 4; rest /= 26)
                level.password += QChar(u'A' + rest % 26);
        }
        used << level.password;
    }
}

} // namespace chancery::rooms
