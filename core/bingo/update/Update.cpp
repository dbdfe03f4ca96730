#include "core/bingo/update/Update.h"

#include "core/bingo/Fields.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/update/ScriptEditor.h"
#include "core/common/Encoding.h"
#include "core/common/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace chancery::bingo {
namespace {

constexpr QStringView generatorsFolder = u"bingosync-app/generators/";

QString gameOfFile(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    return name.endsWith("_generator") ? name.chopped(10) : name;
}

/// A sheet holds only text, so a cell that reads as it did keeps the base's own value: `[]`, a number, a bare name.
GoalEntry withUneditedValues(const Goal& edited, const Goal& base, Generator generator) {
    Goal merged = base;
    GoalList both{.generator = generator, .goals = {base, edited}};
    for (const Column& column : listColumns(both, mostSheetColumns)) {
        if (const QString text = cellText(edited, column); !column.key.isEmpty() && text != cellText(base, column))
            setCellText(merged, column, text, generator);
    }
    return merged.entry;
}

void keepUneditedValues(GoalList& list, const GoalList& base) {
    const auto labelOf = [&list](const Goal& goal) { return goal.key + u'\n' + squareText(goal, list.generator); };
    QHash<QString, QList<int>> baseRows;
    for (int row = 0; row < base.goals.size(); ++row)
        baseRows[labelOf(base.goals[row])] << row;
    for (int row = 0; row < list.goals.size(); ++row) {
        QList<int>& namesakes = baseRows[labelOf(list.goals.at(row))];
        const int samePlace = list.goals.size() == base.goals.size() ? row : -1;
        if (const int original = namesakes.isEmpty() ? samePlace : namesakes.takeFirst(); original >= 0)
            list.goals[row].entry = withUneditedValues(list.goals.at(row), base.goals[original], list.generator);
    }
}

/// The edited goals, in the base's frame unless the list has settings of its own.
Result<GoalList> targetOf(const GoalList& edited, const GoalList& base) {
    if (edited.generator != base.generator || edited.activeMode() != base.activeMode())
        return Diagnostic::error(
            "base-mismatch",
            Tr::tr("the list is for %1 in the mode %2, but the game file is for %3 in the mode %4")
                .arg(infoOf(edited.generator).id, edited.activeMode(), infoOf(base.generator).id, base.activeMode()));
    if (edited.geometry() != Geometry())
        return Diagnostic::error("base-mismatch", otherGeometryCause());
    if (!hasRightShape(edited))
        return Diagnostic::error(
            "base-mismatch", Tr::tr("the list does not have the shape that %1 needs").arg(infoOf(base.generator).id));
    Result<GoalList> plain = asPlainList(edited);
    if (!plain)
        return plain;

    GoalList target = base;
    target.goals = plain->goals;
    const bool hasSettings = base.shape() == Shape::Keyed || base.shape() == Shape::Timed;
    if (hasSettings && edited.frame != emptyList(edited.generator).frame)
        target.frame = edited.frame;
    if (!edited.sheet.columns.isEmpty())
        keepUneditedValues(target, base);
    if (const auto waiting = std::ranges::count(target.goals, noTier, &Goal::tier); target.hasTiers() && waiting > 0)
        plain.diagnostics << lossWarning(
            Tr::tr("%n goal(s) without a tier are left out", nullptr, static_cast<int>(waiting)));
    return {target, plain.diagnostics};
}

/// The goals in the order in which a file holds them.
QList<Goal> goalsAsWritten(const GoalList& list) {
    QList<Goal> goals = list.goals;
    if (list.hasTiers()) {
        goals.removeIf([](const Goal& goal) { return goal.tier == noTier; });
        std::ranges::stable_sort(goals, {}, &Goal::tier);
    } else if (list.shape() == Shape::Keyed) {
        std::ranges::stable_sort(goals, {}, [](const Goal& goal) { return arrayIndex(goal.key).value_or(UINT_MAX); });
    }
    return goals;
}

/// The first goal that did not come back as it was meant.
std::optional<QString> firstMisread(const GoalList& target, const GoalList& back) {
    const QList<Goal> wanted = goalsAsWritten(target);
    const QList<Goal> found = goalsAsWritten(back);
    for (qsizetype row = 0; row < std::max(wanted.size(), found.size()); ++row) {
        const Goal one = wanted.value(row);
        const Goal other = found.value(row);
        const bool isInPlace =
            (!target.hasTiers() || one.tier == other.tier) && (target.shape() != Shape::Keyed || one.key == other.key);
        if (row >= wanted.size() || row >= found.size() || !isInPlace ||
            !isSameValue(one.entry.toJson(), other.entry.toJson()))
            return squareText(row < wanted.size() ? one : other, target.generator);
    }
    if (target.shape() != Shape::Tiered && !isSameValue(assemble(target), assemble(back)))
        return "bingoList";
    return std::nullopt;
}

class Updater {
public:
    explicit Updater(const QString& basePath) : m_path(basePath), m_folder(QFileInfo(basePath).absoluteDir()) {}

