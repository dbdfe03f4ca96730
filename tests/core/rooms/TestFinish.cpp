#include "core/rooms/TileWorld.h"
#include "core/rooms/finish/Finish.h"
#include "core/rooms/formats/Formats.h"
#include "tests/core/rooms/Sketches.h"

#include <deque>
#include <random>
#include <set>

namespace chancery::test {

using namespace rooms;

class TestFinish : public QObject {
    Q_OBJECT

    struct Exit {
        int pushes = -1;
        bool canLeaveABlock = false;
    };

    /// Plays every move of a finished level of bombs, water or traps, by rules written apart from the product's.
    static Exit exhaust(const Level& level) {
        struct State {
            int player = 0;
            std::set<int> blocks;
            std::set<int> filled;
            std::set<int> trodden;
            bool operator<(const State& other) const {
                return std::tie(player, blocks, filled, trodden) <
                       std::tie(other.player, other.blocks, other.filled, other.trodden);
            }
        };
        const int width = level.size.width();
        const auto indexOf = [width](QPoint square) { return square.y() * width + square.x(); };
        const auto ground = [&](const State& state, int square) {
            const Tile tile = level.cells[square].ground();
            if (!state.filled.contains(square))
                return tile;
            return tile == Tile::Water && !state.trodden.contains(square) ? Tile::Dirt : Tile::Floor;
        };
        const auto across = [&](const State& state, int from, Direction way) {
            const int to = from + indexOf(stepOf(way));
            const bool isHeld = std::ranges::any_of(level.trapWires, [&](const Wire& wire) {
                return indexOf(wire.target) == from &&
                       (state.blocks.contains(indexOf(wire.button)) || state.player == indexOf(wire.button));
            });
            const bool isBarred =
                (level.cells[from].sides() & sideBit(way)) || (level.cells[to].sides() & sideBit(opposite(way)));
            return isBarred || ground(state, to) == Tile::Wall || (ground(state, from) == Tile::Trap && !isHeld) ? -1
                                                                                                                 : to;
        };

        State start;
        for (int square = 0; square < level.cells.size(); ++square) {
            start.player = isPlayer(level.cells[square].top) ? square : start.player;
            if (level.cells[square].top == Tile::Block)
                start.blocks.insert(square);
        }
        Exit result;
        std::set<State> seen;
        for (std::deque<std::pair<State, int>> waiting{{start, 0}}; !waiting.empty();) {
            const State state = waiting.front().first;
            const int pushes = waiting.front().second;
            waiting.pop_front();
            if (!seen.insert(state).second)
                continue;
            if (ground(state, state.player) == Tile::Exit) {
                result.pushes = result.pushes < 0 ? pushes : result.pushes;
                for (const int block : state.blocks)
                    result.canLeaveABlock |= ground(state, block) != Tile::BrownButton;
                continue;
            }
            for (const Direction way : allDirections) {
                State next = state;
                next.player = across(state, state.player, way);
                if (next.player < 0 || ground(state, next.player) == Tile::Bomb ||
                    ground(state, next.player) == Tile::Water)
                    continue;
                if (ground(state, next.player) == Tile::Dirt)
                    next.trodden.insert(next.player);
                if (next.blocks.erase(next.player) == 0) {
                    waiting.emplace_front(next, pushes);
                    continue;
                }
                const int beyond = across(state, next.player, way);
                if (beyond < 0 || state.blocks.contains(beyond) || ground(state, beyond) == Tile::Dirt)
                    continue;
                (ground(state, beyond) == Tile::Bomb || ground(state, beyond) == Tile::Water ? next.filled
                                                                                             : next.blocks)
                    .insert(beyond);
                waiting.emplace_back(next, pushes + 1);
            }
        }
        return result;
    }

    static Level hardest(const Level& level, int mostBlocks) {
        const Room room = *roomOf(level);
        return withStart(level, room, Engine().generate(room.puzzle, {.maxBlocks = mostBlocks}).ties.front().start);
    }

    Engine m_engine;

private slots:
    void aFinishOpensNoShortcut() {
        std::mt19937 random(11);
        int finishedCount = 0;
        for (int round = 0; round < 16; ++round) {
            const bool hasGoals = round % 4 == 3;
            Level level = sketch(hasGoals ? "----/-..-/----" : "--T-/----/----/----");
            level.at({static_cast<int>(random() % 4), 2}) = {Tile::Wall};
            const auto kind = static_cast<FinishKind>(1 + std::min(round % 4, 2));
            const Result<Finished> finished = finishRoom(m_engine, hardest(level, 2), kind);
            if (!finished)
                continue;
            ++finishedCount;
            const Exit best = exhaust(finished->level);
            QCOMPARE(best.pushes, finished->pushes);
            QCOMPARE(std::ranges::count_if(finished->level.solution, [](QChar each) { return each.isUpper(); }),
                     best.pushes);
            QVERIFY(!best.canLeaveABlock);
        }
        QVERIFY(finishedCount >= 8);
    }

    void theRecordedRoomGetsItsGuardWall() {
        NEEDS_REFERENCE_DATA();
        const Level known = loadSet(referencePath("levels/finished/finishes.ccl"))->set.levels[4];
        const Result<Finished> finished =
            finishRoom(m_engine, sketch("---#-T/#---$$/---#-@/--#-$#/---$--/--#---"), FinishKind::Bombs);
        VERIFY_RESULT(finished);
        QCOMPARE(finished->roomPushes, 39);
        QCOMPARE(finished->pushes, 45);
        QCOMPARE(std::ranges::count(finished->level.cells, Tile::ThinEast, &Cell::top),
                 std::ranges::count(known.cells, Tile::ThinEast, &Cell::top));
    }

    void saysWhyARoomTakesNoFinish_data() {
        QTest::addColumn<QString>("room");
        QTest::addColumn<QString>("cause");
        QTest::newRow("inner sink") << "-----/@$T--/-----"
                                    << "touch";
        QTest::newRow("two sides") << "T$-/$-@/---"
                                   << "one side";
        QTest::newRow("mouth") << "TG$@"
                               << "plain floor";
        QTest::newRow("two sinks") << "T$@T"
                                   << "several sinks";
        QTest::newRow("goals") << ".$@"
                               << "only with traps";
        QTest::newRow("no blocks") << "T-@"
                                   << "no blocks";
        QTest::newRow("unsolvable") << "@T-$/----"
                                    << "cannot be solved";
    }
    void saysWhyARoomTakesNoFinish() {
        QFETCH(QString, room);
        QFETCH(QString, cause);
        const QString refusal = describe(finishRoom(m_engine, sketch(room), FinishKind::Bombs).diagnostics);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void tileWorldAcceptsEachFinish() {
        if (tileWorldProgram().isEmpty())
            QSKIP("needs Tile World");
        for (const char* room : {"#T#/-$-/-$-/-@-/---", "#---/T-$-/#-$@/#---"}) {
            for (int kind = 0; kind < 4; ++kind) {
                Result<Finished> finished =
                    finishRoom(m_engine, hardest(sketch(room), 3), static_cast<FinishKind>(kind));
                VERIFY_RESULT(finished);
                QCOMPARE(tileWorldAccepts(finished->level, Ruleset::Ms), true);
                QCOMPARE(tileWorldAccepts(finished->level, Ruleset::Lynx), true);
                finished->level.setSolution(finished->level.solution.left(3));
                QCOMPARE(tileWorldAccepts(finished->level, Ruleset::Ms), false);
            }
        }
    }
};

CHANCERY_TEST(TestFinish)

} // namespace chancery::test

#include "TestFinish.moc"
