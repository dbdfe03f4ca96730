#pragma once

#include "core/common/Json.h"

#include <QHashFunctions>

#include <array>
#include <optional>

namespace chancery::worlds {

constexpr int mostRooms = 20'000;
constexpr int largestMaze = 100;

enum class Way { North, East, South, West, Northeast, Southwest };
inline constexpr std::array allWays{Way::North, Way::East, Way::South, Way::West, Way::Northeast, Way::Southwest};
inline constexpr std::array compassWays{Way::North, Way::East, Way::South, Way::West};
/// One of each pair of opposites, for formats that write an exit once.
inline constexpr std::array onwardWays{Way::North, Way::East, Way::Northeast};

Way opposite(Way way);
/// "north": a word of file formats, and never translated.
QString wayKey(Way way);
/// The same in the user's language.
QString wayName(Way way);

/// x grows to the east and y to the north. Places order by x and then y, which is *key order*.
struct Place {
    int x = 0;
    int y = 0;

    Place toward(Way way) const;
    /// "r_m3_12".
    QString id() const;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied comparison with 0 for a pointer.
    auto operator<=>(const Place&) const = default;
};

inline size_t qHash(const Place& place, size_t seed = 0) {
    return qHashMulti(seed, place.x, place.y);
}

struct Thing {
    QString name;
    QString description;
    bool isScenery = false;

    bool operator==(const Thing&) const = default;
};

/// Its texts hold no directives.
struct Room {
    Place place;
    int templateIndex = 0;
    QString name;
    QString description;
    QString smell;
    std::optional<int> feature;
    QList<Thing> items;
    QList<Thing> npcs;
    quint8 exits = 0;
    bool isVisited = true; ///< An unvisited room of an open world may still lack exits.

    bool hasExit(Way way) const { return (exits >> static_cast<int>(way) & 1) != 0; }
    void addExit(Way way) { exits |= static_cast<quint8>(1 << static_cast<int>(way)); }
    QList<Way> ways() const;
    QList<Thing> things() const { return items + npcs; }
    bool operator==(const Room&) const = default;
};

struct World {
    QString title; ///< Never empty.
    QString author;
    QString intro;
    QString seed;
    QStringList templateIds;
    QList<Room> rooms; ///< In key order.
    Place start;
    std::optional<Place> end;

    /// From 1, in key order; 0 if there is no room.
    int numberAt(Place place) const;
    const Room* roomAt(Place place) const;
    /// The least x and y of any room, and the greatest.
    std::pair<Place, Place> bounds() const;
    bool operator==(const World&) const = default;
};

Json toJson(const World& world);

} // namespace chancery::worlds
