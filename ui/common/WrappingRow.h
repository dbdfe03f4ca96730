#pragma once

#include <QLayout>

namespace chancery::ui {

/// Lays controls out in a row, and goes on below where the window is too narrow for them.
class WrappingRow : public QLayout {
public:
    /// A null widget is a stretch.
    explicit WrappingRow(std::initializer_list<QWidget*> widgets = {});
    ~WrappingRow() override;

    void addStretch();
    void addSpacing(int pixels);

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect& area) override;

private:
    struct Line {
        QList<QLayoutItem*> items;
        QSize size{0, 0};
    };

    QList<Line> linesFor(int width) const;
    void place(const Line& line, const QRect& area) const;

    QList<QLayoutItem*> m_items;
};

/// A widget that holds just such a row.
QWidget* wrappingRow(std::initializer_list<QWidget*> widgets);
/// The same with controls that share the spare width.
QWidget* evenRow(std::initializer_list<QWidget*> widgets);

} // namespace chancery::ui
