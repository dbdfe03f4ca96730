#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/SetFile.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>

#include <random>

using namespace chancery;

/// Times what the window does with a set as large as a community pack: 149 crowded levels of 32 × 32.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::mt19937 random(1);
    rooms::LevelSet set;
    for (int i = 0; i < 149; ++i) {
        set.levels << rooms::Level::filled({rooms::maxSide, rooms::maxSide}, rooms::Tile::Floor);
        for (rooms::Cell& cell : set.levels.last().cells)
            cell.top = static_cast<rooms::Tile>(random() % 2 == 0 ? 0 : random() % 0x30);
    }
    const QByteArray bytes = *rooms::writeCcl(set);
    bool isSame = false;
    const auto time = [](const QString& what, const std::function<void()>& work) {
        benchmark::print(QString("%1: %2 ms").arg(what).arg(1000 * benchmark::medianSeconds(9, work), 0, 'f', 1));
    };
    time("Open a CCL set of 149 levels", [&] { set = *rooms::readCcl(bytes); });
    time("Save it", [&] { isSame = *rooms::writeCcl(set) == bytes; });
    time("Save it as a Chancery set", [&] { rooms::writeSetFile(set); });
    return isSame ? 0 : 1;
}
