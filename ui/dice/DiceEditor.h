#pragma once

#include "core/dice/Draws.h"
#include "ui/common/Editor.h"
#include "ui/dice/DiceDocument.h"

class QComboBox;
class QLineEdit;
class QSpinBox;
class QTabWidget;
class QTableView;

namespace chancery::ui {

class DiceTray;
class DrawsPane;
class Explanation;
class ExpressionField;
class OddsPane;
class RollHistory;
class SeedField;
class TableEditor;
class TableModel;

class DiceEditor : public Editor {
    Q_OBJECT

public:
    DiceEditor(DiceDocument& document, Dialogs& dialogs);

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    const dice::RollBook& book() const { return m_document.value(); }
    QAction* addCommand(const QString& name, const QString& text, const QString& iconName, const char* keys,
                        const std::function<void()>& run);
    QWidget* rollerPane();
    QWidget* namedRollsPage();
    QWidget* historyPage();
    QComboBox* dialectChoice();
    /// What the field stands for: its text, or the roll that it names.
    dice::AskedRoll typedRoll() const;
    dice::Parsed parseTyped() const;
    void followTyping();
    /// Of the typed text, or of the named roll that it stands for.
    void setDialect(dice::Dialect dialect);
    void showDialect(dice::Dialect dialect);
    /// Puts a text in the field, with its dialect unless it is a name.
    void type(const QString& text, dice::Dialect dialect);
    void changeTyped(const std::function<QString(const QString&)>& change);
    void repair(const QString& text);
    void askForValue(const QString& variable);
    void editCell(const Anchor& cell);
    void showProblems();
    /// The seed's sequence, primed as the user asks; null after saying why it cannot be.
    random::Random* generator();
    void restartSeed();
    void roll();
    void draw(const dice::Draw& request);
    void rollNamed(int row);
    void nameThisRoll();
    void showRecord(int row);
    void keepOnChart();
    void replaySeed();
    void askForThrows();
    void clearHistory();
    void showChosenRecord(const QModelIndex& index);
    void recall(const QModelIndex& index);

    DiceDocument& m_document;
    ExpressionField* m_field;
    QComboBox* m_dialect;
    Explanation* m_explanation;
    SeedField* m_seed;
    QSpinBox* m_times;
    QLineEdit* m_prime;
    QWidget* m_primePart; ///< Hidden until it is asked for.
    DiceTray* m_tray;
    QTabWidget* m_pages;
    RollHistory* m_history;
    QTableView* m_historyView;
    TableModel* m_rolls;
    TableEditor* m_rollsEditor;
    TableModel* m_variables;
    TableEditor* m_variablesEditor;
    DrawsPane* m_draws;
    OddsPane* m_odds;
    QList<QAction*> m_commands;

    dice::Dialect m_typedDialect = dice::Dialect::Default; ///< While a name is typed, the choice shows that roll's.
    std::optional<random::Random> m_random;
    qint64 m_turn = 0;
};

} // namespace chancery::ui
