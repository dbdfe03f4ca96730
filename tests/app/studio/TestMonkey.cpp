#include "core/encounters/Cells.h"
#include "tests/app/studio/Monkey.h"
#include "ui/bingo/BingoDocument.h"
#include "ui/bingo/BingoTool.h"
#include "ui/common/Typing.h"
#include "ui/dice/DiceDocument.h"
#include "ui/dice/DiceTool.h"
#include "ui/encounters/EncountersDocument.h"
#include "ui/encounters/EncountersTool.h"
#include "ui/rooms/RoomsDocument.h"
#include "ui/rooms/RoomsTool.h"
#include "ui/worlds/WorldsDocument.h"
#include "ui/worlds/WorldsTool.h"

#include <QDir>

namespace chancery::test {
namespace {

constexpr int stepsInARound = 250;

int numberFromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// What must come back from a saved file: the value, less what only says where it was read from.
template <class Value>
Value contentsOf(const Value& value) {
    return value;
}

QList<rooms::Level> contentsOf(const rooms::LevelSet& set) {
    return set.levels;
}

auto contentsOf(const bingo::GoalList& list) {
    return std::tuple(list.generator, list.mode, list.language, list.title, list.goals, list.frame);
}

/// The value also holds the JSON that it was read from, for its unknown keys.
QByteArray contentsOf(const dice::RollBook& book) {
    return dice::writeRollBook(book);
}

/// By its value, since a fraction is saved as a decimal. No factor means 1.
QString factorOf(const encounters::Entry& entry) {
    const Result<qint64> factor = encounters::parseFactor(entry.factor);
    if (!factor)
        return entry.factor;
    return *factor == encounters::factorUnit ? QString() : QString::number(*factor);
}

/// Every fact about every name. A sheet has no blank rows. Rows of one name are one entry, of which one type, note and
/// quantity is read, so those are left out for a name that `edited` repeats.
QSet<QString> factsOf(const encounters::Campaign& campaign, const encounters::Campaign& edited) {
    QSet<QString> facts;
    for (const encounters::ListKind kind : encounters::allLists) {
        for (const encounters::Entry& entry : campaign.entries(kind)) {
            QList<QStringList> fields{{entry.name}, {factorOf(entry)}, entry.tags, entry.onlyWhen};
            if (std::ranges::count(edited.entries(kind), entry.name, &encounters::Entry::name) == 1)
                fields << QList<QStringList>{{entry.type}, {entry.notes}, {entry.quantity}};

            for (int field = 0; field < fields.size(); ++field) {
                for (const QString& text : fields[field]) {
                    if (!text.isEmpty())
                        facts << QStringList{encounters::listId(kind), entry.name, QString::number(field), text}.join(
                            u'|');
                }
            }
        }
    }
    return facts;
}

/// Empty where the file came back whole.
template <class Value>
QString differenceOf(const Value& edited, const Value& reopened) {
    return contentsOf(edited) == contentsOf(reopened) ? QString() : QString("its contents");
}

QString differenceOf(const encounters::Campaign& edited, const encounters::Campaign& reopened) {
    const QSet<QString> before = factsOf(edited, edited);
    const QSet<QString> after = factsOf(reopened, edited);
    return ((before - after).values() + (after - before).values()).join("; ");
}

/// Saves in the first format that claims to hold everything, and reads that with a document of its own.
template <class ToolDocument>
void checkSavedFile(const Studio& studio, const ToolDocument& document, const QString& trail) {
    QList<FormatInfo> formats = document.saveFormats();
    std::stable_partition(formats.begin(), formats.end(),
                          [](const FormatInfo& format) { return format.id == u"chancery"; });
    const FormatInfo& format = formats.first();
    const QString path = studio.scratch.path(format.isFolder ? "saved" : "saved." + format.extensions.first());
    const Result<OutputFiles> files = document.filesToSave(format.id, path);
    if (!files || std::ranges::any_of(files.diagnostics, isLoss))
        return; // Save says so, and asks.
    QCOMPARE(describe(writeFiles(*files, MissingFolders::Create)), "");

    ToolDocument reopened;
    const Result<ui::OpenDocument::Reading> reading = reopened.reader()(path);
    VERIFY_RESULT(reading);
    reopened.startFrom(*reading);
    const QString difference = differenceOf(document.value(), reopened.value());
    if (!difference.isEmpty() && qEnvironmentVariableIsSet("CHANCERY_MONKEY_LOG")) {
        writeBytes(QDir::temp().filePath("monkey-edited"), document.snapshot());
        writeBytes(QDir::temp().filePath("monkey-reopened"), reopened.snapshot());
    }
    QVERIFY2(difference.isEmpty(), qPrintable("the saved file differs in " + difference + " after " + trail));
}

/// The seed also chooses between the examples and a new document.
template <class ToolDocument>
void playRound(const ui::Tool& tool, unsigned seed) {
    Studio studio({tool});
    const qsizetype choice = seed % (tool.examples.size() + 1);
    if (choice < tool.examples.size()) {
        studio.window->documents().openExample(tool, tool.examples[choice]);
    } else {
        studio.window->documents().startNew(tool);
        studio.press("Return"); // A new goal list asks for its generator.
    }
    auto& document = studio.document<ToolDocument>();
    QUndoStack& history = document.undoStack();
    history.clear();
    const auto atStart = document.value();

    Monkey monkey(studio, seed);
    for (int step = 0; step < stepsInARound; ++step)
        monkey.step();
    ui::commitTyping();
    const QString trail = QString("seed %1: %2").arg(seed).arg(monkey.trail());
    checkSavedFile(studio, document, trail);

    const auto atEnd = document.value();
    const int steps = history.index();
    history.setIndex(0);
    QVERIFY2(document.value() == atStart, qPrintable("undoing everything differs after " + trail));
    history.setIndex(steps);
    QVERIFY2(document.value() == atEnd, qPrintable("redoing everything differs after " + trail));
}

/// CHANCERY_MONKEY_STEPS sets the steps for each tab, and CHANCERY_MONKEY_SEED the first round's seed.
template <class ToolDocument>
void playRounds(const ui::Tool& tool) {
    const int rounds = numberFromEnvironment("CHANCERY_MONKEY_STEPS", 2 * stepsInARound) / stepsInARound;
    const int firstSeed = numberFromEnvironment("CHANCERY_MONKEY_SEED", 1);
    for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
        if (qEnvironmentVariableIsSet("CHANCERY_MONKEY_STEPS"))
            qInfo() << "seed" << firstSeed + round;
        playRound<ToolDocument>(tool, firstSeed + round);
    }
}

} // namespace

class TestMonkey : public QObject {
    Q_OBJECT

private slots:
    void inRooms() { playRounds<ui::RoomsDocument>(ui::roomsTool()); }
    void inBingo() { playRounds<ui::BingoDocument>(ui::bingoTool()); }
    void inEncounters() { playRounds<ui::EncountersDocument>(ui::encountersTool()); }
    void inDice() { playRounds<ui::DiceDocument>(ui::diceTool()); }
    void inWorlds() { playRounds<ui::WorldsDocument>(ui::worldsTool()); }
};

CHANCERY_TEST(TestMonkey)

} // namespace chancery::test

#include "TestMonkey.moc"
