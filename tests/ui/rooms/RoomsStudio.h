#pragma once

#include "tests/core/rooms/Sketches.h"
#include "tests/support/Studio.h"
#include "ui/rooms/RoomsDocument.h"
#include "ui/rooms/RoomsTool.h"
#include "ui/rooms/canvas/LevelEditor.h"
#include "ui/rooms/canvas/TilePalette.h"

#include <QLabel>
#include <QTabWidget>

namespace chancery::test {

/// The Rooms tab, with a designer's gestures.
class RoomsStudio : public Studio {
public:
    RoomsStudio() : Studio({ui::roomsTool()}) {}

    ui::LevelEditor* editor() const { return find<ui::LevelEditor>("levelCanvas"); }
    const rooms::LevelSet& set() const { return document<ui::RoomsDocument>().value(); }
    QString label(const char* name) const { return find<QLabel>(name)->text(); }
    QString firstLevel() const { return sketchOf(set().levels.first()); }

    void openRoom(QString text) { open(scratch.write("room.room", text.replace(u'/', u'\n').toUtf8())); }
    void chooseTile(rooms::Tile tile) const {
        auto* palette = find<ui::TilePalette>("tilePalette");
        clickCell(palette, palette->row(palette->itemOf(tile)), 0);
    }
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const {
        editor()->setFocus();
        QTest::mousePress(editor(), button, {}, editor()->centreOf(from));
        QTest::mouseMove(editor(), editor()->centreOf(to));
        QTest::mouseRelease(editor(), button, {}, editor()->centreOf(to));
    }
    void tap(QPoint square) const { drag(square, square); }
    void pressEach(const QString& keys) const {
        for (const QString& key : keys.split(u' '))
            press(qPrintable(key));
    }
    void showPage(int index) const {
        QTabBar* pages = find<QTabWidget>("roomPages")->tabBar();
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(index).center());
    }
    bool isSearching() const { return find<QAction>("stopSearch")->isEnabled(); }
};

} // namespace chancery::test
