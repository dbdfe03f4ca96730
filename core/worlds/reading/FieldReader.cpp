#include "core/worlds/reading/FieldReader.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"

namespace chancery::worlds {

FieldReader::FieldReader(const Json& root) : m_isVersionOne(root["version"].toInteger() == 1) {}

void FieldReader::add(Diagnostic problem, const Field& field) {
    constexpr qsizetype mostFaults = 1000;
    problem.where = {.part = field.path};
    problem.anchor = {};
    if (m_found.size() < mostFaults || (problem.isError() && !hasErrors(m_found)))
        m_found << problem;
}

void FieldReader::refuse(const Field& field, const QString& cause, const QString& id) {
    add(Diagnostic::error(id, cause), field);
}

void FieldReader::warn(const Field& field, const QString& id, const QString& cause) {
    add(Diagnostic::warning(id, cause), field);
}

void FieldReader::expectObject(const Field& field, const QStringList& keys, const QStringList& newKeys) {
    if (!field.json)
        return;
    if (!field.json->isObject())
        refuse(field, Tr::tr("this must be an object in braces"));

    for (const JsonMember& member : field.json->members()) {
        const bool isNew = newKeys.contains(member.key);
        if (keys.contains(member.key) || (isNew && !m_isVersionOne))
            continue;
        const QString cause = isNew ? Tr::tr("the key \"%1\" has no effect in version 1; set \"version\" to 2")
                                    : Tr::tr("the key \"%1\" is unknown; it is kept, and has no effect");
        warn({nullptr, field.path + u'.' + excerpt(member.key)}, "unknown-key", cause.arg(excerpt(member.key)));
    }
}

Field FieldReader::newer(const Field& owner, const char* key) const {
    return m_isVersionOne ? Field{nullptr, owner[key].path} : owner[key];
}

QList<Field> FieldReader::listed(const Field& field) {
    if (field.json && !field.json->isArray())
        refuse(field, Tr::tr("this must be a list in square brackets"));
    QList<Field> items;
    for (qsizetype i = 0; field.json && i < field.json->items().size(); ++i)
        items << field.at(i);
    return items;
}

int FieldReader::number(const Field& field, int least, int most, int otherwise) {
    if (!field.json)
        return otherwise;
    const qint64 value = field.json->toInteger(least - 1);
    if (value >= least && value <= most)
        return static_cast<int>(value);
    refuse(field, Tr::tr("this must be a whole number from %L1 to %L2").arg(least).arg(most));
    return otherwise;
}

bool FieldReader::flag(const Field& field) {
    if (field.json && !field.json->isBool())
        refuse(field, Tr::tr("this must be true or false"));
    return field.json && field.json->toBool();
}

std::optional<int> FieldReader::word(const Field& field, const QStringList& words) {
    if (!field.json)
        return std::nullopt;
    if (const qsizetype index = words.indexOf(field.json->toString()); index >= 0)
        return static_cast<int>(index);
    refuse(field, Tr::tr("this must be one of %1").arg(words.join(", ")));
    return std::nullopt;
}

QString FieldReader::plain(const Field& field, Lines lines) {
    constexpr int longestText = 2000;
    const QString value = field.json ? field.json->toString() : QString();
    if (value.size() <= longestText || value.toUcs4().size() <= longestText)
        return unlimited(field, lines);

    refuse(field, Tr::tr("this text is over %L1 characters long").arg(longestText), "limit");
    return {};
}

QString FieldReader::unlimited(const Field& field, Lines lines) {
    if (!field.json)
        return {};

    QString value = field.json->toString();
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n'; };
    if (!field.json->isString())
        refuse(field, Tr::tr("this must be text in quotes"));
    else if (std::any_of(value.cbegin(), value.cend(), isControl))
        refuse(field, Tr::tr("this text holds a control character, such as a tab"));
    else if (lines == Lines::One && value.contains(u'\n'))
        refuse(field, Tr::tr("this text must be a single line"));
    else
        return value;
    return {};
}

text::Template FieldReader::text(const Field& field, Lines lines) {
    auto parsed = text::Template::parse(plain(field, lines), text::Syntax::Story);
    if (const text::TextFault* fault = parsed.fault())
        refuse(field, Tr::tr("at character %1: %2").arg(fault->position + 1).arg(fault->cause), "bad-directive");
    return parsed;
}

std::optional<int> FieldReader::reference(const Field& field) {
    if (!field.json)
        return std::nullopt;
    if (const auto found = m_templateIds.constFind(field.json->toString()); found != m_templateIds.cend())
        return *found;
    refuse(field, Tr::tr("no template has the id %1").arg(excerpt(QString::fromUtf8(compactJson(*field.json)))),
           "unknown-id");
    return std::nullopt;
}

} // namespace chancery::worlds
