#pragma once

#include "core/bingo/Board.h"
#include "core/bingo/formats/Formats.h"
#include "core/common/JsonText.h"
#include "tests/support/Test.h"

/// Lists for the bingo tests of every layer.
namespace chancery::test {

inline Json json(const QByteArray& text) {
    return parseJson(text).value.value();
}

inline QString examplePath(const QString& name) {
    return sourcePath("resources/examples/bingo/" + name + ".bingo");
}

inline bingo::GoalList example(const QString& name) {
    return bingo::openList(examplePath(name)).value.value().list;
}

inline QStringList numberedGoals(int count) {
    QStringList names;
    for (int i = 1; i <= count; ++i)
        names << QString("Goal %1").arg(i);
    return names;
}

/// An array of tiers, with "5a" and "5b" in the fifth.
inline Json::Array letteredTiers(int count = 25) {
    Json::Array tiers;
    for (int tier = 1; tier <= count; ++tier)
        tiers << json(QString(R"([{"name": "%1a"}, {"name": "%1b"}])").arg(tier).toUtf8());
    return tiers;
}

/// The names of a board, or the id of its error.
inline QStringList dealt(const bingo::GoalList& list, const QString& seed) {
    const Result<bingo::Board> board = bingo::BoardMaker(list).deal(seed);
    return board ? board->names() : idsOf(board.diagnostics);
}

} // namespace chancery::test
