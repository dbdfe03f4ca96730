#include "ui/bingo/BingoEditor.h"

#include "core/bingo/Cards.h"
#include "core/bingo/Measure.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/formats/Pasting.h"
#include "ui/bingo/ListBar.h"
#include "ui/bingo/ProblemBar.h"
#include "ui/bingo/board/BoardPane.h"
#include "ui/bingo/board/PracticeWindow.h"
#include "ui/bingo/dialogs/SpreadDialog.h"
#include "ui/bingo/dialogs/UpdateDialog.h"
#include "ui/bingo/views/SettingsPane.h"
#include "ui/bingo/views/StatisticsPane.h"
#include "ui/bingo/views/TierOverview.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/documents/Dialogs.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace chancery::ui {
namespace {

/// Without a count of cards, the seed's own board.
Result<QList<bingo::Board>> boardsToExport(const bingo::GoalList& list, const QString& seed, int cards,
                                           const std::stop_token& stop) {
    if (cards > 0)
        return bingo::dealCards(list, seed, cards, stop);
    const Result<bingo::Board> board = bingo::BoardMaker(list, stop).deal(seed);
    return board ? Result<QList<bingo::Board>>(QList{*board}) : board.diagnostics;
}

Result<OutputFiles> updatedFiles(const bingo::GoalList& list, const QString& gameFile, const QString& folder) {
    const Result<bingo::Update> update = bingo::updateGameFile(list, gameFile);
    return update ? update->filesIn(folder) : update.diagnostics;
}

bool waitsForTiers(const bingo::GoalList& list) {
    const auto lacksTier = [](const bingo::Goal& goal) { return goal.tier == bingo::noTier; };
    return list.hasTiers() && std::ranges::all_of(list.goals, lacksTier) && !bingo::numericColumns(list).isEmpty();
}

} // namespace

