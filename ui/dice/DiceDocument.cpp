#include "ui/dice/DiceDocument.h"

#include "core/common/Tr.h"

namespace chancery::ui {
namespace {

Result<Loaded<dice::RollBook>> readRolls(const QString& path) {
    const Result<dice::RollBook> book = dice::loadRollBook(path);
    if (!book)
        return book.diagnostics;
    return {{*book, path, dice::rollBookFormat().info.id}, book.diagnostics};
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
    return {dice::rollBookFormat().info};
}

Result<OutputFiles> DiceDocument::filesToSave(const QString& /*formatId*/, const QString& path) const {
    return dice::rollBookFormat().write(value(), path);
}

void DiceDocument::check() {
    setValueProblems(dice::checkRolls(value()));
}

} // namespace chancery::ui
