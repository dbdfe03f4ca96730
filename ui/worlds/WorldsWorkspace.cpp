#include "ui/worlds/WorldsWorkspace.h"

#include "core/common/JsonText.h"
#include "ui/common/Controls.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Notice.h"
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
namespace {

FormatInfo walkFileFormat() {
    return {"walk", Tr::tr("Saved walk"), {"walk"}};
}

} // namespace

WorldsWorkspace::WorldsWorkspace(Dialogs& dialogs)
    : DocumentWorkspace(dialogs), m_pages(new QTabWidget), m_templates(new TemplatesPane(document())),
      m_neighbours(createNeighbourMatrix(document())), m_settings(new WorldSettings(document())),
      m_world(new WorldPane), m_walkFileNotice(new Notice) {
    m_pages->setObjectName("worldPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(underTabs(m_templates), Tr::tr("Templates"));
    m_pages->addTab(underTabs(m_neighbours), Tr::tr("Neighbours"));
    m_pages->addTab(underTabs(m_settings), Tr::tr("Settings"));
    setLayout(
        down({splitPanes("panes", Qt::Horizontal, {{m_pages, 560}, {pane(down({m_walkFileNotice, m_world})), 770}})}));
    setFocusProxy(m_world);

    connect(&document(), &DocumentBase::replaced, this, [this] { m_world->startOver(value()); });
    connect(&document(), &DocumentBase::changed, this, [this] { m_world->setTemplates(value()); });
    connect(m_world, &WorldPane::templateChosen, m_templates, &TemplatesPane::selectTemplate);
    connect(m_world, &WorldPane::checked, this, [this](const Diagnostics& problems) {
        m_templates->showProblems(problems);
        setProblems(problems);
    });
}

QList<FormatInfo> WorldsWorkspace::saveFormats() const {
    return {{"chancery", Tr::tr("World templates"), {"json"}}};
}

Result<OutputFiles> WorldsWorkspace::filesToSave(const QString& /*formatId*/, const QString& path) const {
    return oneFile(path, indentedJson(value()));
}

QList<FormatInfo> WorldsWorkspace::exportFormats() const {
    return writableFormats(render::worldExports());
}

Writer WorldsWorkspace::exporter(const QString& formatId) const {
    return [file = value(), plan = m_world->plan(), formatId](const QString& path,
                                                              const std::stop_token&) -> Result<OutputFiles> {
        const Result<worlds::Walk> walk = worlds::Walk::start(file, plan);
        return walk ? formatById(render::worldExports(), formatId)->write(walk->world(), path) : walk.diagnostics;
    };
}

void WorldsWorkspace::fillMenu(QMenu& menu) {
    m_world->fillMenu(menu);
    menu.addSeparator();
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        menu.addAction(makeCommand(this, name, text, {}, "", run));
    };
    add("restartWalk", Tr::tr("Restart the &Walk"), [this] { m_world->restartWalk(); });
    add("saveWalk", Tr::tr("&Save the Walk…"), [this] { saveWalk(); });
    add("resumeWalk", Tr::tr("&Resume a Walk…"), [this] { resumeWalk(); });
}

void WorldsWorkspace::saveWalk() {
    const Result<worlds::Walk> walk = worlds::Walk::start(value(), m_world->plan());
    if (!walk)
        return reportWalkFile(walk.diagnostics, {});
    const auto destination =
        dialogs().destination(this, Tr::tr("Save the Walk"), QDir::home().filePath(Tr::tr("walk")), {walkFileFormat()});
    if (!destination)
        return;
    const OutputFiles files{{destination->path, worlds::writeWalk(walk->plan())}};
    if (dialogs().confirmOverwrite(this, files, *destination))
        reportWalkFile(writeFiles(files), Tr::tr("Saved %1").arg(destination->path));
}

void WorldsWorkspace::resumeWalk() {
    const std::optional<QString> path = dialogs().fileToOpen(this, Tr::tr("Resume a Walk"), QDir::homePath(),
                                                             {{walkFileFormat().name, walkFileFormat().extensions}});
    if (!path)
        return;
    const Result<QByteArray> bytes = readFile(*path);
    const Result<worlds::WalkPlan> plan = bytes ? worlds::readWalk(*bytes, *path) : bytes.diagnostics;
    if (plan)
        m_world->resume(*plan);
    reportWalkFile(plan.diagnostics, Tr::tr("Opened %1").arg(*path));
}

void WorldsWorkspace::reportWalkFile(const Diagnostics& errors, const QString& success) {
    if (hasErrors(errors))
        return m_walkFileNotice->say(Notice::Kind::Error, firstError(errors).toString(), Tr::tr("Dismiss"),
                                     [this] { m_walkFileNotice->hide(); });
    m_walkFileNotice->hide();
    emit statusMessage(success);
}

void WorldsWorkspace::goTo(const Diagnostic& problem) {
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
