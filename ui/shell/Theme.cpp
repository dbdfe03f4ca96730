#include "ui/shell/Theme.h"

#include "ui/render/Colours.h"
#include "ui/shell/StudioStyle.h"

#include <QApplication>
#include <QToolTip>

namespace chancery::ui {
namespace {

QPalette paletteOf(const render::Colours& colours) {
    using render::mix;
    const QColor window = colours.isDark ? QColor(0x272B35) : QColor(0xF5F6F9);
    const QColor button = colours.isDark ? QColor(0x333845) : colours.paper;
    QPalette palette(button, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, mix(colours.faintInk, window, 0.4F));
    }
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, mix(colours.paper, window, 0.7F));
    palette.setColor(QPalette::ToolTipBase, colours.paper);
    palette.setColor(QPalette::PlaceholderText, colours.faintInk);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Inactive, QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::Mid, colours.rule);
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    // Read before the first palette of our own replaces the desktop's.
    static const bool isSystemDark = render::Colours::of(QApplication::palette()).isDark;
    if (!qobject_cast<StudioStyle*>(QApplication::style()))
        QApplication::setStyle(new StudioStyle);
    const bool isDark = theme == u"dark" || (theme != u"light" && isSystemDark);
    const QPalette palette = paletteOf(isDark ? render::Colours::dark() : render::Colours::light());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace chancery::ui
