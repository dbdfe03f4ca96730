#include "ui/worlds/map/WorldPane.h"

#include "core/worlds/mazes/Routes.h"
#include "ui/common/Forms.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/worlds/WorldsDocument.h"
#include "ui/worlds/map/MapView.h"
#include "ui/worlds/map/MazeControls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QTextEdit>
#include <QToolButton>

namespace chancery::ui {
namespace {

/// Sessions of release 1 kept the size as a setting.
int usualMazeSize(const OpenDocument& document) {
    return static_cast<int>(std::clamp<qint64>(document.settings()["mazeSize"].toInteger(6), 1, worlds::largestMaze));
}

QString seedOfFile(const Json& file) {
    return file["version"].toInteger() > 1 ? file["seed"].toString() : QString();
}

bool comesOfAnEdit(const Diagnostic& problem) {
    return QStringList{"room-cut-off", "key-cut-off", "lock-bypassed", "lock-removed"}.contains(problem.id);
}

} // namespace

WorldPane::WorldPane(WorldsDocument& document)
    : m_document(document), m_kind(choiceField({Tr::tr("Maze"), Tr::tr("Open world")})),
      m_maze(new MazeControls(document.document(), usualMazeSize(document))), m_moves(numberField(1, 200)),
      m_seed(new SeedField), m_summary(plainLabel()), m_notice(new Notice), m_map(new MapView), m_story(new QTextEdit),
      m_command(new QLineEdit), m_shape(m_maze->shape()) {
    m_kind->setObjectName("worldKind");
    m_kind->setAccessibleName(Tr::tr("Kind of world"));
    m_kind->setCurrentIndex(document.value().contains("open") && !document.value().contains("maze") ? 1 : 0);
    m_moves->setObjectName("grownMoves");
    m_moves->setAccessibleName(Tr::tr("Moves from the start that are grown beforehand"));
    m_moves->setToolTip(m_moves->accessibleName());
    m_moves->setPrefix(Tr::tr("Grow") + u' ');
    m_moves->setKeyboardTracking(true);
    m_moves->setValue(4);
    m_summary->setObjectName("worldSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setObjectName("worldNotice");
    m_story->setObjectName("story");
    m_story->setAccessibleName(Tr::tr("The walk so far"));
    m_story->setReadOnly(true);
    m_story->document()->setMaximumBlockCount(500);
    m_story->document()->setDocumentMargin(gap);
    m_command->setObjectName("command");
    m_command->setAccessibleName(Tr::tr("Command"));
    m_command->setPlaceholderText(Tr::tr("Walk with the arrow keys on the map, or type n, look, examine or smell"));
    layOut();
    restoreSettings();

    connect(&document, &OpenDocument::valueChanged, this, &WorldPane::followFile);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorldPane::restartWalk);
    connect(m_seed, &SeedField::seedChanged, this, &WorldPane::followSeed);
    connect(m_moves, &QSpinBox::valueChanged, this, &WorldPane::restartWalk);
    connect(m_map, &MapView::wayPressed, this, &WorldPane::go);
    connect(m_map, &MapView::letterTyped, this, &WorldPane::beginCommand);
    connect(m_command, &QLineEdit::returnPressed, this, &WorldPane::runCommand);
    rebuild();
}

void WorldPane::layOut() {
    auto* controls = new WrappingRow({m_kind, m_maze, m_moves, nullptr, m_seed});
    QBoxLayout* footer = across({m_summary});
    footer->setStretchFactor(m_summary, 1);
    for (QAction* action : m_map->zoomActions())
        footer->addWidget(toolButton(action));

    QBoxLayout* top = down({pane(controls), m_notice, m_map, pane(footer), m_map->legend()});
    top->setStretchFactor(m_map, 1);
    setLayout(down(
        {splitPanes("walkPanes", Qt::Vertical, {{pane(top), 520, true}, {pane(down({m_story, m_command})), 150}})}));
    setFocusProxy(m_map);
}

void WorldPane::restoreSettings() {
    remember(m_document, m_kind);
    remember(m_document, m_moves);
    remember(m_document, m_seed);
    if (const QString seed = seedOfFile(m_document.value()); !seed.isEmpty())
        m_seed->startOn(seed);

    const Result<worlds::WalkPlan> walked = worlds::readWalk(m_document.settings()["walk"].toString().toUtf8(), {});
    if (walked && walked->seed == m_seed->seed() && walked->maze == plan().maze)
        m_progress = walked->progress;
}

bool WorldPane::isMaze() const {
    return m_kind->currentIndex() == 0;
}

worlds::WalkPlan WorldPane::plan() const {
    return {m_seed->seed(), isMaze() ? std::optional(m_maze->shape()) : std::nullopt, m_moves->value(), m_progress};
}

void WorldPane::followFile() {
    const QString seed = seedOfFile(m_document.value());
    if (!seed.isEmpty() && seed != m_seed->seed())
        m_seed->setSeed(seed);

    if (std::exchange(m_shape, m_maze->shape()) != m_maze->shape() && isMaze())
        restartWalk();
    else
        rebuild();
}

/// A file that names its seed goes on naming the one in view, so Undo also brings back the last maze.
void WorldPane::followSeed() {
    const QString kept = seedOfFile(m_document.value());
    if (!kept.isEmpty() && !m_seed->seed().isEmpty() && kept != m_seed->seed()) {
        const bool isTyped = m_seed->findChild<QLineEdit*>()->isModified();
        m_document.document().edit(
            Tr::tr("Change the Seed"), [this](Json& root) { root.set("seed", m_seed->seed()); }, isTyped ? "seed" : "");
    }
    restartWalk();
}

void WorldPane::keepWalk() {
    m_document.setSetting("walk", QString::fromUtf8(worlds::writeWalk(plan())));
}

void WorldPane::restartWalk() {
    m_progress = {};
    m_map->fit();
    rebuild();
}

void WorldPane::resume(const worlds::WalkPlan& plan) {
    m_kind->setCurrentIndex(plan.maze ? 0 : 1);
    if (plan.maze)
        m_document.document().edit(Tr::tr("Resume a Walk"), [&](Json& root) { m_maze->store(root, *plan.maze); });
    else
        m_moves->setValue(1);
    m_seed->setSeed(plan.seed);
    m_progress = plan.progress;
    rebuild();
}

void WorldPane::fillMenu(QMenu& menu) const {
    menu.addAction(m_seed->renewAction());
    menu.addActions(m_map->zoomActions());
}

bool WorldPane::goTo(const JsonPath& path) {
    return isMaze() && m_maze->goTo(path);
}

void WorldPane::go(worlds::Way way) {
    act(worlds::wayName(way), [way](worlds::Walk& walk) { return walk.go(way); });
}

void WorldPane::beginCommand(const QString& letter) {
    m_isCommandFromMap = true;
    m_command->setFocus();
    m_command->setText(letter);
}

void WorldPane::runCommand() {
    const QString line = m_command->text().trimmed();
    m_command->clear();
    if (std::exchange(m_isCommandFromMap, false))
        m_map->setFocus();
    if (line.compare("map", Qt::CaseInsensitive) == 0)
        m_map->fit();
    else if (!line.isEmpty())
        act(line, [line](worlds::Walk& walk) { return walk.command(line); });
}

WorldPane::Building WorldPane::build(const Json& file, const worlds::WalkPlan& wanted) {
    const Result<worlds::Templates> templates = worlds::checkTemplates(file);
    if (!templates)
        return {templates.diagnostics};
    return {worlds::Walk::start(*templates, wanted), true};
}

void WorldPane::rebuild() {
    m_maze->setVisible(isMaze());
    m_moves->setVisible(!isMaze());
    const std::chrono::milliseconds debounce(m_walk ? 60 : 0);
    m_building.run([file = m_document.value(), wanted = plan()](const Job&) { return build(file, wanted); },
                   [this](Building building) { adopt(std::move(building)); }, debounce);
    keepWalk();
}

void WorldPane::adopt(Building building) {
    const Diagnostics& problems = building.walk.diagnostics;
    m_document.setResultProblems(building.hasSoundTemplates ? problems : Diagnostics());
    if (!building.walk) {
        const QString cause = firstError(problems).cause;
        return m_notice->say(Notice::Kind::Warning,
                             (m_walk ? Tr::tr("This map is stale: %1") : Tr::tr("There is no map yet: %1")).arg(cause));
    }

    if (const auto spoilt = std::ranges::find_if(problems, comesOfAnEdit); spoilt != problems.end())
        m_notice->say(Notice::Kind::Warning, text::capitalised(spoilt->cause));
    else
        m_notice->hide();
    m_walk = std::move(building.walk.value);
    m_map->showWalk(*m_walk);
    m_summary->setText(worlds::summaryOf(m_walk->world()));
    m_story->clear();
    tell({}, m_walk->look());
}

void WorldPane::act(const QString& typed, const std::function<QString(worlds::Walk&)>& action) {
    if (!m_walk)
        return;

    const worlds::Place before = m_map->player();
    tell(typed, action(*m_walk));
    m_map->showWalk(*m_walk);
    if (m_map->player() != before)
        m_map->choose(m_map->player());
    m_summary->setText(worlds::summaryOf(m_walk->world()));

    // A world that is on its way starts from where the player is, unless it is another world altogether.
    const worlds::WalkPlan walked = m_walk->plan();
    if (walked.seed != plan().seed || walked.maze != plan().maze)
        return;
    m_progress = walked.progress;
    if (m_building.isBusy())
        rebuild();
    keepWalk();
}

void WorldPane::tell(const QString& typed, const QString& text) {
    QStringList lines;
    if (!typed.isEmpty())
        lines << "<i>› " + typed.toHtmlEscaped() + "</i>";
    for (const QString& line : text.split(u'\n'))
        lines << (line == m_walk->here().name ? "<b>" + line.toHtmlEscaped() + "</b>" : line.toHtmlEscaped());
    m_story->append("<p style=\"white-space:pre-wrap; margin:4px 0\">" + lines.join("<br>") + "</p>");
    m_story->verticalScrollBar()->setValue(m_story->verticalScrollBar()->maximum());
}

} // namespace chancery::ui
