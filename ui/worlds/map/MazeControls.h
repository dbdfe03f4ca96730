#pragma once

#include "core/worlds/World.h"
#include "ui/worlds/file/TemplateFile.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace chancery::ui {

/// The style, size and locks of the file's maze.
class MazeControls : public QWidget {
    Q_OBJECT

public:
    /// `usualSize` serves a file that gives none.
    MazeControls(TemplateDocument& document, int usualSize);

    worlds::MazeShape shape() const { return shapeIn(m_document.value()); }
    /// Writes what differs from the file's own shape.
    void store(Json& root, const worlds::MazeShape& wanted) const;
    /// Focuses the field of this path; false if there is none here.
    bool goTo(const JsonPath& path);

private:
    worlds::MazeShape shapeIn(const Json& root) const;
    QComboBox* addStyle();
    QSpinBox* addNumber(const QString& key, const QString& title, int least, int most, int worlds::MazeShape::*part);

    TemplateDocument& m_document;
    int m_usualSize;
    QHash<JsonPath, QWidget*> m_fields;
};

} // namespace chancery::ui
