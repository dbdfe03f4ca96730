#pragma once

#include "core/rooms/Room.h"
#include "core/rooms/design/Measures.h"

/// Results as people compare them: by their measures.
namespace chancery::rooms {

/// One result, of Generate or of the designer.
struct Candidate {
    Level level; ///< The room that was searched; `withStart` puts the layout into it.
    Room room;
    Layout layout;
    Measures measures;
};

QList<Candidate> candidatesOf(const Level& level, const Room& room, const std::vector<Layout>& layouts);

enum class Measure { Interest, Pushes, Lines, Changes, Away, DeadFirst };
/// As in JSON and on the command line, in the order of `Measure`.
QStringList measureIds();
/// For people, in the same order.
QStringList measureNames();
/// `DeadFirst` is a share, from 0 to 1.
double valueOf(const Measures& measures, Measure measure);
/// The value with its unit: "12 changes".
QString measureText(const Measures& measures, Measure measure);
/// All of them on one line.
QString measuresText(const Measures& measures);
Json measuresJson(const Measures& measures);

struct GalleryView {
    struct Range {
        Measure measure = Measure::Interest;
        std::optional<double> least;
        std::optional<double> most;
    };

    std::optional<Measure> sortBy; ///< Greatest first. Equal values keep their order.
    QList<Range> ranges;
};
QList<Candidate> arranged(QList<Candidate> candidates, const GalleryView& view);

} // namespace chancery::rooms
