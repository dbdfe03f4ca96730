#include "ui/rooms/canvas/EditTools.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/canvas/LevelEditor.h"

#include <QActionGroup>
#include <QLabel>
#include <QToolButton>

namespace chancery::ui {

EditTools::EditTools(LevelEditor& editor) : m_editor(editor), m_row(new WrappingRow), m_group(new QActionGroup(this)) {
    m_row->setSpacing(1);
    setLayout(m_row);
    for (const DrawingToolInfo& tool : drawingTools())
        addTool(tool);

    m_row->addSpacing(margin);
    addTransform("rotate", Tr::tr("Rotate"), "Ctrl+R", rooms::Transform::Rotate);
    addTransform("mirror", Tr::tr("Mirror Left to Right"), "X", rooms::Transform::MirrorAcross);
    addTransform("flip", Tr::tr("Mirror Top to Bottom"), "Y", rooms::Transform::MirrorDown);
    addCoordinates();
    for (QAction* action : editor.zoomActions())
        m_row->addWidget(toolButton(action));

    connect(&editor, &LevelEditor::toolChanged, this, &EditTools::showChosenTool);
    showChosenTool();
}

QAction* EditTools::addButton(const char* name, const QString& text, const char* keys, const QString& advice) {
    QAction* action = makeAction(this, name, text, QString("rooms-") + name, QKeySequence(keys));
    action->setToolTip(action->toolTip() + u'\n' + advice);
    addAction(action);
    m_row->addWidget(toolButton(action));
    return action;
}

void EditTools::addTool(const DrawingToolInfo& tool) {
    if (tool.place == DrawingToolInfo::Place::StartsGroup)
        m_row->addSpacing(margin);

    QAction* action = m_group->addAction(addButton(tool.name, tool.text, tool.keys, tool.advice));
    action->setCheckable(true);
    action->setData(static_cast<int>(tool.id));
    connect(action, &QAction::triggered, this, [this, tool] { choose(tool); });
}

void EditTools::addTransform(const char* name, const QString& text, const char* keys, rooms::Transform how) {
    QAction* action = addButton(name, text, keys, Tr::tr("Acts on the selection, or else the whole level."));
    connect(action, &QAction::triggered, this, [this, how] { m_editor.transform(how); });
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
    m_editor.setTool(tool.id);
    m_editor.setFocus();
    emit m_editor.remarked(tool.advice);
}

void EditTools::showChosenTool() {
    for (QAction* action : m_group->actions())
        action->setChecked(action->data() == static_cast<int>(m_editor.tool()));
}

} // namespace chancery::ui
