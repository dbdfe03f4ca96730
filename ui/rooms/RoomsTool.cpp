#include "ui/rooms/RoomsTool.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Tws.h"
#include "ui/rooms/RoomsEditor.h"

namespace chancery::ui {
namespace {

DocumentType::Claim claimLevels(const QString& path, const QByteArray& head) {
    using enum Fit;
    if (rooms::looksLikeDac(head) || path.endsWith(u".dac", Qt::CaseInsensitive))
        return Likely;

    const bool isText = path.endsWith(u".txt", Qt::CaseInsensitive); // Other tools read these too.
    const Format<rooms::LevelSet>* format = formatToRead(rooms::setFormats(), path, head);
    if (!format || (isText && !format->sniff(head)))
        return No;

    if (format->info.id == u"zip") // So are workbooks.
        return format->info.matchesExtension(path) ? Likely : No;
    if (format->info.id == u"slc" && !format->sniff(head))
        return path.endsWith(u".slc", Qt::CaseInsensitive) ? Likely : No;

    const bool hasSignature = format->info.id != u"xsb" && format->info.id != u"room" && format->sniff(head);
    if (hasSignature)
        return Certain;
    return isText || format->info.matchesExtension(path) ? Likely : Perhaps;
}

} // namespace

Tool roomsTool() {
    return makeTool<RoomsDocument, RoomsEditor>(
        {.id = "rooms",
         .title = Tr::tr("Rooms"),
         .extensions = {"ccl", "dat", "dac", "c2m", "c2g", "xsb", "sok", "slc", "txt", "zip", "room", "rooms"},
         .examples = {{Tr::tr("Courtyard"), ":/examples/rooms/courtyard.room"},
                      {Tr::tr("Special Tiles"), ":/examples/rooms/special-tiles.rooms"},
                      {Tr::tr("Small Rooms"), ":/examples/rooms/small-rooms.ccl"},
                      {Tr::tr("A Designed Dozen"), ":/examples/rooms/designed-dozen.rooms"}},
         .starters = {{"design", Tr::tr("Design One for Me")}},
         .claim = claimLevels});
}

} // namespace chancery::ui
