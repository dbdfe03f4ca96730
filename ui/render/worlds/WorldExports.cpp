#include "ui/render/worlds/WorldExports.h"

#include "core/common/Tr.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Exports.h"
#include "core/worlds/mazes/Routes.h"
#include "ui/render/worlds/MapPainter.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>

#include <cmath>

namespace chancery::render {
namespace {

using worlds::World;

/// Plain paragraphs that flow over pages.
class FlowingText {
public:
    FlowingText() {
        m_document.setDocumentMargin(0);
        m_document.setUseDesignMetrics(true);
        m_document.setUndoRedoEnabled(false);
    }

    void add(const QString& text, const QFont& font, double spaceAbove = 4, double indent = 0) {
        if (text.isEmpty())
            return;
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        block.setLeftMargin(indent);
        QTextCharFormat letters;
        letters.setFont(font);
        letters.setForeground(Qt::black);
        if (!m_document.isEmpty())
            m_end.insertBlock(block, letters);
        m_end.insertText(text, letters);
    }

    /// Breaks between lines, and never straight after a heading.
    int paginate(const QSizeF& area) {
        m_document.setTextWidth(area.width());
        m_breaks = {0};
        std::optional<double> headingTop;
        double bottom = 0;
        for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
            const double blockTop = m_document.documentLayout()->blockBoundingRect(block).top();
            for (int i = 0; i < block.layout()->lineCount(); ++i) {
                const QRectF line = block.layout()->lineAt(i).rect().translated(0, blockTop);
                const double top = headingTop > m_breaks.last() ? *headingTop : line.top();
                bottom = line.bottom();
                if (bottom > m_breaks.last() + area.height())
                    m_breaks << top;
                headingTop = block.charFormat().font().bold() ? std::optional(top) : std::nullopt;
            }
        }
        m_breaks << bottom;
        return static_cast<int>(m_breaks.size()) - 1;
    }

    /// Where the text ends on its last page.
    double bottom() const { return m_breaks.last() - m_breaks[m_breaks.size() - 2]; }

    void paint(QPainter& painter, int page) {
        const QRectF part(0, m_breaks[page], m_document.textWidth(), m_breaks[page + 1] - m_breaks[page]);
        painter.save();
        painter.translate(-part.topLeft());
        m_document.drawContents(&painter, part.adjusted(0, 0.5, 0, -0.5));
        painter.restore();
    }

private:
    QList<double> m_breaks; ///< The top of each page, and then the end.
    QTextDocument m_document;
    QTextCursor m_end{&m_document};
};

/// The front matter, the map on one page or tiled over several, and then the rooms. Players get the title and the map.
class KeyPages {
public:
    KeyPages(const World& world, MapUse use) : m_map(world, Colours::light(), use), m_hasKey(use != MapUse::Players) {
        m_front.add(world.title, pixelFont(26, QFont::Bold));
        m_front.add(world.author, pixelFont(15));
        if (m_hasKey)
            addKey(world);
    }

    bool paint(QPainter& painter, const QSizeF& area, int page) {
        if (page == 0)
            layOut(area);
        if (page < m_frontPages)
            m_front.paint(painter, page);
        if (const int tile = page - m_firstMapPage; tile >= 0 && tile < m_tiles.width() * m_tiles.height())
            paintTile(painter, tile);
        const int firstRoomPage = m_firstMapPage + m_tiles.width() * m_tiles.height();
        if (page >= firstRoomPage)
            m_rooms.paint(painter, page - firstRoomPage);
        return page + 1 < firstRoomPage + m_roomPages;
    }

private:
    void addKey(const World& world) {
        QFont aside = pixelFont(13);
        aside.setItalic(true);
        m_front.add(Tr::tr("Seed: %1").arg(world.seed) + " · " + worlds::summaryOf(world), aside);
        m_front.add(world.intro, pixelFont(13), 10);
        if (!world.locks.isEmpty())
            m_rooms.add(Tr::tr("Locks and keys"), pixelFont(15, QFont::Bold));
        for (int lock = 0; lock < world.locks.size(); ++lock)
            m_rooms.add(worlds::lockLine(world, lock), pixelFont(13));

        int number = 0;
        for (const worlds::Room& room : world.rooms) {
            m_rooms.add(QString::number(++number) + ". " + room.name, pixelFont(15, QFont::Bold), 16);
            m_rooms.add(room.description, pixelFont(13));
            m_rooms.add(room.smell, aside);
            for (const QString& line : worlds::thingLines(world, room))
                m_rooms.add("• " + line, pixelFont(13), 2, 12);
            if (room.exits != 0)
                m_rooms.add(Tr::tr("Exits: %1.").arg(worlds::numberedExits(world, room)), pixelFont(12));
        }
    }

