#include "ui/worlds/WorldsTool.h"

#include "core/common/JsonText.h"
#include "core/worlds/Templates.h"
#include "ui/worlds/WorldsWorkspace.h"

namespace chancery::ui {
namespace {

Tool::Claim claimTemplates(const QString& /*path*/, const QByteArray& head) {
    // Without its zero bytes, UTF-16 reads as ASCII.
    const QByteArray text = QByteArray(head).replace('\0', "");
    if (text.contains(QByteArray("\"") + worlds::templateFormat + '"'))
        return Tool::Claim::Certain;
    return text.contains("\"rooms\"") && text.contains("\"description\"") ? Tool::Claim::Perhaps : Tool::Claim::No;
}

Result<LoadedDocument> loadTemplateDocument(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    const Result<Json> file = bytes ? worlds::parseTemplateFile(*bytes, path) : bytes.diagnostics;
    if (!file)
        return file.diagnostics;
    return {{.value = *file, .path = path, .formatId = "chancery"}, file.diagnostics};
}

} // namespace

Tool worldsTool() {
    return {.id = "worlds",
            .title = Tr::tr("Worlds"),
            .extensions = {"json"},
            .examples = {{Tr::tr("The Drowned Fen (open world)"), ":/examples/worlds/drowned-fen.json"},
                         {Tr::tr("The Salt Mine (maze)"), ":/examples/worlds/salt-mine.json"}},
            .claim = claimTemplates,
            .load = loadTemplateDocument,
            .snapshots =
                SnapshotFormat::of<Json>([](const Json& file) { return indentedJson(file); },
                                         [](const QByteArray& bytes) { return worlds::parseTemplateFile(bytes, {}); }),
            .createWorkspace = [](Dialogs& dialogs) { return new WorldsWorkspace(dialogs); }};
}

} // namespace chancery::ui
