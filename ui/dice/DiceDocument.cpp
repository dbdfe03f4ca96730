#include "ui/dice/DiceDocument.h"

#include "core/common/Tr.h"

namespace chancery::ui {
namespace {

constexpr char rollsFormatId[] = "rolls";

Result<Loaded<dice::RollBook>> readRolls(const QString& path) {
    const Result<dice::RollBook> book = dice::loadRollBook(path);
    if (!book)
        return book.diagnostics;
    return {{*book, path, rollsFormatId}, book.diagnostics};
}

Result<dice::RollBook> rollsFromSnapshot(const QByteArray& snapshot) {
    return dice::readRollBook(snapshot, {});
}

} // namespace

DiceDocument::DiceDocument() : OpenDocumentOf({readRolls, dice::writeRollBook, rollsFromSnapshot}) {}

void DiceDocument::startNew() {
    document().reset({.rolls = {{Tr::tr("Attack"), "d20+5"}}});
}

QList<FormatInfo> DiceDocument::saveFormats() const {
    return {{rollsFormatId, Tr::tr("Named Rolls"), {"json"}}};
}

Result<OutputFiles> DiceDocument::filesToSave(const QString& /*formatId*/, const QString& path) const {
    return oneFile(path, dice::writeRollBook(value()));
}

void DiceDocument::check() {
    setValueProblems(dice::checkRolls(value()));
}

} // namespace chancery::ui
