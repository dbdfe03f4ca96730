#include "core/bingo/checks/Fixes.h"

#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Edits.h"
#include "core/common/Encoding.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {
namespace {

/// Finds the fix for a problem at a goal. Each function gives nothing where it would not help.
class GoalFixer {
public:
    GoalFixer(const GoalList& list, const Diagnostic& problem)
        : m_list(list), m_problem(problem), m_row(problem.anchor.row), m_goal(list.goals[m_row]),
          m_column(columnOf(list.generator, static_cast<Field>(problem.anchor.column))
                       .value_or(generatorColumns(list.generator).first())) {}

    std::optional<Fix> find() const {
        static const QHash<QString, std::optional<Fix> (GoalFixer::*)() const> fixers{
            {"name-spacing", &GoalFixer::trimName},      {"name-garbled", &GoalFixer::recodeName},
            {"no-name", &GoalFixer::retypeName},         {"null-goal", &GoalFixer::deleteGoal},
            {"duplicate-name", &GoalFixer::deleteCopy},  {"similar-type", &GoalFixer::mergeTypes},
            {"comma-type", &GoalFixer::splitTypes},      {"blank-type", &GoalFixer::tidyTypes},
            {"repeated-type", &GoalFixer::tidyTypes},    {"types-required", &GoalFixer::addTypes},
            {"near-miss-field", &GoalFixer::renameField}};
        const auto fixer = fixers.value(m_problem.id);
        return fixer ? (this->*fixer)() : std::nullopt;
    }

private:
    std::optional<Fix> replacing(const QString& title, const Goal& changed) const {
        if (changed == m_goal)
            return std::nullopt;
        return Fix{title, [row = m_row, changed](GoalList& list) { list.goals[row] = changed; }};
    }

    std::optional<Fix> naming(const QString& title, const QString& name) const {
        Goal goal = m_goal;
        setCellText(goal, m_column, name, m_list.generator);
        return name.isEmpty() ? std::nullopt : replacing(title, goal);
    }

    std::optional<Fix> typing(const QString& title, QStringList names) const {
        if (!m_goal.entry[m_column.key].isArray())
            return std::nullopt;
        names.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
        names.removeDuplicates();
        Goal goal = m_goal;
        goal.entry.set(m_column.key, names);
        return replacing(title, goal);
    }

    std::optional<Fix> trimName() const {
        QString name = cellText(m_goal, m_column);
        std::replace_if(
            name.begin(), name.end(), [](QChar c) { return c < u' '; }, u' ');
        return naming(Tr::tr("Trim the Name"), name.simplified());
    }

    std::optional<Fix> recodeName() const {
        const std::optional<QByteArray> bytes = encodeText(cellText(m_goal, m_column), Encoding::Windows1252);
        if (!bytes || !bytes->isValidUtf8())
            return std::nullopt;
        return naming(Tr::tr("Repair the Letters"), QString::fromUtf8(*bytes));
    }

    std::optional<Fix> retypeName() const { return naming(Tr::tr("Repair the Goal"), cellText(m_goal, m_column)); }

    std::optional<Fix> deleteGoal() const {
        return Fix{Tr::tr("Delete the Row"), [row = m_row](GoalList& list) { list.goals.removeAt(row); }};
    }

    /// Only where nothing is lost with it.
    std::optional<Fix> deleteCopy() const { return m_list.goals.indexOf(m_goal) < m_row ? deleteGoal() : std::nullopt; }

    /// Into the spelling that most goals have.
    std::optional<Fix> mergeTypes() const {
        for (const GoalType& type : m_goal.entry.types(m_column.key)) {
            if (!m_problem.cause.contains(quoted(type.name)))
                continue;
            QList<TypeSummary> alike = typeSummaries(m_list);
            alike.removeIf([&type](const TypeSummary& other) { return looseType(other.name) != looseType(type.name); });
            if (alike.size() < 2)
                continue;

            const auto standing = [&type](const TypeSummary& each) {
                return std::pair(each.goals, each.name != type.name);
            };
            const QString kept = std::ranges::max(alike, {}, standing).name;
            return Fix{Tr::tr("Merge into %1").arg(quoted(kept)), [alike, kept](GoalList& list) {
                           for (const TypeSummary& each : alike)
                               renameType(list, each.name, kept);
                       }};
        }
        return std::nullopt;
    }

    std::optional<Fix> splitTypes() const {
        QStringList names;
        for (const GoalType& type : m_goal.entry.types(m_column.key)) {
            const QStringList parts = QString(type.name).replace(u';', u',').split(u',');
            for (const QString& part : parts)
                names << (parts.size() > 1 ? part.trimmed() : part);
        }
        return typing(Tr::tr("Split the Type"), names);
    }

