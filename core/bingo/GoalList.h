#pragma once

#include "core/bingo/Generator.h"
#include "core/bingo/Geometry.h"
#include "core/bingo/GoalEntry.h"
#include "core/sheets/Roles.h"

namespace chancery::bingo {

constexpr qsizetype mostGoals = 50'000;
constexpr int highestTier = 999;
constexpr int noTier = -1;

struct Goal {
    GoalEntry entry;
    int tier = noTier;       ///< Where the generator has tiers, a goal without one waits and is never dealt.
    QString key;             ///< Names a SynerGen goal; no two are equal.
    Json unknown;            ///< Keys of its row in a Chancery file that this version does not know.
    bool isDisabled = false; ///< Boards, checks and most formats treat the list as if it lacked the goal.
    QStringList muted;       ///< The ids of checks that say nothing of this goal.

    bool operator==(const Goal&) const = default;
};

/// A game file that carries its own generator, which only running it can imitate.
struct Script {
    QString path;
    QString source;

    bool operator==(const Script&) const = default;
};

struct SheetColumn {
    QString heading;
    QString role; ///< As `--column` names it; empty for a column of the user's own.
    QString key;  ///< The field that holds a column of the user's own.
    sheets::Spellings spellings;

    bool operator==(const SheetColumn&) const = default;
};

/// What a spreadsheet had besides its goals, so that saving gives it back.
struct SheetLayout {
    QString file;                                     ///< The one that was read.
    sheets::SheetStyle style{Encoding::Utf8WithMark}; ///< The mark makes Excel read a new file as UTF-8.
    sheets::CsvRows titles;
    sheets::ColumnChoices choices; ///< With which it was read.
    QList<SheetColumn> columns;

    bool operator==(const SheetLayout&) const = default;
};

/// A Bingosync list taken apart into rows. `assemble` gives back exactly what `takeApart` was given.
struct GoalList {
    Generator generator = Generator::Simple;
    QString mode = "normal";
    QString language; ///< The field that squares show in place of `name`, if any.
    QString title;
    QString fileTitle; ///< From the name of the file that it was opened from.
    QList<Goal> goals;
    /// The list without its goals: which tiers exist, the generator's settings, and whatever else was there.
    Json frame = Json::array();
    int firstTier = 0; ///< The tier at index 0 of an array of tiers: 1 in the form that is pasted.
    Json unknown;      ///< Keys of a Chancery file that this version does not know.
    Json lockout;      ///< The top level of a set from Lockout.live, without its goals; otherwise null.
    SheetLayout sheet;
    std::optional<Script> script; ///< While set, it deals the boards and `generator` only lays out the rows.
    QString measure; ///< The column by which lines are compared, where `measureOf` should not look for one.
    int size = Geometry::usual;
    QString freeCentre; ///< Its text. Only an odd size has one.
    QStringList muted;  ///< The ids of checks that say nothing of this list.

    QString shownTitle() const { return title.isEmpty() ? fileTitle : title; }
    Shape shape() const { return infoOf(generator).shape; }
    bool hasTiers() const { return infoOf(generator).tiers > 0; }
    Geometry geometry() const;
    /// The mode as the generator understands it.
    QString activeMode() const { return infoOf(generator).modes.contains(mode) ? mode : "normal"; }
    bool operator==(const GoalList&) const = default;
};

/// Pasting and game files differ in where an Isaac list's tiers begin.
enum class Origin { BareJson, GameFile };

/// A list of the wrong shape has no goals, and lies whole in `frame`.
GoalList takeApart(const Json& bingoList, Generator generator, const QString& mode = "normal",
                   Origin origin = Origin::BareJson);
/// The value of `bingoList`. Goals that wait for a tier are left out.
Json assemble(const GoalList& list);
GoalList emptyList(Generator generator);
Generator inferGenerator(const Json& bingoList);

/// The part of the frame with the tiers and settings: all of it, unless it is a bundle of lists for several modes.
const Json& body(const GoalList& list);
void setBody(GoalList& list, const Json& changed);
bool hasRightShape(const GoalList& list);
/// Whether the frame has this tier, even without goals.
bool framesTier(const GoalList& list, int tier);

constexpr int defaultTypeLimit = 5; ///< Of a SynerGen type that is declared without `Max`.
bool isSynerGenSetting(const QString& key);
/// Gives a key of its own to each goal whose key is blank, reserved or taken.
void makeKeysUnique(QList<Goal>& goals);

/// The value of a key that JavaScript orders as an array index.
std::optional<quint32> arrayIndex(const QString& key);
/// The positions of `keys` in the order that JavaScript visits them.
QList<int> javaScriptOrder(const QStringList& keys);

} // namespace chancery::bingo
