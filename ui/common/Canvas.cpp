#include "ui/common/Canvas.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/render/Colours.h"

#include <QAction>
#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace chancery::ui {

Canvas::Canvas(QWidget* parent) : QWidget(parent) {
    constexpr double step = 1.25;
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QAction* out = makeAction(this, "zoomOut", Tr::tr("Zoom Out"), "zoom-out", QKeySequence("Ctrl+-"));
    QAction* in = makeAction(this, "zoomIn", Tr::tr("Zoom In"), "zoom-in", QKeySequence("Ctrl++"));
    QAction* whole = makeAction(this, "zoomFit", Tr::tr("Zoom to Fit"), "fit", QKeySequence("Ctrl+0"));
    in->setShortcuts({in->shortcut(), QKeySequence("Ctrl+=")});
    connect(out, &QAction::triggered, this, [this] { zoomBy(1 / step, rect().center()); });
    connect(in, &QAction::triggered, this, [this] { zoomBy(step, rect().center()); });
    connect(whole, &QAction::triggered, this, &Canvas::fit);
    m_zoomActions = {out, in, whole};
    addActions(m_zoomActions);
}

void Canvas::setContentRect(const QRectF& content) {
    m_content = content;
    if (m_isFitted)
        fit();
    update();
}

void Canvas::setZoomLimits(double least, double most, double mostWhenFitted) {
    m_leastZoom = least;
    m_mostZoom = most;
    m_mostFittedZoom = mostWhenFitted;
}

void Canvas::fit() {
    m_isFitted = true;
    if (m_content.isEmpty())
        return;
    const double across = (width() - 2.0 * margin) / m_content.width();
    const double along = (height() - 2.0 * margin) / m_content.height();
    m_zoom = std::clamp(std::min(across, along), m_leastZoom, m_mostFittedZoom);
    if (m_zoom >= 8) // Whole pixels keep a grid crisp.
        m_zoom = std::floor(m_zoom);
    m_origin = (QRectF(rect()).center() - m_content.center() * m_zoom).toPoint();
    update();
}

void Canvas::zoomBy(double factor, const QPointF& widgetPoint) {
    const QPointF fixed = toContent(widgetPoint);
    m_zoom = std::clamp(m_zoom * factor, m_leastZoom, m_mostZoom);
    panBy(widgetPoint - toWidget(fixed));
}

void Canvas::ensureVisible(const QRectF& part) {
    const QRectF shown(toWidget(part.topLeft()), toWidget(part.bottomRight()));
    const auto shift = [](double low, double high, double size) {
        if (low < 0)
            return -low;
        return high > size ? std::max(size - high, -low) : 0.0;
    };
    const QPointF needed(shift(shown.left(), shown.right(), width()), shift(shown.top(), shown.bottom(), height()));
    if (!needed.isNull())
        panBy(needed);
}

void Canvas::panBy(const QPointF& pixels) {
    m_origin += pixels;
    m_isFitted = false;
    update();
}

bool Canvas::isPanGesture(const QMouseEvent& event) const {
    return event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && m_isSpaceHeld);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const render::Colours colours = render::Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.desk);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.save();
    painter.translate(m_origin);
    painter.scale(m_zoom, m_zoom);
    paintContent(painter, QRectF(toContent({0, 0}), toContent(QPointF(width(), height()))));
    painter.restore();
    painter.save();
    paintOverlay(painter);
    painter.restore();
    painter.setPen(hasFocus() ? colours.accent : colours.rule);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFitted)
        fit();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_grab = event->position();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_grab)
        panBy(event->position() - *std::exchange(m_grab, event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grab.reset();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 48;
    switch (event->key()) {
    case Qt::Key_Space:
        m_isSpaceHeld = true;
        return;
    case Qt::Key_Left:
        return panBy({stride, 0});
    case Qt::Key_Right:
        return panBy({-stride, 0});
    case Qt::Key_Up:
        return panBy({0, stride});
    case Qt::Key_Down:
        return panBy({0, -stride});
    default:
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_isSpaceHeld = false;
    QWidget::keyReleaseEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    m_isSpaceHeld = false;
    QWidget::focusOutEvent(event);
}

} // namespace chancery::ui
