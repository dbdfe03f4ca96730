#include "ui/worlds/WorldPane.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/documents/OpenDocument.h"
#include "ui/worlds/MapView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSpinBox>
#include <QSplitter>
#include <QTextEdit>
#include <QToolButton>

namespace chancery::ui {
namespace {

QSpinBox* extentField(const QString& name, const QString& title, int most, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setRange(1, most);
    field->setValue(value);
    return field;
}

} // namespace

WorldPane::WorldPane(const Json& file)
    : m_kind(new QComboBox), m_size(extentField("mazeSize", Tr::tr("Rooms along each side"), worlds::largestMaze, 6)),
      m_moves(extentField("grownMoves", Tr::tr("Moves from the start that are grown beforehand"), 200, 4)),
      m_seed(new SeedField), m_count(plainLabel()), m_stale(new Notice), m_map(new MapView), m_story(new QTextEdit),
      m_command(new QLineEdit), m_file(file) {
    m_kind->setObjectName("worldKind");
    m_kind->setAccessibleName(Tr::tr("Kind of world"));
    m_kind->addItems({Tr::tr("Maze"), Tr::tr("Open world")});
    m_kind->setCurrentIndex(file.contains("open") && !file.contains("maze") ? 1 : 0);
    m_size->setPrefix(Tr::tr("Size") + u' ');
    m_moves->setPrefix(Tr::tr("Grow") + u' ');
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_stale->setObjectName("staleWorld");
    m_story->setObjectName("story");
    m_story->setAccessibleName(Tr::tr("The walk so far"));
    m_story->setReadOnly(true);
    m_story->document()->setMaximumBlockCount(500);
    m_story->document()->setDocumentMargin(gap);
    m_command->setObjectName("command");
    m_command->setAccessibleName(Tr::tr("Command"));
    m_command->setPlaceholderText(Tr::tr("Walk with the arrow keys on the map, or type n, look, examine or smell"));

    auto* controls = new WrappingRow({m_kind, m_size, m_moves, m_seed, nullptr, m_count});
    for (QAction* action : m_map->zoomActions())
        controls->addWidget(toolButton(action));
    QBoxLayout* top = down({pane(controls), m_stale, m_map, m_map->legend()});
    top->setStretchFactor(m_map, 1);
    setLayout(down(
        {splitPanes("walkPanes", Qt::Vertical, {{pane(top), 520, true}, {pane(down({m_story, m_command})), 150}})}));
    setFocusProxy(m_map);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorldPane::restartWalk);
    connect(m_seed, &SeedField::seedChanged, this, &WorldPane::restartWalk);
    connect(m_size, &QSpinBox::valueChanged, this, &WorldPane::restartWalk);
    connect(m_moves, &QSpinBox::valueChanged, this, &WorldPane::restartWalk);
    connect(m_map, &MapView::wayPressed, this, &WorldPane::go);
    connect(m_map, &MapView::roomClicked, this, &WorldPane::describeRoom);
    connect(m_command, &QLineEdit::returnPressed, this, &WorldPane::runCommand);
    restartWalk();
}

void WorldPane::rememberIn(OpenDocument& document) {
    const Result<worlds::WalkPlan> walked = worlds::readWalk(document.settings()["walk"].toString().toUtf8(), {});
    remember(document, m_kind);
    remember(document, m_size);
    remember(document, m_moves);
    remember(document, m_seed);
    if (walked) {
        m_walked = walked->visited;
        m_player = walked->player;
        rebuild();
    }

    const auto keepWalk = [this, &document] {
        document.setSetting("walk", QString::fromUtf8(worlds::writeWalk(plan())));
    };
    connect(this, &WorldPane::walkChanged, &document, keepWalk);
}

void WorldPane::go(worlds::Way way) {
    act(worlds::wayName(way), [way](worlds::Walk& walk) { return walk.go(way); });
}

void WorldPane::runCommand() {
    const QString line = m_command->text().trimmed();
    m_command->clear();
    if (line.compare("map", Qt::CaseInsensitive) == 0)
        m_map->fit();
    else if (!line.isEmpty())
        act(line, [line](worlds::Walk& walk) { return walk.command(line); });
}

