#include "core/rooms/finish/Pack.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/design/Measures.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/Tws.h"
#include "core/rooms/formats/c2m/C2g.h"
#include "core/rooms/play/GameSolver.h"
#include "core/rooms/play/InnerRoom.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSet>

namespace chancery::rooms {
namespace {

/// Makes one level of a set.
class LevelPacker {
public:
    LevelPacker(Engine& engine, const PackOptions& options, const Level& level)
        : m_engine(engine), m_options(options), m_limits(options.limits), m_packed{level} {
        m_limits.timeLimit = m_limits.timeLimit.value_or(usualTimeForALevel);
        if (options.formatId == u"c2g")
            m_packed.level.search.rules = RuleSet::Cc2;
    }

    Result<PackedLevel> pack() {
        const Level& level = m_packed.level;
        const bool isRoom = !hasExit(level) || level.search.region;
        const bool isDone = isRoom ? placeBlocks() && solve() && finish() : solveIfKnown();
        if (!isDone)
            return m_found;
        m_packed.level.search = {};
        return {m_packed, m_found};
    }

private:
    bool refuse(const Diagnostics& errors) {
        m_found << errors;
        return false;
    }

    void noteEarlyEnd(Ending ending) {
        m_packed.isComplete = false;
        m_found << Diagnostic::warning("stopped", endingText(ending) + u' ' + Tr::tr("The result is the best so far."));
    }

    bool placeBlocks() {
        Level& level = m_packed.level;
        const Result<Room> room = roomOf(level);
        if (!room)
            return refuse(room.diagnostics);
        m_found << room.diagnostics;
        if (room->drawn.blocks.any())
            return true;
        if (const std::optional<Diagnostic> error = checkSettings(*room, level.search))
            return refuse({*error});

        SearchOptions options = searchOptionsFor(level, *room, m_options.limits);
        options.mostTies = 1;
        options.wantsHardestByBlocks = false;
        const Generated found = m_engine.generate(room->puzzle, options);
        if (found.ending != Ending::Complete && (found.ties.empty() || found.length == 0))
            return refuse({Diagnostic::error("stopped", endingText(found.ending))});
        if (found.ties.empty())
            return refuse({noStartError(level.search)});
        if (found.length == 0)
            return refuse({Diagnostic::error("no-pushes", whyNoPushes(m_engine, level, *room).cause)});

        if (found.ending != Ending::Complete)
            noteEarlyEnd(found.ending);
        m_limits = m_options.limits; // What could be generated can be solved.
        level = withResult(level, *room, found.ties.front());
        m_generated = found.ties.front();
        return true;
    }

    /// A game level whose tiles are beyond Chancery goes into the set as it is.
    bool solveIfKnown() {
        const Result<Game> game = Game::of(m_packed.level);
        if (game && game->endsAtExit())
            return solve();
        if (!hasAnyPlayer(m_packed.level))
            return refuse({noPlayerError()});
        m_found << Diagnostic::warning("no-solution",
                                       Tr::tr("the level has tiles that Chancery cannot play, so it is not solved"));
        return true;
    }

    /// A Sokoban collection needs no solutions, but a finish does.
    bool leaveUnsolved(Ending ending) {
        if (m_options.formatId != u"xsb" || ending == Ending::Stopped)
            return refuse({Diagnostic::error("stopped", endingText(ending))});
        m_packed.isComplete = false;
        m_found << Diagnostic::warning("no-solution",
                                       endingText(ending) + u' ' + Tr::tr("The level goes in unsolved."));
        return true;
    }

    bool solve() {
        const Result<Game> game = Game::of(m_packed.level);
        if (!game)
            return refuse(game.diagnostics);

        std::optional<Playthrough> played = keptSolution(*game);
        if (!played) {
            const Solution solution = solveGame(m_engine, *game, game->start(), m_limits, Haste::AnyFirst);
            if (isProvenUnsolvable(solution))
                return refuse({Diagnostic::error("unsolvable", Tr::tr("the level is unsolvable"))});
            if (!solution.layout)
                return leaveUnsolved(solution.ending);
            if (!solution.isShortest)
                noteEarlyEnd(solution.ending);
            played.emplace(*game, game->start(), solution.layout->moves);
        }
        m_packed.level.setSolution(played->lurd(*game));
        m_packed.length = played->cost(Metric::Pushes);
        if (m_options.order == PackOrder::Interest)
            m_packed.interest = interestOf(*game, played->moves());
        return true;
    }

