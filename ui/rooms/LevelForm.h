#pragma once

#include <QWidget>

namespace chancery::ui {

class CurrentLevel;

/// The current level's title, password and other fields, and the set's rules.
class LevelForm : public QWidget {
public:
    explicit LevelForm(CurrentLevel& level);
};

} // namespace chancery::ui