    void layOut(const QSizeF& area) {
        constexpr double readable = 0.55;
        constexpr double largest = 2;
        m_frontPages = m_front.paginate(area);
        m_roomPages = m_hasKey ? m_rooms.paginate(area) : 0;
        const QSizeF size = m_map.bounds().size();
        const auto fit = [&](double top) {
            m_frame = QRectF(0, top, area.width(), area.height() - top - m_map.paintLegend(nullptr, area.width()) - 24);
            m_scale = std::min({largest, m_frame.width() / size.width(), m_frame.height() / size.height()});
            if (m_scale >= readable) // The legend follows straight after the map.
                m_frame.setHeight(size.height() * m_scale);
            return m_scale >= readable;
        };
        m_firstMapPage = m_frontPages - 1;
        if (fit(m_front.bottom() + 20))
            return;
        m_firstMapPage = m_frontPages;
        if (fit(0))
            return;
        m_scale = readable;
        const double pitch = MapPainter::mapPitch * m_scale; // Tiles are cut between rooms.
        m_frame.setSize({std::floor(m_frame.width() / pitch) * pitch, std::floor(m_frame.height() / pitch) * pitch});
        m_tiles = {qCeil((size.width() - 8) * m_scale / m_frame.width()),
                   qCeil((size.height() - 8) * m_scale / m_frame.height())};
    }

    void paintTile(QPainter& painter, int tile) const {
        const bool isTiled = m_tiles != QSize(1, 1);
        const QPoint place(tile % m_tiles.width(), tile / m_tiles.width());
        QRectF part({}, m_frame.size() / m_scale);
        part.moveTopLeft(m_map.bounds().topLeft() +
                         QPointF(4 + place.x() * part.width(), 2 + place.y() * part.height()));
        if (!isTiled)
            part.moveCenter(m_map.bounds().center());
        painter.save();
        painter.setClipRect(m_frame);
        painter.translate(m_frame.topLeft());
        painter.scale(m_scale, m_scale);
        painter.translate(-part.topLeft());
        m_map.paint(painter, part, 1);
        painter.restore();
        painter.translate(m_frame.bottomLeft());
        painter.setFont(pixelFont(12, QFont::Bold));
        if (isTiled)
            painter.drawText(QPointF(0, 18), Tr::tr("Map: row %1 of %2, column %3 of %4")
                                                 .arg(place.y() + 1)
                                                 .arg(m_tiles.height())
                                                 .arg(place.x() + 1)
                                                 .arg(m_tiles.width()));
        painter.translate(0, 24);
        m_map.paintLegend(&painter, m_frame.width());
    }

    MapPainter m_map;
    bool m_hasKey;
    FlowingText m_front;
    FlowingText m_rooms;
    int m_frontPages = 0;
    int m_firstMapPage = 0;
    int m_roomPages = 0;
    QRectF m_frame;
    double m_scale = 1;
    QSize m_tiles{1, 1};
};

Format<World> pdfFormat(const QString& id, const QString& name, MapUse use, QPageSize::PageSizeId paper) {
    return fileFormat<World>({id, name, {"pdf"}}, [use, paper](const World& world) {
        KeyPages pages(world, use);
        return toPdf(world.title, std::bind_front(&KeyPages::paint, &pages), paper);
    });
}

Format<World> svgFormat(const QString& id, const QString& name, MapUse use) {
    return fileFormat<World>({id, name, {"svg"}}, [use](const World& world) { return toSvg(mapPicture(world, use)); });
}

Format<World> pngFormat(const QString& id, const QString& name, MapUse use) {
    constexpr double printScale = 3;
    return fileFormat<World>({id, name, {"png"}},
                             [use](const World& world) { return toPng(mapPicture(world, use), printScale); });
}

Result<OutputFiles> writeKeyMarkdown(const World& world, const QString& path) {
    const QString mapName = QFileInfo(path).completeBaseName() + "-map.svg";
    Result<OutputFiles> files = oneFile(path, worlds::toMarkdown(world, mapName));
    files->append({QFileInfo(path).dir().filePath(mapName), toSvg(mapPicture(world, MapUse::GameMaster))});
    return files;
}

} // namespace

FormatTable<World> worldExports(QPageSize::PageSizeId paper) {
    return worlds::textExports() +
           FormatTable<World>{pdfFormat("pdf", Tr::tr("Game master's map with key (PDF)"), MapUse::GameMaster, paper),
                              {.info = {"markdown", Tr::tr("Game master's map with key (Markdown)"), {"md"}},
                               .write = writeKeyMarkdown},
                              svgFormat("svg", Tr::tr("Game master's map (SVG)"), MapUse::GameMaster),
                              pngFormat("png", Tr::tr("Game master's map (PNG)"), MapUse::GameMaster),
                              pdfFormat("players-pdf", Tr::tr("Players' map (PDF)"), MapUse::Players, paper),
                              svgFormat("players-svg", Tr::tr("Players' map (SVG)"), MapUse::Players),
                              pngFormat("players-png", Tr::tr("Players' map (PNG)"), MapUse::Players)};
}

} // namespace chancery::render
