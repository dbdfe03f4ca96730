#pragma once

#include "core/rooms/Tile.h"

#include <QListWidget>

namespace chancery::ui {

/// The tiles of the room rules, then every other of Chip's Challenge.
class TilePalette : public QListWidget {
    Q_OBJECT

public:
    TilePalette();

    /// Also takes a tile that is not listed, as the picker may find.
    void choose(rooms::Tile tile);
    QListWidgetItem* itemOf(rooms::Tile tile) const;

signals:
    void chosen(rooms::Tile tile);

protected:
    void changeEvent(QEvent* event) override;

private:
    QListWidgetItem* addTile(rooms::Tile tile);
    void drawIcon(QListWidgetItem& item) const;
};

} // namespace chancery::ui
