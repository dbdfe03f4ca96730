#include "ui/rooms/EditTools.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/rooms/LevelEditor.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QToolButton>

namespace chancery::ui {

EditTools::EditTools(LevelEditor& editor) {
    struct Entry {
        const char* name;
        QString text;
        const char* keys;
        QString advice;
    };
    // In the order of `EditTool`.
    const Entry tools[] = {
        {"pencil", Tr::tr("Pencil"), "P", Tr::tr("The right button erases, and Alt picks a tile.")},
        {"line", Tr::tr("Line"), "L", Tr::tr("Drag from one end to the other.")},
        {"rectangle", Tr::tr("Rectangle"), "R", Tr::tr("Hold Shift to fill it.")},
        {"fill", Tr::tr("Fill"), "F", Tr::tr("Replaces the joined squares that have the same tile.")},
        {"eraser", Tr::tr("Eraser"), "E", Tr::tr("Leaves bare floor.")},
        {"picker", Tr::tr("Picker"), "I", Tr::tr("Takes a square's tile as the brush.")},
        {"select", Tr::tr("Select"), "S", Tr::tr("Drag a selection to move it, or press Shift and an arrow.")},
        {"thin", Tr::tr("Thin Wall"), "T", Tr::tr("Click near a square's edge, or press Shift and an arrow.")},
        {"link", Tr::tr("Link"), "K", Tr::tr("Drag from a button to a trap, and again to remove the link.")},
        {"region", Tr::tr("Search Region"), "G", Tr::tr("Drag round one room of the level. A click clears it.")},
        {"finish", Tr::tr("Finish Marker"), "M", Tr::tr("Click where the player must be able to end.")}};
    const Entry transforms[] = {{"rotate", Tr::tr("Rotate"), "Ctrl+R"},
                                {"mirror", Tr::tr("Mirror Left to Right"), "X"},
                                {"flip", Tr::tr("Mirror Top to Bottom"), "Y"}};

    QBoxLayout* row = across();
    row->setSpacing(1);
    setLayout(row);
    const auto add = [&](const Entry& entry, const QString& advice) {
        QAction* action =
            makeAction(this, entry.name, entry.text, QString("rooms-") + entry.name, QKeySequence(entry.keys));
        action->setToolTip(action->toolTip() + u'\n' + advice);
        addAction(action);
        row->addWidget(toolButton(action));
        return action;
    };
    auto* group = new QActionGroup(this);
    for (const Entry& entry : tools) {
        const auto tool = static_cast<EditTool>(group->actions().size());
        if (tool == EditTool::ThinWall || tool == EditTool::Region)
            row->addSpacing(margin);
        QAction* action = group->addAction(add(entry, entry.advice));
        action->setCheckable(true);
        action->setChecked(tool == editor.tool());
        connect(action, &QAction::triggered, &editor, [&editor, tool, advice = entry.advice] {
            editor.setTool(tool);
            editor.setFocus();
            emit editor.remarked(advice);
        });
    }
    connect(&editor, &LevelEditor::toolChanged, this,
            [&editor, group] { group->actions().at(static_cast<int>(editor.tool()))->setChecked(true); });
    row->addSpacing(margin);
    for (const Entry& entry : transforms) {
        connect(add(entry, Tr::tr("Acts on the selection, or else the whole level.")), &QAction::triggered, &editor,
                [&editor, how = static_cast<rooms::Transform>(&entry - transforms)] { editor.transform(how); });
    }
    row->addStretch(1);
    for (QAction* action : editor.zoomActions())
        row->addWidget(toolButton(action));
}

} // namespace chancery::ui
