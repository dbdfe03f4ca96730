#include "core/rooms/search/Search.h"
#include "tests/core/search/Sketch.h"

#include <cstdio>

using namespace chancery;

/// Whatever the number of threads or the instruction set, a search gives the same ties and solutions in the same order.
int main() {
    int failures = 0;
    for (const auto& [rows, maxBlocks] :
         {std::pair("--T---/--@-#-/------/-#----/------/----#-", 9),
          std::pair("-----/T@--G/-X-P-/--Q--/-F--D/-----", 4),
          std::pair("-T-------/-@-#-----/---------/--#----#-/---------/---------/-#-------/---------", 4)}) {
        const rooms::Puzzle puzzle = test::sketch(rows);
        rooms::SearchOptions options{.maxBlocks = maxBlocks, .threads = 1, .allowsVectorInstructions = false};
        const rooms::Generated alone = rooms::generate(puzzle, options);
        options.allowsVectorInstructions = true;
        for (const int threads : {2, 5}) {
            options.threads = threads;
            const rooms::Generated shared = rooms::generate(puzzle, options);
            const bool isSame = alone.states > 20'000 && shared.states == alone.states && shared.ties == alone.ties &&
                                shared.hardestByBlocks == alone.hardestByBlocks;
            std::printf("%s: %d threads, %llu states\n", isSame ? "PASS" : "FAIL", threads,
                        static_cast<unsigned long long>(shared.states));
            failures += !isSame;
        }
    }
    return failures;
}
