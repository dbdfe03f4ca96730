#include "ui/bingo/ListBar.h"

#include "core/bingo/Edits.h"
#include "ui/common/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace chancery::ui {

ListBar::ListBar(ListDocument& document)
    : m_document(document), m_generator(new QComboBox), m_mode(new QComboBox), m_language(new QComboBox),
      m_modePart(pane(across({labelFor(Tr::tr("&Mode"), m_mode), m_mode}))),
      m_languagePart(pane(across({labelFor(Tr::tr("&Language"), m_language), m_language}))) {
    m_generator->setObjectName("generator");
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
    QBoxLayout* layout = across({pane(across({labelFor(Tr::tr("&Generator"), m_generator), m_generator})), m_modePart,
                                 m_languagePart, nullptr});
    layout->setSpacing(margin);
    setLayout(layout);

    connect(m_generator, &QComboBox::activated, this, [this](int index) {
        emit generatorWanted(bingo::generators()[index].generator);
        follow();
    });
    connect(m_mode, &QComboBox::textActivated, this, [this](const QString& mode) {
        m_document.edit(Tr::tr("Change Mode"), [mode](bingo::GoalList& list) { bingo::setMode(list, mode); });
    });
    connect(m_language, &QComboBox::activated, this, [this](int index) {
        const QString language = index == 0 ? QString() : m_language->itemText(index);
        m_document.edit(Tr::tr("Change Language"), [&language](bingo::GoalList& list) { list.language = language; });
    });
    connect(&document, &DocumentBase::changed, this, &ListBar::follow);
    follow();
}

void ListBar::follow() {
    const auto offer = [](QComboBox* box, const QStringList& items, const QString& current) {
        box->clear();
        box->addItems(items);
        box->setCurrentText(current);
    };
    const bingo::GoalList& list = m_document.value();
    const bool hasOptions = bingo::usesSrlLayout(list.generator) && !list.script;
    const QStringList languages = hasOptions ? bingo::languagesOf(list) : QStringList();
    m_generator->setCurrentIndex(list.script ? -1 : static_cast<int>(list.generator));
    offer(m_mode, bingo::infoOf(list.generator).modes, list.activeMode());
    offer(m_language, QStringList{"name"} + languages, list.language);
    m_modePart->setVisible(hasOptions);
    m_languagePart->setVisible(!languages.isEmpty());
}

} // namespace chancery::ui
