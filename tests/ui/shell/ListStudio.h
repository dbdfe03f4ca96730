#pragma once

#include "tests/support/Studio.h"
#include "tests/ui/shell/ListTool.h"

#include <QTableView>

namespace chancery::test {

/// A studio whose one tab shows the rows b,1 and a,2 and c,3.
struct ListStudio : private Scratch, public Studio {
    ListStudio() : Studio({listTool(write("example.csv", "b,1\na,2\nc,3\n"))}) {}

    QTableView* table() const { return find<QTableView>("list"); }
    QByteArray rows() const { return document().snapshot().replace('\n', ' ').trimmed(); }
};

} // namespace chancery::test
