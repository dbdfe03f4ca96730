#include "ui/render/encounters/TablePages.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/PageFormats.h"

#include <QPainter>
#include <QTextLayout>

namespace chancery::render {
namespace {

using encounters::PrintedTable;
using Column = PrintedTable::Column;

constexpr double cellPadding = 7;
constexpr double rowPadding = 3.5;
constexpr double tableGap = 26;
constexpr double footerHeight = 28;

struct TextStyle {
    QFont font;
    double lineHeight;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct Cell {
    double left;
    double width;
    TextStyle style;
    QStringList lines;
};

/// A strip across the page that is never split.
struct Band {
    enum class Look { Plain, Header, Shaded };

    QList<Cell> cells;
    Look look = Look::Plain;
    double padding = 0;
    double height = 0;
    double top = 0;
};

QStringList wrapped(const QString& text, const QFont& font, double width) {
    QStringList lines;
    for (const QString& paragraph : splitLines(text)) {
        QTextLayout layout(paragraph, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

/// Wraps each cell's one text. Very long text makes several bands, so that it can run on to the next page.
QList<Band> bandsOf(QList<Cell> cells, Band::Look look = Band::Look::Plain, double padding = 0) {
    constexpr qsizetype mostLines = 8;
    for (Cell& cell : cells)
        cell.lines = wrapped(cell.lines.first(), cell.style.font, cell.width);
    QList<Band> bands;
    for (qsizetype first = 0;; first += mostLines) {
        Band band{{}, look, padding};
        for (const Cell& cell : std::as_const(cells)) {
            band.cells.append({cell.left, cell.width, cell.style, cell.lines.mid(first, mostLines)});
            band.height =
                std::max(band.height, static_cast<double>(band.cells.last().lines.size()) * cell.style.lineHeight);
        }
        if (band.height == 0)
            return bands;
        band.height += 2 * padding;
        bands << band;
    }
}

double heightOf(const QList<Band>& bands) {
    double height = 0;
    for (const Band& band : bands)
        height += band.height;
    return height;
}

QList<Cell> columnsOf(const PrintedTable& table, double width) {
    QMap<Column, double> widths{{Column::Roll, 76}, {Column::Quantity, 86}, {Column::Chance, 70}};
    for (const Column column : table.columns)
        width -= widths.value(column);
    widths[Column::Notes] = table.columns.contains(Column::Notes) ? 0.52 * width : 0;
    widths[Column::Encounter] = width - widths[Column::Notes];
    QList<Cell> cells;
    double left = 0;
    for (const Column column : table.columns) {
        const bool isDetail = column == Column::Notes || column == Column::Chance;
        TextStyle style{pixelFont(isDetail ? 11 : 12, column == Column::Roll ? QFont::Bold : QFont::Normal), 16};
        if (column == Column::Roll || column == Column::Chance)
            style.alignment = column == Column::Roll ? Qt::AlignHCenter : Qt::AlignRight;
        cells.append({left + cellPadding, widths[column] - 2 * cellPadding, style, {}});
        left += widths[column];
    }
    return cells;
}

class PageFiller {
public:
    explicit PageFiller(const QSizeF& area) : m_width(area.width()), m_height(area.height() - footerHeight) {}

    void addTable(const PrintedTable& table) {
        QList<Cell> cells = columnsOf(table, m_width);
        QList<Band> body;
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            for (qsizetype i = 0; i < cells.size(); ++i)
                cells[i].lines = QStringList{table.rows[row][i]};
            body << bandsOf(cells, row % 2 == 0 ? Band::Look::Plain : Band::Look::Shaded, rowPadding);
        }
        for (qsizetype i = 0; i < cells.size(); ++i) {
            cells[i].style.font = pixelFont(11, QFont::Bold);
            cells[i].lines = QStringList{table.headings[i]};
        }
        const QList<Band> header = bandsOf(cells, Band::Look::Header, rowPadding + 1);
        const TextStyle quiet{pixelFont(11), 16, QColor(0x44, 0x44, 0x44)};
        const QList<Band> head = paragraph(table.title, titleStyle()) + paragraph(table.tags, quiet) +
                                 paragraph(table.notes, quiet) + paragraph(table.problem, {pixelFont(12), 18}) + header;

        const double whole = heightOf(head) + heightOf(body);
        if (m_top > 0 && m_top + (whole <= m_height ? whole : heightOf(head + body.mid(0, 3))) > m_height)
            newPage();
        place(head);
        for (const Band& band : std::as_const(body)) {
            if (m_top + band.height > m_height) {
                newPage();
                place(paragraph(Tr::tr("%1, continued").arg(excerpt(table.title)), titleStyle()) + header);
            }
            place({band});
        }
        m_top += tableGap;
    }

    const QList<QList<Band>>& pages() const { return m_pages; }

private:
    static TextStyle titleStyle() {
        QFont font = pixelFont(19, QFont::Bold);
        font.setFamilies({"Georgia", "serif"});
        font.setStyleHint(QFont::Serif);
        return {font, 25};
    }

    QList<Band> paragraph(const QString& text, const TextStyle& style) const {
        return bandsOf({Cell{0, m_width, style, {text}}}, Band::Look::Plain, 1);
    }

    void newPage() {
        m_pages.emplace_back();
        m_top = 0;
    }

    void place(const QList<Band>& bands) {
        for (Band band : bands) {
            if (m_top + band.height > m_height)
                newPage();
            band.top = std::exchange(m_top, m_top + band.height);
            m_pages.last() << band;
        }
    }

    double m_width;
    double m_height;
    double m_top = 0;
    QList<QList<Band>> m_pages = QList<QList<Band>>(1);
};

void paintBand(QPainter& painter, const Band& band, double width) {
    if (band.look == Band::Look::Shaded)
        painter.fillRect(QRectF(0, band.top, width, band.height), QColor(0xF0, 0xF0, 0xF0));
    if (band.look == Band::Look::Header)
        painter.fillRect(QRectF(0, band.top + band.height - 1.2, width, 1.2), Qt::black);
    for (const Cell& cell : band.cells) {
        painter.setFont(cell.style.font);
        painter.setPen(cell.style.colour);
        QRectF box(cell.left, band.top + band.padding, cell.width, cell.style.lineHeight);
        for (const QString& line : cell.lines) {
            painter.drawText(box, (cell.style.alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip, line);
            box.translate(0, box.height());
        }
    }
}

} // namespace

PagePainter encounterPages(const encounters::TableSet& set, const std::stop_token& stop) {
    return [set, stop, pages = QList<QList<Band>>()](QPainter& painter, const QSizeF& area, int page) mutable {
        if (page == 0) {
            PageFiller filler(area);
            for (qsizetype i = 0; i < set.tables.size() && !stop.stop_requested(); ++i)
                filler.addTable({set, set.tables[i]});
            pages = filler.pages();
        }
        for (const Band& band : pages.at(page))
            paintBand(painter, band, area.width());
        painter.setFont(pixelFont(10));
        painter.setPen(QColor(0x66, 0x66, 0x66));
        painter.drawText(QRectF({}, area), Qt::AlignBottom | Qt::AlignHCenter,
                         Tr::tr("%1 of %2").arg(page + 1).arg(pages.size()));
        return page + 1 < pages.size();
    };
}

QByteArray encounterPdf(const encounters::TableSet& set, QPageSize::PageSizeId paper, const std::stop_token& stop) {
    return toPdf(Tr::tr("Encounter tables"), encounterPages(set, stop), paper, stop);
}

} // namespace chancery::render
