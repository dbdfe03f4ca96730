#include "ui/dice/DiceEditor.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/dice/BuilderRow.h"
#include "ui/dice/DiceTray.h"
#include "ui/dice/DrawsPane.h"
#include "ui/dice/Explanation.h"
#include "ui/dice/ExpressionField.h"
#include "ui/dice/RollTables.h"
#include "ui/dice/odds/OddsPane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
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

enum DicePage { HistoryPage, NamedRollsPage, VariablesPage };

int dialectIndex(dice::Dialect dialect) {
    return static_cast<int>(&dice::rulesOf(dialect) - dice::allDialects().constData());
}

} // namespace

DiceEditor::DiceEditor(DiceDocument& document, Dialogs& dialogs)
    : Editor(dialogs), m_document(document), m_field(new ExpressionField), m_dialect(new QComboBox),
      m_explanation(new Explanation), m_seed(new SeedField), m_times(new QSpinBox), m_prime(new QLineEdit),
      m_primePart(pane(across({labelFor(Tr::tr("&Primed"), m_prime), m_prime}))), m_tray(new DiceTray),
      m_pages(new QTabWidget), m_history(new RollHistory(this)), m_historyView(new QTableView),
      m_rolls(namedRollTable(document.document(), this)),
      m_rollsEditor(new TableEditor(*m_rolls, "namedRolls", Tr::tr("Named rolls"))),
      m_variables(variableTable(document.document(), this)),
      m_variablesEditor(new TableEditor(*m_variables, "variables", Tr::tr("Variables"))), m_draws(new DrawsPane),
      m_odds(new OddsPane) {
    setLayout(down({splitPanes("panes", Qt::Horizontal, {{rollerPane(), 560}, {m_odds, 780, true}})}));
    setFocusProxy(m_field);

    connect(m_field, &QLineEdit::textChanged, this, &DiceEditor::followTyping);
    for (QLineEdit* field : {static_cast<QLineEdit*>(m_field), m_prime})
        connect(field, &QLineEdit::returnPressed, this, &DiceEditor::roll);
    connect(m_explanation, &Explanation::repairChosen, this, &DiceEditor::repair);
    connect(m_explanation, &Explanation::valueRequested, this, &DiceEditor::askForValue);
    const auto chooseDialect = [this](dice::Dialect dialect) {
        m_dialect->setCurrentIndex(dialectIndex(dialect));
        m_field->setFocus();
    };
    connect(m_explanation, &Explanation::dialectChosen, this, chooseDialect);
    connect(m_odds, &OddsPane::dialectChosen, this, chooseDialect);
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
    remember(document, m_dialect); // Before the text, which may be a name with a dialect of its own.
    remember(document, m_field);
    remember(document, m_seed);
    remember(document, m_times);
    remember(document, m_prime);
    m_primePart->setHidden(m_prime->text().isEmpty());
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
    QAction* replay = addCommand("replaySeed", Tr::tr("Re&play Seed"), "undo", "Shift+F5", [this] { replaySeed(); });
    m_commands << m_seed->renewAction();
    addCommand("primeThrows", Tr::tr("Prime &Throws"), {}, "", [this] { askForThrows(); });
    addCommand("nameRoll", Tr::tr("N&ame This Roll"), "rename", "Ctrl+B", [this] { nameThisRoll(); });
    addCommand("compareRoll", Tr::tr("Keep on the &Chart"), "dice-compare", "Ctrl+G", [this] { keepOnChart(); });
    QAction* help = addCommand("notation", Tr::tr("N&otation"), "help", "", [this] { emit helpRequested(); });

    m_times->setObjectName("times");
    m_times->setRange(1, 1000);
    m_prime->setObjectName("prime");
    m_prime->setPlaceholderText("6,3,5");
    m_prime->setToolTip(Tr::tr("Throws to use before any are drawn, for testing a rule"));
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(Tr::tr("History, named rolls, variables and draws"));
    m_pages->setDocumentMode(true);
    m_pages->addTab(historyPage(), Tr::tr("History"));
    m_pages->addTab(namedRollsPage(), Tr::tr("Named Rolls"));
    m_pages->addTab(underTabs(m_variablesEditor), Tr::tr("Variables"));
    m_pages->addTab(underTabs(m_draws), Tr::tr("Draws"));

    auto* builder = new BuilderRow([this](const BuilderRow::Change& change) { changeTyped(change); });
    QWidget* times = pane(across({labelFor(Tr::tr("&Times"), m_times), m_times}));
    QBoxLayout* layout =
        down({pane(across({m_field, dialectChoice(), rollButton, toolButton(help)})), m_explanation, builder, m_tray,
              wrappingRow({pane(across({m_seed, toolButton(replay)})), nullptr, times, m_primePart})});
    layout->addWidget(m_pages, 1);
    return pane(layout);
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
    m_historyView->addAction(
        addCommand("clearHistory", Tr::tr("C&lear History"), "delete", "", [this] { clearHistory(); }));
    connect(m_historyView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &DiceEditor::showChosenRecord);
    connect(m_historyView, &QTableView::activated, this, &DiceEditor::recall);
    return underTabs(pane(down({m_historyView})));
}