    std::optional<Fix> tidyTypes() const {
        QStringList names;
        for (const GoalType& type : m_goal.entry.types(m_column.key)) {
            if (type.isText || type.name != u"null")
                names << type.name;
        }
        return typing(Tr::tr("Remove the Type"), names);
    }

    std::optional<Fix> addTypes() const {
        Goal goal = m_goal;
        if (goal.entry.isObject() && !goal.entry.contains("types"))
            goal.entry.set("types", Json::array());
        return replacing(Tr::tr("Add Empty Types"), goal);
    }

    std::optional<Fix> renameField() const {
        Json::Object fields = m_goal.entry.members();
        const auto stray = std::ranges::find_if(
            fields, [this](const JsonMember& field) { return fieldStem(field.key) == fieldStem(m_column.key); });
        if (stray == fields.end() || m_goal.entry.contains(m_column.key))
            return std::nullopt;

        stray->key = m_column.key;
        if (stray->value.isString())
            stray->value = parseCell(stray->value.toString(), m_column.kind);
        Goal goal = m_goal;
        goal.entry = Json::object(fields);
        return replacing(Tr::tr("Rename the Field"), goal);
    }

    const GoalList& m_list;
    const Diagnostic& m_problem;
    int m_row;
    const Goal& m_goal;
    Column m_column;
};

bool isAtGoal(const GoalList& list, const Diagnostic& problem) {
    return problem.anchor.section == GoalSection && problem.anchor.row >= 0 && problem.anchor.row < list.goals.size();
}

} // namespace

std::optional<Fix> fixFor(const GoalList& list, const Diagnostic& problem) {
    if (isAtGoal(list, problem))
        return GoalFixer(list, problem).find();
    if (problem.id != u"tier-absent" || tierShift(list) == 0)
        return std::nullopt;
    return Fix{Tr::tr("Repair Tiers"), [](GoalList& shifted) { shiftTiers(shifted, tierShift(shifted)); }};
}

QStringList fixAll(GoalList& list) {
    constexpr int mostRounds = 5; // A trimmed name may turn out to be a copy, and so on.
    QStringList done;
    for (qsizetype round = 0, before = -1; round < mostRounds && before < done.size(); ++round) {
        before = done.size();

        // From the last row up, and once for each, so that no fix meets a row that another has deleted.
        Diagnostics problems = checkList(list);
        std::ranges::stable_sort(problems, {}, [](const Diagnostic& problem) { return -problem.anchor.row; });
        QSet<int> mended;
        for (const Diagnostic& problem : std::as_const(problems)) {
            const std::optional<Fix> fix = mended.contains(problem.anchor.row) ? std::nullopt : fixFor(list, problem);
            if (!fix)
                continue;
            fix->apply(list);
            mended << problem.anchor.row;
            done << problem.where.part + ": " + fix->title;
        }
    }
    return done;
}

const QStringList& mutableChecks() {
    static const QStringList ids =
        QString("near-miss-field ignored-field odd-value thin-tier unreachable-goal unassigned-goal foreign-range "
                "duplicate-name similar-name name-spacing name-garbled name-wordy similar-type comma-type blank-type "
                "repeated-type type-used-once no-desc dangling-exclude one-way-exclude dangling-synergy "
                "undeclared-type unused-type diff-gap diff-mixed duplicate-id can-repeat never-chosen line-clash "
                "crowded-type uneven-lines exclude-broken limit-broken boost-runaway")
            .split(u' ');
    return ids;
}

bool canMute(const Diagnostic& problem) {
    return !problem.isError() && mutableChecks().contains(problem.id);
}

void mute(GoalList& list, const QString& check, std::optional<int> row) {
    QStringList& muted = row ? list.goals[*row].muted : list.muted;
    if (!muted.contains(check))
        muted << check;
}

bool hasMutedChecks(const GoalList& list) {
    return !list.muted.isEmpty() ||
           std::ranges::any_of(list.goals, [](const Goal& goal) { return !goal.muted.isEmpty(); });
}

void unmuteAll(GoalList& list) {
    list.muted.clear();
    for (Goal& goal : list.goals)
        goal.muted.clear();
}

Diagnostics withoutMuted(const GoalList& list, Diagnostics problems) {
    problems.removeIf([&list](const Diagnostic& problem) {
        const bool isMutedHere = isAtGoal(list, problem) && list.goals[problem.anchor.row].muted.contains(problem.id);
        return !problem.isError() && (isMutedHere || list.muted.contains(problem.id));
    });
    return problems;
}

} // namespace chancery::bingo
