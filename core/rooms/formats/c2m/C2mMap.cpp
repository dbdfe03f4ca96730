#include "core/rooms/formats/c2m/C2mMap.h"

#include "core/common/Tr.h"
#include "core/rooms/C2mTile.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/c2m/C2m.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

constexpr int floorCode = 0x01;
constexpr int firstModifier = 0x76;
constexpr int lastModifier = 0x78;
constexpr int thinWallsCode = 0x6D;
constexpr int arrowBlockCode = 0x81;
constexpr int lastCode = 0x92;
constexpr int canopyBit = 0x10;
constexpr qsizetype deepestStack = 32;

struct Counterpart {
    int code;
    Tile tile;
};
constexpr Counterpart counterparts[] = {
    {0x01, Tile::Floor},
    {0x02, Tile::Wall},
    {0x03, Tile::Ice},
    {0x04, Tile::IceNorthEast},
    {0x05, Tile::IceSouthEast},
    {0x06, Tile::IceSouthWest},
    {0x07, Tile::IceNorthWest},
    {0x08, Tile::Water},
    {0x09, Tile::Fire},
    {0x0A, Tile::ForceNorth},
    {0x0B, Tile::ForceEast},
    {0x0C, Tile::ForceSouth},
    {0x0D, Tile::ForceWest},
    {0x0E, Tile::ClosedToggle},
    {0x0F, Tile::OpenToggle},
    {0x11, Tile::Sink},
    {0x14, Tile::Exit},
    {0x16, Tile::Player},
    {0x17, Tile::Block},
    {0x18, Tile::Walker},
    {0x19, Tile::Glider},
    {0x1E, Tile::Gravel},
    {0x1F, Tile::GreenButton},
    {0x20, Tile::BlueButton},
    {0x21, Tile::Tank},
    {0x22, Tile::RedDoor},
    {0x23, Tile::BlueDoor},
    {0x24, Tile::YellowDoor},
    {0x25, Tile::GreenDoor},
    {0x26, Tile::RedKey},
    {0x27, Tile::BlueKey},
    {0x28, Tile::YellowKey},
    {0x29, Tile::GreenKey},
    {0x2A, Tile::Chip},
    {0x2C, Tile::Socket},
    {0x2D, Tile::Popup},
    {0x2E, Tile::AppearingWall},
    {0x2F, Tile::InvisibleWall},
    {0x30, Tile::RealBlueWall},
    {0x31, Tile::FakeBlueWall},
    {0x32, Tile::Dirt},
    {0x33, Tile::Bug},
    {0x34, Tile::Paramecium},
    {0x35, Tile::Ball},
    {0x36, Tile::Blob},
    {0x37, Tile::Teeth},
    {0x38, Tile::Fireball},
    {0x39, Tile::RedButton},
    {0x3A, Tile::BrownButton},
    {0x3B, Tile::Skates},
    {0x3C, Tile::SuctionBoots},
    {0x3D, Tile::FireBoots},
    {0x3E, Tile::Flippers},
    {0x3F, Tile::Thief},
    {0x40, Tile::Bomb},
    {0x42, Tile::Trap},
    {0x43, Tile::CloneMachine},
    {0x45, Tile::Hint},
    {0x46, Tile::ForceRandom},
    {0x47, Tile::GrayButton},
    {0x8D, Tile::Turtle},
    // These are read as the tiles above, and keep their own codes until the square is repainted.
    {0x41, Tile::Trap},
    {0x44, Tile::CloneMachine},
};

bool isWithin(int code, std::initializer_list<std::pair<int, int>> ranges) {
    return std::ranges::any_of(ranges,
                               [code](const auto& range) { return code >= range.first && code <= range.second; });
}

bool hasFacing(int code) {
    return isWithin(code, {{0x16, 0x1A},
                           {0x21, 0x21},
                           {0x33, 0x38},
                           {0x53, 0x53},
                           {0x56, 0x58},
                           {0x5D, 0x5D},
                           {0x63, 0x63},
                           {0x65, 0x66},
                           {0x69, 0x69},
                           {0x79, 0x79},
                           {0x81, 0x82},
                           {0x8B, 0x8B}});
}

bool hasTileBelow(int code) {
    return code > 0x15 && (hasFacing(code) || isWithin(code, {{0x1B, 0x1D},
                                                              {0x26, 0x2B},
                                                              {0x3B, 0x3E},
                                                              {0x40, 0x40},
                                                              {0x4C, 0x4D},
                                                              {0x51, 0x52},
                                                              {0x59, 0x59},
                                                              {0x62, 0x62},
                                                              {0x68, 0x68},
                                                              {0x6A, 0x6A},
                                                              {0x6D, 0x6D},
                                                              {0x6F, 0x6F},
                                                              {0x7A, 0x7C},
                                                              {0x7F, 0x80},
                                                              {0x83, 0x86},
                                                              {0x8C, 0x8C},
                                                              {0x8E, 0x90},
                                                              {0x92, 0x92}}));
}

