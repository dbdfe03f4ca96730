#include "core/common/Files.h"
#include "tests/support/Links.h"
#include "tests/support/Test.h"

#if defined(Q_OS_UNIX)
#include <csignal>
#include <sys/resource.h>
#endif

namespace chancery::test {

class TestFiles : public QObject {
    Q_OBJECT

private slots:
    void refusesWhatIsTooLargeOrEndless() {
        const Scratch scratch;
        QCOMPARE(idsOf(readFile(scratch.write("big", QByteArray(11, 'x')), 10).diagnostics), {"limit"});
        QVERIFY(describe(readFile(scratch.path("absent")).diagnostics).startsWith(scratch.path("absent")));
        if (QFile::exists("/dev/zero"))
            QCOMPARE(idsOf(readFile("/dev/zero").diagnostics), {"limit"});
    }

    void aVanishedFolderLeavesTheOtherFilesAlone() {
        const Scratch scratch;
        const QString kept = scratch.write("a", "old");
        QVERIFY(describe(writeFiles({{kept, "new"}, {scratch.path("gone/b"), "new"}})).contains("does not exist"));
        QCOMPARE(readBytes(kept), "old");
    }

    void aFullDiskLeavesEveryOldFileWhole() {
#if defined(Q_OS_UNIX)
        const Scratch scratch;
        const QString first = scratch.write("a", "old a");
        const QString second = scratch.write("b", "old b");
        // A limit on the size of files fails a write part-way, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Diagnostics ofBoth = writeFiles({{first, "new"}, { second, QByteArray(1000, 'x') }});
        const Diagnostics ofOne = writeFiles({{ second, QByteArray(1000, 'x') }});
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(ofBoth.value(0).where.file, second);
        QCOMPARE(ofOne.value(0).where.file, second);
        QCOMPARE(readBytes(first) + readBytes(second), "old aold b");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"a", "b"}));
#else
        QSKIP("needs setrlimit");
#endif
    }

    void writesSeveralFilesThroughLinks() {
        const Scratch scratch;
        if (!makeLink(scratch.write("real", "old"), scratch.path("link")))
            QSKIP("needs symbolic links");
        QVERIFY(writeFiles({{scratch.path("link"), "one"}, {scratch.path("new/b"), "two"}}, MissingFolders::Create)
                    .isEmpty());
        QCOMPARE(readBytes(scratch.path("real")) + readBytes(scratch.path("new/b")), "onetwo");
        QVERIFY(isSameFile(scratch.path("link"), scratch.path("real")));
    }
};

CHANCERY_TEST(TestFiles)

} // namespace chancery::test

#include "TestFiles.moc"
