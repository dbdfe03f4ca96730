#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

/// In every export an author's text stays text, and whatever is cut or left out gives a warning that names its room.
namespace chancery::worlds {

/// The formats that need no drawing.
FormatTable<World> textExports();

Result<QByteArray> toQuestJs(const World& world);
Result<QByteArray> toWdl(const World& world);
Result<QByteArray> toTwee(const World& world);
Result<QByteArray> toInform(const World& world);
Result<QByteArray> toTrizbort(const World& world);
Result<QByteArray> toGraphviz(const World& world);
/// `mapFile` is the name of the picture beside it.
Result<QByteArray> toMarkdown(const World& world, const QString& mapFile);

/// "north to 12, east to 13".
QString numberedExits(const World& world, const Room& room);

} // namespace chancery::worlds
