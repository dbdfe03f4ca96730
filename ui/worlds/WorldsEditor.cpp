#include "ui/worlds/WorldsEditor.h"

#include "core/worlds/Formats.h"
#include "ui/common/Controls.h"
#include "ui/common/ViewSettings.h"
#include "ui/documents/Dialogs.h"
#include "ui/documents/DocumentSaver.h"
#include "ui/render/worlds/WorldExports.h"
#include "ui/worlds/file/HandEdits.h"
#include "ui/worlds/map/MapView.h"
#include "ui/worlds/map/WorldPane.h"
#include "ui/worlds/pages/KeysPage.h"
#include "ui/worlds/pages/NeighbourMatrix.h"
#include "ui/worlds/pages/RoomPage.h"
#include "ui/worlds/pages/TablesPage.h"
#include "ui/worlds/pages/TemplatesPane.h"
#include "ui/worlds/pages/WorldSettings.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace chancery::ui {

WorldsEditor::WorldsEditor(WorldsDocument& document, Dialogs& dialogs, worlds::StockReader readStock)
    : Editor(dialogs), m_document(document), m_readStock(std::move(readStock)), m_stock(makeStockAction()),
      m_pages(new QTabWidget), m_world(new WorldPane(document)),
      m_room(new RoomPage(document.document(), m_world->map())), m_templates(new TemplatesPane(document.document())),
      m_keys(new KeysPage(document.document(), m_world->map())), m_tables(new TablesPage(document.document(), m_stock)),
      m_neighbours(createNeighbourMatrix(document.document())), m_settings(new WorldSettings(document.document())) {
    m_pages->setObjectName("worldPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(underTabs(m_room), Tr::tr("Room"));
    m_pages->addTab(underTabs(m_templates), Tr::tr("Templates"));
    m_pages->addTab(underTabs(m_keys), Tr::tr("Keys"));
    m_pages->addTab(underTabs(m_tables), Tr::tr("Tables"));
    m_pages->addTab(underTabs(m_neighbours), Tr::tr("Neighbours"));
    m_pages->addTab(underTabs(m_settings), Tr::tr("Settings"));
    setLayout(down({splitPanes("panes", Qt::Horizontal, {{m_pages, 520}, {m_world, 810, true}})}));
    setFocusProxy(m_world);
    remember(document, m_pages);

    connect(&document, &OpenDocument::problemsChanged, this, &WorldsEditor::showProblems);
    connect(&m_world->map(), &MapView::roomPicked, this, &WorldsEditor::showPickedRoom);
    connect(&m_world->map(), &MapView::editRequested, this, &WorldsEditor::editRoom);
    showProblems();
}

QAction* WorldsEditor::makeStockAction() {
    if (!m_readStock)
        return nullptr;
    return makeCommand(this, "stockWorld", Tr::tr("Stock from a Campaign…"), {}, "", [this] { chooseCampaign(); });
}

QString WorldsEditor::folder() const {
    return QFileInfo(suggestedPathFor(m_document, QDir::homePath())).path();
}

void WorldsEditor::showProblems() {
    const Diagnostics problems = m_document.problems();
    m_room->showProblems(problems);
    m_templates->showProblems(problems);
    m_keys->list().showProblems(problems);
    m_tables->list().showProblems(problems);
}

void WorldsEditor::showPickedRoom() {
    const MapView& map = m_world->map();
    m_pages->setCurrentWidget(m_room);
    if (const worlds::Room* room = map.world().roomAt(map.chosen()))
        m_templates->selectTemplate(room->templateIndex);
}

void WorldsEditor::editRoom() {
    showPickedRoom();
    m_room->focusName();
}

void WorldsEditor::removeEdits() {
    m_document.document().edit(Tr::tr("Remove All Edits"),
                               [this](Json& root) { removeAllEdits(root, m_world->map().world()); });
}

void WorldsEditor::chooseCampaign() {
    const Dialogs::FileKind kind{Tr::tr("A file of a campaign"), {"csv", "tsv", "json", "xlsx", "ods", "md", "txt"}};
    const QString path = dialogs().filesToOpen(Tr::tr("Stock from a Campaign"), folder(), {kind}).value(0);
    if (!path.isEmpty())
        m_stocking.run([read = m_readStock, path](const Job&) { return read(path); },
                       [this](const Result<worlds::Stock>& stock) { addStock(stock); });
}

void WorldsEditor::addStock(const Result<worlds::Stock>& stock) {
    const Result<Json> stocked = stock ? worlds::withStock(m_document.value(), *stock) : stock.diagnostics;
    m_document.setFileProblems(stocked.diagnostics);
    if (!stocked)
        return;

    m_document.document().edit(Tr::tr("Stock from a Campaign"), [&stocked](Json& root) { root = *stocked; });
    m_pages->setCurrentWidget(m_templates);
    m_templates->showRules();
    emit statusMessage(Tr::tr("Copied %Ln location(s). Choose one for each template under \"Encounters from\".",
                              nullptr, static_cast<int>(stock->locations.size())));
}

QList<FormatInfo> WorldsEditor::exportFormats() const {
    return writableFormats(render::worldExports());
}

Writer WorldsEditor::exporter(const QString& formatId) const {
    return [file = m_document.value(), plan = m_world->plan(), formatId,
            paper = render::usualPaper()](const QString& path, const std::stop_token&) -> Result<OutputFiles> {
        const Result<worlds::Walk> walk = worlds::Walk::start(file, plan);
        if (!walk)
            return walk.diagnostics;
        if (formatId == worlds::walkFormat().info.id)
            return worlds::walkFormat().write(walk->plan(), path);
        return formatById(render::worldExports(paper), formatId)->write(walk->world(), path);
    };
}

void WorldsEditor::fillMenu(QMenu& menu) {
    m_world->fillMenu(menu);
    menu.addSeparator();
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run,
                         const char* keys = "") { menu.addAction(makeCommand(this, name, text, {}, keys, run)); };
    add(
        "goToMap", Tr::tr("Go to the &Map"), [this] { m_world->setFocus(); }, "Ctrl+M");
    add(
        "editRoom", Tr::tr("&Edit the Room"), [this] { editRoom(); }, "Ctrl+I");
    add(
        "pinRoom", Tr::tr("Pin or Unpin the Room"), [this] { m_room->togglePin(); }, "Ctrl+Shift+P");
    add("removeEdits", Tr::tr("Remove All Edits"), [this] { removeEdits(); });
    if (m_stock)
        menu.addAction(m_stock);
    menu.addSeparator();
    add("restartWalk", Tr::tr("Restart the &Walk"), [this] { m_world->restartWalk(); });
    add("saveWalk", Tr::tr("&Save the Walk…"), [this] { emit exportRequested(worlds::walkFormat().info); });
    add("resumeWalk", Tr::tr("&Resume a Walk…"), [this] { resumeWalk(); });
}

