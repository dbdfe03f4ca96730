#pragma once

#include "core/encounters/Tables.h"
#include "ui/render/Picture.h"

namespace chancery::render {

/// Pages for a binder. A table that fits on a page is never split; a longer one repeats its title and header.
/// The painter lays the tables out afresh whenever it is asked for page 0.
PagePainter encounterPages(const encounters::TableSet& set, const std::stop_token& stop = {});

QByteArray encounterPdf(const encounters::TableSet& set, QPageSize::PageSizeId paper, const std::stop_token& stop = {});

} // namespace chancery::render
