#include "ui/rooms/Thumbnails.h"

#include "ui/common/grid/TableModel.h"
#include "ui/render/rooms/LevelPainter.h"

#include <QCache>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace chancery::ui {

class Thumbnails::Model : public QAbstractListModel {
public:
    Model(Source source, QListView& view) : QAbstractListModel(&view), m_source(std::move(source)), m_view(view) {}

    void refresh(int count) {
        if (count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        } else if (count > 0) {
            emit dataChanged(index(0), index(count - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!isCellOf(*this, index))
            return {};
        if (role == Qt::DisplayRole)
            return m_source.text(index.row());
        return role == Qt::DecorationRole ? QVariant(iconOf(index.row())) : QVariant();
    }

private:
    struct Drawn {
        std::pair<rooms::Level, QRect> picture;
        bool isDark = false;
        QIcon icon;
    };

    QIcon iconOf(int row) const {
        const render::Colours colours = render::Colours::of(m_view.palette());
        const std::pair<rooms::Level, QRect> picture = m_source.picture(row);
        if (const Drawn* drawn = m_drawn[row]; drawn && drawn->isDark == colours.isDark && drawn->picture == picture)
            return drawn->icon;
        const QRect part = picture.second.isNull() ? rooms::usedBounds(picture.first) : picture.second;
        QPixmap pixmap(m_view.iconSize() * m_view.devicePixelRatio());
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        const double scale = pixmap.width() / static_cast<double>(std::max({part.width(), part.height(), 1}));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(pixmap.rect()).center());
        painter.scale(scale, scale);
        painter.translate(-QRectF(part).center());
        render::paintLevel(painter, picture.first, part, colours);
        painter.end();
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        m_drawn.insert(row, new Drawn{picture, colours.isDark, icon});
        return icon;
    }

    Source m_source;
    QListView& m_view;
    int m_count = 0;
    mutable QCache<int, Drawn> m_drawn{200};
};

Thumbnails::Thumbnails(Source source, int pixels) : m_model(new Model(std::move(source), *this)) {
    setIconSize({pixels, pixels});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_model);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Thumbnails::followSelection);
}

void Thumbnails::followSelection(const QItemSelection& /*selected*/, const QItemSelection& dropped) {
    if (m_isQuiet)
        return;

    // A click beside the pictures must not leave the commands that act on one without it.
    if (currentRow() >= 0)
        emit chosen(currentRow());
    else if (!dropped.isEmpty())
        setCurrentRow(dropped.first().top());
}

void Thumbnails::showAsGrid(int captionLines) {
    m_captionLines = captionLines;
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
}

void Thumbnails::resizeEvent(QResizeEvent* event) {
    constexpr QSize padding(10, 14);
    if (viewMode() == IconMode) {
        // The scroll bar's room is always left, so that its coming moves nothing.
        const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 1;
        const QSize least = iconSize() + padding + QSize(0, m_captionLines * fontMetrics().height());
        const int columns = std::max(1, room / least.width());
        setGridSize(least.expandedTo({room / columns, 0}));
    }
    QListView::resizeEvent(event);
}

void Thumbnails::refresh(qsizetype count) {
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_model->refresh(static_cast<int>(count));
}

void Thumbnails::setCurrentRow(qsizetype row) {
    const QScopedValueRollback quiet(m_isQuiet, true);
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(row)), QItemSelectionModel::ClearAndSelect);
}

int Thumbnails::currentRow() const {
    return selectionModel()->selectedIndexes().value(0).row();
}

} // namespace chancery::ui
