#include "ui/bingo/dialogs/BingoDialogs.h"

#include "core/bingo/Cards.h"
#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Forms.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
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
    const int rowHeight = 2 * fontMetrics().height() + gap / 2;
    for (const bingo::GeneratorInfo& info : bingo::generators()) {
        auto* item =
            new QTreeWidgetItem(list, {bingo::generatorTitle(info.generator), bingo::generatorSummary(info.generator)});
        item->setFont(0, bold);
        item->setSizeHint(0, {QFontMetrics(bold).horizontalAdvance(item->text(0)) + 2 * margin, rowHeight});
    }
    list->setCurrentItem(list->topLevelItem(static_cast<int>(bingo::Generator::Simple)));
    list->resizeColumnToContents(0);
    list->setFixedHeight(list->topLevelItemCount() * rowHeight + gap);

    QAction* start = makeAction(this, "startList", Tr::tr("Start the List"));
    QWidget* page = pane(down({nullptr, heading(Tr::tr("Which generator will deal your boards?")),
                               note(Tr::tr("You can change it later. Bingosync takes pasted lists for Fixed board, "
                                           "Simple, Isaac and SRL v5, and any one board of the others.")),
                               list, pane(across({nullptr, primaryButton(start)})), nullptr}));
    page->setMaximumWidth(118 * fontMetrics().averageCharWidth());
    QBoxLayout* centred = across({nullptr, page, nullptr});
    centred->setStretchFactor(page, 100);
    setLayout(centred);
    setFocusProxy(list);
    connect(list, &QTreeWidget::activated, start, &QAction::trigger);
    connect(start, &QAction::triggered, this,
            [this, list] { emit chosen(bingo::generators()[std::max(0, list->currentIndex().row())].generator); });
}

std::optional<CardOptions> askCardOptions(QWidget* parent, const CardOptions& last, const QString& firstSeed) {
    OptionsDialog dialog(parent, Tr::tr("Printable Cards"));
    QSpinBox* count = addField(dialog.form(), Tr::tr("&Cards"), "cardCount", numberField(1, bingo::mostCards));
    count->setValue(last.count);
    count->setFocus();
    count->selectAll();
    const QComboBox* perPage =
        dialog.addChoice(Tr::tr("On &each page"), {{"1", 1}, {"2", 2}, {"4", 4}}, last.sheet.cardsPerPage);
    const QComboBox* paper = dialog.addPaperChoice(last.sheet.paper);
    QLineEdit* title = addField(dialog.form(), Tr::tr("&Title"), "cardTitle", new QLineEdit(last.title));
    auto* callersList = new QCheckBox(Tr::tr("Add a caller's &list"));
    callersList->setObjectName("callersList");
    callersList->setChecked(last.sheet.hasCallersList);
    dialog.form()->addRow(QString(), callersList);
    if (!dialog.ask(Tr::tr("Every card differs and shows its seed, starting from %1.").arg(excerpt(firstSeed)),
                    Tr::tr("Choose File…")))
        return std::nullopt;
    count->interpretText();
    return CardOptions{count->value(),
                       {perPage->currentData().toInt(),
                        static_cast<QPageSize::PageSizeId>(paper->currentData().toInt()), callersList->isChecked()},
                       title->text()};
}

} // namespace chancery::ui
