#pragma once

#include "core/encounters/exports/PrintedTable.h"
#include "ui/render/Picture.h"

#include <memory>

namespace chancery::render {

/// Pages for a binder. A table that fits on a page is never split, and a longer one repeats its title and header. What
/// would run just over one page is set a little smaller. It is cheap to copy, and may be made on any thread.
class TablePages {
public:
    TablePages() = default;
    /// After a stop it lacks pages.
    TablePages(const QList<encounters::PrintedPage>& content, const QSizeF& area, const std::stop_token& stop = {});

    int count() const;
    void paint(QPainter& painter, int page) const;

private:
    struct Layout;
    std::shared_ptr<const Layout> m_layout;
};

/// Lays the tables out for the device when it is asked for page 0.
PagePainter encounterPages(const QList<encounters::PrintedPage>& content, const std::stop_token& stop = {});

QByteArray encounterPdf(const QList<encounters::PrintedPage>& content, QPageSize::PageSizeId paper,
                        const std::stop_token& stop = {});

} // namespace chancery::render
