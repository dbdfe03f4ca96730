#pragma once

#include "core/bingo/Column.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace chancery::bingo {

class Dealer;
struct Catalogue;

/// In the order of `generators`.
enum class Generator {
    Fixed,
    Simple,
    SimpleAlttp,
    Ladx,
    Isaac,
    SrlV5,
    SrlV5Blackout,
    SrlV8,
    SrlV8Subtypes,
    SynerGen,
    Oot,
    Fair
};

/// How a generator wants its goals laid out.
enum class Shape { Flat, Tiered, Keyed, Timed };

struct GeneratorInfo {
    Generator generator;
    QString id;          ///< Stable, as typed after `--generator`.
    const char* title;   ///< Untranslated: see `generatorTitle`.
    const char* summary; ///< Likewise.
    QString baseFile;    ///< In Bingosync's `generator_bases` folder.
    Shape shape = Shape::Flat;
    int tiers = 0;               ///< The last tier that it reads; 0 without tiers.
    QStringList modes{"normal"}; ///< Any other mode acts as the first.
    QList<Column> columns;       ///< Those that it reads, the name first.
    std::unique_ptr<Dealer> (*makeDealer)(const Catalogue& catalogue);
};

const QList<GeneratorInfo>& generators();
const GeneratorInfo& infoOf(Generator generator);
std::optional<Generator> generatorById(const QString& id);
QStringList generatorIds();

QString generatorTitle(Generator generator);
/// One sentence that helps an author choose.
QString generatorSummary(Generator generator);

constexpr bool isSrl(Generator generator) {
    return generator >= Generator::SrlV5 && generator <= Generator::SrlV8Subtypes;
}

/// Whether its boards may have another size than 5 × 5, and a free centre.
constexpr bool takesSizes(Generator generator) {
    return generator == Generator::Simple || generator == Generator::Fair;
}

/// These lay difficulties out by the seed's value, and can show a translation in place of a name.
constexpr bool usesSrlLayout(Generator generator) {
    return isSrl(generator) || generator == Generator::Oot;
}

} // namespace chancery::bingo
