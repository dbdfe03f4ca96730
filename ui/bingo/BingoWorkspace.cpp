#include "ui/bingo/BingoWorkspace.h"

#include "core/bingo/Cards.h"
#include "core/bingo/Checks.h"
#include "core/bingo/Conversion.h"
#include "core/bingo/Edits.h"
#include "core/bingo/Places.h"
#include "core/bingo/formats/Formats.h"
#include "ui/bingo/BoardPane.h"
#include "ui/bingo/ListBar.h"
#include "ui/bingo/SettingsPane.h"
#include "ui/bingo/StatisticsPane.h"
#include "ui/bingo/TierOverview.h"
#include "ui/common/Controls.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/TableEditor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace chancery::ui {
namespace {

/// What File > New gives: a list whose generator is still to be chosen.
struct UnchosenList {};

} // namespace

BingoWorkspace::BingoWorkspace(Dialogs& dialogs)
    : DocumentWorkspace(dialogs), m_goals(new GoalTable(document(), this)),
      m_editor(new TableEditor(*m_goals, "goalTable", Tr::tr("Goals"))), m_tiers(new TierOverview(document())),
      m_settings(new SettingsPane(document())), m_statistics(new StatisticsPane), m_views(new QTabWidget),
      m_board(new BoardPane), m_notice(new Notice), m_chooser(new GeneratorChooser), m_pages(new QStackedWidget),
      m_copyList(makeAction(this, "copyPaste", Tr::tr("Copy for Bingosync"), {}, QKeySequence("Ctrl+Shift+C"))) {
    m_pages->addWidget(splitPanes("panes", Qt::Horizontal, {{makeListPane(), 660}, {m_board, 680}}));
    m_pages->addWidget(m_chooser);
    setLayout(down({m_pages}));
    setFocusProxy(m_editor);
    linkSelections();

    connect(m_chooser, &GeneratorChooser::chosen, this, [this](bingo::Generator generator) {
        bingo::GoalList list = bingo::emptyList(generator);
        bingo::replaceGoals(list, {bingo::blankGoal(generator)}); // A row to type or paste into.
        adopt(list);
        goTo({.anchor = {bingo::GoalSection, 0}});
    });
    connect(&document(), &DocumentBase::replaced, this, [this] {
        m_board->clear();
        m_listProblems.clear();
        m_seedProblems.clear();
        publishProblems();
    });
    connect(&document(), &DocumentBase::changed, this, &BingoWorkspace::followEdit);
    connect(&m_board->seedField(), &SeedField::seedChanged, this, &BingoWorkspace::deal);
    connect(m_statistics, &StatisticsPane::problemsFound, this, [this](const Diagnostics& problems) {
        m_seedProblems = problems;
        publishProblems();
    });
}

QWidget* BingoWorkspace::makeListPane() {
    m_notice->setObjectName("listNotice");
    m_views->setObjectName("views");
    m_views->setAccessibleName(Tr::tr("Views of the list"));
    m_views->setDocumentMode(true);
    const auto addView = [this](QWidget* view, const QString& title) { m_views->addTab(underTabs(view), title); };
    addView(m_editor, Tr::tr("Goals"));
    addView(pane(down({m_tiers})), Tr::tr("Tiers"));
    addView(m_settings, Tr::tr("Types and Settings"));
    addView(m_statistics, Tr::tr("Statistics"));
    auto* bar = new ListBar(document());
    connect(bar, &ListBar::generatorWanted, this, &BingoWorkspace::convertTo);
    connect(m_copyList, &QAction::triggered, this,
            [this] { copyForSite(bingo::pasteVariant(value()).isEmpty() ? shownBoard() : value()); });
    return pane(down({pane(across({bar, primaryButton(m_copyList)})), m_notice, m_views}));
}

