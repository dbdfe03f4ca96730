#include "ui/dice/DiceTool.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "ui/dice/DiceWorkspace.h"

#include <QSettings>

namespace chancery::ui {
namespace {

/// The tab opens on the user's own rolls, which begin as this example.
constexpr auto ownRollsPath = ":/examples/dice/my-rolls.json";

Result<LoadedDocument> loadNamedRolls(const QString& path) {
    const bool isOwn = path == QLatin1String(ownRollsPath);
    const QByteArray kept = isOwn ? QSettings().value(DiceWorkspace::ownRollsKey).toString().toUtf8() : QByteArray();
    Result<dice::RollBook> book = dice::readRollBook(kept, {});
    if (!book)
        book = dice::loadRollBook(path);
    if (!book)
        return book.diagnostics;
    return {{.value = NamedRolls{*book, isOwn}, .path = path, .formatId = "rolls"}, book.diagnostics};
}

Result<NamedRolls> restoreNamedRolls(const QByteArray& snapshot) {
    const Result<dice::RollBook> book = dice::readRollBook(snapshot, {});
    return book ? Result<NamedRolls>(NamedRolls{*book}) : book.diagnostics;
}

} // namespace

Tool diceTool() {
    return {.id = "dice",
            .title = Tr::tr("Dice"),
            .extensions = {"json"},
            .examples = {{Tr::tr("My Rolls"), ownRollsPath},
                         {Tr::tr("A Tour of the Notation"), ":/examples/dice/tour.json"}},
            .claim =
                [](const QString& /*path*/, const QByteArray& head) {
                    return decodeText(head).text.contains(u'"' + QString(dice::RollBook::format) + u'"')
                               ? Tool::Claim::Certain
                               : Tool::Claim::No;
                },
            .load = loadNamedRolls,
            .snapshots = SnapshotFormat::of<NamedRolls>(
                [](const NamedRolls& named) { return dice::writeRollBook(named.book); }, restoreNamedRolls),
            .createWorkspace = [](Dialogs& dialogs) { return new DiceWorkspace(dialogs); }};
}

} // namespace chancery::ui
