#include "ui/worlds/pages/KeysPage.h"

#include "ui/common/Controls.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/worlds/map/MapView.h"

#include <QBoxLayout>
#include <QLabel>

namespace chancery::ui {

KeysPage::KeysPage(TemplateDocument& document, const MapView& map) : m_map(map), m_list(makeList(document)) {
    const QString advice = Tr::tr("Set the number of locks above the map, then type over the names.");
    setLayout(down({note(advice), m_list.editor()}));
    setFocusProxy(m_list.editor());
    connect(&map, &MapView::shown, this, [this] { m_list.refresh(); });
}

FileList KeysPage::makeList(TemplateDocument& document) {
    const auto path = [] { return JsonPath{"maze", "keys"}; };
    JsonTable::Source source = FileList::sourceAt(path, [](const Json*) { return Json::object(); });
    source.get = [this](const Json& root) { return pairsIn(root); };
    return {
        document,
        {"keyTable", Tr::tr("Keys"), path, TableModel::Rows::Fixed, worlds::letterOf},
        source,
        {textColumn("key", {.title = Tr::tr("Key"), .help = Tr::tr("Without \"a\" or \"the\", which engines add.")}),
         textColumn("door", {.title = Tr::tr("Door")})},
        this};
}

QList<Json> KeysPage::pairsIn(const Json& root) const {
    QList<Json> pairs = root["maze"]["keys"].items();
    const QList<worlds::Lock>& locks = m_map.world().locks;
    pairs.resize(std::max(pairs.size(), locks.size()));
    for (qsizetype index = 0; index < locks.size(); ++index) {
        Json& pair = pairs[index];
        if (!pair.contains("key"))
            pair.set("key", locks[index].key);
        if (!pair.contains("door"))
            pair.set("door", locks[index].door);
    }
    return pairs;
}

} // namespace chancery::ui
