#pragma once

#include <QWidget>

class QLineEdit;

namespace chancery::ui {

/// The seed of a random result: typed, renewed, locked, copied and stepped back through.
class SeedField : public QWidget {
    Q_OBJECT

public:
    /// Starts on a fresh seed.
    explicit SeedField(QWidget* parent = nullptr);

    QString seed() const { return m_seed; }
    void setSeed(const QString& seed);
    /// The same, but leaves nothing to step back to.
    void startOn(const QString& seed);
    /// Moves to a fresh seed, unless locked.
    void renew();
    bool isLocked() const;
    /// For the tool's menu.
    QAction* renewAction() const { return m_renew; }
    QAction* lockAction() const { return m_lock; }

signals:
    void seedChanged(const QString& seed);

private:
    void followTyping(const QString& text);
    void stepBack();
    void followLock(bool locked);
    void remember();
    void display(const QString& seed);
    void updateActions();

    QLineEdit* m_field;
    QAction* m_renew;
    QAction* m_back;
    QAction* m_lock;
    QString m_seed;
    QStringList m_earlier;
    bool m_isTyping = false;
};

} // namespace chancery::ui
