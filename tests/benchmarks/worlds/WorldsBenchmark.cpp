#include "core/worlds/OpenWorld.h"
#include "core/worlds/mazes/Maze.h"
#include "tests/support/Benchmark.h"
#include "ui/render/worlds/MapPainter.h"

#include <QGuiApplication>
#include <QPainter>

using namespace chancery;

namespace {

void measure(const QString& name, const std::function<worlds::World()>& build) {
    worlds::World world;
    const double building = benchmark::medianSeconds(5, [&] { world = build(); });
    QImage screen(1000, 700, QImage::Format_RGB32);
    const render::MapPainter map(world, render::Colours::light(), render::MapUse::Screen);
    const double drawing = benchmark::medianSeconds(5, [&] {
        QPainter painter(&screen);
        const double zoom = screen.height() / map.bounds().height();
        painter.scale(zoom, zoom);
        painter.translate(-map.bounds().topLeft());
        map.paint(painter, map.bounds(), zoom);
    });
    benchmark::print(QString("%1: %2 rooms built in %3 ms; the whole map drawn in %4 ms")
                         .arg(name)
                         .arg(world.rooms.size())
                         .arg(building * 1000, 0, 'f', 0)
                         .arg(drawing * 1000, 0, 'f', 1));
}

/// Visits rooms outwards until the world refuses to grow.
worlds::World fullestWorld(const worlds::Templates& templates) {
    worlds::OpenWorld open = *worlds::OpenWorld::begin(templates, "butternut");
    QList<worlds::Place> waiting{worlds::Place()};
    while (const Result<QList<worlds::Place>> added = open.visit(waiting.takeFirst()))
        waiting << *added;
    return open.world();
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const worlds::Templates mine = *worlds::loadTemplates(":/examples/worlds/salt-mine.json");
    const worlds::Templates fen = *worlds::loadTemplates(":/examples/worlds/drowned-fen.json");
    const worlds::Templates keep = *worlds::loadTemplates(":/examples/worlds/sunken-keep.json");
    const auto largest = [](const worlds::Templates& templates, worlds::Style style, int locks) {
        return *worlds::buildMaze(templates, "butternut", {worlds::largestMaze, worlds::largestMaze, style, locks});
    };
    measure("Classic maze of 100 × 100", [&] { return largest(mine, worlds::Style::Classic, 0); });
    for (const QString& style : worlds::styleKeys())
        measure("The same with 20 locks, " + style, [&] { return largest(mine, *worlds::styleNamed(style), 20); });
    measure("Dungeon with 20 locks, tables and unique rooms",
            [&] { return largest(keep, worlds::Style::Dungeon, 20); });
    measure("Open world at its limit", [&] { return fullestWorld(fen); });
}
