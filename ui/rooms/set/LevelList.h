#pragma once

#include <QWidget>

class QBoxLayout;

namespace chancery::ui {

class CurrentLevel;
class Thumbnails;

/// The levels of the set. Its `actions()` add, copy, move and delete them.
class LevelList : public QWidget {
public:
    explicit LevelList(CurrentLevel& level);

private:
    QAction* addButton(const char* name, const QString& text, const char* iconName, const char* keys,
                       const std::function<void()>& act);
    QString captionOf(int row) const;
    void moveLevel(int shift);
    void deleteLevel();
    void followLevel();

    CurrentLevel& m_level;
    Thumbnails* m_list;
    QBoxLayout* m_buttons;
    QAction* m_moveUp = nullptr;
    QAction* m_moveDown = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace chancery::ui