void BingoWorkspace::linkSelections() {
    const auto selectGoal = [this](int row) {
        if (row >= 0)
            m_editor->showCell(row, 0);
    };
    connect(&m_editor->view(), &TableView::currentRowChanged, this, [this](int row) {
        m_board->followGoal(row);
        m_tiers->showGoal(row);
    });
    connect(m_board, &BoardPane::goalChosen, this, selectGoal);
    connect(m_tiers, &TierOverview::goalChosen, this, selectGoal);
    connect(m_tiers, &TierOverview::goalOpened, this, [this](int row) { goTo({.anchor = {bingo::GoalSection, row}}); });
    connect(m_statistics, &StatisticsPane::lineChosen, this, [this, selectGoal](int seed, int row) {
        if (seed >= 0)
            m_board->seedField().setSeed(QString::number(seed));
        selectGoal(row);
    });
}

void BingoWorkspace::showPage(QWidget* page) {
    m_views->setCurrentWidget(page == m_tiers ? page->parentWidget() : page);
    page->setFocus();
}

void BingoWorkspace::adopt(const std::any& loaded) {
    const bool isUnchosen = loaded.type() == typeid(UnchosenList);
    m_pages->setCurrentIndex(isUnchosen ? 1 : 0);
    DocumentWorkspace::adopt(isUnchosen ? bingo::GoalList() : loaded);
    if (isUnchosen)
        m_chooser->setFocus();
}

std::any BingoWorkspace::newDocument() {
    return UnchosenList();
}

void BingoWorkspace::followEdit() {
    m_views->setTabVisible(m_views->indexOf(m_tiers->parentWidget()), value().hasTiers());
    // The site takes no list for the other generators, but it takes any one board.
    m_copyList->setText(bingo::pasteVariant(value()).isEmpty() ? Tr::tr("Copy Board for Bingosync")
                                                               : Tr::tr("Copy for Bingosync"));
    m_pasteProblems.clear();
    offerHelp();
    deal();
    m_statistics->sample(value());
    m_checking.run([list = value()](const Job&) { return bingo::checkList(list); },
                   [this](const Diagnostics& problems) {
                       m_listProblems = problems;
                       publishProblems();
                   },
                   std::chrono::milliseconds(40));
}

void BingoWorkspace::offerHelp() {
    if (value().script) {
        m_notice->say(Notice::Kind::Information,
                      Tr::tr("This file has a generator of its own. Its boards come from running it, and it is "
                             "read-only until converted."),
                      Tr::tr("Convert to %1").arg(bingo::generatorTitle(value().generator)),
                      [this] { convertTo(value().generator); });
    } else if (const int shift = bingo::tierShift(value()); shift != 0) {
        m_notice->say(Notice::Kind::Warning,
                      Tr::tr("The tiers look shifted by one, so Bingosync would fail on this list."), Tr::tr("Repair"),
                      [this, shift] {
                          document().edit(Tr::tr("Repair Tiers"),
                                          [shift](bingo::GoalList& list) { bingo::shiftTiers(list, shift); });
                      });
    } else {
        m_notice->hide();
    }
}

void BingoWorkspace::deal() {
    m_dealing.run(
        [list = value(), seed = m_board->seedField().seed()](const Job& job) {
            return bingo::BoardMaker(list, job.stopToken()).deal(seed, bingo::Detail::Explained);
        },
        [this](const Result<bingo::Board>& board) {
            m_board->showDeal(board, [this, fault = board.diagnostics.value(0)] { goTo(fault); });
            m_board->followGoal(m_editor->view().currentRow());
        });
}

void BingoWorkspace::publishProblems() {
    const Diagnostics all = m_pages->currentWidget() == m_chooser
                                ? Diagnostics()
                                : errorsFirst(m_pasteProblems + m_listProblems + m_seedProblems);
    m_goals->markProblems(all);
    setProblems(all);
}

void BingoWorkspace::convertTo(bingo::Generator generator) {
    if (generator == value().generator && !value().script)
        return;
    const bingo::Conversion conversion = bingo::convert(value(), generator);
    const QString question = Tr::tr("Convert the list to %1?").arg(bingo::generatorTitle(generator));
    if (conversion.remarks.isEmpty() ||
        dialogs().ask(this, question, conversion.remarks.join(u'\n'), {Tr::tr("Convert")}))
        document().edit(Tr::tr("Change Generator"), [&conversion](bingo::GoalList& list) { list = conversion.list; });
}

