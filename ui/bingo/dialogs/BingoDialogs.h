#pragma once

#include "core/bingo/Generator.h"
#include "ui/render/bingo/Cards.h"

#include <QWidget>

namespace chancery::ui {

/// The page that File > New shows: every generator, each with a sentence.
class GeneratorChooser : public QWidget {
    Q_OBJECT

public:
    GeneratorChooser();

signals:
    void chosen(chancery::bingo::Generator generator);
};

struct CardOptions {
    int count = 10;
    render::CardSheet sheet{.paper = render::usualPaper()};
    QString title;
};

/// Nothing if the user cancels.
std::optional<CardOptions> askCardOptions(QWidget* parent, const CardOptions& last, const QString& firstSeed);

} // namespace chancery::ui
