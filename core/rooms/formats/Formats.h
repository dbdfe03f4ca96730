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
Result<LoadedSet> loadSet(const QString& path);

} // namespace chancery::rooms
