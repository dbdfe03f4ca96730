#include "core/bingo/Generator.h"

#include "core/common/Tr.h"

namespace chancery::bingo {

const QList<GeneratorInfo>& generators() {
    using enum Generator;
    static const QStringList one{"normal"};
    static const QStringList lengths{"normal", "short", "long"};
    static const QList<GeneratorInfo> all{
        {Fixed, "fixed", {}, Shape::Flat, 0, one},
        {Simple, "simple", "simple_generator.js", Shape::Flat, 0, one},
        {SimpleAlttp, "simple-alttp", "simple_generator_alttp.js", Shape::Flat, 0, one},
        {Ladx, "ladx", "ladx_generator.js", Shape::Flat, 0, one},
        {Isaac, "isaac", "isaac_generator.js", Shape::Tiered, 4, one},
        {SrlV5, "srl-v5", "srl_generator_v5.js", Shape::Tiered, 25, lengths},
        {SrlV5Blackout, "srl-v5-blackout", "srl_generator_v5_blackout.js", Shape::Tiered, 25, lengths},
        {SrlV8, "srl-v8", "srl_generator_v8.js", Shape::Tiered, 25, lengths},
        {SrlV8Subtypes, "srl-v8-subtypes", "srl_generator_v8_subtypes.js", Shape::Tiered, 25, lengths},
        {SynerGen, "synergen", "synerGen.js", Shape::Keyed, 0, one},
        {Oot, "oot", "oot_generator.js", Shape::Timed, 25, lengths + QStringList{"blackout", "short_blackout"}},
        {Fair, "fair", {}, Shape::Flat, 0, one},
    };
    return all;
}

const GeneratorInfo& infoOf(Generator generator) {
    return generators()[static_cast<int>(generator)];
}

std::optional<Generator> generatorById(const QString& id) {
    const qsizetype index = generatorIds().indexOf(id);
    return index < 0 ? std::nullopt : std::optional(generators()[index].generator);
}

QStringList generatorIds() {
    QStringList ids;
    for (const GeneratorInfo& info : generators())
        ids << info.id;
    return ids;
}

QString generatorTitle(Generator generator) {
    const QStringList titles{Tr::tr("Fixed board"),     Tr::tr("Simple"),      Tr::tr("Simple, one finish"),
                             Tr::tr("Groups (LADX)"),   Tr::tr("Isaac"),       Tr::tr("SRL v5"),
                             Tr::tr("SRL v5 blackout"), Tr::tr("SRL v8"),      Tr::tr("SRL v8 subtypes"),
                             Tr::tr("SynerGen"),        Tr::tr("Timed (OoT)"), Tr::tr("Fair")};
    return titles[static_cast<int>(generator)];
}

QString generatorSummary(Generator generator) {
    const QStringList summaries{
        Tr::tr("Exactly 25 goals, always in the order written."),
        Tr::tr("Any 25 different goals from one list: the easiest way to start."),
        Tr::tr("As Simple, but a board has at most one goal that begins with \"Finish\"."),
        Tr::tr("Any 25 goals from one list, at most one from each group."),
        Tr::tr("Four tiers from easy to very hard in a fixed pattern, avoiding repeated types."),
        Tr::tr("25 tiers make every line equally hard, and a line avoids shared types."),
        Tr::tr("As SRL v5, but it avoids shared types anywhere on the board."),
        Tr::tr("As SRL v5, but it borrows from harder tiers to avoid a shared type."),
        Tr::tr("25 balanced tiers; it starts again until no line has a shared type."),
        Tr::tr("Goals exclude or attract each other, within type limits and a score budget."),
        Tr::tr("Goals have times and overlaps in minutes, and every line takes about as long."),
        Tr::tr("One list with minutes: all lines take nearly equally long, from 3 × 3 to 7 × 7.")};
    return summaries[static_cast<int>(generator)];
}

} // namespace chancery::bingo
