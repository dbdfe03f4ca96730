#pragma once

#include <QWidget>

#include <functional>

namespace chancery::ui {

/// The buttons that add dice, modifiers and advantage to the typed roll.
class BuilderRow : public QWidget {
public:
    /// From the text of a roll to its new text.
    using Change = std::function<QString(const QString&)>;

    /// A click hands its change to `apply`.
    explicit BuilderRow(std::function<void(const Change&)> apply);

private:
    void addButton(const QString& name, const QString& text, const QString& meaning, const Change& change);

    std::function<void(const Change&)> m_apply;
};

} // namespace chancery::ui
