#include "core/sheets/codecs/Markdown.h"
#include "core/sheets/codecs/Markup.h"
#include "tests/core/sheets/Grids.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace sheets;

class TestMarkdown : public QObject {
    Q_OBJECT

private slots:
    void dropsMarksAndKeepsText_data() {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("plain");
        QTest::newRow("marks") << "**Otters** at _play_, `2d4`"
                               << "Otters at play, 2d4";
        QTest::newRow("link") << "[Log drivers](a.md)"
                              << "Log drivers";
        QTest::newRow("references") << "Miller &amp; sons &#124; caf&eacute; \\*"
                                    << "Miller & sons | café *";
        QTest::newRow("sums and names") << "2*3*4 snake_case_name"
                                        << "2*3*4 snake_case_name";
        QTest::newRow("no blocks") << "1. *a*"
                                   << "1. a";
        QTest::newRow("tags") << "Beat <boss><br>with <b>fire</b>"
                              << "Beat <boss> with fire";
        QTest::newRow("placeholder") << "{{X}} crab[[s]]"
                                     << "{{X}} crab[[s]]";
    }

    void dropsMarksAndKeepsText() {
        QFETCH(QString, marked);
        QTEST(plainMarkdown(marked), "plain");
    }

    void htmlBecomesLines() {
        QCOMPARE(plainHtml("<p>Salt &amp; <b>pepper</b></p><p>1 < 2<br/>&lt;i&gt; *a*</p>"),
                 "Salt & pepper\n1 < 2\n<i> *a*");
    }

    void findsTables_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("gist");
        QTest::newRow("after prose") << "## Wood ##\nRoll:\n|a|b|\n|-|:-:|\n|1|x \\| y|\n^id"
                                     << "Wood/3:a|b/5:1|x | y";
        QTest::newRow("no outer bars") << "Wood\n===\n\na | b\n--- | ---\n1 | x | more"
                                       << "Wood/4:a|b/6:1|x|more";
        QTest::newRow("callout") << "> | a |\n> |---|\n> | 1 |"
                                 << "/1:a/3:1";
        QTest::newRow("number sign") << "# | a\n--|--\n1 | x"
                                     << "/1:#|a/3:1|x";
        QTest::newRow("front matter") << "---\ntags: a\n---\n|a|\n|-|"
                                      << "/4:a";
        QTest::newRow("fence and comment") << "~~~\n|a|\n|-|\n~~~\n<!--\n|b|\n|-|\n-->"
                                           << "";
        QTest::newRow("comment never closed") << "<!-- a\n|b|\n|-|"
                                              << "/2:b";
    }

    void findsTables() {
        QFETCH(QString, text);
        QTEST(gistOf(*markdownTables(*noteLines(text, {}), {})), "gist");
    }
};

CHANCERY_TEST(TestMarkdown)

} // namespace chancery::test

#include "TestMarkdown.moc"
