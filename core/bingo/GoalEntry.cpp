#include "core/bingo/GoalEntry.h"

#include "core/bingo/Fields.h"

namespace chancery::bingo {
namespace {

bool isSoundTypeField(const JsonMember& field) {
    if (field.key != u"types" && field.key != u"Types" && field.key != u"subtypes")
        return false;
    if (field.value.isArray())
        return std::ranges::all_of(field.value.items(), &Json::isString);
    return field.value.isObject() && std::ranges::all_of(field.value.members(), &Json::isNumber, &JsonMember::value);
}

QList<GoalType> typesOfValue(const Json& value) {
    QList<GoalType> types;
    for (const Json& name : namesIn(value)) {
        GoalType& type = types.emplace_back(GoalType{plainText(name), {}, name.isString()});
        if (const Json& minutes = value[type.name]; minutes.isNumber())
            type.minutes = minutes.toDouble();
    }
    return types;
}

} // namespace

GoalEntry::GoalEntry(QString name) : m_form(Form::Name), m_name(std::move(name)) {}

GoalEntry::GoalEntry(const Json& value) {
    if (value.isString()) {
        *this = GoalEntry(value.toString());
        return;
    }
    if (!value.isObject()) {
        m_others = value;
        return;
    }

    m_form = Form::Fields;
    Json::Object others;
    for (const JsonMember& field : value.members()) {
        m_keys << field.key;
        if (m_nameKey.isEmpty() && (field.key == u"name" || field.key == u"Desc") && field.value.isString()) {
            m_nameKey = field.key;
            m_name = field.value.toString();
        } else if (isSoundTypeField(field)) {
            m_typeFields.append({field.key, typesOfValue(field.value), field.value.isObject()});
        } else {
            others << field;
        }
    }
    m_others = Json::object(others);
}

Json GoalEntry::toJson() const {
    if (isString())
        return m_name;
    return isObject() ? Json::object(members()) : m_others;
}

QString GoalEntry::text(QAnyStringView key) const {
    return isNameKey(key) ? m_name : m_others[key].toString();
}

QList<GoalType> GoalEntry::types(QAnyStringView key) const {
    const TypeField* field = typeField(key);
    return field ? field->types : typesOfValue(m_others[key]);
}

bool GoalEntry::contains(QAnyStringView key) const {
    return isNameKey(key) || typeField(key) || m_others.contains(key);
}

Json GoalEntry::operator[](QAnyStringView key) const {
    if (isNameKey(key))
        return m_name;
    const TypeField* field = typeField(key);
    if (!field)
        return m_others[key];

    Json value = field->hasMinutes ? Json::object() : Json::array();
    for (const GoalType& type : field->types) {
        if (type.minutes)
            value.set(type.name, *type.minutes);
        else
            value.append(type.name);
    }
    return value;
}

Json::Object GoalEntry::members() const {
    // The other fields are in order already, which saves searching for each.
    Json::Object all;
    auto other = m_others.members().begin();
    for (const QString& key : m_keys) {
        if (other != m_others.members().end() && other->key == key)
            all << *other++;
        else
            all.append({key, (*this)[key]});
    }
    return all;
}

void GoalEntry::set(const QString& key, const Json& value) {
    Json whole = Json::object(members());
    whole.set(key, value);
    *this = whole;
}

void GoalEntry::remove(const QString& key) {
    if (!contains(key))
        return;
    Json whole = toJson();
    whole.remove(key);
    *this = whole;
}

const GoalEntry::TypeField* GoalEntry::typeField(QAnyStringView key) const {
    for (const TypeField& field : m_typeFields) {
        if (key == QAnyStringView(field.key))
            return &field;
    }
    return nullptr;
}

} // namespace chancery::bingo
