#pragma once

#include "core/rooms/Room.h"
#include "ui/documents/JobRunner.h"
#include "ui/rooms/LevelView.h"

class QLabel;
class QSlider;

namespace chancery::ui {

class LevelEditor;
class SearchForm;

/// Steps through a solution, or lets the user play with the arrow keys. Its `actions()` are those of the menu.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    /// A design is not in the level until it is taken, so it cannot be drawn on.
    enum class Shown { ThisRoom, Design };

    PlayBar(CurrentLevel& level, LevelEditor& editor, const SearchForm& settings);

    /// Shows a start with its shortest solution, until the room is edited.
    void watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout,
               Shown shown = Shown::ThisRoom);

signals:
    /// The user has begun to play or to step through what is shown, or has put it away.
    void usedByUser();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Game {
        rooms::Level level;
        rooms::Room room;
        rooms::Position start;
        std::optional<rooms::Layout> best;
        rooms::Moves moves; ///< Those that the slider runs over.
    };

    void createActions();
    /// Takes the level as drawn, unless a game is showing. False if it cannot be played.
    bool prepare();
    void clear();
    void setMoves(rooms::Moves moves, int step);
    void showStep();
    /// The moves up to the slider.
    rooms::Replay played() const;
    rooms::Position position() const;

    void solveFrom(const rooms::Position& from, const std::function<void(const rooms::Solution&)>& done);
    void solveLevel();
    void setPlaying(bool isPlaying);
    void press(rooms::Direction direction);
    void advise();
    void pasteMoves();
    void say(const QString& text);

    CurrentLevel& m_level;
    LevelEditor& m_editor;
    const SearchForm& m_settings;
    std::optional<Game> m_game;
    Shown m_shown = Shown::ThisRoom;
    std::optional<rooms::Direction> m_slap; ///< Waits for its sidestep.
    QSlider* m_slider;
    QLabel* m_count;
    QLabel* m_message;
    QAction* m_play = nullptr;
    QAction* m_run = nullptr;
    QAction* m_hint = nullptr;
    QList<QAction*> m_needMoves;
    QTimer m_pace;
    JobRunner m_solving;
};

} // namespace chancery::ui
