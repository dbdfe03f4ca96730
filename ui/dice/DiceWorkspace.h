#pragma once

#include "core/dice/Draws.h"
#include "core/dice/RollBook.h"
#include "ui/common/Workspace.h"

class QLabel;
class QLineEdit;
class QSpinBox;
class QTabWidget;
class QTableView;

namespace chancery::ui {

class DiceTray;
class DrawsPane;
class ExpressionField;
class Notice;
class OddsPane;
class RollHistory;
class SeedField;
class TableEditor;
class TableModel;

struct NamedRolls {
    dice::RollBook book;
    bool areOwn = false; ///< The user's own list, which is kept between runs without being saved.

    bool operator==(const NamedRolls&) const = default;
};

class DiceWorkspace : public DocumentWorkspace<NamedRolls> {
    Q_OBJECT

public:
    static constexpr auto ownRollsKey = "dice/ownRolls";

    explicit DiceWorkspace(Dialogs& dialogs);

    std::any newDocument() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;
    QString didSave(const QString& formatId, const QString& path) override;

    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    QAction* addCommand(const QString& name, const QString& text, const QString& iconName, const char* keys,
                        const std::function<void()>& run);
    QWidget* rollerPane();
    QWidget* builderRow();
    QWidget* namedRollsPage();
    QWidget* historyPage();
    void followTyping();
    void followDocument();
    /// The seed's sequence, primed as the user asks; null after saying why it cannot be.
    random::Random* generator();
    void restartSeed();
    void roll();
    void draw(const dice::Draw& request);
    void rollNamed(int row);
    void nameThisRoll();
    void showRecord(int row);

    ExpressionField* m_field;
    QLabel* m_reading;
    Notice* m_remark;
    SeedField* m_seed;
    QSpinBox* m_times;
    QLineEdit* m_prime;
    DiceTray* m_tray;
    QTabWidget* m_pages;
    RollHistory* m_history;
    QTableView* m_historyView;
    TableModel* m_rolls;
    TableEditor* m_rollsEditor;
    DrawsPane* m_draws;
    OddsPane* m_odds;
    QList<QAction*> m_commands;

    std::optional<random::Random> m_random;
    qint64 m_turn = 0;
    bool m_hasFile = false;
};

} // namespace chancery::ui