QWidget* DiceEditor::namedRollsPage() {
    QAction* rollRow = makeCommand(this, "rollNamed", Tr::tr("Roll This"), "dice", "Shift+Return",
                                   [this] { rollNamed(m_rollsEditor->view().currentRow()); });
    m_rollsEditor->addRowAction(rollRow);
    return underTabs(m_rollsEditor);
}

QComboBox* DiceEditor::dialectChoice() {
    m_dialect->setObjectName("dialect");
    m_dialect->setAccessibleName(Tr::tr("Dialect"));
    m_dialect->setToolTip(Tr::tr("Whose notation this is. Default is Chancery's, and warns where others differ"));
    for (const dice::DialectRules& rules : dice::allDialects())
        m_dialect->addItem(rules.dialect == dice::Dialect::Default ? Tr::tr("Default") : rules.program);
    m_dialect->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_dialect->setMinimumContentsLength(6);
    m_dialect->view()->setMinimumWidth(m_dialect->view()->sizeHintForColumn(0) + 2 * margin);
    connect(m_dialect, &QComboBox::currentIndexChanged, this,
            [this](int index) { setDialect(dice::allDialects()[index].dialect); });
    return m_dialect;
}

dice::AskedRoll DiceEditor::typedRoll() const {
    return dice::rollFor(book(), m_field->text(), m_typedDialect);
}

dice::Parsed DiceEditor::parseTyped() const {
    if (const std::optional<Diagnostic> fault = dice::dialectFault(book(), m_field->text()))
        return {.remarks = {{fault->id, fault->cause}}};
    const dice::AskedRoll typed = typedRoll();
    return dice::parse(typed.text, {typed.dialect, book().values()});
}

void DiceEditor::followTyping() {
    const dice::AskedRoll typed = typedRoll();
    const bool isName = dice::rowOfRoll(book(), typed.name).has_value();
    const dice::Parsed parsed = parseTyped();
    showDialect(typed.dialect);
    m_field->showRemarks(isName ? dice::Parsed() : parsed);
    m_explanation->explain(parsed, isName ? typed.text : QString());
    m_odds->setRoll(typed.name, m_typedDialect, book());
}

void DiceEditor::setDialect(dice::Dialect dialect) {
    if (const std::optional<int> row = dice::rowOfRoll(book(), m_field->text()))
        m_rolls->editCells(Tr::tr("Change Dialect"), {{*row, RollDialect, dice::rulesOf(dialect).id}});
    else
        m_typedDialect = dialect;
    m_odds->setRolled({}, std::nullopt);
    followTyping();
}

void DiceEditor::showDialect(dice::Dialect dialect) {
    const QSignalBlocker blocker(m_dialect);
    m_dialect->setCurrentIndex(dialectIndex(dialect));
}

void DiceEditor::type(const QString& text, dice::Dialect dialect) {
    m_field->replaceText(text);
    if (!dice::rowOfRoll(book(), text))
        m_dialect->setCurrentIndex(dialectIndex(dialect));
}

// What follows the arithmetic, such as a comment, stays at the end.
void DiceEditor::changeTyped(const std::function<QString(const QString&)>& change) {
    const dice::AskedRoll typed = typedRoll();
    const dice::Parsed parsed = parseTyped();
    const qsizetype end = parsed.expression ? parsed.expression->root.span.to : typed.text.size();
    const QString changed = change(typed.text.left(end));
    type(changed.isEmpty() ? changed : changed + typed.text.mid(end), typed.dialect);
}

void DiceEditor::repair(const QString& text) {
    type(text, typedRoll().dialect);
    m_field->setFocus();
}

void DiceEditor::askForValue(const QString& variable) {
    const QList<dice::SavedVariable>& variables = book().variables;
    int row = 0;
    while (row < variables.size() && dice::variableKey(variables[row].name) != dice::variableKey(variable))
        ++row;
    if (row == variables.size())
        m_variables->editCells(Tr::tr("Add Variable"), {{row, VariableName, variable}});
    editCell({dice::RollBook::Variables, row, VariableValue});
}

