#pragma once

#include "core/rooms/generate/Design.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace chancery::ui {

class OpenDocument;
class SeedField;

/// What the designer is asked for: a size and blocks, and the rest under "More options".
class DesignForm : public QWidget {
public:
    DesignForm();

    rooms::DesignRequest requestFromNothing() const;
    /// The room keeps its own goals or sink, if it has any.
    rooms::DesignRequest requestToImprove(const rooms::Level& level) const;
    /// Moves on to a fresh seed, unless the one showing is locked or has not been used.
    rooms::DesignOptions nextOptions();

    void rememberIn(OpenDocument& document);

private:
    QWidget* createMoreOptions();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_blocks;
    QComboBox* m_ends;
    QComboBox* m_aim;
    QComboBox* m_symmetry;
    QSpinBox* m_count;
    QSpinBox* m_seconds;
    QSpinBox* m_rooms;
    SeedField* m_seed;
    bool m_isSeedUsed = false;
};

} // namespace chancery::ui
