#include "core/common/JsonText.h"
#include "core/worlds/exports/Exports.h"
#include "core/worlds/exports/TypedNames.h"
#include "core/worlds/mazes/Maze.h"
#include "tests/support/Test.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace chancery::test {

using namespace worlds;

namespace {

QString withoutReferences(QString text) {
    static const QRegularExpression reference("&#(\\d+);");
    for (auto found = reference.match(text); found.hasMatch(); found = reference.match(text, found.capturedStart() + 1))
        text.replace(found.capturedStart(), found.capturedLength(), QChar(found.captured(1).toInt()));
    return text;
}

} // namespace

/// Each export of a three-room world whose every text is full of punctuation and markup.
class TestWorldExports : public QObject {
    Q_OBJECT

    World m_world;
    Room m_room;

private slots:
    void initTestCase() {
        m_world = *buildMaze(*loadTemplates(sourcePath("tests/core/worlds/samples/punctuation.json")), "x", {1, 1});
        m_world.language = text::Language::English;
        m_room = m_world.rooms[1];
        QCOMPARE(m_room.name, "<b>&amp; \"q\" 'a' [[x]] {y} | $1 %s %1 @#* _u_ \\ é🎲");
    }

    void questJsShowsTheAuthorsText() {
        const QString script = QString::fromUtf8(*toQuestJs(m_world));
        const QString description =
            QRegularExpression("createRoom\\(\"r_0_0\".*?desc:\"([^\"]*)\"").match(script).captured(1);
        QVERIFY(!description.contains(QRegularExpression("[<>{}$@\\\\']")));
        QCOMPARE(withoutReferences(QString(description).replace(u'|', u'\n')), m_room.description);
        QVERIFY(script.contains("east:new Exit(\"r_1_0\"), southwest:new Exit(\"r_m1_m1\")}"));
        QVERIFY(script.contains(
            "createItem(\"t3\", {loc:\"r_m1_m1\", alias:\"rock\", synonyms:[\"rock\",\"rocks\",\"rock 1\"], "
            "pluralAlias:\"rocks\", examine:\"Nothing special.\", scenery:true})"));
        QVERIFY(script.contains("NPC(false), {loc:\"r_0_0\", alias:\"!!! (thing)\", synonyms:[\"thing\",\"!!!\","));
    }

    void wdlFitsItsBuffers() {
        const Result<QByteArray> bytes = toWdl(m_world);
        const Json wdl = *parseJson(*bytes);
        const QString cut = wdl["ROOMS"]["r_0_0"]["long_desc"].toString();
        QVERIFY(cut.toUtf8().size() <= 260 && cut.toUtf8().size() >= 259 && cut.endsWith("..."));
        QVERIFY(m_room.description.startsWith(cut.chopped(3).replace("%%", "%")));
        QVERIFY(!QString(cut).remove("%%").contains(u'%'));
        QCOMPARE(wdl["ITEMS"].members().size(), 9);
        QCOMPARE(wdl["ITEMS"]["odd_coin_6"]["in"].toString(), "r_1_0");
        QVERIFY(wdl["ITEMS"]["rock"]["actions"] == Json::array());
        QVERIFY(describe(bytes.diagnostics).contains("room 2 (r_0_0): warning: the smell was left out"));

        World endless = m_world;
        endless.end.reset();
        QVERIFY(parseJson(*toWdl(endless))->find("ROOMS")->contains("nowhere"));
    }

    void tweeHasOnlyItsOwnPassagesAndLinks() {
        const QString story = QString::fromUtf8(*toTwee(m_world));
        QVERIFY(story.startsWith(":: StoryTitle\nA Title more\n"));
        QCOMPARE(story.count("\n::"), 5);
        QCOMPARE(story.count("[["), 5);
        QVERIFY(story.contains(":: Room 3 {\"position\":\"500,100\"}\n''"));
        QVERIFY(story.contains("\n12&#46; twelve"));
        QVERIFY(withoutReferences(story).contains(m_room.description));
        QVERIFY(story.contains(
            QRegularExpression("\"[0-9A-F]{8}-[0-9A-F]{4}-4[0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}\"")));
    }

    void informSpellsOutItsPunctuation() {
        const Result<QByteArray> bytes = toInform(m_world);
        const QString story = QString::fromUtf8(*bytes);
        QVERIFY(story.startsWith("\": A Title & more\" by \"O'Néill ed.\"\n"));
        QVERIFY(story.contains(
            "The printed name of r_0_0 is \"<b>&amp; [quotation mark]q[quotation mark] [apostrophe]a[apostrophe] "
            "[bracket][bracket]x[close bracket][close bracket] {y} | $1 %s %1 @#* _u_ \\ [unicode 233]?\"."));
        QVERIFY(story.contains("r_0_0 is northeast of r_m1_m1."));
        QCOMPARE(story.count(" is a kind of "), 3);
        QVERIFY(describe(bytes.diagnostics).contains("room 3 (r_1_0)"));
    }