    double interestOf(const Game& game, const Moves& moves) const {
        if (!game.endsAtExit())
            return interestOf(game.room().puzzle, {game.start().position, 0, moves});

        const std::optional<InnerRoom> room = InnerRoom::of(game, game.start());
        const Solution solution = room ? m_engine.solveQuickly(room->puzzle, room->start, m_limits) : Solution();
        return room && solution.layout ? interestOf(room->puzzle, *solution.layout) : 0;
    }

    double interestOf(const Puzzle& puzzle, Layout layout) const {
        constexpr std::uint64_t statesForEachFirstPush = 200'000;
        layout.firstPushes =
            m_generated
                ? m_generated->firstPushes
                : m_engine.tryFirstPushes(puzzle, layout.start,
                                          {.stateLimit = statesForEachFirstPush, .stop = m_options.limits.stop});
        return measure(puzzle, layout).interest();
    }

    bool finish() {
        if (m_options.formatId == u"xsb")
            return true;

        const Level room = m_packed.level;
        const bool hasSink = !takesOnlyTraps(room);
        const std::optional<int> length =
            m_generated && room.search.metric == Metric::Pushes ? m_packed.length : std::nullopt;
        const FinishKind kind = hasSink ? m_options.finish : FinishKind::Traps;
        Result<Finished> finished = finishRoom(m_engine, room, kind, m_limits, length);
        if (!finished && hasSink && kind != FinishKind::Teleports) {
            const Diagnostic refusal = firstError(finished.diagnostics);
            finished = finishRoom(m_engine, room, FinishKind::Teleports, m_limits, length);
            if (finished)
                m_found << Diagnostic::warning(
                    "other-finish",
                    Tr::tr("the room is finished with teleports instead: %1").arg(refusal.cause.section(u';', 0, 0)));
        }
        if (!finished)
            return refuse(finished.diagnostics);

        // Whether Tile World gets the solution is said where its files are written.
        finished.diagnostics.removeIf(
            [](const Diagnostic& each) { return each.id == u"needs-c2m" || each.id == u"slaps"; });
        m_found << finished.diagnostics;
        m_packed.level = finished->level;
        m_packed.level.password = room.password;
        m_packed.level.seconds = room.seconds;
        m_packed.length = finished->pushes;
        return true;
    }

    Engine& m_engine;
    const PackOptions& m_options;
    GameLimits m_limits; ///< For solving and finishing.
    PackedLevel m_packed;
    std::optional<Layout> m_generated;
    Diagnostics m_found;
};

void putInOrder(QList<PackedLevel>& levels, PackOrder order) {
    const auto difficulty = [order](const PackedLevel& each) {
        return std::pair(!each.length, order == PackOrder::Interest ? each.interest : each.length.value_or(0));
    };
    if (order != PackOrder::Given)
        std::ranges::stable_sort(levels, {}, difficulty);
}

/// Titles that Chancery made up are numbered in the order of their making, which is not the set's.
bool isPlaceholderTitle(const QString& title) {
    return title.trimmed().isEmpty() || title == newLevel().title || isDesignTitle(title);
}

/// From the map, so that no two sets share a list of passwords and a set keeps its own when packed again.
QString passwordFor(const Level& level) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Cell& cell : level.cells)
        hash.addData(QByteArray::number(codeOf(cell.top)));
    QString password;
    for (const char byte : hash.result().first(4))
        password += QChar(u'A' + static_cast<quint8>(byte) % 26);
    return password;
}

void giveTitlesAndPasswords(QList<PackedLevel>& levels, const PackOptions& options) {
    LevelSet set;
    QSet<QString> titles;
    QSet<QString> passwords;
    for (const PackedLevel& each : std::as_const(levels)) {
        Level level = each.level;
        level.number = static_cast<int>(set.levels.size() + 1);
        const QString title = isPlaceholderTitle(level.title) ? Tr::tr("Level %1").arg(level.number) : level.title;
        level.title = title;
        for (int copy = 2; titles.contains(level.title); ++copy)
            level.title = title + u' ' + QString::number(copy);
        titles << level.title;

        if (!isGoodPassword(level.password) || passwords.contains(level.password))
            level.password.clear();
        passwords << level.password;
        level.origin = {};
        set.levels << level;
    }
    for (Level& level : set.levels) {
        if (level.password.isEmpty())
            level.password = freePasswordLike(set, passwordFor(level));
    }

    const bool hasPasswords = options.formatId == u"ccl" || options.formatId == u"chancery";
    for (qsizetype i = 0; i < levels.size(); ++i) {
        set.levels[i].origin = levels[i].level.origin;
        levels[i].level = set.levels[i];
        if (!hasPasswords)
            levels[i].level.password.clear();
    }
}

