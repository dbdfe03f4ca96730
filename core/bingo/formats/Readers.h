#pragma once

#include "core/bingo/formats/Formats.h"

/// What the readers and writers of this folder share.
namespace chancery::bingo {

/// Where a sheet of goals lies.
struct SheetPlace {
    QString file;
    QString sheet; ///< In a workbook.
    bool countsLines = false;
    bool hasHeader = false; ///< Its first row is no goal, whatever it says.
    bool isCsv = false;     ///< It can be saved back.

    Location at(int number) const;
};

sheets::Sheet goalSheetOf(const sheets::Grid& grid, const ReadOptions& options);
bool hasColumnOfNames(const QStringList& headings, const ReadOptions& options);
Diagnostic noColumnOfNames(const QStringList& headings, const Location& where);
/// Whether only a goal list would have it.
bool isGoalHeading(const QString& heading);
Result<GoalList> readGoalSheet(const sheets::Sheet& sheet, const SheetPlace& place, const ReadOptions& options);

Diagnostic tooManyGoals(const QString& file);
std::optional<Diagnostic> refuseBinary(const QString& text, const QString& file);
bool looksLikeJsonList(const QString& text);

/// Goals with `name` and perhaps a tier. The generator is `srl-v5` if each of its tiers has a goal. Otherwise it is
/// `simple`, and each tier becomes the field `difficulty`.
Result<GoalList> listByTiers(QList<Goal> goals, const ReadOptions& options);

bool isLockoutSet(const Json& root);
Result<GoalList> lockoutList(const Json& root);
bool isPlayBingoList(const Json& root);
Result<GoalList> playBingoList(const Json& root, const ReadOptions& options);

QString otherGeometryCause();
/// The four test boards of a game, laid out under `folder` as in Bingosync.
Result<OutputFiles> testBoards(const GoalList& list, const QString& game, const QString& folder);

/// The list as a site without ranges or disabled goals takes it, and what it loses on the way.
Result<GoalList> asPlainList(const GoalList& list);

/// Hands out a goal's fields to a writer, and then names those that it never asked for.
class FieldTaker {
public:
    explicit FieldTaker(const GoalList& list) : m_list(list) {}

    void start(const Goal& goal);
    QString takeName();
    /// The first member that has one of these headings, in any spelling; null without one.
    Json take(const QStringList& headings);
    /// The same for names, which a column of the user's own holds as text.
    QStringList takeNames(const QStringList& headings);
    void lose(const QString& field);

    /// After the last goal.
    Diagnostics losses(const QString& site);

private:
    void loseTheRest();

    const GoalList& m_list;
    Goal m_goal;
    Json::Object m_rest;
    QStringList m_lost;
};

} // namespace chancery::bingo
