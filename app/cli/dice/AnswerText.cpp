#include "app/cli/dice/AnswerText.h"

#include "app/cli/TextTable.h"
#include "core/common/Tr.h"

namespace chancery::cli {
namespace {

using namespace dice;

QString barText(double share) {
    constexpr int longest = 40;
    const int eighths = qRound(share * longest * 8);
    return QString(eighths / 8, u'█') + QStringView(u" ▏▎▍▌▋▊▉")[eighths % 8];
}

void addOdds(Json& json, const Odds& odds) {
    Json::Object probabilities;
    for (const Odds::Line& line : odds.lines)
        probabilities.append(JsonMember{QString::number(line.total), line.exactly});

    json.set("mean", odds.mean);
    json.set("sd", odds.standardDeviation);
    if (odds.simulatedRolls > 0) {
        json.set("rolls", odds.simulatedRolls);
    } else {
        json.set("min", odds.least ? Json(*odds.least) : Json());
        json.set("max", odds.most ? Json(*odds.most) : Json());
        json.set("leftover", odds.leftover);
    }
    json.set("p", Json::object(probabilities));
}

Json bandsJson(const Bands& bands, const QList<Share>& shares) {
    Json list = Json::array();
    for (qsizetype band = 0; band < bands.count(); ++band) {
        const std::optional<qint64> low = bands.low(band);
        const std::optional<qint64> high = bands.high(band);
        Json json = Json::object(
            {{"low", low ? Json(*low) : Json()}, {"high", high ? Json(*high) : Json()}, {"p", shares[band].chance}});
        if (!bands.names.value(band).isEmpty())
            json.set("name", bands.names[band]);
        list.append(json);
    }
    return list;
}

} // namespace

QString terminalChart(const Odds& odds) {
    constexpr qint64 mostRows = 50;
    QList<Odds::Line> lines = odds.lines;
    qint64 band = 1;
    if (lines.size() > mostRows) {
        const auto [first, last] = odds.bulk(1e-4);
        band = (last - first) / mostRows + 1;
        lines.clear();
        for (qint64 total = first; total <= last; total += band) {
            const double atLeast = odds.chance(Measure::AtLeast, total);
            lines.append({total, atLeast - odds.chance(Measure::AtLeast, total + band), atLeast,
                          odds.chance(Measure::AtMost, total + band - 1)});
        }
    }
    const double tallest = std::ranges::max(lines, {}, &Odds::Line::exactly).exactly;
    TextTable table("rrrr");
    table.addRow({Tr::tr("Total"), Tr::tr("Exactly"), Tr::tr("At least"), Tr::tr("At most")});
    for (const Odds::Line& line : std::as_const(lines))
        table.addRow(
            {band == 1 ? QString::number(line.total) : Tr::tr("%1 to %2").arg(line.total).arg(line.total + band - 1),
             chanceText(line.exactly), chanceText(odds.chance(Measure::AtLeast, line.total)),
             chanceText(odds.chance(Measure::AtMost, line.total + band - 1)), barText(line.exactly / tallest)});
    return table.toString("  ");
}

QString sharesTable(const QList<Share>& shares) {
    TextTable table("lr");
    for (const Share& share : shares)
        table.addRow({share.name, chanceText(share.chance), barText(share.chance)});
    return table.toString("  ");
}

QString rangeTable(const Range& range, const QList<Answer>& answers) {
    QStringList headings{range.title()};
    for (const Figure& figure : answers.first().figures)
        headings << figure.name;
    double tallest = answers.first().figures.first().kind == Figure::Kind::Chance ? 1 : 1e-9;
    for (const Answer& answer : answers)
        tallest = std::max(tallest, answer.figures.first().value);

    TextTable table(QString(headings.size(), u'r'));
    table.addRow(headings);
    for (const Answer& answer : answers) {
        QStringList cells{QString::number(answer.value)};
        for (const Figure& figure : answer.figures)
            cells << (figure.kind == Figure::Kind::Mean ? QString::number(figure.value, 'f', 3) : figure.text());
        table.addRow(cells << barText(std::max(0.0, answer.figures.first().value) / tallest / 2));
    }
    return table.toString("  ");
}

Json answerJson(const Question& question, const Answer& answer) {
    const NamedOdds& first = answer.series.first();
    Json json = Json::object();
    if (question.kind == Question::Kind::Versus) {
        for (const Figure& figure : answer.figures)
            json.set(figure.id, figure.value);
    } else if (question.kind == Question::Kind::Attack) {
        const bool variesArmour = question.range && question.range->variable.isEmpty();
        json.set("ac", variesArmour ? answer.value : question.attack.armourClass);
        json.set("hit", answer.figure(u"hit"));
        json.set("crit", answer.figure(u"crit"));
        addOdds(json, first.odds);
    } else {
        json.set("expr", first.name);
        addOdds(json, first.odds);
    }

    if (question.target)
        json.set("meets_target", answer.figure(u"target"));
    if (question.bands.count() > 0)
        json.set("bands", bandsJson(question.bands, first.shares));
    if (question.range && !question.range->variable.isEmpty()) {
        json.set("variable", question.range->variable);
        json.set("value", answer.value);
    }
    return json;
}

} // namespace chancery::cli
