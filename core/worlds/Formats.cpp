#include "core/worlds/Formats.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/worlds/Templates.h"

namespace chancery::worlds {

Format<Json> templateFileFormat() {
    return {.info = {"chancery", Tr::tr("World templates"), {"json"}},
            .read = parseTemplateFile,
            .write = [](const Json& file, const QString& path) { return oneFile(path, indentedJson(file)); }};
}

Format<WalkPlan> walkFormat() {
    return {.info = {"walk", Tr::tr("Saved walk"), {"walk"}},
            .read = readWalk,
            .write = [](const WalkPlan& plan, const QString& path) { return oneFile(path, writeWalk(plan)); }};
}

Result<WalkPlan> readWalkFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? walkFormat().read(*bytes, path) : bytes.diagnostics;
}

} // namespace chancery::worlds
