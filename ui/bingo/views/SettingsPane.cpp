#include "ui/bingo/views/SettingsPane.h"

#include "core/bingo/Measure.h"
#include "core/bingo/editing/Edits.h"
#include "ui/common/Controls.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/grid/TableEditor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace chancery::ui {
namespace {

using TypeTable = DocumentTable<bingo::GoalList, TypeRow>;
using RowTypeTable = DocumentTable<bingo::GoalList, JsonMember>;

QList<TypeRow> typeRows(const bingo::GoalList& list) {
    QList<TypeRow> rows;
    for (const bingo::TypeSummary& type : bingo::typeSummaries(list))
        rows.append({type.name, type.name, type.goals, type.setting});
    return rows;
}

void storeTypeRows(bingo::GoalList& list, const QList<TypeRow>& rows) {
    const QList<TypeRow> before = typeRows(list);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const TypeRow& row = rows[i];
        if (row.setting != before.value(i).setting)
            bingo::setTypeSetting(list, i < before.size() ? row.stored : row.name, row.setting);
        if (i < before.size() && !row.name.isEmpty())
            bingo::renameType(list, row.stored, row.name);
    }
}

QList<TypeTable::Field> typeFields(const ListDocument& document) {
    using Kind = TableColumn::Kind;
    QList<TypeTable::Field> fields{
        TypeTable::textField(
            {Tr::tr("Type"), Kind::Text, 0, {}, [&document] { return bingo::typeNames(document.value()); }},
            &TypeRow::name),
        {{Tr::tr("Goals"), Kind::Number, 7},
         [](const TypeRow& row) { return QString::number(row.goals); },
         [](TypeRow&, const QString&) {}}};
    if (document->shape() == bingo::Shape::Keyed)
        fields << TypeTable::textField(
            {Tr::tr("Limit"), Kind::Number, 7, Tr::tr("The most goals of this type on a board. Empty means no limit.")},
            &TypeRow::setting);
    if (document->shape() == bingo::Shape::Timed)
        fields << TypeTable::textField({Tr::tr("Filter"), Kind::Text, 10,
                                        Tr::tr("Which values on a line count: \"min 1\" is the smallest, and \"max "
                                               "-1\" all but the smallest. Empty means all but the largest.")},
                                       &TypeRow::setting);
    return fields;
}

void storeRowTypes(bingo::GoalList& list, const QList<JsonMember>& rows) {
    Json thresholds = Json::object();
    for (const JsonMember& row : rows) {
        QString key = row.key.isEmpty() ? "new" : row.key;
        while (thresholds.contains(key))
            key += u'_';
        thresholds.set(key, row.value.isNull() || row.value == Json("") ? Json(0) : row.value);
    }
    Json settings = bingo::body(list);
    settings.set("rowtypes", thresholds);
    bingo::setBody(list, settings);
}

int measureIndexOf(const bingo::GoalList& list) {
    const std::optional<bingo::Column> measure = bingo::measureOf(list);
    return measure ? static_cast<int>(bingo::numericColumns(list).indexOf(measure->key)) : -1;
}

void setMeasureIndexOf(bingo::GoalList& list, int index) {
    list.measure = bingo::numericColumns(list).value(index);
}

QString budgetOf(const bingo::GoalList& list) {
    return list.frame.contains("maxScore") ? bingo::plainText(list.frame["maxScore"]) : QString();
}

void setBudgetOf(bingo::GoalList& list, const QString& text) {
    if (text.isEmpty())
        list.frame.remove("maxScore");
    else
        list.frame.set("maxScore", bingo::numberOrText(text));
}

} // namespace

