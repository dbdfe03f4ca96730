#pragma once

#include "core/rooms/Tile.h"

#include <QListWidget>

namespace chancery::ui {

/// Every tile, in named groups: first those that the search knows.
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
    void resizeEvent(QResizeEvent* event) override;

private:
    void announce(const QListWidgetItem* item);
    void addGroup(const QString& title, const QList<rooms::Tile>& tiles);
    QListWidgetItem* addTile(rooms::Tile tile);
    void drawItem(QListWidgetItem& item) const;
};

} // namespace chancery::ui
