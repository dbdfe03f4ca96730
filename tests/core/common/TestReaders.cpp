#include "core/common/JsonText.h"
#include "core/common/Sheet.h"
#include "core/common/Tr.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {
namespace {

std::optional<int> nameOrTag(const QString& heading) {
    const auto role = static_cast<int>(QStringList{"name", "tag"}.indexOf(headingKey(heading)));
    return role < 0 ? std::nullopt : std::optional(role);
}

QString randomCell(QRandomGenerator& random) {
    const QString signs = "ab ,;\t\"'=+-\n\\é世";
    QString text;
    for (int length = random.bounded(6); length > 0; --length)
        text += signs[random.bounded(static_cast<int>(signs.size()))];
    return text;
}

} // namespace

class TestReaders : public QObject {
    Q_OBJECT

private slots:
    void decodesTextHoweverItWasSaved() {
        const QString text = "Forêt d’été, 5 €\nsecond line";
        for (const TextVariant& variant : savedVariants(text))
            QVERIFY2(splitLines(decodeText(variant.bytes).text.trimmed()) == splitLines(text), variant.name);
        QCOMPARE(decodeText("caf\xE9").text, "café");
        QCOMPARE(decodeText("\x92\x81").text, QString("’") + QChar(0x81));
        QVERIFY(!encodeText("世", Encoding::Windows1252));
    }

    void findsTheSeparatorAndTheHeader_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("row");
        QTest::newRow("commas") << QByteArray("name,tag\nWolf,\"a,b\"\n") << 2;
        QTest::newRow("title and blanks") << QByteArray("My list;;\r\r Name (full);TAG\r;;\rWolf;a,b") << 5;
        QTest::newRow("named separator") << QByteArray("sep=|\r\nname|tag\r\nname|tag\r\nWolf|  \"a,\"b\r\n") << 3;
        QTest::newRow("tabs") << QByteArray("name\ttag\n Wolf \ta,b") << 2;
    }

    void findsTheSeparatorAndTheHeader() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, row);
        const Result<Sheet> sheet = readSheet(bytes, "list.csv", nameOrTag);
        VERIFY_RESULT(sheet);
        QCOMPARE(sheet->rows.size(), 1);
        QCOMPARE(sheet->rows.first().cells, QStringList({"Wolf", "a,b"}));
        QCOMPARE(sheet->rows.first().number, row);
    }

    void namesTheRowOfAnOpenQuote() {
        const Result<Sheet> sheet = readSheet("name,tag\n\"two\nlines\",x\n\"Wolf,y\nBear,z", "list.csv", nameOrTag);
        QVERIFY(describe(sheet.diagnostics).startsWith("list.csv: row 3: error: a quote"));
    }

    void anyCellsSurviveASheet() {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const QStringList cells{'x' + randomCell(random).trimmed(), randomCell(random).trimmed()};
            const SheetStyle style{static_cast<Encoding>(round % 5), QString(",;\t")[round % 3]};
            const Result<Sheet> sheet = readSheet(writeSheet({{"name", "tag"}, cells}, style), {}, nameOrTag);
            QCOMPARE(sheet->rows.value(0).cells, cells);
        }
    }

    void jsonKeepsOrderAndNumbers() {
        const QByteArray text = "{\"z\":[1,2.5,-0.000001,9007199254740993,true,null],\"a\":{},\"é\\n\":\"\\\"\\\\\"}";
        QCOMPARE(compactJson(*parseJson(text)), text);
        QVERIFY(*parseJson(indentedJson(*parseJson(text))) == *parseJson(text));
        const Result<Json> repeated = parseJson("{\"a\": 1, \"b\": 2, \"a\": 3}");
        QCOMPARE(compactJson(*repeated), "{\"a\":3,\"b\":2}");
        QCOMPARE(idsOf(repeated.diagnostics), {"repeated-key"});
    }

    void numbersInFilesIgnoreTheLocale() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        for (const char* name : {"de_DE", "ar_EG"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(compactJson(*parseJson("[12345.5,-1000]")), "[12345.5,-1000]");
            QCOMPARE(numberText(12345.5), "12345.5");
        }
    }

    void badJsonIsRefusedWithItsPlace() {
        QVERIFY(describe(parseJson("[1,\n2,\n]", "a.json").diagnostics)
                    .startsWith("a.json:3: error: this is not valid JSON at column 1"));
        QCOMPARE(idsOf(parseJson("[1e999]").diagnostics), {"bad-json"});
        QCOMPARE(idsOf(parseJson(QByteArray(200'000, '[')).diagnostics), {"limit"});
        QVERIFY(parseJson(QByteArray(64, '[') + QByteArray(64, ']')).value);
    }

    void countedTextsReadAsEnglish() {
        QCOMPARE(Tr::tr("%n entr(y|ies) in box(es) and tab(s)", nullptr, 1), "1 entry in box and tab");
        QCOMPARE(Tr::tr("%n entr(y|ies) in box(es) and tab(s)", nullptr, 2), "2 entries in boxes and tabs");
    }
};

CHANCERY_TEST(TestReaders)

} // namespace chancery::test

#include "TestReaders.moc"
