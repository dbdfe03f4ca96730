#include "core/dice/RollBook.h"

#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::dice {
namespace {

constexpr int newestRollsVersion = 2;

/// In version 1 this key meant nothing to Chancery, so what a user kept under it gets a name of its own.
Json withKeyFreed(Json object, const QString& key) {
    if (const Json* kept = object.find(key)) {
        object.set(key + "-before-version-2", *kept);
        object.remove(key);
    }
    return object;
}

Diagnostic badRolls(const QString& cause, const QString& file, const QString& part = {}) {
    return Diagnostic::error("bad-rolls", cause, {.file = file, .part = part});
}

Diagnostics readRolls(const Json& rolls, bool isVersion1, const QString& file, RollBook& book) {
    if (!rolls.isArray() || rolls.items().size() > RollBook::mostRolls)
        return {badRolls(Tr::tr("\"rolls\" must be an array of at most %L1 rolls").arg(RollBook::mostRolls), file)};

    Diagnostics errors;
    for (const Json& item : rolls.items()) {
        const QString part = QString("rolls[%1]").arg(book.rolls.size());
        const Json object = isVersion1 ? withKeyFreed(item, "dialect") : item;
        if (!object["name"].isString() || !object["expression"].isString())
            errors << badRolls(Tr::tr("a roll needs a \"name\" and an \"expression\", both as text"), file, part);
        if (object.contains("dialect") && !object["dialect"].isString())
            errors << badRolls(Tr::tr("a roll's \"dialect\" must be text"), file, part);
        book.rolls.append(
            {object["name"].toString(), object["expression"].toString(), object["dialect"].toString(), object});
    }
    return errors;
}

Diagnostics readVariables(const Json& variables, const QString& file, RollBook& book) {
    if (!variables.isArray() || variables.items().size() > RollBook::mostVariables)
        return {badRolls(Tr::tr("\"variables\" must be an array of at most %L1 variables").arg(RollBook::mostVariables),
                         file)};

    Diagnostics errors;
    for (const Json& item : variables.items()) {
        const Json& value = item["value"];
        if (!item["name"].isString() || !(value.isString() || value.isInteger()))
            errors << badRolls(Tr::tr("a variable needs a \"name\" as text, and a \"value\" as text or a whole number"),
                               file, QString("variables[%1]").arg(book.variables.size()));
        book.variables.append({item["name"].toString(), value.toString(QString::number(value.toInteger())), item});
    }
    return errors;
}

Json rollsJson(const QList<NamedRoll>& rolls) {
    Json list = Json::array();
    for (const NamedRoll& roll : rolls) {
        Json object = roll.object;
        object.set("name", roll.name);
        object.set("expression", roll.expression);
        if (roll.dialect.isEmpty())
            object.remove("dialect");
        else
            object.set("dialect", roll.dialect);
        list.append(object);
    }
    return list;
}

Json variablesJson(const QList<SavedVariable>& variables) {
    Json list = Json::array();
    for (const SavedVariable& variable : variables) {
        Json object = variable.object;
        object.set("name", variable.name);
        object.set("value", variable.value);
        list.append(object);
    }
    return list;
}

Diagnostic unknownDialect(const NamedRoll& roll, int row) {
    return Diagnostic::error(
        "bad-dialect",
        Tr::tr("there is no dialect \"%1\"; use %2, or nothing").arg(excerpt(roll.dialect), dialectIds().join(", ")),
        {.file = excerpt(roll.name)}, {RollBook::Rolls, row, 2});
}

Diagnostics problemsOfRoll(const NamedRoll& roll, int row, const QList<Variable>& variables) {
    const std::optional<Dialect> dialect = dialectWithId(roll.dialect);
    if (!dialect)
        return {unknownDialect(roll, row)};

    // Another program's reading is worth a line under the field, but is no problem of the file.
    const Dialect quiet = dialect == Dialect::Default ? Dialect::Chancery : *dialect;
    Diagnostics problems = parse(roll.expression, {quiet, variables}).diagnostics();
    for (Diagnostic& problem : problems) {
        problem.where.file = excerpt(roll.name);
        problem.anchor = {RollBook::Rolls, row, 1};
    }
    return problems;
}

/// Nothing if the value makes sense in some dialect, since each roll reads it in its own.
std::optional<QString> faultOfValue(const QString& value) {
    const Parsed parsed = parse("@v", {Dialect::Chancery, {{"v", value}}});
    if (parsed.expression || !parsed.remarks.first().dialects.isEmpty())
        return std::nullopt;

    const Parsed alone = parse(value);
    if (alone.expression || alone.remarks.first().id == u"unknown-variable")
        return Tr::tr("a value is an expression without variables or words");
    return alone.remarks.first().message;
}

Diagnostics problemsOfVariables(const QList<SavedVariable>& variables) {
    Diagnostics problems;
    QSet<QString> keys;
    for (int row = 0; row < variables.size(); ++row) {
        const SavedVariable& variable = variables[row];
        const Location where{.file = excerpt(variable.name)};
        const QString key = variableKey(variable.name);
        if (!key.isEmpty() && keys.contains(key))
            problems << Diagnostic::warning("duplicate-variable",
                                            Tr::tr("this name is used twice, and the later value counts"), where,
                                            {RollBook::Variables, row, 0});
        keys << key;

        if (variable.value.trimmed().isEmpty())
            continue;
        if (const std::optional<QString> fault = faultOfValue(variable.value))
            problems << Diagnostic::error("bad-variable", *fault, where, {RollBook::Variables, row, 1});
    }
    return problems;
}

} // namespace

