#include "ui/rooms/search/DesignForm.h"

#include "core/common/Tr.h"
#include "ui/common/Forms.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/documents/OpenDocument.h"

#include <QAction>
#include <QCheckBox>

namespace chancery::ui {
namespace {

QSpinBox* designNumber(const char* name, const QString& accessibleName, int least, int most, int usual) {
    QSpinBox* field = numberField(least, most);
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setValue(usual);
    return field;
}

} // namespace

DesignForm::DesignForm()
    : m_width(designNumber("designWidth", Tr::tr("Width"), 1, rooms::maxSide, rooms::usualDesignSize.width())),
      m_height(designNumber("designHeight", Tr::tr("Height"), 1, rooms::maxSide, rooms::usualDesignSize.height())),
      m_blocks(designNumber("designBlocks", Tr::tr("Blocks"), 1, rooms::mostDesignGoals, rooms::usualDesignGoals)),
      m_ends(choiceField({Tr::tr("onto goals"), Tr::tr("into a sink")})),
      m_aim(choiceField({Tr::tr("Pushes"), Tr::tr("Lines"), Tr::tr("Interest")})),
      m_symmetry(
          choiceField({Tr::tr("None", "symmetry"), Tr::tr("Mirror"), Tr::tr("Double mirror"), Tr::tr("Half turn")})),
      m_count(designNumber("designCount", Tr::tr("Designs"), 1, rooms::mostDesigns, 6)),
      m_seconds(numberField(0, 1'000'000, Tr::tr("Until stopped"), Tr::tr(" s"))),
      m_rooms(numberField(0, 2'000'000'000, Tr::tr("As time allows"))), m_seed(new SeedField) {
    m_ends->setObjectName("designEnds");
    m_ends->setAccessibleName(Tr::tr("Where the blocks go"));
    m_aim->setCurrentIndex(static_cast<int>(rooms::Aim::Interest));
    m_seconds->setValue(rooms::usualDesignSeconds);

    auto* main = new QWidget;
    QFormLayout* form = fieldRows(main);
    QBoxLayout* size = across({m_width, plainLabel("×"), m_height, nullptr});
    form->addRow(plainLabel(Tr::tr("Size")), size);
    form->addRow(plainLabel(Tr::tr("Blocks")), across({m_blocks, m_ends, nullptr}));
    form->addRow(plainLabel(Tr::tr("Designs")), across({m_count, nullptr}));

    QAction* showsMore = makeAction(this, "moreDesignOptions", Tr::tr("More options"));
    QWidget* more = createMoreOptions();
    setLayout(down({main, pane(across({checkBoxFor(showsMore), nullptr})), more}));
    more->hide();

    connect(showsMore, &QAction::toggled, more, &QWidget::setVisible);
    connect(m_seed, &SeedField::seedChanged, this, [this] { m_isSeedUsed = false; });
    connect(m_rooms, &QSpinBox::valueChanged, this, [this](int count) { m_seconds->setEnabled(count == 0); });
}

QWidget* DesignForm::createMoreOptions() {
    auto* more = new QWidget;
    QFormLayout* form = fieldRows(more);
    addField(form, Tr::tr("Aim at"), "designAim", m_aim);
    addField(form, Tr::tr("Symmetry"), "designSymmetry", m_symmetry);
    addField(form, Tr::tr("Time"), "designTime", m_seconds);
    addField(form, Tr::tr("Rooms to try"), "designRooms", m_rooms)->setSingleStep(1000);
    m_rooms->setToolTip(Tr::tr("The same seed and number of rooms give the same designs on any machine."));
    form->addRow(m_seed);
    return more;
}

rooms::DesignRequest DesignForm::requestFromNothing() const {
    rooms::DesignRequest request{.size = {m_width->value(), m_height->value()},
                                 .wantsSink = m_ends->currentIndex() == 1,
                                 .aim = static_cast<rooms::Aim>(m_aim->currentIndex()),
                                 .symmetry = static_cast<rooms::Symmetry>(m_symmetry->currentIndex())};
    (request.wantsSink ? request.maxBlocks : request.goals) = m_blocks->value();
    return request;
}

rooms::DesignRequest DesignForm::requestToImprove(const rooms::Level& level) const {
    rooms::DesignRequest request = requestFromNothing();
    request.drawn = level;
    if (hasEnds(level)) {
        request.goals.reset();
        request.maxBlocks.reset();
        request.wantsSink = false;
    }
    return request;
}

rooms::DesignOptions DesignForm::nextOptions() {
    if (m_isSeedUsed)
        m_seed->renew();
    m_isSeedUsed = true;

    rooms::DesignOptions options{.seed = m_seed->seed(), .count = m_count->value()};
    if (m_rooms->value() > 0)
        options.rooms = m_rooms->value();
    else if (m_seconds->value() > 0)
        options.time = std::chrono::seconds(m_seconds->value());
    return options;
}

void DesignForm::rememberIn(OpenDocument& document) {
    for (QSpinBox* number : {m_width, m_height, m_blocks, m_count, m_seconds, m_rooms})
        remember(document, number);
    for (QComboBox* choice : {m_ends, m_aim, m_symmetry})
        remember(document, choice);
    const bool hasEarlierSeed = !document.settings()["seed"].toString().isEmpty();
    remember(document, m_seed);
    m_isSeedUsed = hasEarlierSeed;
}

} // namespace chancery::ui
