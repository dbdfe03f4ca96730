#include "app/studio/Tools.h"
#include "core/encounters/Campaign.h"
#include "tests/support/Studio.h"

#include <QAbstractItemView>
#include <QAction>
#include <QDirIterator>
#include <QProcess>
#include <QTabWidget>
#include <QTextBrowser>

namespace chancery::test {
namespace {

/// Switches to whichever inner pages hide a widget.
void reveal(QWidget* widget) {
    for (QTabWidget* pages : widget->window()->findChildren<QTabWidget*>()) {
        for (int page = 0; page < pages->count(); ++page) {
            if (pages->widget(page)->isAncestorOf(widget))
                pages->setCurrentIndex(page);
        }
    }
}

void editEveryTab(const Studio& studio) {
    // The Dice tab's first document saves itself at each edit, so it never has unsaved work.
    studio.find<QAction>("example::/examples/dice/tour.json")->trigger();
    studio.showTool(0);
    auto* canvas = studio.find<QWidget>("levelCanvas");
    for (int step = -3; step <= 3; ++step)
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->rect().center() + QPoint(40 * step, 0));
    qsizetype index = 0;
    for (const char* name : {"goalTable", "encountersTable", "namedRolls", "templateTable"}) {
        studio.showTool(++index);
        reveal(studio.find<QWidget>(name));
        studio.typeInCell(studio.find<QAbstractItemView>(name), 0, 0, "unsaved");
    }
}

qsizetype unsavedFiles(const QString& folder) {
    qsizetype count = 0;
    for (QDirIterator files(folder, {"*.unsaved"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         files.next())
        ++count;
    return count;
}

} // namespace

class TestWholeStudio : public QObject {
    Q_OBJECT

private slots:
    /// The test starts its own program again, which edits every tab and is then killed.
    void unsavedWorkSurvivesBeingKilled() {
        if (const QString folder = qEnvironmentVariable("CHANCERY_DOOMED"); !folder.isEmpty()) {
            const Studio doomed(studioTools(), folder + "/recovery");
            editEveryTab(doomed);
            QTRY_COMPARE_WITH_TIMEOUT(unsavedFiles(folder), 5, 10'000);
            for (ui::ToolTab* tab : doomed.window->tabs())
                writeBytes(folder + u'/' + tab->tool().id, tab->snapshot());
            QTest::qWait(60'000);
            QFAIL("the program was never killed");
        }

        const Scratch shared;
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CHANCERY_DOOMED", shared.path());
        environment.insert("TMPDIR", shared.path());
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"TestWholeStudio", QTest::currentTestFunction()});
        while (!QFile::exists(shared.path("worlds")))
            QVERIFY2(!doomed.waitForFinished(50) && doomed.state() == QProcess::Running, doomed.readAll().constData());
        doomed.kill();
        QVERIFY(doomed.waitForFinished() && doomed.exitStatus() == QProcess::CrashExit);

        Studio next(studioTools(), shared.path("recovery"));
        next.dialogs.answers.fill(0, 5);
        next.window->offerRecovery();
        QCOMPARE(next.dialogs.questions.size(), 5);
        for (ui::ToolTab* tab : next.window->tabs()) {
            QVERIFY2(tab->isModified(), qPrintable(tab->tool().id));
            QCOMPARE(tab->snapshot(), readBytes(shared.path(tab->tool().id)));
        }
        QCOMPARE(unsavedFiles(shared.path()), 5); // Kept again, in case of a second crash.
    }

    void recoveryFilesOfVersion1AreRead() {
        const Scratch data;
        data.write("gone/encounters.unsaved", readBytes(sourcePath("tests/app/studio/samples/version-1.unsaved")));
        Studio studio(studioTools(), data.path());
        studio.dialogs.answers << 0;
        studio.window->offerRecovery();
        QCOMPARE(studio.tab().tool().id, "encounters");
        const auto campaign = std::any_cast<encounters::Campaign>(studio.tab().workspace().contents());
        const encounters::EntryList& list = campaign.list(encounters::ListKind::Encounters);
        QCOMPARE(list.entries.first().name, "Fée");
        QCOMPARE(list.entries.first().tags, QStringList({"Forest", "Night"}));
        QCOMPARE(list.file.style.encoding, Encoding::Windows1252);
    }

    void aTabIsBuiltWhenFirstShown() {
        const Studio studio(studioTools());
        QCOMPARE(std::ranges::count_if(studio.window->tabs(), &ui::ToolTab::isBuilt), 1);
        studio.showTool(3);
        QCOMPARE(std::ranges::count_if(studio.window->tabs(), &ui::ToolTab::isBuilt), 2);
    }

    void everyExampleOpensInItsOwnTab() {
        Studio studio(studioTools());
        for (const ui::ToolTab* tab : studio.window->tabs()) {
            for (const ui::Tool::Example& example : tab->tool().examples) {
                studio.open(sourcePath("resources" + example.path.mid(1)));
                QCOMPARE(studio.tab().tool().id, tab->tool().id);
                QCOMPARE(studio.tab().documentName(), QFileInfo(example.path).fileName());
            }
        }
    }

    void helpShowsTheCurrentTabsPage() {
        const Studio studio(studioTools());
        studio.showTool(3);
        studio.press("F1");
        auto* help = studio.find<QWidget>("helpWindow");
        QVERIFY(help->findChild<QTextBrowser*>()->toPlainText().startsWith("Dice"));
        if (const QString folder = qEnvironmentVariable("CHANCERY_SCREENSHOTS"); !folder.isEmpty())
            help->grab().save(folder + "/help.png");
        for (const ui::ToolTab* tab : studio.window->tabs())
            QVERIFY(QFile::exists(":/docs/" + tab->tool().id + ".md"));
    }
};

CHANCERY_TEST(TestWholeStudio)

} // namespace chancery::test

#include "TestWholeStudio.moc"
