#pragma once

#include "core/rooms/finish/Pack.h"
#include "ui/documents/ExportQueue.h"

#include <QFutureWatcher>

namespace chancery::ui {

/// Tells how far a set has been packed. The work itself is an export, which the shell runs and stops, and which may
/// outlive this.
class PackJob : public QObject {
    Q_OBJECT

public:
    struct Report {
        enum class Kind { Progress, Summary };

        QString text;
        int done = 0;
        int total = 0;
        Kind kind = Kind::Progress;
    };

    PackJob();

    /// Leaves out an empty level, and a room whose finished level follows it.
    Writer writer(rooms::Engine& engine, const QList<rooms::Level>& levels, const rooms::PackOptions& options);

signals:
    void progressed(const QString& text, int done, int total);
    void packed(const QString& summary);
    void ended();

private:
    void passOn(int index);

    QFutureWatcher<Report> m_reports;
};

} // namespace chancery::ui
