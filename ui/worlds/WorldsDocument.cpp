#include "ui/worlds/WorldsDocument.h"

#include "core/common/JsonText.h"
#include "core/worlds/Formats.h"
#include "core/worlds/Templates.h"
#include "ui/worlds/file/TemplateFile.h"

namespace chancery::ui {
namespace {

Result<Loaded<Json>> readTemplateFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;

    const Format<Json> format = worlds::templateFileFormat();
    const Result<Json> file = format.read(*bytes, path);
    if (!file)
        return file.diagnostics;
    return {{*file, path, format.info.id}, file.diagnostics};
}

QByteArray templatesToSnapshot(const Json& file) {
    return indentedJson(file);
}

Result<Json> templatesFromSnapshot(const QByteArray& snapshot) {
    return worlds::parseTemplateFile(snapshot, {});
}

} // namespace

WorldsDocument::WorldsDocument() : OpenDocumentOf({readTemplateFile, templatesToSnapshot, templatesFromSnapshot}) {}

void WorldsDocument::startNew() {
    document().reset(newTemplateFile());
}

QList<FormatInfo> WorldsDocument::saveFormats() const {
    return {worlds::templateFileFormat().info};
}

Result<OutputFiles> WorldsDocument::filesToSave(const QString& /*formatId*/, const QString& path) const {
    return worlds::templateFileFormat().write(value(), path);
}

void WorldsDocument::check() {
    m_checking.run([file = value()](const Job&) { return worlds::checkTemplates(file).diagnostics; },
                   [this](const Diagnostics& problems) { setValueProblems(problems); });
}

} // namespace chancery::ui
