#pragma once

#include <QLineEdit>
#include <QPointer>

#include <optional>

class QListWidget;

namespace chancery::ui {

/// Where a key sends the cursor of a grid.
enum class CellMove { Enter, ShiftEnter, Tab, ShiftTab, Up, Down };
std::optional<CellMove> cellMoveOf(const QKeyEvent& key);

/// The field in which a cell is typed. It suggests words in a list that never takes the keyboard, as `QCompleter`'s
/// does: so Tab, Enter and the window's shortcuts work as ever, and a suggestion is used only when it is picked.
class CellField : public QLineEdit {
    Q_OBJECT

public:
    /// What is completed: the whole text, or the item after the last comma.
    enum class Completes { Whole, LastItem };

    CellField(QStringList words, Completes completes, QWidget* parent);
    ~CellField() override;

    /// Only the first call counts: checks that finish in the background must not wipe the typing.
    void start(const QString& text);
    QString cellText() const;

signals:
    void finished(chancery::ui::CellMove move);
    void cancelled();

protected:
    bool event(QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    qsizetype completedFrom() const;
    void suggest();
    void showSuggestions(const QStringList& matches);
    void hideSuggestions();
    bool isSuggesting() const;
    void takeSuggestion();

    QStringList m_words;
    Completes m_completes;
    bool m_hasStarted = false;
    QPointer<QListWidget> m_suggestions; ///< A child of the window, so that the table does not clip it.
};

} // namespace chancery::ui
