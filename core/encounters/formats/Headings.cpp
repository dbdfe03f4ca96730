#include "core/encounters/formats/Headings.h"

#include "core/common/Tr.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/tables/OwnTable.h"

#include <QMap>
#include <QRegularExpression>

namespace chancery::encounters {
namespace {

using sheets::headingKey;

/// The headings of a campaign's own list come before those that only an import has.
constexpr qsizetype importRank = 100;

Heading listHeading(const QString& heading) {
    static const QMap<Field, ColumnRole> roles{{Field::Id, ColumnRole::Id},
                                               {Field::Name, ColumnRole::Name},
                                               {Field::Factor, ColumnRole::Factor},
                                               {Field::Tags, ColumnRole::Tag},
                                               {Field::OnlyWhen, ColumnRole::OnlyWhen},
                                               {Field::Notes, ColumnRole::Notes},
                                               {Field::Quantity, ColumnRole::Quantity}};
    const std::optional<FieldHeading> known = fieldOfHeading(heading, ListKind::Encounters);
    return known ? Heading{roles.value(known->field, ColumnRole::Extra), known->rank} : Heading();
}

Heading importHeading(const QString& heading) {
    static const QList<std::pair<ColumnRole, QStringList>> synonyms{
        {ColumnRole::Roll, {"roll", "range", "die", "dice", "dieroll", "diceroll"}},
        {ColumnRole::Low, {"low", "min", "from"}},
        {ColumnRole::High, {"high", "max", "to"}},
        {ColumnRole::Name, {"encounters", "monsters", "creatures", "monstername", "creaturename", "result"}},
        {ColumnRole::Terrain,
         {"environment", "environments", "habitat", "habitats", "terrain", "terrains", "biome", "biomes", "region",
          "regions", "location", "locations", "climateterrain"}},
        {ColumnRole::Chance, {"chance", "percent", "probability", "%", "weight"}}};
    const QString key = heading == u"%" ? heading : headingKey(heading);
    for (const auto& [role, keys] : synonyms) {
        if (keys.contains(key))
            return {role, importRank + keys.indexOf(key)};
    }
    return {};
}

const QList<std::pair<QString, ColumnRole>>& roleIds() {
    static const QList<std::pair<QString, ColumnRole>> ids{
        {"name", ColumnRole::Name},          {"name", ColumnRole::Result},   {"roll", ColumnRole::Roll},
        {"roll", ColumnRole::Low},           {"roll", ColumnRole::High},     {"tag", ColumnRole::Terrain},
        {"tag", ColumnRole::Tick},           {"tag", ColumnRole::Tag},       {"factor", ColumnRole::Factor},
        {"chance", ColumnRole::Chance},      {"notes", ColumnRole::Notes},   {"quantity", ColumnRole::Quantity},
        {"only-when", ColumnRole::OnlyWhen}, {"ignore", ColumnRole::Ignored}};
    return ids;
}

} // namespace

Heading readHeading(const QString& heading) {
    constexpr qsizetype longestHeading = 200;
    if (heading.isEmpty() || heading.size() > longestHeading)
        return {};
    if (const Heading added = importHeading(heading); added.role != ColumnRole::Extra)
        return added;
    if (const Heading listed = listHeading(heading); listed.role != ColumnRole::Extra)
        return listed;

    const DieInHeading found = findDie(heading);
    const bool isAlone = found.words.isEmpty() || importHeading(found.words).role == ColumnRole::Roll;
    if (!found.die.isEmpty() && (isAlone || heading.endsWith(u')')))
        return {ColumnRole::Roll};
    return {};
}

DieInHeading findDie(const QString& heading) {
    static const QString term = R"(\d{0,4}d ?(?:\d{1,6}|%))";
    static const QRegularExpression form(
        QString(R"((?<![\p{L}\p{N}])%1(?:\s*[-+*]\s*(?:%1|\d+)){0,20}(?![\p{L}\p{N}]))").arg(term),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression leftovers(R"(\(\s*(?:roll|dice:)?\s*\)|^\s*dice:|[\s:,-]+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(heading);
    if (!match.hasMatch())
        return {{}, heading};

    QString die = match.captured().toLower().remove(u' ');
    if (die == u"1d6*10+1d6" || die == u"d6*10+d6")
        die = "d66";
    else if (die == u"d00")
        die = "d100";
    const QString words = QString(heading).remove(match.capturedStart(), match.capturedLength());
    return {die, words.simplified().remove(leftovers).simplified()};
}

bool isTickHeading(const QString& heading) {
    static const QRegularExpression terrain(
        "^(?:(?:arctic|cave|coast|coastal|desert|dungeon|forest|grassland|hill|jungle|mountain|plain|river|road|ruin|"
        "sea|swamp|underdark|underwater|urban)s?|city|cities|marsh|marshes)$");
    return terrain.match(headingKey(heading)).hasMatch();
}

QList<sheets::RoleInfo> columnRoles() {
    return {{"name", Tr::tr("Encounter")},
            {"roll", Tr::tr("Roll")},
            {"tag", Tr::tr("Terrain or Tag")},
            {"factor", Tr::tr("Factor")},
            {"chance", Tr::tr("Chance")},
            {"quantity", Tr::tr("Quantity")},
            {"notes", Tr::tr("Notes")},
            {"only-when", Tr::tr("Only When")},
            {sheets::extraRole.toString(), Tr::tr("Keep as It Is")},
            {sheets::ignoredRole.toString(), Tr::tr("Leave Out")}};
}

ColumnRole roleWithId(const QString& id) {
    const auto found = std::ranges::find(roleIds(), id, &std::pair<QString, ColumnRole>::first);
    return found == roleIds().end() ? ColumnRole::Extra : found->second;
}

QString roleId(ColumnRole role) {
    const auto found = std::ranges::find(roleIds(), role, &std::pair<QString, ColumnRole>::second);
    return found == roleIds().end() ? sheets::extraRole.toString() : found->first;
}

} // namespace chancery::encounters