BingoEditor::BingoEditor(BingoDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_goals(new GoalTable(document.document(), this)),
      m_editor(new TableEditor(*m_goals, "goalTable", Tr::tr("Goals"))), m_tiers(new TierOverview(document.document())),
      m_settings(new SettingsPane(document.document())), m_statistics(new StatisticsPane), m_views(new QTabWidget),
      m_board(new BoardPane), m_notice(new Notice), m_chooser(new GeneratorChooser), m_pages(new QStackedWidget),
      m_copyList(makeAction(this, "copyPaste", Tr::tr("Copy for Bingosync"), {}, QKeySequence("Ctrl+Shift+C"))),
      m_translate(makeAction(this, "addTranslation", Tr::tr("Add &Translation…"))),
      m_spread(makeAction(this, "spreadTiers", Tr::tr("&Spread over Tiers…"))),
      m_problemBar(new ProblemBar(document.document())) {
    m_pages->addWidget(splitPanes("panes", Qt::Horizontal, {{makeListPane(), 660}, {m_board, 680}}));
    m_pages->addWidget(m_chooser);
    setLayout(down({m_pages}));
    m_board->rememberIn(document);
    m_statistics->rememberIn(document);
    linkSelections();
    m_editor->view().freezeFirstColumn();
    m_editor->view().setTableTest(bingo::isListText);

    connect(m_chooser, &GeneratorChooser::chosen, this, &BingoEditor::startList);
    connect(&m_editor->view(), &TableView::tablePasted, this,
            [this](const QString& text) { emit importRequested({.text = text}); });
    connect(m_spread, &QAction::triggered, this, &BingoEditor::spread);
    connect(m_board->practiceAction(), &QAction::triggered, this, &BingoEditor::practise);
    connect(&document, &OpenDocument::stateChanged, this, &BingoEditor::followSave, Qt::QueuedConnection);
    connect(m_translate, &QAction::triggered, this, &BingoEditor::addTranslation);
    connect(&document, &OpenDocument::problemsChanged, this, &BingoEditor::markProblems);
    connect(&document.document(), &DocumentBase::changed, this, &BingoEditor::followEdit);
    connect(&m_board->seedField(), &SeedField::seedChanged, this, &BingoEditor::deal);
    connect(m_statistics, &StatisticsPane::problemsFound, this, &BingoEditor::setSeedProblems);
    m_statistics->compareWith(document.savedValue().value_or(value()));
    followEdit();
    markProblems();
    remember(document, m_views);
}

QWidget* BingoEditor::makeListPane() {
    m_notice->setObjectName("listNotice");
    m_views->setObjectName("views");
    m_views->setAccessibleName(Tr::tr("Views of the list"));
    m_views->setDocumentMode(true);
    const auto addView = [this](QWidget* view, const QString& title) { m_views->addTab(underTabs(view), title); };
    addView(m_editor, Tr::tr("Goals"));
    addView(pane(down({m_tiers})), Tr::tr("Tiers"));
    addView(m_settings, Tr::tr("Types and Settings"));
    addView(m_statistics, Tr::tr("Statistics"));
    auto* bar = new ListBar(m_document.document());
    connect(bar, &ListBar::generatorWanted, this, &BingoEditor::convertTo);
    connect(m_copyList, &QAction::triggered, this, &BingoEditor::copyList);
    return pane(down({wrappingRow({bar, primaryButton(m_copyList)}), m_notice, m_views, m_problemBar}));
}

void BingoEditor::linkSelections() {
    connect(&m_editor->view(), &TableView::currentRowChanged, this, &BingoEditor::followGoal);
    connect(m_board, &BoardPane::goalChosen, this, &BingoEditor::selectGoal);
    connect(m_tiers, &TierOverview::goalChosen, this, &BingoEditor::selectGoal);
    connect(m_tiers, &TierOverview::goalOpened, this, [this](int row) { goTo({.anchor = {bingo::GoalSection, row}}); });
    connect(m_statistics, &StatisticsPane::lineChosen, this, &BingoEditor::showSeedAndGoal);
}

void BingoEditor::selectGoal(int row) {
    if (row >= 0)
        m_editor->showCell(row, 0);
}

void BingoEditor::followGoal(int row) {
    m_board->followGoal(row);
    m_tiers->showGoal(row);
    m_problemBar->followGoal(row);
}

void BingoEditor::showSeedAndGoal(int seed, int row) {
    if (seed >= 0)
        m_board->seedField().setSeed(QString::number(seed));
    selectGoal(row);
}

void BingoEditor::showPage(QWidget* page) {
    m_views->setCurrentWidget(page == m_tiers ? page->parentWidget() : page);
    page->setFocus();
}

void BingoEditor::startList(bingo::Generator generator) {
    if (!m_document.needsGenerator())
        return;

    m_document.chooseGenerator(generator);
    followEdit();
    showPage(m_editor);
}

void BingoEditor::showChooserOrList() {
    const bool isChoosing = m_document.needsGenerator();
    m_pages->setCurrentIndex(isChoosing ? 1 : 0);
    setFocusProxy(isChoosing ? static_cast<QWidget*>(m_chooser) : m_editor);
}

void BingoEditor::followEdit() {
    showChooserOrList();
    if (m_document.needsGenerator())
        return;

    m_translate->setEnabled(bingo::usesSrlLayout(value().generator) && !value().script);
    m_spread->setEnabled(!value().script);
    m_views->setTabVisible(m_views->indexOf(m_tiers->parentWidget()), value().hasTiers());
    // The site takes no list for the other generators, but it takes any one board.
    m_copyList->setText(bingo::pasteVariant(value()).isEmpty() ? Tr::tr("Copy Board for Bingosync")
                                                               : Tr::tr("Copy for Bingosync"));
    m_pasteProblems.clear();
    publishProblems();
    offerHelp();
    deal();
    m_statistics->sample(value());
}

void BingoEditor::offerHelp() {
    if (value().script) {
        m_notice->say(Notice::Kind::Information,
                      Tr::tr("This file has a generator of its own. Its boards come from running it, and it is "
                             "read-only until converted."),
                      Tr::tr("Convert to %1").arg(bingo::generatorTitle(value().generator)),
                      [this] { convertTo(value().generator); });
    } else if (const int shift = bingo::tierShift(value()); shift != 0) {
        m_notice->say(Notice::Kind::Warning,
                      Tr::tr("The tiers look shifted by one, so Bingosync would fail on this list."), Tr::tr("Repair"),
                      [this, shift] { repairTiers(shift); });
    } else if (waitsForTiers(value())) {
        m_notice->say(Notice::Kind::Information, Tr::tr("The goals have numbers, but no tiers yet."),
                      Tr::tr("Spread over Tiers…"), [this] { spread(); });
    } else {
        m_notice->hide();
    }
}

void BingoEditor::repairTiers(int shift) {
    m_document.document().edit(Tr::tr("Repair Tiers"),
                               [shift](bingo::GoalList& list) { bingo::shiftTiers(list, shift); });
}

void BingoEditor::deal() {
    const auto dealBoard = [list = value(), seed = m_board->seedField().seed()](const Job& job) {
        return bingo::BoardMaker(list, job.stopToken()).deal(seed, bingo::Detail::Explained);
    };
    m_dealing.run(dealBoard, [this](const Result<bingo::Board>& board) { showDeal(board); });
}

void BingoEditor::showDeal(const Result<bingo::Board>& board) {
    m_board->showDeal(board, [this, fault = board.diagnostics.value(0)] { goTo(fault); });
    m_board->followGoal(m_editor->view().currentRow());
}

void BingoEditor::setSeedProblems(const Diagnostics& problems) {
    m_seedProblems = problems;
    publishProblems();
}

void BingoEditor::publishProblems() {
    m_document.setResultProblems(m_pasteProblems + bingo::withoutMuted(value(), m_seedProblems));
}

void BingoEditor::markProblems() {
    m_goals->markProblems(m_document.problems());

    // When the button that was pressed goes, Qt would pass the keys on to the seed.
    const QWidget* focused = window()->focusWidget();
    const bool wasInBar = m_problemBar->isAncestorOf(focused);
    m_problemBar->setProblems(m_document.problems());
    if (wasInBar && !focused->isVisible())
        showPage(m_tiers->isVisible() ? m_tiers : m_views->currentWidget());
}

void BingoEditor::convertTo(bingo::Generator generator) {
    if (generator == value().generator && !value().script)
        return;
    const bingo::Conversion conversion = bingo::convert(value(), generator);
    const QString question = Tr::tr("Convert the list to %1?").arg(bingo::generatorTitle(generator));
    if (conversion.remarks.isEmpty() || dialogs().ask(question, conversion.remarks.join(u'\n'), {{Tr::tr("Convert")}}))
        m_document.document().edit(Tr::tr("Change Generator"),
                                   [&conversion](bingo::GoalList& list) { list = conversion.list; });
}

void BingoEditor::spread() {
    if (const std::optional<bingo::GoalList> spread = SpreadDialog(this, value()).ask()) {
        m_document.document().edit(Tr::tr("Spread over Tiers"), [&spread](bingo::GoalList& list) { list = *spread; });
        showPage(m_tiers);
    }
}

void BingoEditor::practise() {
    if (m_practice && !m_practice->hasMarks())
        delete m_practice;
    if (!m_practice)
        m_practice = new PracticeWindow(this, m_document.document(), m_board->view().board());
    m_practice->show();
    m_practice->raise();
    m_practice->activateWindow();
}

void BingoEditor::followSave() {
    if (m_document.savedValue())
        m_statistics->compareWith(m_document.savedValue());
}

void BingoEditor::addTranslation() {
    const QString key =
        QInputDialog::getText(this, Tr::tr("Add Translation"), Tr::tr("The name of its field, such as jp or fr:"))
            .trimmed();
    if (key.isEmpty())
        return;
    m_editor->showCell(0, m_goals->addColumn(key));
    showPage(m_editor);
}

void BingoEditor::copyBoard() {
    const bingo::Board& board = m_board->view().board();
    if (board.geometry.size == bingo::Geometry::usual)
        copyForSite(bingo::fixedList(board.names()));
    else
        refuseCopy(Tr::tr("Bingosync has only boards of 5 × 5"));
}

void BingoEditor::copyList() {
    if (bingo::pasteVariant(value()).isEmpty())
        copyBoard();
    else
        copyForSite(value());
}

void BingoEditor::refuseCopy(const QString& cause) {
    m_notice->say(Notice::Kind::Error, Tr::tr("Nothing was copied: %1.").arg(cause), Tr::tr("Dismiss"),
                  [this] { followEdit(); });
}

void BingoEditor::copyForSite(const bingo::GoalList& list) {
    const Result<QByteArray> text = bingo::writePaste(list);
    m_pasteProblems = text.diagnostics;
    publishProblems();
    if (!text) {
        refuseCopy(text.diagnostics.first().cause);
        return;
    }
    offerHelp();
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
    emit statusMessage(Tr::tr("Copied. On Bingosync, choose the game \"Custom (Advanced)\" and the variant \"%1\".")
                           .arg(bingo::pasteVariant(list)));
}

QList<FormatInfo> BingoEditor::exportFormats() const {
    QList<FormatInfo> formats = bingo::exportedFormats();
    formats.insert(1, bingo::updateFormat());
    return formats << writableFormats(render::cardFormats());
}

bool BingoEditor::configureExport(const QString& formatId) {
    if (formatId == bingo::updateFormatId)
        return configureUpdate();
    if (formatId != render::cardsFormatId)
        return true;
    if (m_cardOptions.title.isEmpty())
        m_cardOptions.title = value().shownTitle();
    const std::optional<CardOptions> options = askCardOptions(this, m_cardOptions, m_board->seedField().seed());
    m_cardOptions = options.value_or(m_cardOptions);
    return options.has_value();
}

bool BingoEditor::configureUpdate() {
    QString gameFile = m_document.gameFile();
    if (!QFileInfo::exists(gameFile))
        gameFile = UpdateDialog::askGameFile(dialogs(), m_document.origin().path);
    if (gameFile.isEmpty())
        return false;

    UpdateDialog dialog(this, dialogs(), value(), gameFile);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    m_document.setGameFile(dialog.gameFile());
    return true;
}

Writer BingoEditor::exporter(const QString& formatId) const {
    if (formatId == bingo::updateFormatId)
        return [list = value(), gameFile = m_document.gameFile()](const QString& folder, const std::stop_token&) {
            return updatedFiles(list, gameFile, folder);
        };

    return [formatId, list = value(), seed = m_board->seedField().seed(),
            options = m_cardOptions](const QString& path, const std::stop_token& stop) -> Result<OutputFiles> {
        const FormatTable<bingo::GoalList> table = bingo::listFormats();
        if (const Format<bingo::GoalList>* format = formatById(table, formatId))
            return format->write(list, path);

        const Result<QList<bingo::Board>> boards =
            boardsToExport(list, seed, formatId == render::cardsFormatId ? options.count : 0, stop);
        if (!boards)
            return boards.diagnostics;
        const QString title = formatId == render::cardsFormatId ? options.title : list.shownTitle();
        Result<OutputFiles> files =
            formatById(render::cardFormats(stop), formatId)->write({*boards, title, options.sheet}, path);
        files.diagnostics << inFile(boards.diagnostics, path);
        return files;
    };
}

void BingoEditor::fillMenu(QMenu& menu) {
    menu.addAction(m_board->seedField().renewAction());
    menu.addAction(m_board->practiceAction());
    menu.addActions(m_board->viewActions());
    menu.addSeparator();
    menu.addAction(m_copyList);
    menu.addAction(
        makeCommand(this, "copyBoard", Tr::tr("Copy as a Fixed &Board"), {}, "Ctrl+Shift+B", [this] { copyBoard(); }));
    menu.addSeparator();
    menu.addActions({m_spread, m_problemBar->fixAllAction(), m_problemBar->unmuteAction(), m_translate});
}

void BingoEditor::goTo(const Diagnostic& problem) {
    const Anchor& anchor = problem.anchor;
    if (anchor.section == bingo::SeedSection) {
        m_board->seedField().setSeed(QString::number(anchor.row));
    } else if (anchor.section == bingo::TierSection) {
        showPage(m_tiers);
        m_tiers->showTier(anchor.row);
    } else if (anchor.section == bingo::SettingsSection) {
        showPage(m_settings);
    } else {
        showPage(m_editor);
        if (anchor.section == bingo::GoalSection)
            m_editor->showCell(anchor.row, m_goals->columnOf(static_cast<bingo::Field>(std::max(0, anchor.column))));
    }
    m_problemBar->showProblem(problem);
}

} // namespace chancery::ui
