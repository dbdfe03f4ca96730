#pragma once

#include "core/rooms/Editing.h"

#include <QWidget>

class QActionGroup;

namespace chancery::ui {

class LevelEditor;
class WrappingRow;
struct DrawingToolInfo;

/// The row of tools above the editor. Its `actions()` are those of the menu.
class EditTools : public QWidget {
public:
    explicit EditTools(LevelEditor& editor);

private:
    QAction* addButton(const char* name, const QString& text, const char* keys, const QString& advice);
    void addTool(const DrawingToolInfo& tool);
    void addTransform(const char* name, const QString& text, const char* keys, rooms::Transform how);
    void addCoordinates();
    void choose(const DrawingToolInfo& tool);
    void showChosenTool();

    LevelEditor& m_editor;
    WrappingRow* m_row;
    QActionGroup* m_group;
};

} // namespace chancery::ui
