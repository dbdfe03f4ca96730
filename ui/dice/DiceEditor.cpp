#include "ui/dice/DiceEditor.h"

#include "core/dice/Builder.h"
#include "core/dice/Reading.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/DocumentTable.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/dice/DiceTray.h"
#include "ui/dice/DrawsPane.h"
#include "ui/dice/ExpressionField.h"
#include "ui/dice/OddsPane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace chancery::ui {
namespace {

enum DicePage { HistoryPage, NamedRollsPage };

TableModel* namedRollTable(Document<dice::RollBook>& document, QObject* parent) {
    using Table = DocumentTable<dice::RollBook, dice::NamedRoll>;
    return new Table(document,
                     {[](const dice::RollBook& book) { return book.rolls; },
                      [](dice::RollBook& book, const QList<dice::NamedRoll>& rolls) { book.rolls = rolls; }},
                     {Table::textField({Tr::tr("Name")}, &dice::NamedRoll::name),
                      Table::textField({Tr::tr("Dice")}, &dice::NamedRoll::expression)},
                     parent);
}

QString asSentence(const QString& words) {
    return words.left(1).toUpper() + words.mid(1) + u'.';
}

} // namespace

DiceEditor::DiceEditor(DiceDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_field(new ExpressionField), m_reading(note()), m_remark(new Notice),
      m_seed(new SeedField), m_times(new QSpinBox), m_prime(new QLineEdit), m_tray(new DiceTray),
      m_pages(new QTabWidget), m_history(new RollHistory(this)), m_historyView(new QTableView),
      m_rolls(namedRollTable(document.document(), this)),
      m_rollsEditor(new TableEditor(*m_rolls, "namedRolls", Tr::tr("Named rolls"))), m_draws(new DrawsPane),
      m_odds(new OddsPane([this](const QString& text) { return dice::expressionFor(book(), text); })) {
    setLayout(down({splitPanes("panes", Qt::Horizontal, {{rollerPane(), 560}, {m_odds, 780, true}})}));
    setFocusProxy(m_field);

    connect(m_field, &QLineEdit::textChanged, this, &DiceEditor::followTyping);
    for (QLineEdit* field : {static_cast<QLineEdit*>(m_field), m_prime})
        connect(field, &QLineEdit::returnPressed, this, &DiceEditor::roll);
    connect(m_seed, &SeedField::seedChanged, this, &DiceEditor::restartSeed);
    connect(m_draws, &DrawsPane::requested, this, &DiceEditor::draw);
    connect(&document, &OpenDocument::valueChanged, this, &DiceEditor::followTyping);
    connect(&document, &OpenDocument::problemsChanged, this, &DiceEditor::showProblems);
    showProblems();

    // A file of rolls is opened to be looked at, while My Rolls is only at hand.
    if (document.role() != OpenDocument::Role::Standing) {
        m_pages->setCurrentIndex(NamedRollsPage);
        setFocusProxy(m_rollsEditor);
    }
    m_field->setText("4d6kh3");
    remember(document, m_field);
    remember(document, m_seed);
    remember(document, m_times);
    remember(document, m_prime);
    remember(document, m_pages);
    m_odds->rememberIn(document);
    m_draws->rememberIn(document);
    roll();
}

QAction* DiceEditor::addCommand(const QString& name, const QString& text, const QString& iconName, const char* keys,
                                const std::function<void()>& run) {
    return m_commands.emplace_back(makeCommand(this, name, text, iconName, keys, run));
}

QWidget* DiceEditor::rollerPane() {
    QPushButton* rollButton = primaryButton(addCommand("rollDice", Tr::tr("&Roll"), "dice", "F5", [this] { roll(); }));
    rollButton->setFixedHeight(m_field->sizeHint().height());
    QAction* replay = addCommand("replaySeed", Tr::tr("Re&play Seed"), "undo", "Shift+F5", [this] {
        restartSeed();
        emit statusMessage(Tr::tr("The next roll is the first of seed %1 again.").arg(m_seed->seed()));
    });
    m_commands << m_seed->renewAction();
    QAction* name = addCommand("nameRoll", Tr::tr("N&ame This Roll"), "rename", "Ctrl+B", [this] { nameThisRoll(); });
    QAction* compare = addCommand("compareRoll", Tr::tr("Keep on the &Chart"), "dice-compare", "Ctrl+K", [this] {
        m_odds->addComparison(m_field->text().trimmed());
        m_field->selectAll();
        emit statusMessage(Tr::tr("Type another roll to compare with this one."));
    });
    QAction* help = addCommand("notation", Tr::tr("N&otation"), "help", "", [this] { emit helpRequested(); });

    m_reading->setObjectName("reading");
    m_reading->setAlignment(Qt::AlignTop);
    m_remark->setObjectName("remark");
    QWidget* explanation = pane(down({m_reading, m_remark}));
    explanation->setMinimumHeight(2 * fontMetrics().height() + margin); // The buttons below keep still during typing.
    m_times->setObjectName("times");
    m_times->setRange(1, 1000);
    m_prime->setObjectName("prime");
    m_prime->setPlaceholderText("6,3,5");
    m_prime->setToolTip(Tr::tr("Throws to use before any are drawn, for testing a rule"));
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(Tr::tr("History, named rolls and draws"));
    m_pages->setDocumentMode(true);
    m_pages->addTab(historyPage(), Tr::tr("History"));
    m_pages->addTab(namedRollsPage(), Tr::tr("Named Rolls"));
    m_pages->addTab(underTabs(m_draws), Tr::tr("Draws"));

    QBoxLayout* layout =
        down({pane(across({m_field, rollButton, toolButton(name), toolButton(compare), toolButton(help)})), explanation,
              builderRow(), m_tray,
              wrappingRow({pane(across({m_seed, toolButton(replay)})),
                           pane(across({labelFor(Tr::tr("&Times"), m_times), m_times})),
                           pane(across({labelFor(Tr::tr("&Primed"), m_prime), m_prime}))})});
    layout->addWidget(m_pages, 1);
    return pane(layout);
}

QWidget* DiceEditor::builderRow() {
    auto* row = new WrappingRow;
    row->setSpacing(2);
    const auto add = [&](const QString& name, const QString& text, const QString& meaning,
                         const std::function<QString(const QString&)>& change) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(meaning);
        button->setAccessibleName(meaning);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this,
                [this, change] { m_field->replaceText(change(dice::expressionFor(book(), m_field->text()))); });
        row->addWidget(button);
    };
    for (const int sides : {4, 6, 8, 10, 12, 20, 100})
        add(QString("addD%1").arg(sides), QString("d%1").arg(sides), Tr::tr("Add a d%1").arg(sides),
            [sides](const QString& text) { return dice::withDie(text, sides); });
    row->addSpacing(gap);
    add("minusOne", "−1", Tr::tr("Subtract 1"), [](const QString& text) { return dice::withModifier(text, -1); });
    add("plusOne", "+1", Tr::tr("Add 1"), [](const QString& text) { return dice::withModifier(text, 1); });
    row->addSpacing(gap);
    add("advantage", Tr::tr("Adv"), Tr::tr("Advantage: the better of two d20"),
        [](const QString& text) { return dice::withAdvantage(text, true); });
    add("disadvantage", Tr::tr("Dis"), Tr::tr("Disadvantage: the worse of two d20"),
        [](const QString& text) { return dice::withAdvantage(text, false); });
    row->addSpacing(gap);
    add("clearExpression", Tr::tr("Clear"), Tr::tr("Start a new roll"), [](const QString&) { return QString(); });
    return pane(row);
}

