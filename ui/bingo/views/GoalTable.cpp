#include "ui/bingo/views/GoalTable.h"

#include "core/bingo/Measure.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Edits.h"

namespace chancery::ui {
namespace {

GoalTable::Source goalSource(const ListDocument& document) {
    return {[](const bingo::GoalList& list) { return list.goals; }, bingo::replaceGoals,
            [&document](const bingo::Goal* above) {
                bingo::Goal goal = bingo::blankGoal(document->generator);
                goal.tier = above ? above->tier : bingo::noTier;
                return goal;
            }};
}

} // namespace

GoalTable::GoalTable(ListDocument& document, QObject* parent)
    : DocumentTable(document, goalSource(document), {}, parent), m_list(document) {
    connect(&document, &DocumentBase::changed, this, &GoalTable::followColumns);
    followColumns();
}

int GoalTable::columnOf(bingo::Field field) const {
    // The only column of the user's own that a problem points at.
    if (field == bingo::Field::Other && m_measure && m_columns.contains(*m_measure))
        return static_cast<int>(m_columns.indexOf(*m_measure));
    const auto found = std::ranges::find(m_columns, field, &bingo::Column::field);
    return found == m_columns.end() ? 0 : static_cast<int>(found - m_columns.begin());
}

int GoalTable::addColumn(const QString& key) {
    if (std::ranges::find(m_columns, key, &bingo::Column::key) == m_columns.end()) {
        m_columns.append({bingo::Field::Other, key, bingo::FieldKind::Any});
        showColumns();
    }
    return static_cast<int>(std::ranges::find(m_columns, key, &bingo::Column::key) - m_columns.begin());
}

void GoalTable::markProblems(Diagnostics problems) {
    for (Diagnostic& problem : problems)
        problem.anchor.column = columnOf(static_cast<bingo::Field>(problem.anchor.column));
    showProblems(problems, bingo::GoalSection);
}

/// A column stays when its last value is cleared, so that the table does not move under the author.
void GoalTable::followColumns() {
    setReadOnly(m_list->script.has_value());
    if (std::exchange(m_generator, m_list->generator) != m_list->generator)
        m_columns.clear();
    const qsizetype before = m_columns.size();
    m_measure = bingo::measureOf(m_list.value());
    for (const bingo::Column& each : bingo::listColumns(m_list.value())) {
        if (!m_columns.contains(each))
            m_columns << each;
    }
    if (m_generator == bingo::Generator::Fair && !m_measure && !m_columns.contains(bingo::otherColumn("Minutes")))
        m_columns.insert(1, bingo::otherColumn("Minutes")); // It cannot deal without numbers.
    else if (m_generator == bingo::Generator::Fair && m_measure && before == 0 && m_columns.contains(*m_measure))
        m_columns.move(m_columns.indexOf(*m_measure), 1);
    const bingo::Column disabled{bingo::Field::Disabled};
    if (!m_columns.contains(disabled) &&
        (m_list->lockout.isObject() || std::ranges::any_of(m_list->goals, &bingo::Goal::isDisabled)))
        m_columns.insert(1, disabled);
    if (m_columns.size() != before)
        showColumns();
}

void GoalTable::showColumns() {
    QList<Field> fields;
    for (const bingo::Column& each : std::as_const(m_columns))
        fields << fieldFor(each);
    setFields(fields);
}

GoalTable::Field GoalTable::fieldFor(const bingo::Column& goalColumn) const {
    using Kind = TableColumn::Kind;
    TableColumn shown{.title = bingo::columnTitle(goalColumn),
                      .width = 11,
                      .help = bingo::columnHelp(goalColumn),
                      .completions = [this, goalColumn] { return completionsFor(goalColumn); }};
    const bool isCrowded = m_columns.size() > 4;
    if (goalColumn.kind == bingo::FieldKind::Number) {
        shown.kind = Kind::Number;
        shown.width = 5;
    } else if (goalColumn.kind == bingo::FieldKind::Names || goalColumn.kind == bingo::FieldKind::Minutes) {
        shown.kind = Kind::List;
        shown.width = isCrowded ? 12 : 18;
    }
    if (goalColumn.field == bingo::Field::Name)
        shown.width = isCrowded ? 28 : 0;
    if (goalColumn.field == bingo::Field::Disabled) {
        shown.kind = Kind::Check;
        shown.width = 8;
    }
    if (isCrowded && (goalColumn == m_measure || goalColumn.field == bingo::Field::Group))
        shown.width = 7;
    if (goalColumn.field == bingo::Field::Child)
        shown.width = 5;

    return {shown, [goalColumn](const bingo::Goal& goal) { return bingo::cellText(goal, goalColumn); },
            [goalColumn, generator = m_generator](bingo::Goal& goal, const QString& text) {
                bingo::setCellText(goal, goalColumn, text, generator);
            }};
}

QStringList GoalTable::completionsFor(const bingo::Column& goalColumn) const {
    using enum bingo::Field;
    const bingo::Field field = goalColumn.field;
    if (field == Child)
        return {"yes", "no"};
    QStringList words =
        field == Types || field == Subtypes || field == Group ? bingo::typeNames(m_list.value()) : QStringList();
    for (const bingo::Goal& goal : m_list->goals) {
        if (field == Excludes || field == Synergy)
            words << (m_generator == bingo::Generator::Fair ? bingo::squareText(goal, m_generator) : goal.key);
        if (field == Synergy || field == RowTypes)
            words << Json::array(bingo::namesIn(goal.entry[goalColumn.key])).toStringList();
    }
    words.removeDuplicates();
    for (QString& word : words)
        word = bingo::quotedName(word);
    return words;
}

} // namespace chancery::ui
