#pragma once

#include "core/bingo/GoalList.h"
#include "core/common/Format.h"

namespace chancery::bingo {

constexpr qsizetype mostSheetColumns = 200;

/// What the user says in place of the file.
struct ReadOptions {
    std::optional<Generator> generator;
    std::optional<QString> mode;
    std::optional<QString> language;
};

/// Every format of a list: `chancery`, `json`, `csv`, `text`, and then `js`, `paste` and `pull-request`, which are
/// only exported to.
FormatTable<GoalList> listFormats(const ReadOptions& options = {});
QList<FormatInfo> savedFormats();

struct OpenedList {
    GoalList list;
    QString formatId;
    bool isGeneratorGuessed = false;
};
Result<OpenedList> openList(const QString& path, const ReadOptions& options = {});

/// These report their own faults, and leave those of the list to the checks.
Result<GoalList> readChancery(const QByteArray& bytes, const QString& file);
Result<GoalList> readJsonList(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readSpreadsheet(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
Result<GoalList> readLines(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});
/// Runs the script in another process, and blocks for up to a few seconds.
Result<GoalList> readGameFile(const QByteArray& bytes, const QString& file, const ReadOptions& options = {});

bool looksLikeChancery(const QByteArray& head);
/// Whether the start of a spreadsheet has a heading that only a goal list would have.
bool looksLikeGoalSheet(const QByteArray& head);

QByteArray writeChancery(const GoalList& list);
QByteArray writeSpreadsheet(const GoalList& list, bool isTabbed = false);
Result<QByteArray> writeGameFile(const GoalList& list);
/// The game file, its test boards and a note of what is left to do, laid out under `folder` as in Bingosync.
Result<OutputFiles> writePullRequest(const GoalList& list, const QString& folder);
/// A title as Bingosync names a game: "102 Dalmatians" gives "_102_dalmatians".
QString gameIdentifier(const QString& title);

/// Text for the site's "Custom (Advanced)" game, or everything that the site would refuse.
Result<QByteArray> writePaste(const GoalList& list);
/// The variant to choose on the site; empty where it has none for this list.
QString pasteVariant(const GoalList& list);
/// One board as a list for the variant "Fixed Board".
GoalList fixedList(const QStringList& names);

} // namespace chancery::bingo
