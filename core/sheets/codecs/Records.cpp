#include "core/sheets/codecs/Records.h"

#include "core/common/JsonText.h"
#include "core/common/Limits.h"
#include "core/sheets/codecs/Csv.h"

#include <algorithm>

namespace chancery::sheets {
namespace {

QString recordCell(const Json& value) {
    if (value.isString() || value.isNull())
        return tidyCell(value.toString());
    if (value.isArray() && std::ranges::all_of(value.items(), &Json::isString))
        return tidyCell(value.toStringList().join(", "));
    return QString::fromUtf8(compactJson(value));
}

} // namespace

std::optional<Json::Array> soleArray(const Json& root) {
    if (root.isArray())
        return root.items();
    if (std::ranges::count_if(root.members(), &Json::isArray, &JsonMember::value) != 1)
        return std::nullopt;
    return std::ranges::find_if(root.members(), &Json::isArray, &JsonMember::value)->value.items();
}

Result<Grid> gridOfRecords(const Json::Array& records, const QString& file) {
    QHash<QString, qsizetype> columns;
    QStringList headings;
    Grid grid{.rows = {SheetRow()}};
    qsizetype cells = 0;
    for (const Json& record : records) {
        SheetRow row{static_cast<int>(grid.rows.size())};
        for (const JsonMember& member : record.isObject() ? record.members() : Json::Object{{"name", record}}) {
            if (!columns.contains(member.key)) {
                columns.insert(member.key, headings.size());
                headings << tidyCell(member.key);
            }
            const qsizetype column = columns.value(member.key);
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = recordCell(member.value);
        }

        if ((cells += row.cells.size()) > limits::sheetCells || row.number > limits::sheetRows)
            return inFile({tooManyCells(row.number)}, file);
        grid.rows << row;
    }
    grid.rows.first().cells = headings;
    return grid;
}

} // namespace chancery::sheets
