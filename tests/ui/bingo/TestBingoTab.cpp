#include "core/bingo/GoalList.h"
#include "tests/support/Studio.h"
#include "ui/bingo/BingoTool.h"

#include <QTableView>

namespace chancery::test {

class TestBingoTab : public QObject {
    Q_OBJECT

private slots:
    void anEditedGoalReachesTheBoardAndTheFile() {
        Studio studio({ui::bingoTool()});
        QStringList goals;
        for (int i = 1; i <= 25; ++i)
            goals << QString("\"Goal %1\"").arg(i);
        const QString path = studio.scratch.write("goals.json", ('[' + goals.join(',') + ']').toUtf8());
        studio.screenshot("bingo");
        studio.open(path);
        studio.typeInCell(studio.find<QTableView>("goalTable"), 2, 0, "Find the lamp");
        QTRY_VERIFY(studio.find<QWidget>("board")->accessibleDescription().contains("Find the lamp"));
        QVERIFY(studio.window->isWindowModified());
        studio.press("Ctrl+S");
        QCOMPARE(bingo::goalName(bingo::loadList(path)->goals[2]), "Find the lamp");
        studio.exportTo(studio.scratch.path("board.png"), "png");
        QCOMPARE(QImage(studio.scratch.path("board.png")).width(), 1280);
        studio.screenshot("bingo");
    }
};

CHANCERY_TEST(TestBingoTab)

} // namespace chancery::test

#include "TestBingoTab.moc"
