#include "core/bingo/checks/SynerGenChecks.h"

#include "core/bingo/checks/Places.h"
#include "core/bingo/generators/Layout.h"
#include "core/bingo/generators/SynerGen.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {
namespace {

class SynerGenChecker {
public:
    SynerGenChecker(const GoalList& list, const QList<int>& rows) : m_list(list), m_rows(rows), m_places(list) {}

    Diagnostics run() {
        const Catalogue catalogue(m_list);
        const SynerGenRules rules(catalogue);
        QSet<QString> declared;
        for (const JsonMember& type : m_list.frame["bingoTypes"].members()) {
            declared << type.key;
            if (catalogue.types.find(type.key) < 0)
                m_found << Places::atSetting("unused-type", Tr::tr("no goal has the type %1").arg(quoted(type.key)),
                                             "bingoTypes");
        }
        for (const int row : std::as_const(m_rows)) {
            if (m_list.goals[row].entry.isObject() && !m_list.goals[row].entry.contains("Desc"))
                warn("no-desc",
                     Tr::tr("this goal has no text, so its square shows %1").arg(quoted(catalogue.goals[row].text)),
                     row);
            for (const int type : catalogue.goals[row].types) {
                if (const QString name = plainText(catalogue.types.name(type)); !declared.contains(name))
                    warn("undeclared-type",
                         Tr::tr("the type %1 is not in \"bingoTypes\", so it has no limit").arg(quoted(name)), row,
                         Field::Types);
            }
        }
        checkReferences(rules);
        checkDiffs(rules);
        return m_found;
    }

private:
    void warn(const char* id, const QString& cause, int row, Field field = Field::Name) {
        m_found << m_places.atGoal(Diagnostic::Severity::Warning, id, cause, row, field);
    }

    void checkReferences(const SynerGenRules& rules) {
        QSet<std::pair<int, int>> exclusions;
        QHash<int, QSet<int>> listers;
        for (const int row : std::as_const(m_rows)) {
            for (const int other : rules.goals[row].excludes)
                exclusions.insert({row, other});
            for (const int other : rules.goals[row].synergy)
                listers[other] << row;
        }
        const auto nameOf = [&rules](int reference) { return quoted(plainText(rules.references.name(reference))); };
        for (const int row : std::as_const(m_rows)) {
            const SynerGenRules::Rule& rule = rules.goals[row];
            for (const int other : rule.excludes) {
                if (!rules.isGoal(other))
                    warn("dangling-exclude", Tr::tr("it excludes %1, which is no goal's key").arg(nameOf(other)), row,
                         Field::Excludes);
                else if (!exclusions.contains({other, row}) && (rule.diff == 0 || rule.diff != rules.goals[other].diff))
                    warn("one-way-exclude",
                         Tr::tr("it excludes %1, which does not exclude it, so both can appear")
                             .arg(m_places.goal(other)),
                         row, Field::Excludes);
            }
            for (const int other : rule.synergy) {
                if (!rules.isGoal(other) && listers[other].size() == 1)
                    warn("dangling-synergy",
                         Tr::tr("the synergy %1 is no goal's key, and no other goal lists it").arg(nameOf(other)), row,
                         Field::Synergy);
            }
        }
    }

    void checkDiffs(const SynerGenRules& rules) {
        QSet<int> numbers;
        QList<int> without;
        for (const int row : std::as_const(m_rows)) {
            const double diff = rules.goals[row].diff;
            if (diff == 0)
                without << row;
            else if (diff < 0 || diff > squareCount || !Json(diff).isInteger())
                warn("odd-value", Tr::tr("Diff should be a whole number from 0 to 25"), row, Field::Diff);
            else
                numbers << static_cast<int>(diff);
        }
        if (!without.isEmpty() && without.size() < m_rows.size())
            warn("diff-mixed",
                 Tr::tr("some goals have a Diff and %1 do not, so goals will land off their numbers")
                     .arg(without.size()),
                 without.first(), Field::Diff);
        for (int number = 1; number <= squareCount && without.isEmpty() && !m_rows.isEmpty(); ++number) {
            if (!numbers.contains(number))
                m_found << Diagnostic::warning("diff-gap", Tr::tr("no goal has Diff %1").arg(number));
        }
    }

    const GoalList& m_list;
    const QList<int>& m_rows;
    Places m_places;
    Diagnostics m_found;
};

} // namespace

Diagnostics checkSynerGen(const GoalList& list, const QList<int>& rows) {
    return SynerGenChecker(list, rows).run();
}

} // namespace chancery::bingo
