#include "app/cli/TextTable.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/generate/Gallery.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QDir>

#include <cmath>

using namespace chancery;

namespace {

/// From 0; equal values share the mean of their places.
QList<double> ranksOf(const QList<double>& values) {
    QList<double> ranks;
    for (const double value : values) {
        const auto below = std::ranges::count_if(values, [value](double other) { return other < value; });
        ranks << static_cast<double>(below) + static_cast<double>(values.count(value) - 1) / 2;
    }
    return ranks;
}

/// Spearman's correlation of the values with their order in the list.
double correlationWithOrder(const QList<double>& values) {
    const QList<double> ranks = ranksOf(values);
    const double mean = static_cast<double>(values.size() - 1) / 2;
    double together = 0;
    double rankSpread = 0;
    double orderSpread = 0;
    for (qsizetype i = 0; i < ranks.size(); ++i) {
        const double rank = ranks[i] - mean;
        const double order = static_cast<double>(i) - mean;
        together += rank * order;
        rankSpread += rank * rank;
        orderSpread += order * order;
    }
    return together / std::sqrt(rankSpread * orderSpread);
}

/// Nothing for a level that is not solved within the limit.
std::optional<rooms::Measures> measuresOf(rooms::Engine& engine, const QString& path, std::uint64_t states) {
    const Result<rooms::LoadedSet> file = rooms::loadSet(path);
    const Result<rooms::Room> room = file ? roomOf(file->set.levels.first()) : file.diagnostics;
    if (!room)
        return std::nullopt;

    std::optional<rooms::Layout> layout = engine.solve(room->puzzle, room->drawn, {.stateLimit = states}).layout;
    if (!layout)
        return std::nullopt;
    layout->firstPushes = engine.tryFirstPushes(room->puzzle, room->drawn, {.stateLimit = states / 10});
    return measure(room->puzzle, *layout);
}

/// A straight corridor has one line, and nothing else but its pushes.
bool outranksACorridor(const rooms::Measures& measures) {
    return measures.interest() > rooms::Measures{.pushes = measures.pushes, .lines = 1}.interest();
}

QStringList rowOfSet(const QDir& folder, const QString& name, std::uint64_t states) {
    const QStringList files = folder.entryList({name + "_*.sok"}, QDir::Files, QDir::Name);
    rooms::Engine engine;
    QList<rooms::Measures> solved;
    for (const QString& file : files) {
        if (const std::optional<rooms::Measures> measures = measuresOf(engine, folder.filePath(file), states))
            solved << *measures;
    }
    if (solved.size() < 3)
        return {name, "skipped: too few levels"};

    QStringList row{name, QString("%1 of %2").arg(solved.size()).arg(files.size()),
                    QString::number(std::ranges::count_if(solved, outranksACorridor))};
    for (qsizetype i = 0; i < rooms::measureIds().size(); ++i) {
        QList<double> values;
        for (const rooms::Measures& measures : std::as_const(solved))
            values << valueOf(measures, static_cast<rooms::Measure>(i));
        row << QString::number(correlationWithOrder(values), 'f', 2);
    }
    return row;
}

} // namespace

/// How each measure goes with the order of levels that an author has roughly sorted by difficulty. `--levels FOLDER`
/// has the maps of Debian's `cavepacker-data`, and `--states N` limits each level's search.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!benchmark::hasFlag("levels")) {
        benchmark::print("interest: skipped without --levels FOLDER");
        return 0;
    }

    const std::uint64_t states = benchmark::hasFlag("states") ? benchmark::option("states").toULongLong() : 1'000'000;
    cli::TextTable table("lrrrrrrrr");
    table.addRow(QStringList{"set", "solved", "above a corridor"} + rooms::measureIds());
    for (const char* name : {"microban01", "sasquatch01"})
        table.addRow(rowOfSet(QDir(benchmark::option("levels")), name, states));
    benchmark::print(table.toString());
    return 0;
}
