#include "ui/bingo/BingoDialogs.h"

#include "core/bingo/Cards.h"
#include "core/common/Tr.h"
#include "ui/common/Controls.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace chancery::ui {

GeneratorChooser::GeneratorChooser() {
    auto* list = new QTreeWidget;
    list->setObjectName("generatorChoices");
    list->setAccessibleName(Tr::tr("Generators"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    const int rowHeight = 2 * fontMetrics().height() + gap;
    for (const bingo::GeneratorInfo& info : bingo::generators()) {
        auto* item =
            new QTreeWidgetItem(list, {bingo::generatorTitle(info.generator), bingo::generatorSummary(info.generator)});
        item->setFont(0, bold);
        item->setSizeHint(0, {QFontMetrics(bold).horizontalAdvance(item->text(0)) + 2 * margin, rowHeight});
    }
    list->setCurrentItem(list->topLevelItem(static_cast<int>(bingo::Generator::Simple)));
    list->resizeColumnToContents(0);
    list->setFixedHeight(list->topLevelItemCount() * rowHeight + gap);
    list->setMinimumWidth(118 * fontMetrics().averageCharWidth());

    QAction* start = makeAction(this, "startList", Tr::tr("Start the List"));
    QWidget* page = pane(down({nullptr, heading(Tr::tr("Which generator will deal your boards?")),
                               note(Tr::tr("You can change it later. Bingosync takes pasted lists for Fixed board, "
                                           "Simple, Isaac and SRL v5; the others need a pull request.")),
                               list, pane(across({nullptr, primaryButton(start)})), nullptr}));
    setLayout(across({nullptr, page, nullptr}));
    setFocusProxy(list);
    connect(list, &QTreeWidget::activated, start, &QAction::trigger);
    connect(start, &QAction::triggered, this,
            [this, list] { emit chosen(bingo::generators()[list->currentIndex().row()].generator); });
}

std::optional<CardOptions> askCardOptions(QWidget* parent, const CardOptions& last, const QString& firstSeed) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Printable Cards"));
    auto* count = new QSpinBox;
    count->setRange(1, bingo::mostCards);
    count->setValue(last.count);
    auto* perPage = new QComboBox;
    perPage->addItems({"1", "2", "4"});
    perPage->setCurrentText(QString::number(last.sheet.cardsPerPage));
    auto* paper = new QComboBox;
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
        paper->addItem(QPageSize::name(size), static_cast<int>(size));
    paper->setCurrentIndex(paper->findData(static_cast<int>(last.sheet.paper)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->addRow(labelFor(Tr::tr("&Cards"), count), count);
    form->addRow(labelFor(Tr::tr("On each &page"), perPage), perPage);
    form->addRow(labelFor(Tr::tr("P&aper"), paper), paper);
    form->addRow(note(Tr::tr("Every card differs and shows its seed, starting from %1.").arg(excerpt(firstSeed))));
    form->addRow(buttons);
    count->setFocus();
    count->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return CardOptions{
        count->value(),
        {perPage->currentText().toInt(), static_cast<QPageSize::PageSizeId>(paper->currentData().toInt())}};
}

} // namespace chancery::ui
