#include "core/rooms/formats/c2m/C2mGates.h"

#include "core/rooms/C2mTile.h"
#include "core/rooms/finish/FinishParts.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/c2m/C2mMap.h"

#include <QHash>
#include <QSet>

#include <bit>

namespace chancery::rooms {
namespace {

constexpr Tile steelWall = tileOf(C2mTile::SteelWall);
constexpr Tile gate = tileOf(C2mTile::PurpleFloor); ///< Power turns it to wall.
constexpr Tile blackButton = tileOf(C2mTile::BlackButton);

/// Lays one wire that joins every button and points at every gate. Floor and steel join up to three sides, but with
/// four the wire crosses itself, as it always does on a button.
class Wiring {
public:
    Wiring(const Level& level, const QList<QPoint>& buttons, const QList<QPoint>& gates)
        : m_level(level), m_buttons(buttons.begin(), buttons.end()), m_gates(gates.begin(), gates.end()) {
        for (const QPoint square : squaresIn(level.bounds())) {
            if (level.groundAt(square) != Tile::Wall)
                m_area |= QRect(square, square);
        }
        m_area = m_area.adjusted(-1, -1, 1, 1) & level.bounds();
    }

    /// False if the button or gate cannot be joined to what has been laid.
    bool join(QPoint end) {
        if (m_sides.contains(end))
            return true;

        QList<Lead> leads;
        for (const Direction heading : allDirections)
            leads << Lead{end + stepOf(heading), heading};
        QSet<QPoint> seen{end};
        for (qsizetype i = 0; i < leads.size(); ++i) {
            const Lead lead = leads[i];
            if (canJoinAt(lead)) {
                lay(leads, i);
                return true;
            }
            if (!conducts(lead.square) || m_sides.contains(lead.square) || seen.contains(lead.square))
                continue;

            seen << lead.square;
            for (const Direction heading : allDirections) {
                if (heading == lead.heading || !m_buttons.contains(lead.square))
                    leads << Lead{lead.square + stepOf(heading), heading, i};
            }
        }
        return false;
    }

    /// Masks of `sideBit`.
    const QHash<QPoint, quint8>& sides() const { return m_sides; }

private:
    struct Lead {
        QPoint square;
        Direction heading = Direction::North;
        qsizetype before = -1;
    };

    bool conducts(QPoint square) const {
        if (!m_area.contains(square) || hasC2mExtras(m_level.at(square)))
            return false;
        return m_buttons.contains(square) || m_level.at(square).isFloor() || m_level.at(square).top == Tile::Wall;
    }

    bool canJoinAt(const Lead& lead) const {
        if (m_sides.isEmpty()) // The first wire goes from a gate to the nearest button.
            return m_buttons.contains(lead.square);
        const quint8 sides = m_sides.value(lead.square);
        if (m_buttons.contains(lead.square))
            return sides == sideBit(lead.heading);
        return sides != 0 && std::popcount(sides) < 3 && !m_gates.contains(lead.square);
    }

    void lay(const QList<Lead>& leads, qsizetype last) {
        for (qsizetype i = last; i >= 0; i = leads[i].before) {
            m_sides[leads[i].square] |= sideBit(opposite(leads[i].heading));
            m_sides[leads[i].square - stepOf(leads[i].heading)] |= sideBit(leads[i].heading);
        }
    }

    const Level& m_level;
    QSet<QPoint> m_buttons;
    QSet<QPoint> m_gates;
    QRect m_area;
    QHash<QPoint, quint8> m_sides;
};

void addWire(Cell& cell, quint8 sides) {
    constexpr int oneByteModifier = 0x76;
    constexpr int plainFloorCode = 0x01;
    if (cell.top == Tile::Wall)
        cell.top = steelWall;
    const int code = cell.isFloor() ? plainFloorCode : codeOf(cell.ground()) & 0xFF;
    cell.c2mStack = littleEndian(oneByteModifier, 1) + littleEndian(sides, 1) + littleEndian(code, 1);
}

/// A button beside a trap of the lane is that trap's. The others are given out in any order, which play cannot tell.
QList<Wire> wiresFor(const QList<QPoint>& traps, QList<QPoint> buttons) {
    QList<Wire> wires;
    for (const QPoint trap : traps) {
        const auto isBeside = [trap](QPoint button) { return (button - trap).manhattanLength() == 1; };
        const qsizetype beside = std::ranges::find_if(buttons, isBeside) - buttons.begin();
        wires << Wire{buttons.takeAt(beside < buttons.size() ? beside : 0), trap};
    }
    return wires;
}

} // namespace

std::optional<Level> withGates(const Level& level) {
    const std::optional<ExitLane> lane = exitLaneOf(level);
    const std::optional<QList<QPoint>> linked = lane ? buttonsOfLane(level, *lane) : std::nullopt;
    if (!lane || !linked)
        return std::nullopt;
    // A gate holds nobody in, so the player could step from a lone button through its gate to the exit.
    if (linked->size() == 1 && (linked->first() - lane->squares.first()).manhattanLength() == 1)
        return std::nullopt;

    QList<QPoint> buttons = squaresWithGround(level, Tile::BrownButton);
    buttons.removeIf([&linked](QPoint button) { return !linked->contains(button); });
    Wiring wiring(level, buttons, lane->squares);
    for (const QPoint end : lane->squares.first(1) + buttons + lane->squares) {
        if (!wiring.join(end))
            return std::nullopt;
    }

    Level gated = level;
    gated.trapWires = effectiveWires(level);
    gated.trapWires.removeIf([&buttons](const Wire& wire) { return buttons.contains(wire.button); });
    for (auto each = wiring.sides().begin(); each != wiring.sides().end(); ++each) {
        Cell& cell = gated.at(each.key());
        if (buttons.contains(each.key()))
            cell.setGround(blackButton);
        if (lane->squares.contains(each.key()))
            cell.setGround(gate);
        else
            addWire(cell, each.value());
    }
    return gated;
}

Level withoutGates(const Level& level) {
    const QList<QPoint> gates = squaresWithGround(level, gate);
    const QList<QPoint> buttons = squaresWithGround(level, blackButton);
    if (gates.isEmpty() || gates.size() != buttons.size())
        return level;

    Level plain = level;
    plain.trapWires = effectiveWires(level) + wiresFor(gates, buttons);
    for (Cell& cell : plain.cells) {
        cell.c2mStack.clear();
        if (cell.top == steelWall)
            cell.top = Tile::Wall;
        else if (cell.ground() == gate || cell.ground() == blackButton)
            cell.setGround(cell.ground() == gate ? Tile::Trap : Tile::BrownButton);
    }

    const std::optional<Level> again = withGates(plain);
    return again && writeC2mMap(*again, 0).value == writeC2mMap(level, 0).value ? plain : level;
}

} // namespace chancery::rooms
