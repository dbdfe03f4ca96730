#pragma once

#include "core/worlds/Walk.h"
#include "ui/common/JobRunner.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;
class QTextEdit;

namespace chancery::ui {

class MapView;
class Notice;
class SeedField;

/// The world that the templates give: its seed and size, its map, and the walk through it.
class WorldPane : public QWidget {
    Q_OBJECT

public:
    WorldPane();

    /// Builds the world again, keeping the walk as far as it still fits.
    void setTemplates(const Json& file);
    /// For a different document: starts afresh, as a maze or an open world, whichever it was written for.
    void startOver(const Json& file);
    void restartWalk();
    void resume(const worlds::WalkPlan& plan);
    worlds::WalkPlan plan() const;
    void fillMenu(QMenu& menu) const;

signals:
    void checked(const chancery::Diagnostics& problems);
    void templateChosen(int index);

private:
    bool isMaze() const;
    void rebuild();
    void adopt(Result<worlds::Walk> built);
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
    Json m_file;
    std::optional<worlds::Walk> m_walk;
    QList<worlds::Place> m_walked; ///< Where the player has been, so that a rebuilt world grows there again.
    std::optional<worlds::Place> m_player;
    JobRunner m_building;
};

} // namespace chancery::ui
