#pragma once

#include "app/cli/Invocation.h"
#include "core/dice/RollBook.h"

namespace chancery::cli {

/// `--dialect`, `--set` and `--rolls`.
QList<Option> expressionOptions();

/// Turns arguments into expressions, as those options say.
class AskedRolls {
public:
    /// Nothing after reporting a file that cannot be read. Throws `UsageError`.
    static std::optional<AskedRolls> of(const Invocation& call);

    const QList<dice::Variable>& variables() const { return m_variables; }
    void set(const dice::Variable& variable) { m_variables << variable; }
    /// `--dialect` also applies to a named roll that has none of its own.
    dice::AskedRoll roll(const QString& argument) const;
    /// Reports the warnings, or the refusal with its place underlined.
    std::optional<dice::Expression> checked(const dice::AskedRoll& roll) const;

private:
    explicit AskedRolls(const Invocation& call) : m_call(&call) {}

    const Invocation* m_call;
    dice::RollBook m_book;
    dice::Dialect m_dialect = dice::Dialect::Default;
    QList<dice::Variable> m_variables;
};

/// "str=3". Throws `UsageError`, naming `option`.
dice::Variable nameAndValue(const QString& option, const QString& text);

} // namespace chancery::cli
