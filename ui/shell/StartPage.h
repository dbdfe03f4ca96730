#pragma once

#include <QWidget>

namespace chancery::ui {

class DocumentManager;
struct DocumentType;

/// What a tab shows once its last document is closed: New, Open and the examples.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(const DocumentType& type, DocumentManager& documents);

signals:
    void openRequested();
};

} // namespace chancery::ui
