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

/// For `fair`, with 1 to 30 minutes in a column such as a sheet gives.
inline bingo::GoalList timedList(int count) {
    bingo::GoalList list = bingo::emptyList(bingo::Generator::Fair);
    for (const QString& name : numberedGoals(count))
        list.goals.append(
            {Json::object({{"name", name}, {"Minutes", QString::number(1 + 7 * list.goals.size() % 30)}})});
    return list;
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