QList<Variable> RollBook::values() const {
    QList<Variable> list;
    for (const SavedVariable& variable : variables)
        list.append({variable.name, variable.value});
    return list;
}

Result<RollBook> readRollBook(QByteArrayView bytes, const QString& file) {
    Result<Json> root = parseJson(bytes, file);
    if (!root)
        return root.diagnostics;
    if (const std::optional<Diagnostic> error = checkFormatVersion(*root, RollBook::format, newestRollsVersion, file))
        return *error;

    const bool isVersion1 = (*root)["version"].toInteger() == 1;
    RollBook book{.root = isVersion1 ? withKeyFreed(*root, "variables") : *root};
    root.diagnostics += readRolls(book.root["rolls"], isVersion1, file, book);
    book.root.set("rolls", Json::array());
    if (book.root.contains("variables")) {
        root.diagnostics += readVariables(book.root["variables"], file, book);
        book.root.set("variables", Json::array());
    }
    return Result<RollBook>::unlessErrors(book, root.diagnostics);
}

Result<RollBook> loadRollBook(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readRollBook(*bytes, path) : bytes.diagnostics;
}

QByteArray writeRollBook(const RollBook& book) {
    const bool hasDialect =
        std::ranges::any_of(book.rolls, [](const NamedRoll& roll) { return !roll.dialect.isEmpty(); });
    Json root = book.root;
    root.set("format", RollBook::format);
    root.set("version", hasDialect || !book.variables.isEmpty() ? newestRollsVersion : 1);
    if (book.variables.isEmpty())
        root.remove("variables");
    else
        root.set("variables", variablesJson(book.variables));
    root.set("rolls", rollsJson(book.rolls));
    return indentedJson(root);
}

Format<RollBook> rollBookFormat() {
    return {.info = {"rolls", Tr::tr("Named Rolls"), {"json"}},
            .read = readRollBook,
            .write = [](const RollBook& book, const QString& path) { return oneFile(path, writeRollBook(book)); }};
}

Diagnostics checkRolls(const RollBook& book) {
    const QList<Variable> variables = book.values();
    Diagnostics problems;
    for (int row = 0; row < book.rolls.size(); ++row) {
        const NamedRoll& roll = book.rolls[row];
        if (!roll.name.isEmpty() || !roll.expression.isEmpty())
            problems += problemsOfRoll(roll, row, variables);
    }
    return problems + problemsOfVariables(book.variables);
}

std::optional<int> rowOfRoll(const RollBook& book, const QString& text) {
    const QString name = text.trimmed().normalized(QString::NormalizationForm_C);
    const auto found = std::ranges::find_if(book.rolls, [&name](const NamedRoll& roll) {
        return roll.name.trimmed().normalized(QString::NormalizationForm_C).compare(name, Qt::CaseInsensitive) == 0;
    });
    // A roll named "d20" must not change what d20 means, but "d20 attack" is a name before it is a roll and a comment.
    if (name.isEmpty() || found == book.rolls.end() || parse(text).isBasic)
        return std::nullopt;
    return static_cast<int>(found - book.rolls.begin());
}

AskedRoll rollFor(const RollBook& book, const QString& text, Dialect dialect) {
    const std::optional<int> row = rowOfRoll(book, text);
    if (!row)
        return {text, text, dialect};
    const NamedRoll& named = book.rolls[*row];
    return {text, named.expression, dialectWithId(named.dialect).value_or(Dialect::Default)};
}

std::optional<Diagnostic> dialectFault(const RollBook& book, const QString& text) {
    const std::optional<int> row = rowOfRoll(book, text);
    if (!row || dialectWithId(book.rolls[*row].dialect))
        return std::nullopt;
    return unknownDialect(book.rolls[*row], *row);
}

QString expressionFor(const RollBook& book, const QString& text) {
    return rollFor(book, text).text;
}

} // namespace chancery::dice
