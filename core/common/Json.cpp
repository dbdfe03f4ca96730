#include "core/common/Json.h"

#include <cmath>

namespace chancery {
namespace {

const Json& nullJson() {
    static const Json null;
    return null;
}

} // namespace

Json::Json() = default;
Json::Json(bool value) : m_value(value) {}
Json::Json(double value) : m_value(value) {}
Json::Json(Whole value) : m_value(value) {}
Json::Json(QString value) : m_value(std::move(value)) {}
Json::Json(const char* value) : m_value(QString::fromUtf8(value)) {}
Json::Json(const QStringList& values) : m_value(Array(values.begin(), values.end())) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array(Array items) {
    Json made;
    made.m_value.emplace<Array>(std::move(items));
    return made;
}

Json Json::object(Object members) {
    Json made;
    made.m_value.emplace<Object>(std::move(members));
    return made;
}

Json Json::object() {
    return object({});
}

bool Json::isInteger() const {
    if (const double* number = std::get_if<double>(&m_value))
        return std::abs(*number) <= 0x1p53 && std::trunc(*number) == *number;
    return std::holds_alternative<Whole>(m_value);
}

bool Json::toBool(bool otherwise) const {
    return isBool() ? std::get<bool>(m_value) : otherwise;
}

double Json::toDouble(double otherwise) const {
    if (const Whole* whole = std::get_if<Whole>(&m_value))
        return static_cast<double>(whole->value);
    return isNumber() ? std::get<double>(m_value) : otherwise;
}

qint64 Json::toInteger(qint64 otherwise) const {
    if (const Whole* whole = std::get_if<Whole>(&m_value))
        return whole->value;
    return isInteger() ? static_cast<qint64>(toDouble()) : otherwise;
}

QString Json::toString(const QString& otherwise) const {
    return isString() ? std::get<QString>(m_value) : otherwise;
}

QStringList Json::toStringList() const {
    QStringList strings;
    for (const Json& item : items()) {
        if (item.isString())
            strings << item.toString();
    }
    return strings;
}

const Json::Array& Json::items() const {
    static const Array none;
    return isArray() ? std::get<Array>(m_value) : none;
}

const Json::Object& Json::members() const {
    static const Object none;
    return isObject() ? std::get<Object>(m_value) : none;
}

const Json* Json::find(QAnyStringView key) const {
    for (const JsonMember& member : members()) {
        if (QAnyStringView::equal(member.key, key))
            return &member.value;
    }
    return nullptr;
}

const Json& Json::operator[](QAnyStringView key) const {
    const Json* found = find(key);
    return found ? *found : nullJson();
}

const Json& Json::at(qsizetype index) const {
    return index >= 0 && index < items().size() ? items()[index] : nullJson();
}

void Json::set(const QString& key, Json value) {
    Object& all = isObject() ? std::get<Object>(m_value) : m_value.emplace<Object>();
    for (JsonMember& member : all) {
        if (member.key == key) {
            member.value = std::move(value);
            return;
        }
    }
    all.append({key, std::move(value)});
}

void Json::remove(QAnyStringView key) {
    if (Object* all = std::get_if<Object>(&m_value))
        all->removeIf([key](const JsonMember& member) { return QAnyStringView::equal(member.key, key); });
}

void Json::append(Json item) {
    (isArray() ? std::get<Array>(m_value) : m_value.emplace<Array>()).append(std::move(item));
}

bool Json::operator==(const Json& other) const {
    if (isNumber() && other.isNumber() && m_value.index() != other.m_value.index())
        return toDouble() == other.toDouble();
    return m_value == other.m_value;
}

} // namespace chancery