void BingoWorkspace::addTranslation() {
    const QString key =
        QInputDialog::getText(this, Tr::tr("Add Translation"), Tr::tr("The name of its field, such as jp or fr:"))
            .trimmed();
    if (key.isEmpty())
        return;
    m_editor->showCell(0, m_goals->addColumn(key));
    showPage(m_editor);
}

bingo::GoalList BingoWorkspace::shownBoard() const {
    return bingo::fixedList(m_board->view().board().names());
}

void BingoWorkspace::copyForSite(const bingo::GoalList& list) {
    const Result<QByteArray> text = bingo::writePaste(list);
    m_pasteProblems = text.diagnostics;
    publishProblems();
    if (!text) {
        m_notice->say(Notice::Kind::Error, Tr::tr("Nothing was copied: %1.").arg(text.diagnostics.first().cause),
                      Tr::tr("Dismiss"), [this] { followEdit(); });
        return;
    }
    offerHelp();
    QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
    emit statusMessage(Tr::tr("Copied. On Bingosync, choose the game \"Custom (Advanced)\" and the variant \"%1\".")
                           .arg(bingo::pasteVariant(list)));
}

QList<FormatInfo> BingoWorkspace::saveFormats() const {
    return bingo::savedFormats();
}

Result<OutputFiles> BingoWorkspace::filesToSave(const QString& formatId, const QString& path) const {
    return formatById(bingo::listFormats(), formatId)->write(value(), path);
}

QList<FormatInfo> BingoWorkspace::exportFormats() const {
    const FormatTable<bingo::GoalList> table = bingo::listFormats();
    QList<FormatInfo> formats;
    for (const char* id : {"paste", "js", "pull-request", "csv"})
        formats << formatById(table, id)->info;
    return formats << render::boardPictureFormats() << render::cardsFormat();
}

bool BingoWorkspace::configureExport(const QString& formatId) {
    if (formatId != render::cardsFormat().id)
        return true;
    const std::optional<CardOptions> options = askCardOptions(this, m_cardOptions, m_board->seedField().seed());
    m_cardOptions = options.value_or(m_cardOptions);
    return options.has_value();
}

Writer BingoWorkspace::exporter(const QString& formatId) const {
    return [formatId, list = value(), seed = m_board->seedField().seed(),
            options = m_cardOptions](const QString& path, const std::stop_token& stop) -> Result<OutputFiles> {
        const FormatTable<bingo::GoalList> table = bingo::listFormats();
        if (const Format<bingo::GoalList>* format = formatById(table, formatId))
            return format->write(list, path);
        if (formatId == render::cardsFormat().id) {
            const Result<QList<bingo::Board>> cards = bingo::dealCards(list, seed, options.count, stop);
            return cards ? oneFile(path, {render::cardsPdf(*cards, list.shownTitle(), options.sheet, stop),
                                          cards.diagnostics})
                         : cards.diagnostics;
        }
        const Result<bingo::Board> board = bingo::BoardMaker(list, stop).deal(seed);
        if (!board)
            return board.diagnostics;
        const render::Picture picture = render::cardPicture(*board, list.shownTitle());
        return oneFile(path, formatId == u"svg" ? render::toSvg(picture) : render::toPng(picture));
    };
}

void BingoWorkspace::fillMenu(QMenu& menu) {

    menu.addAction(m_board->seedField().renewAction());
    menu.addActions(m_board->viewActions());
    menu.addSeparator();
    menu.addAction(m_copyList);
    menu.addAction(makeCommand(this, "copyBoard", Tr::tr("Copy as a Fixed &Board"), {}, "Ctrl+Shift+B",
                               [this] { copyForSite(shownBoard()); }));
    menu.addSeparator();
    QAction* translate =
        makeCommand(this, "addTranslation", Tr::tr("Add &Translation…"), {}, "", [this] { addTranslation(); });
    menu.addAction(translate);
    connect(&document(), &DocumentBase::changed, translate,
            [this, translate] { translate->setEnabled(bingo::usesSrlLayout(value().generator) && !value().script); });
}

void BingoWorkspace::goTo(const Diagnostic& problem) {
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
}

} // namespace chancery::ui
