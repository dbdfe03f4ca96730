#include "ui/shell/StudioStyle.h"

#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/render/Colours.h"

#include <QApplication>
#include <QFrame>
#include <QPainter>
#include <QStyleOption>

namespace chancery::ui {
namespace {

using render::Colours;
using render::mix;

bool hasFlag(const QWidget* widget, const char* property) {
    return widget && widget->property(property).toBool();
}

void drawRounded(QPainter& painter, const QRect& rect, const QBrush& fill, const QColor& border, double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor controlBorder(const QStyleOption& option, const Colours& colours) {
    if (option.state.testFlag(QStyle::State_HasFocus))
        return colours.accent;
    return option.state.testFlag(QStyle::State_Enabled) ? mix(colours.rule, colours.faintInk, 0.2F) : colours.rule;
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter, bool isFlat, bool isPrimary) {
    const Colours colours = Colours::of(option.palette);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    QColor fill = option.palette.color(isFlat ? QPalette::Window : QPalette::Button);
    QColor border = isFlat ? QColor() : controlBorder(option, colours);
    if (isPrimary && isEnabled) {
        fill = colours.accent;
        border = option.state.testFlag(QStyle::State_HasFocus) ? colours.ink : fill;
    } else if (isOn) {
        fill = colours.tint(colours.accent, 0.2F);
        border = colours.tint(colours.accent, 0.7F);
    }
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = mix(fill, colours.ink, 0.15F);
    else if (isEnabled && option.state.testFlag(QStyle::State_MouseOver))
        fill = mix(fill, colours.ink, 0.07F);
    drawRounded(painter, option.rect, fill, border);
}

void drawChip(const QStyleOption& option, QPainter& painter) {
    const Colours colours = Colours::of(option.palette);
    const QRect chip = option.rect.adjusted(0, 0, -gap, 0);
    if (option.state.testFlag(QStyle::State_Selected))
        drawRounded(painter, chip, colours.tint(colours.accent, 0.16F), colours.tint(colours.accent, 0.7F));
    else
        drawRounded(painter, chip, Qt::NoBrush, colours.rule);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter) {
    const Colours colours = Colours::of(option.palette);
    const bool isMarked = !option.state.testFlag(QStyle::State_Off);
    const QColor strong = option.state.testFlag(QStyle::State_Enabled) ? colours.accent : colours.rule;
    drawRounded(painter, option.rect, isMarked ? strong : colours.paper,
                isMarked ? colours.paper : mix(colours.rule, colours.faintInk, 0.6F), 3);
    if (!isMarked)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(option.rect.topLeft());
    painter.scale(option.rect.width() / 14.0, option.rect.height() / 14.0);
    painter.setPen(QPen(colours.onAccent, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(4, 7, 10, 7);
    else
        painter.drawPolyline(QPolygonF({{3.8, 7.2}, {6.1, 9.5}, {10.2, 4.7}}));
    painter.restore();
}

} // namespace

StudioStyle::StudioStyle() : QProxyStyle("Fusion") {
    // A view's frame shows its focus, but the view repaints only its viewport when that changes.
    connect(qApp, &QApplication::focusChanged, this, [](QWidget* old, QWidget* now) {
        for (QWidget* widget : {old, now}) {
            if (qobject_cast<QFrame*>(widget))
                widget->update();
        }
    });
}

void StudioStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const Colours colours = Colours::of(option->palette);
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButtonPanel(*option, *painter, false, hasFlag(widget, "primary"));
    case PE_PanelButtonTool:
        return drawButtonPanel(*option, *painter, option->state.testFlag(State_AutoRaise), false);
    case PE_FrameLineEdit:
        return drawRounded(*painter, rect, Qt::NoBrush, controlBorder(*option, colours), 3);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*option, *painter);
    case PE_Frame:
    case PE_FrameTabWidget:
        return drawRounded(*painter, rect, Qt::NoBrush,
                           element == PE_Frame && widget && widget->hasFocus() ? colours.accent : colours.rule, 0);
    case PE_FrameTabBarBase:
        return painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colours.rule);
    case PE_PanelItemViewItem:
        if (option->state.testFlag(State_Selected))
            return painter->fillRect(rect, colours.accent);
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    case PE_IndicatorTabClose:
        return icon("close").paint(painter, rect.adjusted(2, 2, -2, -2));
    case PE_FrameStatusBarItem:
    case PE_IndicatorDockWidgetResizeHandle:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void StudioStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Colours colours = Colours::of(option->palette);
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        if (hasFlag(widget, "chips"))
            return drawChip(*option, *painter);
        if (option->state.testFlag(State_Selected))
            painter->fillRect(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3, colours.accent);
        else if (option->state.testFlag(State_MouseOver))
            painter->fillRect(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3, colours.rule);
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.alternateBase());
        if (option->state.testFlag(State_Horizontal) || element == CE_HeaderSection)
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colours.rule);
        if (element == CE_HeaderSection)
            painter->fillRect(rect.right(), rect.top(), 1, rect.height(), colours.rule);
        return;
    case CE_PushButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button && hasFlag(widget, "primary") && option->state.testFlag(State_Enabled)) {
            QStyleOptionButton accented = *button;
            accented.palette.setColor(QPalette::ButtonText, colours.onAccent);
            return QProxyStyle::drawControl(element, &accented, painter, widget);
        }
        break;
    case CE_Splitter:
        if (option->state.testFlag(State_MouseOver))
            painter->fillRect(rect.adjusted(4, 4, -4, -4), colours.rule);
        return;
    case CE_ToolBar:
        return;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void StudioStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                     const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (!button)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    QStyleOptionToolButton plain = *button; // Without the stray arrow in the corner of a button that opens a menu.
    plain.features &= ~QStyleOptionToolButton::HasMenu;
    QProxyStyle::drawComplexControl(control, &plain, painter, widget);
}

QSize StudioStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const {
    QSize wanted = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_TabBarTab)
        wanted += hasFlag(widget, "spacious") ? QSize(12, 8) : QSize(0, 2);
    else if (type == CT_PushButton || type == CT_ComboBox || type == CT_SpinBox || type == CT_LineEdit)
        wanted.setHeight(std::max(wanted.height(), option->fontMetrics.height() + 12));
    else if (type == CT_ItemViewItem || type == CT_HeaderSection)
        wanted.setHeight(std::max(wanted.height(), option->fontMetrics.height() + 8));
    return wanted;
}

int StudioStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_FocusFrameHMargin || metric == PM_HeaderMargin) // The padding of text in cells.
        return metric == PM_HeaderMargin ? 5 : 4;
    return metric == PM_SplitterWidth ? margin : QProxyStyle::pixelMetric(metric, option, widget);
}

int StudioStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const {
    if (hint == SH_Table_GridLineColor && option) {
        const Colours colours = Colours::of(option->palette);
        return static_cast<int>(colours.tint(colours.rule, 0.55F).rgba());
    }
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace chancery::ui
