#include "ui/render/worlds/WorldExports.h"

#include "core/common/Tr.h"
#include "core/worlds/exports/Exports.h"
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
            m_end.insertBlock(block);
        m_end.insertText(text, letters);
    }

    int paginate(const QSizeF& area) {
        m_document.setPageSize(area);
        return m_document.pageCount();
    }

    /// Where the text ends on its last page.
    double bottom() const {
        return std::fmod(m_document.documentLayout()->blockBoundingRect(m_end.block()).bottom(),
                         m_document.pageSize().height());
    }

    void paint(QPainter& painter, int page) {
        const QRectF part(QPointF(0, page * m_document.pageSize().height()), m_document.pageSize());
        painter.save();
        painter.translate(-part.topLeft());
        m_document.drawContents(&painter, part);
        painter.restore();
    }

private:
    QTextDocument m_document;
    QTextCursor m_end{&m_document};
};

/// The front matter, the map on one page or tiled over several, and then the rooms.
class KeyPages {
public:
    explicit KeyPages(const World& world) : m_map(world, Colours::light()) {
        QFont aside = pixelFont(13);
        aside.setItalic(true);
        m_front.add(world.title, pixelFont(26, QFont::Bold));
        m_front.add(world.author, pixelFont(15));
        m_front.add(Tr::tr("Seed: %1").arg(world.seed), aside);
        m_front.add(world.intro, pixelFont(13), 10);
        int number = 0;
        for (const worlds::Room& room : world.rooms) {
            m_rooms.add(QString::number(++number) + ". " + room.name, pixelFont(15, QFont::Bold), 16);
            m_rooms.add(room.description, pixelFont(13));
            m_rooms.add(room.smell, aside);
            for (const worlds::Thing& thing : room.things())
                m_rooms.add("• " + thing.name + (thing.description.isEmpty() ? QString() : ": " + thing.description),
                            pixelFont(13), 2, 12);
            if (room.exits != 0)
                m_rooms.add(Tr::tr("Exits: %1.").arg(worlds::numberedExits(world, room)), pixelFont(12));
        }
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
    void layOut(const QSizeF& area) {
        constexpr double readable = 0.55;
        m_frontPages = m_front.paginate(area);
        m_roomPages = m_rooms.paginate(area);
        const QSizeF size = m_map.bounds().size();
        const auto fit = [&](double top) {
            m_frame = QRectF(0, top, area.width(), area.height() - top - m_map.paintLegend(nullptr, area.width()) - 24);
            m_scale = std::min({1.0, m_frame.width() / size.width(), m_frame.height() / size.height()});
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
    FlowingText m_front;
    FlowingText m_rooms;
    int m_frontPages = 0;
    int m_firstMapPage = 0;
    int m_roomPages = 0;
    QRectF m_frame;
    double m_scale = 1;
    QSize m_tiles{1, 1};
};

Result<OutputFiles> writeKeyPdf(const World& world, const QString& path) {
    KeyPages pages(world);
    return oneFile(path, toPdf(world.title, std::bind_front(&KeyPages::paint, &pages)));
}

Result<OutputFiles> writeKeyMarkdown(const World& world, const QString& path) {
    const QString mapName = QFileInfo(path).completeBaseName() + "-map.svg";
    Result<OutputFiles> files = oneFile(path, worlds::toMarkdown(world, mapName));
    files->append({QFileInfo(path).dir().filePath(mapName), toSvg(mapPicture(world))});
    return files;
}

} // namespace

FormatTable<World> worldExports() {
    return worlds::textExports() +
           FormatTable<World>{
               {.info = {"pdf", Tr::tr("Key with map (PDF)"), {"pdf"}}, .write = writeKeyPdf},
               {.info = {"markdown", Tr::tr("Key with map (Markdown)"), {"md"}}, .write = writeKeyMarkdown},
               {.info = {"svg", Tr::tr("Map as SVG"), {"svg"}}, .write = [](const World& world, const QString& path) {
                    return oneFile(path, toSvg(mapPicture(world)));
                }}};
}

} // namespace chancery::render
