#pragma once

#include "core/dice/Fraction.h"

#include <QFlags>
#include <QStringList>

namespace chancery::dice {

/// Whose meaning a text has, where programs disagree.
enum class Dialect {
    Default = 1,  ///< Chancery's, with a warning wherever another program would give other odds.
    Chancery = 2, ///< The same without those warnings.
    Roll20 = 4,
    Foundry = 8,
    Avrae = 16,
    RpgDiceRoller = 32,
};
Q_DECLARE_FLAGS(Dialects, Dialect)
Q_DECLARE_OPERATORS_FOR_FLAGS(Dialects)

/// How a dialect differs, apart from what its modifiers are called, which `notation/Spellings.cpp` lists.
struct DialectRules {
    enum class Order {
        Fixed,         ///< Reroll, explode, clamp, select; but a selection written before the explosion precedes it.
        SelectionLast, ///< The same without that exception.
        ClampsFirst,   ///< Clamp, explode, reroll, select.
        AsWritten,
    };

    /// What a modifier on `{a}` acts on.
    enum class LoneMember {
        OneDie, ///< On the total, if `a` has one die, where the others agree.
        Total,
        Dice,
        DiceUnlessCounted,
    };

    Dialect dialect = Dialect::Default;
    const char* id = ""; ///< For `--dialect` and files.
    const char* program = "Chancery";
    Order order = Order::Fixed;
    LoneMember loneMember = LoneMember::OneDie;
    std::optional<Function> roundsTotal; ///< Set where `/` is exact throughout, and only the total is made whole.
    Function round = Function::Round;
    bool showsFractions = false; ///< The program itself leaves the total as it is.
    bool comparisonsIncludeNumber = false;
    bool conditionsTestFaces = false;
    bool successBeatsFailure = false;
    bool percentIsTensDie = false;
    bool testsTotals = false;         ///< With `<`, `==` and the like.
    bool bracketsAreSets = false;     ///< `(3d6)kh1` and `(3d6,)`.
    bool hasAdvantageWord = false;    ///< ` adv` and ` dis`.
    bool hasRemainder = false;        ///< `%`.
    bool hasPower = false;            ///< `^`, `**`, `pow` and `sign`.
    bool hasUnequalCondition = false; ///< `!=` and `<>`.
    bool hasSlashComments = false;    ///< `//` and `/* */`.
    bool anyFaceMayExplode = false;   ///< Again and again, even a face below 1.
};

/// In the order in which they are offered, the default first.
const QList<DialectRules>& allDialects();
const DialectRules& rulesOf(Dialect dialect);
/// The default has the empty id, which `dialectIds` leaves out.
std::optional<Dialect> dialectWithId(const QString& id);
QStringList dialectIds();

} // namespace chancery::dice
