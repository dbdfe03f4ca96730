#include "core/bingo/Generator.h"

#include "core/bingo/generators/Dealer.h"
#include "core/common/Tr.h"

namespace chancery::bingo {

const QList<GeneratorInfo>& generators() {
    using enum Generator;
    using enum FieldKind;
    static const QStringList lengths{"normal", "short", "long"};
    static const Column name{Field::Name, "name"};
    static const Column tier{Field::Tier, {}, Number};
    static const Column types{Field::Types, "types", Names};
    static const Column group{Field::Group, "group"};
    static const QList<GeneratorInfo> all{
        {.generator = Fixed,
         .id = "fixed",
         .title = QT_TRANSLATE_NOOP("Chancery", "Fixed board"),
         .summary = QT_TRANSLATE_NOOP("Chancery", "Exactly 25 goals, always in the order written."),
         .columns = {name},
         .makeDealer = fixedDealer},
        {.generator = Simple,
         .id = "simple",
         .title = QT_TRANSLATE_NOOP("Chancery", "Simple"),
         .summary = QT_TRANSLATE_NOOP("Chancery", "Any 25 different goals from one list: the easiest way to start."),
         .baseFile = "simple_generator.js",
         .columns = {name},
         .makeDealer = simpleDealer},
        {.generator = SimpleAlttp,
         .id = "simple-alttp",
         .title = QT_TRANSLATE_NOOP("Chancery", "Simple, one finish"),
         .summary =
             QT_TRANSLATE_NOOP("Chancery", "As Simple, but a board has at most one goal that begins with \"Finish\"."),
         .baseFile = "simple_generator_alttp.js",
         .columns = {name},
         .makeDealer = simpleDealer},
        {.generator = Ladx,
         .id = "ladx",
         .title = QT_TRANSLATE_NOOP("Chancery", "Groups (LADX)"),
         .summary = QT_TRANSLATE_NOOP("Chancery", "Any 25 goals from one list, at most one from each group."),
         .baseFile = "ladx_generator.js",
         .columns = {name, group},
         .makeDealer = ladxDealer},
        {.generator = Isaac,
         .id = "isaac",
         .title = QT_TRANSLATE_NOOP("Chancery", "Isaac"),
         .summary = QT_TRANSLATE_NOOP("Chancery",
                                      "Four tiers from easy to very hard in a fixed pattern, avoiding repeated types."),
         .baseFile = "isaac_generator.js",
         .shape = Shape::Tiered,
         .tiers = 4,
         .columns = {name, tier, types},
         .makeDealer = isaacDealer},
        {.generator = SrlV5,
         .id = "srl-v5",
         .title = QT_TRANSLATE_NOOP("Chancery", "SRL v5"),
         .summary =
             QT_TRANSLATE_NOOP("Chancery", "25 tiers make every line equally hard, and a line avoids shared types."),
         .baseFile = "srl_generator_v5.js",
         .shape = Shape::Tiered,
         .tiers = 25,
         .modes = lengths,
         .columns = {name, tier, types},
         .makeDealer = srlDealer},
        {.generator = SrlV5Blackout,
         .id = "srl-v5-blackout",
         .title = QT_TRANSLATE_NOOP("Chancery", "SRL v5 blackout"),
         .summary = QT_TRANSLATE_NOOP("Chancery", "As SRL v5, but it avoids shared types anywhere on the board."),
         .baseFile = "srl_generator_v5_blackout.js",
         .shape = Shape::Tiered,
         .tiers = 25,
         .modes = lengths,
         .columns = {name, tier, types},
         .makeDealer = srlDealer},
        {.generator = SrlV8,
         .id = "srl-v8",
         .title = QT_TRANSLATE_NOOP("Chancery", "SRL v8"),
         .summary =
             QT_TRANSLATE_NOOP("Chancery", "As SRL v5, but it borrows from harder tiers to avoid a shared type."),
         .baseFile = "srl_generator_v8.js",
         .shape = Shape::Tiered,
         .tiers = 25,
         .modes = lengths,
         .columns = {name, tier, types, {Field::Child, "child"}},
         .makeDealer = srlDealer},
        {.generator = SrlV8Subtypes,
         .id = "srl-v8-subtypes",
         .title = QT_TRANSLATE_NOOP("Chancery", "SRL v8 subtypes"),
         .summary =
             QT_TRANSLATE_NOOP("Chancery", "25 balanced tiers; it starts again until no line has a shared type."),
         .baseFile = "srl_generator_v8_subtypes.js",
         .shape = Shape::Tiered,
         .tiers = 25,
         .modes = lengths,
         .columns = {name, tier, types, {Field::Subtypes, "subtypes", Names}},
         .makeDealer = srlDealer},
        {.generator = SynerGen,
         .id = "synergen",
         .title = QT_TRANSLATE_NOOP("Chancery", "SynerGen"),
         .summary = QT_TRANSLATE_NOOP("Chancery",
                                      "Goals exclude or attract each other, within type limits and a score budget."),
         .baseFile = "synerGen.js",
         .shape = Shape::Keyed,
         .columns = {{Field::Name, "Desc"},
                     {Field::Key},
                     {Field::Types, "Types", Names},
                     {Field::Excludes, "Excludes", Names},
                     {Field::Synergy, "Synergy", Names},
                     {Field::Score, "Score", Number},
                     {Field::Diff, "Diff", Number}},
         .makeDealer = synerGenDealer},
        {.generator = Oot,
         .id = "oot",
         .title = QT_TRANSLATE_NOOP("Chancery", "Timed (OoT)"),
         .summary = QT_TRANSLATE_NOOP("Chancery",
                                      "Goals have times and overlaps in minutes, and every line takes about as long."),
         .baseFile = "oot_generator.js",
         .shape = Shape::Timed,
         .tiers = 25,
         .modes = lengths + QStringList{"blackout", "short_blackout"},
         .columns = {name,
                     tier,
                     {Field::Id, "id"},
                     {Field::Time, "time", Number},
                     {Field::Weight, "weight", Number},
                     {Field::Types, "types", Minutes},
                     {Field::Subtypes, "subtypes", Minutes},
                     {Field::RowTypes, "rowtypes", Minutes}},
         .makeDealer = ootDealer},
        {.generator = Fair,
         .id = "fair",
         .title = QT_TRANSLATE_NOOP("Chancery", "Fair"),
         .summary = QT_TRANSLATE_NOOP(
             "Chancery", "One list with minutes: all lines take nearly equally long, from 3 × 3 to 7 × 7."),
         .columns = {name, types, group, {Field::Excludes, "excludes", Names}},
         .makeDealer = fairDealer},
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
    return Tr::tr(infoOf(generator).title);
}

QString generatorSummary(Generator generator) {
    return Tr::tr(infoOf(generator).summary);
}

} // namespace chancery::bingo
