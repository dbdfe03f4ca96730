#include "core/rooms/finish/FinishParts.h"

#include <QHash>

#include <algorithm>

namespace chancery::rooms {

Level shelfFor(int blocks) {
    const QStringList rows{u'E' + QString(blocks, u'f'), QString(blocks + 1, u'T') + "#T#T##T#T",
                           QString(blocks + 1, u'#') + "TJ#LT#LiJ"};
    const QHash<QChar, Tile> tiles{{u'E', Tile::Exit}, {u'f', Tile::Fire},         {u'T', Tile::Sink},
                                   {u'i', Tile::Ice},  {u'J', Tile::IceNorthWest}, {u'L', Tile::IceNorthEast},
                                   {u'#', Tile::Wall}};
    Level shelf = Level::filled({static_cast<int>(rows.last().size()), static_cast<int>(rows.size())}, Tile::Wall);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x)
            shelf.at({x, y}) = {tiles[rows[y][x]]};
    }
    return shelf;
}

std::optional<ExitLane> exitLaneOf(const Level& level) {
    const QList<QPoint> exits = squaresWithGround(level, Tile::Exit);
    if (exits.size() != 1)
        return std::nullopt;

    QList<Direction> ways(allDirections.begin(), allDirections.end());
    ways.removeIf([&](Direction way) { return level.groundAt(exits.first() - stepOf(way)) == Tile::Wall; });
    if (ways.size() != 1)
        return std::nullopt;

    const QPoint step = stepOf(ways.first());
    ExitLane lane{.tile = level.groundAt(exits.first() - step), .toExit = ways.first()};
    if (lane.tile != Tile::Bomb && lane.tile != Tile::Water && lane.tile != Tile::Trap)
        return std::nullopt;
    for (QPoint square = exits.first() - step; level.groundAt(square) == lane.tile; square -= step)
        lane.squares << square;
    return lane;
}

std::optional<QList<QPoint>> buttonsOfLane(const Level& level, const ExitLane& lane) {
    const QList<Wire> wires = effectiveWires(level);
    QList<QPoint> buttons;
    for (const QPoint trap : lane.squares) {
        if (std::ranges::count(wires, trap, &Wire::target) != 1)
            return std::nullopt;
        buttons << std::ranges::find(wires, trap, &Wire::target)->button;
        if (std::ranges::count(wires, buttons.last(), &Wire::button) != 1)
            return std::nullopt;
    }
    return buttons;
}

} // namespace chancery::rooms
