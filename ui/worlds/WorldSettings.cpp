#include "ui/worlds/WorldSettings.h"

#include "core/worlds/Templates.h"
#include "ui/common/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace chancery::ui {

WorldSettings::WorldSettings(TemplateDocument& document) : m_document(document), m_form(new QFormLayout) {
    const worlds::Templates usual;
    m_form->setContentsMargins(0, gap, 0, 0);
    m_form->setHorizontalSpacing(margin);
    m_form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    addText(Tr::tr("Title"), {"title"});
    addText(Tr::tr("Author"), {"author"});
    addText(Tr::tr("Introduction"), {"intro"});
    addNumber(Tr::tr("Usual affinity"), {"neighbours", "default"}, worlds::mostAffinity, 1);

    addSection(Tr::tr("Maze"));
    addTemplateChoice(Tr::tr("Entrance"), {"maze", "entrance"}, Tr::tr("(none)"));
    addTemplateChoice(Tr::tr("Exit"), {"maze", "exit"}, Tr::tr("(none)"));
    addNumber(Tr::tr("Chance of a loop"), {"maze", "loopChance"}, 100, usual.maze.loopChance, " %");
    addNumber(Tr::tr("Chance of going east"), {"maze", "eastChance"}, 100, usual.maze.eastChance, " %");
    addThresholds("maze");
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

void WorldSettings::addRow(const QString& title, const JsonPath& path, QWidget* field,
                           std::function<void(const Json&)> show) {
    field->setObjectName(path.join(u'.'));
    m_form->addRow(labelFor(title, field), field);
    m_fields.insert(path, field);
    connect(&m_document, &DocumentBase::changed, field, [this, path, field, show = std::move(show)] {
        const QSignalBlocker quiet(field);
        show(valueAt(m_document.value(), path));
    });
}

void WorldSettings::store(const QString& title, const JsonPath& path, const Json& value) {
    m_document.edit(
        Tr::tr("Edit %1").arg(title), [&](Json& root) { setValueAt(root, path, value); }, path.join(u'.'));
}

void WorldSettings::addSection(const QString& title) {
    QLabel* label = heading(title);
    label->setContentsMargins(0, margin, 0, 0);
    m_form->addRow(label);
}

void WorldSettings::addText(const QString& title, const JsonPath& path) {
    auto* field = new QLineEdit;
    addRow(title, path, field, [field](const Json& value) {
        if (const QString text = typedText(value).replace(u'\n', lineBreakSign); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
    connect(field, &QLineEdit::textEdited, this, [this, title, path](QString text) {
        store(title, path, text.isEmpty() ? Json() : Json(text.replace(lineBreakSign, u'\n')));
    });
}

void WorldSettings::addNumber(const QString& title, const JsonPath& path, int most, int usual, const QString& suffix) {
    auto* field = new QSpinBox;
    field->setRange(0, most);
    field->setSuffix(suffix);
    addRow(title, path, field, [field, most, usual](const Json& value) {
        if (const auto number = static_cast<int>(std::clamp<qint64>(value.toInteger(usual), 0, most));
            number != field->value())
            field->setValue(number);
    });
    connect(field, &QSpinBox::valueChanged, this, [this, title, path](int value) { store(title, path, value); });
}

void WorldSettings::addTemplateChoice(const QString& title, const JsonPath& path, const QString& none) {
    auto* field = new QComboBox;
    field->setMinimumContentsLength(14);
    addRow(title, path, field, [this, field, none](const Json& value) {
        field->clear();
        field->addItem(none);
        for (const Json& room : m_document.value()["rooms"].items().mid(0, worlds::mostTemplates))
            field->addItem(room["id"].toString());
        field->setCurrentIndex(value.isNull() ? 0 : field->findText(value.toString()));
    });
    connect(field, &QComboBox::activated, this, [this, field, title, path](int index) {
        store(title, path, index == 0 ? Json() : Json(field->itemText(index)));
    });
}

void WorldSettings::addThresholds(const QString& section) {
    const QString title = Tr::tr("Difficulty begins at");
    const JsonPath path{section, "thresholds"};
    const auto read = [](const QString& text) {
        static const QRegularExpression separators("[,;\\s]+");
        Json list;
        for (const QString& word : text.split(separators, Qt::SkipEmptyParts))
            list.append(typedNumber(word));
        return list;
    };
    auto* field = new QLineEdit;
    field->setPlaceholderText(Tr::tr("Distances, such as 0, 3, 8"));
    addRow(title, path, field, [field, read](const Json& value) {
        QStringList words;
        for (const Json& item : value.items())
            words << typedText(item);
        if (read(field->text()) != value)
            field->setText(words.join(", "));
    });
    connect(field, &QLineEdit::textEdited, this,
            [this, title, path, read](const QString& text) { store(title, path, read(text)); });
}

void WorldSettings::addDraws() {
    const QString title = Tr::tr("Random draws");
    const JsonPath path{"maze", "draws"};
    auto* field = new QCheckBox(Tr::tr("In QuestJS's order"));
    addRow(title, path, field, [field](const Json& value) { field->setChecked(value == "questjs"); });
    m_form->addRow(QString(), note(Tr::tr("This gives QuestJS's own maze for a seed, but then an edit that adds or "
                                          "removes one draw changes the rest of the maze.")));
    connect(field, &QCheckBox::toggled, this,
            [this, title, path](bool isOn) { store(title, path, isOn ? Json("questjs") : Json()); });
}

} // namespace chancery::ui
