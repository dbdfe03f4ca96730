#include "ui/worlds/pages/RoomPage.h"

#include "core/worlds/Edits.h"
#include "core/worlds/Prose.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"
#include "ui/common/TextArea.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/worlds/file/HandEdits.h"
#include "ui/worlds/map/MapView.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace chancery::ui {
namespace {

/// Reached from the keyboard it is selected, as the one-line fields around it are, so that typing replaces it.
class DescriptionField : public TextArea {
protected:
    void focusInEvent(QFocusEvent* event) override {
        TextArea::focusInEvent(event);
        if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
            selectAll();
    }

    void focusOutEvent(QFocusEvent* event) override {
        TextArea::focusOutEvent(event);
        if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
            return;

        QTextCursor caret = textCursor();
        caret.clearSelection();
        setTextCursor(caret);
    }
};

} // namespace

using worlds::Room;

RoomPage::RoomPage(TemplateDocument& document, const MapView& map)
    : m_document(document), m_map(map), m_heading(heading({})), m_pinned(new QCheckBox(Tr::tr("Pinned"))),
      m_reset(makeCommand(this, "resetRoom", Tr::tr("Reset"), {}, "", [this] { resetRoom(); })),
      m_template(new QComboBox), m_name(new QLineEdit), m_lockNote(note()), m_things(makeThingList()) {
    m_heading->setObjectName("roomHeading");
    m_lockNote->setObjectName("roomLocks");
    m_reset->setToolTip(Tr::tr("Remove the edits of this room and its exits"));
    auto* description = new DescriptionField;
    description->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* fields = new QWidget;
    QFormLayout* form = fieldRows(fields);
    form->setRowWrapPolicy(QFormLayout::DontWrapRows);
    addField(form, Tr::tr("Name"), "roomName", bindText(m_name, "name", Tr::tr("Name"), &Room::name));
    addField(form, Tr::tr("Description"), "roomDescription",
             bindText(description, "description", Tr::tr("Description"), &Room::description));
    addField(form, Tr::tr("Smell"), "roomSmell", bindText(new QLineEdit, "smell", Tr::tr("Smell"), &Room::smell));
    addField(form, Tr::tr("Template"), "roomTemplate", m_template);
    form->addRow(plainLabel(Tr::tr("Exits")), makeExitBoxes());
    bindTemplate();
    bindPin();

    QBoxLayout* column = down(
        {pane(across({m_heading, nullptr, m_pinned, plainButton(m_reset)})), fields, m_lockNote, m_things.editor()});
    column->setStretchFactor(fields, 1);
    column->setStretchFactor(m_things.editor(), 1);
    setLayout(column);

    connect(m_name, &QLineEdit::returnPressed, description,
            [description] { description->setFocus(Qt::TabFocusReason); });
    connect(&map, &MapView::shown, this, &RoomPage::followMap);
    connect(&document, &DocumentBase::changed, this, &RoomPage::followFile);
    followMap();
}

const worlds::World& RoomPage::world() const {
    return m_map.world();
}

worlds::Place RoomPage::place() const {
    return m_shown;
}

const Room* RoomPage::room() const {
    return world().roomAt(place());
}

Json RoomPage::editIn(const Json& root) const {
    return valueAt(root, roomEditPath(root, world(), place()));
}

void RoomPage::setPart(Json& root, const QString& key, const Json& value) const {
    if (room())
        setRoomPart(root, world(), place(), key, value);
}

FileList RoomPage::makeThingList() {
    const auto get = [this](const Json& root) {
        const Json edit = editIn(root);
        return (edit.contains("things") || !room() ? edit["things"] : worlds::thingsToJson(*room())).items();
    };
    const auto set = [this](Json& root, const QList<Json>& rows) { setPart(root, "things", Json::array(rows)); };
    const auto blank = [](const Json*) { return Json::object({{"name", Tr::tr("thing")}}); };
    const auto path = [this] { return roomEditPath(m_document.value(), world(), place()) << "things"; };
    return {m_document,
            {"roomThings", Tr::tr("Things in this room"), path},
            {get, set, blank},
            {textColumn("name", {.title = Tr::tr("Thing"), .width = 12}),
             textColumn("description", {.title = Tr::tr("Description")}),
             numberColumn("count", {.title = Tr::tr("Count"), .width = 4}, 1),
             checkColumn("npc", Tr::tr("NPC"), Tr::tr("A person or a creature.")),
             checkColumn("scenery", Tr::tr("Scenery"), Tr::tr("It can be examined, but not taken.")), pluralColumn()},
            this};
}

