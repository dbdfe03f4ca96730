#include "core/bingo/checks/Checks.h"

#include "core/bingo/InPlay.h"
#include "core/bingo/Measure.h"
#include "core/bingo/Ranges.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/checks/SynerGenChecks.h"
#include "core/bingo/generators/Dealer.h"
#include "core/bingo/generators/Exclusions.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

using Severity = Diagnostic::Severity;

/// Lower case, without white space or any of `ignored`.
QString looseForm(const QString& text, QStringView ignored = {}) {
    return text.toLower().removeIf([ignored](QChar c) { return c.isSpace() || ignored.contains(c); });
}

bool hasOddSpacing(const QString& name) {
    const auto areSpaces = [](QChar a, QChar b) { return a.isSpace() && b.isSpace(); };
    return name.front().isSpace() || name.back().isSpace() ||
           std::ranges::adjacent_find(name, areSpaces) != name.end() ||
           std::ranges::any_of(name, [](QChar c) { return c < u' '; });
}

bool isGarbled(const QString& name) {
    const auto isMisread = [](QChar a, QChar b) {
        return (a == u'â' && b == u'€') || ((a == u'Â' || a == u'Ã') && b.unicode() >= 0x80 && b.unicode() <= 0xBF);
    };
    return name.contains(QChar::ReplacementCharacter) || std::ranges::adjacent_find(name, isMisread) != name.end();
}

/// A group is one name, whatever its value.
QList<GoalType> typesIn(const GoalEntry& entry, const Column& column) {
    if (column.field != Field::Group || !entry.contains(column.key))
        return entry.types(column.key);
    const Json group = entry[column.key];
    return {{plainText(group), {}, group.isString()}};
}

class ListChecker {
public:
    explicit ListChecker(const GoalList& list)
        : m_list(list), m_generator(list.generator), m_places(list), m_columns(generatorColumns(list.generator)) {}

    Diagnostics run() {
        m_found = shapeErrors(m_list, "wrong-shape");
        if (!hasRightShape(m_list))
            return m_found;
        chooseRows();
        if (m_list.hasTiers())
            checkTiers();
        else
            checkLength();
        for (const int row : std::as_const(m_rows)) {
            checkName(row);
            checkRange(row);
            checkFields(row);
        }
        reportIgnoredTypes();
        checkTypes();
        if (m_generator == Generator::SrlV8)
            checkSrlV8();
        if (m_generator == Generator::SynerGen)
            m_found << checkSynerGen(m_list, m_rows);
        if (m_generator == Generator::Oot)
            checkOot();
        if (m_generator == Generator::Fair)
            checkFair();
        else
            checkAmounts();
        return errorsFirst(m_found);
    }

private:
    const GoalEntry& entry(int row) const { return m_list.goals[row].entry; }
    void fail(const char* id, const QString& cause, int row, Field field = Field::Name) {
        m_found << m_places.atGoal(Severity::Error, id, cause, row, field);
    }
    void warn(const char* id, const QString& cause, int row, Field field = Field::Name) {
        m_found << m_places.atGoal(Severity::Warning, id, cause, row, field);
    }

    void chooseRows() {
        const auto [first, last] = tiersInUse(m_list);
        QList<int> waiting;
        for (int row = 0; row < m_list.goals.size(); ++row) {
            const Goal& goal = m_list.goals[row];
            if (isUnreachable(m_list, goal)) {
                const bool isTimeAtFault = goal.tier >= first && goal.tier <= last;
                warn("unreachable-goal",
                     isTimeAtFault ? Tr::tr("no square asks for a goal that takes this long")
                                   : Tr::tr("tier %1 is never read, so this goal is never dealt").arg(goal.tier),
                     row, isTimeAtFault ? Field::Time : Field::Tier);
            }
            if (m_list.hasTiers() && goal.tier == noTier)
                waiting << row;
            else if (m_list.hasTiers() && (goal.tier < first || goal.tier > last))
                continue;
            else if (goal.entry.isNull())
                fail("null-goal", Tr::tr("this entry is null, usually from a stray comma; delete it or name it"), row);
            else
                m_rows << row;
        }
        if (!waiting.isEmpty())
            warn("unassigned-goal",
                 Tr::tr("%n goal(s) without a tier will never be dealt", nullptr, static_cast<int>(waiting.size())),
                 waiting.first(), Field::Tier);
    }

