#include "ui/common/SeedField.h"

#include "core/common/Seed.h"
#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace chancery::ui {

SeedField::SeedField(QWidget* parent)
    : QWidget(parent), m_field(new QLineEdit),
      m_renew(makeAction(this, "newSeed", Tr::tr("&New Seed"), "shuffle", QKeySequence("Ctrl+R"))),
      m_back(makeAction(this, "previousSeed", Tr::tr("Previous Seed"), "back", QKeySequence("Ctrl+Shift+R"))),
      m_lock(makeAction(this, "lockSeed", Tr::tr("Lock Seed"), "unlocked")) {
    m_field->setObjectName("seed");
    m_field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 11);
    m_lock->setCheckable(true);
    QAction* copy = makeAction(this, "copySeed", Tr::tr("Copy Seed"), "copy");
    QBoxLayout* layout = across({labelFor(Tr::tr("Seed"), m_field), m_field, toolButton(m_renew), toolButton(m_back),
                                 toolButton(m_lock), toolButton(copy)});
    layout->setSpacing(0);
    layout->insertSpacing(2, gap / 2);
    layout->insertSpacing(1, gap);
    setLayout(layout);
    setFocusProxy(m_field);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_field, &QLineEdit::textEdited, this, &SeedField::followTyping);
    connect(m_field, &QLineEdit::editingFinished, this, [this] { m_isTyping = false; });
    connect(m_renew, &QAction::triggered, this, &SeedField::renew);
    connect(m_back, &QAction::triggered, this, &SeedField::stepBack);
    connect(m_lock, &QAction::toggled, this, &SeedField::followLock);
    connect(copy, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setText(m_seed); });
    display(makeSeed());
}

void SeedField::setSeed(const QString& seed) {
    m_isTyping = false;
    if (seed != m_seed)
        remember();
    display(seed);
}

void SeedField::startOn(const QString& seed) {
    m_earlier.clear();
    display(seed);
}

void SeedField::followTyping(const QString& text) {
    if (!std::exchange(m_isTyping, true)) // One history entry for a typed seed, not one for each key.
        remember();
    display(text);
}

void SeedField::stepBack() {
    m_isTyping = false;
    display(m_earlier.takeLast());
}

void SeedField::followLock(bool locked) {
    m_lock->setIcon(icon(locked ? "locked" : "unlocked"));
    m_field->setReadOnly(locked);
    updateActions();
}

void SeedField::renew() {
    if (!isLocked())
        setSeed(makeSeed());
}

bool SeedField::isLocked() const {
    return m_lock->isChecked();
}

void SeedField::remember() {
    if (!m_seed.isEmpty())
        m_earlier << m_seed;
}

void SeedField::display(const QString& seed) {
    if (m_field->text() != seed)
        m_field->setText(seed);
    updateActions();
    if (seed == m_seed)
        return;

    m_seed = seed;
    emit seedChanged(seed);
}

void SeedField::updateActions() {
    m_renew->setEnabled(!isLocked());
    m_back->setEnabled(!m_earlier.isEmpty() && !isLocked());
}

} // namespace chancery::ui
