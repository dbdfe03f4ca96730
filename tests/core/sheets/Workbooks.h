#pragma once

#include <QByteArray>
#include <QMap>

/// Workbooks around XML that a test writes.
namespace chancery::test {

using Parts = QMap<QByteArray, QByteArray>;

/// With a password, every part is encrypted.
QByteArray zipOf(const Parts& parts, const char* password = nullptr);

struct XlsxSheet {
    QByteArray attributes; ///< `name="Wood"`.
    QByteArray xml;        ///< Inside `<worksheet>`.
};
/// `strings` lies inside `<sst>`. Style 1 is a built-in date, 2 a date of its own, and 3 a number with a unit.
Parts xlsxParts(const QList<XlsxSheet>& sheets, const QByteArray& strings = {});

/// `tables` lies inside `<office:spreadsheet>`. The table style "hidden" hides.
Parts odsParts(const QByteArray& tables);

} // namespace chancery::test
