#pragma once

#include "core/worlds/World.h"
#include "ui/worlds/file/FileList.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace chancery::ui {

class FieldBinding;
class MapView;

/// The room that is chosen on the map. Each field shows what the seed gave until the author changes it.
class RoomPage : public QWidget {
    Q_OBJECT

public:
    RoomPage(TemplateDocument& document, const MapView& map);

    void focusName();
    void togglePin();
    void showProblems(const Diagnostics& problems) const { m_things.showProblems(problems); }

private:
    const worlds::World& world() const;
    worlds::Place place() const;
    /// Null until the first world is built.
    const worlds::Room* room() const;
    Json editIn(const Json& root) const;
    void setPart(Json& root, const QString& key, const Json& value) const;

    FileList makeThingList();
    QWidget* makeExitBoxes();
    template <class Field>
    Field* bindText(Field* field, const char* key, const QString& title, QString worlds::Room::*part);
    void bindTemplate();
    void bindPin();
    void resetRoom();
    void followFile();
    void followMap();
    QString lockNote() const;

    TemplateDocument& m_document;
    const MapView& m_map;
    worlds::Place m_shown;
    QLabel* m_heading;
    QCheckBox* m_pinned;
    QAction* m_reset;
    QComboBox* m_template;
    QLineEdit* m_name;
    QLabel* m_lockNote;
    QHash<worlds::Way, QCheckBox*> m_exits;
    QList<FieldBinding*> m_bindings;
    FileList m_things;
};

} // namespace chancery::ui
