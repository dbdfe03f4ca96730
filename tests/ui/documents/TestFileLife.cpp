#include "tests/support/Links.h"
#include "tests/ui/documents/Desk.h"
#include "ui/documents/ExportQueue.h"

#include <QDir>
#include <QSignalSpy>

#include <random>

namespace chancery::test {

using ui::FileState;

class TestFileLife : public QObject {
    Q_OBJECT

private slots:
    /// The state is held to three plain facts, which the test keeps for itself.
    void theStateFollowsAnyRunOfEvents() {
        const Scratch scratch;
        Desk desk(scratch.path());
        const QString path = scratch.write("a.csv", "a\n");
        ListDocument& list = desk.open(path);
        QByteArray synced = "a\n";
        std::optional<QByteArray> onDisk = synced;

        std::mt19937 random(12);
        for (int step = 0; step < 300; ++step) {
            switch (random() % 7) {
            case 0:
                addRow(list, QString::number(step));
                break;
            case 1:
                list.undoStack().undo();
                break;
            case 2:
                onDisk = "outside " + QByteArray::number(step) + '\n';
                break;
            case 3:
                onDisk.reset();
                break;
            case 4:
                onDisk = synced;
                break;
            default:
                desk.dialogs.answers = {0};
                QVERIFY(desk.saver.save(list));
                QCOMPARE(desk.dialogs.answers.isEmpty(), onDisk && onDisk != synced);
                onDisk = synced = list.snapshot();
            }
            if (onDisk)
                writeBytes(path, *onDisk);
            while (!onDisk && QFile::exists(path))
                QFile::remove(path); // Windows refuses while a reload is reading it.
            list.checkDisk();

            const bool isEdited = !list.undoStack().isClean();
            QCOMPARE(list.state() == FileState::Deleted, !onDisk);
            QCOMPARE(list.isModified(), isEdited || !onDisk);
            QCOMPARE(isBehindDisk(list.state()), onDisk && onDisk != synced);
        }
    }

    void eachDocumentHasItsOwnHistory() {
        const Scratch scratch;
        Desk desk(scratch.path());
        ListDocument& first = desk.open(scratch.write("a.csv", "a\n"));
        addRow(first, "1");
        addRow(desk.open(scratch.write("b.csv", "b\n")), "2");
        desk.documents.show(first);
        desk.documents.undoGroup().undo();
        QCOMPARE(desk.summary(), QStringList({"a.csv: a", "b.csv: b 2"}));
    }

    void aFileIsOpenOnlyOnceByWhateverName() {
        const Scratch scratch;
        Desk desk(scratch.path());
        const QString path = scratch.write("a.csv", "a\n");
        const QString otherName = makeLink(path, scratch.path("link.csv")) ? "./link.csv" : "./A.CSV";
        for (const QString& each : {path, path, scratch.write("b.csv", "b\n"), scratch.path(otherName)})
            desk.documents.open(each);
        desk.waitForFiles();
        QCOMPARE(desk.summary(), QStringList({"a.csv: a", "b.csv: b"}));
        QCOMPARE(desk.current().name(), "a.csv");
    }

    void aReloadCanBeUndone() {
        const Scratch scratch;
        Desk desk(scratch.path());
        ListDocument& list = desk.open(scratch.write("a.csv", "a\n"));
        addRow(list, "mine");
        scratch.write("a.csv", "theirs\n");
        QTRY_COMPARE(list.state(), FileState::Conflicted);
        list.reload();
        QTRY_COMPARE(list.state(), FileState::Clean);
        QCOMPARE(list.snapshot(), "theirs\n");
        list.undoStack().undo();
        QCOMPARE(list.snapshot(), "a\nmine\n");
    }

    void anEditDuringAReloadIsKept() {
        const Scratch scratch;
        Desk desk(scratch.path());
        ListDocument& list = desk.open(scratch.write("a.csv", "a\n"));
        scratch.write("a.csv", "theirs\n");
        list.checkDisk();
        addRow(list, "mine");
        QTRY_VERIFY(!list.isReloading());
        QCOMPARE(list.state(), FileState::Conflicted);
        QCOMPARE(list.snapshot(), "a\nmine\n");
    }

    void nothingReplacesAnOpenFile() {
        const Scratch scratch;
        Desk desk(scratch.path());
        const QString path = scratch.write("a.csv", "a\n");
        desk.open(path);
        ListDocument& other = desk.open(scratch.write("b.csv", "b\n"));
        desk.dialogs.answers = {0, 0};
        desk.dialogs.destinations.append({path, "csv", true});
        QVERIFY(!desk.saver.saveAs(other));
        QCOMPARE(idsOf(other.fileProblems()), QStringList{"file-is-open"});

        other.setFileProblems({});
        ui::ExportQueue exports(desk.documents, desk.dialogs);
        exports.add(other, [](const QString& to, const std::stop_token&) { return oneFile(to, QByteArray()); },
                    {path, "csv", true});
        QTRY_COMPARE(idsOf(other.fileProblems()), QStringList{"file-is-open"});
        QCOMPARE(readBytes(path), "a\n");
    }

    void twoRunningCopiesShareAStandingFile() {
        const Scratch scratch;
        Desk first(scratch.path());
        Desk second(scratch.path());
        ListDocument& here = first.openOwnList();
        ListDocument& there = second.openOwnList();
        addRow(here, "1");
        QTRY_COMPARE(there.snapshot(), "mine\n1\n");
        addRow(there, "2");
        QTRY_COMPARE(here.snapshot(), "mine\n1\n2\n");

        // Both at once: the slower keeps its edit, and does not write over the other's.
        addRow(here, "3");
        addRow(there, "4");
        QTRY_COMPARE(there.state(), FileState::Conflicted);
        QCOMPARE(readBytes(scratch.path("mine.csv")), "mine\n1\n2\n3\n");
        QCOMPARE(there.snapshot(), "mine\n1\n2\n4\n");
    }

    void aStandingFileThatCannotBeWrittenStaysUnsaved() {
        const Scratch scratch;
        Desk desk(scratch.path());
        ListDocument& list = desk.openOwnList();
        QVERIFY(QFile::remove(scratch.path("mine.csv")) && QDir().mkdir(scratch.path("mine.csv")));
        addRow(list, "1");
        QTRY_COMPARE(idsOf(list.fileProblems()), QStringList{"cannot-write"});
        QVERIFY(list.showsAsModified());
    }

    void aJobThatThrowsEndsAndSaysSo() {
        ui::JobQueue jobs;
        QSignalSpy failures(&ui::JobFailures::instance(), &ui::JobFailures::failed);
        QList<int> results;
        const auto keep = [&results](int result) { results << result; };
        jobs.add([](const ui::Job&) -> int { throw std::runtime_error("broken"); }, keep);
        jobs.add([](const ui::Job&) { return 7; }, keep);
        QTRY_VERIFY(!jobs.isBusy());
        QCOMPARE(results, QList<int>{7});
        QCOMPARE(failures.value(0).value(0), "broken");
    }
};

CHANCERY_TEST(TestFileLife)

} // namespace chancery::test

#include "TestFileLife.moc"