    void checkTiers() {
        QHash<int, int> sizes;
        for (const Goal& goal : m_list.goals)
            ++sizes[goal.tier];
        const auto [first, last] = tiersInUse(m_list);
        for (int tier = first; tier <= last; ++tier) {
            const auto add = [&](Severity severity, const char* id, const QString& cause) {
                m_found << Places::atTier(severity, id, cause, tier);
            };
            const int size = sizes.value(tier);
            if (size == 0 && !framesTier(m_list, tier))
                add(Severity::Error, "tier-absent",
                    tierShift(m_list) == 0 ? Tr::tr("this tier is missing")
                                           : Tr::tr("this tier is missing, and the tiers look shifted by one"));
            else if (m_generator == Generator::Oot)
                continue;
            else if (size == 0)
                add(Severity::Error, "tier-empty", Tr::tr("this tier has no goals"));
            else if (size < goalsWanted(m_generator, tier))
                add(Severity::Warning, "thin-tier",
                    Tr::tr("this tier has only %n goal(s); give it at least %1", nullptr, size)
                        .arg(goalsWanted(m_generator, tier)));
            if (m_generator == Generator::SrlV8Subtypes && tier == 25 && size == 1)
                add(Severity::Error, "lone-top-goal",
                    Tr::tr("with only one goal in tier 25, every attempt at a board fails"));
        }
    }

    void checkLength() {
        NameTable groups;
        int loners = 0;
        for (const Goal& goal : m_list.goals) {
            if (columnOf(m_generator, Field::Group) && goal.entry.contains("group"))
                groups.add(goal.entry["group"]);
            else if (m_generator == Generator::SimpleAlttp && goal.entry.toString().startsWith("Finish"))
                groups.add(Json("Finish"));
            else
                ++loners;
        }
        const int needed = m_list.geometry().goals();
        if (const int count = loners + groups.size(); count < needed && m_generator != Generator::Fixed)
            m_found << Diagnostic::error(
                "short-list",
                Tr::tr("a board needs %1 goals that can appear together, and the list has %2").arg(needed).arg(count));
    }

    QString noNameCause(const GoalEntry& nameless) const {
        if (nameless.isString() && !nameless.toString().isEmpty())
            return Tr::tr("this generator needs an object with a name, not plain text; type the name again");
        if (m_generator == Generator::SimpleAlttp && nameless.isObject())
            return Tr::tr("this generator needs plain text, not an object; type the name again");
        return Tr::tr("this goal has no name");
    }

    void checkName(int row) {
        const Goal& goal = m_list.goals[row];
        const QString name = squareText(goal, m_generator);
        if (name.isEmpty() || (m_generator == Generator::SynerGen && !goal.entry.isObject())) {
            fail("no-name", noNameCause(goal.entry), row);
            return;
        }
        const qsizetype length = std::max(codePoints(name), codePoints(squareText(goal, m_generator, m_list.language)));
        if (length > longestName)
            fail("name-too-long", Tr::tr("the name has %1 characters, and a square on Bingosync holds 255").arg(length),
                 row);
        else if (length > 120)
            warn("name-wordy", Tr::tr("a name of %1 characters is hard to read in a square").arg(length), row);
        if (hasOddSpacing(name))
            warn("name-spacing", Tr::tr("the name has a control character, or a space that is doubled or at one end"),
                 row);
        if (isGarbled(name))
            warn("name-garbled", Tr::tr("the name seems to have been read in the wrong encoding"), row);

        const QString loose = looseForm(name);
        if (const int same = m_names.value(name, row); same != row)
            warn("duplicate-name", Tr::tr("the same name as %1").arg(m_places.goal(same)), row);
        else if (const int similar = m_looseNames.value(loose, row); similar != row)
            warn("similar-name", Tr::tr("the name differs only in case or spaces from %1").arg(m_places.goal(similar)),
                 row);
        m_names.insert(name, m_names.value(name, row));
        m_looseNames.insert(loose, m_looseNames.value(loose, row));
    }

    void checkRange(int row) {
        const Goal& goal = m_list.goals[row];
        if (hasPlaceholder(squareText(goal, m_generator, m_list.language)) && rangeOf(goal).isEmpty())
            fail("no-range", noRangeCause(), row);
        if (goal.entry.contains("min") && goal.entry.contains("max"))
            warn("foreign-range",
                 Tr::tr("\"min\" and \"max\" are another tool's way to write a range, and no number is filled in; "
                        "write {{X}} in the name and the numbers in \"range\""),
                 row);
    }

