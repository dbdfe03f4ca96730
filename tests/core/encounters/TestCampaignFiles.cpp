#include "core/common/Format.h"
#include "core/encounters/Catalog.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/files/Snapshot.h"
#include "tests/support/Test.h"

#include <QDir>

namespace chancery::test {

using namespace encounters;

class TestCampaignFiles : public QObject {
    Q_OBJECT

    struct Folder : Scratch {
        explicit Folder(const QByteArray& encounters, const QString& name = "encounters_list.csv")
            : file(write(name, encounters)) {
            write("locations_list.csv", "name,tag\nHill,Cave\n");
        }
        Campaign load() const { return loadCampaign(file).value.value(); }
        Diagnostics problems() const {
            const Result<Campaign> campaign = loadCampaign(file);
            return campaign.diagnostics + (campaign ? makeCatalog(*campaign).diagnostics : Diagnostics());
        }
        void save(const Campaign& campaign) const {
            QVERIFY(writeFiles(*campaignToFiles(campaign, SaveForm::AsOpened, path())).isEmpty());
        }
        QString file;
    };

    static QStringList gist(const Campaign& campaign) {
        QStringList lines;
        for (const Entry& entry : campaign.entries(ListKind::Encounters))
            lines << entry.name + u'=' + entry.factor + u':' + entry.tags.join(u'+');
        return lines;
    }

private slots:
    void readsAnyLayout_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("long") << "id,name,occurrence_factor,tag\n0,Fée,2,Cave\n0,,,Night\n1,Ogre,1,Cave\n";
        QTest::newRow("sorted") << "#;Monster;Weight (1-5);Tags\nb;Fée;2;Cave\na;Ogre;1;Cave\nb;;;Night\nc;;;\n";
        QTest::newRow("one cell") << "My list\n\nname,rarity,keywords\nFée,2,\"Cave, Night\"\nOgre,1,Cave|\n";
        QTest::newRow("run on") << "name\tfactor\ttag\nFée\t2\tCave\tNight\nOgre\t1\tCave\n";
        QTest::newRow("filled down") << "sep=|\nname|factor|tag\nFée|2|Cave\nfée|2.0|Night\nOgre|1|Cave\n";
    }
    void readsAnyLayout() {
        QFETCH(QString, text);
        for (const TextVariant& variant : savedVariants(text)) {
            const Folder folder(variant.bytes, "Game tags - Encounters (1).TXT");
            const QStringList expected{"Fée=2:Cave+Night", "Ogre=1:Cave"};
            QCOMPARE(gist(folder.load()), expected);
            QVERIFY2(!hasErrors(folder.problems()), variant.name);
            folder.save(folder.load());
            QCOMPARE(gist(folder.load()), expected);
        }
    }