    Result<Update> run(const GoalList& edited) {
        const Result<QByteArray> bytes = readFile(m_path);
        const Result<GoalList> base = bytes ? readGameFile(*bytes, m_path) : bytes.diagnostics;
        if (!base)
            return inFile(base.diagnostics, m_path);
        const Result<GoalList> target = targetOf(edited, *base);
        if (!target)
            return target.diagnostics + base.diagnostics;
        m_hasOwnGenerator = base->script || std::ranges::count(base.diagnostics, "own-generator", &Diagnostic::id) > 0;

        const ScriptTree tree(decodeText(*bytes).text, [this](const QString& name) { return listText(name); });
        const Result<QStringList> texts = editScript(tree, *base, *target);
        if (!texts)
            return inFile(texts.diagnostics, m_path);

        Diagnostics errors;
        for (qsizetype file = 0; file < texts->size(); ++file)
            errors << addScript(tree.files()[file], texts->at(file));
        if (errors.isEmpty())
            errors = readBack(*target);
        for (const QString& other : errors.isEmpty() ? gamesSharing(tree) : QStringList())
            errors << addOtherGame(other);
        return Result<Update>::unlessErrors(m_update, inFile(errors, m_path) + target.diagnostics);
    }

private:
    std::optional<QString> listText(const QString& name) const {
        const Result<QByteArray> bytes = readFile(m_folder.filePath("goal_lists/" + name));
        return bytes ? std::optional(decodeText(*bytes).text) : std::nullopt;
    }

    /// Scripts run from a copy of the folder, where they meet the changed goal lists.
    Diagnostics stage(const QString& name, const QByteArray& bytes) const {
        if (!m_stage.isValid())
            return {Diagnostic::error("cannot-write", m_stage.errorString())};
        return writeFiles({{m_stage.filePath(name), bytes}}, MissingFolders::Create);
    }

    Diagnostics addScript(const ScriptFile& file, const QString& text) {
        const QString name = file.name.isEmpty() ? QFileInfo(m_path).fileName() : "goal_lists/" + file.name;
        const Result<QByteArray> old = readFile(m_folder.filePath(name));
        if (!old)
            return old.diagnostics;
        const Encoding encoding = decodeText(*old).encoding;
        const std::optional<QByteArray> bytes = text == file.text ? *old : encodeText(text, encoding);
        if (!bytes)
            return {
                Diagnostic::error("cannot-update", Tr::tr("the file is in %1, which lacks a character of the edits; "
                                                          "save it as UTF-8 first")
                                                       .arg(encodingName(encoding)))};

        const QString path = generatorsFolder.toString() + name;
        const QString mark = encoding == Encoding::Utf8WithMark ? QString(QChar::ByteOrderMark) : QString();
        const TextDiff diff = unifiedDiff(path, mark + file.text, mark + text);
        m_update.diff = {m_update.diff.text + diff.text, m_update.diff.added + diff.added,
                         m_update.diff.removed + diff.removed};
        m_update.files.append({path, *bytes});
        m_update.sources << m_folder.filePath(name);
        return stage(name, *bytes);
    }

