#pragma once

#include "core/worlds/World.h"
#include "ui/worlds/file/TemplateFile.h"

/// The author's edits of single rooms, as the file holds them. A maze and an open world each have their own. Making one
/// also writes down the seed and size of `world`, so that the file opens on what was edited.
namespace chancery::ui {

/// With an index past the end of the list, if the room has no edit.
JsonPath roomEditPath(const Json& root, const worlds::World& world, worlds::Place place);
/// A null value gives the part back to the seed.
void setRoomPart(Json& root, const worlds::World& world, worlds::Place place, const QString& key, const Json& value);

/// Whether there is an exit, by the file's edits or else by `world`, which may not have them yet.
bool isExitOpen(const Json& root, const worlds::World& world, worlds::Place place, worlds::Way way);
void setExitOpen(Json& root, const worlds::World& world, worlds::Place place, worlds::Way way, bool isOpen);

/// These two count the edits of the room's exits too.
bool hasEditsOf(const Json& root, const worlds::World& world, worlds::Place place);
void removeEditsOf(Json& root, const worlds::World& world, worlds::Place place);
void removeAllEdits(Json& root, const worlds::World& world);

/// The place of the edit that this path leads into, if it does.
std::optional<worlds::Place> editedPlace(const Json& root, const JsonPath& path);

} // namespace chancery::ui