    void faultsAreReportedAndSurviveASave_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("mentions");
        const auto add = [](const char* id, const QByteArray& rows, const char* mentions) {
            QTest::newRow(id) << rows << id << mentions;
        };
        add("bad-factor", "1,Troll,often,Cave,", "row 3: error: Troll: \"often\"");
        add("factor-is-date", "1,Troll,,Cave,\n1,,02-Jan,Hill,", "row 4: error: Troll: the factor \"02-Jan\"");
        add("two-factors", "0,,3,Hill,", "row 3: error: Ogre: there are two factors, \"1\" and \"3\"");
        add("decimal-comma", "1,Troll,0,5,Cave,", "\"0\" and \"5\"");
        add("too-many-cells", "0,,,Hill,Big, slow", "row 3: error: Ogre: there are more cells than headings: \"slow\"");
        add("no-name", "7,,,Hill,\n7,,,Fog,", "id \"7\", tags \"Hill, Fog\"");
        add("broken-formula", "0,,,#REF!,", "row 3: error: Ogre: \"#REF!\"");
    }
    void faultsAreReportedAndSurviveASave() {
        QFETCH(QByteArray, rows);
        QFETCH(QString, id);
        QFETCH(QString, mentions);
        const Folder folder("id,name,factor,tag,notes\n0,Ogre,1,Cave,\n" + rows);
        QVERIFY2(describe(folder.problems()).contains(mentions), qPrintable(describe(folder.problems())));
        const QStringList cells = gist(folder.load());
        folder.save(*fromSnapshot(toSnapshot(folder.load())));
        QCOMPARE(gist(folder.load()), cells);
        QCOMPARE(folder.problems().first().id, id);
    }

    void refusesWhatIsNoList() {
        QCOMPARE(idsOf(Folder("name,size\nOgre,3").problems()), QStringList{"missing-column"});
        QVERIFY(idsOf(Folder("name,tag\n").problems()).contains("empty-list"));
        QCOMPARE(idsOf(Folder("{\"monsters\": []}", "encounters.json").problems()), QStringList{"bad-json-list"});
        QVERIFY(describe(Folder("", "encounters.xlsx").problems()).contains("alone: encounters.xlsx"));
        const Folder twice("name,tag\nOgre,Cave", "encounters a.csv");
        twice.write("encounters b.csv", "name,tag\nImp,Cave");
        QCOMPARE(idsOf(loadCampaign(twice.path()).diagnostics), QStringList{"several-files"});
        QCOMPARE(gist(twice.load()), QStringList{"Ogre=:Cave"});
    }

    void refusesEndlessTags() {
        const Folder sheet("name,tag\nOgre," + QByteArray("a|").repeated(500'000) + "a\n");
        QCOMPARE(firstError(sheet.problems()).id, "limit");
        const Folder json("[{\"name\":\"Ogre\",\"tags\":[" + QByteArray("1,").repeated(500'000) + "1]}]",
                          "encounters.json");
        QCOMPARE(firstError(json.problems()).id, "limit");
    }

    void saveKeepsWhatIsNotUsed() {
        const QByteArray text =
            "Session 12;;;;\r\nNr;Creature;Page;Tags;Rarity\r\n7;Ogre;p. 40;Cave;0,5\r\n7;;p. 41;Night;\r\n";
        const Folder folder(text);
        Campaign campaign = folder.load();
        folder.save(campaign);
        QCOMPARE(readBytes(folder.file), text);
        campaign.entries(ListKind::Encounters).append({.name = "+1 imp", .tags = {"Cave"}, .quantity = "d4"});
        folder.save(campaign);
        QCOMPARE(readBytes(folder.file),
                 "Session 12;;;;\r\nNr;Creature;Page;Tags;Rarity;quantity\r\n7;Ogre;p. 40;Cave;0,5;\r\n"
                 "7;;p. 41;Night;;\r\n8;'+1 imp;;Cave;;d4\r\n");

        const Result<OutputFiles> standard = campaignToFiles(campaign, SaveForm::Csv, "new");
        QVERIFY(isLoss(standard.diagnostics.value(0)));
        QCOMPARE(standard->first().bytes,
                 "id,name,occurrence_factor,tag,quantity\r\n0,Ogre,0.5,Cave,\r\n0,,,Night,\r\n1,'+1 imp,1,Cave,d4\r\n");
    }

    void jsonKeepsUnknownMembers() {
        const QString text = R"([{"id": "x", "name": "Fée", "occurence_factor": "rare", "tags": ["a, b"], "hp": 7}])";
        for (const TextVariant& variant : savedVariants(text)) {
            const Folder folder(variant.bytes, "encounters-list.json");
            folder.save(folder.load());
            QCOMPARE(gist(folder.load()), QStringList{"Fée=rare:a, b"});
            QVERIFY(readBytes(folder.file).contains("\"hp\": 7"));
            QVERIFY(!readBytes(folder.file).contains("occurrence_factor"));
        }
    }

    void standardFormsReadBack() {
        const Campaign frontier = *loadCampaign(sourcePath("resources/examples/encounters/frontier"));
        for (const SaveForm form : {SaveForm::Csv, SaveForm::Json}) {
            const Scratch scratch;
            QVERIFY(writeFiles(*campaignToFiles(frontier, form, scratch.path())).isEmpty());
            QCOMPARE(gist(*loadCampaign(scratch.path())), gist(frontier));
            QCOMPARE(QDir(scratch.path()).entryList(QDir::Files).size(), 5);
        }
        const OutputFiles files = *campaignToFiles(frontier, SaveForm::Csv, {});
        QVERIFY(files[1].bytes.startsWith("\xEF\xBB\xBFid,name,tag"));
        QVERIFY(files[2].bytes.startsWith("id,name,type"));
    }

    void islandsRaisesItsThreeWarnings() {
        NEEDS_REFERENCE_DATA();
        const QString folder = referencePath("encounters/islands");
        const Diagnostics problems = makeCatalog(*loadCampaign(folder)).diagnostics;
        QCOMPARE(idsOf(problems), QStringList({"undeclared-tag", "never-appears", "unused-tag"}));
        QVERIFY(problems.first().cause.endsWith("\"City_Council\"?"));
    }
};

CHANCERY_TEST(TestCampaignFiles)

} // namespace chancery::test

#include "TestCampaignFiles.moc"
