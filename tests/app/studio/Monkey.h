#pragma once

#include "tests/support/Studio.h"

#include <QTimer>

#include <random>

namespace chancery::test {

/// Sends seeded random keys, clicks and menu commands to the current document's editor. It cancels every dialog.
class Monkey {
public:
    Monkey(Studio& studio, unsigned seed);

    void step();
    /// The latest steps, for a failure's message.
    QString trail() const { return m_trail.join(", "); }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items[below(items.size())];
    }

    void note(const QString& what);
    QList<QWidget*> targets() const;
    /// In the window's pixels; nothing if the chosen widget is covered.
    std::optional<QPoint> pointInATarget();
    void pressKey();
    void typeText();
    void click();
    void drag();
    void runCommand();
    void fillClipboard();
    void returnToEditor() const;

    Studio& m_studio;
    std::mt19937 m_random;
    QStringList m_trail;
    QTimer m_dialogCloser;
};

} // namespace chancery::test
