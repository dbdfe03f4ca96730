#include "app/studio/Tools.h"
#include "tests/support/Studio.h"
#include "ui/encounters/EncountersDocument.h"

#include <QAbstractItemView>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>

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

/// The session's files that hold this text.
qsizetype keptFilesWith(const QString& folder, const QByteArray& text) {
    qsizetype count = 0;
    for (QDirIterator files(folder, {"*.unsaved"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        count += readFile(files.next()).value.value_or(QByteArray()).contains(text);
    return count;
}

/// What the controls that are no part of any document show, tab by tab.
QStringList viewSettingsOf(const Studio& studio) {
    const QList<QStringList> names{{"timeLimit", "levelTitle"},
                                   {"seed"},
                                   {"seed", "die", "location"},
                                   {"seed", "expression", "compare"},
                                   {"seed", "worldKind", "maze.width"}};
    QStringList shown;
    for (qsizetype tool = 0; tool < names.size(); ++tool) {
        studio.showTool(tool);
        for (const QString& name : names[tool]) {
            const QWidget* control = studio.find<QWidget>(name);
            const auto text = [control] { return control->metaObject()->userProperty().read(control).toString(); };
            if (name == u"location" && !QTest::qWaitFor([&text] { return !text().isEmpty(); }))
                qFatal("the tables were never made");
            shown << text();
        }
    }
    return shown;
}

} // namespace

class TestWholeStudio : public QObject {
    Q_OBJECT

private slots:
    /// The test starts its own program again, which edits every tab and is then killed.
    void unsavedWorkSurvivesBeingKilled() {
        if (const QString folder = qEnvironmentVariable("CHANCERY_DOOMED"); !folder.isEmpty()) {
            const Studio doomed(studioTools(), folder + "/data");
            editEveryTab(doomed);
            QTRY_COMPARE_WITH_TIMEOUT(keptFilesWith(folder, "\"modified\":true"), 5, 30'000);
            QTRY_COMPARE_WITH_TIMEOUT(keptFilesWith(folder, "unsaved"), 4, 30'000);
            for (const ui::ToolTab* tab : doomed.window->tabs())
                writeBytes(folder + u'/' + tab->tool().id, tab->document()->snapshot());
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

        const Studio next(studioTools(), shared.path("data"), {0});
        QCOMPARE(next.dialogs.questions.size(), 1);
        for (const ui::ToolTab* tab : next.window->tabs()) {
            QVERIFY2(tab->document()->isModified(), qPrintable(tab->tool().id));
            QCOMPARE(tab->document()->snapshot(), readBytes(shared.path(tab->tool().id)));
        }
    }

    void theProgramKeepsItsSessionWhenTerminated() {
#ifndef Q_OS_UNIX
        QSKIP("needs SIGTERM");
#endif
        const Scratch home;
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("CHANCERY_HOME");
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.start(STUDIO_PROGRAM, {sourcePath("resources/examples/bingo/road-trip.bingo"),
                                       sourcePath("resources/examples/bingo/star-freighter.bingo")});
        QTRY_COMPARE_WITH_TIMEOUT(keptFilesWith(home.path(), ".bingo"), 2, 60'000);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0,
                 program.readAllStandardError().constData());

        const Studio next(studioTools(), home.path("chancery"));
        QCOMPARE(next.dialogs.questions, QStringList());
        QCOMPARE(next.window->documents().documentsOf("bingo").size(), 2);
    }

    void recoveryFilesOfEveryVersionAreRead_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("die");
        QTest::newRow("1") << "version-1.unsaved" << QString(); // It stored no settings.
        QTest::newRow("2") << "version-2.unsaved"
                           << "d20";
    }

    void recoveryFilesOfEveryVersionAreRead() {
        QFETCH(QString, sample);
        QFETCH(QString, die);
        const Scratch data;
        data.write("recovery/gone/encounters.unsaved", readBytes(sourcePath("tests/app/studio/samples/" + sample)));
        const Studio studio(studioTools(), data.path(), {0});
        QCOMPARE(studio.tab().tool().id, "encounters");
        const auto& document = studio.document<ui::EncountersDocument>();
        const encounters::EntryList& list = document.value().list(encounters::ListKind::Encounters);
        QCOMPARE(list.entries.first().name, "Fée");
        QCOMPARE(list.entries.first().tags, QStringList({"Forest", "Night"}));
        QCOMPARE(list.file.style.encoding, Encoding::Windows1252);
        QCOMPARE(document.choices().die, die);
        QVERIFY(document.isModified());
    }

    void aRestartKeepsTheTabAndEverySetting() {
        Studio studio(studioTools());
        studio.find<QAction>("example::/examples/rooms/small-rooms.ccl")->trigger();
        studio.press("]");
        reveal(studio.find<QWidget>("timeLimit"));
        studio.typeOver("timeLimit", "90");
        studio.showTool(1);
        studio.typeOver("seed", "11");
        studio.showTool(2);
        studio.typeOver("seed", "22");
        studio.typeOver("die", "d1000");
        QTRY_VERIFY(studio.find<QComboBox>("location")->count() > 1);
        studio.find<QWidget>("location")->setFocus();
        studio.press("Down");
        auto* conditions = studio.find<QTreeWidget>("conditions");
        conditions->setCurrentItem(conditions->findItems("Night", Qt::MatchRecursive).first());
        conditions->setFocus();
        studio.press("Space");
        studio.showTool(3);
        studio.typeOver("seed", "33");
        studio.typeOver("expression", "3d8");
        studio.typeOver("compare", "2d12");
        studio.showTool(4);
        studio.typeOver("seed", "44");
        studio.find<QWidget>("worldKind")->setFocus();
        studio.press("Up");
        studio.typeOver("maze.width", "9");
        studio.showTool(2);

        studio.restart();
        QCOMPARE(studio.tab().tool().id, "encounters");
        QCOMPARE(studio.document<ui::EncountersDocument>().choices().conditions, QStringList{"Night"});
        QCOMPARE(viewSettingsOf(studio), QStringList({"90", "Boathouse", "11", "22", "d1000", "King's Road, East", "33",
                                                      "3d8", "2d12", "44", "Maze", "9"}));
    }

    void theKeyboardIsNeverLeftOnAHiddenPage() {
        Studio studio(studioTools());
        studio.showTool(1);
        reveal(studio.find<QWidget>("tierOverview"));
        studio.restart();
        QVERIFY(studio.find<QWidget>("tierOverview")->isVisible());
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void copyAndPasteAreSafeInEveryEmptyView() {
        const Studio studio(studioTools());
        studio.click("problemsButton");
        int tried = 0;
        for (qsizetype tool = 0; tool < studio.window->tabs().size(); ++tool) {
            studio.showTool(tool);
            const QByteArray before = studio.document().snapshot();
            QList<QAbstractScrollArea*> views = studio.tab().findChildren<QAbstractScrollArea*>();
            views << studio.find<QAbstractScrollArea>("problems");
            for (QAbstractScrollArea* view : std::as_const(views)) {
                if (view->focusPolicy() == Qt::NoFocus || view->window() != studio.window.get())
                    continue;
                reveal(view);
                view->setFocus();
                if (auto* items = qobject_cast<QAbstractItemView*>(view))
                    items->selectionModel()->clear();
                QGuiApplication::clipboard()->setMimeData(new QMimeData);
                studio.press("Ctrl+C");
                studio.press("Ctrl+V");
                ++tried;
            }
            QCOMPARE(studio.document().snapshot(), before);
        }
        QVERIFY(tried > 25);
    }

    void anEditorIsBuiltWhenFirstShown() {
        Studio studio(studioTools());
        QCOMPARE(studio.window->findChildren<ui::Editor*>().size(), 1);
        studio.showTool(3);
        QCOMPARE(studio.window->findChildren<ui::Editor*>().size(), 2);
        studio.restart();
        QCOMPARE(studio.window->findChildren<ui::Editor*>().size(), 1);
    }

    void everyExampleOpensInItsOwnTab() {
        Studio studio(studioTools());
        for (const ui::ToolTab* tab : studio.window->tabs()) {
            for (const ui::Tool::Example& example : tab->tool().examples) {
                studio.open(sourcePath("resources" + example.path.mid(1)));
                QCOMPARE(studio.tab().tool().id, tab->tool().id);
                QCOMPARE(studio.document().name(), QFileInfo(example.path).fileName());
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
