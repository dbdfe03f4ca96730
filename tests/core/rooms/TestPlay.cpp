#include "core/rooms/Editing.h"
#include "core/rooms/finish/Finish.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/play/GameSolver.h"
#include "core/rooms/play/Routes.h"
#include "tests/core/rooms/RandomRooms.h"

namespace chancery::test {

using namespace rooms;

class TestPlay : public QObject {
    Q_OBJECT

    /// Room text, and also `E` exit, `o` bomb, `c` chip, `S` socket, `i` ice and `k` key.
    static Level gameLevel(const QString& text) {
        const QHash<QChar, Tile> others{{u'E', Tile::Exit},   {u'o', Tile::Bomb}, {u'c', Tile::Chip},
                                        {u'S', Tile::Socket}, {u'i', Tile::Ice},  {u'k', Tile::BlueKey}};
        const QStringList rows = text.split(u'/');
        Level level =
            Level::filled({static_cast<int>(rows.first().size()), static_cast<int>(rows.size())}, Tile::Floor);
        for (const QPoint square : squaresIn(level.bounds())) {
            const QChar character = rows[square.y()][square.x()];
            level.at(square) = cellOfCharacter(character).value_or(Cell{others.value(character)});
        }
        level.chips = chipCount(level);
        return level;
    }

    static QString outcomeOf(const Game& game, const QString& lurd) {
        const Result<Moves> moves = readLurd(lurd, game);
        if (!moves)
            return "refused";
        return game.isWon(Playthrough(game, game.start(), *moves).end()) ? "won" : "open";
    }

    /// Seeded rooms under each finish in turn.
    QList<Finished> finishedLevels(int rounds) {
        std::mt19937 random(7);
        QList<Finished> levels;
        for (int round = 0; round < rounds; ++round) {
            const bool hasGoals = round % 5 == 4;
            const std::optional<Level> start = withHardestStart(m_engine, randomRoom(random, hasGoals ? ".." : "T"), 2);
            const auto kind = static_cast<FinishKind>(std::min(round % 5, 3));
            if (const Result<Finished> finished = start ? finishRoom(m_engine, *start, kind) : Result<Finished>())
                levels << *finished;
        }
        return levels;
    }

