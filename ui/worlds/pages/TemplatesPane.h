#pragma once

#include "core/tables/Book.h"
#include "ui/worlds/file/FileList.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QTabWidget;

namespace chancery::ui {

class DirectiveEdit;
class FieldBinding;
class TemplateRules;

/// The list of room templates above the form of the chosen one.
class TemplatesPane : public QWidget {
    Q_OBJECT

public:
    explicit TemplatesPane(TemplateDocument& document);

    void showProblems(const Diagnostics& problems);
    /// `path` begins with "rooms".
    void goTo(const JsonPath& path);
    void selectTemplate(int index);
    void showRules();

private:
    QWidget* addList(const FileList::Identity& identity, const QList<FileColumn>& columns,
                     const std::function<Json()>& blank);
    QWidget* buildTemplateList();
    QWidget* buildTextPage();
    void addText(QGridLayout& grid, const QString& key, const QString& title, int lines);
    QWidget* buildEntryList(const QString& key, const QString& title);
    QWidget* buildFeatureList();
    JsonPath templatePath() const;
    JsonPath ownerPath() const;
    void followSelection();
    void followTables();
    Result<QString> sample(const QString& key, const QString& text, random::Random& draws) const;
    void offerOwners();
    void reloadForm();

    TemplateDocument& m_document;
    int m_template = 0;
    QList<FileList> m_lists; ///< The templates first.
    QMap<QString, DirectiveEdit*> m_texts;
    QList<FieldBinding*> m_textBindings;
    QTabWidget* m_form;
    QComboBox* m_owner;
    TemplateRules* m_rules;
    Json m_tableRows;
    tables::Book m_book; ///< Made of those rows, for the samples.
    Diagnostics m_problems;
};

} // namespace chancery::ui
