#pragma once

#include <QWidget>

namespace chancery::ui {

class CurrentLevel;

/// The levels of the set. Its `actions()` add, copy, move and delete them.
class LevelList : public QWidget {
public:
    explicit LevelList(CurrentLevel& level);
};

} // namespace chancery::ui
