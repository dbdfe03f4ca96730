#pragma once

#include "core/encounters/Campaign.h"
#include "ui/documents/Document.h"

#include <QWidget>

class QLineEdit;

namespace chancery::ui {

class TableView;

/// The route, watches and check of the next journey, which are saved with the campaign.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    explicit PlanForm(Document<encounters::Campaign>& document);

    /// Gives the focus to the field of a problem of the plan.
    void goTo(const Anchor& anchor);

private:
    TableView* routeView();
    QStringList locationNames() const;
    void bindFields();

    Document<encounters::Campaign>& m_document;
    TableView* m_route;
    QLineEdit* m_watches;
    QLineEdit* m_check;
};

} // namespace chancery::ui
