#pragma once

#include <QWidget>

namespace chancery::ui {

class LevelEditor;

/// The row of tools above the editor. Its `actions()` are those of the menu.
class EditTools : public QWidget {
public:
    explicit EditTools(LevelEditor& editor);
};

} // namespace chancery::ui