void DiceEditor::editCell(const Anchor& cell) {
    goTo({.anchor = cell});
    TableView& view = (cell.section == dice::RollBook::Variables ? m_variablesEditor : m_rollsEditor)->view();
    view.edit(view.currentIndex());
}

void DiceEditor::showProblems() {
    m_rolls->showProblems(m_document.problems(), dice::RollBook::Rolls);
    m_variables->showProblems(m_document.problems(), dice::RollBook::Variables);
}

random::Random* DiceEditor::generator() {
    const Result<QList<qint64>> primed = dice::parsePrimedValues(m_prime->text());
    if (!primed) {
        m_explanation->showFailure(primed.diagnostics.first().cause);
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
    const dice::Parsed parsed = parseTyped();
    const dice::Dialect dialect = typedRoll().dialect;
    if (parsed.expression && m_explanation->showsFailure())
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
            m_explanation->showFailure(rolled.diagnostics.first().cause);
            break;
        }
        throws += rolled->throws.size();
        sum += static_cast<double>(rolled->total);
        records.append({name, dialect, *rolled, m_seed->seed(), ++m_turn, isPrimed});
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
        const Result<Json::Array> results = dice::draw(repeated, *random);
        m_draws->showResults(repeated, results, *random);
    }
}

void DiceEditor::rollNamed(int row) {
    const dice::NamedRoll named = book().rolls.value(row);
    if (named.expression.isEmpty())
        return;
    const bool nameFindsIt = dice::rowOfRoll(book(), named.name) == row;
    type(nameFindsIt ? named.name : named.expression, dice::dialectWithId(named.dialect).value_or(m_typedDialect));
    roll();
}

void DiceEditor::nameThisRoll() {
    const int row = m_rolls->rowCount();
    const dice::AskedRoll typed = typedRoll();
    m_rolls->editCells(Tr::tr("Name Roll"), {{row, RollName, Tr::tr("Roll %1").arg(row + 1)},
                                             {row, RollExpression, typed.text},
                                             {row, RollDialect, dice::rulesOf(typed.dialect).id}});
    editCell({dice::RollBook::Rolls, row, RollName});
}

void DiceEditor::showRecord(int row) {
    const RollRecord& record = m_history->record(row);
    m_tray->setRecord(record);
    m_odds->setRolled(record.name, record.roll.total);
}

void DiceEditor::keepOnChart() {
    m_odds->addComparison(m_field->text().trimmed());
    m_field->selectAll();
    emit statusMessage(Tr::tr("Type another roll to compare with this one."));
}

void DiceEditor::replaySeed() {
    restartSeed();
    emit statusMessage(Tr::tr("The next roll is the first of seed %1 again.").arg(m_seed->seed()));
}

void DiceEditor::askForThrows() {
    m_primePart->show();
    m_prime->setFocus();
}

void DiceEditor::clearHistory() {
    m_history->clear();
    m_tray->setRecord(std::nullopt);
    m_odds->setRolled({}, std::nullopt);
}

void DiceEditor::showChosenRecord(const QModelIndex& index) {
    if (index.isValid())
        showRecord(index.row());
}

void DiceEditor::recall(const QModelIndex& index) {
    type(m_history->record(index.row()).name, m_history->record(index.row()).dialect);
    m_field->setFocus();
}

QList<FormatInfo> DiceEditor::exportFormats() const {
    return writableFormats(render::oddsFormats());
}

Writer DiceEditor::exporter(const QString& formatId) const {
    return [calculate = m_odds->calculation(), formatId](const QString& path, const std::stop_token& stop) {
        const Result<render::AnswerChart> chart = calculate(stop);
        return chart ? formatById(render::oddsFormats(), formatId)->write(*chart, path) : chart.diagnostics;
    };
}

void DiceEditor::fillMenu(QMenu& menu) {
    menu.addActions(m_commands);
}

void DiceEditor::goTo(const Diagnostic& problem) {
    if (problem.anchor.row < 0)
        return;

    const bool isVariable = problem.anchor.section == dice::RollBook::Variables;
    TableEditor* table = isVariable ? m_variablesEditor : m_rollsEditor;
    m_pages->setCurrentIndex(isVariable ? VariablesPage : NamedRollsPage);
    table->showCell(problem.anchor.row, problem.anchor.column);
    table->setFocus();
}

} // namespace chancery::ui
