#pragma once

#include "core/common/Format.h"
#include "ui/render/dice/OddsChart.h"
#include "ui/render/dice/RangeChart.h"

#include <variant>

namespace chancery::render {

using AnswerChart = std::variant<OddsChart, RangeChart>;

/// The chart that suits a question.
AnswerChart chartOf(const dice::Question& question, const QList<dice::Answer>& answers, dice::Measure measure);

FormatTable<AnswerChart> oddsFormats();

} // namespace chancery::render
