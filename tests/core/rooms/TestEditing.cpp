#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/generate/Hints.h"
#include "tests/core/rooms/Sketches.h"

#include <random>

namespace chancery::test {

using namespace rooms;

class TestEditing : public QObject {
    Q_OBJECT

    Engine m_engine;

private slots:
    void thinWallsAndLinksTurnWithTheSquares() {
        const Level level = sketch("BnU/j-T/!link 0,0 2,0");
        QCOMPARE(sketchOf(transformed(level, Transform::Rotate)), "-B/-e/TU/!thin 0,0 sw/!link 1,0 1,2");
        QCOMPARE(sketchOf(transformed(level, Transform::MirrorAcross)), "UnB/T--/!thin 2,1 sw/!link 2,0 0,0");
        QCOMPARE(transformed(Tile::IceNorthEast, Transform::MirrorAcross), Tile::IceNorthWest);
        QCOMPARE(transformed(Tile::IceNorthEast, Transform::MirrorDown), Tile::IceSouthEast);
    }

    void twoMirrorsAreTwoQuarterTurns() {
        std::mt19937 random(3);
        Level level = Level::filled({12, 9}, Tile::Floor);
        for (const QPoint square : squaresIn(level.bounds())) {
            paint(level, {square}, static_cast<Tile>(random() % 0x70));
            setThinWall(level, square, allDirections[random() % 4], random() % 3 == 0);
        }
        const Level turned = transformed(transformed(level, Transform::Rotate), Transform::Rotate);
        QVERIFY(turned != level);
        QVERIFY(turned == transformed(transformed(level, Transform::MirrorAcross), Transform::MirrorDown));
    }

    void aMovedButtonKeepsItsLink() {
        Level level = sketch("B--U/!link 0,0 3,0");
        move(level, {0, 0, 1, 1}, {2, 0});
        QCOMPARE(sketchOf(level), "--BU/!link 2,0 3,0");
        erase(level, {{3, 0}});
        QVERIFY(level.trapWires.isEmpty());
    }

    void aThinWallGoesWhereCclCanHoldIt() {
        Level level = sketch("TD-");
        setThinWall(level, {1, 0}, Direction::East, true);
        QCOMPARE(sketchOf(level), "TDw");
        setThinWall(level, {1, 0}, Direction::East, false);
        QCOMPARE(sketchOf(level), "TD-");
    }

    void aResultChangesNothingOutsideItsRegion() {
        Level level = Level::filled({60, 60}, Tile::Chip);
        paste(level, sketch("T---/-$--/----"), {50, 40});
        paint(level, {{0, 0}, {49, 40}}, Tile::Block);
        level.search.region = QRect(50, 40, 4, 3);
        const Room room = *roomOf(level);
        const Level result = withStart(level, room, Engine().generate(room.puzzle).ties.front().start);
        QVERIFY(result.cells != level.cells);
        for (const QPoint square : squaresIn(level.bounds()))
            QVERIFY(level.search.region->contains(square) || result.at(square) == level.at(square));
    }

    void problemsAreOnTheirSquares() {
        Level level = sketch("T-#/-##/#Q.");
        paint(level, {{1, 0}}, Tile::Ice);
        paint(level, {{0, 1}}, Tile::PlayerSouth);
        const Diagnostics problems = problemsOf({{level}}, 0, "ccl");
        QCOMPARE(idsOf(problems), (QStringList{"ignored-tile", "closed-sink", "cannot-hold", "cannot-hold"}));
        QCOMPARE(problems.last().anchor, (Anchor{0, 2, 2}));
    }

    void eachHintIsTheLengthOfTheEditedText() {
        const QString text = "T---#/-@---/--#--";
        const Result<WallHints> found = findWallHints(m_engine, sketch(text), {});
        VERIFY_RESULT(found);
        // Every square but the sink, the player's, and no other: each change leaves the player joined to the sink.
        QCOMPARE(found->hints.size(), 13);
        for (const WallHint& hint : found->hints) {
            QString edited = text;
            edited[hint.square.y() * 6 + hint.square.x()] = hint.addsWall ? u'#' : u'-';
            QVERIFY(edited != text);
            QCOMPARE(hint.length, Engine().generate(roomOf(sketch(edited))->puzzle).length);
        }
        QCOMPARE(findWallHints(m_engine, sketch("T-@"), {})->hints.size(), 0);
    }
};

CHANCERY_TEST(TestEditing)

} // namespace chancery::test

#include "TestEditing.moc"
