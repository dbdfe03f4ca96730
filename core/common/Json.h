#pragma once

#include <QList>
#include <QStringList>

#include <concepts>
#include <variant>

namespace chancery {

struct JsonMember;

/// A JSON value that keeps the order of keys and is cheap to copy, so that documents can hold one.
/// Asking for the wrong type gives an empty value and never throws. `JsonText.h` reads and writes the text.
class Json {
public:
    using Array = QList<Json>;
    using Object = QList<JsonMember>;

    Json();
    Json(bool value);
    Json(double value);
    template <std::integral Integer>
    Json(Integer value) : Json(Whole{static_cast<qint64>(value)}) {}
    Json(QString value);
    Json(const char* value);
    Json(const QStringList& values);
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    static Json array(Array items = {});
    /// The keys must differ.
    static Json object(Object members);
    static Json object();

    bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    bool isBool() const { return std::holds_alternative<bool>(m_value); }
    bool isNumber() const { return std::holds_alternative<double>(m_value) || std::holds_alternative<Whole>(m_value); }
    /// True for 3 and 3.0 alike.
    bool isInteger() const;
    bool isString() const { return std::holds_alternative<QString>(m_value); }
    bool isArray() const { return std::holds_alternative<Array>(m_value); }
    bool isObject() const { return std::holds_alternative<Object>(m_value); }

    bool toBool(bool otherwise = false) const;
    double toDouble(double otherwise = 0) const;
    qint64 toInteger(qint64 otherwise = 0) const;
    QString toString(const QString& otherwise = {}) const;
    /// The strings among an array's items.
    QStringList toStringList() const;
    const Array& items() const;
    const Object& members() const;

    /// Keys are searched one by one: walk `members()` to read a large object.
    const Json* find(QAnyStringView key) const;
    bool contains(QAnyStringView key) const { return find(key) != nullptr; }
    /// Null where there is no such member or item.
    const Json& operator[](QAnyStringView key) const;
    const Json& at(qsizetype index) const;

    /// Replaces the member where it stands, or adds it last. Anything but an object first becomes an empty one.
    void set(const QString& key, Json value);
    void remove(QAnyStringView key);
    /// Anything but an array first becomes an empty one.
    void append(Json item);

    bool operator==(const Json& other) const;

private:
    struct Whole {
        qint64 value;
        bool operator==(const Whole&) const = default;
    };
    explicit Json(Whole value);

    std::variant<std::monostate, bool, Whole, double, QString, Array, Object> m_value;
};

struct JsonMember {
    QString key;
    Json value;

    bool operator==(const JsonMember&) const = default;
};

} // namespace chancery
