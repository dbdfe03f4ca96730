#include "ui/common/Controls.h"

#include "ui/common/Icons.h"
#include "ui/common/Typing.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStatusTipEvent>
#include <QToolButton>

namespace chancery::ui {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* note(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* labelFor(const QString& text, QWidget* field) {
    QLabel* label = plainLabel(text);
    label->setBuddy(field);
    field->setAccessibleName(QString(text).remove(u'&').remove(u':'));
    return label;
}

QString plainHtml(const QString& text) {
    return text.isEmpty() ? text : "<p style=\"white-space:pre-wrap\">" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace("&", "&&");
}

void remark(QWidget* widget, const QString& text) {
    QStatusTipEvent tip(text);
    QCoreApplication::sendEvent(widget, &tip);
}

QAction* makeAction(QObject* parent, const QString& objectName, const QString& text, const QString& iconName,
                    const QKeySequence& shortcut) {
    auto* action = new QAction(text, parent);
    action->setObjectName(objectName);
    QObject::connect(action, &QAction::triggered, action, commitTyping);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QAction* makeCommand(QObject* parent, const QString& objectName, const QString& text, const QString& iconName,
                     const char* keys, const std::function<void()>& act) {
    QAction* action = makeAction(parent, objectName, text, iconName, QKeySequence(keys));
    QObject::connect(action, &QAction::triggered, parent, act);
    return action;
}

void scopeTo(QAction* action, QWidget* widget) {
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    widget->addAction(action);
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

QCheckBox* checkBoxFor(QAction* action) {
    auto* box = new QCheckBox(action->text());
    box->setObjectName(action->objectName() + "Box");
    box->setToolTip(action->toolTip());
    action->setCheckable(true);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

QPushButton* plainButton(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "Button");

    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* primaryButton(QAction* action) {
    QPushButton* button = plainButton(action);
    button->setProperty("primary", true);
    return button;
}

QBoxLayout* across(std::initializer_list<QWidget*> widgets) {
    return boxOf(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* down(std::initializer_list<QWidget*> widgets) {
    return boxOf(QBoxLayout::TopToBottom, widgets);
}

QWidget* pane(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* underTabs(QWidget* page) {
    page->setContentsMargins(0, gap, 0, 0);
    return page;
}

QSplitter* splitPanes(const QString& objectName, Qt::Orientation orientation, std::initializer_list<SplitPane> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const SplitPane& each : panes) {
        splitter->addWidget(each.widget);
        splitter->setStretchFactor(splitter->count() - 1, each.grows ? 1 : 0);
        sizes << each.size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace chancery::ui
