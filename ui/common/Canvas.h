#pragma once

#include <QWidget>

namespace chancery::ui {

/// A view of a drawing that zooms about the cursor, pans and fits. The wheel zooms; the middle button, or the left
/// with Space held, pans. A subclass passes on the mouse events that it does not use, and then a left drag pans too.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// What Fit shows, in the drawing's own units. A view that was fitted stays fitted.
    void setContentRect(const QRectF& content);
    /// Pixels to a unit: the range of zoom, and the most that Fit uses.
    void setZoomLimits(double least, double most, double mostWhenFitted);

    double zoom() const { return m_zoom; }
    QPointF toContent(const QPointF& widgetPoint) const { return (widgetPoint - m_origin) / m_zoom; }
    QPointF toWidget(const QPointF& contentPoint) const { return contentPoint * m_zoom + m_origin; }
    void fit();
    void zoomBy(double factor, const QPointF& widgetPoint);
    /// Pans as little as will show this part.
    void ensureVisible(const QRectF& part);

    /// Zoom Out, Zoom In and Fit, for buttons and menus.
    QList<QAction*> zoomActions() const { return m_zoomActions; }
    QSize sizeHint() const override { return {480, 360}; }

protected:
    /// The painter works in the drawing's units.
    virtual void paintContent(QPainter& painter, const QRectF& visible) = 0;
    /// Drawn last, in the widget's pixels.
    virtual void paintOverlay(QPainter& /*painter*/) {}
    /// Whether this press asks to pan, so that a subclass should pass it on.
    bool isPanGesture(const QMouseEvent& event) const;
    bool isPanning() const { return m_grab.has_value(); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void panBy(const QPointF& pixels);

    QRectF m_content{0, 0, 1, 1};
    QPointF m_origin;
    double m_zoom = 1;
    double m_leastZoom = 0.01;
    double m_mostZoom = 256;
    double m_mostFittedZoom = 256;
    bool m_isFitted = true;
    bool m_isSpaceHeld = false;
    std::optional<QPointF> m_grab;
    QList<QAction*> m_zoomActions;
};

} // namespace chancery::ui
