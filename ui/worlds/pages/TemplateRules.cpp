#include "ui/worlds/pages/TemplateRules.h"

#include "core/text/Names.h"
#include "core/worlds/Templates.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"

#include <QCheckBox>

namespace chancery::ui {
namespace {

QStringList tableNamesOf(const Json& root) {
    QStringList names;
    for (const Json& row : root["tables"].items())
        names << row["table"].toString();
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

} // namespace

TemplateRules::TemplateRules(TemplateDocument& document, std::function<JsonPath()> templatePath)
    : m_document(document), m_path(std::move(templatePath)), m_form(fieldRows(this)) {
    m_form->setContentsMargins(0, margin, 0, 0);
    addFlag("unique", Tr::tr("Unique: at most one room of the world"));
    addFlag("required", Tr::tr("Required: at least one room of the world"));
    addFlag("corridor", Tr::tr("Corridor: in a dungeon, it joins the chambers"));
    addEncounters();
}

void TemplateRules::refresh() {
    for (FieldBinding* binding : std::as_const(m_bindings))
        binding->refresh();
}

void TemplateRules::addFlag(const char* key, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(QString("template.") + key);
    m_form->addRow(box);

    const auto get = [this, key](const Json& root) { return valueAt(root, m_path() << key).toBool(); };
    const auto set = [this, key](Json& root, bool isOn) { storeAt(root, m_path() << key, trueOrNothing(isOn)); };
    m_bindings << bindField(box, m_document, Tr::tr("Edit %1").arg(Tr::tr("Rules")), get, set);
}

void TemplateRules::addEncounters() {
    QComboBox* table = addField(m_form, Tr::tr("Encounters from"), "template.encounters", new QComboBox);
    table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto getTable = [this, table](const Json& root) {
        const QStringList names = tableNamesOf(root);
        setChoices(table, QStringList{Tr::tr("(no table)")} + names);
        const Json& chosen = valueAt(root, m_path() << "encounters");
        const auto found = std::ranges::find(names, text::keyOf(chosen.toString()), text::keyOf);
        if (found == names.end())
            return chosen.isNull() ? 0 : -1;
        return static_cast<int>(found - names.begin()) + 1;
    };
    const auto setTable = [this, table](Json& root, int index) {
        storeAt(root, m_path() << "encounters", index > 0 ? Json(table->itemText(index)) : Json());
    };
    m_bindings << bindField(table, m_document, Tr::tr("Edit %1").arg(Tr::tr("Rules")), getTable, setTable);

    QSpinBox* chance =
        addField(m_form, Tr::tr("Chance of an encounter"), "template.encounterChance", numberField(0, 100, {}, " %"));
    const auto getChance = [this](const Json& root) {
        const qint64 given =
            valueAt(root, m_path() << "encounterChance").toInteger(worlds::RoomTemplate().encounterChance);
        return static_cast<int>(std::clamp<qint64>(given, 0, 100));
    };
    const auto setChance = [this](Json& root, int percent) { storeAt(root, m_path() << "encounterChance", percent); };
    m_bindings << bindField(chance, m_document, Tr::tr("Edit %1").arg(Tr::tr("Rules")), getChance, setChance);
}

} // namespace chancery::ui
