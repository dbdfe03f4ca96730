#include "ui/shell/StartPage.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/documents/DocumentManager.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace chancery::ui {

StartPage::StartPage(const DocumentType& type, DocumentManager& documents) {
    setObjectName("startPage");
    QLabel* sign = plainLabel();
    sign->setPixmap(icon(type.id, IconTone::Accent).pixmap(QSize(48, 48), devicePixelRatio()));
    sign->setAlignment(Qt::AlignCenter);

    QAction* open = makeAction(this, "startOpen", Tr::tr("Open a File"));
    QAction* fresh = makeAction(this, "startNew", Tr::tr("Start a New One"));
    connect(open, &QAction::triggered, this, &StartPage::openRequested);
    connect(fresh, &QAction::triggered, this, [&type, &documents] { documents.startNew(type); });
    QPushButton* openButton = primaryButton(open);

    QBoxLayout* column = down({nullptr, sign, openButton, plainButton(fresh)});
    for (const DocumentType::Starter& starter : type.starters) {
        QAction* action = makeAction(this, "start:" + starter.id, starter.title);
        connect(action, &QAction::triggered, this,
                [&type, &documents, starter] { documents.startNew(type, starter.id); });
        column->addWidget(plainButton(action));
    }
    column->addSpacing(margin);
    column->addWidget(note(Tr::tr("Examples")));
    for (const DocumentType::Example& example : type.examples) {
        QAction* action = makeAction(this, "start:" + example.path, withoutMnemonic(example.title));
        connect(action, &QAction::triggered, this,
                [&type, &documents, example] { documents.openExample(type, example); });
        column->addWidget(plainButton(action));
    }
    column->addStretch(1);

    setLayout(across({nullptr, pane(column), nullptr}));
    setFocusProxy(openButton);
}

} // namespace chancery::ui
