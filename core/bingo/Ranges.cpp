#include "core/bingo/Ranges.h"

#include "core/bingo/checks/Places.h"
#include "core/common/Format.h"
#include "core/common/Tr.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

constexpr QStringView placeholder = u"{{X}}";

/// In the name and in its translations.
void fillTexts(Goal& goal, double number) {
    Json::Object members = goal.entry.members();
    for (JsonMember& member : members) {
        if (hasPlaceholder(member.value.toString()))
            member.value = withNumber(member.value.toString(), number);
    }
    goal.entry = Json::object(members);
}

} // namespace

bool hasPlaceholder(const QString& text) {
    return text.contains(placeholder);
}

bool hasPlaceholder(const Goal& goal, Generator generator) {
    return hasPlaceholder(squareText(goal, generator));
}

QList<double> rangeOf(const Goal& goal) {
    QList<double> numbers;
    const Json range = goal.entry[rangeKey];
    for (const Json& item : range.items()) {
        if (!item.isNumber())
            return {};
        numbers << item.toDouble();
    }
    return numbers;
}

QString withNumber(const QString& text, double number) {
    static const QRegularExpression plural(R"(\[\[(\p{L}+)\]\])");
    return QString(text).replace(placeholder.toString(), numberText(number)).replace(plural, number == 1 ? "" : "\\1");
}

QString noRangeCause() {
    return Tr::tr("the name has {{X}}, so the goal needs a \"range\" of numbers, such as 1, 3, 5");
}

Result<GoalList> withRangesFilled(const GoalList& list) {
    const Places places(list);
    GoalList filled = list;
    Diagnostics found;
    int count = 0;
    for (int row = 0; row < list.goals.size(); ++row) {
        const Goal& goal = list.goals[row];
        const bool needsNumber = hasPlaceholder(goal, list.generator);
        const QList<double> range = rangeOf(goal);
        if (needsNumber && range.isEmpty()) {
            found << places.atGoal(Diagnostic::Severity::Error, "no-range", noRangeCause(), row, Field::Name);
        } else if (needsNumber) {
            fillTexts(filled.goals[row], range[(range.size() - 1) / 2]);
            filled.goals[row].entry.remove(rangeKey);
            ++count;
        } else if (list.lockout.isObject() && goal.entry.contains(rangeKey)) {
            filled.goals[row].entry.remove(rangeKey);
        }
    }

    if (count > 0)
        found << lossWarning(
            Tr::tr("this format has no ranges, so %n goal(s) got the middle number of the range", nullptr, count));
    return Result<GoalList>::unlessErrors(filled, found);
}

} // namespace chancery::bingo
