#include "ui/rooms/SearchForm.h"

#include "core/common/Tr.h"
#include "ui/common/Forms.h"
#include "ui/rooms/CurrentLevel.h"

namespace chancery::ui {

SearchForm::SearchForm(CurrentLevel& level)
    : m_seconds(numberField(0, 1'000'000, Tr::tr("None"), Tr::tr(" s"))),
      m_megabytes(numberField(0, 16'000'000, Tr::tr("What is free"), Tr::tr(" MB"))) {
    using Settings = rooms::SearchSettings;
    QFormLayout* form = fieldRows(this);
    const auto addChoice = [&](const QString& label, const char* name, const QStringList& choices, auto read,
                               auto write) {
        QComboBox* field = addField(form, label, name, choiceField(choices));
        connect(field, &QComboBox::activated, this, [=, &level](int index) {
            level.edit(Tr::tr("Change Search Settings"), [&](rooms::Level& edited) { write(edited.search, index); });
            field->setCurrentIndex(static_cast<int>(read(level->search)));
        });
        connect(&level, &CurrentLevel::changed, field,
                [=, &level] { field->setCurrentIndex(static_cast<int>(read(level->search))); });
    };

    addChoice(Tr::tr("Length counts"), "metric", {Tr::tr("Pushes"), Tr::tr("Lines")}, std::mem_fn(&Settings::metric),
              [](Settings& search, int index) { search.metric = static_cast<rooms::Metric>(index); });
    QSpinBox* cap = addField(form, Tr::tr("Most blocks"), "maxBlocks",
                             numberField(0, rooms::maxSide * rooms::maxSide, Tr::tr("Any number")));
    connect(cap, &QSpinBox::valueChanged, this, [&level](int most) {
        level.edit(
            Tr::tr("Change Search Settings"),
            [most](rooms::Level& edited) { edited.search.maxBlocks = most > 0 ? std::optional(most) : std::nullopt; },
            "cap");
    });
    connect(&level, &CurrentLevel::changed, cap, [cap, &level] {
        const QSignalBlocker quiet(cap);
        cap->setValue(level->search.maxBlocks.value_or(0));
    });
    addChoice(Tr::tr("Player ends"), "finishSquare", {Tr::tr("As usual"), Tr::tr("Anywhere"), Tr::tr("At the marker")},
              std::mem_fn(&Settings::finish), [](Settings& search, int index) {
                  if (index == static_cast<int>(Settings::Finish::Usual))
                      search.clearFinish();
                  else
                      search.setFinish(index == static_cast<int>(Settings::Finish::Anywhere)
                                           ? std::nullopt
                                           : std::optional(search.finishSquare));
              });
    addChoice(Tr::tr("Water is"), "water", {Tr::tr("Water"), Tr::tr("Turtles")}, std::mem_fn(&Settings::waterIsTurtle),
              [](Settings& search, int index) { search.waterIsTurtle = index == 1; });
    addChoice(Tr::tr("Green buttons are"), "green", {Tr::tr("Green"), Tr::tr("Gray")},
              std::mem_fn(&Settings::greenIsGray),
              [](Settings& search, int index) { search.greenIsGray = index == 1; });
    addField(form, Tr::tr("Time limit"), "timeLimit", m_seconds);
    addField(form, Tr::tr("Memory limit"), "memoryLimit", m_megabytes)->setSingleStep(256);
    form->addRow(
        note(Tr::tr("As usual, the player must be able to return to the drawn square, unless the room has goals. "
                    "Root Beer Generator's files draw turtles as water and gray buttons as green.")));
}

rooms::SearchOptions SearchForm::limits() const {
    rooms::SearchOptions options{.memoryBytes = static_cast<std::uint64_t>(m_megabytes->value()) << 20};
    if (m_seconds->value() > 0)
        options.timeLimit = std::chrono::seconds(m_seconds->value());
    return options;
}

} // namespace chancery::ui
