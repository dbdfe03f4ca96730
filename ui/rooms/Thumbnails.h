#pragma once

#include "core/rooms/Level.h"

#include <QListView>

namespace chancery::ui {

/// A list of small pictures of levels, each drawn only while it can be seen.
class Thumbnails : public QListView {
    Q_OBJECT

public:
    struct Source {
        std::function<QString(int row)> text;
        /// A level, and the part of it to show.
        std::function<std::pair<rooms::Level, QRect>(int row)> picture;
    };

    Thumbnails(Source source, int pixels);

    /// Fills the width with as many pictures as fit, each over a caption of so many lines.
    void showAsGrid(int captionLines);

    /// Reads everything afresh. Neither of these emits `chosen`; -1 chooses nothing.
    void refresh(qsizetype count);
    void setCurrentRow(qsizetype row);
    int currentRow() const;

signals:
    void chosen(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void followSelection(const QItemSelection& selected, const QItemSelection& dropped);

    Model* m_model;
    int m_captionLines = 0;
    bool m_isQuiet = false;
};

} // namespace chancery::ui
