#pragma once

#include "core/common/Format.h"
#include "core/rooms/Level.h"

namespace chancery::rooms {

/// Every format of levels, and the `.dac` and `.tws` files that go with a set.
const FormatTable<LevelSet>& setFormats();

struct LoadedSet {
    LevelSet set;
    QString path; ///< For a `.dac` file, that of the set it names.
};
/// `entry` chooses among the sets of an archive. A CCL set takes the solutions that Chancery wrote beside it.
Result<LoadedSet> loadSet(const QString& path, const QString& entry = {});

} // namespace chancery::rooms