QWidget* RoomPage::makeExitBoxes() {
    auto* row = new WrappingRow;
    for (const worlds::Way way : worlds::compassWays) {
        auto* box = new QCheckBox(worlds::wayName(way));
        box->setObjectName("exit." + worlds::wayKey(way));
        row->addWidget(box);
        m_exits.insert(way, box);

        const auto get = [this, way](const Json& root) { return room() && isExitOpen(root, world(), place(), way); };
        const auto set = [this, way](Json& root, bool isOpen) { setExitOpen(root, world(), place(), way, isOpen); };
        m_bindings << bindField(box, m_document, Tr::tr("Edit %1").arg(Tr::tr("Exits")), get, set);
    }
    return pane(row);
}

template <class Field>
Field* RoomPage::bindText(Field* field, const char* key, const QString& title, QString Room::*part) {
    const auto get = [this, key, part](const Json& root) {
        return editIn(root)[key].toString(room() ? room()->*part : QString());
    };
    const auto set = [this, key](Json& root, const QString& text) { setPart(root, key, text); };
    m_bindings << bindField(field, m_document, Tr::tr("Edit %1").arg(title), get, set);
    return field;
}

void RoomPage::bindTemplate() {
    m_template->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto get = [this](const Json& root) {
        setChoices(m_template, templateIdsOf(root));
        const QString drawn = room() ? world().templateIds[room()->templateIndex] : QString();
        return m_template->findText(editIn(root)["template"].toString(drawn));
    };
    const auto set = [this](Json& root, int index) { setPart(root, "template", m_template->itemText(index)); };
    m_bindings << bindField(m_template, m_document, Tr::tr("Edit %1").arg(Tr::tr("Template")), get, set);
}

void RoomPage::bindPin() {
    m_pinned->setObjectName("roomPinned");
    m_pinned->setToolTip(Tr::tr("A new seed leaves a pinned room as it is"));
    const auto get = [this](const Json& root) { return editIn(root).contains("pinned"); };
    const auto set = [this](Json& root, bool isPinned) {
        setPart(root, "pinned", isPinned ? worlds::pinToJson(world(), *room()) : Json());
    };
    m_bindings << bindField(m_pinned, m_document, Tr::tr("Pin or Unpin the Room"), get, set);
}

void RoomPage::focusName() {
    m_name->setFocus();
    m_name->selectAll();
}

void RoomPage::togglePin() {
    m_pinned->click();
}

void RoomPage::resetRoom() {
    m_document.edit(Tr::tr("Reset the Room"), [this](Json& root) { removeEditsOf(root, world(), place()); });
}

void RoomPage::followFile() {
    const bool isPinned = editIn(m_document.value()).contains("pinned");
    m_reset->setEnabled(hasEditsOf(m_document.value(), world(), place()));
    m_template->setEnabled(!isPinned);
    m_template->setToolTip(isPinned ? Tr::tr("Unpin the room to change its template") : QString());
}

void RoomPage::followMap() {
    const bool hasMoved = std::exchange(m_shown, m_map.chosen()) != m_map.chosen();
    if (hasMoved) {
        m_document.endMerging();
        m_things.reload();
    }
    setEnabled(room() != nullptr);
    m_heading->setText(room() ? Tr::tr("Room %1").arg(world().numberAt(place())) : QString());
    m_lockNote->setText(lockNote());
    m_lockNote->setVisible(!m_lockNote->text().isEmpty());

    // The two outer rooms of a maze keep their one exit, and nothing leads into rock.
    for (const worlds::Way way : worlds::compassWays) {
        const worlds::Place next = place().toward(way);
        const auto& shape = world().shape;
        m_exits.value(way)->setEnabled(!shape ||
                                       (shape->contains(place()) && shape->contains(next) && world().roomAt(next)));
    }
    for (FieldBinding* binding : std::as_const(m_bindings))
        binding->refresh();
    m_things.refresh();
    followFile();
}

QString RoomPage::lockNote() const {
    QStringList lines;
    for (int index = 0; index < world().locks.size(); ++index) {
        const worlds::Lock& lock = world().locks[index];
        if (lock.keyPlace == place() || lock.side.place == place() || lock.side.beyond() == place())
            lines << worlds::lockLine(world(), index);
    }
    return lines.mid(0, 4).join(u'\n');
}

} // namespace chancery::ui