QWidget* DiceEditor::historyPage() {
    m_historyView->setObjectName("history");
    m_historyView->setAccessibleName(Tr::tr("History"));
    m_historyView->setModel(m_history);
    styleResultTable(*m_historyView);
    QHeaderView* header = m_historyView->horizontalHeader();

    header->setDefaultSectionSize(16 * fontMetrics().horizontalAdvance(u'0'));
    header->resizeSection(RollHistory::Total, header->defaultSectionSize() / 2);
    header->setSectionResizeMode(RollHistory::Dice, QHeaderView::Stretch);
    m_historyView->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_historyView->addAction(addCommand("copyHistory", Tr::tr("Copy &History"), "copy", "",
                                        [this] { QApplication::clipboard()->setText(m_history->toText()); }));
    m_historyView->addAction(addCommand("clearHistory", Tr::tr("C&lear History"), "delete", "", [this] {
        m_history->clear();
        m_tray->setRecord(std::nullopt);
        m_odds->setRolled({}, std::nullopt);
    }));
    connect(m_historyView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    showRecord(index.row());
            });
    connect(m_historyView, &QTableView::activated, this, [this](const QModelIndex& index) {
        m_field->replaceText(m_history->record(index.row()).name);
        m_field->setFocus();
    });
    return underTabs(pane(down({m_historyView})));
}

QWidget* DiceEditor::namedRollsPage() {
    QAction* rollRow = makeCommand(this, "rollNamed", Tr::tr("Roll This"), "dice", "Shift+Return",
                                   [this] { rollNamed(m_rollsEditor->view().currentRow()); });
    m_rollsEditor->addRowAction(rollRow);
    return underTabs(m_rollsEditor);
}