    Engine m_engine;

private slots:
    void playsTheTilesOfTheGame_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* level, const char* moves, const char* outcome) {
            QTest::newRow(name) << level << moves << outcome;
        };
        row("a bomb kills", "@oE", "r", "refused");
        row("a block clears a bomb", "@$oE", "rrr", "won");
        row("water drowns", "@~E", "r", "refused");
        row("a block fills water", "@$~E", "rrr", "won");
        row("filled water is dirt", "--@--/--$--/-$~-E", "dlldr", "refused");
        row("a socket needs every chip", "c@cSE", "rr", "refused");
        row("a socket opens", "c@cSE", "lrrrr", "won");
        row("a chip stops a block", "@$cE", "r", "refused");
        row("a trap holds", "@UE/B##", "rr", "refused");
        row("ice carries", "@iiE", "r", "won");
        row("ice bounces", "@ii#/E###", "rd", "won");
        row("a teleport leads to the one before", "TE##/T-##/@T-#", "r", "open");
        row("a blocked teleport is passed over", "TE##/T###/@T-#", "r", "won");
    }
    void playsTheTilesOfTheGame() {
        QFETCH(QString, level);
        QFETCH(QString, moves);
        const Result<Game> game = Game::of(gameLevel(level));
        VERIFY_RESULT(game);
        QTEST(outcomeOf(*game, moves), "outcome");
    }

    void namesATileThatItDoesNotKnow() {
        const QString refusal = describe(Game::of(gameLevel("@-kE")).diagnostics);
        QVERIFY2(refusal.contains("square 2,0") && refusal.contains("Blue key"), qPrintable(refusal));
        QCOMPARE(idsOf(Game::of(gameLevel("T$@kE")).diagnostics), QStringList{"unknown-tile"});
    }

    void aSlapNeedsItsRunUpUnderCc2() {
        Level level = sketch("#T#/#F#/@--/!block 1,1/!finish any");
        QCOMPARE(outcomeOf(*Game::of(level), "rUl"), "won");
        level.search.rules = RuleSet::Cc2;
        QCOMPARE(outcomeOf(*Game::of(level), "rUl"), "refused");
        QCOMPARE(outcomeOf(*Game::of(level), "rUr"), "won");
    }

    void theMouseFindsItsWay() {
        const Game game = *Game::of(sketch("T----/-$$--/@D---/-----"));
        const auto lurd = [&game](const std::optional<Moves>& moves) {
            return moves ? Playthrough(game, game.start(), *moves).lurd(game) : "none";
        };
        QCOMPARE(lurd(walkTo(game, game.start(), squareAt(2, 2))), "drru"); // Round the dirt.
        QCOMPARE(lurd(walkTo(game, game.start(), squareAt(1, 1))), "none");
        QCOMPARE(lurd(pushTo(game, game.start(), squareAt(1, 1), squareAt(0, 0))), "rUdrruulL");
        QCOMPARE(lurd(pushTo(game, game.start(), squareAt(1, 1), squareAt(4, 3))).count(QRegularExpression("[A-Z]")),
                 5);
    }

    /// The room within a finish is held to the search over single moves, from the start and from further on.
    void everyFinishIsPlayedAndSolved() {
        const QList<Finished> levels = finishedLevels(15);
        QVERIFY(levels.size() >= 10);
        std::mt19937 random(3);
        for (const Finished& finished : levels) {
            const Result<Game> game = Game::of(finished.level);
            VERIFY_RESULT(game);
            std::optional<Playthrough> played = keptSolution(*game);
            QVERIFY(played);
            QCOMPARE(played->cost(Metric::Pushes), finished.pushes);
            QCOMPARE(played->lurd(*game), finished.level.solution);
            QCOMPARE(solveGame(m_engine, *game, game->start(), {}, Haste::ShortestOnly).layout->length,
                     finished.pushes);

            played->keepFirst(static_cast<int>(random() % played->size()));
            for (int stray = 0; stray < 4; ++stray)
                played->play(*game, {allDirections[random() % 4]});
            const Solution quick = solveGame(m_engine, *game, played->end(), {}, Haste::AnyFirst);
            const Solution plain = searchMoves(*game, played->end(), {});
            QCOMPARE(quick.layout.has_value(), plain.layout.has_value());
            if (quick.layout) {
                QCOMPARE(quick.layout->length, plain.layout->length);
                QVERIFY(game->isWon(Playthrough(*game, played->end(), quick.layout->moves).end()));
            }
        }
    }

    void everyFinishIsHeldByC2mWithItsSolution() {
        int gated = 0;
        for (const Finished& finished : finishedLevels(25)) {
            const Result<QByteArray> bytes = writeC2m(finished.level);
            VERIFY_RESULT(bytes);
            QCOMPARE(describe(bytes.diagnostics), "");
            QVERIFY(bytes->contains("REPL"));

            const Level again = *readC2m(*bytes);
            QCOMPARE(sketchOf(copyOf(readCcl(*writeCcl({{again}}))->levels.first(), finished.level.bounds()))
                         .section(u'!', 0, 0),
                     sketchOf(finished.level).section(u'!', 0, 0));
            gated += std::ranges::any_of(again.cells, c2mWires);
            const Result<Game> game = Game::of(again);
            VERIFY_RESULT(game);
            QCOMPARE(outcomeOf(*game, finished.level.solution), "won");
            QCOMPARE(solveGame(m_engine, *game, game->start(), {}, Haste::ShortestOnly).layout->length,
                     finished.pushes);
        }
        QVERIFY(gated >= 3);
    }

    void theRecordedFinishesHaveTheirLengths() {
        NEEDS_REFERENCE_DATA();
        const LevelSet set = loadSet(referencePath("levels/finished/finishes.ccl"))->set;
        for (const auto& [index, pushes] : {std::pair(2, 39), std::pair(4, 45)}) {
            const Game game = *Game::of(set.levels[index]);
            QCOMPARE(solveGame(m_engine, game, game.start(), {}, Haste::ShortestOnly).layout->length, pushes);
        }
    }

    void theSearchOverMovesKeepsToTheMemoryLimit() {
        const Game walledOff = *Game::of(gameLevel("@----#E/-$-$-##/-----##/-----##"));
        GameLimits limits;
        const Solution whole = solveGame(m_engine, walledOff, walledOff.start(), limits, Haste::AnyFirst);
        QVERIFY(isProvenUnsolvable(whole));

        limits.memoryBytes = 64 << 10;
        const Solution cut = solveGame(m_engine, walledOff, walledOff.start(), limits, Haste::AnyFirst);
        QCOMPARE(cut.ending, Ending::MemoryLimit);
        QVERIFY(cut.states < whole.states);
    }

    void aLaneWithoutItsGuardHasAShortcut() {
        const Game game = *Game::of(gameLevel("#E##/#o##/#o--/#$--/#-$-/#@--"));
        const Solution solution = solveGame(m_engine, game, game.start(), {}, Haste::AnyFirst);
        QVERIFY(solution.isShortest);
        QCOMPARE(solution.layout->length, searchMoves(game, game.start(), {}).layout->length);
    }
};

CHANCERY_TEST(TestPlay)

} // namespace chancery::test

#include "TestPlay.moc"
