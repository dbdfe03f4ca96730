#pragma once

#include "ui/render/Picture.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace chancery::render {

namespace hue {
constexpr QRgb white = 0xFFFFFF, dark = 0x232838, steel = 0x8791A6, blue = 0x3478E0, red = 0xDD4440, green = 0x2FA35C,
               yellow = 0xEDBB21, orange = 0xF08224, brown = 0x9A6535, wood = 0xE0A458, earth = 0xB98E63,
               water = 0x4F9FE8, ice = 0xC9EEF8, teal = 0x10A5A5, violet = 0x8D5BD6, pink = 0xE667AE, mint = 0xA9DDB0;
}

/// Draws on a square that runs from -50 to 50 each way.
class Sketch {
public:
    Sketch(QPainter& painter, const QRectF& square) : m_painter(painter) {
        painter.save();
        painter.translate(square.center());
        painter.scale(square.width() / 100, square.height() / 100);
    }
    ~Sketch() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Sketch)

    Sketch& turn(double degrees) {
        m_painter.rotate(degrees);
        return *this;
    }
    Sketch& fill(const QColor& colour) { return use(Qt::NoPen, colour); }
    Sketch& stroke(const QColor& colour, double width) {
        return use(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), Qt::NoBrush);
    }
    Sketch& dashes(const QColor& colour, double width) {
        return use(QPen(colour, width, Qt::DotLine, Qt::SquareCap), Qt::NoBrush);
    }
    Sketch& solid(const QColor& colour) {
        return use(QPen(colour.darker(160), 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), colour);
    }

    Sketch& ground(const QColor& colour) {
        const bool wasSmooth = m_painter.testRenderHint(QPainter::Antialiasing);
        m_painter.setRenderHint(QPainter::Antialiasing, false); // Smoothing would leave seams between squares.
        m_painter.fillRect(QRectF(-50, -50, 100, 100), colour);
        m_painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
        return *this;
    }
    Sketch& box(double x, double y, double width, double height, double radius = 0) {
        m_painter.drawRoundedRect(QRectF(x, y, width, height), radius, radius);
        return *this;
    }
    Sketch& square(double half, double radius = 8) { return box(-half, -half, 2 * half, 2 * half, radius); }
    Sketch& oval(double x, double y, double across, double along) {
        m_painter.drawEllipse(QPointF(x, y), across, along);
        return *this;
    }
    Sketch& disc(double radius, double x = 0, double y = 0) { return oval(x, y, radius, radius); }
    Sketch& shape(std::initializer_list<QPointF> corners) {
        m_painter.drawPolygon(corners.begin(), static_cast<int>(corners.size()));
        return *this;
    }
    Sketch& line(std::initializer_list<QPointF> points) {
        m_painter.drawPolyline(points.begin(), static_cast<int>(points.size()));
        return *this;
    }
    /// A start, then pairs of a control point and an end.
    Sketch& curve(std::initializer_list<QPointF> points) {
        QPainterPath path(*points.begin());
        for (const QPointF* next = points.begin() + 1; next + 1 < points.end(); next += 2)
            path.quadTo(next[0], next[1]);
        m_painter.drawPath(path);
        return *this;
    }
    Sketch& star(int points, double outer, double inner) {
        QPolygonF corners;
        for (int i = 0; i < 2 * points; ++i) {
            const double angle = i * std::numbers::pi / points;
            corners << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 ? inner : outer);
        }
        m_painter.drawPolygon(corners);
        return *this;
    }
    Sketch& text(const QString& words, const QColor& colour, int size, double y = 0) {
        m_painter.setPen(colour);
        m_painter.setFont(pixelFont(size, QFont::Bold));
        m_painter.drawText(QRectF(-50, y - 50, 100, 100), Qt::AlignCenter, words);
        return *this;
    }

private:
    Sketch& use(const QPen& pen, const QBrush& brush) {
        m_painter.setPen(pen);
        m_painter.setBrush(brush);
        return *this;
    }

    QPainter& m_painter;
};

} // namespace chancery::render
