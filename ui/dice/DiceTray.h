#pragma once

#include "ui/dice/RollHistory.h"

#include <QWidget>

namespace chancery::ui {

/// One roll: its total, and each die as it fell.
class DiceTray : public QWidget {
    Q_OBJECT

public:
    DiceTray();

    void setRecord(const std::optional<RollRecord>& record);
    QSize sizeHint() const override { return {400, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString legend() const;
    void paintDice(QPainter& painter, const QRectF& area) const;

    std::optional<RollRecord> m_record;
};

} // namespace chancery::ui
