#include "ui/shell/HelpWindow.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace chancery::ui {
namespace {

constexpr int pictureWidth = 760;

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        if (image.width() <= pictureWidth)
            return resource;
        image = image.scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

/// Qt's Markdown reader sets headings and tables tightly.
void loosen(QTextDocument& page, const QColor& rule) {
    QTextCursor edit(&page);
    edit.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
        format.setBottomMargin(8);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setBorderBrush(rule);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), m_browser(new ManualBrowser) {
    setObjectName("helpWindow");
    setWindowTitle(Tr::tr("Chancery Manual"));
    m_browser->setAccessibleName(windowTitle());
    m_browser->setOpenExternalLinks(true);
    m_browser->document()->setDocumentMargin(2 * margin);
    QAction* back = makeAction(this, "helpBack", Tr::tr("Back"), "back", QKeySequence("Alt+Left"));
    back->setEnabled(false);
    QBoxLayout* layout = down({toolButton(back, Qt::ToolButtonTextBesideIcon), m_browser});
    layout->setContentsMargins(margin, gap, margin, margin);
    setLayout(layout);
    resize(pictureWidth + 100, 680);

    connect(back, &QAction::triggered, m_browser, &QTextBrowser::backward);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::sourceChanged, this,
            [this] { loosen(*m_browser->document(), palette().color(QPalette::Mid)); });
}

void HelpWindow::showPage(const QString& page) {
    m_browser->setSource(QUrl("qrc:/docs/" + page + ".md"));
    m_browser->setFocus();
    show();
    raise();
    activateWindow();
}

} // namespace chancery::ui
