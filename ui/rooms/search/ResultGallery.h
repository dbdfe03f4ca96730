#pragma once

#include "core/rooms/generate/Gallery.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QSpinBox;

namespace chancery::ui {

class Thumbnails;

/// Pictures of results, which can be sorted and filtered by their measures, with the measures of the chosen one.
class ResultGallery : public QWidget {
    Q_OBJECT

public:
    /// The list is found by `name`, and its controls by that and "Sort", "Filter" and so on.
    explicit ResultGallery(const QString& name);

    /// What the user chose stays chosen, if it is still there; otherwise the first is. Emits nothing.
    void setCandidates(const QList<rooms::Candidate>& candidates);
    /// Null if none is showing.
    const rooms::Candidate* chosen() const;
    /// Those that pass the filter, in their order.
    const QList<rooms::Candidate>& shown() const { return m_shown; }
    bool isChosenByUser() const { return m_usersChoice.has_value(); }
    /// Treats what is chosen now as the user's choice.
    void keepChoice() { m_usersChoice = *chosen(); }
    void forgetChoice() { m_usersChoice.reset(); }

signals:
    /// By a click, a key, or a change of the order or the filter.
    void choiceMade();
    void activated();

private:
    QWidget* createFilterRow(const QString& name);
    rooms::GalleryView view() const;
    QString captionOf(int row) const;
    std::pair<rooms::Level, QRect> pictureOf(int row) const;
    void refresh();
    void rearrange();
    void followFilterMeasure();
    void choose(int row);
    void showMeasures();

    QList<rooms::Candidate> m_all;
    QList<rooms::Candidate> m_shown;
    std::optional<rooms::Candidate> m_usersChoice;

    QWidget* m_arranging = nullptr; ///< The order and the filter, which an empty gallery does without.
    QComboBox* m_sort;
    QAction* m_filters;
    QComboBox* m_filterMeasure;
    QComboBox* m_filterSide;
    QSpinBox* m_filterValue;
    Thumbnails* m_pictures;
    QLabel* m_measures;
};

} // namespace chancery::ui
