#include "ui/common/Icons.h"

#include "ui/render/Colours.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace chancery::ui {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, IconTone tone) : m_path(std::move(path)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = colourFor(mode).name();
        const QString key = QString("%1 %2 %3x%4").arg(m_path, colour).arg(size.width()).arg(size.height());
        QPixmap drawn;
        QFile file(m_path);
        if (size.isEmpty() || QPixmapCache::find(key, &drawn) || !file.open(QIODevice::ReadOnly))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        {
            QPainter painter(&drawn);
            QSvgRenderer svg(file.readAll().replace("currentColor", colour.toLatin1()));
            svg.setAspectRatioMode(Qt::KeepAspectRatio);
            svg.render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QColor colourFor(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::ButtonText);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        const render::Colours colours = render::Colours::of(palette);
        switch (m_tone) {
        case IconTone::Accent:
            return colours.accent;
        case IconTone::Error:
            return colours.error;
        case IconTone::Warning:
            return colours.warning;
        case IconTone::Text:
            break;
        }
        return render::mix(colours.ink, colours.faintInk, 0.4F);
    }

    QString m_path;
    IconTone m_tone;
};

} // namespace

QIcon icon(const QString& name, IconTone tone) {
    const QString path = ":/icons/" + name + ".svg";
    Q_ASSERT_X(QFile::exists(path), "icon", qPrintable(path));
    return QIcon(new TintedIconEngine(path, tone));
}

QIcon severityIcon(bool isError) {
    return isError ? icon("error", IconTone::Error) : icon("warning", IconTone::Warning);
}

} // namespace chancery::ui
