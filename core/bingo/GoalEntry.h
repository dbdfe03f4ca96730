#pragma once

#include "core/common/Json.h"

#include <optional>

namespace chancery::bingo {

struct GoalType {
    QString name;
    std::optional<double> minutes; ///< What it saves on a line, in a list for `oot`.
    bool isText = true;            ///< A stray `null` or number is a type too. Its name is then its JSON.

    bool operator==(const GoalType&) const = default;
};

/// A goal as Bingosync reads it. Its name and types are typed values. Other fields, and faulty values, lie beside
/// them as they were written, so that `toJson` gives back what was read, in its order.
///
/// Accessors take a key because generators spell theirs differently: `name` or `Desc`, `types` or `Types`.
class GoalEntry {
public:
    GoalEntry() = default;
    GoalEntry(const Json& value);
    GoalEntry(QString name);
    GoalEntry(const char* name) : GoalEntry(QString(name)) {}

    Json toJson() const;

    bool isNull() const { return m_form == Form::Other && m_others.isNull(); }
    /// Whether it is a bare name.
    bool isString() const { return m_form == Form::Name; }
    bool isObject() const { return m_form == Form::Fields; }
    /// A tier in the place of a goal.
    bool isArray() const { return m_others.isArray(); }

    /// Empty unless it is a bare name.
    QString toString() const { return isString() ? m_name : QString(); }
    /// Empty unless the field holds text.
    QString text(QAnyStringView key) const;
    /// A faulty field gives what the generators make of it.
    QList<GoalType> types(QAnyStringView key) const;

    bool contains(QAnyStringView key) const;
    /// Any field as JSON, for cells and files; null if it is absent.
    Json operator[](QAnyStringView key) const;
    const QStringList& keys() const { return m_keys; }
    Json::Object members() const;
    /// Replaces the field where it stands, or adds it last. Anything but an object first becomes an empty one.
    void set(const QString& key, const Json& value);
    void remove(const QString& key);

    bool operator==(const GoalEntry&) const = default;

private:
    enum class Form { Name, Fields, Other };
    struct TypeField {
        QString key;
        QList<GoalType> types;
        bool hasMinutes = false;

        bool operator==(const TypeField&) const = default;
    };

    const TypeField* typeField(QAnyStringView key) const;
    bool isNameKey(QAnyStringView key) const { return !m_nameKey.isEmpty() && key == QAnyStringView(m_nameKey); }

    Form m_form = Form::Other;
    QString m_name;
    QString m_nameKey;
    QList<TypeField> m_typeFields;
    Json m_others;      ///< The remaining fields; or, for `Form::Other`, the whole value.
    QStringList m_keys; ///< Of all fields, in order.
};

} // namespace chancery::bingo
