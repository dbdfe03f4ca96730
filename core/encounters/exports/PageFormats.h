#pragma once

#include "core/encounters/exports/PrintedTable.h"

/// Tables as HTML.
namespace chancery::encounters {

QString htmlTable(const PrintedTable& table);
QString htmlPage(const QList<PrintedPage>& pages);
QString htmlText(const QString& text);

} // namespace chancery::encounters
