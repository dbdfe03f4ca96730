#include "ui/bingo/BingoDocument.h"

#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/formats/Pasting.h"
#include "core/common/Tr.h"

#include <QDir>

namespace chancery::ui {
namespace {

constexpr char needsGeneratorKey[] = "needsGenerator";
constexpr char gameFileKey[] = "gameFile";

Result<Loaded<bingo::GoalList>> readGoalList(const QString& path, const sheets::ReadChoices& choices) {
    const Result<bingo::OpenedList> opened = bingo::openList(path, {.choices = choices});
    if (!opened)
        return opened.diagnostics;

    return {{opened->list, path, opened->isImport ? QString() : opened->formatId}, opened.diagnostics};
}

} // namespace

BingoDocument::BingoDocument() : OpenDocumentOf({nullptr, bingo::writeRecovery, bingo::readRecovery, readGoalList}) {}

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

Diagnostics BingoDocument::add(const bingo::GoalList& more, const QString& undoText) {
    if (value().script)
        return {
            Diagnostic::error("read-only", Tr::tr("nothing was added, because the list is read-only until converted"))};

    Diagnostics leftOut;
    document().edit(undoText, [&, isNew = needsGenerator()](bingo::GoalList& list) {
        if (isNew)
            list = more;
        else
            leftOut = bingo::addGoals(list, more);
    });
    return leftOut;
}

QString BingoDocument::gameFile() const {
    return settings()[gameFileKey].toString();
}

void BingoDocument::setGameFile(const QString& path) {
    setSetting(gameFileKey, path);
}

void BingoDocument::didRead() {
    m_saved = value();
    if (origin().path.endsWith(".js", Qt::CaseInsensitive))
        setGameFile(origin().path);
}

void BingoDocument::didSave() {
    m_saved = value();
}

void BingoDocument::startNew() {
    setSetting(needsGeneratorKey, true);
    document().reset(bingo::emptyList(bingo::Generator::Simple));
}

/// Nothing that is saved or exported belongs in a checkout of Bingosync, so this is the folder round it.
QString BingoDocument::folderToSuggest() const {
    const QString folder = QFileInfo(origin().path).absolutePath();
    return folder.endsWith("/bingosync-app/generators") ? QDir::cleanPath(folder + "/../../..") : QString();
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

    m_checking.run([list = value()](const Job&) { return bingo::placedByRow(list, bingo::checkList(list)); },
                   [this](const Diagnostics& problems) { setValueProblems(problems); }, std::chrono::milliseconds(40));
}

} // namespace chancery::ui
