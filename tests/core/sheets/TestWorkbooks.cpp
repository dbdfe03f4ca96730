#include "core/common/Limits.h"
#include "core/sheets/codecs/Workbooks.h"
#include "tests/core/sheets/Grids.h"
#include "tests/core/sheets/Workbooks.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace chancery::test {

using namespace sheets;

class TestWorkbooks : public QObject {
    Q_OBJECT

    static QByteArray xlsxWith(const QByteArray& cells, const QByteArray& after = {}) {
        const QByteArray strings = "<si><r><t>Wolf</t></r><r><t> pack</t></r><rPh><t>guide</t></rPh></si>";
        return zipOf(xlsxParts({{"name='S'", "<sheetData><row>" + cells + "</row></sheetData>" + after}}, strings));
    }

    static QByteArray odsWith(const QByteArray& cells, const QByteArray& rowAttributes = {}) {
        return zipOf(
            odsParts("<table:table table:name='S'><table:table-row " + rowAttributes + ">" + cells +
                     "</table:table-row><table:table-row table:number-rows-repeated='1048000'>"
                     "<table:table-cell table:number-columns-repeated='16384'/></table:table-row></table:table>"));
    }

private slots:
    void readsEveryKindOfCell_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("gist");
        QTest::newRow("runs, no guide") << xlsxWith("<c t='s'><v>0</v></c>") << "S/1:Wolf pack";
        QTest::newRow("absent cells") << xlsxWith("<c r='C4' t='inlineStr'><is><t>a_x000D_\nb</t></is></c>")
                                      << "S/4:||a\nb";
        QTest::newRow("numbers") << xlsxWith("<c><v>3.0</v></c><c><v>0.10000000000000001</v></c><c s='3'><v>2</v></c>")
                                 << "S/1:3|0.1|2";
        QTest::newRow("dates") << xlsxWith(
                                      "<c s='1'><v>45659</v></c><c s='2'><v>45659.5</v></c><c s='1'><v>0.25</v></c>")
                               << "S/1:2025-01-02|2025-01-02 12:00:00|06:00:00";
        QTest::newRow("formulas") << xlsxWith(
                                         "<c><f>1+1</f><v>2</v></c><c t='str'><f>x</f><v/></c><c t='b'><v>1</v></c>")
                                  << "S/1:2||TRUE";
        QTest::newRow("an apostrophe is text") << xlsxWith("<c t='str'><v>'=x</v></c>") << "S/1:'=x";
        QTest::newRow("merged") << xlsxWith("<c><v>7</v></c>", "<mergeCells><mergeCell ref='A1:B2'/></mergeCells>")
                                << "S/1:7|7/2:7|7";
        QTest::newRow("ods text") << odsWith(
                                         "<table:table-cell><office:annotation><text:p>no</text:p></office:annotation>"
                                         "<text:p>a<text:s text:c='2'/><text:span>b</text:span></text:p>"
                                         "<text:p>c</text:p></table:table-cell>")
                                  << "S/1:a  b\nc";
        QTest::newRow("ods repeats") << odsWith("<table:table-cell/><table:table-cell office:value-type='float' "
                                                "office:value='6.0' table:number-columns-repeated='2'/>",
                                                "table:number-rows-repeated='2'")
                                     << "S/1:|6|6/2:|6|6";
        QTest::newRow("ods merged date")
            << odsWith("<table:table-cell office:value-type='date' office:date-value='2025-01-02' "
                       "table:number-columns-spanned='2'><text:p>2-Jan</text:p></table:table-cell>"
                       "<table:covered-table-cell/><table:table-cell><text:p>x</text:p></table:table-cell>")
            << "S/1:2025-01-02|2025-01-02|x";
    }

    void readsEveryKindOfCell() {
        QFETCH(QByteArray, bytes);
        const Result<Workbook> workbook = readWorkbook(bytes, "a", MergedCells::FillAll);
        VERIFY_RESULT(workbook);
        QTEST(gistOf(*workbook), "gist");
        QCOMPARE(describe(workbook->grids.first().faults), "");
    }

    void passesOverHiddenSheets() {
        for (const Parts& parts : {xlsxParts({{"name='Old' state='veryHidden'", {}}, {"name='New'", {}}}),
                                   odsParts("<table:table table:name='Old' table:style-name='hidden'/>"
                                            "<table:table table:name='New'/>")}) {
            const Result<Workbook> workbook = readWorkbook(zipOf(parts), "a", MergedCells::FillAll);
            QCOMPARE(gistOf(*workbook), "New");
            QCOMPARE(workbook->hiddenGrids, 1);
        }
    }

    void namesAFormulaWithoutAResult() {
        for (const QByteArray& bytes : {xlsxWith("<c/><c><f>A1</f><v/></c>"),
                                        odsWith("<table:table-cell/><table:table-cell table:formula='of:=1'/>")})
            QVERIFY(describe(readWorkbook(bytes, "a", MergedCells::FillAll)->grids.first().faults).contains("cell B1"));
    }

    void refusesByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("id");
        const QByteArray good = xlsxWith("<c><v>1</v></c>");
        const QByteArray compound = QByteArray::fromHex("D0CF11E0A1B11AE1") + QByteArray(500, '\0');
        Parts lockedOds = odsParts({});
        lockedOds["META-INF/manifest.xml"] = "<manifest><file-entry><encryption-data/></file-entry></manifest>";
        QByteArray bomb = good; // The size that the last part says it has.
        qToLittleEndian<quint32>(limits::unpackedBytes, bomb.data() + bomb.lastIndexOf("PK\x01\x02") + 24);

        QByteArray liar = good;
        qToLittleEndian<quint32>(10, liar.data() + liar.lastIndexOf("PK\x01\x02") + 24);

        QTest::newRow("larger than it says") << liar << "a.xlsx"
                                             << "damaged-workbook";
        QTest::newRow("cut short") << good.chopped(40) << "a.xlsx"
                                   << "damaged-workbook";
        QTest::newRow("text") << QByteArray("name,tag") << "a.xlsx"
                              << "damaged-workbook";
        QTest::newRow("another archive") << zipOf({{"a.txt", "a"}}) << "a.ods"
                                         << "damaged-workbook";
        QTest::newRow("open tag") << xlsxWith("<c>") << "a.xlsx"
                                  << "damaged-workbook";
        QTest::newRow("missing string") << xlsxWith("<c t='s'><v>1</v></c>") << "a.xlsx"
                                        << "damaged-workbook";
        QTest::newRow("deep") << xlsxWith(QByteArray("<a>").repeated(99) + QByteArray("</a>").repeated(99)) << "a.xlsx"
                              << "damaged-workbook";
        QTest::newRow("xls") << compound << "a.xls"
                             << "old-workbook";
        QTest::newRow("Excel's password") << compound << "a.xlsx"
                                          << "locked-workbook";
        QTest::newRow("Calc's password") << zipOf(lockedOds) << "a.ods"
                                         << "locked-workbook";
        QTest::newRow("the archive's password") << zipOf(odsParts({}), "secret") << "a.ods"
                                                << "locked-workbook";
        QTest::newRow("unpacks too far") << bomb << "a.xlsx"
                                         << "limit";
        QTest::newRow("far cell") << xlsxWith("<c r='A900000'><v>1</v></c>") << "a.xlsx"
                                  << "limit";
        QTest::newRow("repeated cell") << odsWith("<table:table-cell table:number-columns-repeated='2000000000'>"
                                                  "<text:p>a</text:p></table:table-cell>")
                                       << "a.ods"
                                       << "limit";
    }

    void refusesByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, file);
        const Diagnostics errors = readWorkbook(bytes, file, MergedCells::FillAll).diagnostics;
        QTEST(idsOf(errors).join(u' '), "id");
        QCOMPARE(errors.first().where.file, file);
    }

    void anyTextSurvivesAWorkbook() {
        const QStringList pieces{"=1+", "1-5", "007", "3", "-1", "<b>", "&", "é世", "'", "1e5", "a\nb", "_x", "."};
        QRandomGenerator random(1);
        Grid grid{"Wood"};
        for (int row = 1; row <= 100; ++row) {
            const auto piece = [&] { return pieces[random.bounded(static_cast<int>(pieces.size()))]; };
            grid.rows.append({row, {piece(), piece() + piece()}});
        }
        const Workbook workbook{{grid}};
        QCOMPARE(gistOf(*readWorkbook(*writeXlsx(workbook), {}, MergedCells::FirstOnly)), gistOf(workbook));
    }

    void sheetsGetNamesThatExcelTakes() {
        const QString lengthy(40, u'a');
        const Workbook workbook{{{"Bob's [old]: a/b"}, {lengthy}, {lengthy.toUpper()}, {"History"}}};
        QCOMPARE(gistOf(*readWorkbook(*writeXlsx(workbook), {}, MergedCells::FirstOnly)).split(u'\n'),
                 QStringList({"Bob’s old a b", lengthy.left(31), lengthy.left(29).toUpper() + " 2", "History 2"}));
    }
};

CHANCERY_TEST(TestWorkbooks)

} // namespace chancery::test

#include "TestWorkbooks.moc"
