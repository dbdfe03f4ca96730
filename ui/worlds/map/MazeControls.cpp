#include "ui/worlds/map/MazeControls.h"

#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"

#include <QBoxLayout>

namespace chancery::ui {

using worlds::MazeShape;

MazeControls::MazeControls(TemplateDocument& document, int usualSize) : m_document(document), m_usualSize(usualSize) {
    QComboBox* style = addStyle();
    QSpinBox* width = addNumber("width", Tr::tr("Width"), 1, worlds::largestMaze, &MazeShape::width);
    QSpinBox* height = addNumber("height", Tr::tr("Height"), 1, worlds::largestMaze, &MazeShape::height);
    QSpinBox* locks = addNumber("locks", Tr::tr("Locks"), 0, worlds::mostLocks, &MazeShape::locks);
    setLayout(across({style, width, plainLabel("×"), height, labelFor(Tr::tr("Locks"), locks), locks}));
}

MazeShape MazeControls::shapeIn(const Json& root) const {
    const Json maze = root["version"].toInteger() > 1 ? root["maze"] : Json();
    const auto number = [&maze](const char* key, int least, int most, int usual) {
        return static_cast<int>(std::clamp<qint64>(maze[key].toInteger(usual), least, most));
    };
    return {number("width", 1, worlds::largestMaze, m_usualSize), number("height", 1, worlds::largestMaze, m_usualSize),
            worlds::styleNamed(maze["style"].toString()).value_or(worlds::Style::Classic),
            number("locks", 0, worlds::mostLocks, 0)};
}

void MazeControls::store(Json& root, const MazeShape& wanted) const {
    if (wanted == shapeIn(root))
        return;

    // All four, since the command line would take another size for one that is left out.
    storeAt(root, {"maze", "style"}, worlds::styleKey(wanted.style));
    storeAt(root, {"maze", "width"}, wanted.width);
    storeAt(root, {"maze", "height"}, wanted.height);
    storeAt(root, {"maze", "locks"}, wanted.locks);
}

bool MazeControls::goTo(const JsonPath& path) {
    QWidget* field = m_fields.value(path);
    if (field)
        field->setFocus();
    return field != nullptr;
}

QComboBox* MazeControls::addStyle() {
    QComboBox* field = choiceField({Tr::tr("Classic"), Tr::tr("Winding"), Tr::tr("Dungeon")});
    field->setObjectName("maze.style");
    field->setAccessibleName(Tr::tr("Style"));
    field->setToolTip(Tr::tr("Classic leads out to the north and east, Winding favours no direction, and Dungeon has "
                             "chambers and corridors"));
    m_fields.insert({"maze", "style"}, field);

    const auto get = [this](const Json& root) { return static_cast<int>(shapeIn(root).style); };
    const auto set = [this](Json& root, int index) {
        MazeShape wanted = shapeIn(root);
        wanted.style = static_cast<worlds::Style>(index);
        store(root, wanted);
    };
    bindField(field, m_document, Tr::tr("Edit %1").arg(Tr::tr("Style")), get, set);
    return field;
}

QSpinBox* MazeControls::addNumber(const QString& key, const QString& title, int least, int most, int MazeShape::*part) {
    QSpinBox* field = numberField(least, most);
    field->setObjectName("maze." + key);
    field->setAccessibleName(title);
    field->setToolTip(title);
    m_fields.insert({"maze", key}, field);

    const auto get = [this, part](const Json& root) { return shapeIn(root).*part; };
    const auto set = [this, part](Json& root, int number) {
        MazeShape wanted = shapeIn(root);
        wanted.*part = number;
        store(root, wanted);
    };
    bindField(field, m_document, Tr::tr("Edit %1").arg(title), get, set);
    return field;
}

} // namespace chancery::ui
