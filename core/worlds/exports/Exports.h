#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

/// In every export an author's text stays text, and whatever is cut or left out gives a warning that names its room.
namespace chancery::worlds {

/// The formats that need no drawing.
FormatTable<World> textExports();

Result<QByteArray> toQuestJs(const World& world);
Result<QByteArray> toWdl(const World& world);
/// Without locks, either story plays in both formats.
Result<QByteArray> toTwee(const World& world);
Result<QByteArray> toSugarCube(const World& world);
/// One page that plays in any browser, and needs nothing else.
Result<QByteArray> toWebPage(const World& world);
Result<QByteArray> toInform(const World& world);
Result<QByteArray> toTrizbort(const World& world);
Result<QByteArray> toGraphviz(const World& world);
/// `mapFile` is the name of the picture beside it.
Result<QByteArray> toMarkdown(const World& world, const QString& mapFile);

} // namespace chancery::worlds