void WorldPane::describeRoom(worlds::Place place) {
    const worlds::Room& room = *m_map->world().roomAt(place);
    const QString smell = room.smell.isEmpty() ? QString() : u'\n' + room.smell;
    tell(Tr::tr("room %1 (%2)").arg(QString::number(m_map->world().numberAt(place)), place.id()),
         worlds::roomText(room) + smell, true);
    emit templateChosen(room.templateIndex);
}

bool WorldPane::isMaze() const {
    return m_kind->currentIndex() == 0;
}

void WorldPane::setTemplates(const Json& file) {
    m_file = file;
    rebuild();
}

void WorldPane::restartWalk() {
    m_size->setVisible(isMaze());
    m_moves->setVisible(!isMaze());
    m_walked.clear();
    m_player.reset();
    m_map->fit();
    rebuild();
}

void WorldPane::resume(const worlds::WalkPlan& plan) {
    m_kind->setCurrentIndex(plan.mazeSize ? 0 : 1);
    (plan.mazeSize ? m_size : m_moves)->setValue(plan.mazeSize.value_or(1));
    m_seed->setSeed(plan.seed);
    m_walked = plan.visited;
    m_player = plan.player;
    rebuild();
}

worlds::WalkPlan WorldPane::plan() const {
    return {m_seed->seed(), isMaze() ? std::optional(m_size->value()) : std::nullopt, m_moves->value(), m_walked,
            m_player};
}

void WorldPane::fillMenu(QMenu& menu) const {
    menu.addAction(m_seed->renewAction());
    menu.addActions(m_map->zoomActions());
}

WorldPane::Building WorldPane::build(const Json& file, const worlds::WalkPlan& wanted) {
    const Result<worlds::Templates> templates = worlds::checkTemplates(file);
    if (!templates)
        return {templates.diagnostics};
    return {worlds::Walk::start(*templates, wanted), true};
}

void WorldPane::rebuild() {
    const std::chrono::milliseconds debounce(m_walk ? 60 : 0);
    m_building.run([file = m_file, wanted = plan()](const Job&) { return build(file, wanted); },
                   [this](Building building) { adopt(std::move(building)); }, debounce);
    emit walkChanged();
}

void WorldPane::adopt(Building building) {
    emit built(building.hasSoundTemplates ? building.walk.diagnostics : Diagnostics());
    if (!building.walk) {
        const QString cause = firstError(building.walk.diagnostics).cause;
        return m_stale->say(Notice::Kind::Warning,
                            (m_walk ? Tr::tr("This map is stale: %1") : Tr::tr("There is no map yet: %1")).arg(cause));
    }
    m_stale->hide();
    m_walk = std::move(building.walk.value);
    showWalk();
    m_story->clear();
    tell({}, worlds::roomText(m_walk->here()), true);
}

void WorldPane::act(const QString& typed, const std::function<QString(worlds::Walk&)>& action) {
    if (!m_walk)
        return;
    const QString answer = action(*m_walk);
    tell(typed, answer, answer.startsWith(m_walk->here().name + u'\n'));
    if (m_building.isBusy()) // The next world is on its way, and starts from where the player was.
        return showWalk();
    m_player = m_walk->here().place;
    m_walked = m_walk->plan().visited;
    showWalk();
    emit walkChanged();
}

void WorldPane::showWalk() {
    m_map->showWorld(m_walk->world(), m_walk->here().place);
    m_count->setText(Tr::tr("%Ln room(s)", nullptr, static_cast<int>(m_walk->world().rooms.size())));
}

void WorldPane::tell(const QString& typed, const QString& text, bool hasHeading) {
    const QString first = text.section(u'\n', 0, 0).toHtmlEscaped();
    const QString rest = text.mid(text.section(u'\n', 0, 0).size()).toHtmlEscaped();
    const QString asked = typed.isEmpty() ? QString() : "<i>› " + typed.toHtmlEscaped() + "</i>\n";
    m_story->append("<p style=\"white-space:pre-wrap; margin:4px 0\">" +
                    QString(asked + (hasHeading ? "<b>" + first + "</b>" : first) + rest).replace("\n", "<br>") +
                    "</p>");
    m_story->verticalScrollBar()->setValue(m_story->verticalScrollBar()->maximum());
}

} // namespace chancery::ui
