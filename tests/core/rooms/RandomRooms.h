#pragma once

#include "core/rooms/Editing.h"
#include "tests/core/rooms/Sketches.h"

#include <random>

namespace chancery::test {

/// A small room with a wall, and these `.room` characters on random squares. A `T` goes on the rim, behind a nook.
inline rooms::Level randomRoom(std::mt19937& random, const QString& tiles) {
    constexpr int width = 4;
    constexpr int height = 4;
    QString squares(width * height, u'-');
    for (const QChar tile : QString(tiles).remove(u'T') + u'#') {
        qsizetype place = 0;
        do
            place = static_cast<qsizetype>(random() % squares.size());
        while (squares.at(place) != u'-');
        squares[place] = tile;
    }

    QStringList rows{QString(width, u'#')};
    if (tiles.contains(u'T'))
        rows.first()[static_cast<qsizetype>(random() % width)] = u'T';
    for (int y = 0; y < height; ++y)
        rows << squares.mid(y * width, width);
    rooms::Level level = sketch(rows.join(u'/') + "/!finish any");
    for (int turns = static_cast<int>(random() % 4); turns > 0; --turns)
        level = transformed(level, rooms::Transform::Rotate);
    level.search.setFinish(std::nullopt);
    return level;
}

/// The room with its hardest start for up to `mostBlocks`; empty if no block can be pushed.
inline std::optional<rooms::Level> withHardestStart(rooms::Engine& engine, const rooms::Level& level, int mostBlocks) {
    const Result<rooms::Room> room = roomOf(level);
    if (!room)
        return std::nullopt;
    const rooms::Generated found = engine.generate(room->puzzle, {.maxBlocks = mostBlocks, .mostTies = 1});
    return found.length > 0 ? std::optional(withResult(level, *room, found.ties.front())) : std::nullopt;
}

} // namespace chancery::test
