#pragma once

#include "core/bingo/GoalList.h"
#include "core/common/Format.h"
#include "core/sheets/Roles.h"

namespace chancery::bingo {

constexpr qsizetype mostSheetColumns = 200;

/// What a reader tells of a file besides its goals, even where it fails.
struct ReadReport {
    sheets::Survey survey;
    QString formatId;      ///< Where the contents say more than the extension.
    bool isImport = false; ///< Saving over the file would lose part of it.
};

/// What the user says in place of the file.
struct ReadOptions {
    std::optional<Generator> generator;
    std::optional<QString> mode;
    std::optional<QString> language;
    sheets::ReadChoices choices;
    bool isPlain = false; ///< Every line of a text is a goal.
    /// That of the list to which the goals will be added. It decides the columns and tiers of sheets and texts.
    std::optional<Generator> sheetGenerator;
    ReadReport* report = nullptr; ///< Filled in, if it is given.
};

/// Every format of a list. The first four are those of `savedFormats`.
FormatTable<GoalList> listFormats(const ReadOptions& options = {});
QList<FormatInfo> savedFormats();
/// The others that can be written, and the spreadsheet. The paste text comes first.
QList<FormatInfo> exportedFormats();

struct OpenedList {
    GoalList list;
    QString formatId;
    bool isGeneratorGuessed = false;
    bool isImport = false; ///< It is never the target of Save.
};
Result<OpenedList> openList(const QString& path, const ReadOptions& options = {});

/// These report their own faults, and leave those of the list to the checks.
Result<GoalList> readChancery(const QByteArray& bytes, const QString& file);
/// Bingosync's, Lockout.live's or PlayBingo's JSON, or any one array of goals.
Result<GoalList> readJsonList(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readSpreadsheet(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readWorkbookList(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readMarkdownList(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readLines(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
/// Runs the script in another process, and blocks for up to a few seconds.
Result<GoalList> readGameFile(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});

bool looksLikeChancery(const QByteArray& head);

QByteArray writeChancery(const GoalList& list);
/// With the form of the sheet that it came from, for recovery after a crash.
QByteArray writeRecovery(const GoalList& list);
Result<GoalList> readRecovery(const QByteArray& bytes);
/// Formulas are guarded, but for the cells that stood unguarded in the file at `path` when the list was read from it.
QByteArray writeSpreadsheet(const GoalList& list, const QString& path = {});
Result<QByteArray> writeLockout(const GoalList& list);
Result<QByteArray> writePlayBingo(const GoalList& whole);
Result<QByteArray> writeGameFile(const GoalList& whole);
/// The game file, its test boards and a note of what is left to do, laid out under `folder` as in Bingosync.
Result<OutputFiles> writePullRequest(const GoalList& whole, const QString& folder);
/// A title as Bingosync names a game: "102 Dalmatians" gives "_102_dalmatians".
QString gameIdentifier(const QString& title);

/// Text for the site's "Custom (Advanced)" game, or everything that the site would refuse.
Result<QByteArray> writePaste(const GoalList& whole);
/// The variant to choose on the site; empty where it has none for this list.
QString pasteVariant(const GoalList& list);
/// One board as a list for the variant "Fixed Board".
GoalList fixedList(const QStringList& names);

} // namespace chancery::bingo
