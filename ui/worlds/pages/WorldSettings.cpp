#include "ui/worlds/pages/WorldSettings.h"

#include "core/worlds/Templates.h"
#include "ui/common/Controls.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace chancery::ui {
namespace {

QString thresholdsText(const Json& thresholds) {
    QStringList words;
    for (const Json& item : thresholds.items())
        words << typedText(item);
    return words.join(", ");
}

Json typedThresholds(const QString& text) {
    static const QRegularExpression separators("[,;\\s]+");
    Json thresholds;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts))
        thresholds.append(typedNumber(word));
    return thresholds;
}

} // namespace

WorldSettings::WorldSettings(TemplateDocument& document) : m_document(document), m_form(new QFormLayout) {
    const worlds::Templates usual;
    m_form->setContentsMargins(0, gap, gap, 0);
    m_form->setHorizontalSpacing(margin);
    m_form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    addText(Tr::tr("Title"), {"title"});
    addText(Tr::tr("Author"), {"author"});
    addText(Tr::tr("Introduction"), {"intro"});
    addLanguage();
    addNumber(Tr::tr("Usual affinity"), {"neighbours", "default"}, worlds::mostAffinity, 1);

    addSection(Tr::tr("Maze"));
    addTemplateChoice(Tr::tr("Entrance"), {"maze", "entrance"}, Tr::tr("(none)"));
    addTemplateChoice(Tr::tr("Exit"), {"maze", "exit"}, Tr::tr("(none)"));
    addNumber(Tr::tr("Chance of a loop"), {"maze", "loopChance"}, 100, usual.maze.loopChance, " %");
    addThresholds("maze");

    addSection(Tr::tr("Classic maze"));
    addNumber(Tr::tr("Chance of going east"), {"maze", "eastChance"}, 100, usual.maze.eastChance, " %");
    addDraws();

    addSection(Tr::tr("Open world"));
    addTemplateChoice(Tr::tr("First room"), {"open", "start"}, Tr::tr("(drawn)"));
    addNumber(Tr::tr("Chance of a loop"), {"open", "loopChance"}, 100, usual.open.loopChance, " %");
    addThresholds("open");

    auto* page = new QWidget;
    page->setLayout(m_form);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

bool WorldSettings::goTo(const JsonPath& path) {
    QWidget* field = m_fields.value(path.mid(0, 2));
    if (field)
        field->setFocus();
    return field != nullptr;
}

template <class Field, class ToField, class FromField>
void WorldSettings::addRow(const QString& title, const JsonPath& path, Field* field, ToField toField,
                           FromField fromField) {
    field->setObjectName(path.join(u'.'));
    m_form->addRow(labelFor(title, field), field);
    m_fields.insert(path, field);

    const auto get = [path, toField](const Json& root) { return toField(valueAt(root, path)); };
    const auto set = [path, fromField](Json& root, const auto& shown) { storeAt(root, path, fromField(shown)); };
    bindField(field, m_document, Tr::tr("Edit %1").arg(title), get, set);
}

void WorldSettings::addSection(const QString& title) {
    QLabel* label = heading(title);
    label->setContentsMargins(0, margin, 0, 0);
    m_form->addRow(label);
}

void WorldSettings::addText(const QString& title, const JsonPath& path) {
    addRow(title, path, new QLineEdit, typedText, textOrNothing);
}

void WorldSettings::addNumber(const QString& title, const JsonPath& path, int most, int usual, const QString& suffix) {
    const auto toField = [most, usual](const Json& value) {
        return static_cast<int>(std::clamp<qint64>(value.toInteger(usual), 0, most));
    };
    addRow(title, path, numberField(0, most, {}, suffix), toField, [](int number) { return Json(number); });
}

void WorldSettings::addTemplateChoice(const QString& title, const JsonPath& path, const QString& none) {
    auto* field = new QComboBox;
    field->setMinimumContentsLength(14);
    offerTemplates(field, none);
    connect(&m_document, &DocumentBase::changed, field, [this, field, none] { offerTemplates(field, none); });

    const auto toField = [field](const Json& id) { return id.isNull() ? 0 : field->findText(id.toString()); };
    const auto fromField = [field](int index) { return index == 0 ? Json() : Json(field->itemText(index)); };
    addRow(title, path, field, toField, fromField);
}

void WorldSettings::offerTemplates(QComboBox* field, const QString& none) const {
    setChoices(field, QStringList{none} + templateIdsOf(m_document.value()));
}

void WorldSettings::addThresholds(const QString& section) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(Tr::tr("Distances, such as 0, 3, 8"));
    addRow(Tr::tr("Difficulty begins at"), {section, "thresholds"}, field, thresholdsText, typedThresholds);
}

void WorldSettings::addLanguage() {
    enum Choice { Guessed, English, Other };
    QComboBox* field = choiceField({Tr::tr("Guessed from the text"), Tr::tr("English"), Tr::tr("Another language")});
    field->setToolTip(Tr::tr("Only English names get articles and plurals"));
    const auto toField = [](const Json& code) -> int {
        if (code.isNull())
            return Guessed;
        return code.toString().startsWith("en", Qt::CaseInsensitive) ? English : Other;
    };
    const auto fromField = [](int index) { return textOrNothing(QStringList{"", "en", "other"}.value(index)); };
    addRow(Tr::tr("Language"), {"language"}, field, toField, fromField);
}

void WorldSettings::addDraws() {
    const auto toField = [](const Json& draws) { return draws == "questjs"; };
    const auto fromField = [](bool isOn) { return isOn ? Json("questjs") : Json(); };
    addRow(Tr::tr("Random draws"), {"maze", "draws"}, new QCheckBox(Tr::tr("In QuestJS's order")), toField, fromField);
    m_form->addRow(note(Tr::tr("This gives QuestJS's own maze for a seed, but then an edit that adds or "
                               "removes one draw changes the rest of the maze.")));
}

} // namespace chancery::ui
