#include "ui/bingo/BingoDocument.h"

#include "core/bingo/Checks.h"
#include "core/bingo/Edits.h"
#include "core/bingo/formats/Formats.h"
#include "core/common/Tr.h"

namespace chancery::ui {
namespace {

constexpr char needsGeneratorKey[] = "needsGenerator";

Result<Loaded<bingo::GoalList>> readGoalList(const QString& path) {
    const Result<bingo::OpenedList> opened = bingo::openList(path);
    if (!opened)
        return opened.diagnostics;

    const bool isImport = opened->formatId == u"js"; // Saving would lose a game file's code and comments.
    return {{opened->list, path, isImport ? QString() : opened->formatId}, opened.diagnostics};
}

Result<bingo::GoalList> goalListFromSnapshot(const QByteArray& snapshot) {
    return bingo::readChancery(snapshot, {});
}

} // namespace

BingoDocument::BingoDocument() : OpenDocumentOf({readGoalList, bingo::writeChancery, goalListFromSnapshot}) {}

bool BingoDocument::needsGenerator() const {
    return settings()[needsGeneratorKey].toBool() && value().goals.isEmpty();
}

void BingoDocument::chooseGenerator(bingo::Generator generator) {
    setSetting(needsGeneratorKey, false);
    const bingo::GoalList empty = bingo::emptyList(generator);
    if (origin().path.isEmpty()) {
        document().reset(empty);
    } else {
        document().edit(Tr::tr("Change Generator"), [&empty](bingo::GoalList& list) { list = empty; });
        check();
    }
}

void BingoDocument::startNew() {
    setSetting(needsGeneratorKey, true);
    document().reset(bingo::emptyList(bingo::Generator::Simple));
}

QList<FormatInfo> BingoDocument::saveFormats() const {
    return bingo::savedFormats();
}

Result<OutputFiles> BingoDocument::filesToSave(const QString& formatId, const QString& path) const {
    return formatById(bingo::listFormats(), formatId)->write(value(), path);
}

void BingoDocument::check() {
    if (needsGenerator())
        return;

    m_checking.run([list = value()](const Job&) { return bingo::checkList(list); },
                   [this](const Diagnostics& problems) { setValueProblems(problems); }, std::chrono::milliseconds(40));
}

} // namespace chancery::ui
