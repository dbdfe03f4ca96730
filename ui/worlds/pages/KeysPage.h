#pragma once

#include "ui/worlds/file/FileList.h"

#include <QWidget>

namespace chancery::ui {

class MapView;

/// The names of each lock's key and door. Those that the maze made up are there to be typed over.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage(TemplateDocument& document, const MapView& map);

    const FileList& list() const { return m_list; }

private:
    FileList makeList(TemplateDocument& document);
    QList<Json> pairsIn(const Json& root) const;

    const MapView& m_map;
    FileList m_list;
};

} // namespace chancery::ui
