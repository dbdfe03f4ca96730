#pragma once

#include "core/common/Json.h"
#include "core/dice/questions/Questions.h"

/// Answers about odds, for a terminal and as JSON.
namespace chancery::cli {

/// A row for each total, or for each band of totals where there are many.
QString terminalChart(const dice::Odds& odds);
QString sharesTable(const QList<dice::Share>& shares);
/// A row for each value, with a bar for the first figure.
QString rangeTable(const dice::Range& range, const QList<dice::Answer>& answers);

/// The answer to a question about one roll, two opposed rolls or an attack.
Json answerJson(const dice::Question& question, const dice::Answer& answer);

} // namespace chancery::cli
