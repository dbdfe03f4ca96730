#include "core/bingo/formats/Readers.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Records.h"

namespace chancery::bingo {
namespace {

void noteFormat(const ReadOptions& options, const QString& id, bool isImport) {
    if (!options.report)
        return;
    options.report->formatId = id;
    options.report->isImport |= isImport;
}

/// An object is taken for a SynerGen list only if it has a sign of being one.
bool isForeignObject(const Json& root) {
    const auto isGoal = [](const JsonMember& member) {
        return isSynerGenSetting(member.key) || member.value.contains("Desc");
    };
    return root.isObject() && inferGenerator(root) == Generator::SynerGen && !root.members().isEmpty() &&
           std::ranges::none_of(root.members(), isGoal);
}

bool isForeignArray(const Json& root) {
    const auto isNameless = [](const Json& item) { return !item.members().isEmpty() && !item.contains("name"); };
    return !root.items().isEmpty() && std::ranges::all_of(root.items(), isNameless);
}

Result<GoalList> listOfJson(const Json& root, const QString& file, const ReadOptions& options);

/// `{"title": …, "goals": […]}`, as many sites have it.
Result<GoalList> wrappedList(const Json& root, const QString& file, const ReadOptions& options) {
    QStringList keys;
    for (const JsonMember& member : root.members())
        keys << member.key;
    const std::optional<Json::Array> goals = root["goals"].isArray() ? root["goals"].items() : sheets::soleArray(root);
    if (!goals)
        return Diagnostic::error(
            "bad-list",
            Tr::tr("this object is no list for Bingosync or Lockout.live, and holds no single array "
                   "of goals (keys found: %1); keep only the array that you need")
                .arg(sheets::headingList(keys)),
            {file});

    Result<GoalList> list = listOfJson(Json::array(*goals), file, options);
    list.diagnostics << Diagnostic::warning(
        "wrapped-list",
        Tr::tr("only the array of goals was read from this object (keys found: %1)").arg(sheets::headingList(keys)),
        {file});
    noteFormat(options, "json", true);
    return list;
}

/// Objects that name their goals by another key are read as the rows of a sheet.
Result<GoalList> recordList(const Json& root, const QString& file, const ReadOptions& options) {
    const Result<sheets::Grid> grid = sheets::gridOfRecords(root.items(), file);
    if (!grid)
        return grid.diagnostics;
    return readGoalSheet(sheets::sheetOf(*grid, 0), {.file = file, .hasHeader = true}, options);
}

Result<GoalList> listOfJson(const Json& root, const QString& file, const ReadOptions& options) {
    if (isLockoutSet(root)) {
        noteFormat(options, "lockout", false);
        return lockoutList(root);
    }
    if (isPlayBingoList(root)) {
        noteFormat(options, "playbingo", true);
        return playBingoList(root, options);
    }

    noteFormat(options, "json", false);
    const bool expectsObject = options.generator == Generator::SynerGen || options.generator == Generator::Oot;
    if (isForeignObject(root) && (!options.generator || (!expectsObject && sheets::soleArray(root))))
        return wrappedList(root, file, options);
    if (isForeignArray(root) || (root.isArray() && !options.choices.columns.isEmpty()))
        return recordList(root, file, options);
    if (!options.generator && !root.isArray() && !root.isObject())
        return Diagnostic::error("bad-list", Tr::tr("a goal list is a JSON array or object"), {file});
    return takeApart(root, options.generator ? *options.generator : inferGenerator(root),
                     options.mode.value_or("normal"));
}

} // namespace

Result<GoalList> readJsonList(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const QByteArray utf8 =
        options.choices.encoding ? decodeText(bytes, options.choices.encoding).text.toUtf8() : bytes;
    const Result<Json> root = parseJson(utf8, file);
    if (!root)
        return root.diagnostics;
    if ((*root)["format"].isString() && !isLockoutSet(*root)) {
        noteFormat(options, "chancery", false);
        return readChancery(utf8, file);
    }

    Result<GoalList> list = listOfJson(*root, file, options);
    list.diagnostics = root.diagnostics + list.diagnostics;
    return list;
}

} // namespace chancery::bingo