void WorldsEditor::resumeWalk() {
    const FormatInfo format = worlds::walkFormat().info;
    const Dialogs::FileKind kind{format.name, format.extensions};
    const QString path = dialogs().filesToOpen(Tr::tr("Resume a Walk"), folder(), {kind}).value(0);
    if (path.isEmpty())
        return;

    const Result<worlds::WalkPlan> plan = worlds::readWalkFile(path);
    m_document.setFileProblems(plan.diagnostics);
    if (!plan)
        return;

    m_world->resume(*plan);
    emit statusMessage(Tr::tr("Opened %1").arg(path));
}

void WorldsEditor::goTo(const Diagnostic& problem) {
    const JsonPath path = parseJsonPath(problem.where.part);
    if (!problem.where.file.isEmpty() || !problem.where.part.startsWith(u'$'))
        return;

    if (path.value(0) == u"rooms") {
        m_pages->setCurrentWidget(m_templates);
        m_templates->goTo(path);
    } else if (const std::optional<worlds::Place> place = editedPlace(m_document.value(), path)) {
        m_world->map().choose(*place);
        editRoom();
    } else if (m_keys->list().showCell(path)) {
        showPage(m_keys);
    } else if (m_tables->list().showCell(path)) {
        showPage(m_tables);
    } else if (!m_world->goTo(path)) {
        m_pages->setCurrentWidget(m_settings);
        if (!m_settings->goTo(path) && path.value(0) == u"neighbours")
            showPage(m_neighbours);
    }
}

void WorldsEditor::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    page->setFocus();
}

} // namespace chancery::ui
