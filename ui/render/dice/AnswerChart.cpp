#include "ui/render/dice/AnswerChart.h"

#include "core/common/Tr.h"

#include <QHash>

namespace chancery::render {
namespace {

QString attackWords(const dice::Question& question) {
    const dice::Attack& attack = question.attack;
    QStringList words{
        Tr::tr("%n attack(s) for %1", nullptr, static_cast<int>(attack.attacks)).arg(question.rolls.first().name),
        Tr::tr("bonus %1").arg(attack.bonus.trimmed())};
    if (!question.range || !question.range->variable.isEmpty())
        words << Tr::tr("against AC %1").arg(attack.armourClass);
    if (attack.edge != dice::Attack::Edge::None)
        words << (attack.edge == dice::Attack::Edge::Advantage ? Tr::tr("with advantage")
                                                               : Tr::tr("with disadvantage"));
    if (attack.criticalFrom < 20)
        words << Tr::tr("critical from %1").arg(attack.criticalFrom);
    return words.join(", ");
}

/// "str = 3" for each variable that the question uses and does not vary.
QStringList variableValues(const dice::Question& question) {
    QStringList texts;
    for (const dice::AskedRoll& roll : question.rolls)
        texts << roll.text;
    if (question.kind == dice::Question::Kind::Attack)
        texts << question.attack.bonus;

    QHash<QString, QString> valueByKey;
    for (const dice::Variable& variable : question.variables)
        valueByKey[dice::variableKey(variable.name)] = variable.value.trimmed();
    if (question.range)
        valueByKey.remove(dice::variableKey(question.range->variable));

    QStringList values;
    for (const QString& name : dice::variablesIn(texts)) {
        if (const QString value = valueByKey.value(dice::variableKey(name)); !value.isEmpty())
            values << name + " = " + value;
    }
    return values;
}

QString withValues(const QString& words, const dice::Question& question) {
    const QStringList values = variableValues(question);
    return values.isEmpty() ? words : words + " (" + values.join(", ") + u')';
}

QString titleOf(const dice::Question& question) {
    if (question.kind == dice::Question::Kind::Attack)
        return attackWords(question);
    if (question.kind == dice::Question::Kind::Versus)
        return Tr::tr("%1 against %2").arg(question.rolls[0].name, question.rolls[1].name);

    QStringList names;
    for (const dice::AskedRoll& roll : question.rolls)
        names << roll.name;
    return names.join("; ");
}

QByteArray chartCsv(const AnswerChart& chart) {
    if (const auto* odds = std::get_if<OddsChart>(&chart))
        return dice::oddsCsv(odds->series);
    const auto& range = std::get<RangeChart>(chart);
    return dice::rangeCsv(range.range, range.answers);
}

Picture chartPicture(const AnswerChart& chart) {
    const auto* odds = std::get_if<OddsChart>(&chart);
    const QSizeF size(860, odds ? 460 + odds->legendHeight() : 540);
    const auto paint = [chart, size](QPainter& painter) {
        std::visit([&](const auto& each) { each.paint(painter, size, Colours::light()); }, chart);
    };
    return {size, paint, Tr::tr("Odds")};
}

} // namespace

AnswerChart chartOf(const dice::Question& question, const QList<dice::Answer>& answers, dice::Measure measure) {
    if (question.range)
        return RangeChart{withValues(titleOf(question), question), *question.range, answers};

    const bool hasTitle = question.kind != dice::Question::Kind::Odds;
    return OddsChart{.series = answers.first().series,
                     .measure = measure,
                     .target = question.target,
                     .bands = question.bands,
                     .title = hasTitle ? withValues(titleOf(question), question) : QString()};
}

FormatTable<AnswerChart> oddsFormats() {
    return {fileFormat<AnswerChart>({"png", Tr::tr("Chart as PNG"), {"png"}},
                                    [](const AnswerChart& chart) { return toPng(chartPicture(chart)); }),
            fileFormat<AnswerChart>({"svg", Tr::tr("Chart as SVG"), {"svg"}},
                                    [](const AnswerChart& chart) { return toSvg(chartPicture(chart)); }),
            fileFormat<AnswerChart>({"csv", Tr::tr("Odds as CSV"), {"csv"}}, chartCsv)};
}

} // namespace chancery::render
