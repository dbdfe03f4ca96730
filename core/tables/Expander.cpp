#include "core/tables/Expander.h"

#include "core/common/Tr.h"
#include "core/text/Directives.h"

namespace chancery::tables {
namespace {

class Expander {
public:
    Expander(const Book& book, random::Random& random, const RollElsewhere& elsewhere, text::Scope* scope)
        : m_book(book), m_random(random), m_elsewhere(elsewhere), m_scope(scope) {}

    Result<QString> expand(const text::Template& text) {
        return text::expand(
            text, m_random, [this](const QString& name) { return call(name); }, m_scope);
    }

    Diagnostics warnings;

private:
    Result<QString> call(const QString& name) {
        if (m_depth == deepestCall || m_calls == mostCalls || m_length > longestExpansion)
            return cutShort(name);

        const std::optional<text::Template> entry = pick(name);
        if (!entry)
            return Diagnostic::error("unknown-table", Tr::tr("there is no table \"%1\"").arg(excerpt(name)));

        ++m_calls;
        m_length += entry->source().size();
        ++m_depth;
        Result<QString> expanded = expand(*entry);
        --m_depth;
        return expanded;
    }

    std::optional<text::Template> pick(const QString& name) {
        const int index = m_book.indexOf(name);
        if (index < 0)
            return m_elsewhere ? m_elsewhere(name, m_random) : std::nullopt;

        const Table& table = m_book.tables()[index];
        return table.canBeRolled() ? table.entries[weightedPick(table.weights, m_random)] : text::Template();
    }

    QString cutShort(const QString& name) {
        if (warnings.isEmpty())
            warnings << Diagnostic::warning(
                "expansion-limit",
                Tr::tr("a text was cut short at the table \"%4\": tables may be called %1 deep and %L2 times, for %L3 "
                       "characters; make the entries that lead out more common")
                    .arg(deepestCall)
                    .arg(mostCalls)
                    .arg(longestExpansion)
                    .arg(excerpt(name)));
        return "…";
    }

    const Book& m_book;
    random::Random& m_random;
    const RollElsewhere& m_elsewhere;
    text::Scope* m_scope;
    int m_depth = 0;
    int m_calls = 0;
    qsizetype m_length = 0;
};

} // namespace

Result<QString> expand(const text::Template& text, const Book& book, random::Random& random,
                       const RollElsewhere& elsewhere, text::Scope* scope) {
    Expander expander(book, random, elsewhere, scope);
    Result<QString> expanded = expander.expand(text);
    expanded.diagnostics << expander.warnings;
    return expanded;
}

} // namespace chancery::tables