struct StackedTile {
    Tile tile = Tile::Floor;
    int code = floorCode;
    bool isModified = false;
    QByteArray bytes;
};

struct TileStack {
    QList<StackedTile> tiles; ///< Top first, without thin walls.
    int thinWalls = 0;
};

Result<TileStack> readStack(ByteReader& in, const QByteArray& source) {
    TileStack stack;
    for (int depth = 0, code = thinWallsCode; hasTileBelow(code); ++depth) {
        const qsizetype start = in.offset();
        code = in.u8();
        qint64 modifier = 0;
        if (code >= firstModifier && code <= lastModifier) {
            modifier = in.number(1 << (code - firstModifier));
            code = in.u8();
        }
        const int facing = hasFacing(code) ? in.u8() : 0;
        const int mask = code == thinWallsCode || code == arrowBlockCode ? in.u8() : 0;
        if (in.ranOut() || depth == deepestStack)
            return Diagnostic::error("damaged",
                                     Tr::tr("the map ends early, or this square's stack of tiles does not end"));
        if (code == 0 || code > lastCode || (code >= firstModifier && code <= lastModifier))
            return Diagnostic::error("unknown-tile", Tr::tr("the map cannot be read past tile code %1, whose length is "
                                                            "unknown; only the level's texts can be edited")
                                                         .arg(QString::asprintf("%02X", code)));
        if (code == thinWallsCode || (code >= 0x1B && code <= 0x1D)) {
            stack.thinWalls |= code == thinWallsCode ? mask : std::array{4, 2, 6}[code - 0x1B];
            continue;
        }
        const auto* known = std::ranges::find(counterparts, code, &Counterpart::code);
        const Tile tile = known == std::end(counterparts) ? Tile::FirstC2m + code : known->tile;
        stack.tiles << StackedTile{hasFacing(code) ? faced(tile, allDirections[facing & 3]) : tile, code, modifier != 0,
                                   source.sliced(start, in.offset() - start)};
    }
    return stack;
}

TileStack keptStack(const Cell& cell) {
    ByteReader in(cell.c2mStack);
    return cell.c2mStack.isEmpty() ? TileStack() : readStack(in, cell.c2mStack).value.value_or(TileStack());
}

Cell cellOfStack(const TileStack& stack) {
    Cell cell{stack.tiles.value(0).tile, stack.tiles.value(1).tile};
    cell.setSides(static_cast<quint8>(stack.thinWalls & 0x0F));
    return cell;
}

std::optional<StackedTile> freshTile(Tile tile) {
    const Tile kind = sidesOf(tile) ? Tile::Floor : isPiece(tile) ? faced(tile, Direction::North) : tile;
    const auto* known = std::ranges::find(counterparts, kind, &Counterpart::tile);
    if (known == std::end(counterparts) && tile < Tile::FirstC2m)
        return std::nullopt;
    const int code = known == std::end(counterparts) ? codeOf(tile) & 0xFF : known->code;
    const int facing = static_cast<int>(facingOf(tile).value_or(Direction::North));
    return StackedTile{tile, code, false,
                       littleEndian(code, 1) + littleEndian(facing, hasFacing(code) + (code == arrowBlockCode))};
}

/// The tiles that the square had keep their bytes, and so does whatever lay under them.
Result<QByteArray> stackBytes(const Cell& cell) {
    const TileStack kept = keptStack(cell);
    if (Cell same = cellOfStack(kept);
        !kept.tiles.isEmpty() && same.top == cell.top && same.bottom == cell.bottom && same.thin == cell.thin)
        return cell.c2mStack;
    const int mask = cell.sides() | (kept.thinWalls & canopyBit);
    QByteArray bytes = mask ? littleEndian(thinWallsCode, 1) + littleEndian(mask, 1) : QByteArray();
    for (const bool isTop : {true, false}) {
        const Tile tile = isTop ? cell.top : cell.bottom;
        auto old = std::ranges::find(kept.tiles, sidesOf(tile) ? Tile::Floor : tile, &StackedTile::tile);
        const std::optional<StackedTile> next = old == kept.tiles.end() ? freshTile(tile) : *old;
        if (!next)
            return cannotHold("C2M", tileName(tile));
        bytes += next->bytes;
        if (!hasTileBelow(next->code) && isTop && cell.bottom != Tile::Floor)
            return cannotHold("C2M", Tr::tr("%1 under %2").arg(tileName(cell.bottom), tileName(tile)));
        if (!hasTileBelow(next->code))
            return bytes;
        if (!isTop && old != kept.tiles.end()) {
            while (++old != kept.tiles.end())
                bytes += old->bytes;
            return bytes;
        }
    }
    return bytes + littleEndian(floorCode, 1);
}

} // namespace

