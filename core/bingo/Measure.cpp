#include "core/bingo/Measure.h"

#include "core/bingo/checks/Places.h"
#include "core/bingo/formats/Formats.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/Tr.h"

#include <QRegularExpression>

#include <cmath>

namespace chancery::bingo {
namespace {

bool holdsNumbers(const GoalList& list, const Column& column) {
    if (column.key.isEmpty() || (column.kind != FieldKind::Number && column.kind != FieldKind::Any))
        return false;

    constexpr int cellsSampled = 200;
    int filled = 0;
    int numbers = 0;
    for (qsizetype row = 0; row < list.goals.size() && filled < cellsSampled; ++row) {
        filled += cellText(list.goals[row], column).isEmpty() ? 0 : 1;
        numbers += amountOf(list.goals[row], column) ? 1 : 0;
    }
    return 2 * numbers > filled;
}

bool isHeadedLikeMinutes(const Column& column) {
    static const QStringList headings{"minutes", "mins", "min", "time", "duration", "timemin", "timeminutes"};
    return column.key != u"min" && headings.contains(sheets::headingKey(column.key)); // `min` goes with `max`.
}

QRegularExpression timeForm(QString pattern) {
    return QRegularExpression(
        QRegularExpression::anchoredPattern("[~≈]? ?" + pattern.replace('#', R"((\d+(?:\.\d+)?))")));
}

/// A time as runners write it: `7:30`, `1:02:30`, `~12`, `5 min`, `1h 30m`, `90 s`, or `10-12` for its middle.
std::optional<double> minutesIn(const QString& cell) {
    static const QRegularExpression clock = timeForm(R"((?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?))");
    static const QRegularExpression span = timeForm("#(?: ?[-–] ?#)?(?: ?(?:m|mins?|minutes?))?");
    static const QRegularExpression units =
        timeForm(R"((?=\d)(?:# ?(?:h|hrs?|hours?) ?)?(?:# ?(?:m|mins?|minutes?) ?)?(?:# ?(?:s|secs?|seconds?))?)");
    const QString text = cell.simplified().toLower().replace(u',', u'.');
    const auto sumOf = [](const QRegularExpressionMatch& parts) {
        return 60 * parts.captured(1).toDouble() + parts.captured(2).toDouble() + parts.captured(3).toDouble() / 60;
    };

    if (const QRegularExpressionMatch parts = clock.match(text); parts.hasMatch()) {
        // A spreadsheet makes 07:30:00 of a typed 7:30, so that may be hours or minutes.
        const bool isAmbiguous = parts.captured(1).toDouble() > 0 && parts.captured(3) == u"00";
        return isAmbiguous ? std::nullopt : std::optional(sumOf(parts));
    }
    if (const QRegularExpressionMatch ends = span.match(text); ends.hasMatch())
        return (ends.captured(1).toDouble() + ends.captured(ends.lastCapturedIndex()).toDouble()) / 2;
    const QRegularExpressionMatch parts = units.match(text);
    return parts.hasMatch() ? std::optional(sumOf(parts)) : std::nullopt;
}

Diagnostic noMeasure(const GoalList& list) {
    const QStringList offered = numericColumns(list);
    QString cause = Tr::tr("the list needs a column with a number for each goal, such as Minutes");
    if (!list.measure.isEmpty())
        cause = Tr::tr("the list has no column %1").arg(quoted(list.measure));
    if (!offered.isEmpty())
        cause = Tr::tr("%1 (columns of numbers: %2)").arg(cause, sheets::headingList(offered));
    return Diagnostic::error("unknown-column", cause);
}

} // namespace

std::optional<Column> columnNamed(const GoalList& list, const QString& name) {
    const QList<Column> columns = listColumns(list, mostSheetColumns);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Column& column : columns) {
            if (name.compare(column.field == Field::Tier ? "tier" : column.key, sensitivity) == 0)
                return column;
        }
        for (const SheetColumn& column : list.sheet.columns) {
            if (name.compare(column.heading, sensitivity) == 0)
                return boundColumn(list, column);
        }
    }
    return std::nullopt;
}

QStringList numericColumns(const GoalList& list) {
    QStringList keys;
    for (const Column& column : listColumns(list, mostSheetColumns)) {
        if (holdsNumbers(list, column))
            keys << column.key;
    }
    return keys;
}

std::optional<Column> measureOf(const GoalList& list) {
    if (!list.measure.isEmpty())
        return columnNamed(list, list.measure);

    for (const Column& column : listColumns(list, mostSheetColumns)) {
        if (isHeadedLikeMinutes(column) && holdsNumbers(list, column))
            return column;
    }
    const QStringList others = list.generator == Generator::Fair ? numericColumns(list) : QStringList();
    return others.isEmpty() ? std::nullopt : columnNamed(list, others.first());
}

std::optional<double> amountOf(const Goal& goal, const Column& column) {
    const QString text = cellText(goal, column);
    std::optional<double> amount;
    if (const Json number = numberOrText(text); number.isNumber())
        amount = number.toDouble();
    else if (const std::optional<double> minutes = minutesIn(text); minutes && isHeadedLikeMinutes(column))
        amount = std::round(*minutes * 100) / 100;
    return amount && std::abs(*amount) <= largestAmount ? amount : std::nullopt;
}

double tidyAmount(double amount) {
    return std::round(amount * 1e6) / 1e6;
}

Diagnostics measureErrors(const GoalList& list) {
    const std::optional<Column> column = measureOf(list);
    if (!column)
        return {noMeasure(list)};

    const Places places(list);
    Diagnostics errors;
    for (int row = 0; row < list.goals.size(); ++row) {
        const Goal& goal = list.goals[row];
        if (goal.isDisabled || goal.entry.isNull() || amountOf(goal, *column))
            continue;
        const QString cause = Tr::tr("%1 has no number in the column %2")
                                  .arg(quoted(squareText(goal, list.generator)), quoted(columnTitle(*column)));
        errors << places.atGoal(Diagnostic::Severity::Error, "no-number", cause, row, column->field);
    }
    return errors;
}

} // namespace chancery::bingo
