#pragma once

#include "core/sheets/Grid.h"

namespace chancery::test {

/// "Title/1:a|b/3:c" for each grid, with a line end between them.
inline QString gistOf(const sheets::Workbook& workbook) {
    QStringList grids;
    for (const sheets::Grid& grid : workbook.grids) {
        QStringList parts{grid.title};
        for (const sheets::SheetRow& row : grid.rows)
            parts << QString::number(row.number) + u':' + row.cells.join(u'|');
        grids << parts.join(u'/');
    }
    return grids.join(u'\n');
}

} // namespace chancery::test
