#include "core/rooms/design/Designer.h"
#include "tests/core/search/Sketch.h"

#include <algorithm>
#include <cstdio>
#include <thread>

using namespace chancery;

namespace {

bool report(bool isSame, const char* what) {
    std::printf("%s: %s\n", isSame ? "PASS" : "FAIL", what);
    return isSame;
}

/// Whatever the number of threads or the instruction set, a search gives the same ties and solutions in the same order,
/// and so it does while another search shares its engine.
bool generatesAlike(const char* rows, int maxBlocks) {
    const rooms::Puzzle puzzle = test::sketch(rows);
    const rooms::SearchOptions options{.maxBlocks = maxBlocks};
    const rooms::Generated alone = rooms::Engine({.threads = 1, .mostLanes = 2}).generate(puzzle, options);
    const auto isAsAlone = [&alone](const rooms::Generated& found) {
        return found.states == alone.states && found.ties == alone.ties &&
               found.hardestByBlocks == alone.hardestByBlocks;
    };

    rooms::Engine two({.threads = 2, .mostStatesForOneThread = 0});
    bool isSame = alone.states > 20'000 && isAsAlone(two.generate(puzzle, options));

    rooms::Engine five({.threads = 5, .mostStatesForOneThread = 1000});
    rooms::Generated beside;
    std::jthread other([&] { beside = five.generate(puzzle, options); });
    isSame &= isAsAlone(five.generate(puzzle, options));
    other.join();
    return report(isSame && isAsAlone(beside), rows);
}

/// With too little memory for its tables, a search carries on from disk.
bool spillsAlike() {
    const rooms::Puzzle puzzle = test::sketch("--T----/--@-#--/-------/-#-----/-------/----#--/-------");
    const rooms::SearchOptions options{.maxBlocks = 7, .mostTies = 3};
    const rooms::Generated inMemory = rooms::Engine({.threads = 2}).generate(puzzle, options);
    const rooms::Generated onDisk = rooms::Engine({.threads = 2, .memoryBytes = 13 << 20}).generate(puzzle, options);
    return report(onDisk.ending == rooms::Ending::Complete && onDisk.ties == inMemory.ties, "from disk");
}

bool designsAlike() {
    rooms::design::Brief brief{.width = 6, .height = 5, .isBlank = true, .newGoals = 2};
    brief.forEachSquare([&brief](rooms::Square square) { brief.free.set(square); });
    const rooms::design::Effort effort{.seed = 1, .rooms = 200};

    rooms::Engine one({.threads = 1, .mostLanes = 2});
    rooms::Engine five({.threads = 5});
    const std::vector<rooms::design::Find> alone = findRooms(one, brief, effort).finds;
    const std::vector<rooms::design::Find> shared = findRooms(five, brief, effort).finds;
    const auto isAlike = [](const auto& a, const auto& b) { return a.room == b.room && a.layout == b.layout; };
    return report(!alone.empty() && std::ranges::equal(alone, shared, isAlike), "designs");
}

} // namespace

int main() {
    bool isAllAlike = generatesAlike("--T---/--@-#-/------/-#----/------/----#-", 9);
    isAllAlike &= generatesAlike("-----/T@--G/-X-P-/--Q--/-F--D/-----", 4);
    isAllAlike &= generatesAlike("-T-------/-@-#-----/---------/--#----#-/---------/---------/-#-------/---------", 4);
    isAllAlike &= spillsAlike();
    isAllAlike &= designsAlike();
    return isAllAlike ? 0 : 1;
}
