#pragma once

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace chancery::ui {

class CurrentLevel;

/// The order in which a level's monsters move under MS rules, and which of them move at all. It hides itself where
/// there are none.
class MonsterList : public QWidget {
    Q_OBJECT

public:
    explicit MonsterList(CurrentLevel& level);

signals:
    void pointedAt(QPoint square);

private:
    void showLevel();
    void updateButtons();
    void followChoice();
    void setMoving(const QListWidgetItem* item);
    void shift(int rows);

    CurrentLevel& m_level;
    QList<QPoint> m_squares; ///< Those that move, in order, and then the others.
    QListWidget* m_list;
    QAction* m_earlier;
    QAction* m_later;
};

} // namespace chancery::ui
