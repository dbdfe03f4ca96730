#pragma once

#include "ui/rooms/play/Attempt.h"

#include <QObject>

namespace chancery::ui {

class CurrentLevel;
class LevelEditor;
class Scrubber;

/// What the canvas shows in place of the level as drawn: a game, at the scrubber's step of its moves.
class Stage : public QObject {
    Q_OBJECT

public:
    /// A design is not in the level until it is taken, so it cannot be drawn on.
    enum class Shown { ThisRoom, Design };

    Stage(CurrentLevel& level, LevelEditor& editor, Scrubber& scrubber);

    CurrentLevel& level() const { return m_level; }
    LevelEditor& editor() const { return m_editor; }
    Scrubber& scrubber() const { return m_scrubber; }

    /// Null while no game is showing.
    Attempt* attempt() { return m_attempt ? &*m_attempt : nullptr; }
    /// Takes the level as drawn, unless a game is showing. Null, with the reason said, if it cannot be played.
    Attempt* prepare();
    /// Shows a start with its shortest solution, until the room is edited.
    void watch(const rooms::Level& level, const rooms::Room& room, const rooms::Layout& layout,
               Shown shown = Shown::ThisRoom);
    void clear();

    Shown shown() const { return m_shown; }
    /// The current level with the room that is on show, at its start: a result or a design that was not taken, too.
    rooms::Level levelOnShow() const;
    /// The level is kept with it, if it is the level that is showing.
    void keep(const rooms::Playthrough& solution);

    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool isPlaying);
    /// Whether the user is playing, or has stepped into the moves.
    bool isInUse() const;
    bool hasNextLevel() const;

    int step() const;
    /// Puts these in place of the attempt's moves, and goes to their start.
    void showMoves(const rooms::Playthrough& moves);
    void goTo(int step);
    /// Says how things stand at this step.
    void showVerdict();
    void say(const QString& text) { emit said(text); }

signals:
    void said(const QString& text);
    void cleared();
    void movesReplaced();
    void stepShown();
    void playingChanged(bool isPlaying);
    /// The user has begun to play or to step through what is shown, or has put it away.
    void usedByUser();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followRoom();
    void showKeptSolution();
    bool showsTheLevel() const;
    void showStep();
    QString guidance(const Attempt& attempt) const;

    CurrentLevel& m_level;
    LevelEditor& m_editor;
    Scrubber& m_scrubber;
    std::optional<Attempt> m_attempt;
    Shown m_shown = Shown::ThisRoom;
    bool m_isPlaying = false;
};

} // namespace chancery::ui
