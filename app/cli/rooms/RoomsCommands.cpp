#include "app/cli/rooms/RoomsCommands.h"

#include "app/cli/rooms/LevelInput.h"
#include "app/cli/rooms/NearBest.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/finish/Pack.h"

#include <QRegularExpression>

namespace chancery::cli {

ToolCommands roomsCommands() {
    using Options = QList<Option>;
    const Option entry{{"entry"}, "PATH", Tr::tr("The set to read, in an archive that has several")};
    const Option rules{{"rules"}, "standard|cc2", Tr::tr("With cc2, every solution holds in Chip's Challenge 2")};
    const Option anywhere{{"end-anywhere"}, {}, Tr::tr("The player need not return to the finish square")};
    const Option ruleset{{"ruleset"}, "ms|lynx", Tr::tr("The rules that the written files name")};
    const Option finish{{"finish"}, "KIND", Tr::tr("Make a playable level, with teleports, bombs, water or traps")};
    const Options reading{{{"level"}, "N", Tr::tr("The level, counting from 1")},
                          entry,
                          {{"water"}, "water|turtle", Tr::tr("What water stands for")},
                          {{"green"}, "green|gray", Tr::tr("What green buttons stand for")},
                          {{"crop"}, "WxH[+X+Y]", Tr::tr("Take squares outside this region for wall")}};
    const Option threads{{"threads"}, "N", Tr::tr("The number of threads; by default, one for each core")};
    const Options searching{
        {{"metric"}, "pushes|lines", Tr::tr("What the length counts")},
        rules,
        anywhere,
        threads,
        {{"memory"}, "SIZE", Tr::tr("Use at most this much memory, such as 512M")},
        {{"disk"}, "SIZE", Tr::tr("Past the memory, generate on with this much disk; by default half of what is free")},
        {{"time"}, "SECONDS", Tr::tr("Stop after this long")},
        {{"states"}, "N", Tr::tr("Stop past this many states, with the same answer on any machine")},
        progressOption()};
    const Option cap{{"max-blocks"}, "N", Tr::tr("Use at most this many blocks")};
    const Options writing{outputOption(Tr::tr("Write the level to this file")), formatOption(levelOutputFormats()),
                          ruleset};
    const Options finishing{finish,
                            {{"solution"}, "OUT.tws", Tr::tr("Write the finished level's solution for Tile World")}};
    const Options choosing{cap,
                           {{"tie"}, "K", Tr::tr("Which of the hardest layouts to show, counting from 1")},
                           {{"by-blocks"}, {}, Tr::tr("Also show the hardest layout for each number of blocks")},
                           {{"estimate"}, {}, Tr::tr("Only estimate the search's states, time and memory")}};

    const Options marking{
        {{"keep-tiles"}, {}, Tr::tr("Start with no toggle flipped, and no popup, turtle or dirt spent")},
        {{"block-at"}, "X,Y", Tr::tr("A block must start here; may be repeated")},
        {{"no-block-at"}, "X,Y|WxH+X+Y", Tr::tr("No block may start here; may be repeated")}};
    const Options designing{{{"size"}, "WxH", Tr::tr("The grid without its border; by default 7x7")},
                            {{"goals"}, "N", Tr::tr("The number of goals; by default 3")},
                            {{"sink"}, {}, Tr::tr("A sink in place of goals; by default for up to 4 blocks")},
                            cap,
                            rules,
                            {{"aim"}, "pushes|lines|interest", Tr::tr("What to make the most of; by default interest")},
                            {{"symmetry"},
                             "none|mirror|double|turn",
                             Tr::tr("Walls mirrored across, both ways, or alike after half a turn")},
                            {{"count"}, "K", Tr::tr("The number of designs; by default 5")},
                            {{"free"}, "WxH+X+Y", Tr::tr("Change only these squares of the file's room")},
                            {{"lock"}, "X,Y|WxH+X+Y", Tr::tr("Keep these squares of the file's room; may be repeated")},
                            {{"rooms"}, "N", Tr::tr("Try this many rooms, with the same answer on any machine")},
                            {{"time"}, "SECONDS", Tr::tr("Try rooms for this long; by default 10")},
                            seedOption(),
                            threads,
                            progressOption(),
                            outputOption(Tr::tr("Write the designs to this file, or the best if it holds one level")),
                            formatOption(levelOutputFormats())};

    const Options solving{
        {{"quick"}, {}, Tr::tr("Take any solution, and shorten it while there is time; by default 10 seconds")},
        {{"all"}, {}, Tr::tr("Solve every level of the set; the limits are for each")},
        {{"measures"}, {}, Tr::tr("Also give the solution's measures and interest")}};
    const Options packing{
        outputOption(Tr::tr("The set to write")),
        formatOption(rooms::packFormats()),
        finish,
        {{"order"}, "given|length|interest", Tr::tr("The order of the levels; by default, the shortest first")},
        ruleset,
        cap};

    const Command rootBeer{.summary =
                               Tr::tr("Generate as Root Beer Generator does, from the upper-left 10 × 8 squares"),
                           .arguments = "-map FILE",
                           .leastArguments = 0,
                           .mostArguments = 0,
                           .options = Options{{{"map"}, "FILE", Tr::tr("The level to read")},
                                              outputOption(Tr::tr("Write the result as CCL")),
                                              cap} +
                                      reading + searching,
                           .examples = {"-map in.ccl -o out.ccl -progress"},
                           .run = generateLikeRootBeer};

    return {
        "rooms",
        Tr::tr("Design, generate, solve, pack and convert block-pushing levels"),
        {{.verb = "generate",
          .summary = Tr::tr("Find the placing of blocks whose shortest solution is longest"),
          .arguments = "FILE",
          .options = reading + choosing + marking + NearBest::options() + searching + finishing + writing,
          .examples = {"courtyard.room", "set.ccl --level 3 --crop 10x8 --time 60",
                       "courtyard.room --near 5 --sort interest --min changes=4",
                       "courtyard.room --finish teleports -o level.ccl --solution level.dac.tws"},
          .run = generateRoom},
         {.verb = "design",
          .summary = Tr::tr("Invent rooms of a given size, or improve a drawn one"),
          .arguments = "[FILE]",
          .leastArguments = 0,
          .options = designing + marking + reading,
          .examples = {"--size 6x6 --goals 3 -o designs.xsb",
                       "--sink --max-blocks 5 --aim pushes --seed 7 --rooms 20000",
                       "courtyard.room --free 4x3+1+1 --time 30"},
          .run = designRooms},
         {.verb = "solve",
          .summary = Tr::tr("Find a shortest solution of a level as drawn"),
          .arguments = "FILE",
          .options = reading + searching + solving + finishing + writing,
          .examples = {"collection.xsb --level 12", "collection.xsb --all --quick --time 10 -o solved.xsb"},
          .run = solveRoom},
         {.verb = "hints",
          .summary = Tr::tr("Show how adding or removing each wall changes the hardest length"),
          .arguments = "FILE",
          .options = reading + Options{cap} + marking + searching,
          .examples = {"courtyard.room --time 30"},
          .run = hintWalls},
         {.verb = "replay",
          .summary = Tr::tr("Play moves on a level, and say whether they solve it"),
          .arguments = "FILE",
          .options =
              reading +
              Options{rules, anywhere, {{"moves"}, "LURD", Tr::tr("The moves; by default, the level's own solution")}},
          .examples = {"collection.xsb --moves 'dl3u2(rd)'"},
          .run = replayMoves},
         {.verb = "pack",
          .summary = Tr::tr("Make a playable set of rooms, designs and levels"),
          .arguments = "FILE…",
          .mostArguments = Command::unlimited,
          .options = packing + reading + searching,
          .examples = {"yard.room cellar.room -o mine.ccl --finish bombs",
                       "designs.rooms -o mine.c2g --order interest"},
          .run = packSet},
         {.verb = "check",
          .summary = Tr::tr("Find what would spoil a set"),
          .arguments = "FILE",
          .options = {entry},
          .examples = {"set.ccl"},
          .run = checkLevels},
         {.verb = "list",
          .summary = Tr::tr("List the levels of a file"),
          .arguments = "FILE",
          .options = {entry},
          .examples = {"set.ccl"},
          .run = listLevels},
         {.verb = "convert",
          .summary = Tr::tr("Write a set or a level in another format, or draw it"),
          .arguments = "FILE",
          .options = reading + writing,
          .examples = {"set.ccl --level 3 -o level.c2m", "courtyard.room -o courtyard.png"},
          .run = convertLevels}},
        [rootBeer](const QStringList& words) {
            return words.indexOf(QRegularExpression("--?map(=.*)?")) >= 0 ? std::optional(rootBeer) : std::nullopt;
        }};
}

} // namespace chancery::cli
