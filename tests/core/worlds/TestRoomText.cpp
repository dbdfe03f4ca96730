#include "core/common/JsonText.h"
#include "core/worlds/Prose.h"
#include "core/worlds/Walk.h"
#include "core/worlds/mazes/Maze.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace worlds;

class TestRoomText : public QObject {
    Q_OBJECT

    static Result<Templates> templatesOf(const QString& room, const QString& more = {}) {
        return checkTemplates(*parseJson(QString(u'{' + more + R"("rooms": [{"id": "a", )" + room + "}]}").toUtf8()));
    }

    static QString lookIn(const QString& room, const QString& more = {}) {
        return Walk::start(*templatesOf(room, more), {"x", MazeShape{1, 1}})->look();
    }

private slots:
    void makesPlurals() {
        for (const QString pair :
             {"wolf=wolves", "tin of tea=tins of tea", "brass tally=brass tallies", "key=keys", "torch=torches",
              "Werewolf=Werewolves", "swordsman=swordsmen", "human=humans", "knife=knives", "sheep=sheep",
              "Bandits=Bandits", "glass=glasses", "man-at-arms=men-at-arms", "goose=geese",
              "potion (red)=potions (red)", "brawl over a song=brawls over a song", "волк=волк", "!!!=!!!"})
            QCOMPARE(text::pluralOf(pair.section(u'=', 0, 0)), pair.section(u'=', 1));
    }

    void choosesArticles() {
        for (const QString phrase :
             {"an owl", "a unicorn", "an hourglass", "a wolf", "some water", "an épée", "a cup of water"})
            QCOMPARE(text::withArticle(phrase.section(u' ', 1)), phrase);
        for (const QString name : {"Bob", "boots", "the moon", "3 bandits", "волк"})
            QCOMPARE(text::withArticle(name), name);
    }

    void countsTheThingsOfARoom() {
        QCOMPARE(lookIn(R"("name": "Den", "npcs": [{"name": "wolf", "count": 4}, {"name": "owl"},
                           {"name": "octopus", "plural": "octopodes", "count": 2}])"),
                 "Den\nHere: four wolves, an owl and two octopodes.");
    }

    void leavesOtherLanguagesAsWritten() {
        const QString things =
            R"("npcs": [{"name": "loup", "count": 4}, {"name": "ours"}, {"name": "rat", "plural": "rats", "count": 2}])";
        QVERIFY(lookIn(R"("name": "Antre", )" + things, R"("language": "fr", )").endsWith("loup ×4, ours, 2 rats."));
        QVERIFY(lookIn(R"("name": "Antre", "description": "Le sol est froid.", )" + things)
                    .endsWith("loup ×4, ours, 2 rats."));
        QVERIFY(text::languageOf({"Café Cellars", "cork"}) == text::Language::English);
    }

    void grammarWorksInText() {
        QCOMPARE(
            lookIn(
                R"("name": "{cap:{plural:wolf}}", "description": "{a:elf}, {count:1:elf}, {count:0:elf}, {count:30:ox:oxes}")"),
            "Wolves\nan elf, an elf, no elves, 30 oxes");
    }

    void aChoiceIsUsedAgain() {
        const Templates templates = *templatesOf(
            R"("name": "{random:{keep:c:{table:Colour}}:{keep:c:grey}}", "description": "{again:C}", "items": [{"name": "{again:c}"}])",
            R"("tables": [{"table": "colour", "text": "red"}, {"table": "Colour", "text": "{random:green:blue}"}], )");
        QSet<QString> names;
        const World maze = *buildMaze(templates, "x", {8, 8});
        for (const Room& room : maze.rooms) {
            QCOMPARE(room.description, room.name);
            QCOMPARE(room.items.first().name, room.name);
            names << room.name;
        }
        QCOMPARE(names, QSet<QString>({"red", "green", "blue", "grey"}));
    }

    void namesTheFaultsOfTablesAndChoices() {
        const auto faultOf = [](const QString& room, const QString& more = {}) {
            const Diagnostic error = firstError(templatesOf(room, more).diagnostics);
            return error.id + u' ' + error.where.part;
        };
        QCOMPARE(faultOf(R"("name": "{table:Loot}")"), "unknown-table $.rooms[0].name");
        QCOMPARE(faultOf(R"("name": "A", "encounters": "Loot")"), "unknown-table $.rooms[0].encounters");
        QCOMPARE(faultOf(R"("name": "{again:c}", "smell": "{keep:c:x}")"), "unknown-choice $.rooms[0].name");
        QCOMPARE(faultOf(R"("name": "{keep:c}")"), "bad-directive $.rooms[0].name");
        QCOMPARE(faultOf(R"("name": "{table:T}")", R"("tables": [{"table": "T", "text": "{keep:c:{table:T}}"}], )"),
                 "table-loop $.tables[0].table");
    }

    void aTextThatDoublesItselfIsRefused() {
        const QString doubling = "{keep:c:x}" + QString("{keep:c:{again:c}{again:c}}").repeated(60);
        QCOMPARE(idsOf(buildMaze(*templatesOf("\"name\": \"" + doubling + u'"'), "x", {1, 1}).diagnostics), {"limit"});
    }
};

CHANCERY_TEST(TestRoomText)

} // namespace chancery::test

#include "TestRoomText.moc"
