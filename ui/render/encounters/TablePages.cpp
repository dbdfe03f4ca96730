#include "ui/render/encounters/TablePages.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace chancery::render {
namespace table_pages {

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
    enum class Look { Plain, Header, Shaded, Rule };

    QList<Cell> cells;
    Look look = Look::Plain;
    double padding = 0;
    double height = 0;
    QRectF box; ///< On its page, once it is placed.
};

struct Page {
    QList<Band> bands;
    double scale = 1;
};

} // namespace table_pages

namespace {

using namespace table_pages;
using encounters::PrintedTable;
using Column = PrintedTable::Column;

constexpr double cellPadding = 7;
constexpr double rowPadding = 3.5;
constexpr double tableGap = 24;
constexpr double columnGap = 24;
constexpr double footerHeight = 28;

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

/// Enough for the longest range, and for each word of a heading.
double wantedRollWidth(const PrintedTable& table) {
    constexpr double usualWidth = 64;
    const QFontMetricsF metrics(pixelFont(12, QFont::Bold));
    double width = usualWidth;
    for (qsizetype i = 0; i < table.columns.count(Column::Roll); ++i) {
        for (const QString& word : table.headings[i].split(u' ') + QStringList{table.rows.last()[i]})
            width = std::max(width, metrics.horizontalAdvance(word) + cellPadding);
    }
    return table.die == u"d1000" ? std::max(width, metrics.horizontalAdvance("888–1000") + cellPadding) : width;
}

QList<Cell> columnsOf(const PrintedTable& table, double width) {
    const auto rolls = static_cast<double>(std::max<qsizetype>(1, table.columns.count(Column::Roll)));
    const double rollWidth = std::min(wantedRollWidth(table), width / 2 / rolls);
    QMap<Column, double> widths{{Column::Roll, rollWidth}, {Column::Quantity, 76}, {Column::Chance, 64}};
    for (const Column column : table.columns)
        width -= widths.value(column);
    widths[Column::Notes] = table.columns.contains(Column::Notes) ? 0.5 * width : 0;
    widths[Column::Encounter] = width - widths[Column::Notes];

    QList<Cell> cells;
    double left = 0;
    for (const Column column : table.columns) {
        const bool isDetail = column == Column::Notes || column == Column::Chance;
        const double padding = column == Column::Roll ? 2 : cellPadding;
        TextStyle style{pixelFont(isDetail ? 11 : 12, column == Column::Roll ? QFont::Bold : QFont::Normal), 16};
        if (column == Column::Roll || column == Column::Chance)
            style.alignment = column == Column::Roll ? Qt::AlignHCenter : Qt::AlignRight;
        cells.append({left + padding, widths[column] - 2 * padding, style, {}});
        left += widths[column];
    }
    return cells;
}

/// One table as bands of one width.
struct Block {
    double width;
    QList<Band> head;
    QList<Band> continuation; ///< Stands in place of the head on a further page.
    QList<Band> body;

    Block(const PrintedTable& table, double blockWidth) : width(blockWidth) {
        QList<Cell> cells = columnsOf(table, width);
        for (qsizetype row = 0; row < table.rows.size(); ++row)
            body << rowBands(table, cells, row);
        if (!table.rows.isEmpty())
            body << Band{.look = Band::Look::Rule, .height = 5};
        const TextStyle quiet{pixelFont(11), 16, QColor(0x44, 0x44, 0x44)};
        body << paragraph(table.footnote, quiet);

        for (qsizetype i = 0; i < cells.size(); ++i) {
            cells[i].style.font = pixelFont(11, QFont::Bold);
            cells[i].lines = QStringList{table.headings[i]};
        }
        const QList<Band> header = bandsOf(cells, Band::Look::Header, rowPadding + 1);
        const TextStyle title = titleStyle(table);
        head = paragraph(table.title, title) + paragraph(table.tags, quiet) + paragraph(table.notes, quiet) +
               paragraph(table.problem, {pixelFont(12), 18}) + header;
        continuation = paragraph(Tr::tr("%1, continued").arg(excerpt(table.title)), title) + header;
    }

    double height() const { return heightOf(head) + heightOf(body); }

private:
    static QList<Band> rowBands(const PrintedTable& table, QList<Cell> cells, qsizetype row) {
        static const QRegularExpression multiplier(R"((?<=\d)\*(?=\d))");
        for (qsizetype i = 0; i < cells.size(); ++i) {
            cells[i].lines = QStringList{table.rows[row][i]};
            if (table.columns[i] == Column::Quantity)
                cells[i].lines.replaceInStrings(multiplier, "×");
            if (table.columns[i] == Column::Roll && table.rows[row][i] == u"—")
                cells[i].style = {pixelFont(12), 16, QColor(0x88, 0x88, 0x88), Qt::AlignHCenter};
        }
        return bandsOf(cells, row % 2 == 0 ? Band::Look::Plain : Band::Look::Shaded, rowPadding);
    }

    static TextStyle titleStyle(const PrintedTable& table) {
        const int size = table.isSubTable ? 15 : 23;
        QFont font = pixelFont(size, QFont::Bold);
        font.setFamilies({"Georgia", "serif"});
        font.setStyleHint(QFont::Serif);
        return {font, 1.35 * size};
    }

    QList<Band> paragraph(const QString& text, const TextStyle& style) const {
        return bandsOf({Cell{0, width, style, {text}}}, Band::Look::Plain, 1);
    }
};

/// Locations go across the page, and short sub-tables in two columns under them.
class PageFiller {
public:
    PageFiller(const QSizeF& area, double scale)
        : m_width(area.width() / scale), m_height((area.height() - footerHeight) / scale), m_scale(scale) {
        newPage();
    }

