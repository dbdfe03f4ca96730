#pragma once

#include "ui/rooms/play/HintCommand.h"
#include "ui/rooms/play/PlayCommand.h"
#include "ui/rooms/play/SolveCommand.h"
#include "ui/rooms/play/Stage.h"

#include <QWidget>

class QLabel;

namespace chancery::ui {

/// The rows under the canvas: the scrubber, then Solve, Play and Hint, which are its `actions()`, and their message.
class PlayBar : public QWidget {
public:
    PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings);

    Stage& stage() { return m_stage; }
    rooms::Level levelOnShow() const { return m_stage.levelOnShow(); }
    /// Those that step through the moves, copy them and paste them.
    QList<QAction*> moveActions() const;

private:
    void say(const QString& text);
    void updateCopy();
    void copyMoves();
    void pasteMoves();

    Scrubber* m_scrubber;
    QLabel* m_message;
    QAction* m_copy;
    QAction* m_paste;
    Stage m_stage;
    SolveCommand m_solve;
    PlayCommand m_play;
    HintCommand m_hint;
};

} // namespace chancery::ui
