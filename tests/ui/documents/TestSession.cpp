#include "tests/ui/documents/Desk.h"

#include <QDirIterator>

namespace chancery::test {
namespace {

using ui::FileState;
using UnsavedWork = ui::Session::UnsavedWork;

QByteArray allKeptBytes(const Scratch& scratch) {
    QByteArray bytes;
    for (QDirIterator files(scratch.path(), {"*.unsaved"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += readFile(files.next()).value.value_or(QByteArray());
    return bytes;
}

/// Ends a run in which a.csv got a row that was never saved.
void leaveAnEdit(const Scratch& scratch) {
    Desk desk(scratch.path());
    addRow(desk.open(scratch.write("a.csv", "a\n")), "mine");
    QCOMPARE(describe(desk.session.end(UnsavedWork::Keep)), "");
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private slots:
    void documentsComeBackInOrderWithTheirSettings() {
        const Scratch scratch;
        const QStringList expected{"a.csv: a", "b.csv: b edited", "Untitled: new"};
        {
            Desk desk(scratch.path());
            desk.open(scratch.write("a.csv", "a\n")).setSetting("die", "d20");
            ListDocument& second = desk.open(scratch.write("b.csv", "b\n"));
            addRow(second, "edited");
            desk.documents.startNew(desk.documents.types().first());
            addRow(desk.current(), "new");
            desk.documents.show(second);
            QCOMPARE(describe(desk.session.end(UnsavedWork::Keep)), "");
        }

        for (int restart = 0; restart < 2; ++restart) {
            Desk desk(scratch.path());
            desk.restore();
            QCOMPARE(desk.dialogs.questions, QStringList());
            QCOMPARE(desk.summary(), expected);
            QCOMPARE(desk.current().name(), "b.csv");
            QCOMPARE(desk.current().state(), FileState::Recovered);
            QCOMPARE(desk.documents.documents().first()->state(), FileState::Clean);
            QCOMPARE(desk.documents.documents().first()->settings()["die"].toString(), "d20");
            QVERIFY(desk.documents.documents().last()->isModified());
            QCOMPARE(describe(desk.session.end(UnsavedWork::Keep)), "");
        }
    }

    void discardedWorkStaysGone() {
        const Scratch scratch;
        {
            Desk desk(scratch.path());
            addRow(desk.open(scratch.write("a.csv", "a\n")), "edited");
            desk.documents.startNew(desk.documents.types().first());
            addRow(desk.current(), "new");
            QCOMPARE(describe(desk.session.end(UnsavedWork::Discard)), "");
        }
        Desk desk(scratch.path());
        desk.restore();
        QCOMPARE(desk.summary(), QStringList{"a.csv: a"});
    }

    void saveAfterARecoveryAsksAboutNewerChanges() {
        const Scratch scratch;
        leaveAnEdit(scratch);
        const QString path = scratch.write("a.csv", "newer\n");
        Desk desk(scratch.path());
        desk.restore();
        QCOMPARE(desk.current().state(), FileState::Conflicted);
        QVERIFY(!desk.saver.save(desk.current()));
        QVERIFY(desk.dialogs.questions.value(0).startsWith("Another program has changed"));
        QCOMPARE(readBytes(path) + desk.current().snapshot(), "newer\na\nmine\n");
    }

    void workOutlivesItsFile() {
        const Scratch scratch;
        leaveAnEdit(scratch);
        QVERIFY(QFile::remove(scratch.path("a.csv")));
        Desk desk(scratch.path());
        desk.restore();
        QCOMPARE(desk.current().state(), FileState::Deleted);
        QVERIFY(desk.saver.save(desk.current()));
        QCOMPARE(readBytes(scratch.path("a.csv")), "a\nmine\n");
    }

    void aRecoveryOfVersion1KnowsANewerFile_data() {
        QTest::addColumn<int>("secondsAfterTheFile");
        QTest::addColumn<bool>("isInConflict");
        QTest::newRow("older file") << 60 << false;
        QTest::newRow("newer file") << -60 << true;
    }

    void aRecoveryOfVersion1KnowsANewerFile() {
        QFETCH(int, secondsAfterTheFile);
        QFETCH(bool, isInConflict);
        const Scratch scratch;
        const QByteArray path = scratch.write("a.csv", "a\n").toUtf8();
        QFile kept(scratch.write("recovery/gone/encounters.unsaved",
                                 "{\"format\":\"chancery-recovery\",\"version\":1,\"tool\":\"encounters\","
                                 "\"name\":\"a.csv\",\"path\":\"" +
                                     path + "\",\"savedAs\":\"csv\"}\nmine\n"));
        QVERIFY(kept.open(QIODevice::Append));
        QVERIFY(
            kept.setFileTime(QDateTime::currentDateTime().addSecs(secondsAfterTheFile), QFile::FileModificationTime));

        Desk desk(scratch.path());
        desk.dialogs.answers << 0;
        desk.restore();
        QCOMPARE(desk.summary(), QStringList{"a.csv: mine"});
        QCOMPARE(desk.current().state(), isInConflict ? FileState::Conflicted : FileState::Recovered);
    }

    void aCrashIsAskedAboutAndCancelKeepsTheWork() {
        const Scratch scratch;
        {
            Desk crashing(scratch.path());
            addRow(crashing.open(scratch.write("a.csv", "a\n")), "mine");
            QTRY_VERIFY_WITH_TIMEOUT(allKeptBytes(scratch).contains("mine"), 20'000);

            Desk beside(scratch.path()); // What a running copy keeps is its own.
            beside.restore();
            QCOMPARE(beside.dialogs.questions + beside.summary(), QStringList());
        }
        {
            Desk cancelling(scratch.path());
            cancelling.restore();
            QVERIFY(cancelling.dialogs.questions.value(0).contains("a.csv, with unsaved work"));
            QCOMPARE(cancelling.summary(), QStringList());
        }
        Desk desk(scratch.path());
        desk.dialogs.answers << 0;
        desk.restore();
        QCOMPARE(desk.summary(), QStringList{"a.csv: a mine"});
    }

    void twoCopiesEditsToOneFileBothComeBack() {
        const Scratch scratch;
        {
            Desk first(scratch.path());
            Desk second(scratch.path());
            addRow(first.open(scratch.write("a.csv", "a\n")), "1");
            addRow(second.open(scratch.path("a.csv")), "2");
            QCOMPARE(describe(first.session.end(UnsavedWork::Keep) + second.session.end(UnsavedWork::Keep)), "");
        }
        Desk desk(scratch.path());
        desk.restore();
        QCOMPARE(desk.summary().size(), 2);
        QCOMPARE(desk.summary().filter(": a 1").size() + desk.summary().filter(": a 2").size(), 2);
    }

    void workThatCannotBeKeptIsReported() {
        const Scratch scratch;
        scratch.write("recovery", "a file in the folder's place");
        Desk desk(scratch.path());
        addRow(desk.open(scratch.write("a.csv", "a\n")), "mine");
        QVERIFY(hasErrors(desk.session.end(UnsavedWork::Keep)));
    }
};

CHANCERY_TEST(TestSession)

} // namespace chancery::test

#include "TestSession.moc"