Diagnostics rejectionsByTileWorld(const LevelSet& set, const PackOptions& options) {
    const Diagnostic rejection = Diagnostic::warning(
        "rejected", Tr::tr("Tile World rejects the solution under %1 rules").arg(rulesetName(set.ruleset)));

    Diagnostics found;
    for (qsizetype index = 0; index < set.levels.size() && !options.limits.stop.stop_requested(); ++index) {
        const Level& level = set.levels[index];
        if (!level.hasFreshSolution() || tileWorldObjection(level))
            continue;

        const std::optional<bool> isAccepted = tileWorldAccepts(level, set.ruleset);
        if (isAccepted && options.onReplayed)
            options.onReplayed(index, *isAccepted);
        if (isAccepted == false)
            found << inLevel({rejection}, index);
    }
    return found;
}

Result<OutputFiles> tileWorldFiles(LevelSet set, const PackOptions& options, const QString& path) {
    Result<OutputFiles> files = formatById(setFormats(), "ccl")->write(set, path);
    if (!files)
        return files;
    set.fileName = QFileInfo(path).fileName();
    const Result<OutputFiles> settings = formatById(setFormats(), "dac")->write(set, dacPathOf(path));
    *files << settings.value.value_or(OutputFiles());
    if (set.fileName != nameForTileWorld(set.fileName))
        files.diagnostics << settings.diagnostics.last();

    // Written afresh, since the solutions of an earlier set of this name are for other levels.
    Result<QByteArray> solutions = writeTws(set);
    if (solutions)
        *files << OutputFile{solutionsPathOf(path), *solutions};
    solutions.diagnostics.removeIf([](const Diagnostic& each) { return each.isError(); });
    files.diagnostics.removeIf([](const Diagnostic& each) { return each.id == u"solution-apart"; });
    files.diagnostics << solutions.diagnostics << rejectionsByTileWorld(set, options);
    return files;
}

} // namespace

QList<FormatInfo> packFormats() {
    QList<FormatInfo> formats;
    for (const char* id : {"ccl", "c2g", "xsb", "chancery"})
        formats << formatById(setFormats(), id)->info;
    formats[1].extensions << "c2m";
    return formats;
}

Result<QList<PackedLevel>> packLevels(Engine& engine, const QList<Level>& levels, const PackOptions& options) {
    QList<PackedLevel> packed;
    Diagnostics found;
    for (qsizetype index = 0; index < levels.size(); ++index) {
        if (options.limits.stop.stop_requested())
            return found << Diagnostic::error("stopped", endingText(Ending::Stopped));
        if (options.onLevel)
            options.onLevel(index);
        const Result<PackedLevel> level = LevelPacker(engine, options, levels[index]).pack();
        found << inLevel(level.diagnostics, index);
        if (level)
            packed << *level;
    }
    if (hasErrors(found))
        return abridged(found);
    if (packed.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the set has no levels"));

    putInOrder(packed, options.order);
    giveTitlesAndPasswords(packed, options);
    return {packed, abridged(found)};
}

Result<OutputFiles> packFiles(const QList<PackedLevel>& levels, const PackOptions& options, const QString& path) {
    LevelSet set{.ruleset = options.ruleset};
    for (const PackedLevel& each : levels)
        set.levels << each.level;

    if (options.formatId == u"ccl")
        return tileWorldFiles(set, options, path);
    if (options.formatId != u"c2g")
        return formatById(setFormats(), options.formatId)->write(set, path);
    const bool namesOneLevel = path.endsWith(u".c2m", Qt::CaseInsensitive);
    if (namesOneLevel && set.levels.size() == 1)
        return formatById(setFormats(), "c2m")->write(set, path);
    return c2gFiles(set, namesOneLevel ? path.chopped(1) + u'g' : path);
}

} // namespace chancery::rooms