    /// Inform 10.1.2 refuses a quotation of over 8,192 characters.
    void informSplitsALongText() {
        const QString name = QString("волк ").repeated(300).trimmed();
        const World world{.title = "T", .rooms = {Room{.name = name, .items = {Thing{name}}}}};
        const QString story = QString::fromUtf8(*toInform(world));
        for (const QString& stretch : story.split(u'"'))
            QVERIFY(stretch.size() <= 8190);
        QVERIFY(story.contains("The printed name of r_0_0 is \"[p1][p2][p3]\"."));

        QString parts;
        for (const QRegularExpressionMatch& part : QRegularExpression("\np[123] is always \"(.*)\"").globalMatch(story))
            parts += part.captured(1);
        QCOMPARE(parts.replace("[unicode 1074][unicode 1086][unicode 1083][unicode 1082]", "волк"), name);
    }

    void enginesAreToldOfUnusualArticles() {
        const World world{.title = "T", .rooms = {Room{.name = "R", .items = {{"épée"}, {"unicorn"}, {"owl"}}}}};
        const QByteArray story = *toInform(world);
        QVERIFY(story.contains("article of t1 is \"an\"") && story.contains("article of t2 is \"a\""));
        QVERIFY(!story.contains("article of t3"));
        QCOMPARE(toQuestJs(world)->count("indefArticle"), 2);
    }

    void trizbortReadsBackAsXml() {
        QXmlStreamReader xml(*toTrizbort(m_world));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"room") {
                QCOMPARE(xml.attributes().value("name"), m_room.name);
                QCOMPARE(xml.attributes().value("description"), m_room.description);
            } else if (xml.name() == u"objects") {
                seen << xml.readElementText();
            } else if (xml.name() == u"dock") {
                seen << xml.attributes().value("id").toString() + xml.attributes().value("port").toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen.mid(2), QStringList({"(odd)/coin/|(odd)/coin/|rock|!!!", "1ne", "2sw", "2e", "3w"}));
    }

    void graphvizQuotesItsLabels() {
        const QString graph = QString::fromUtf8(*toGraphviz(m_world));
        QVERIFY(graph.contains(
            "r_1_0 [label=\"<b>&amp;amp; \\\"q\\\" 'a' [[x]] {y} | $1 %s %1 @#* _u_ \\\\ é🎲\", pos=\"2,0!\"];"));
        QCOMPARE(graph.count(" -- "), 2);
    }

    void graphvizSpreadsWideBoxes() { QVERIFY(toGraphviz(m_world)->contains("overlap=scalexy;")); }

    void everyThingHasWordsOfItsOwn() {
        const QStringList names{"épée", "epee", "key", "brass key", "волк", "!!!", "???", "greatswords", "greatsword"};
        World world{.rooms = {Room()}};
        for (const QString& name : names)
            world.rooms.first().items << Thing{name};

        const TypedNames typed(world, TypedNames::Parser::Inform);
        QStringList shown;
        for (const QString& name : names)
            shown << typed.of(name, TypedNames::Kind::Item).shown;
        QCOMPARE(shown, QStringList({"épée (epee 1)", "epee (epee 2)", "key (key 3)", "brass key", "волк (volk)",
                                     "!!! (thing 4)", "??? (thing 5)", "greatswords (greatswords 6)",
                                     "greatsword (greatsword 7)"}));
    }

    void everyFormatTellsOfTheLocks() {
        Templates templates = *loadTemplates(sourcePath("tests/core/worlds/samples/templates-v2.json"));
        templates.maze.lockNames = {{"skull key", "red portal"}};
        const Result<World> built = buildMaze(templates, "heron", {4, 4, Style::Winding, 1});
        VERIFY_RESULT(built);
        const World& maze = *built;
        for (const Format<World>& format : textExports()) {
            const QByteArray bytes = format.write(maze, "out")->first().bytes;
            QVERIFY2(bytes.contains("skull key") && bytes.contains("red portal"), qPrintable(format.info.id));
        }
        QVERIFY(toMarkdown(maze, "map.svg")->contains("A: red portal, between rooms"));
        QVERIFY(describe(toWdl(maze).diagnostics).contains("\"red portal\" is not locked"));
    }

    void theWebPageKeepsTextOutOfItsMarkup() {
        World world = m_world;
        world.rooms.first().description = "</script><script>%2";
        const QByteArray page = *toWebPage(world);
        QCOMPARE(page.count("</script>"), 1);
        const QByteArray game = page.mid(page.indexOf("const game = ") + 13);
        const Json rooms = (*parseJson(game.left(game.indexOf(";\n"))))["rooms"];
        QCOMPARE(rooms.at(0)["description"].toString(), world.rooms.first().description);
        QCOMPARE(rooms.at(1)["name"].toString(), m_room.name);
    }

    void markdownEscapesItsMarks() {
        const QString key = QString::fromUtf8(*toMarkdown(m_world, "a (b).svg"));
        QVERIFY(key.contains(
            "## 2. \\<b\\>\\&amp; \"q\" 'a' \\[\\[x\\]\\] \\{y\\} \\| \\$1 \\%s \\%1 \\@\\#\\* \\_u\\_ \\\\ é🎲"));
        QVERIFY(key.contains("\n\n12\\. twelve"));
        QVERIFY(key.contains("(a%20%28b%29.svg)"));
        QVERIFY(key.contains("east to 3, southwest to 1"));
    }
};

CHANCERY_TEST(TestWorldExports)

} // namespace chancery::test

#include "TestWorldExports.moc"
