#pragma once

#include "ui/bingo/views/GoalTable.h"

#include <QWidget>

class QComboBox;

namespace chancery::ui {

/// The list's generator, mode, language and size.
class ListBar : public QWidget {
    Q_OBJECT

public:
    explicit ListBar(ListDocument& document);

signals:
    /// The list is not changed: converting it needs the author's consent.
    void generatorWanted(chancery::bingo::Generator generator);

private:
    void chooseGenerator(int index);
    void follow();

    ListDocument& m_document;
    QComboBox* m_generator;
    QComboBox* m_mode;
    QComboBox* m_language;
    QComboBox* m_size;
    QWidget* m_sizePart;
    QWidget* m_modePart;
    QWidget* m_languagePart;
};

} // namespace chancery::ui