    /// Under headings every goal has a type, which is no reason for a warning on each.
    void reportIgnoredTypes() {
        const int others = static_cast<int>(m_withIgnoredTypes.size()) - 1;
        if (others < 0)
            return;
        const QString cause = Tr::tr("the generator %1 does not read %2").arg(infoOf(m_generator).id, quoted("types"));
        warn("ignored-field",
             others == 0 ? cause : Tr::tr("%1, here or on %n other goal(s)", nullptr, others).arg(cause),
             m_withIgnoredTypes.first());
    }

    void checkFields(int row) {
        static const QStringList meaningful{"subtypes", "group", "child"};
        for (const JsonMember& member : entry(row).members()) {
            if (std::ranges::find(m_columns, member.key, &Column::key) != m_columns.end())
                continue;
            const QString stem = fieldStem(member.key);
            const auto meant = std::ranges::find_if(m_columns, [&stem](const Column& column) {
                return !column.key.isEmpty() && fieldStem(column.key) == stem;
            });
            const bool isEmpty = member.value.isNull() || member.value == Json("") || member.value == Json::array() ||
                                 member.value == Json::object();
            if (meant != m_columns.end())
                warn("near-miss-field",
                     Tr::tr("the field %1 is ignored; the generator reads %2")
                         .arg(quoted(member.key), quoted(meant->key)),
                     row, meant->field);
            else if (member.key == u"types" && !isEmpty)
                m_withIgnoredTypes << row;
            else if (meaningful.contains(member.key) && !isEmpty)
                warn("ignored-field",
                     Tr::tr("the generator %1 does not read %2").arg(infoOf(m_generator).id, quoted(member.key)), row);
        }
    }

    struct TypeUse {
        int row;
        Field field;
        int type;
    };

    /// Each goal's types, subtypes and group, with each name once for each goal.
    QList<TypeUse> typeUses(NameTable& types) {
        QList<TypeUse> uses;
        QHash<int, TypeUse> latest;
        for (const int row : std::as_const(m_rows)) {
            for (const Column& column : m_columns) {
                if (column.field != Field::Types && column.field != Field::Subtypes && column.field != Field::Group)
                    continue;
                for (const GoalType& name : typesIn(entry(row), column)) {
                    const TypeUse use{row, column.field, types.add(name)};
                    if (const auto before = latest.constFind(use.type); before == latest.cend() || before->row != row)
                        uses << *latest.insert(use.type, use);
                    else if (use.field == Field::Types)
                        warn("repeated-type",
                             Tr::tr("the type %1 is listed twice, so it counts twice").arg(quoted(name.name)), row,
                             use.field);
                }
            }
        }
        return uses;
    }

    void checkTypes() {
        NameTable types;
        const QList<TypeUse> uses = typeUses(types);
        QList<int> goalCounts(types.size());
        for (const TypeUse& use : uses)
            ++goalCounts[use.type];
        const bool needsCompany = m_list.shape() == Shape::Tiered || m_generator == Generator::Ladx;
        const bool canRepeat = m_generator == Generator::Isaac || m_generator == Generator::SrlV8 ||
                               m_generator == Generator::SrlV8Subtypes || m_list.activeMode() != u"normal";
        QHash<QString, int> firstSpellings;
        int guardedRow = noGoal;
        int unseenType = 0;
        for (const TypeUse& use : uses) {
            const QString name = plainText(types.name(use.type));
            const bool isFirstUse = use.type == unseenType;
            unseenType += isFirstUse;
            if (types.name(use.type).isNull() || QStringView(name).trimmed().isEmpty()) {
                warn("blank-type", Tr::tr("a blank type still matches every other like it"), use.row, use.field);
                continue;
            }
            if (name.contains(u','))
                warn("comma-type",
                     Tr::tr("the type %1 has a comma, so it is probably two in one pair of quotes").arg(quoted(name)),
                     use.row, use.field);
            else if (name.contains(u';'))
                warn("comma-type",
                     Tr::tr("the type %1 has a semicolon, but only commas separate types").arg(quoted(name)), use.row,
                     use.field);
            if (!isFirstUse)
                continue;
            if (const QString loose = looseType(name); !firstSpellings.contains(loose))
                firstSpellings.insert(loose, use.type);
            else
                warn("similar-type",
                     Tr::tr("the type %1 does not match %2; merge them if they mean the same")
                         .arg(quoted(name), quoted(plainText(types.name(firstSpellings[loose])))),
                     use.row, use.field);
            if (needsCompany && goalCounts[use.type] == 1 &&
                (!canRepeat || std::exchange(guardedRow, use.row) == use.row))
                warn("type-used-once", Tr::tr("no other goal has the type %1").arg(quoted(name)), use.row, use.field);
        }
    }

