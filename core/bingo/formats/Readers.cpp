#include "core/bingo/formats/Readers.h"

#include "core/bingo/Fields.h"
#include "core/bingo/InPlay.h"
#include "core/bingo/Ranges.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {
namespace {

bool holdsNothing(const Json& value) {
    return value.isNull() || value == Json("") || value == Json::array() || value == Json::object();
}

} // namespace

Diagnostic tooManyGoals(const QString& file) {
    return Diagnostic::error("limit", Tr::tr("the list has more than %L1 goals").arg(mostGoals), {file});
}

std::optional<Diagnostic> refuseBinary(const QString& text, const QString& file) {
    if (!text.contains(QChar(0)))
        return std::nullopt;
    return Diagnostic::error("wrong-format",
                             Tr::tr("this is not a text file; save the list as CSV, JSON or plain text"), {file});
}

bool looksLikeJsonList(const QString& text) {
    const QString start = QStringView(text).trimmed().left(4096).toString().simplified().remove(u' ');
    return start.startsWith("{\"") || start.startsWith("[{") || start.startsWith("[[") || start.startsWith("[\"") ||
           start.startsWith("[null");
}

Result<GoalList> listByTiers(QList<Goal> goals, const ReadOptions& options) {
    const int lastTier = infoOf(Generator::SrlV5).tiers;
    QSet<int> tiers;
    for (const Goal& goal : std::as_const(goals)) {
        if (goal.tier >= 1 && goal.tier <= lastTier)
            tiers << goal.tier;
    }
    const std::optional<Generator> chosen = options.generator ? options.generator : options.sheetGenerator;
    const bool usesTiers = chosen ? infoOf(*chosen).tiers > 0 : tiers.size() == lastTier;

    Diagnostics warnings;
    if (!usesTiers && !chosen && std::ranges::any_of(goals, [](const Goal& goal) { return goal.tier != noTier; }))
        warnings << Diagnostic::warning(
            "difficulty-unused", Tr::tr("difficulty is not used, because only %n of the tiers 1 to 25 have goals; "
                                        "every goal is dealt",
                                        nullptr, static_cast<int>(tiers.size())));
    for (Goal& goal : goals) {
        if (!usesTiers && goal.tier != noTier)
            goal.entry.set("difficulty", std::exchange(goal.tier, noTier));
    }

    GoalList list = emptyList(usesTiers ? Generator::SrlV5 : Generator::Simple);
    list.goals = std::move(goals);
    return {list, warnings};
}

Result<GoalList> asPlainList(const GoalList& list) {
    if (list.script)
        return list;
    const InPlay inPlay(list);
    Result<GoalList> plain = withRangesFilled(inPlay.list());
    plain.diagnostics = inPlay.inWhole(plain.diagnostics) + inPlay.losses();
    return plain;
}

void FieldTaker::start(const Goal& goal) {
    loseTheRest();
    m_goal = goal;
    m_rest = goal.entry.members();
}

QString FieldTaker::takeName() {
    const Column& name = generatorColumns(m_list.generator).first();
    m_rest.removeIf([&name](const JsonMember& member) { return member.key == name.key; });
    return cellText(m_goal, name);
}

Json FieldTaker::take(const QStringList& headings) {
    for (const QString& heading : headings) {
        const QString key = sheets::headingKey(heading);
        for (qsizetype at = 0; at < m_rest.size(); ++at) {
            if (sheets::headingKey(m_rest.at(at).key) == key && !holdsNothing(m_rest.at(at).value))
                return m_rest.takeAt(at).value;
        }
    }
    return {};
}

QStringList FieldTaker::takeNames(const QStringList& headings) {
    const Json value = take(headings);
    QStringList names;
    for (const Json& name : namesIn(value.isString() ? parseCell(value.toString(), FieldKind::Names) : value))
        names << plainText(name);
    names.removeAll(QString());
    return names;
}

void FieldTaker::lose(const QString& field) {
    constexpr qsizetype mostNamed = 200;
    if (m_lost.size() < mostNamed && !m_lost.contains(field))
        m_lost << field;
}

void FieldTaker::loseTheRest() {
    for (const JsonMember& member : std::exchange(m_rest, {})) {
        if (!holdsNothing(member.value))
            lose(member.key);
    }
}

Diagnostics FieldTaker::losses(const QString& site) {
    loseTheRest();
    Diagnostics found;
    if (!m_lost.isEmpty())
        found << lossWarning(
            Tr::tr("%1 has no place for these, so they are left out: %2").arg(site, m_lost.join(", ")));
    if (m_list.shape() == Shape::Keyed || m_list.shape() == Shape::Timed)
        found << lossWarning(Tr::tr("the generator's settings are left out"));
    if (m_list.script)
        found << lossWarning(Tr::tr("the file's own generator is left out"));
    return found;
}

} // namespace chancery::bingo
