#pragma once

#include "core/common/Json.h"
#include "core/text/English.h"

#include <QHashFunctions>

#include <array>
#include <optional>

namespace chancery::worlds {

constexpr int mostRooms = 20'000;
constexpr int largestMaze = 100;
constexpr int mostLocks = 500;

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

/// The wall between two places, named from the western or southern one.
struct Side {
    Place place;
    Way way = Way::North;

    static Side of(Place from, Way way);
    Place beyond() const { return place.toward(way); }
    bool operator==(const Side&) const = default;
};

inline size_t qHash(const Side& side, size_t seed = 0) {
    return qHashMulti(seed, side.place, static_cast<int>(side.way));
}

enum class Style { Classic, Winding, Dungeon };
/// As files and the command line write them, in the order of `Style`.
QStringList styleKeys();
QString styleKey(Style style);
std::optional<Style> styleNamed(const QString& key);

struct MazeShape {
    int width = 10;
    int height = 10;
    Style style = Style::Classic;
    int locks = 0;

    /// The entrance and the exit lie outside.
    bool contains(Place place) const { return place.x >= 0 && place.x < width && place.y >= 0 && place.y < height; }
    Place farCorner() const { return {width - 1, height - 1}; }
    /// Classic and without locks: it has an end only if its file names an exit, and no export ends the game there.
    bool isPlain() const { return style == Style::Classic && locks == 0; }
    bool operator==(const MazeShape&) const = default;
};

struct Thing {
    QString name;
    QString description;
    bool isScenery = false;
    QString plural;           ///< The author's; empty where the rule serves.
    std::optional<int> opens; ///< For a key: its index in `World::locks`.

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
    QStringList rarities; ///< The ids of the unique and required features and things that it has.
    quint8 exits = 0;
    quint8 lockedExits = 0;
    bool isVisited = true; ///< An unvisited room of an open world may still lack exits.
    bool isCorridor = false;
    bool isEdited = false;
    bool isPinned = false;

    static quint8 bitOf(Way way) { return static_cast<quint8>(1 << static_cast<int>(way)); }
    bool hasExit(Way way) const { return (exits & bitOf(way)) != 0; }
    bool isLocked(Way way) const { return (lockedExits & bitOf(way)) != 0; }
    void addExit(Way way) { exits |= bitOf(way); }
    void removeExit(Way way) { exits &= static_cast<quint8>(~bitOf(way)); }
    QList<Way> ways() const;
    QList<Thing> things() const { return items + npcs; }
    bool operator==(const Room&) const = default;
};

/// A locked door on the way out, and its key.
struct Lock {
    Side side;
    Place keyPlace;
    QString key; ///< No other thing in the world has this name.
    QString door;

    bool operator==(const Lock&) const = default;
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
    std::optional<MazeShape> shape; ///< An open world has none.
    QList<Lock> locks;              ///< In the order in which they are met.
    text::Language language = text::Language::English;

    /// From 1, in key order; 0 if there is no room.
    int numberAt(Place place) const;
    const Room* roomAt(Place place) const;
    Room* roomAt(Place place);
    /// The index in `locks` of the door on this exit.
    std::optional<int> lockAt(const Room& room, Way way) const;
    /// Whether a game made of it is won in the end room.
    bool hasEnding() const { return end && shape && !shape->isPlain(); }
    /// Makes or walls up the exit, both ways. There must be a room on either side.
    void setOpen(Side side, bool isOpen);
    /// The least x and y of any room, and the greatest.
    std::pair<Place, Place> bounds() const;
    bool operator==(const World&) const = default;
};

/// A, B … Z, AA …: how maps and keys name a lock, counting from 0.
QString letterOf(int index);

Json toJson(const World& world);

} // namespace chancery::worlds
