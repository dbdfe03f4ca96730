#pragma once

#include "core/worlds/Walk.h"
#include "ui/documents/JobRunner.h"
#include "ui/worlds/file/TemplateFile.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSpinBox;
class QTextEdit;

namespace chancery::ui {

class MapView;
class MazeControls;
class Notice;
class SeedField;
class WorldsDocument;

/// The world that the file gives: its shape and seed, its map, and the walk through it.
class WorldPane : public QWidget {
    Q_OBJECT

public:
    /// Begins as a maze or an open world, whichever the file was written for, and where the last walk was left.
    explicit WorldPane(WorldsDocument& document);

    MapView& map() const { return *m_map; }
    void restartWalk();
    /// Also gives the file's maze the walk's shape.
    void resume(const worlds::WalkPlan& plan);
    worlds::WalkPlan plan() const;
    void fillMenu(QMenu& menu) const;
    /// Focuses the field of this path; false if there is none here.
    bool goTo(const JsonPath& path);

private:
    struct Building {
        Result<worlds::Walk> walk;
        bool hasSoundTemplates = false;
    };

    static Building build(const Json& file, const worlds::WalkPlan& wanted);
    void layOut();
    void restoreSettings();
    bool isMaze() const;
    void followFile();
    void followSeed();
    void keepWalk();
    void go(worlds::Way way);
    void beginCommand(const QString& letter);
    void runCommand();
    void rebuild();
    void adopt(Building building);
    void act(const QString& typed, const std::function<QString(worlds::Walk&)>& action);
    void tell(const QString& typed, const QString& text);

    WorldsDocument& m_document;
    QComboBox* m_kind;
    MazeControls* m_maze;
    QSpinBox* m_moves;
    SeedField* m_seed;
    QLabel* m_summary;
    Notice* m_notice;
    MapView* m_map;
    QTextEdit* m_story;
    QLineEdit* m_command;
    bool m_isCommandFromMap = false; ///< The map then gets the focus back, so that the arrow keys go on walking.
    worlds::MazeShape m_shape;       ///< As it was when the walk began.
    std::optional<worlds::Walk> m_walk;
    worlds::Progress m_progress; ///< So that the walk goes on in a rebuilt world.
    JobRunner m_building;
};

} // namespace chancery::ui
