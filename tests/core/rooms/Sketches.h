#pragma once

#include "core/rooms/formats/RoomText.h"
#include "tests/support/Test.h"

namespace chancery::test {

/// Room text with `/` between its lines.
inline rooms::Level sketch(QString text) {
    const Result<rooms::Level> level = rooms::readRoomFragment(text.replace(u'/', u'\n'));
    if (!level)
        qFatal("%s", qPrintable(describe(level.diagnostics)));
    return *level;
}

inline QString sketchOf(const rooms::Level& level) {
    return rooms::roomText(level).trimmed().replace(u'\n', u'/');
}

} // namespace chancery::test
