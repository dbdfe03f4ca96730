#include "core/dice/RollBook.h"

#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/dice/Parser.h"

namespace chancery::dice {

Result<RollBook> readRollBook(QByteArrayView bytes, const QString& file) {
    Result<Json> root = parseJson(bytes, file);
    if (!root)
        return root.diagnostics;
    if (const std::optional<Diagnostic> error = checkFormatVersion(*root, RollBook::format, 1, file))
        return *error;
    const Json& rolls = (*root)["rolls"];
    if (!rolls.isArray() || rolls.items().size() > RollBook::mostRolls)
        return Diagnostic::error("bad-rolls",
                                 Tr::tr("\"rolls\" must be an array of at most %L1 rolls").arg(RollBook::mostRolls),
                                 {.file = file});
    RollBook book{{}, *root};
    book.root.set("rolls", Json::array());
    for (const Json& item : rolls.items()) {
        if (!item["name"].isString() || !item["expression"].isString())
            root.diagnostics << Diagnostic::error("bad-rolls",
                                                  Tr::tr("a roll needs a \"name\" and an \"expression\", both as text"),
                                                  {.file = file, .part = QString("rolls[%1]").arg(book.rolls.size())});
        book.rolls.append({item["name"].toString(), item["expression"].toString(), item});
    }
    return Result<RollBook>::unlessErrors(book, root.diagnostics);
}

Result<RollBook> loadRollBook(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readRollBook(*bytes, path) : bytes.diagnostics;
}

QByteArray writeRollBook(const RollBook& book) {
    Json rolls = Json::array();
    for (const NamedRoll& roll : book.rolls) {
        Json object = roll.object;
        object.set("name", roll.name);
        object.set("expression", roll.expression);
        rolls.append(object);
    }
    Json root = book.root;
    root.set("format", RollBook::format);
    root.set("version", 1);
    root.set("rolls", rolls);
    return indentedJson(root);
}

Diagnostics checkRolls(const RollBook& book) {
    Diagnostics problems;
    for (int row = 0; row < book.rolls.size(); ++row) {
        const NamedRoll& roll = book.rolls[row];
        if (roll.name.isEmpty() && roll.expression.isEmpty())
            continue;
        for (Diagnostic problem : parse(roll.expression).diagnostics()) {
            problem.where.file = excerpt(roll.name);
            problem.anchor = {0, row, 1};
            problems << problem;
        }
    }
    return problems;
}

QString expressionFor(const RollBook& book, const QString& text) {
    const QString name = text.trimmed();
    const auto found = std::ranges::find_if(book.rolls, [&name](const NamedRoll& roll) {
        return roll.name.trimmed().compare(name, Qt::CaseInsensitive) == 0;
    });
    // A roll named "d20" must not change what d20 means.
    return name.isEmpty() || found == book.rolls.end() || parse(text).expression ? text : found->expression;
}

} // namespace chancery::dice
