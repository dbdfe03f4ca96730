#pragma once

#include "core/rooms/Level.h"

/// Tile World's solutions (`.tws`) and its settings for a set (`.dac`).
namespace chancery::rooms {

struct TimedMove {
    qint64 tick = 0; ///< Twenty to a second.
    int command = 0; ///< A sum of 1 north, 2 west, 4 south and 8 east; from 16, a mouse click.

    bool operator==(const TimedMove&) const = default;
};

struct TwsRecord {
    int level = 0; ///< 0 for padding or a set's name.
    QList<TimedMove> moves;
    QByteArray bytes;
};

struct TwsFile {
    Ruleset ruleset = Ruleset::Ms;
    QByteArray header;
    QList<TwsRecord> records;
    QByteArray tail;
};

Result<TwsFile> readTws(const QByteArray& bytes);
/// The solutions of the set's levels. Those of other levels in `existing`, a file or nothing, are kept.
Result<QByteArray> writeTws(const LevelSet& set, const QByteArray& existing = {});

/// Gives the levels those of the file's solutions that are exactly as `writeTws` would write them. A person's own
/// have a timing that LURD cannot hold.
void takeOwnSolutions(LevelSet& set, const QByteArray& file);
/// Why Tile World cannot be given the level's solution, if it cannot.
std::optional<QString> tileWorldObjection(const Level& level);

/// The timing that suits both rulesets, for LURD with `!` for a wait.
QList<TimedMove> timedMoves(const QString& solution);
QByteArray moveBytes(const QList<TimedMove>& moves);

struct DacFile {
    QString setFile;
    std::optional<Ruleset> ruleset;
};
bool looksLikeDac(const QByteArray& head);
Result<DacFile> readDac(const QByteArray& bytes);
/// Keeps the other lines of `existing`.
QByteArray writeDac(const QString& setFile, Ruleset ruleset, const QByteArray& existing = {});

/// "NAME.dac" and "NAME.dac.tws" beside a set, or beside its `.dac` file.
QString dacPathOf(const QString& setPath);
QString solutionsPathOf(const QString& setPath);
/// Tile World reads the name in a `.dac` file only up to its first space.
QString nameForTileWorld(QString fileName);

QString rulesetName(Ruleset ruleset);

} // namespace chancery::rooms
