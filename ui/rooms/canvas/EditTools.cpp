#include "ui/rooms/canvas/EditTools.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/canvas/LevelEditor.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace chancery::ui {

EditTools::EditTools(LevelEditor& editor)
    : m_editor(editor), m_row(new WrappingRow), m_group(new QActionGroup(this)), m_more(new QMenu(this)) {
    m_row->setSpacing(1);
    setLayout(m_row);

    for (const DrawingToolInfo& tool : drawingTools()) {
        if (tool.place == DrawingToolInfo::Place::Button)
            addTool(tool);
    }
    addMoreButton();
    for (const DrawingToolInfo& tool : drawingTools()) {
        if (tool.place == DrawingToolInfo::Place::Menu)
            addTool(tool);
    }

    m_more->addSeparator();
    addTransform({"rotate", Tr::tr("Rotate"), "Ctrl+R"}, rooms::Transform::Rotate);
    addTransform({"mirror", Tr::tr("Mirror Left to Right"), "X"}, rooms::Transform::MirrorAcross);
    addTransform({"flip", Tr::tr("Mirror Top to Bottom"), "Y"}, rooms::Transform::MirrorDown);

    addCoordinates();
    for (QAction* action : editor.zoomActions())
        m_row->addWidget(toolButton(action));

    connect(&editor, &LevelEditor::toolChanged, this, &EditTools::showChosenTool);
    showChosenTool();
}

void EditTools::addTool(const DrawingToolInfo& tool) {
    const CommandInfo command{tool.name, tool.text, tool.keys, tool.advice, QString("rooms-") + tool.name};
    QAction* action = describedAction(this, command, [this, tool] { choose(tool); });
    action->setCheckable(true);
    m_group->addAction(action);
    addAction(action);

    QToolButton* button = toolButton(action);
    m_row->addWidget(button);
    if (tool.place == DrawingToolInfo::Place::Button)
        return;

    m_more->addAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->hide();
    connect(action, &QAction::toggled, button, &QWidget::setVisible);
}

void EditTools::addTransform(CommandInfo command, rooms::Transform how) {
    command.advice = Tr::tr("Acts on the selection, or else the whole level.");
    command.iconName = QString("rooms-") + command.name;
    QAction* action = describedAction(this, command, [this, how] { m_editor.transform(how); });
    addAction(action);
    m_more->addAction(action);
}

void EditTools::addMoreButton() {
    m_more->setObjectName("moreToolsMenu");
    m_more->setToolTipsVisible(true);

    QToolButton* button = toolButton(makeAction(this, "moreTools", Tr::tr("More Tools"), "rooms-more"));
    button->setMenu(m_more);
    button->setPopupMode(QToolButton::InstantPopup);
    m_row->addWidget(button);
}

void EditTools::addCoordinates() {
    QLabel* place = plainLabel();
    place->setObjectName("coordinates");
    place->setForegroundRole(QPalette::PlaceholderText);
    place->setAlignment(Qt::AlignCenter);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->addWidget(place);
    connect(&m_editor, &LevelEditor::pointedAt, place, &QLabel::setText);
}

void EditTools::choose(const DrawingToolInfo& tool) {
    m_editor.setTool(tool.name);
    m_editor.setFocus();
    emit m_editor.remarked(tool.advice);
}

void EditTools::showChosenTool() {
    for (QAction* action : m_group->actions())
        action->setChecked(action->objectName() == m_editor.toolName());
}

} // namespace chancery::ui