bool hasC2mExtras(const Cell& cell) {
    const TileStack kept = keptStack(cell);
    const bool hasThird = kept.tiles.size() > 3 || (kept.tiles.size() == 3 && kept.tiles[2].tile != Tile::Floor);
    return hasThird || (kept.thinWalls & canopyBit) || std::ranges::any_of(kept.tiles, &StackedTile::isModified);
}

Direction c2mFacing(const Cell& cell) {
    const StackedTile piece = keptStack(cell).tiles.value(0);
    return piece.tile == cell.top && hasFacing(piece.code) ? allDirections[piece.bytes.back() & 3] : Direction::North;
}

quint8 c2mWires(const Cell& cell) {
    using enum C2mTile;
    constexpr std::array wired{Tile::Floor,        Tile::Sink,          tileOf(RedTeleport), tileOf(SteelWall),
                               tileOf(PinkButton), tileOf(BlackButton), tileOf(SwitchOff),   tileOf(SwitchOn)};
    for (const StackedTile& each : keptStack(cell).tiles) {
        if (each.isModified && std::ranges::count(wired, each.tile) > 0 &&
            (cell.isFloor() || each.tile == cell.ground()))
            return each.bytes[1] & 0x0F;
    }
    return 0;
}

Result<Level> readC2mMap(const QByteArray& map) {
    ByteReader in(map);
    const QSize size{in.u8(), in.u8()};
    if (size.isEmpty())
        return Diagnostic::error("damaged", Tr::tr("the map has no squares"));
    Level level = Level::filled(size, Tile::Floor);
    for (const QPoint square : squaresIn(level.bounds())) {
        const qsizetype start = in.offset();
        const Result<TileStack> stack = readStack(in, map);
        if (!stack)
            return atSquare(stack.diagnostics.first(), square);
        Cell& cell = level.at(square) = cellOfStack(*stack);
        if (const QByteArray bytes = map.sliced(start, in.offset() - start); stackBytes(cell).value != bytes)
            cell.c2mStack = bytes;
    }
    return level;
}

Result<QByteArray> writeC2mMap(const Level& level, int leastSide) {
    const QSize size = level.size.expandedTo({leastSide, leastSide});
    QByteArray map = littleEndian(size.width(), 1) + littleEndian(size.height(), 1);
    Diagnostics found;
    for (const QPoint square : squaresIn({QPoint(), size})) {
        const Result<QByteArray> stack =
            stackBytes(level.bounds().contains(square) ? level.at(square) : Cell{Tile::Wall});
        if (stack)
            map += *stack;
        else
            found << atSquare(stack.diagnostics.first(), square);
    }
    return Result<QByteArray>::unlessErrors(map, abridged(found));
}

std::optional<QByteArray> unpackC2m(const QByteArray& packed) {
    ByteReader in(packed);
    const int size = in.u16();
    QByteArray plain;
    while (plain.size() < size && in.hasMore()) {
        const int first = in.u8();
        if (first < 0x80) {
            plain.append(in.take(first));
            continue;
        }
        const int distance = in.u8();
        if (distance == 0 || distance > plain.size())
            return std::nullopt;
        for (int i = 0x80; i < first; ++i)
            plain += plain.at(plain.size() - distance);
    }
    return plain.size() == size && !in.ranOut() ? std::optional(plain) : std::nullopt;
}

QByteArray packC2m(const QByteArray& plain) {
    constexpr qsizetype longestBlock = 0x7F;
    constexpr qsizetype shortestCopy = 4;
    QByteArray packed = littleEndian(plain.size(), 2);
    QByteArray literal;
    const auto flush = [&] { packed += literal.isEmpty() ? QByteArray() : counted(std::exchange(literal, {}), 1); };
    for (qsizetype at = 0; at < plain.size();) {
        const qsizetype most = std::min(longestBlock, plain.size() - at);
        const char* here = plain.constData() + at;
        qsizetype bestLength = 0;
        qsizetype bestDistance = 0;
        for (qsizetype distance = 1; distance <= std::min<qsizetype>(at, 255) && bestLength < most; ++distance) {
            if (const qsizetype length = std::mismatch(here, here + most, here - distance).first - here;
                length > bestLength) {
                bestLength = length;
                bestDistance = distance;
            }
        }
        if (bestLength >= shortestCopy) {
            flush();
            packed += littleEndian(0x80 + bestLength, 1) + littleEndian(bestDistance, 1);
            at += bestLength;
        } else if ((literal += plain[at++]).size() == longestBlock) {
            flush();
        }
    }
    flush();
    return packed;
}

} // namespace chancery::rooms
