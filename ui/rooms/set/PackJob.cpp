#include "ui/rooms/set/PackJob.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/Room.h"

#include <QPromise>
#include <QScopeGuard>

namespace chancery::ui {
namespace {

/// Packs a document's levels, on any thread.
class SetPacker {
public:
    SetPacker(rooms::Engine& engine, const QList<rooms::Level>& levels, rooms::PackOptions options,
              QPromise<PackJob::Report>& reports)
        : m_engine(engine), m_options(std::move(options)), m_reports(reports) {
        choose(levels);
        m_options.onLevel = std::bind_front(&SetPacker::noteLevel, this);
        m_options.onReplayed = std::bind_front(&SetPacker::noteReplay, this);
    }

    Result<OutputFiles> filesFor(const QString& path) {
        const Result<QList<rooms::PackedLevel>> packed = packLevels(m_engine, m_levels, m_options);
        const Diagnostics found = inDocument(packed.diagnostics);
        if (!packed)
            return found;
        if (m_options.limits.stop.stop_requested())
            return Diagnostic::error("stopped", endingText(rooms::Ending::Stopped));

        Result<OutputFiles> files = packFiles(*packed, m_options, path);
        for (Diagnostic& each : files.diagnostics)
            each.anchor = {}; // These are about the levels of the new file.
        files.diagnostics = found + inFile(files.diagnostics, path);
        if (files && !m_options.limits.stop.stop_requested())
            m_reports.addResult(PackJob::Report{.text = summary(), .kind = PackJob::Report::Kind::Summary});
        return files;
    }

private:
    int count() const { return static_cast<int>(m_levels.size()); }

    /// A room that has been finished is there twice. Its finished level goes in, under the room's title.
    void choose(const QList<rooms::Level>& all) {
        const auto isFinishOfPrevious = [&all](qsizetype index) {
            return index > 0 && index < all.size() && all[index].title == rooms::finishedTitle(all[index - 1].title);
        };
        for (qsizetype index = 0; index < all.size(); ++index) {
            if (isFinishOfPrevious(index + 1) || isUndrawn(all[index]))
                continue;
            m_indexes << index;
            m_levels << all[index];
            if (isFinishOfPrevious(index))
                m_levels.last().title = all[index - 1].title;
        }
    }

    /// Numbers the levels as the document does.
    Diagnostics inDocument(const Diagnostics& diagnostics) const {
        Diagnostics found;
        for (const Diagnostic& each : diagnostics) {
            if (each.anchor.section < 0)
                found << each;
            else
                found << rooms::inLevel({rooms::outOfLevel(each)}, m_indexes[each.anchor.section]);
        }
        return found;
    }

    void noteLevel(qsizetype index) {
        const QString text = Tr::tr("Packing level %1 of %2").arg(index + 1).arg(count());
        m_reports.addResult(PackJob::Report{text, static_cast<int>(index), count()});
    }

    void noteReplay(qsizetype index, bool isAccepted) {
        ++m_replayed;
        m_accepted += isAccepted;
        const QString text = Tr::tr("Replayed in Tile World: %1 of %2").arg(index + 1).arg(count());
        m_reports.addResult(PackJob::Report{text, static_cast<int>(index + 1), count()});
    }

    QString summary() const {
        QStringList sentences{Tr::tr("Packed %n level(s).", nullptr, count())};
        if (m_replayed > 0)
            sentences << Tr::tr("Tile World accepts %1 of %n solution(s).", nullptr, m_replayed).arg(m_accepted);
        return sentences.join(u' ');
    }

    rooms::Engine& m_engine;
    rooms::PackOptions m_options;
    QPromise<PackJob::Report>& m_reports;
    QList<rooms::Level> m_levels;
    QList<qsizetype> m_indexes; ///< Of those levels in the document.
    int m_replayed = 0;
    int m_accepted = 0;
};

} // namespace

PackJob::PackJob() {
    connect(&m_reports, &QFutureWatcherBase::resultReadyAt, this, &PackJob::passOn);
    connect(&m_reports, &QFutureWatcherBase::finished, this, &PackJob::ended);
}

Writer PackJob::writer(rooms::Engine& engine, const QList<rooms::Level>& levels, const rooms::PackOptions& options) {
    const auto reports = std::make_shared<QPromise<Report>>();
    reports->start();
    m_reports.setFuture(reports->future());

    return [&engine, levels, options, reports](const QString& path, const std::stop_token& stop) {
        const auto finish = qScopeGuard([&reports] { reports->finish(); });
        rooms::PackOptions stoppable = options;
        stoppable.limits.stop = stop;
        return SetPacker(engine, levels, stoppable, *reports).filesFor(path);
    };
}

void PackJob::passOn(int index) {
    const Report report = m_reports.resultAt(index);
    if (report.kind == Report::Kind::Summary)
        emit packed(report.text);
    else
        emit progressed(report.text, report.done, report.total);
}

} // namespace chancery::ui
