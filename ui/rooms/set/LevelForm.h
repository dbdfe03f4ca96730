#pragma once

#include <QWidget>

class QFormLayout;
class QSpinBox;

namespace chancery::ui {

class CurrentLevel;

/// The current level's title, password and other fields, and the set's rules.
class LevelForm : public QWidget {
public:
    explicit LevelForm(CurrentLevel& level);

private:
    void addSizeFields();
    void followLevel();
    void mendPassword();

    CurrentLevel& m_level;
    QFormLayout* m_form;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
};

} // namespace chancery::ui
