#include "ui/worlds/WorldPane.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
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

WorldPane::WorldPane()
    : m_kind(new QComboBox), m_size(extentField("mazeSize", Tr::tr("Rooms along each side"), worlds::largestMaze, 6)),
      m_moves(extentField("grownMoves", Tr::tr("Moves from the start that are grown beforehand"), 200, 4)),
      m_seed(new SeedField), m_count(plainLabel()), m_stale(new Notice), m_map(new MapView), m_story(new QTextEdit) {
    m_kind->setObjectName("worldKind");
    m_kind->setAccessibleName(Tr::tr("Kind of world"));
    m_kind->addItems({Tr::tr("Maze"), Tr::tr("Open world")});
    m_size->setPrefix(Tr::tr("Size") + u' ');
    m_moves->setPrefix(Tr::tr("Grow") + u' ');
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_stale->setObjectName("staleWorld");
    m_story->setObjectName("story");
    m_story->setAccessibleName(Tr::tr("The walk so far"));
    m_story->setReadOnly(true);
    m_story->document()->setMaximumBlockCount(500);
    m_story->document()->setDocumentMargin(gap);
    auto* command = new QLineEdit;
    command->setObjectName("command");
    command->setAccessibleName(Tr::tr("Command"));
    command->setPlaceholderText(Tr::tr("Walk with the arrow keys on the map, or type n, look, examine or smell"));

    QBoxLayout* controls = across({m_kind, m_size, m_moves, m_seed, nullptr, m_count});
    controls->insertSpacing(3, gap);
    for (QAction* action : m_map->zoomActions())
        controls->addWidget(toolButton(action));
    QBoxLayout* top = down({m_stale, m_map, m_map->legend()});
    top->insertLayout(0, controls);
    top->setStretchFactor(m_map, 1);
    setLayout(
        down({splitPanes("walkPanes", Qt::Vertical, {{pane(top), 520, true}, {pane(down({m_story, command})), 150}})}));
    setFocusProxy(m_map);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorldPane::restartWalk);
    connect(m_seed, &SeedField::seedChanged, this, &WorldPane::restartWalk);
    connect(m_size, &QSpinBox::valueChanged, this, &WorldPane::restartWalk);
    connect(m_moves, &QSpinBox::valueChanged, this, &WorldPane::restartWalk);
    connect(m_map, &MapView::wayPressed, this,
            [this](worlds::Way way) { act(worlds::wayName(way), [way](worlds::Walk& walk) { return walk.go(way); }); });
    connect(command, &QLineEdit::returnPressed, this, [this, command] {
        const QString line = command->text().trimmed();
        command->clear();
        if (line.compare("map", Qt::CaseInsensitive) == 0)
            m_map->fit();
        else if (!line.isEmpty())
            act(line, [line](worlds::Walk& walk) { return walk.command(line); });
    });
    connect(m_map, &MapView::roomClicked, this, [this](worlds::Place place) {
        const worlds::Room& room = *m_map->world().roomAt(place);
        tell(Tr::tr("room %1 (%2)").arg(QString::number(m_map->world().numberAt(place)), place.id()),
             worlds::roomText(room) + (room.smell.isEmpty() ? QString() : u'\n' + room.smell), true);
        emit templateChosen(room.templateIndex);
    });
}

bool WorldPane::isMaze() const {
    return m_kind->currentIndex() == 0;
}

void WorldPane::setTemplates(const Json& file) {
    m_file = file;
    rebuild();
}

void WorldPane::startOver(const Json& file) {
    m_file = file;
    m_walk.reset();
    m_map->showWorld({}, {});
    m_story->clear();
    m_kind->setCurrentIndex(file.contains("open") && !file.contains("maze") ? 1 : 0);
    restartWalk();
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

void WorldPane::rebuild() {
    m_building.run([file = m_file, wanted = plan()](const Job&) { return worlds::Walk::start(file, wanted); },
                   [this](Result<worlds::Walk> built) { adopt(std::move(built)); },
                   std::chrono::milliseconds(m_walk ? 60 : 0));
}

void WorldPane::adopt(Result<worlds::Walk> built) {
    emit checked(built.diagnostics);
    if (!built) {
        const QString cause = firstError(built.diagnostics).cause;
        return m_stale->say(Notice::Kind::Warning,
                            (m_walk ? Tr::tr("This map is stale: %1") : Tr::tr("There is no map yet: %1")).arg(cause));
    }
    m_stale->hide();
    m_walk = std::move(built.value);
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