    void checkSrlV8() {
        const bool someHaveTypes =
            std::ranges::any_of(m_rows, [this](int row) { return entry(row).contains("types"); });
        for (const int row : std::as_const(m_rows)) {
            if (someHaveTypes && !entry(row).contains("types"))
                fail("types-required", Tr::tr("this goal needs \"types\", even if empty, because others have them"),
                     row, Field::Types);
            if (const QString child = entry(row).text("child");
                entry(row).contains("child") && child != u"yes" && child != u"no")
                warn("odd-value", Tr::tr("\"child\" should be \"yes\" or \"no\""), row, Field::Child);
        }
    }

    /// An empty cell is a goal that has not been timed yet.
    void checkAmounts() {
        const std::optional<Column> column = measureOf(m_list);
        for (int row = 0; column && row < m_list.goals.size(); ++row) {
            const QString text = cellText(m_list.goals[row], *column);
            if (!text.isEmpty() && !amountOf(m_list.goals[row], *column))
                warn("odd-value",
                     Tr::tr("%1 in the column %2 is not a number, so boards with this goal have no line totals")
                         .arg(quoted(text), quoted(columnTitle(*column))),
                     row, column->field);
        }
    }

    void checkFair() {
        m_found << measureErrors(m_list);
        const Exclusions exclusions(m_list);
        for (const Exclusions::Dangling& reference : exclusions.dangling)
            warn("dangling-exclude", Tr::tr("no goal has the name or key %1").arg(quoted(reference.name)),
                 reference.row, Field::Excludes);
    }

    void checkOot() {
        QHash<QString, int> ids;
        for (const int row : std::as_const(m_rows)) {
            const QString id = entry(row)["id"].toString();
            if (id.isEmpty() || !entry(row).contains("time"))
                fail("no-id-or-time", Tr::tr("this goal needs both an id and a time"), row,
                     id.isEmpty() ? Field::Id : Field::Time);
            if (!id.isEmpty() && ids.contains(id))
                warn("duplicate-id",
                     Tr::tr("the same id as %1, so they never share a board").arg(m_places.goal(ids[id])), row,
                     Field::Id);
            else
                ids.insert(id, row);
        }
        const QRegularExpression filterForm(QRegularExpression::anchoredPattern("(min|max) -?[0-9]+"));
        for (const JsonMember& filter : body(m_list)["synfilters"].members()) {
            if (!filterForm.match(filter.value.toString()).hasMatch())
                m_found << Places::atSetting(
                    "odd-value",
                    Tr::tr("the filter of %1 should be \"min\" or \"max\", a space and a whole number")
                        .arg(quoted(filter.key)),
                    "synfilters");
        }
    }

    const GoalList& m_list;
    Generator m_generator;
    Places m_places;
    const QList<Column> m_columns;
    QList<int> m_rows; ///< The goals to check: those in use that are not null.
    QList<int> m_withIgnoredTypes;
    QHash<QString, int> m_names;
    QHash<QString, int> m_looseNames;
    Diagnostics m_found;
};

} // namespace

Diagnostics checkList(const GoalList& list) {
    if (list.script) // It has rules of its own.
        return {};
    const InPlay inPlay(list);
    return withoutMuted(list, inPlay.inWhole(ListChecker(inPlay.list()).run()));
}

QString looseType(const QString& name) {
    return looseForm(name, u"-_");
}

QString fieldStem(const QString& key) {
    const QString stem = key.trimmed().toLower();
    return stem.endsWith(u's') ? stem.chopped(1) : stem;
}

int tierShift(const GoalList& list) {
    if (list.shape() != Shape::Tiered || list.script)
        return 0;
    const auto hasGoals = [&list](int tier) {
        return std::ranges::find(list.goals, tier, &Goal::tier) != list.goals.end();
    };
    const int last = infoOf(list.generator).tiers;
    if (hasGoals(0) && !hasGoals(last))
        return 1;
    // A placeholder before only 24 tiers is taken for tier 1.
    const bool beginsLate =
        hasGoals(2) && !hasGoals(1) && (hasGoals(last + 1) || (list.firstTier == 1 && !framesTier(list, 1)));
    return beginsLate ? -1 : 0;
}

int goalsWanted(Generator generator, int tier) {
    if (generator == Generator::Isaac)
        return isaacSquares(tier);
    return isSrl(generator) ? 2 : 0;
}

} // namespace chancery::bingo
