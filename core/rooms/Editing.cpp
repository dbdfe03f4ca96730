#include "core/rooms/Editing.h"

#include "core/common/Tr.h"

#include <QSet>

#include <algorithm>

namespace chancery::rooms {
namespace {

void putCell(Level& level, QPoint square, const Cell& cell) {
    if (!level.bounds().contains(square) || std::as_const(level).at(square) == cell)
        return;
    const Cell old = std::exchange(level.at(square), cell);
    if (old.ground() != cell.ground()) {
        const auto endsHere = [square](const Wire& wire) { return wire.button == square || wire.target == square; };
        level.trapWires.removeIf(endsHere);
        level.cloneWires.removeIf(endsHere);
    }
    if (isMonster(old.top) && !isMonster(cell.top))
        level.monsters.removeAll(square);
    if (!isMonster(old.top) && isMonster(cell.top) && cell.bottom != Tile::CloneMachine &&
        !level.monsters.contains(square))
        level.monsters << square;
}

Cell painted(Cell cell, Tile tile, Layer layer) {
    if (layer != Layer::Auto) {
        (layer == Layer::Top ? cell.top : cell.bottom) = tile;
    } else if (isPiece(tile)) {
        if (cell.top == Tile::Wall)
            cell = {};
        cell.setPiece(tile);
    } else if (tile == Tile::Wall) {
        cell = {tile};
    } else {
        if (tile == Tile::Floor || tile == Tile::Sink || tile == Tile::Water)
            cell.setPiece(std::nullopt);
        cell.setGround(tile);
    }
    return cell;
}

constexpr std::array allMarks{Mark::Locked, Mark::WithBlock, Mark::WithoutBlock};

std::pair<int, int> readingPlace(QPoint square) {
    return {square.y(), square.x()};
}

/// `Settings` is `SearchSettings`, constant or not.
template <class Settings>
auto& squaresWith(Settings& settings, Mark mark) {
    if (mark == Mark::Locked)
        return settings.locked;
    return mark == Mark::WithBlock ? settings.withBlock : settings.withoutBlock;
}

QPoint transformedPoint(QPoint point, QSize size, std::optional<Transform> transform) {
    if (transform == Transform::Rotate)
        return {size.height() - 1 - point.y(), point.x()};
    if (transform == Transform::MirrorAcross)
        return {size.width() - 1 - point.x(), point.y()};
    return transform ? QPoint(point.x(), size.height() - 1 - point.y()) : point;
}

/// Sends each end of a link, and each listed monster, to its new square.
void carry(Level& level, const std::function<QPoint(QPoint)>& destination) {
    for (QList<Wire>* wires : {&level.trapWires, &level.cloneWires}) {
        for (Wire& wire : *wires)
            wire = {destination(wire.button), destination(wire.target), wire.spare};
    }
    for (QPoint& monster : level.monsters)
        monster = destination(monster);
}

/// Drops the links and listed monsters that touch a square for which `isGone` holds.
void dropLoose(Level& level, const std::function<bool(QPoint)>& isGone) {
    for (QList<Wire>* wires : {&level.trapWires, &level.cloneWires})
        wires->removeIf([&isGone](const Wire& wire) { return isGone(wire.button) || isGone(wire.target); });
    level.monsters.removeIf(isGone);
}

void removePlayers(Level& level) {
    for (Cell& cell : level.cells) {
        if (isPlayer(cell.top))
            cell.setPiece(std::nullopt);
    }
}

} // namespace

void paint(Level& level, const QList<QPoint>& squares, Tile tile, Layer layer) {
    const bool movesPlayer = isPlayer(tile) && layer == Layer::Auto;
    if (movesPlayer && (squares.isEmpty() || !level.bounds().contains(squares.last())))
        return;
    if (movesPlayer)
        removePlayers(level);
    for (const QPoint square : movesPlayer ? squares.last(1) : squares) {
        if (level.bounds().contains(square))
            putCell(level, square, painted(std::as_const(level).at(square), tile, layer));
    }
}

void erase(Level& level, const QList<QPoint>& squares, Layer layer) {
    if (layer != Layer::Auto)
        return paint(level, squares, Tile::Floor, layer);
    for (const QPoint square : squares)
        putCell(level, square, {});
}

QList<QPoint> lineBetween(QPoint from, QPoint to) {
    const QPoint span = to - from;
    const int steps = std::max(std::abs(span.x()), std::abs(span.y()));
    QList<QPoint> squares{from};
    for (int step = 1; step <= steps; ++step)
        squares << from + (QPointF(span) * step / steps).toPoint();
    return squares;
}

QList<QPoint> outlineOf(const QRect& area) {
    QList<QPoint> squares = squaresIn(area);
    squares.removeIf([&area](QPoint square) { return area.contains(square, true); });
    return squares;
}

QList<QPoint> alikeAround(const Level& level, QPoint square) {
    if (!level.bounds().contains(square))
        return {};
    QList<QPoint> squares{square};
    QSet<QPoint> seen{square};
    for (qsizetype i = 0; i < squares.size(); ++i) {
        for (const Direction direction : allDirections) {
            const QPoint next = squares[i] + stepOf(direction);
            if (level.bounds().contains(next) && level.at(next).top == level.at(square).top && !seen.contains(next)) {
                seen << next;
                squares << next;
            }
        }
    }
    return squares;
}

bool hasMark(const Level& level, QPoint square, Mark mark) {
    return squaresWith(level.search, mark).contains(square);
}

void setMark(Level& level, const QList<QPoint>& squares, Mark mark, bool isPresent) {
    if (isPresent && mark != Mark::Locked)
        setMark(level, squares, mark == Mark::WithBlock ? Mark::WithoutBlock : Mark::WithBlock, false);

    QList<QPoint>& marked = squaresWith(level.search, mark);
    QSet<QPoint> all(marked.begin(), marked.end());
    for (const QPoint square : squares) {
        if (isPresent && level.bounds().contains(square))
            all.insert(square);
        else
            all.remove(square);
    }
    marked = all.values();
    std::ranges::sort(marked, {}, readingPlace);
}

bool hasThinWall(const Level& level, QPoint square, Direction side) {
    const auto has = [&level](QPoint at, Direction edge) {
        return level.bounds().contains(at) && (level.at(at).sides() & sideBit(edge));
    };
    return has(square, side) || has(square + stepOf(side), opposite(side));
}

void setThinWall(Level& level, QPoint square, Direction side, bool isPresent) {
    if (!level.bounds().contains(square) || hasThinWall(level, square, side) == isPresent)
        return;
    const auto changed = [&](QPoint at, Direction edge) {
        Cell cell = level.at(at);
        cell.setSides(static_cast<quint8>(isPresent ? cell.sides() | sideBit(edge) : cell.sides() & ~sideBit(edge)));
        return cell;
    };
    const QPoint beyond = square + stepOf(side);
    const bool hasBeyond = level.bounds().contains(beyond);
    const bool prefersBeyond =
        hasBeyond && changed(square, side).thin != 0 && changed(beyond, opposite(side)).thin == 0;
    if (!isPresent || !prefersBeyond)
        level.at(square) = changed(square, side);
    if (isPresent ? prefersBeyond : hasBeyond)
        level.at(beyond) = changed(beyond, opposite(side));
}

bool toggleWire(Level& level, QPoint from, QPoint to) {
    if (level.groundAt(from) == Tile::Trap || level.groundAt(from) == Tile::CloneMachine)
        std::swap(from, to);
    const bool isTrap = level.groundAt(from) == Tile::BrownButton && level.groundAt(to) == Tile::Trap;
    if (!isTrap && (level.groundAt(from) != Tile::RedButton || level.groundAt(to) != Tile::CloneMachine))
        return false;
    QList<Wire>& wires = isTrap ? level.trapWires : level.cloneWires;
    if (wires.removeIf([&](const Wire& wire) { return wire.button == from && wire.target == to; }) == 0)
        wires << Wire{from, to};
    return true;
}

Level copyOf(const Level& level, const QRect& area) {
    const QRect part = area & level.bounds();
    Level clip{
        .size = part.size(), .trapWires = level.trapWires, .cloneWires = level.cloneWires, .monsters = level.monsters};
    for (const QPoint square : squaresIn(part))
        clip.cells << level.at(square);
    dropLoose(clip, [&part](QPoint square) { return !part.contains(square); });
    carry(clip, [&part](QPoint square) { return square - part.topLeft(); });
    return clip;
}

void paste(Level& level, const Level& clip, QPoint corner) {
    const QRect covered = QRect(corner, clip.size) & level.bounds();
    Level placed = clip;
    carry(placed, [corner](QPoint square) { return square + corner; });
    dropLoose(placed, [&covered](QPoint square) { return !covered.contains(square); });
    dropLoose(level, [&covered](QPoint square) { return covered.contains(square); });
    for (const QPoint square : squaresIn(covered))
        level.at(square) = clip.at(square - corner);
    level.trapWires << placed.trapWires;
    level.cloneWires << placed.cloneWires;
    level.monsters << placed.monsters;
}

Level transformed(const Level& clip, Transform transform) {
    Level result = clip;
    result.size = transform == Transform::Rotate ? clip.size.transposed() : clip.size;
    for (const QPoint square : squaresIn(clip.bounds())) {
        Cell cell = clip.at(square);
        cell.top = transformed(cell.top, transform);
        cell.bottom = transformed(cell.bottom, transform);
        cell.setSides(transformedSides(cell.sides(), transform));
        result.at(transformedPoint(square, clip.size, transform)) = cell;
    }
    carry(result, [&](QPoint square) { return transformedPoint(square, clip.size, transform); });
    return result;
}

QRect move(Level& level, const QRect& area, QPoint corner, std::optional<Transform> transform) {
    const Level clip = transform ? transformed(copyOf(level, area), *transform) : copyOf(level, area);
    const QRect target(corner, clip.size);
    const auto destination = [&](QPoint square) {
        return area.contains(square) ? corner + transformedPoint(square - area.topLeft(), area.size(), transform)
                                     : square;
    };
    Level wiring = level; // Links may have one end outside the squares that move.
    dropLoose(wiring, [&](QPoint square) {
        return area.contains(square) ? !level.bounds().contains(destination(square)) : target.contains(square);
    });
    carry(wiring, destination);
    erase(level, squaresIn(area));
    paste(level, clip, corner);
    level.trapWires = wiring.trapWires;
    level.cloneWires = wiring.cloneWires;
    level.monsters = wiring.monsters;
    SearchSettings& search = level.search;
    if (search.finish == SearchSettings::Finish::AtSquare && level.bounds().contains(destination(search.finishSquare)))
        search.finishSquare = destination(search.finishSquare);
    if (search.region && area.contains(*search.region))
        search.region = QRect::span(destination(search.region->topLeft()), destination(search.region->bottomRight())) &
                        level.bounds();
    for (const Mark mark : allMarks) {
        QList<QPoint> moved = std::exchange(squaresWith(search, mark), {});
        moved.removeIf([&](QPoint square) { return target.contains(square) && !area.contains(square); });
        std::ranges::transform(moved, moved.begin(), destination);
        std::ranges::sort(moved, {}, readingPlace);
        moved.removeIf([&level](QPoint square) { return !level.bounds().contains(square); });
        squaresWith(search, mark) = moved;
    }
    return target & level.bounds();
}

void resize(Level& level, QSize size) {
    const Level old = level;
    level.size = size;
    level.cells.clear();
    for (const QPoint square : squaresIn(level.bounds()))
        level.cells << (old.bounds().contains(square) ? old.at(square) : Cell{Tile::Wall});
    dropLoose(level, [&](QPoint square) { return old.bounds().contains(square) && !level.bounds().contains(square); });
    for (const Mark mark : allMarks)
        squaresWith(level.search, mark).removeIf([&level](QPoint square) { return !level.bounds().contains(square); });
}

void takeRoom(Level& level, const Level& other) {
    level.size = other.size;
    level.cells = other.cells;
    level.trapWires = other.trapWires;
    level.cloneWires = other.cloneWires;
    level.monsters = other.monsters;
    level.search = other.search;
    level.setSolution(other.solution);
}

Level newLevel() {
    Level level = Level::filled({10, 9}, Tile::Floor);
    paint(level, outlineOf(level.bounds()), Tile::Wall);
    level.title = Tr::tr("New room");
    return level;
}

QString designTitle(qsizetype number, const QString& seed) {
    return seed.isEmpty() ? Tr::tr("Design %1").arg(number) : Tr::tr("Design %1 of seed %2").arg(number).arg(seed);
}

bool isDesignTitle(const QString& title) {
    const int number = title.section(u' ', 1, 1).toInt();
    return title == designTitle(number) || title.startsWith(designTitle(number, " ").trimmed() + u' ');
}

QString finishedTitle(const QString& roomTitle) {
    return Tr::tr("%1 (finished)").arg(roomTitle).trimmed();
}

void insertLevel(LevelSet& set, qsizetype index, Level level) {
    const Origin origin = std::exchange(level.origin, {});
    level.password.clear();
    set.levels.insert(index, level);
    renumber(set);
    set.levels[index].origin = origin;
}

} // namespace chancery::rooms
