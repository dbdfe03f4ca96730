#include "ui/bingo/ListBar.h"

#include "core/bingo/editing/Edits.h"
#include "ui/common/Controls.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/WrappingRow.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace chancery::ui {
namespace {

bool hasLayoutOptions(const bingo::GoalList& list) {
    return bingo::usesSrlLayout(list.generator) && !list.script;
}

int modeIndexOf(const bingo::GoalList& list) {
    return static_cast<int>(bingo::infoOf(list.generator).modes.indexOf(list.activeMode()));
}

void setModeIndexOf(bingo::GoalList& list, int index) {
    bingo::setMode(list, bingo::infoOf(list.generator).modes.value(index));
}

int sizeIndexOf(const bingo::GoalList& list) {
    return list.size - bingo::Geometry::smallest;
}

void setSizeIndexOf(bingo::GoalList& list, int index) {
    list.size = bingo::Geometry::smallest + std::max(0, index);
}

/// The goals' own names come first, and then each translation.
int languageIndexOf(const bingo::GoalList& list) {
    return static_cast<int>(bingo::languagesOf(list).indexOf(list.language)) + 1;
}

void setLanguageIndexOf(bingo::GoalList& list, int index) {
    list.language = bingo::languagesOf(list).value(index - 1);
}

} // namespace

ListBar::ListBar(ListDocument& document)
    : m_document(document), m_generator(new QComboBox), m_mode(new QComboBox), m_language(new QComboBox),
      m_size(new QComboBox), m_sizePart(pane(across({labelFor(Tr::tr("Si&ze"), m_size), m_size}))),
      m_modePart(pane(across({labelFor(Tr::tr("&Mode"), m_mode), m_mode}))),
      m_languagePart(pane(across({labelFor(Tr::tr("&Language"), m_language), m_language}))) {
    m_generator->setObjectName("generator");
    m_size->setObjectName("boardSize");
    for (int size = bingo::Geometry::smallest; size <= bingo::Geometry::largest; ++size)
        m_size->addItem(QString("%1 × %1").arg(size));
    m_mode->setObjectName("mode");
    m_language->setObjectName("language");
    m_mode->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_language->setMinimumContentsLength(6);
    m_generator->setPlaceholderText(Tr::tr("The file's own"));
    m_generator->setMaxVisibleItems(static_cast<int>(bingo::generators().size()));
    for (const bingo::GeneratorInfo& info : bingo::generators()) {
        m_generator->addItem(bingo::generatorTitle(info.generator));
        m_generator->setItemData(m_generator->count() - 1, plainHtml(bingo::generatorSummary(info.generator)),
                                 Qt::ToolTipRole);
    }
    auto* layout = new WrappingRow({pane(across({labelFor(Tr::tr("&Generator"), m_generator), m_generator})),
                                    m_sizePart, m_modePart, m_languagePart});
    layout->setSpacing(margin);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    // The choices are offered before the bindings pick among them.
    connect(m_generator, &QComboBox::activated, this, &ListBar::chooseGenerator);
    connect(&document, &DocumentBase::changed, this, &ListBar::follow);
    follow();
    bindField(m_size, document, Tr::tr("Change Size"), sizeIndexOf, setSizeIndexOf);
    bindField(m_mode, document, Tr::tr("Change Mode"), modeIndexOf, setModeIndexOf);
    bindField(m_language, document, Tr::tr("Change Language"), languageIndexOf, setLanguageIndexOf);
}

void ListBar::chooseGenerator(int index) {
    emit generatorWanted(bingo::generators()[index].generator);
    follow();
}

void ListBar::follow() {
    const bingo::GoalList& list = m_document.value();
    const QStringList languages = hasLayoutOptions(list) ? bingo::languagesOf(list) : QStringList();
    m_generator->setCurrentIndex(list.script ? -1 : static_cast<int>(list.generator));
    setChoices(m_mode, bingo::infoOf(list.generator).modes);
    setChoices(m_language, QStringList{"name"} + languages);
    m_sizePart->setVisible(bingo::takesSizes(list.generator) && !list.script);
    m_modePart->setVisible(hasLayoutOptions(list));
    m_languagePart->setVisible(!languages.isEmpty());
}

} // namespace chancery::ui