    Diagnostics readBack(const GoalList& target) {
        // Finding the generator again would deal hundreds of boards.
        const QByteArray bytes = m_update.files.first().bytes;
        const QString path = m_stage.filePath(QFileInfo(m_path).fileName());
        const ReadOptions known{.generator = target.script ? std::nullopt : std::optional(target.generator)};
        Result<GoalList> back = readGameFile(bytes, path, known);
        if (const std::optional<QString> misread = firstMisread(target, back.value.value_or(GoalList())))
            return {cannotUpdate(*misread)};
        if (!back)
            return back.diagnostics;

        // The site runs the file's copy of a generator, which may part from ours on the edited goals.
        if (m_hasOwnGenerator)
            back->script = Script{path, decodeText(bytes).text};
        return addBoards(*back, m_path);
    }

    Diagnostics addBoards(const GoalList& list, const QString& gameFile) {
        const Result<OutputFiles> boards = testBoards(list, gameOfFile(gameFile), ".");
        for (const OutputFile& board : boards.value.value_or(OutputFiles()))
            m_update.files.append({QDir::cleanPath(board.path), board.bytes});
        return inFile(boards.diagnostics, gameFile);
    }

    QStringList gamesSharing(const ScriptTree& tree) const {
        QStringList names;
        for (const ScriptFile& file : tree.files()) {
            if (!file.name.isEmpty())
                names << QRegularExpression::escape(file.name.chopped(3));
        }
        if (names.isEmpty())
            return {};

        const QRegularExpression use("goal_lists/(?:" + names.join(u'|') + R"()(?:\.js)?["'`])");
        QStringList games = m_folder.entryList({"*_generator.js"}, QDir::Files, QDir::Name);
        games.removeIf([&](const QString& game) {
            const QByteArray bytes = readFile(m_folder.filePath(game)).value.value_or(QByteArray());
            return game == QFileInfo(m_path).fileName() || !bytes.contains("goal_lists/") ||
                   !decodeText(bytes).text.contains(use);
        });
        return games;
    }

    Diagnostics addOtherGame(const QString& game) {
        const Result<QByteArray> bytes = readFile(m_folder.filePath(game));
        if (!bytes)
            return bytes.diagnostics;

        // It may require further lists, which have not changed.
        Diagnostics errors;
        const ScriptTree tree(decodeText(*bytes).text, [this](const QString& name) { return listText(name); });
        for (const ScriptFile& file : tree.files()) {
            if (const QString name = "goal_lists/" + file.name;
                !file.name.isEmpty() && !QFile::exists(m_stage.filePath(name)))
                errors << stage(name, file.text.toUtf8());
        }
        const Result<GoalList> list = readGameFile(*bytes, m_stage.filePath(game));
        m_update.otherGames << gameOfFile(game);
        return errors + (list ? addBoards(*list, m_folder.filePath(game)) : list.diagnostics);
    }

    QString m_path;
    QDir m_folder;
    QTemporaryDir m_stage;
    Update m_update;
    bool m_hasOwnGenerator = false;
};

} // namespace

FormatInfo updateFormat() {
    return {updateFormatId.toString(), Tr::tr("Changes to a game file"), {}, true};
}

Result<OutputFiles> Update::filesIn(const QString& folder) const {
    OutputFiles placed = files;
    for (OutputFile& file : placed) {
        file.path = QDir(folder).filePath(file.path);
        if (std::ranges::any_of(sources, [&file](const QString& source) { return isSameFile(source, file.path); }))
            return Diagnostic::error("cannot-write",
                                     Tr::tr("the game file is never overwritten; choose another folder, and copy it "
                                            "over your checkout"),
                                     {file.path});
    }
    return placed;
}

Result<Update> updateGameFile(const GoalList& edited, const QString& basePath) {
    return Updater(basePath).run(edited);
}

} // namespace chancery::bingo