    void addTable(const PrintedTable& table) {
        constexpr qsizetype mostRowsOfAShortTable = 20;
        if (table.isSubTable && table.rows.size() <= mostRowsOfAShortTable) {
            if (const Block half(table, (m_width - columnGap) / 2); half.height() < m_height / 2)
                return addInColumn(half);
        }
        addAcross({table, m_width});
    }

    const QList<Page>& pages() const { return m_pages; }

private:
    void addInColumn(const Block& block) {
        if (std::ranges::min(m_tops) + block.height() > m_height)
            newPage();
        const size_t column = m_tops[1] < m_tops[0] ? 1 : 0;
        for (const Band& band : block.head + block.body)
            place(band, column, block.width);
        m_tops[column] += tableGap;
    }

    void addAcross(const Block& block) {
        double& top = m_tops[0];
        top = std::ranges::max(m_tops);
        const double toBegin =
            block.height() <= m_height ? block.height() : heightOf(block.head + block.body.mid(0, 3));
        if (top > 0 && top + toBegin > m_height)
            newPage();

        placeAcross(block.head);
        for (const Band& band : block.body) {
            if (top + band.height > m_height && band.look != Band::Look::Rule) {
                newPage();
                placeAcross(block.continuation);
            }
            placeAcross({band});
        }
        m_tops.fill(top + tableGap);
    }

    void placeAcross(const QList<Band>& bands) {
        for (const Band& band : bands) {
            if (m_tops[0] + band.height > m_height && band.look != Band::Look::Rule)
                newPage();
            place(band, 0, m_width);
        }
    }

    void place(Band band, size_t column, double width) {
        band.box = {column == 0 ? 0 : m_width - width, m_tops[column], width, band.height};
        m_tops[column] += band.height;
        m_pages.last().bands << band;
    }

    void newPage() {
        m_pages.append({{}, m_scale});
        m_tops = {};
    }

    double m_width;
    double m_height;
    double m_scale;
    std::array<double, 2> m_tops{}; ///< Of the room that is left in each column.
    QList<Page> m_pages;
};

QList<Page> pagesAt(double scale, const encounters::PrintedPage& tables, const QSizeF& area,
                    const std::stop_token& stop) {
    PageFiller filler(area, scale);
    for (qsizetype i = 0; i < tables.size() && !stop.stop_requested(); ++i)
        filler.addTable(tables[i]);
    return filler.pages();
}

QList<Page> fittedPages(const encounters::PrintedPage& tables, const QSizeF& area, const std::stop_token& stop) {
    QList<Page> pages = pagesAt(1, tables, area, stop);
    if (pages.size() != 2)
        return pages;
    for (const double scale : {0.93, 0.86, 0.8}) {
        if (QList<Page> smaller = pagesAt(scale, tables, area, stop); smaller.size() == 1)
            return smaller;
    }
    return pages;
}

void paintBand(QPainter& painter, const Band& band) {
    if (band.look == Band::Look::Shaded)
        painter.fillRect(band.box, QColor(0xF0, 0xF0, 0xF0));
    if (band.look == Band::Look::Header)
        painter.fillRect(band.box.adjusted(0, band.height - 1.2, 0, 0), Qt::black);
    if (band.look == Band::Look::Rule)
        painter.fillRect(band.box.adjusted(0, 0, 0, 0.6 - band.height), Qt::black);
    for (const Cell& cell : band.cells) {
        painter.setFont(cell.style.font);
        painter.setPen(cell.style.colour);
        QRectF box(band.box.left() + cell.left, band.box.top() + band.padding, cell.width, cell.style.lineHeight);
        for (const QString& line : cell.lines) {
            painter.drawText(box, (cell.style.alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip, line);
            box.translate(0, box.height());
        }
    }
}

} // namespace

struct TablePages::Layout {
    QSizeF area;
    QList<Page> pages;
};

TablePages::TablePages(const QList<encounters::PrintedPage>& content, const QSizeF& area, const std::stop_token& stop) {
    Layout layout{area};
    for (const encounters::PrintedPage& tables : content)
        layout.pages << fittedPages(tables, area, stop);
    m_layout = std::make_shared<Layout>(layout);
}

int TablePages::count() const {
    return m_layout ? static_cast<int>(m_layout->pages.size()) : 0;
}

void TablePages::paint(QPainter& painter, int page) const {
    const Page shown = m_layout->pages.value(page);
    painter.save();
    painter.scale(shown.scale, shown.scale);
    for (const Band& band : shown.bands)
        paintBand(painter, band);
    painter.restore();

    painter.setFont(pixelFont(10));
    painter.setPen(QColor(0x66, 0x66, 0x66));
    painter.drawText(QRectF({}, m_layout->area), Qt::AlignBottom | Qt::AlignHCenter,
                     Tr::tr("%1 of %2").arg(page + 1).arg(count()));
}

PagePainter encounterPages(const QList<encounters::PrintedPage>& content, const std::stop_token& stop) {
    return [content, stop, pages = TablePages()](QPainter& painter, const QSizeF& area, int page) mutable {
        if (page == 0)
            pages = TablePages(content, area, stop);
        pages.paint(painter, page);
        return page + 1 < pages.count();
    };
}

QByteArray encounterPdf(const QList<encounters::PrintedPage>& content, QPageSize::PageSizeId paper,
                        const std::stop_token& stop) {
    return toPdf(Tr::tr("Encounter tables"), encounterPages(content, stop), paper, stop);
}

} // namespace chancery::render
