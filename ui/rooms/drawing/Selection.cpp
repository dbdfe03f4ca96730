#include "ui/rooms/drawing/Selection.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/SetFile.h"
#include "ui/rooms/CurrentLevel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace chancery::ui {
namespace {

constexpr char squaresMimeType[] = "application/x-chancery-rooms";

/// Our own squares, or else rows of room or sokoban text.
std::optional<rooms::Level> clipboardSquares() {
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    if (!contents)
        return std::nullopt;

    const Result<rooms::LevelSet> own = rooms::readSetFile(contents->data(squaresMimeType));
    if (own && !own->levels.isEmpty())
        return own->levels.first();
    return rooms::readRoomFragment(contents->text()).value;
}

void transformWhole(rooms::Level& level, rooms::Transform how) {
    const QRect whole = level.bounds();
    rooms::resize(level, whole.size().expandedTo(whole.size().transposed()));
    rooms::resize(level, rooms::move(level, whole, {}, how).size());
}

} // namespace

QRect Selection::area() const {
    return m_area & m_level->bounds();
}

QPoint Selection::fitted(QPoint wanted, QSize squares, QSize level) {
    const QSize slack = level - squares;
    return {std::clamp(wanted.x(), 0, slack.width()), std::clamp(wanted.y(), 0, slack.height())};
}

void Selection::moveBy(QPoint offset) {
    const QRect from = area();
    const QPoint corner = fitted(from.topLeft() + offset, from.size(), m_level->size);
    m_level.edit(Tr::tr("Move"), [&](rooms::Level& edited) { m_area = rooms::move(edited, from, corner); });
}

bool Selection::transform(rooms::Transform how) {
    const bool rotates = how == rooms::Transform::Rotate;
    if (isEmpty()) {
        m_level.edit(rotates ? Tr::tr("Rotate Level") : Tr::tr("Mirror Level"),
                     [how](rooms::Level& edited) { transformWhole(edited, how); });
        return true;
    }

    const QRect from = area();
    const QSize size = rotates ? from.size().transposed() : from.size();
    if (!(m_level->size - size).isValid())
        return false;

    const QPoint corner = fitted(from.topLeft(), size, m_level->size);
    m_level.edit(rotates ? Tr::tr("Rotate") : Tr::tr("Mirror"),
                 [&](rooms::Level& edited) { m_area = rooms::move(edited, from, corner, how); });
    return true;
}

void Selection::erase(const QString& undoText) {
    const QList<QPoint> squares = rooms::squaresIn(area());
    m_level.edit(undoText, [&squares](rooms::Level& edited) { rooms::erase(edited, squares); });
}

void Selection::copy(const rooms::Level& shown) const {
    const rooms::Level clip = rooms::copyOf(shown, isEmpty() ? shown.bounds() : area());
    auto* contents = new QMimeData;
    contents->setData(squaresMimeType, rooms::writeSetFile({{clip}}));
    contents->setText(rooms::roomText(clip));
    QGuiApplication::clipboard()->setMimeData(contents);
}

bool Selection::pasteAt(QPoint corner) {
    const std::optional<rooms::Level> clip = clipboardSquares();
    if (!clip)
        return false;

    const QSize size = m_level->size.expandedTo(clip->size);
    const QRect target(fitted(corner, clip->size, size), clip->size);
    m_level.edit(Tr::tr("Paste"), [&](rooms::Level& edited) {
        rooms::resize(edited, size);
        rooms::paste(edited, *clip, target.topLeft());
    });
    m_area = target;
    return true;
}

} // namespace chancery::ui
