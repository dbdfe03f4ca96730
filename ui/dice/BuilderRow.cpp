#include "ui/dice/BuilderRow.h"

#include "core/common/Tr.h"
#include "core/dice/notation/Builder.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"

#include <QToolButton>

namespace chancery::ui {

BuilderRow::BuilderRow(std::function<void(const Change&)> apply) : m_apply(std::move(apply)) {
    auto* row = new WrappingRow;
    row->setSpacing(2);
    setLayout(row);

    for (const int sides : {4, 6, 8, 10, 12, 20, 100})
        addButton(QString("addD%1").arg(sides), QString("d%1").arg(sides), Tr::tr("Add a d%1").arg(sides),
                  [sides](const QString& text) { return dice::withDie(text, sides); });

    row->addSpacing(gap);
    addButton("minusOne", "−1", Tr::tr("Subtract 1"), [](const QString& text) { return dice::withModifier(text, -1); });
    addButton("plusOne", "+1", Tr::tr("Add 1"), [](const QString& text) { return dice::withModifier(text, 1); });

    row->addSpacing(gap);
    addButton("advantage", Tr::tr("Adv"), Tr::tr("Advantage: the better of two d20"),
              [](const QString& text) { return dice::withAdvantage(text, true); });
    addButton("disadvantage", Tr::tr("Dis"), Tr::tr("Disadvantage: the worse of two d20"),
              [](const QString& text) { return dice::withAdvantage(text, false); });

    row->addSpacing(gap);
    addButton("clearExpression", Tr::tr("Clear"), Tr::tr("Start a new roll"), [](const QString&) { return QString(); });
}

void BuilderRow::addButton(const QString& name, const QString& text, const QString& meaning, const Change& change) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, change] { m_apply(change); });
    layout()->addWidget(button);
}

} // namespace chancery::ui
