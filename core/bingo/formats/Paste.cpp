#include "core/bingo/InPlay.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/generators/Dealer.h"
#include "core/bingo/statistics/Statistics.h"
#include "core/common/JsonText.h"

namespace chancery::bingo {
namespace {

constexpr auto refused = "paste-refused";

Diagnostics pasteCountErrors(const GoalList& list, const QList<Json::Array>& tiers) {
    Diagnostics errors;
    const qsizetype count = list.goals.size();
    if (list.generator == Generator::Fixed && count != squareCount)
        errors << Diagnostic::error(
            refused, Tr::tr("the site needs exactly 25 goals for a fixed board, and the list has %1").arg(count));
    if (list.generator == Generator::Simple && count < squareCount)
        errors << Diagnostic::error(refused,
                                    Tr::tr("the site needs at least 25 goals, and the list has %1").arg(count));
    for (int tier = 1; tier <= infoOf(list.generator).tiers; ++tier) {
        const int least = list.generator == Generator::Isaac ? isaacSquares(tier) : 1;
        if (tiers[tier - 1].size() < least)
            errors << Places::atTier(Diagnostic::Severity::Error, refused,
                                     Tr::tr("the site needs at least %n goal(s) in this tier", nullptr, least), tier);
    }
    return errors;
}

} // namespace

QString otherGeometryCause() {
    return Tr::tr("Bingosync deals only boards of 5 × 5 without a free centre");
}

QString pasteVariant(const GoalList& list) {
    static const QMap<Generator, QString> variants{{Generator::Fixed, "Fixed Board"},
                                                   {Generator::Simple, "Randomized"},
                                                   {Generator::SrlV5, "SRL v5"},
                                                   {Generator::Isaac, "Isaac"}};
    return list.script || list.geometry() != Geometry() ? QString() : variants.value(list.generator);
}

Result<QByteArray> writePaste(const GoalList& whole) {
    using enum Diagnostic::Severity;
    const Result<GoalList> plain = asPlainList(whole);
    if (!plain)
        return plain.diagnostics;
    const GoalList& list = *plain;
    if (list.geometry() != Geometry())
        return Diagnostic::error(refused, otherGeometryCause());
    if (pasteVariant(list).isEmpty())
        return Diagnostic::error(refused, Tr::tr("the site takes pasted lists only for fixed, simple, srl-v5 and "
                                                 "isaac; convert the list, or paste one board as a fixed board"));
    const int lastTier = infoOf(list.generator).tiers;
    const Places places(list);
    QList<Json::Array> tiers(std::max(1, lastTier));
    Diagnostics found;
    int leftOut = 0;
    for (int row = 0; row < list.goals.size(); ++row) {
        const Goal& goal = list.goals[row];
        if (list.hasTiers() && (goal.tier < 1 || goal.tier > lastTier)) {
            ++leftOut;
            continue;
        }
        const Json entry =
            goal.entry.isString() ? Json::object({{"name", goal.entry.toString()}}) : goal.entry.toJson();
        const QString name = entry["name"].toString();
        if (name.isEmpty())
            found << places.atGoal(Error, refused, Tr::tr("the site refuses a goal without a name"), row, Field::Name);
        else if (codePoints(name) >
                 longestName) // For tiers the site takes the list, and fails on the seeds that choose it.
            found << places.atGoal(Error, refused, Tr::tr("the site cannot show a name of more than 255 characters"),
                                   row, Field::Name);
        tiers[list.hasTiers() ? goal.tier - 1 : 0] << entry;
    }
    found = pasteCountErrors(list, tiers) + InPlay(whole).inWhole(found) + plain.diagnostics;
    if (leftOut > 0)
        found << lossWarning(Tr::tr("%n goal(s) outside the generator's tiers are left out", nullptr, leftOut));
    if (list.activeMode() != u"normal" || !list.language.isEmpty())
        found << lossWarning(Tr::tr("a pasted list has no mode or language, so the site deals normal boards by name"));

    Json::Array all;
    for (const Json::Array& tier : std::as_const(tiers))
        all << Json::array(tier);
    return Result<QByteArray>::unlessErrors(indentedJson(list.hasTiers() ? Json::array(all) : all.first()), found);
}

GoalList fixedList(const QStringList& names) {
    return takeApart(names, Generator::Fixed);
}

} // namespace chancery::bingo
