#include "app/cli/dice/AskedRolls.h"

#include "app/cli/TextTable.h"
#include "core/common/Tr.h"

namespace chancery::cli {

QList<Option> expressionOptions() {
    return {{{"dialect"}, "NAME", Tr::tr("Read expressions as a program does: %1").arg(dice::dialectIds().join(", "))},
            {{"set"}, "NAME=VALUE", Tr::tr("Give a variable its value; may be repeated")},
            {{"rolls"}, "FILE", Tr::tr("A file of named rolls, whose names then stand for their expressions")}};
}

std::optional<AskedRolls> AskedRolls::of(const Invocation& call) {
    AskedRolls asked(call);
    asked.m_dialect = *dice::dialectWithId(call.choice("dialect", dice::dialectIds()));
    for (const QString& text : call.values("set"))
        asked.set(nameAndValue("set", text));
    if (!call.isSet("rolls"))
        return asked;

    const Result<dice::RollBook> book = dice::loadRollBook(call.value("rolls"));
    if (!book) {
        call.fail(book.diagnostics);
        return std::nullopt;
    }
    asked.m_book = *book;
    asked.m_variables = book->values() + asked.m_variables;
    return asked;
}

dice::AskedRoll AskedRolls::roll(const QString& argument) const {
    dice::AskedRoll asked = dice::rollFor(m_book, argument);
    if (asked.dialect == dice::Dialect::Default)
        asked.dialect = m_dialect;
    return asked;
}

std::optional<dice::Expression> AskedRolls::checked(const dice::AskedRoll& roll) const {
    if (const std::optional<Diagnostic> fault = dice::dialectFault(m_book, roll.name)) {
        m_call->fail({*fault});
        return std::nullopt;
    }

    const dice::Parsed parsed = dice::parse(roll.text, {roll.dialect, m_variables});
    Diagnostics diagnostics = parsed.diagnostics();
    if (parsed.expression) {
        m_call->report(diagnostics);
        return parsed.expression;
    }

    const dice::Remark& refusal = parsed.remarks.first();
    if (!refusal.variable.isEmpty())
        diagnostics.first().cause = Tr::tr("%1; give it one with --set").arg(diagnostics.first().cause);
    m_call->report(diagnostics);
    Json error = errorJson(diagnostics.first())["error"];
    if (!refusal.repair.isEmpty())
        error.set("suggestion", refusal.repair);
    m_call->printJson(Json::object({{"error", error}}));

    if (refusal.length > 0 && roll.text.size() <= dice::limits::characters) {
        const QString indent(displayWidth(roll.text.left(refusal.position)), u' ');
        const qsizetype width = std::max<qsizetype>(1, displayWidth(roll.text.mid(refusal.position, refusal.length)));
        m_call->remark("  " + roll.text + "\n  " + indent + QString(width, u'^'));
    }
    return std::nullopt;
}

dice::Variable nameAndValue(const QString& option, const QString& text) {
    const dice::Variable variable{text.section(u'=', 0, 0).trimmed(), text.section(u'=', 1).trimmed()};
    if (dice::variableKey(variable.name).isEmpty() || variable.value.isEmpty())
        throw UsageError{Tr::tr("--%1 takes a name, = and a value, not \"%2\"").arg(option, excerpt(text))};
    return variable;
}

} // namespace chancery::cli
