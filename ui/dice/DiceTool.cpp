#include "ui/dice/DiceTool.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "ui/dice/DiceEditor.h"

#include <QSettings>

namespace chancery::ui {
namespace {

/// Release 1 kept My Rolls among the settings.
QByteArray firstOwnRolls() {
    const QByteArray kept = QSettings().value("dice/ownRolls").toString().toUtf8();
    return dice::readRollBook(kept, {}) ? kept : *readFile(":/examples/dice/my-rolls.json");
}

DocumentType::Claim claimRolls(const QString& /*path*/, const QByteArray& head) {
    const bool namesFormat = decodeText(head).text.contains(u'"' + QString(dice::RollBook::format) + u'"');
    return namesFormat ? DocumentType::Claim::Certain : DocumentType::Claim::No;
}

} // namespace

Tool diceTool() {
    return makeTool<DiceDocument, DiceEditor>(
        {.id = "dice",
         .title = Tr::tr("Dice"),
         .extensions = {"json"},
         .examples = {{Tr::tr("A Tour of the Notation"), ":/examples/dice/tour.json"}},
         .standingFile = DocumentType::StandingFile{Tr::tr("My Rolls"), "my-rolls.json", firstOwnRolls},
         .claim = claimRolls});
}

} // namespace chancery::ui
