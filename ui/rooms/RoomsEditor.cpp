#include "ui/rooms/RoomsEditor.h"

#include "core/common/Tr.h"
#include "core/rooms/Problems.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/ZipSet.h"
#include "core/rooms/formats/c2m/C2mReplay.h"
#include "ui/common/Forms.h"
#include "ui/common/ViewSettings.h"
#include "ui/documents/Dialogs.h"
#include "ui/render/rooms/LevelPainter.h"
#include "ui/rooms/canvas/EditTools.h"
#include "ui/rooms/canvas/LevelEditor.h"
#include "ui/rooms/canvas/TilePalette.h"
#include "ui/rooms/play/PlayBar.h"
#include "ui/rooms/search/DesignPanel.h"
#include "ui/rooms/search/GeneratePanel.h"
#include "ui/rooms/search/SearchForm.h"
#include "ui/rooms/set/LevelForm.h"
#include "ui/rooms/set/LevelList.h"
#include "ui/rooms/set/MonsterList.h"
#include "ui/rooms/set/SetPanel.h"

#include <QFileInfo>
#include <QMenu>
#include <QProcess>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace chancery::ui {

RoomsEditor::RoomsEditor(RoomsDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_level(document.document(), document.shownLevel()),
      m_editor(new LevelEditor(m_level)) {
    auto* settings = new SearchForm(m_level);
    m_player = new PlayBar(m_level, *m_editor, *settings);
    auto* generator = new GeneratePanel(m_level, *m_editor, m_player->stage(), *settings);
    auto* designer = new DesignPanel(m_level, m_player->stage(), *settings);
    m_set = new SetPanel(document, m_level, *settings);
    auto* monsters = new MonsterList(m_level);
    m_tools = new EditTools(*m_editor);
    m_levels = new LevelList(m_level);
    QAction* tileWorld = makeAction(this, "tileWorld", Tr::tr("Play in Tile World"), "play", QKeySequence("Shift+F7"));
    connect(tileWorld, &QAction::triggered, this, &RoomsEditor::playInTileWorld);
    m_menuSections = {generator->actions(),
                      designer->actions(),
                      m_player->actions() << tileWorld,
                      m_set->actions(),
                      {settings->stop().action()}};

    connect(m_editor, &LevelEditor::remarked, this, &Editor::statusMessage);

    QSplitter* side = splitPanes("sidePanes", Qt::Vertical, {{createPalettePane(), 270}, {m_levels, 330}});
    QBoxLayout* levelPage =
        down({new LevelForm(m_level), monsters, toolButton(tileWorld, Qt::ToolButtonTextBesideIcon)});
    auto* pages = new QTabWidget;
    pages->setObjectName("roomPages");
    pages->setDocumentMode(true);
    pages->setUsesScrollButtons(false);
    pages->setElideMode(Qt::ElideRight);
    pages->addTab(underTabs(generator), Tr::tr("Generate"));
    pages->addTab(underTabs(designer), Tr::tr("Design"));
    pages->addTab(underTabs(settings), Tr::tr("Settings"));
    pages->addTab(underTabs(pane(levelPage)), Tr::tr("Level"));
    pages->addTab(underTabs(m_set), Tr::tr("Set"));
    m_panes = splitPanes("panes", Qt::Horizontal,
                         {{side, 244}, {pane(down({m_tools, m_editor, m_player})), 760, true}, {pages, 360}});
    setLayout(down({m_panes}));
    setFocusProxy(m_editor);

    connect(&m_level, &CurrentLevel::switched, this, &RoomsEditor::noteShownLevel);
    connect(&document, &OpenDocument::problemsChanged, this, &RoomsEditor::showProblems);
    connect(generator, &GeneratePanel::started, pages, [pages] { pages->setCurrentIndex(0); });
    connect(designer, &DesignPanel::started, pages, [pages] { pages->setCurrentIndex(1); });
    connect(m_set, &SetPanel::started, pages, [pages] { pages->setCurrentIndex(pages->count() - 1); });
    connect(m_set, &SetPanel::packRequested, this, &Editor::exportRequested);
    connect(monsters, &MonsterList::pointedAt, m_editor, &LevelEditor::showSquare);
    connect(generator, &GeneratePanel::designRequested, designer, &DesignPanel::designFromNothing);
    m_level.announce();
    showProblems();

    remember(document, pages);
    settings->rememberIn(document);
    generator->rememberIn(document);
    designer->rememberIn(document);

    if (std::ranges::count(document.fileProblems(), QString("several-sets"), &Diagnostic::id) > 0)
        QTimer::singleShot(0, this, &RoomsEditor::askWhichSet);
    if (document.settings()["starter"].toString() == u"design") {
        document.setSetting("starter", {}); // Only once, and not again after a restart.
        designer->designFromNothing();
    }
}

RoomsEditor::~RoomsEditor() {
    delete m_panes; // Its parts refer to members, which would otherwise go first.
}

QWidget* RoomsEditor::createPalettePane() {
    auto* tiles = new TilePalette;
    QLabel* name = plainLabel(tileName(rooms::Tile::Wall));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QComboBox* layer = choiceField({Tr::tr("Both layers"), Tr::tr("Top layer"), Tr::tr("Bottom layer")});
    layer->setObjectName("layer");
    layer->setAccessibleName(Tr::tr("Layer to draw on"));
    layer->setToolTip(
        Tr::tr("With both layers, a piece goes on the ground that is there, and a ground goes under the piece."));
    connect(layer, &QComboBox::currentIndexChanged, m_editor,
            [this](int index) { m_editor->setLayer(static_cast<rooms::Layer>(index)); });
    connect(m_editor, &LevelEditor::picked, tiles, &TilePalette::choose);
    connect(tiles, &TilePalette::chosen, m_editor, [this, name](rooms::Tile tile) {
        m_editor->setBrush(tile);
        name->setText(tileName(tile));
    });
    QBoxLayout* below = across({name, layer});
    below->setStretch(0, 1);
    return pane(down({heading(Tr::tr("Tiles")), tiles, pane(below)}));
}

void RoomsEditor::noteShownLevel() {
    m_document.setShownLevel(m_level.index());
}

void RoomsEditor::showProblems() {
    m_editor->setProblems(m_document.problems());
}

void RoomsEditor::playInTileWorld() {
    if (rooms::tileWorldProgram().isEmpty()) {
        const QStringList chosen = dialogs().filesToOpen(Tr::tr("Where is Tile World's program?"), {}, {});
        if (!chosen.isEmpty())
            rooms::rememberTileWorldProgram(chosen.first());
    }
    const QString program = rooms::tileWorldProgram();
    if (program.isEmpty()) {
        emit statusMessage(Tr::tr("Tile World was not found. On Debian, its package is tworld."));
        return;
    }

    if (!m_tileWorldFolder)
        m_tileWorldFolder.emplace();
    if (!m_tileWorldFolder->isValid()) {
        emit statusMessage(Tr::tr("Tile World was not started: %1.").arg(m_tileWorldFolder->errorString()));
        return;
    }
    const Result<QStringList> arguments =
        stageForTileWorld(m_player->levelOnShow(), m_document.value().ruleset, m_tileWorldFolder->path());
    if (!arguments)
        emit statusMessage(Tr::tr("Tile World was not started: %1.").arg(firstError(arguments.diagnostics).cause));
    else if (QProcess::startDetached(program, *arguments, QFileInfo(program).path()))
        emit statusMessage(Tr::tr("Started Tile World."));
    else
        emit statusMessage(Tr::tr("Tile World could not be started."));
}

void RoomsEditor::askWhichSet() {
    const QStringList sets = rooms::setsInZip(readFile(m_document.origin().path).value.value_or(QByteArray()));
    OptionsDialog dialog(this, Tr::tr("Open a Set"));
    const QComboBox* choice = addField(dialog.form(), Tr::tr("Set"), "archiveEntry", choiceField(sets));
    if (!dialog.ask(Tr::tr("The archive holds several sets."), Tr::tr("Open")))
        return;

    m_document.setReadChoices({.sheet = choice->currentText()});
    m_document.reload();
}

QList<FormatInfo> RoomsEditor::exportFormats() const {
    QList<FormatInfo> formats = writableFormats(rooms::setFormats());
    formats.removeIf([](const FormatInfo& format) { return format.id == u"chancery"; });
    return writableFormats(render::levelPictureFormats()) + formats;
}

bool RoomsEditor::configureExport(const QString& formatId) {
    if (formatId != u"c2m" || !needsCc2Rules(m_player->levelOnShow()))
        return true;

    const std::optional<int> answer = dialogs().ask(
        Tr::tr("Use the rules of Chip's Challenge 2 for this room?"),
        Tr::tr("Fire and traps work differently in that game, so a solution found under the standard rules "
               "may fail there. After choosing its rules, generate or solve the room again."),
        {{Tr::tr("Use Its Rules")}, {Tr::tr("Export Anyway")}});
    if (answer == 0)
        m_level.edit(Tr::tr("Change Search Settings"),
                     [](rooms::Level& edited) { edited.search.rules = rooms::RuleSet::Cc2; });
    return answer == 1;
}

/// What is shown is what is exported. But a design on show takes no level's place in a pack, and Tile World's files
/// belong to the set as it is saved.
rooms::LevelSet RoomsEditor::setOnShow(const QString& formatId) const {
    rooms::LevelSet set = m_document.value();
    const FileOrigin& origin = m_document.origin();
    set.fileName = origin.formatId == u"ccl" ? QFileInfo(origin.path).fileName() : QString();

    const bool goesWithFile = formatId == u"tws" || (formatId == u"dac" && !set.fileName.isEmpty());
    const bool packsLevel =
        SetPanel::isPackFormat(formatId) && m_player->stage().shown() == Stage::Shown::Design && !isUndrawn(*m_level);
    if (RoomsDocument::holdsOneLevel(formatId) || set.levels.isEmpty())
        set.levels = {m_player->levelOnShow()};
    else if (!goesWithFile && !packsLevel)
        set.levels[m_level.index()] = m_player->levelOnShow();
    return set;
}

Writer RoomsEditor::exporter(const QString& formatId) const {
    if (SetPanel::isPackFormat(formatId))
        return m_set->packer(setOnShow(formatId), formatId);

    const Format<rooms::LevelSet>* format = formatById(rooms::setFormats(), formatId);
    if (!format)
        return [level = m_editor->shown(), formatId](const QString& path, const std::stop_token&) {
            return formatById(render::levelPictureFormats(), formatId)->write(level, path);
        };
    return [set = setOnShow(formatId), format](const QString& path, const std::stop_token&) {
        return format->write(set, path);
    };
}

void RoomsEditor::fillMenu(QMenu& menu) {
    for (const QList<QAction*>& section : std::as_const(m_menuSections)) {
        menu.addActions(section);
        menu.addSeparator();
    }
    menu.addMenu(Tr::tr("Tools"))->addActions(m_tools->actions());
    menu.addMenu(Tr::tr("Moves"))->addActions(m_player->moveActions());
    menu.addMenu(Tr::tr("Levels"))->addActions(m_levels->actions());
    menu.addMenu(Tr::tr("Zoom"))->addActions(m_editor->zoomActions());
}

void RoomsEditor::goTo(const Diagnostic& problem) {
    m_level.select(problem.anchor.section);
    if (problem.anchor.row >= 0)
        m_editor->showSquare({problem.anchor.column, problem.anchor.row});
    m_editor->setFocus();
}

} // namespace chancery::ui
