#pragma once

#include "core/rooms/Tile.h"

#include <QWidget>

class QActionGroup;
class QMenu;

namespace chancery::ui {

class LevelEditor;
class WrappingRow;
struct CommandInfo;
struct DrawingToolInfo;

/// The row of tools above the editor. The rarer ones are in a menu, and have a button only while they are chosen.
/// Its `actions()` are all of them.
class EditTools : public QWidget {
public:
    explicit EditTools(LevelEditor& editor);

private:
    void addTool(const DrawingToolInfo& tool);
    void addTransform(CommandInfo command, rooms::Transform how);
    void addMoreButton();
    void addCoordinates();
    void choose(const DrawingToolInfo& tool);
    void showChosenTool();

    LevelEditor& m_editor;
    WrappingRow* m_row;
    QActionGroup* m_group;
    QMenu* m_more;
};

} // namespace chancery::ui
