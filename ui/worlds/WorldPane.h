#pragma once

#include "core/worlds/Walk.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSpinBox;
class QTextEdit;

namespace chancery::ui {

class MapView;
class Notice;
class OpenDocument;
class SeedField;

/// The world that the templates give: its seed and size, its map, and the walk through it.
class WorldPane : public QWidget {
    Q_OBJECT

public:
    /// Begins as a maze or an open world, whichever the file was written for.
    explicit WorldPane(const Json& file);

    /// Builds the world again, keeping the walk as far as it still fits.
    void setTemplates(const Json& file);
    /// Keeps the kind, size and seed, and the walk so far.
    void rememberIn(OpenDocument& document);
    void restartWalk();
    void resume(const worlds::WalkPlan& plan);
    worlds::WalkPlan plan() const;
    void fillMenu(QMenu& menu) const;

signals:
    /// With what went wrong in building, beyond the faults of the templates themselves.
    void built(const chancery::Diagnostics& problems);
    void walkChanged();
    void templateChosen(int index);

private:
    struct Building {
        Result<worlds::Walk> walk;
        bool hasSoundTemplates = false;
    };

    static Building build(const Json& file, const worlds::WalkPlan& wanted);
    bool isMaze() const;
    void go(worlds::Way way);
    void runCommand();
    void describeRoom(worlds::Place place);
    void rebuild();
    void adopt(Building building);
    void act(const QString& typed, const std::function<QString(worlds::Walk&)>& action);
    void showWalk();
    void tell(const QString& typed, const QString& text, bool hasHeading);

    QComboBox* m_kind;
    QSpinBox* m_size;
    QSpinBox* m_moves;
    SeedField* m_seed;
    QLabel* m_count;
    Notice* m_stale;
    MapView* m_map;
    QTextEdit* m_story;
    QLineEdit* m_command;
    Json m_file;
    std::optional<worlds::Walk> m_walk;
    QList<worlds::Place> m_walked; ///< Where the player has been, so that a rebuilt world grows there again.
    std::optional<worlds::Place> m_player;
    JobRunner m_building;
};

} // namespace chancery::ui