SettingsPane::SettingsPane(ListDocument& document)
    : m_document(document), m_title(new QLineEdit), m_budget(new QLineEdit),
      m_budgetPart(pane(across({labelFor(Tr::tr("Score b&udget"), m_budget), m_budget}))), m_measure(new QComboBox),
      m_measurePart(pane(across({labelFor(Tr::tr("Line totals &of"), m_measure), m_measure, nullptr}))),
      m_freeCentre(new QLineEdit),
      m_freeCentrePart(pane(across({labelFor(Tr::tr("Free &centre"), m_freeCentre), m_freeCentre}))),
      m_types(new TypeTable(document, {typeRows, storeTypeRows}, typeFields(document), this)) {
    m_title->setObjectName("listTitle");
    m_title->setPlaceholderText(Tr::tr("Shown on cards, and names the game in a pull request"));
    m_budget->setObjectName("scoreBudget");
    m_budget->setPlaceholderText(Tr::tr("No limit"));
    m_budget->setMaximumWidth(12 * fontMetrics().averageCharWidth());
    m_measure->setObjectName("measure");
    m_measure->setPlaceholderText(Tr::tr("Choose a column"));
    m_freeCentre->setObjectName("freeCentre");
    m_freeCentre->setPlaceholderText(Tr::tr("None; type its text to have one"));
    m_types->setRows(TableModel::Rows::Fixed);
    auto* types = new TableEditor(*m_types, "typeTable", Tr::tr("Types"));
    m_typesPart = pane(
        down({note(Tr::tr("Type over a name to rename it everywhere. Give it another type's name to merge the two.")),
              types}));
    setFocusProxy(types);
    m_rowTypesPart = makeRowTypes();
    QBoxLayout* layout = down({pane(across({labelFor(Tr::tr("T&itle"), m_title), m_title, m_budgetPart})),
                               m_measurePart, m_freeCentrePart, m_typesPart, m_rowTypesPart});
    layout->setStretchFactor(m_typesPart, 5);
    layout->setStretchFactor(m_rowTypesPart, 3);
    layout->addStretch();
    setLayout(layout);

    bindField(m_title, document, Tr::tr("Edit Title"), &bingo::GoalList::title);
    bindField(m_budget, document, Tr::tr("Edit Score Budget"), budgetOf, setBudgetOf);
    connect(&document, &DocumentBase::changed, this, &SettingsPane::follow);
    follow();
    bindField(m_freeCentre, document, Tr::tr("Edit Free Centre"), &bingo::GoalList::freeCentre);
    bindField(m_measure, document, Tr::tr("Change Line Totals"), measureIndexOf, setMeasureIndexOf);
}

QWidget* SettingsPane::makeRowTypes() {
    const RowTypeTable::Source source{
        [](const bingo::GoalList& list) { return bingo::body(list)["rowtypes"].members(); }, storeRowTypes};
    const RowTypeTable::Field threshold{
        {Tr::tr("Threshold"), TableColumn::Kind::Number, 10,
         Tr::tr("Minutes saved by a line whose five goals all have this row type, less their own values.")},
        [](const JsonMember& row) { return bingo::plainText(row.value); },
        [](JsonMember& row, const QString& text) { row.value = bingo::numberOrText(text); }};
    auto* model = new RowTypeTable(m_document, source,
                                   {RowTypeTable::textField({Tr::tr("Row type")}, &JsonMember::key), threshold}, this);
    return new TableEditor(*model, "rowTypeTable", Tr::tr("Row types"));
}

void SettingsPane::follow() {
    const bingo::GoalList& list = m_document.value();
    if (std::exchange(m_shape, list.shape()) != list.shape())
        m_types->setFields(typeFields(m_document));
    setChoices(m_measure, bingo::numericColumns(list));
    m_measurePart->setVisible(m_measure->count() > 0);
    m_freeCentrePart->setVisible(bingo::takesSizes(list.generator) && list.size % 2 == 1);
    m_budgetPart->setVisible(list.shape() == bingo::Shape::Keyed);
    m_typesPart->setVisible(bingo::generatorColumns(list.generator).size() > 1);
    m_rowTypesPart->setVisible(list.shape() == bingo::Shape::Timed);
    setEnabled(!list.script);
}

} // namespace chancery::ui
