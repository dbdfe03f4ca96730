#pragma once

#include "core/worlds/World.h"

#include <QHash>
#include <QMap>

/// What an author has changed by hand. An edit belongs to a place, and holds whatever the seed.
namespace chancery::worlds {

/// The parts of a room that are given. Its texts are plain.
struct RoomParts {
    std::optional<int> templateIndex;
    std::optional<QString> name;
    std::optional<QString> description;
    std::optional<QString> smell;
    std::optional<std::pair<QList<Thing>, QList<Thing>>> itemsAndNpcs;
};

/// A room as it was when it was pinned.
struct Pin {
    RoomParts parts;
    std::optional<int> feature;
    QStringList rarities;
    bool isCorridor = false;
    std::optional<QList<Way>> exits;
    QString madeIn; ///< See `ExitEdit`.
};

struct RoomEdit {
    RoomParts rewritten; ///< They outrank those of the pin.
    std::optional<Pin> pin;
    QString path; ///< In the file.
};

struct ExitEdit {
    Side side;
    bool isOpen = true;
    /// The `mazeMark` of the maze that the author had in view. That maze gets the edit as it stands, with whatever
    /// problems it brings, and so does any if this is empty. Every other maze is built round the edit.
    QString madeIn;
    QString path;
};

struct Edits {
    QMap<Place, RoomEdit> rooms;
    QList<ExitEdit> exits;
};

/// "winding 6x6 2 heron". Empty for an open world.
QString mazeMark(const World& world);

/// The template that the author chose or pinned for the room.
std::optional<int> chosenTemplate(const RoomEdit& edit);
/// Gives the room what its pin holds, but for the exits.
void applyPin(const Pin& pin, Room& room);
void applyRewriting(const RoomEdit& edit, Room& room);

/// These two are as the file holds them, and leave out keys.
Json thingsToJson(const Room& room);
Json pinToJson(const World& world, const Room& room);

} // namespace chancery::worlds
