#include "app/cli/ReadChoices.h"

#include "core/common/Tr.h"

namespace chancery::cli {
namespace {

QStringList roleIdsOf(const QList<sheets::RoleInfo>& roles) {
    QStringList ids;
    for (const sheets::RoleInfo& role : roles)
        ids << role.id;
    return ids;
}

Encoding chosenEncoding(const QString& name) {
    if (const std::optional<Encoding> encoding = encodingNamed(name))
        return *encoding;
    QStringList names;
    for (const EncodingInfo& info : encodings())
        names << info.name;
    throw UsageError{Tr::tr("--%1 takes one of %2, not \"%3\"").arg("encoding", names.join(", "), name)};
}

} // namespace

QList<Option> readChoiceOptions(const QList<sheets::RoleInfo>& roles) {
    return {{{"column"},
             "HEADING=ROLE",
             Tr::tr("What a column holds: %1; may be repeated").arg(roleIdsOf(roles).join(", "))},
            {{"no-header"}, {}, Tr::tr("The first row is data; the columns are \"column 1\" and so on")},
            {{"encoding"}, "NAME", Tr::tr("For text that is not Unicode: Shift-JIS, Windows-1251 and the like")}};
}

sheets::ReadChoices readChoices(const Invocation& call, const QList<sheets::RoleInfo>& roles) {
    sheets::ReadChoices choices{.isHeaderless = call.isSet("no-header"), .sheet = call.value("sheet")};
    if (call.isSet("encoding"))
        choices.encoding = chosenEncoding(call.value("encoding"));

    for (const QString& choice : call.values("column")) {
        const QString heading = choice.section(u'=', 0, -2).trimmed();
        const QString role = choice.section(u'=', -1).trimmed().toLower();
        if (heading.isEmpty() || !roleIdsOf(roles).contains(role))
            throw UsageError{Tr::tr("--column takes HEADING=ROLE, where the role is one of %1, not \"%2\"")
                                 .arg(roleIdsOf(roles).join(", "), choice)};
        choices.columns.append({heading, role});
    }
    return choices;
}

} // namespace chancery::cli
