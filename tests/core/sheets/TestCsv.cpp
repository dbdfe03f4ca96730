#include "core/sheets/codecs/Csv.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace sheets;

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

class TestCsv : public QObject {
    Q_OBJECT

private slots:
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

    void aNumberIsNoFormula() {
        for (const QString number : {"-1", "+3", "-0,5", "-.5", "-5%", "-1e3"})
            QCOMPARE(guardFormula(number), number);
        for (const QString text : {"-", "-1+1", "+1 sword", "=1", "@a", "'-1", "-1\n"})
            QCOMPARE(guardFormula(text), u'\'' + text);
    }

    void anyFileIsWrittenBackAsItWas() {
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            CsvRows written{{"name", "tag"}};
            for (int row = 0; row < 6; ++row)
                written.append({"x", randomCell(random).left(2) + "1"});
            const QByteArray bytes = writeCsv(written).toUtf8();
            const Result<Sheet> sheet = readSheet(bytes, {}, nameOrTag);
            CsvRows rows{sheet->header.cells};
            for (const SheetRow& row : sheet->rows)
                rows << row.cells;
            QCOMPARE(writeSheet(rows, sheet->style), bytes);
        }
    }
};

CHANCERY_TEST(TestCsv)

} // namespace chancery::test

#include "TestCsv.moc"
