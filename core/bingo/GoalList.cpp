#include "core/bingo/GoalList.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

Result<GoalList> readJsonList(const QByteArray& bytes, const QString& file) {
    const Result<Json> json = parseJson(bytes, file);
    if (!json)
        return json.diagnostics;
    if (!json->isArray())
        return Diagnostic::error("bad-list", Tr::tr("a flat list must be an array of goals"), {.file = file});
    return {{json->items()}, json.diagnostics};
}

} // namespace

QString goalName(const Json& goal) {
    return goal.isString() ? goal.toString() : goal["name"].toString();
}

FormatTable<GoalList> listFormats() {
    return {{.info = {"json", Tr::tr("JSON goal list"), {"json"}},
             .read = readJsonList,
             .write = [](const GoalList& list, const QString& path) {
                 return oneFile(path, indentedJson(Json::array(list.goals)));
             }}};
}

Result<GoalList> loadList(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readJsonList(*bytes, path) : bytes.diagnostics;
}

} // namespace chancery::bingo
