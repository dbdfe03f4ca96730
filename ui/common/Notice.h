#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace chancery::ui {

/// A one-line banner above a result: "this is stale", "this file is read-only". Hidden until it has something to say.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Information, Warning, Error };

    explicit Notice(QWidget* parent = nullptr);

    /// With `offer`, a button of that text calls `accept`.
    void say(Kind kind, const QString& text, const QString& offer = {}, std::function<void()> accept = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind = Kind::Information;
    QLabel* m_text;
    QPushButton* m_offer;
    std::function<void()> m_accept;
};

} // namespace chancery::ui
