#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/text/Template.h"

#include <QHash>

namespace chancery::worlds {

constexpr int greatestNumber = 1'000'000'000;

/// A value of the file and its JSON path. `json` is null where the key is absent.
struct Field {
    const Json* json = nullptr;
    QString path;

    Field operator[](const char* key) const { return {json ? json->find(key) : nullptr, path + u'.' + key}; }
    Field at(qsizetype index) const { return {&json->at(index), path + QString("[%1]").arg(index)}; }
};

/// Reads the values of a template file, and collects what is wrong with them. A faulty value reads as its default.
class FieldReader {
public:
    enum class Lines { One, Many };

    explicit FieldReader(const Json& root);

    void refuse(const Field& field, const QString& cause, const QString& id = "bad-value");
    void warn(const Field& field, const QString& id, const QString& cause);
    void add(Diagnostic problem, const Field& field);
    const Diagnostics& found() const { return m_found; }

    /// `newKeys` are those of version 2.
    void expectObject(const Field& field, const QStringList& keys, const QStringList& newKeys = {});
    /// A key of version 2. In a file of version 1 it is the author's own, and reads as absent.
    Field newer(const Field& owner, const char* key) const;

    QList<Field> listed(const Field& field);
    int number(const Field& field, int least, int most, int otherwise);
    bool flag(const Field& field);
    /// The index in `words`.
    std::optional<int> word(const Field& field, const QStringList& words);
    QString plain(const Field& field, Lines lines);
    /// The same for text that the program wrote, which may be longer than any that is typed.
    QString unlimited(const Field& field, Lines lines);
    text::Template text(const Field& field, Lines lines = Lines::Many);

    /// The index of the template with this id.
    std::optional<int> reference(const Field& field);
    QHash<QString, int>& templateIds() { return m_templateIds; }

private:
    bool m_isVersionOne;
    QHash<QString, int> m_templateIds;
    Diagnostics m_found;
};

} // namespace chancery::worlds
