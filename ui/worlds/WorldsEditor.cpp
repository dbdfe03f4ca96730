#include "ui/worlds/WorldsEditor.h"

#include "core/worlds/Formats.h"
#include "ui/common/Controls.h"
#include "ui/common/ViewSettings.h"
#include "ui/documents/Dialogs.h"
#include "ui/documents/DocumentSaver.h"
#include "ui/render/worlds/WorldExports.h"
#include "ui/worlds/NeighbourMatrix.h"
#include "ui/worlds/TemplatesPane.h"
#include "ui/worlds/WorldPane.h"
#include "ui/worlds/WorldSettings.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace chancery::ui {

WorldsEditor::WorldsEditor(WorldsDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_pages(new QTabWidget),
      m_templates(new TemplatesPane(document.document())), m_neighbours(createNeighbourMatrix(document.document())),
      m_settings(new WorldSettings(document.document())), m_world(new WorldPane(document.value())) {
    m_pages->setObjectName("worldPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(underTabs(m_templates), Tr::tr("Templates"));
    m_pages->addTab(underTabs(m_neighbours), Tr::tr("Neighbours"));
    m_pages->addTab(underTabs(m_settings), Tr::tr("Settings"));
    setLayout(down({splitPanes("panes", Qt::Horizontal, {{m_pages, 560}, {m_world, 770}})}));
    setFocusProxy(m_world);

    remember(document, m_pages);
    m_world->rememberIn(document);

    connect(&document, &OpenDocument::valueChanged, this, &WorldsEditor::followEdit);
    connect(&document, &OpenDocument::problemsChanged, this, &WorldsEditor::showProblems);
    connect(m_world, &WorldPane::templateChosen, m_templates, &TemplatesPane::selectTemplate);
    connect(m_world, &WorldPane::built, &document, &OpenDocument::setResultProblems);
    showProblems();
}

void WorldsEditor::followEdit() {
    m_world->setTemplates(m_document.value());
}

void WorldsEditor::showProblems() {
    m_templates->showProblems(m_document.problems());
}

QList<FormatInfo> WorldsEditor::exportFormats() const {
    return writableFormats(render::worldExports());
}

Writer WorldsEditor::exporter(const QString& formatId) const {
    return [file = m_document.value(), plan = m_world->plan(),
            formatId](const QString& path, const std::stop_token&) -> Result<OutputFiles> {
        const Result<worlds::Walk> walk = worlds::Walk::start(file, plan);
        if (!walk)
            return walk.diagnostics;
        if (formatId == worlds::walkFormat().info.id)
            return worlds::walkFormat().write(walk->plan(), path);
        return formatById(render::worldExports(), formatId)->write(walk->world(), path);
    };
}

void WorldsEditor::fillMenu(QMenu& menu) {
    m_world->fillMenu(menu);
    menu.addSeparator();
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        menu.addAction(makeCommand(this, name, text, {}, "", run));
    };
    add("restartWalk", Tr::tr("Restart the &Walk"), [this] { m_world->restartWalk(); });
    add("saveWalk", Tr::tr("&Save the Walk…"), [this] { emit exportRequested(worlds::walkFormat().info); });
    add("resumeWalk", Tr::tr("&Resume a Walk…"), [this] { resumeWalk(); });
}

void WorldsEditor::resumeWalk() {
    const FormatInfo format = worlds::walkFormat().info;
    const Dialogs::FileKind kind{format.name, format.extensions};
    const QString folder = QFileInfo(suggestedPathFor(m_document, QDir::homePath())).path();
    const QString path = dialogs().filesToOpen(Tr::tr("Resume a Walk"), folder, {kind}).value(0);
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
        return;
    }
    m_pages->setCurrentWidget(m_settings);
    if (!m_settings->goTo(path) && path.value(0) == u"neighbours") {
        m_pages->setCurrentWidget(m_neighbours);
        m_neighbours->setFocus();
    }
}

} // namespace chancery::ui
