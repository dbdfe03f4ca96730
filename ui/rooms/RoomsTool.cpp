#include "ui/rooms/RoomsTool.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/Tws.h"
#include "ui/rooms/RoomsWorkspace.h"

namespace chancery::ui {
namespace {

Tool::Claim claimLevels(const QString& path, const QByteArray& head) {
    const bool isText = path.endsWith(u".txt", Qt::CaseInsensitive); // Other tools read these too.
    const Format<rooms::LevelSet>* format = formatToRead(rooms::setFormats(), path, head);
    if (rooms::looksLikeDac(head) || path.endsWith(u".dac", Qt::CaseInsensitive))
        return Tool::Claim::Likely;
    if (!format || (isText && !format->sniff(head)))
        return Tool::Claim::No;
    const bool hasSignature = format->info.id != u"xsb" && format->info.id != u"room" && format->sniff(head);
    return hasSignature                                    ? Tool::Claim::Certain
           : isText || format->info.matchesExtension(path) ? Tool::Claim::Likely
                                                           : Tool::Claim::Perhaps;
}

} // namespace

Tool roomsTool() {
    const auto example = [](const QString& title, const char* name) {
        return Tool::Example{title, QString(":/examples/rooms/") + name};
    };
    return {
        .id = "rooms",
        .title = Tr::tr("Rooms"),
        .extensions = {"ccl", "dat", "dac", "c2m", "xsb", "sok", "txt", "room", "rooms"},
        .examples = {example(Tr::tr("Courtyard"), "courtyard.room"),
                     example(Tr::tr("Special Tiles"), "special-tiles.rooms"),
                     example(Tr::tr("Small Rooms"), "small-rooms.ccl")},
        .claim = claimLevels,
        .load = [](const QString& path) -> Result<LoadedDocument> {
            Result<rooms::LoadedSet> loaded = rooms::loadSet(path);
            if (!loaded)
                return loaded.diagnostics;
            if (path.startsWith(u':')) // An example is an untitled copy, which no format confines yet.
                loaded->set.openedAs.clear();
            return {{.value = loaded->set, .path = loaded->path, .formatId = loaded->set.openedAs}, loaded.diagnostics};
        },
        .snapshots = SnapshotFormat::of(rooms::writeSetFile, rooms::readSetFile),
        .createWorkspace = [](Dialogs& dialogs) { return new RoomsWorkspace(dialogs); }};
}

} // namespace chancery::ui
