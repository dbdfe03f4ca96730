#include "ui/rooms/search/SearchForm.h"

#include "core/common/Tr.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"
#include "ui/common/ViewSettings.h"
#include "ui/rooms/CurrentLevel.h"

namespace chancery::ui {
namespace {

/// Binds a choice to a setting whose values, an enum's or a bool's, are in the order of the choices.
template <class Setting>
void bindSearchChoice(QComboBox* field, CurrentLevel& level, Setting rooms::SearchSettings::*member) {
    const auto get = [member](const rooms::Level& shown) { return static_cast<int>(shown.search.*member); };
    const auto set = [member](rooms::Level& edited, int index) { edited.search.*member = static_cast<Setting>(index); };
    bindField(field, level, Tr::tr("Change Search Settings"), get, set);
}

int blockCapOf(const rooms::Level& level) {
    return level.search.maxBlocks.value_or(0);
}

void setBlockCapOf(rooms::Level& level, int most) {
    level.search.maxBlocks = most > 0 ? std::optional(most) : std::nullopt;
}

int finishIndexOf(const rooms::Level& level) {
    return static_cast<int>(level.search.finish);
}

void setFinishIndexOf(rooms::Level& level, int index) {
    switch (static_cast<rooms::SearchSettings::Finish>(index)) {
    case rooms::SearchSettings::Finish::Usual:
        return level.search.clearFinish();
    case rooms::SearchSettings::Finish::Anywhere:
        return level.search.setFinish(std::nullopt);
    case rooms::SearchSettings::Finish::AtSquare:
        return level.search.setFinish(level.search.finishSquare);
    }
}

} // namespace

SearchForm::SearchForm(CurrentLevel& level)
    : m_seconds(numberField(0, 1'000'000, Tr::tr("None"), Tr::tr(" s"))),
      m_megabytes(numberField(0, 16'000'000, Tr::tr("What is free"), Tr::tr(" MB"))),
      m_diskGigabytes(numberField(-1, 1'000'000, Tr::tr("Half of what is free"), Tr::tr(" GB"))),
      m_stop(new StopCommand(this)) {
    using Settings = rooms::SearchSettings;
    QFormLayout* form = fieldRows(this);
    QComboBox* metric =
        addField(form, Tr::tr("Length counts"), "metric", choiceField({Tr::tr("Pushes"), Tr::tr("Lines")}));
    QComboBox* rules =
        addField(form, Tr::tr("Rules"), "rules", choiceField({Tr::tr("Standard"), "Chip's Challenge 2"}));
    rules->setToolTip(Tr::tr("Chip's Challenge 2 leaves out the slaps and the uses of traps that fail in that game."));
    QSpinBox* cap = addField(form, Tr::tr("Most blocks"), "maxBlocks",
                             numberField(0, rooms::maxSide * rooms::maxSide, Tr::tr("Any number")));
    QComboBox* finish = addField(form, Tr::tr("Player ends"), "finishSquare",
                                 choiceField({Tr::tr("As usual"), Tr::tr("Anywhere"), Tr::tr("At the marker")}));
    QComboBox* tiles =
        addField(form, Tr::tr("Tiles start"), "keepsTiles", choiceField({Tr::tr("In any state"), Tr::tr("As drawn")}));
    tiles->setToolTip(Tr::tr("Whether a result may have toggles flipped, and popups, turtles and dirt spent."));
    QComboBox* water = addField(form, Tr::tr("Water is"), "water", choiceField({Tr::tr("Water"), Tr::tr("Turtles")}));
    QComboBox* green =
        addField(form, Tr::tr("Green buttons are"), "green", choiceField({Tr::tr("Green"), Tr::tr("Gray")}));
    addField(form, Tr::tr("Time limit"), "timeLimit", m_seconds);
    addField(form, Tr::tr("Memory limit"), "memoryLimit", m_megabytes)->setSingleStep(256);
    addField(form, Tr::tr("Disk limit"), "diskLimit", m_diskGigabytes)->setValue(m_diskGigabytes->minimum());
    m_diskGigabytes->setToolTip(Tr::tr("A search that outgrows the memory carries on from disk."));
    form->addRow(
        note(Tr::tr("As usual, the player must be able to return to the drawn square, unless the room has goals. "
                    "Root Beer Generator's files draw turtles as water and gray buttons as green.")));

    bindSearchChoice(metric, level, &Settings::metric);
    bindSearchChoice(rules, level, &Settings::rules);
    bindSearchChoice(tiles, level, &Settings::keepsTiles);
    bindSearchChoice(water, level, &Settings::waterIsTurtle);
    bindSearchChoice(green, level, &Settings::greenIsGray);
    bindField(cap, level, Tr::tr("Change Search Settings"), blockCapOf, setBlockCapOf);
    bindField(finish, level, Tr::tr("Change Search Settings"), finishIndexOf, setFinishIndexOf);
}

void SearchForm::rememberIn(OpenDocument& document) const {
    remember(document, m_seconds);
    remember(document, m_megabytes);
    remember(document, m_diskGigabytes);
}

std::uint64_t SearchForm::memoryBytes() const {
    return static_cast<std::uint64_t>(m_megabytes->value()) << 20;
}

rooms::Engine& SearchForm::engine() const {
    static rooms::Engine shared;
    shared.setMemoryLimit(memoryBytes());
    return shared;
}

rooms::GameLimits SearchForm::limits() const {
    rooms::GameLimits options;
    options.memoryBytes = memoryBytes();
    if (m_seconds->value() > 0)
        options.timeLimit = std::chrono::seconds(m_seconds->value());
    if (m_diskGigabytes->value() >= 0)
        options.diskBytes = static_cast<std::uint64_t>(m_diskGigabytes->value()) << 30;
    return options;
}

} // namespace chancery::ui
