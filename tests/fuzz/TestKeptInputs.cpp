#include "tests/fuzz/FuzzTargets.h"
#include "tests/support/Test.h"

namespace chancery::test {

/// Replays the fuzzers' starting samples and what they have found. A name that begins "refused" must be refused.
class TestKeptInputs : public QObject {
    Q_OBJECT

private slots:
    void keepsItsVerdict_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (auto target = fuzzTargets().keyBegin(); target != fuzzTargets().keyEnd(); ++target) {
            const QFileInfoList inputs = QDir(sourcePath("tests/fuzz/inputs/" + *target)).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), qPrintable(*target));
            for (const QFileInfo& input : inputs)
                QTest::newRow(qPrintable(*target + u'/' + input.fileName())) << *target << input.filePath();
        }
    }

    void keepsItsVerdict() {
        QFETCH(QString, target);
        QFETCH(QString, path);
        QCOMPARE(fuzzTargets()[target](readBytes(path)), !QFileInfo(path).fileName().startsWith("refused"));
    }
};

CHANCERY_TEST(TestKeptInputs)

} // namespace chancery::test

#include "TestKeptInputs.moc"