void DiceEditor::followTyping() {
    const QString text = dice::expressionFor(book(), m_field->text());
    const bool isName = text != m_field->text();
    const dice::Parsed parsed = dice::parse(text);
    m_field->showRemarks(isName ? dice::Parsed() : parsed);
    m_odds->setExpression(m_field->text());
    const bool isBlank = text.trimmed().isEmpty();
    const QString reading = parsed.expression ? excerpt(dice::reading(*parsed.expression), 300)
                                              : Tr::tr("type a roll, or build one with the buttons");
    m_reading->setText(isName ? text + ": " + reading + u'.' : asSentence(reading));
    m_reading->setVisible(parsed.expression || isBlank);
    if (parsed.remarks.isEmpty() || isBlank)
        return m_remark->hide();
    const dice::Remark& remark = parsed.remarks.first();
    m_remark->say(parsed.expression ? Notice::Kind::Warning : Notice::Kind::Error, remark.message,
                  remark.repair.isEmpty() ? QString() : Tr::tr("Use %1").arg(excerpt(remark.repair, 20)),
                  [this, repair = remark.repair] {
                      m_field->replaceText(repair);
                      m_field->setFocus();
                  });
}

void DiceEditor::showProblems() {
    m_rolls->showProblems(m_document.problems(), 0);
}

random::Random* DiceEditor::generator() {
    const Result<QList<qint64>> primed = dice::parsePrimedValues(m_prime->text());
    if (!primed) {
        m_remark->say(Notice::Kind::Error, primed.diagnostics.first().cause);
        return nullptr;
    }
    if (m_seed->seed().isEmpty())
        m_seed->renew();
    if (!m_random)
        m_random.emplace(m_seed->seed());
    m_random->prime(*primed);
    return &*m_random;
}

void DiceEditor::restartSeed() {
    m_random.reset();
    m_turn = 0;
}

void DiceEditor::roll() {
    constexpr qsizetype mostThrowsAtOnce = 500'000;
    const QString name = m_field->text().trimmed();
    const dice::Parsed parsed = dice::parse(dice::expressionFor(book(), name));
    if (parsed.expression && !m_remark->isHidden())
        followTyping(); // Clears the failure of an earlier roll.
    random::Random* random = parsed.expression ? generator() : nullptr;
    QList<RollRecord> records;
    double sum = 0;
    for (qsizetype throws = 0; random && records.size() < m_times->value();) {
        const bool isPrimed = !random->primed().isEmpty();
        const Result<dice::Roll> rolled =
            throws < mostThrowsAtOnce
                ? dice::roll(*parsed.expression, *random)
                : Diagnostic::error("limit",
                                    Tr::tr("rolling stopped after %L1 throws; roll again for more").arg(throws));
        if (!rolled) {
            m_remark->say(Notice::Kind::Error, rolled.diagnostics.first().cause);
            break;
        }
        throws += rolled->throws.size();
        sum += static_cast<double>(rolled->total);
        records.append({name, *parsed.expression, *rolled, m_seed->seed(), ++m_turn, isPrimed});
    }
    if (records.isEmpty())
        return;
    m_field->remember(name);
    m_history->add(records);
    m_historyView->scrollToTop();
    showRecord(0);
    if (records.size() > 1)
        emit statusMessage(Tr::tr("%1 rolls add up to %2, with an average of %3.")
                               .arg(records.size())
                               .arg(sum, 0, 'f', 0)
                               .arg(sum / static_cast<double>(records.size()), 0, 'f', 2));
}

void DiceEditor::draw(const dice::Draw& request) {
    dice::Draw repeated = request;
    repeated.times = m_times->value();
    if (random::Random* random = generator()) {
        ++m_turn;
        m_draws->showResults(repeated, dice::draw(repeated, *random));
    }
}

void DiceEditor::rollNamed(int row) {
    const dice::NamedRoll named = book().rolls.value(row);
    if (named.expression.isEmpty())
        return;
    m_field->replaceText(dice::expressionFor(book(), named.name) == named.expression ? named.name : named.expression);
    roll();
}

void DiceEditor::nameThisRoll() {
    const int row = m_rolls->rowCount();
    m_rolls->editCells(Tr::tr("Name Roll"), {{row, 0, Tr::tr("Roll %1").arg(row + 1)},
                                             {row, 1, dice::expressionFor(book(), m_field->text())}});
    goTo({.anchor = {0, row, 0}});
    m_rollsEditor->view().edit(m_rollsEditor->view().currentIndex());
}

void DiceEditor::showRecord(int row) {
    const RollRecord& record = m_history->record(row);
    m_tray->setRecord(record);
    m_odds->setRolled(record.name, record.roll.total);
}

QList<FormatInfo> DiceEditor::exportFormats() const {
    return render::oddsFormats();
}

Writer DiceEditor::exporter(const QString& formatId) const {
    return [calculate = m_odds->calculation(), formatId](const QString& path, const std::stop_token& stop) {
        const Result<render::OddsChart> chart = calculate(stop);
        return chart ? oneFile(path, render::oddsFile(*chart, formatId)) : chart.diagnostics;
    };
}

void DiceEditor::fillMenu(QMenu& menu) {
    menu.addActions(m_commands);
}

void DiceEditor::goTo(const Diagnostic& problem) {
    if (problem.anchor.row < 0)
        return;
    m_pages->setCurrentIndex(NamedRollsPage);
    m_rollsEditor->showCell(problem.anchor.row, problem.anchor.column);
    m_rollsEditor->setFocus();
}

} // namespace chancery::ui
