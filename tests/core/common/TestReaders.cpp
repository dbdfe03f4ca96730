#include "core/common/JsonText.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {
namespace {} // namespace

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

    void everyByteSurvivesWindows1252() {
        QByteArray bytes;
        for (int byte = 0; byte < 256; ++byte)
            bytes += static_cast<char>(byte);
        QCOMPARE(encodeText(fromWindows1252(bytes), Encoding::Windows1252), bytes);
    }

    void findsUtf16WithoutAMark() {
        for (const QString text : {"a,b", "name\ttag\r\n", "\t\t\t\r\n\r\nname\ttag",
                                   "遭遇表の題名はとても長いことがあります\nname,tag,notes\nWolf,Forest,Hungry"}) {
            for (const Encoding encoding : {Encoding::Utf16LE, Encoding::Utf16BE})
                QCOMPARE(decodeText(encodeText(text, encoding)->mid(2)).text, text);
        }
        QCOMPARE(decodeText(QByteArray("one\0two\0\0\0", 10)).encoding, Encoding::Utf8);
    }

    void aChosenEncodingIsOnlyForTheRest() {
        QCOMPARE(decodeText("\x98\x54", encodingNamed("sjis")).text, "狼");
        QCOMPARE(decodeText("\xC2\xEE\xEB\xEA", encodingNamed("CP1251")).text, "Волк");
        QCOMPARE(encodeText("Волк", Encoding::Windows1251), QByteArray("\xC2\xEE\xEB\xEA"));
        QVERIFY(!encodingNamed("Klingon") && !encodingNamed({}));
        for (const EncodingInfo& info : encodings()) {
            QCOMPARE(encodingNamed(info.name), info.encoding);
            QCOMPARE(decodeText("Pokémon’s", info.encoding).text, "Pokémon’s");
        }
        QCOMPARE(encodingWarnings(decodeText("a\x98", Encoding::ShiftJis), Encoding::ShiftJis, {}).size(), 1);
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
