<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Chancery</name>
    <message>
        <source>A fixed board shows its goals in the order written.</source>
        <translation>Eine feste Karte zeigt ihre Ziele in der geschriebenen Reihenfolge.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn at random from the list of %n goal(s).</source>
        <translation>
            <numerusform>Zufällig aus der Liste mit %n Ziel gezogen.</numerusform>
            <numerusform>Zufällig aus der Liste mit %n Zielen gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes a goal from tier %1.</source>
        <translation>Es nimmt ein Ziel aus Stufe %1.</translation>
    </message>
    <message>
        <source>It has difficulty %1, but its goal was borrowed from tier %2.</source>
        <translation>Es hat Schwierigkeit %1, aber sein Ziel ist aus Stufe %2 geliehen.</translation>
    </message>
    <message>
        <source>It has the number %1, and its goal asked for %2.</source>
        <translation>Es hat die Nummer %1, und sein Ziel verlangte %2.</translation>
    </message>
    <message>
        <source>The goal has no Diff, so it took the first empty square.</source>
        <translation>Das Ziel hat kein Diff und nahm daher das erste freie Feld.</translation>
    </message>
    <message>
        <source>It has difficulty %1, and its goal takes %2 minutes.</source>
        <translation>Es hat Schwierigkeit %1, und sein Ziel dauert %2 Minuten.</translation>
    </message>
    <message>
        <source>the seed is empty</source>
        <translation>der Seed ist leer</translation>
    </message>
    <message>
        <source>The file&apos;s own generator chose this goal, so there is no explanation.</source>
        <translation>Der eigene Generator der Datei hat dieses Ziel gewählt; daher gibt es keine Erklärung.</translation>
    </message>
    <message>
        <source>Nothing was passed over.</source>
        <translation>Nichts wurde übergangen.</translation>
    </message>
    <message numerus="yes">
        <source>The board took %n attempt(s).</source>
        <translation>
            <numerusform>Die Karte brauchte %n Versuch.</numerusform>
            <numerusform>Die Karte brauchte %n Versuche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the list gave only %n different board(s)</source>
        <translation>
            <numerusform>die Liste ergab nur %n Karte</numerusform>
            <numerusform>die Liste ergab nur %n verschiedene Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped before any card was made</source>
        <translation>angehalten, bevor eine Karte fertig war</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) gave no new board</source>
        <translation>
            <numerusform>%n Seed ergab keine neue Karte</numerusform>
            <numerusform>%n Seeds ergaben keine neue Karte</numerusform>
        </translation>
    </message>
    <message>
        <source>no square asks for a goal that takes this long</source>
        <translation>kein Feld verlangt ein Ziel dieser Dauer</translation>
    </message>
    <message>
        <source>tier %1 is never read, so this goal is never dealt</source>
        <translation>Stufe %1 wird nie gelesen, daher wird dieses Ziel nie ausgeteilt</translation>
    </message>
    <message>
        <source>this entry is null, usually from a stray comma; delete it or name it</source>
        <translation>dieser Eintrag ist null, meist wegen eines überzähligen Kommas; löschen oder benennen Sie ihn</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) without a tier will never be dealt</source>
        <translation>
            <numerusform>%n Ziel ohne Stufe wird nie ausgeteilt</numerusform>
            <numerusform>%n Ziele ohne Stufe werden nie ausgeteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>this tier is missing</source>
        <translation>diese Stufe fehlt</translation>
    </message>
    <message>
        <source>this tier is missing, and the tiers look shifted by one</source>
        <translation>diese Stufe fehlt, und die Stufen scheinen um eins verschoben</translation>
    </message>
    <message>
        <source>this tier has no goals</source>
        <translation>diese Stufe hat keine Ziele</translation>
    </message>
    <message numerus="yes">
        <source>this tier has only %n goal(s); give it at least %1</source>
        <translation>
            <numerusform>diese Stufe hat nur %n Ziel; geben Sie ihr mindestens %1</numerusform>
            <numerusform>diese Stufe hat nur %n Ziele; geben Sie ihr mindestens %1</numerusform>
        </translation>
    </message>
    <message>
        <source>with only one goal in tier 25, every attempt at a board fails</source>
        <translation>mit nur einem Ziel in Stufe 25 scheitert jeder Versuch einer Karte</translation>
    </message>
    <message>
        <source>this generator needs an object with a name, not plain text; type the name again</source>
        <translation>dieser Generator braucht ein Objekt mit Namen, keinen bloßen Text; geben Sie den Namen neu ein</translation>
    </message>
    <message>
        <source>this generator needs plain text, not an object; type the name again</source>
        <translation>dieser Generator braucht bloßen Text, kein Objekt; geben Sie den Namen neu ein</translation>
    </message>
    <message>
        <source>this goal has no name</source>
        <translation>dieses Ziel hat keinen Namen</translation>
    </message>
    <message>
        <source>the name has %1 characters, and a square on Bingosync holds 255</source>
        <translation>der Name hat %1 Zeichen, und ein Feld bei Bingosync fasst 255</translation>
    </message>
    <message>
        <source>a name of %1 characters is hard to read in a square</source>
        <translation>ein Name mit %1 Zeichen ist in einem Feld schwer zu lesen</translation>
    </message>
    <message>
        <source>the name has a control character, or a space that is doubled or at one end</source>
        <translation>der Name enthält ein Steuerzeichen oder ein Leerzeichen, das doppelt ist oder am Rand steht</translation>
    </message>
    <message>
        <source>the name seems to have been read in the wrong encoding</source>
        <translation>der Name wurde offenbar in der falschen Kodierung gelesen</translation>
    </message>
    <message>
        <source>the same name as %1</source>
        <translation>derselbe Name wie %1</translation>
    </message>
    <message>
        <source>the name differs only in case or spaces from %1</source>
        <translation>der Name weicht nur in Großschreibung oder Leerzeichen von %1 ab</translation>
    </message>
    <message>
        <source>the field %1 is ignored; the generator reads %2</source>
        <translation>das Feld %1 wird ignoriert; der Generator liest %2</translation>
    </message>
    <message>
        <source>the generator %1 does not read %2</source>
        <translation>der Generator %1 liest %2 nicht</translation>
    </message>
    <message>
        <source>the type %1 is listed twice, so it counts twice</source>
        <translation>der Typ %1 steht zweimal da und zählt daher doppelt</translation>
    </message>
    <message>
        <source>a blank type still matches every other like it</source>
        <translation>auch ein leerer Typ passt zu jedem anderen leeren</translation>
    </message>
    <message>
        <source>the type %1 has a comma, so it is probably two in one pair of quotes</source>
        <translation>der Typ %1 enthält ein Komma; vermutlich sind es zwei in einem Paar Anführungszeichen</translation>
    </message>
    <message>
        <source>the type %1 does not match %2; merge them if they mean the same</source>
        <translation>der Typ %1 passt nicht zu %2; führen Sie beide zusammen, wenn sie dasselbe meinen</translation>
    </message>
    <message>
        <source>no other goal has the type %1</source>
        <translation>kein anderes Ziel hat den Typ %1</translation>
    </message>
    <message>
        <source>this goal needs &quot;types&quot;, even if empty, because others have them</source>
        <translation>dieses Ziel braucht „types“, notfalls leer, weil andere sie haben</translation>
    </message>
    <message>
        <source>&quot;child&quot; should be &quot;yes&quot; or &quot;no&quot;</source>
        <translation>„child“ sollte „yes“ oder „no“ sein</translation>
    </message>
    <message>
        <source>this goal needs both an id and a time</source>
        <translation>dieses Ziel braucht eine ID und eine Dauer</translation>
    </message>
    <message>
        <source>the same id as %1, so they never share a board</source>
        <translation>dieselbe ID wie %1; beide stehen nie auf einer Karte</translation>
    </message>
    <message>
        <source>the filter of %1 should be &quot;min&quot; or &quot;max&quot;, a space and a whole number</source>
        <translation>der Filter von %1 sollte aus „min“ oder „max“, einem Leerzeichen und einer ganzen Zahl bestehen</translation>
    </message>
    <message>
        <source>no goal has the type %1</source>
        <translation>kein Ziel hat den Typ %1</translation>
    </message>
    <message>
        <source>this goal has no text, so its square shows %1</source>
        <translation>dieses Ziel hat keinen Text, daher zeigt sein Feld %1</translation>
    </message>
    <message>
        <source>the type %1 is not in &quot;bingoTypes&quot;, so it has no limit</source>
        <translation>der Typ %1 steht nicht in „bingoTypes“ und hat daher keine Grenze</translation>
    </message>
    <message>
        <source>it excludes %1, which is no goal&apos;s key</source>
        <translation>es schließt %1 aus, aber kein Ziel hat diesen Schlüssel</translation>
    </message>
    <message>
        <source>it excludes %1, which does not exclude it, so both can appear</source>
        <translation>es schließt %1 aus, aber nicht umgekehrt; daher können beide vorkommen</translation>
    </message>
    <message>
        <source>the synergy %1 is no goal&apos;s key, and no other goal lists it</source>
        <translation>die Synergie %1 ist kein Schlüssel eines Ziels, und kein anderes Ziel nennt sie</translation>
    </message>
    <message>
        <source>Diff should be a whole number from 0 to 25</source>
        <translation>Diff sollte eine ganze Zahl von 0 bis 25 sein</translation>
    </message>
    <message>
        <source>some goals have a Diff and %1 do not, so goals will land off their numbers</source>
        <translation>manche Ziele haben ein Diff und %1 nicht; daher landen Ziele neben ihren Nummern</translation>
    </message>
    <message>
        <source>no goal has Diff %1</source>
        <translation>kein Ziel hat Diff %1</translation>
    </message>
    <message>
        <source>first at seed %1</source>
        <translation>zuerst bei Seed %1</translation>
    </message>
    <message>
        <source>%1 of %2 seeds fail; %3</source>
        <translation>%1 von %2 Seeds scheitern; %3</translation>
    </message>
    <message>
        <source>%1 of %2 boards have one goal on two squares</source>
        <translation>%1 von %2 Karten haben ein Ziel auf zwei Feldern</translation>
    </message>
    <message>
        <source>%1 of %2 boards have a type twice on a line: the types are too broad for the tiers</source>
        <translation>%1 von %2 Karten haben einen Typ zweimal in einer Reihe: Die Typen sind zu weit für die Stufen</translation>
    </message>
    <message>
        <source>%1 of %2 boards have a goal and another that it excludes</source>
        <translation>%1 von %2 Karten haben ein Ziel und ein anderes, das es ausschließt</translation>
    </message>
    <message>
        <source>%1 of %2 boards go over a type&apos;s limit or the score budget</source>
        <translation>%1 von %2 Karten überschreiten die Grenze eines Typs oder das Punktebudget</translation>
    </message>
    <message>
        <source>synergies grow the pool past 10000 entries for %1 seeds, which slows Bingosync; %2 boards were made</source>
        <translation>Synergien lassen den Vorrat bei %1 Seeds über 10000 Einträge wachsen, was Bingosync bremst; %2 Karten wurden erzeugt</translation>
    </message>
    <message numerus="yes">
        <source>this goal is on none of %n board(s)</source>
        <translation>
            <numerusform>dieses Ziel steht auf keiner von %n Karte</numerusform>
            <numerusform>dieses Ziel steht auf keiner von %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 will be dropped from %n goal(s).</source>
        <translation>
            <numerusform>%1 wird bei %n Ziel entfernt.</numerusform>
            <numerusform>%1 wird bei %n Zielen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 will be ignored on %n goal(s).</source>
        <translation>
            <numerusform>%1 wird bei %n Ziel ignoriert.</numerusform>
            <numerusform>%1 wird bei %n Zielen ignoriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s own generator will be ignored, so the boards will change.</source>
        <translation>Der eigene Generator der Datei wird ignoriert; die Karten ändern sich also.</translation>
    </message>
    <message>
        <source>The settings of the old generator, and any lists for its other modes, will be dropped.</source>
        <translation>Die Einstellungen des alten Generators und etwaige Listen für seine anderen Modi entfallen.</translation>
    </message>
    <message>
        <source>Types will lose their minutes.</source>
        <translation>Die Typen verlieren ihre Minuten.</translation>
    </message>
    <message>
        <source>Goals get times from their tiers, and each type counts for one minute; review both.</source>
        <translation>Ziele erhalten ihre Dauer aus der Stufe, und jeder Typ zählt eine Minute; prüfen Sie beides.</translation>
    </message>
    <message>
        <source>The mode %1 will be ignored.</source>
        <translation>Der Modus %1 wird ignoriert.</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) will wait for a tier.</source>
        <translation>
            <numerusform>%n Ziel wartet auf eine Stufe.</numerusform>
            <numerusform>%n Ziele warten auf eine Stufe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) beyond the last tier will be ignored.</source>
        <translation>
            <numerusform>%n Ziel jenseits der letzten Stufe wird ignoriert.</numerusform>
            <numerusform>%n Ziele jenseits der letzten Stufe werden ignoriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Subtypes</source>
        <translation>Untertypen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Ausschlüsse</translation>
    </message>
    <message>
        <source>Synergy</source>
        <translation>Synergie</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Row types</source>
        <translation>Reihentypen</translation>
    </message>
    <message>
        <source>Names with minutes, between commas, such as &quot;cave: 1.5, boat: 2&quot;.</source>
        <translation>Namen mit Minuten, durch Kommas getrennt, etwa „Höhle: 1.5, Boot: 2“.</translation>
    </message>
    <message>
        <source>The text of the square.</source>
        <translation>Der Text des Feldes.</translation>
    </message>
    <message>
        <source>How hard the goal is, from 1 up. A goal without a tier is never dealt.</source>
        <translation>Wie schwer das Ziel ist, ab 1. Ein Ziel ohne Stufe wird nie ausgeteilt.</translation>
    </message>
    <message>
        <source>The name by which other goals exclude or attract this one.</source>
        <translation>Der Name, unter dem andere Ziele dieses ausschließen oder anziehen.</translation>
    </message>
    <message>
        <source>Goals with the same id never share a board.</source>
        <translation>Ziele mit derselben ID stehen nie auf einer Karte.</translation>
    </message>
    <message>
        <source>What the goal has in common with others, between commas.</source>
        <translation>Was das Ziel mit anderen gemein hat, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>These clash with other goals&apos; types, but not with their subtypes.</source>
        <translation>Diese kollidieren mit den Typen anderer Ziele, aber nicht mit deren Untertypen.</translation>
    </message>
    <message>
        <source>A board has at most one goal of each group.</source>
        <translation>Eine Karte hat höchstens ein Ziel aus jeder Gruppe.</translation>
    </message>
    <message>
        <source>&quot;yes&quot; or &quot;no&quot;. A line of five child goals is avoided.</source>
        <translation>„yes“ oder „no“. Eine Reihe aus fünf Kind-Zielen wird vermieden.</translation>
    </message>
    <message>
        <source>1 to 25 asks for the square with that number; empty goes anywhere.</source>
        <translation>1 bis 25 verlangt das Feld mit dieser Nummer; leer passt überall.</translation>
    </message>
    <message>
        <source>Keys of goals that are set aside once this one is placed.</source>
        <translation>Schlüssel der Ziele, die beiseitegelegt werden, sobald dieses gesetzt ist.</translation>
    </message>
    <message>
        <source>Keys or group names that become more likely once this goal is placed.</source>
        <translation>Schlüssel oder Gruppennamen, die wahrscheinlicher werden, sobald dieses Ziel gesetzt ist.</translation>
    </message>
    <message>
        <source>What the goal takes from the board&apos;s score budget.</source>
        <translation>Was das Ziel vom Punktebudget der Karte verbraucht.</translation>
    </message>
    <message>
        <source>Minutes to complete the goal.</source>
        <translation>Minuten, um das Ziel zu erreichen.</translation>
    </message>
    <message>
        <source>Goals of higher weight are tried earlier.</source>
        <translation>Ziele mit höherem Gewicht werden früher versucht.</translation>
    </message>
    <message>
        <source>A translation, or a field that the generator ignores.</source>
        <translation>Eine Übersetzung oder ein Feld, das der Generator ignoriert.</translation>
    </message>
    <message>
        <source>the generator must be one of %1</source>
        <translation>der Generator muss einer von diesen sein: %1</translation>
    </message>
    <message>
        <source>&quot;goals&quot; must be an array</source>
        <translation>„goals“ muss ein Array sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>„%1“ muss Text sein</translation>
    </message>
    <message>
        <source>each row must be an object with &quot;goal&quot;</source>
        <translation>jede Zeile muss ein Objekt mit „goal“ sein</translation>
    </message>
    <message>
        <source>a tier must be a whole number from 0 to %1</source>
        <translation>eine Stufe muss eine ganze Zahl von 0 bis %1 sein</translation>
    </message>
    <message>
        <source>each goal of a SynerGen list must have a &quot;key&quot; of its own</source>
        <translation>jedes Ziel einer SynerGen-Liste braucht einen eigenen „key“</translation>
    </message>
    <message>
        <source>the file&apos;s own generator is left out</source>
        <translation>der eigene Generator der Datei entfällt</translation>
    </message>
    <message>
        <source>the format does not say that the generator is %1</source>
        <translation>das Format hält nicht fest, dass der Generator %1 ist</translation>
    </message>
    <message>
        <source>the mode and the language are left out</source>
        <translation>Modus und Sprache entfallen</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) that are blank or have no tier are left out</source>
        <translation>
            <numerusform>%n Ziel, das leer ist oder keine Stufe hat, entfällt</numerusform>
            <numerusform>%n Ziele, die leer sind oder keine Stufe haben, entfallen</numerusform>
        </translation>
    </message>
    <message>
        <source>some fields, or spaces round a name, are left out</source>
        <translation>einige Felder oder Leerzeichen um einen Namen entfallen</translation>
    </message>
    <message>
        <source>the generator&apos;s settings are left out</source>
        <translation>die Einstellungen des Generators entfallen</translation>
    </message>
    <message>
        <source>Chancery goal list</source>
        <translation>Chancery-Zielliste</translation>
    </message>
    <message>
        <source>JSON goal list</source>
        <translation>JSON-Zielliste</translation>
    </message>
    <message>
        <source>Spreadsheet of goals</source>
        <translation>Tabelle mit Zielen</translation>
    </message>
    <message>
        <source>Text, one goal to a line</source>
        <translation>Text, ein Ziel je Zeile</translation>
    </message>
    <message>
        <source>Bingosync generator file</source>
        <translation>Bingosync-Generatordatei</translation>
    </message>
    <message>
        <source>Paste text for Bingosync</source>
        <translation>Text zum Einfügen bei Bingosync</translation>
    </message>
    <message>
        <source>Files of a pull request</source>
        <translation>Dateien für einen Pull-Request</translation>
    </message>
    <message>
        <source>the list has more than %L1 goals</source>
        <translation>die Liste hat mehr als %L1 Ziele</translation>
    </message>
    <message>
        <source>a goal list is a JSON array or object</source>
        <translation>eine Zielliste ist ein JSON-Array oder -Objekt</translation>
    </message>
    <message>
        <source># Adding %1 to Bingosync

1. Copy the folder `bingosync-app` over the one in your fork of Bingosync.
2. In `bingosync-app/bingosync/models/game_type.py`, add the member `%2` to the enumeration, with the next free number.
3. In the same file, add a group entry for `%2`, keeping the entries sorted by member name. Give the game&apos;s full name, and a short one of at most 12 characters if you can.
4. Run Bingosync&apos;s tests, and open the pull request. Leave this note out.
</source>
        <translation># %1 zu Bingosync hinzufügen

1. Kopieren Sie den Ordner `bingosync-app` über den in Ihrem Fork von Bingosync.
2. Ergänzen Sie in `bingosync-app/bingosync/models/game_type.py` die Aufzählung um `%2` mit der nächsten freien Nummer.
3. Fügen Sie in derselben Datei einen Gruppeneintrag für `%2` hinzu; die Einträge bleiben nach Namen sortiert. Nennen Sie den vollen Namen des Spiels und möglichst einen kurzen mit höchstens 12 Zeichen.
4. Führen Sie die Tests von Bingosync aus und eröffnen Sie den Pull-Request. Lassen Sie diese Notiz weg.
</translation>
    </message>
    <message>
        <source>the generator base &quot;%1&quot; is not one that Chancery knows</source>
        <translation>die Generatorbasis „%1“ kennt Chancery nicht</translation>
    </message>
    <message>
        <source>the file has a generator of its own, which gave the same boards as %1 for %2 seeds, so that is used</source>
        <translation>die Datei hat einen eigenen Generator, der für %2 Seeds dieselben Karten wie %1 ergab; daher wird dieser verwendet</translation>
    </message>
    <message>
        <source>Bingosync has no generator file for a fixed board; export it as paste text</source>
        <translation>Bingosync hat keine Generatordatei für eine feste Karte; exportieren Sie sie als Text zum Einfügen</translation>
    </message>
    <message>
        <source>JavaScript cannot hold the key &quot;__proto__&quot;; rename it</source>
        <translation>JavaScript kann den Schlüssel „__proto__“ nicht aufnehmen; benennen Sie ihn um</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) without a tier are left out</source>
        <translation>
            <numerusform>%n Ziel ohne Stufe entfällt</numerusform>
            <numerusform>%n Ziele ohne Stufe entfallen</numerusform>
        </translation>
    </message>
    <message>
        <source>on Bingosync, srl-v8 prints debugging text in the mode short, which spoils its boards</source>
        <translation>bei Bingosync gibt srl-v8 im Modus short Debug-Text aus, der seine Karten verdirbt</translation>
    </message>
    <message>
        <source>Bingosync&apos;s tests would refuse the board of seed %1: it equals another, or a name is too long or contains &quot;name&quot;:</source>
        <translation>die Tests von Bingosync würden die Karte von Seed %1 ablehnen: Sie gleicht einer anderen, oder ein Name ist zu lang oder enthält &quot;name&quot;:</translation>
    </message>
    <message>
        <source>the site needs exactly 25 goals for a fixed board, and the list has %1</source>
        <translation>die Website braucht genau 25 Ziele für eine feste Karte, und die Liste hat %1</translation>
    </message>
    <message>
        <source>the site needs at least 25 goals, and the list has %1</source>
        <translation>die Website braucht mindestens 25 Ziele, und die Liste hat %1</translation>
    </message>
    <message numerus="yes">
        <source>the site needs at least %n goal(s) in this tier</source>
        <translation>
            <numerusform>die Website braucht mindestens %n Ziel in dieser Stufe</numerusform>
            <numerusform>die Website braucht mindestens %n Ziele in dieser Stufe</numerusform>
        </translation>
    </message>
    <message>
        <source>the site takes pasted lists only for fixed, simple, srl-v5 and isaac; convert the list, or paste one board as a fixed board</source>
        <translation>die Website nimmt eingefügte Listen nur für fixed, simple, srl-v5 und isaac an; wandeln Sie die Liste um oder fügen Sie eine Karte als feste Karte ein</translation>
    </message>
    <message>
        <source>the site refuses a goal without a name</source>
        <translation>die Website lehnt ein Ziel ohne Namen ab</translation>
    </message>
    <message>
        <source>the site cannot show a name of more than 255 characters</source>
        <translation>die Website kann keinen Namen mit mehr als 255 Zeichen zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) outside the generator&apos;s tiers are left out</source>
        <translation>
            <numerusform>%n Ziel außerhalb der Stufen des Generators entfällt</numerusform>
            <numerusform>%n Ziele außerhalb der Stufen des Generators entfallen</numerusform>
        </translation>
    </message>
    <message>
        <source>a pasted list has no mode or language, so the site deals normal boards by name</source>
        <translation>eine eingefügte Liste hat weder Modus noch Sprache; die Website teilt also normale Karten nach Namen aus</translation>
    </message>
    <message>
        <source>this is not a text file; save the list as CSV, JSON or plain text</source>
        <translation>dies ist keine Textdatei; speichern Sie die Liste als CSV, JSON oder reinen Text</translation>
    </message>
    <message>
        <source>the sheet has more than %L1 goals or %2 columns</source>
        <translation>die Tabelle hat mehr als %L1 Ziele oder %2 Spalten</translation>
    </message>
    <message>
        <source>%1 is not a tier; write a whole number, or nothing</source>
        <translation>%1 ist keine Stufe; schreiben Sie eine ganze Zahl oder nichts</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Feste Karte</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Simple, one finish</source>
        <translation>Einfach, ein Finish</translation>
    </message>
    <message>
        <source>Groups (LADX)</source>
        <translation>Gruppen (LADX)</translation>
    </message>
    <message>
        <source>Isaac</source>
        <translation>Isaac</translation>
    </message>
    <message>
        <source>SRL v5</source>
        <translation>SRL v5</translation>
    </message>
    <message>
        <source>SRL v5 blackout</source>
        <translation>SRL v5 Blackout</translation>
    </message>
    <message>
        <source>SRL v8</source>
        <translation>SRL v8</translation>
    </message>
    <message>
        <source>SRL v8 subtypes</source>
        <translation>SRL v8 mit Untertypen</translation>
    </message>
    <message>
        <source>SynerGen</source>
        <translation>SynerGen</translation>
    </message>
    <message>
        <source>Timed (OoT)</source>
        <translation>Nach Zeit (OoT)</translation>
    </message>
    <message>
        <source>Exactly 25 goals, always in the order written.</source>
        <translation>Genau 25 Ziele, immer in der geschriebenen Reihenfolge.</translation>
    </message>
    <message>
        <source>Any 25 different goals from one list: the easiest way to start.</source>
        <translation>25 beliebige verschiedene Ziele aus einer Liste: der leichteste Anfang.</translation>
    </message>
    <message>
        <source>As Simple, but a board has at most one goal that begins with &quot;Finish&quot;.</source>
        <translation>Wie Einfach, aber eine Karte hat höchstens ein Ziel, das mit „Finish“ beginnt.</translation>
    </message>
    <message>
        <source>Any 25 goals from one list, at most one from each group.</source>
        <translation>25 beliebige Ziele aus einer Liste, höchstens eines je Gruppe.</translation>
    </message>
    <message>
        <source>Four tiers from easy to very hard in a fixed pattern, avoiding repeated types.</source>
        <translation>Vier Stufen von leicht bis sehr schwer in festem Muster, ohne wiederholte Typen.</translation>
    </message>
    <message>
        <source>25 tiers make every line equally hard, and a line avoids shared types.</source>
        <translation>25 Stufen machen jede Reihe gleich schwer, und eine Reihe meidet gemeinsame Typen.</translation>
    </message>
    <message>
        <source>As SRL v5, but it avoids shared types anywhere on the board.</source>
        <translation>Wie SRL v5, meidet aber gemeinsame Typen auf der ganzen Karte.</translation>
    </message>
    <message>
        <source>As SRL v5, but it borrows from harder tiers to avoid a shared type.</source>
        <translation>Wie SRL v5, leiht aber aus schwereren Stufen, um gemeinsame Typen zu meiden.</translation>
    </message>
    <message>
        <source>25 balanced tiers; it starts again until no line has a shared type.</source>
        <translation>25 ausgewogene Stufen; beginnt neu, bis keine Reihe einen gemeinsamen Typ hat.</translation>
    </message>
    <message>
        <source>Goals exclude or attract each other, within type limits and a score budget.</source>
        <translation>Ziele schließen einander aus oder ziehen sich an, im Rahmen von Typgrenzen und Punktebudget.</translation>
    </message>
    <message>
        <source>Goals have times and overlaps in minutes, and every line takes about as long.</source>
        <translation>Ziele haben Dauern und Überschneidungen in Minuten, und jede Reihe dauert etwa gleich lang.</translation>
    </message>
    <message>
        <source>this generator needs a seed of 1 to 15 digits</source>
        <translation>dieser Generator braucht einen Seed aus 1 bis 15 Ziffern</translation>
    </message>
    <message>
        <source>goals have row types, so the list needs the object &quot;rowtypes&quot;</source>
        <translation>Ziele haben Reihentypen, daher braucht die Liste das Objekt „rowtypes“</translation>
    </message>
    <message>
        <source>no goal is left that square %1 may take; add goals</source>
        <translation>für Feld %1 ist kein Ziel mehr übrig; fügen Sie Ziele hinzu</translation>
    </message>
    <message>
        <source>tier %1 is needed, but the list has no such tier</source>
        <translation>Stufe %1 wird gebraucht, fehlt aber in der Liste</translation>
    </message>
    <message>
        <source>square %1 needs a goal from tier %2, which is empty</source>
        <translation>Feld %1 braucht ein Ziel aus Stufe %2, die leer ist</translation>
    </message>
    <message>
        <source>the generator met a null entry, usually left by a stray comma; delete it</source>
        <translation>der Generator stieß auf einen null-Eintrag, meist von einem überzähligen Komma; löschen Sie ihn</translation>
    </message>
    <message>
        <source>this generator needs each goal to be plain text, not an object</source>
        <translation>dieser Generator braucht jedes Ziel als bloßen Text, nicht als Objekt</translation>
    </message>
    <message>
        <source>this generator needs each goal to be an object</source>
        <translation>dieser Generator braucht jedes Ziel als Objekt</translation>
    </message>
    <message>
        <source>this goal needs &quot;types&quot;, even if empty, because a goal on its line has them</source>
        <translation>dieses Ziel braucht „types“, notfalls leer, weil ein Ziel seiner Reihe sie hat</translation>
    </message>
    <message>
        <source>the goal for square %1 has no name</source>
        <translation>das Ziel für Feld %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>the name in square %1 is longer than the 255 characters that Bingosync holds</source>
        <translation>der Name in Feld %1 ist länger als die 255 Zeichen, die Bingosync fasst</translation>
    </message>
    <message>
        <source>no attempt gave a board, and the last found no goal for square %1; add goals, or give them less in common</source>
        <translation>kein Versuch ergab eine Karte, und der letzte fand kein Ziel für Feld %1; fügen Sie Ziele hinzu oder verringern Sie ihre Gemeinsamkeiten</translation>
    </message>
    <message>
        <source>synergies grew the pool past a million entries; use fewer of them</source>
        <translation>Synergien ließen den Vorrat über eine Million Einträge wachsen; verwenden Sie weniger</translation>
    </message>
    <message>
        <source>Passed over %1: %2.</source>
        <translation>%1 übergangen: %2.</translation>
    </message>
    <message>
        <source>More goals were passed over.</source>
        <translation>Weitere Ziele wurden übergangen.</translation>
    </message>
    <message>
        <source>it shares the type %1 with %2</source>
        <translation>es teilt den Typ %1 mit %2</translation>
    </message>
    <message>
        <source>it is already on the board</source>
        <translation>es steht schon auf der Karte</translation>
    </message>
    <message>
        <source>the board already has a goal that begins with &quot;Finish&quot;</source>
        <translation>die Karte hat schon ein Ziel, das mit „Finish“ beginnt</translation>
    </message>
    <message numerus="yes">
        <source>It ruled out %n other goal(s) of its group.</source>
        <translation>
            <numerusform>Es schloss %n anderes Ziel seiner Gruppe aus.</numerusform>
            <numerusform>Es schloss %n andere Ziele seiner Gruppe aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goals within %1 of %2 minutes: %3.</source>
        <translation>Ziele mit höchstens %1 Abstand zu %2 Minuten: %3.</translation>
    </message>
    <message>
        <source>its id is already on the board</source>
        <translation>seine ID steht schon auf der Karte</translation>
    </message>
    <message>
        <source>it overlaps too much with %1</source>
        <translation>es überschneidet sich zu stark mit %1</translation>
    </message>
    <message>
        <source>a line would take %1 minutes too long</source>
        <translation>eine Reihe würde %1 Minuten zu lange dauern</translation>
    </message>
    <message>
        <source>it overlaps too much with a goal on its line</source>
        <translation>es überschneidet sich zu stark mit einem Ziel seiner Reihe</translation>
    </message>
    <message>
        <source>a line would be %1 minutes too quick</source>
        <translation>eine Reihe wäre %1 Minuten zu schnell</translation>
    </message>
    <message>
        <source>Every goal examined had some synergy, so the first with the least (%1) was taken after all.</source>
        <translation>Jedes geprüfte Ziel hatte Synergie; daher wurde doch das erste mit der geringsten (%1) genommen.</translation>
    </message>
    <message>
        <source>%1 (synergy %2)</source>
        <translation>%1 (Synergie %2)</translation>
    </message>
    <message>
        <source>it breaks the child rule on a line</source>
        <translation>es verletzt die Kind-Regel in einer Reihe</translation>
    </message>
    <message>
        <source>It used up the type %1, which set aside %2.</source>
        <translation>Es verbrauchte den Typ %1; dadurch wurde beiseitegelegt: %2.</translation>
    </message>
    <message>
        <source>Its exclusions, its Diff or the score budget set aside %1.</source>
        <translation>Wegen seiner Ausschlüsse, seines Diff oder des Punktebudgets wurde beiseitegelegt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its synergies added %n entr(y|ies) to the pool.</source>
        <translation>
            <numerusform>Seine Synergien fügten dem Vorrat %n Eintrag hinzu.</numerusform>
            <numerusform>Seine Synergien fügten dem Vorrat %n Einträge hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool had run dry, so goals that had been set aside came back.</source>
        <translation>Der Vorrat war leer, daher kamen beiseitegelegte Ziele zurück.</translation>
    </message>
    <message>
        <source>It was draw %1 of 25, with %2 of the %3 entries in the pool.</source>
        <translation>Es war Zug %1 von 25, mit %2 der %3 Einträge im Vorrat.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>%1 must be a number, but is %2</source>
        <translation>%1 muss eine Zahl sein, ist aber %2</translation>
    </message>
    <message>
        <source>%1 must be an array of names, but is %2</source>
        <translation>%1 muss ein Array von Namen sein, ist aber %2</translation>
    </message>
    <message>
        <source>%1 must give a number for each name, but is %2</source>
        <translation>%1 muss zu jedem Namen eine Zahl angeben, ist aber %2</translation>
    </message>
    <message>
        <source>%1 must be text, but is %2</source>
        <translation>%1 muss Text sein, ist aber %2</translation>
    </message>
    <message>
        <source>a fixed board needs exactly 25 goals, and this list has %1</source>
        <translation>eine feste Karte braucht genau 25 Ziele, und diese Liste hat %1</translation>
    </message>
    <message>
        <source>a SynerGen list needs the object &quot;bingoTypes&quot;, even if it is empty</source>
        <translation>eine SynerGen-Liste braucht das Objekt „bingoTypes“, auch wenn es leer ist</translation>
    </message>
    <message>
        <source>the limit of the type %1 must be a number, as in {&quot;Max&quot;: 3}</source>
        <translation>die Grenze des Typs %1 muss eine Zahl sein, wie in {&quot;Max&quot;: 3}</translation>
    </message>
    <message>
        <source>the score budget &quot;maxScore&quot; must be a number</source>
        <translation>das Punktebudget „maxScore“ muss eine Zahl sein</translation>
    </message>
    <message>
        <source>&quot;rowtypes&quot; must give a number for each row type</source>
        <translation>„rowtypes“ muss zu jedem Reihentyp eine Zahl angeben</translation>
    </message>
    <message>
        <source>&quot;synfilters&quot; must give a text such as &quot;min 1&quot; for each type</source>
        <translation>„synfilters“ muss zu jedem Typ einen Text wie „min 1“ angeben</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>unassigned goal %1</source>
        <translation>Ziel %1 ohne Stufe</translation>
    </message>
    <message>
        <source>tier %1, goal %2</source>
        <translation>Stufe %1, Ziel %2</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>the generator %1 needs an array of goals</source>
        <translation>der Generator %1 braucht ein Array von Zielen</translation>
    </message>
    <message>
        <source>the generator %1 needs an array of tiers, each an array of goals</source>
        <translation>der Generator %1 braucht ein Array von Stufen, jede ein Array von Zielen</translation>
    </message>
    <message>
        <source>the generator %1 needs an object with a key for each goal</source>
        <translation>der Generator %1 braucht ein Objekt mit einem Schlüssel je Ziel</translation>
    </message>
    <message>
        <source>the generator %1 needs an object with the tiers &quot;1&quot; to &quot;25&quot;, or a bundle of them with the member &quot;normal&quot;</source>
        <translation>der Generator %1 braucht ein Objekt mit den Stufen „1“ bis „25“ oder ein Bündel davon mit dem Element „normal“</translation>
    </message>
    <message>
        <source>this is a tier, but the generator %1 needs a flat list of goals</source>
        <translation>dies ist eine Stufe, aber der Generator %1 braucht eine flache Liste von Zielen</translation>
    </message>
    <message>
        <source>the script gave %1 squares instead of 25</source>
        <translation>das Skript lieferte %1 Felder statt 25</translation>
    </message>
    <message>
        <source>the script left a square without a name</source>
        <translation>das Skript ließ ein Feld ohne Namen</translation>
    </message>
    <message>
        <source>the script made more than %1 MB of text</source>
        <translation>das Skript erzeugte mehr als %1 MB Text</translation>
    </message>
    <message>
        <source>the script failed: %1</source>
        <translation>das Skript schlug fehl: %1</translation>
    </message>
    <message>
        <source>game files are run by the program %1, which could not be started</source>
        <translation>Spieldateien führt das Programm %1 aus, das sich nicht starten ließ</translation>
    </message>
    <message>
        <source>the script was stopped after %1 seconds; look for a loop that never ends</source>
        <translation>das Skript wurde nach %1 Sekunden angehalten; suchen Sie nach einer Endlosschleife</translation>
    </message>
    <message>
        <source>the script was stopped for using more than %1 MB of memory</source>
        <translation>das Skript wurde angehalten, weil es mehr als %1 MB Speicher belegte</translation>
    </message>
    <message>
        <source>the script ended without an answer; it may have run out of memory</source>
        <translation>das Skript endete ohne Antwort; vielleicht ging ihm der Speicher aus</translation>
    </message>
    <message>
        <source>Failing seeds</source>
        <translation>Scheiternde Seeds</translation>
    </message>
    <message>
        <source>Repeated goal</source>
        <translation>Wiederholtes Ziel</translation>
    </message>
    <message>
        <source>Repeated text</source>
        <translation>Wiederholter Text</translation>
    </message>
    <message>
        <source>Type clash on a line</source>
        <translation>Typkonflikt in einer Reihe</translation>
    </message>
    <message>
        <source>Exclusion broken</source>
        <translation>Ausschluss verletzt</translation>
    </message>
    <message>
        <source>Limit broken</source>
        <translation>Grenze verletzt</translation>
    </message>
    <message>
        <source>a quote (&quot;) opens here and is never closed; add the closing quote</source>
        <translation>hier beginnt ein Anführungszeichen (&quot;), das nie geschlossen wird; ergänzen Sie das schließende</translation>
    </message>
    <message>
        <source>a sheet may have at most %L1 rows and %L2 cells</source>
        <translation>eine Tabelle darf höchstens %L1 Zeilen und %L2 Zellen haben</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>this is a folder, where a file is needed</source>
        <translation>dies ist ein Ordner; gebraucht wird eine Datei</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>a folder or device has that name</source>
        <translation>ein Ordner oder Gerät trägt diesen Namen</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>der Ordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice, so its first value is lost</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor; sein erster Wert geht verloren</translation>
    </message>
    <message>
        <source>this is not valid JSON at column %1: %2</source>
        <translation>dies ist in Spalte %1 kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>the JSON holds more than %L1 values</source>
        <translation>das JSON enthält mehr als %L1 Werte</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be &quot;%1&quot;</source>
        <translation>„format“ muss „%1“ sein</translation>
    </message>
    <message>
        <source>&quot;version&quot; must be a whole number, 1 or more</source>
        <translation>„version“ muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>this is version %1 of %2, and this Chancery reads up to version %3; install a newer Chancery</source>
        <translation>dies ist Version %1 von %2, und dieses Chancery liest bis Version %3; installieren Sie ein neueres Chancery</translation>
    </message>
    <message>
        <source>a primed value is outside the list; its positions count from 0</source>
        <translation>ein vorgegebener Wert liegt außerhalb der Liste; ihre Positionen zählen ab 0</translation>
    </message>
    <message>
        <source>the range from %1 to %2 runs backwards; give the lower number first</source>
        <translation>der Bereich von %1 bis %2 läuft rückwärts; nennen Sie die kleinere Zahl zuerst</translation>
    </message>
    <message>
        <source>a list may have at most %L1 items</source>
        <translation>eine Liste darf höchstens %L1 Einträge haben</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>(nothing left)</source>
        <translation>(nichts übrig)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be primed; write whole numbers, such as 6,3,5</source>
        <translation>„%1“ lässt sich nicht vorgeben; schreiben Sie ganze Zahlen wie 6,3,5</translation>
    </message>
    <message>
        <source>the calculation was stopped</source>
        <translation>die Berechnung wurde angehalten</translation>
    </message>
    <message>
        <source>the exact odds would take too much work, but the expression still rolls</source>
        <translation>die exakten Chancen wären zu aufwendig, aber der Ausdruck lässt sich würfeln</translation>
    </message>
    <message>
        <source>%1; its mean is %2</source>
        <translation>%1; sein Mittelwert ist %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>from %1 up, without limit</source>
        <translation>ab %1 aufwärts, unbegrenzt</translation>
    </message>
    <message>
        <source>from %1 down, without limit</source>
        <translation>ab %1 abwärts, unbegrenzt</translation>
    </message>
    <message>
        <source>without limit either way</source>
        <translation>in beide Richtungen unbegrenzt</translation>
    </message>
    <message>
        <source>mean %1, spread %2, %3</source>
        <translation>Mittel %1, Streuung %2, %3</translation>
    </message>
    <message>
        <source>an expression may have at most %L1 characters</source>
        <translation>ein Ausdruck darf höchstens %L1 Zeichen haben</translation>
    </message>
    <message>
        <source>there is nothing to roll; type something like 2d6+3</source>
        <translation>es gibt nichts zu würfeln; geben Sie etwa 2d6+3 ein</translation>
    </message>
    <message>
        <source>the digits on both sides of this space make one number</source>
        <translation>die Ziffern beiderseits dieses Leerzeichens bilden eine Zahl</translation>
    </message>
    <message>
        <source>a number or dice must follow</source>
        <translation>eine Zahl oder Würfel müssen folgen</translation>
    </message>
    <message>
        <source>this bracket is not opened, or closes too early</source>
        <translation>diese Klammer wurde nicht geöffnet oder schließt zu früh</translation>
    </message>
    <message>
        <source>a comparison counts dice and must follow them; the odds tell the chance of a total</source>
        <translation>ein Vergleich zählt Würfel und muss ihnen folgen; die Chancen zeigen die Wahrscheinlichkeit einer Summe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here</source>
        <translation>„%1“ hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>a number may be at most %L1</source>
        <translation>eine Zahl darf höchstens %L1 sein</translation>
    </message>
    <message>
        <source>x multiplies, so a number must follow it; to explode, write !</source>
        <translation>x multipliziert, also muss eine Zahl folgen; zum Explodieren schreiben Sie !</translation>
    </message>
    <message>
        <source>x multiplies; to explode, write ! instead</source>
        <translation>x multipliziert; zum Explodieren schreiben Sie stattdessen !</translation>
    </message>
    <message>
        <source>a divisor may not explode</source>
        <translation>ein Teiler darf nicht explodieren</translation>
    </message>
    <message>
        <source>the range of this divisor includes 0</source>
        <translation>der Bereich dieses Teilers enthält 0</translation>
    </message>
    <message>
        <source>brackets may be nested at most %1 deep</source>
        <translation>Klammern dürfen höchstens %1 Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
        <source>max and min need two or more rolls, with commas between them</source>
        <translation>max und min brauchen zwei oder mehr Würfe, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>diese Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>a term may have at most %L1 dice</source>
        <translation>ein Term darf höchstens %L1 Würfel haben</translation>
    </message>
    <message>
        <source>the number of sides must follow the d, as in d6</source>
        <translation>auf das d muss die Seitenzahl folgen, wie in d6</translation>
    </message>
    <message>
        <source>a colon needs a face of 0 or more on each side, as in d1:5:6</source>
        <translation>ein Doppelpunkt braucht auf jeder Seite einen Wert ab 0, wie in d1:5:6</translation>
    </message>
    <message>
        <source>a die needs at least one side</source>
        <translation>ein Würfel braucht mindestens eine Seite</translation>
    </message>
    <message>
        <source>a die may have at most %L1 sides</source>
        <translation>ein Würfel darf höchstens %L1 Seiten haben</translation>
    </message>
    <message>
        <source>a number must follow &quot;%1&quot;</source>
        <translation>auf „%1“ muss eine Zahl folgen</translation>
    </message>
    <message>
        <source>these dice already explode</source>
        <translation>diese Würfel explodieren schon</translation>
    </message>
    <message>
        <source>e and E need a number of 2 or more</source>
        <translation>e und E brauchen eine Zahl ab 2</translation>
    </message>
    <message>
        <source>dice take one keep, or one drop from each end</source>
        <translation>Würfel erlauben ein Behalten oder ein Streichen an jedem Ende</translation>
    </message>
    <message>
        <source>these dice are already counted</source>
        <translation>diese Würfel werden schon gezählt</translation>
    </message>
    <message>
        <source>every face would be rerolled, for ever</source>
        <translation>jede Seite würde endlos neu geworfen</translation>
    </message>
    <message>
        <source>a repeating explosion needs faces of 1 or more</source>
        <translation>eine wiederholte Explosion braucht Werte ab 1</translation>
    </message>
    <message>
        <source>every face would explode, for ever</source>
        <translation>jede Seite würde endlos explodieren</translation>
    </message>
    <message>
        <source>no face meets the condition for a reroll</source>
        <translation>keine Seite erfüllt die Bedingung zum Neuwerfen</translation>
    </message>
    <message>
        <source>no face meets the condition for an explosion</source>
        <translation>keine Seite erfüllt die Bedingung zum Explodieren</translation>
    </message>
    <message>
        <source>the comparison tests each die, not the total, and no die can meet it</source>
        <translation>der Vergleich prüft jeden Würfel, nicht die Summe, und kein Würfel kann ihn erfüllen</translation>
    </message>
    <message>
        <source>this keeps none of the dice; to add other dice, put + before them</source>
        <translation>so bleibt kein Würfel übrig; um weitere zu addieren, setzen Sie + davor</translation>
    </message>
    <message>
        <source>%1; did you mean %2?</source>
        <translation>%1; meinten Sie %2?</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>four-sided</source>
        <translation>vier Seiten</translation>
    </message>
    <message>
        <source>six-sided</source>
        <translation>sechs Seiten</translation>
    </message>
    <message>
        <source>eight-sided</source>
        <translation>acht Seiten</translation>
    </message>
    <message>
        <source>ten-sided</source>
        <translation>zehn Seiten</translation>
    </message>
    <message>
        <source>twelve-sided</source>
        <translation>zwölf Seiten</translation>
    </message>
    <message>
        <source>twenty-sided</source>
        <translation>zwanzig Seiten</translation>
    </message>
    <message>
        <source>%1-sided</source>
        <translation>%1 Seiten</translation>
    </message>
    <message numerus="yes">
        <source>roll %n Fate (die|dice)</source>
        <translation>
            <numerusform>wirf %n Fate-Würfel</numerusform>
            <numerusform>wirf %n Fate-Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n %1 (die|dice)</source>
        <translation>
            <numerusform>wirf %n Würfel mit %1</numerusform>
            <numerusform>wirf %n Würfel mit %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>roll %n (die|dice) with the faces %1</source>
        <translation>
            <numerusform>wirf %n Würfel mit den Seiten %1</numerusform>
            <numerusform>wirf %n Würfel mit den Seiten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>keep the highest %1</source>
        <translation>behalte die höchsten %1</translation>
    </message>
    <message>
        <source>keep the lowest %1</source>
        <translation>behalte die niedrigsten %1</translation>
    </message>
    <message>
        <source>drop the highest %1</source>
        <translation>streiche die höchsten %1</translation>
    </message>
    <message>
        <source>drop the lowest %1</source>
        <translation>streiche die niedrigsten %1</translation>
    </message>
    <message>
        <source>explode once on %1</source>
        <translation>explodiere einmal bei %1</translation>
    </message>
    <message>
        <source>explode on every %1</source>
        <translation>explodiere jedes Mal bei %1</translation>
    </message>
    <message>
        <source>explode into the same die on every %1</source>
        <translation>explodiere jedes Mal bei %1 in denselben Würfel</translation>
    </message>
    <message>
        <source>count the dice that show %1</source>
        <translation>zähle die Würfel, die %1 zeigen</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>%1, add %2</source>
        <translation>%1, addiere %2</translation>
    </message>
    <message>
        <source>%1, subtract %2</source>
        <translation>%1, subtrahiere %2</translation>
    </message>
    <message>
        <source>%1, multiply by %2</source>
        <translation>%1, multipliziere mit %2</translation>
    </message>
    <message>
        <source>%1, divide by %2 and round down</source>
        <translation>%1, teile durch %2 und runde ab</translation>
    </message>
    <message>
        <source>the higher of %1 and %2</source>
        <translation>das Höhere von %1 und %2</translation>
    </message>
    <message>
        <source>the lower of %1 and %2</source>
        <translation>das Niedrigere von %1 und %2</translation>
    </message>
    <message>
        <source>&quot;rolls&quot; must be an array of at most %L1 rolls</source>
        <translation>„rolls“ muss ein Array mit höchstens %L1 Würfen sein</translation>
    </message>
    <message>
        <source>a roll needs a &quot;name&quot; and an &quot;expression&quot;, both as text</source>
        <translation>ein Wurf braucht „name“ und „expression“, beide als Text</translation>
    </message>
    <message>
        <source>for this die a primed value is the position of a face, from 0 to %1</source>
        <translation>bei diesem Würfel ist ein vorgegebener Wert die Position einer Seite, von 0 bis %1</translation>
    </message>
    <message>
        <source>a primed value may be at most %L1</source>
        <translation>ein vorgegebener Wert darf höchstens %L1 sein</translation>
    </message>
    <message>
        <source>this roll needs more than %L1 throws</source>
        <translation>dieser Wurf braucht mehr als %L1 Einzelwürfe</translation>
    </message>
    <message>
        <source>the primed values make a divisor 0</source>
        <translation>die vorgegebenen Werte machen einen Teiler zu 0</translation>
    </message>
    <message>
        <source>a value would be beyond ±%L1</source>
        <translation>ein Wert läge jenseits von ±%L1</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Wolf pack</source>
        <translation>Wolfsrudel</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Banditen</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Kesselflicker</translation>
    </message>
    <message>
        <source>Old Wood</source>
        <translation>Alter Wald</translation>
    </message>
    <message>
        <source>Forest Road</source>
        <translation>Waldstraße</translation>
    </message>
    <message>
        <source>several files could hold this list (%1); this one is used</source>
        <translation>mehrere Dateien könnten diese Liste enthalten (%1); diese wird verwendet</translation>
    </message>
    <message>
        <source>several files could hold one list: %1; keep one, or name it %2</source>
        <translation>mehrere Dateien könnten eine Liste enthalten: %1; behalten Sie eine oder nennen Sie sie %2</translation>
    </message>
    <message>
        <source>this file is missing; a campaign needs a list of encounters and a list of locations</source>
        <translation>diese Datei fehlt; eine Kampagne braucht eine Liste der Begegnungen und eine der Orte</translation>
    </message>
    <message>
        <source>this file differs from %1, which is used instead</source>
        <translation>diese Datei weicht von %1 ab, die stattdessen verwendet wird</translation>
    </message>
    <message>
        <source>JSON has no place for the stray cells of &quot;%1&quot;</source>
        <translation>JSON hat keinen Platz für die überzähligen Zellen von „%1“</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; would be split in two; add it to the list of tags first</source>
        <translation>das Tag „%1“ würde zerteilt; nehmen Sie es zuerst in die Liste der Tags auf</translation>
    </message>
    <message>
        <source>there is no such folder or file</source>
        <translation>es gibt keinen solchen Ordner und keine solche Datei</translation>
    </message>
    <message>
        <source>the titles and extra columns of %1 are left out</source>
        <translation>die Titel und zusätzlichen Spalten von %1 entfallen</translation>
    </message>
    <message>
        <source>%1 is in the same folder and would be opened instead of %2</source>
        <translation>%1 liegt im selben Ordner und würde statt %2 geöffnet</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means that a formula in the sheet is broken; mend it or type the value</source>
        <translation>„%1“ bedeutet, dass eine Formel der Tabelle defekt ist; reparieren Sie sie oder geben Sie den Wert ein</translation>
    </message>
    <message>
        <source>there are more cells than headings: &quot;%1&quot;; put text that holds the separator in quotes, or delete them</source>
        <translation>es gibt mehr Zellen als Überschriften: „%1“; setzen Sie Text mit dem Trennzeichen in Anführungszeichen oder löschen Sie sie</translation>
    </message>
    <message>
        <source>this row has no name and belongs to no entry (id &quot;%1&quot;, tags &quot;%2&quot;); give it a name</source>
        <translation>diese Zeile hat keinen Namen und gehört zu keinem Eintrag (ID „%1“, Tags „%2“); geben Sie ihr einen Namen</translation>
    </message>
    <message>
        <source>an earlier row has this name, so the two are one entry</source>
        <translation>eine frühere Zeile hat diesen Namen; beide sind ein Eintrag</translation>
    </message>
    <message>
        <source>there are no encounters; add at least one</source>
        <translation>es gibt keine Begegnungen; fügen Sie mindestens eine hinzu</translation>
    </message>
    <message>
        <source>there are no locations; add at least one</source>
        <translation>es gibt keine Orte; fügen Sie mindestens einen hinzu</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; is not in the list of tags; add it there</source>
        <translation>das Tag „%1“ steht nicht in der Liste der Tags; nehmen Sie es dort auf</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; is not in the list of tags; did you mean &quot;%2&quot;?</source>
        <translation>das Tag „%1“ steht nicht in der Liste der Tags; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the quantity &quot;%1&quot; looks like a date; a spreadsheet has probably converted a range, which dice such as 1d4 avoid</source>
        <translation>die Anzahl „%1“ sieht wie ein Datum aus; eine Tabellenkalkulation hat wohl einen Bereich umgewandelt, was Würfel wie 1d4 vermeiden</translation>
    </message>
    <message>
        <source>the cells &quot;%1&quot; and &quot;%2&quot; look like the factor %3, split at its comma; write %1.%2</source>
        <translation>die Zellen „%1“ und „%2“ sehen aus wie der am Komma geteilte Faktor %3; schreiben Sie %1.%2</translation>
    </message>
    <message>
        <source>there are two factors, &quot;%1&quot; and &quot;%2&quot;; keep one</source>
        <translation>es gibt zwei Faktoren, „%1“ und „%2“; behalten Sie einen</translation>
    </message>
    <message>
        <source>there are no tags; add at least one</source>
        <translation>es gibt keine Tags; fügen Sie mindestens eines hinzu</translation>
    </message>
    <message>
        <source>no encounter has a factor, so each counts as 1</source>
        <translation>keine Begegnung hat einen Faktor, daher zählt jede als 1</translation>
    </message>
    <message>
        <source>there is no factor, so it counts as 1</source>
        <translation>es gibt keinen Faktor, daher zählt er als 1</translation>
    </message>
    <message>
        <source>it never appears, because it shares no tag with any location</source>
        <translation>sie kommt nie vor, weil sie mit keinem Ort ein Tag teilt</translation>
    </message>
    <message>
        <source>this tag is never used</source>
        <translation>dieses Tag wird nie verwendet</translation>
    </message>
    <message>
        <source>the factor &quot;%1&quot; is read as %2, because a comma is a decimal mark; leave it out of thousands</source>
        <translation>der Faktor „%1“ wird als %2 gelesen, weil das Komma ein Dezimalzeichen ist; lassen Sie es bei Tausendern weg</translation>
    </message>
    <message>
        <source>the factor &quot;%1&quot; looks like a date; a spreadsheet has probably converted a fraction, so type a decimal such as 0.5</source>
        <translation>der Faktor „%1“ sieht wie ein Datum aus; eine Tabellenkalkulation hat wohl einen Bruch umgewandelt, geben Sie daher eine Dezimalzahl wie 0,5 ein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a factor; write 0, a number from 0.000001 to 1000000 (2, 0.5, 1/2, 50%), or one of: %2</source>
        <translation>„%1“ ist kein Faktor; schreiben Sie 0, eine Zahl von 0,000001 bis 1000000 (2, 0.5, 1/2, 50%) oder eines von: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a die for a table; use d2 to d1000, d%, d66, or a sum such as 2d6 or d8+d12 whose sides, 2 to 100 each, multiply to at most 10,000</source>
        <translation>„%1“ ist kein Würfel für eine Tabelle; verwenden Sie d2 bis d1000, d%, d66 oder eine Summe wie 2d6 oder d8+d12, deren Seitenzahlen (je 2 bis 100) multipliziert höchstens 10.000 ergeben</translation>
    </message>
    <message>
        <source>CSV for Spreadsheets</source>
        <translation>CSV für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>Classic CSV for Programs</source>
        <translation>Klassisches CSV für Programme</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web Page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Foundry VTT</source>
        <translation>Foundry VTT</translation>
    </message>
    <message>
        <source>Roll20</source>
        <translation>Roll20</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>Obsidian</translation>
    </message>
    <message>
        <source>Homebrewery</source>
        <translation>Homebrewery</translation>
    </message>
    <message>
        <source>Graphviz</source>
        <translation>Graphviz</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Encounter tables</source>
        <translation>Begegnungstabellen</translation>
    </message>
    <message>
        <source>Quantity: %1</source>
        <translation>Anzahl: %1</translation>
    </message>
    <message>
        <source>the array &quot;%1&quot; is missing</source>
        <translation>das Array „%1“ fehlt</translation>
    </message>
    <message>
        <source>each entry must be an object with a &quot;name&quot;</source>
        <translation>jeder Eintrag muss ein Objekt mit „name“ sein</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; column; add that heading to the header row (headings found: %2)</source>
        <translation>es gibt keine Spalte „%1“; ergänzen Sie diese Überschrift in der Kopfzeile (gefunden: %2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>these columns are kept but ignored: %1</source>
        <translation>diese Spalten bleiben erhalten, werden aber ignoriert: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also on row %2; the rows are not adjacent but are read as one entry</source>
        <translation>„%1“ steht auch in Zeile %2; die Zeilen sind nicht benachbart, gelten aber als ein Eintrag</translation>
    </message>
    <message>
        <source>a list may have at most %L1 headings</source>
        <translation>eine Liste darf höchstens %L1 Überschriften haben</translation>
    </message>
    <message>
        <source>the condition &quot;%1&quot; is not a tag of this campaign; the nearest are: %2</source>
        <translation>die Bedingung „%1“ ist kein Tag dieser Kampagne; am ähnlichsten sind: %2</translation>
    </message>
    <message>
        <source>at most %1 conditions can be active at once</source>
        <translation>höchstens %1 Bedingungen können zugleich aktiv sein</translation>
    </message>
    <message numerus="yes">
        <source>%n shared tag(s)</source>
        <translation>
            <numerusform>%n gemeinsames Tag</numerusform>
            <numerusform>%n gemeinsame Tags</numerusform>
        </translation>
    </message>
    <message>
        <source>no encounter is possible here; give one a tag of this location (%1)</source>
        <translation>hier ist keine Begegnung möglich; geben Sie einer ein Tag dieses Ortes (%1)</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>er hat keine</translation>
    </message>
    <message>
        <source>%1 is too small, with %2 faces for %3 possible encounters; %4</source>
        <translation>%1 ist mit %2 Seiten zu klein für %3 mögliche Begegnungen; %4</translation>
    </message>
    <message>
        <source>give the location fewer or narrower tags</source>
        <translation>geben Sie dem Ort weniger oder engere Tags</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>verwenden Sie %1</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>%1; teleports can finish this room</source>
        <translation>%1; Teleporter können diesen Raum abschließen</translation>
    </message>
    <message>
        <source>a room with several sinks, or with both goals and a sink, cannot be finished</source>
        <translation>ein Raum mit mehreren Senken oder mit Zielen und Senke lässt sich nicht abschließen</translation>
    </message>
    <message>
        <source>a room with goals can be finished only with traps</source>
        <translation>ein Raum mit Zielen lässt sich nur mit Fallen abschließen</translation>
    </message>
    <message>
        <source>the room has no blocks; generate or draw some first</source>
        <translation>der Raum hat keine Blöcke; erzeugen oder zeichnen Sie zuerst welche</translation>
    </message>
    <message>
        <source>the finish could not be checked. %1</source>
        <translation>der Abschluss ließ sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>the room cannot be solved with the blocks as drawn</source>
        <translation>der Raum ist mit den gezeichneten Blöcken nicht lösbar</translation>
    </message>
    <message>
        <source>teleports take at most 20 blocks, and the room has %1</source>
        <translation>Teleporter nehmen höchstens 20 Blöcke auf, und der Raum hat %1</translation>
    </message>
    <message>
        <source>the player cannot reach the sink once the last block is gone</source>
        <translation>der Spieler erreicht die Senke nicht, wenn der letzte Block fort ist</translation>
    </message>
    <message>
        <source>no plain floor lies beside the sink for a lane to start from</source>
        <translation>neben der Senke liegt kein einfacher Boden, an dem eine Gasse beginnen könnte</translation>
    </message>
    <message>
        <source>a lane from the sink would run into the room or touch it</source>
        <translation>eine Gasse von der Senke würde in den Raum führen oder ihn berühren</translation>
    </message>
    <message>
        <source>square %1 needs a thin wall to guard the lane, and is not plain floor</source>
        <translation>Feld %1 braucht eine dünne Wand zum Schutz der Gasse und ist kein einfacher Boden</translation>
    </message>
    <message>
        <source>no shortest solution enters the sink from one side only</source>
        <translation>keine kürzeste Lösung erreicht die Senke nur von einer Seite</translation>
    </message>
    <message>
        <source>once the room is solved, the player can reach no floor from which a corridor could leave</source>
        <translation>im gelösten Raum erreicht der Spieler keinen Boden, von dem ein Gang abgehen könnte</translation>
    </message>
    <message>
        <source>the finished level would be larger than 100 × 100</source>
        <translation>das fertige Level wäre größer als 100 × 100</translation>
    </message>
    <message>
        <source>the finished level is too large to be searched for shortcuts</source>
        <translation>das fertige Level ist zu groß für die Suche nach Abkürzungen</translation>
    </message>
    <message>
        <source>this finish would open a shortcut</source>
        <translation>dieser Abschluss würde eine Abkürzung öffnen</translation>
    </message>
    <message>
        <source>this level needs C2M, and so gets no Tile World solution: %1</source>
        <translation>dieses Level braucht C2M und erhält daher keine Tile-World-Lösung: %1</translation>
    </message>
    <message>
        <source>the solution slaps a block off fire, which MS rules do not allow, so it gets no Tile World solution</source>
        <translation>die Lösung schlägt einen Block vom Feuer, was die MS-Regeln nicht erlauben; daher gibt es keine Tile-World-Lösung</translation>
    </message>
    <message>
        <source>the room takes %1 pushes, but only %2 when the player need not return to the finish square</source>
        <translation>der Raum braucht %1 Schübe, aber nur %2, wenn der Spieler nicht zum Endfeld zurückmuss</translation>
    </message>
    <message>
        <source>this is not a C2M level: it should begin &quot;CC2M&quot;</source>
        <translation>dies ist kein C2M-Level: Es sollte mit „CC2M“ beginnen</translation>
    </message>
    <message>
        <source>the file is cut short or damaged here, before its END chunk</source>
        <translation>die Datei ist hier, vor ihrem END-Abschnitt, abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the level has no map</source>
        <translation>das Level hat keine Karte</translation>
    </message>
    <message>
        <source>the packed map is damaged</source>
        <translation>die gepackte Karte ist beschädigt</translation>
    </message>
    <message>
        <source>this button&apos;s link: there, a button works the next trap in reading order</source>
        <translation>die Verbindung dieses Knopfs: Dort bedient ein Knopf die nächste Falle in Leserichtung</translation>
    </message>
    <message>
        <source>a map larger than 100 × 100</source>
        <translation>eine Karte über 100 × 100</translation>
    </message>
    <message>
        <source>the map has changed, so its replay is kept but no longer marked as verified</source>
        <translation>die Karte wurde geändert; ihre Aufzeichnung bleibt, gilt aber nicht mehr als geprüft</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>den Titel</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>den Autor</translation>
    </message>
    <message>
        <source>the hint</source>
        <translation>den Hinweis</translation>
    </message>
    <message>
        <source>the map ends early, or this square&apos;s stack of tiles does not end</source>
        <translation>die Karte endet zu früh, oder der Kachelstapel dieses Feldes endet nicht</translation>
    </message>
    <message>
        <source>the map cannot be read past tile code %1, whose length is unknown; only the level&apos;s texts can be edited</source>
        <translation>die Karte ist hinter dem Kachelcode %1 unlesbar, dessen Länge unbekannt ist; nur die Texte des Levels lassen sich bearbeiten</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>the map has no squares</source>
        <translation>die Karte hat keine Felder</translation>
    </message>
    <message>
        <source>the level&apos;s header is damaged: its map detail is %1, not 1</source>
        <translation>der Kopf des Levels ist beschädigt: Sein Kartendetail ist %1 statt 1</translation>
    </message>
    <message>
        <source>the top layer does not hold 1024 tiles</source>
        <translation>die obere Ebene enthält nicht 1024 Kacheln</translation>
    </message>
    <message>
        <source>the bottom layer does not hold 1024 tiles</source>
        <translation>die untere Ebene enthält nicht 1024 Kacheln</translation>
    </message>
    <message>
        <source>the size of the fields disagrees with the record&apos;s, which is trusted</source>
        <translation>die Größe der Felder widerspricht der des Datensatzes, die gilt</translation>
    </message>
    <message>
        <source>a field runs past the end of the level</source>
        <translation>ein Feld reicht über das Ende des Levels hinaus</translation>
    </message>
    <message>
        <source>these thin walls: it has only floor with one wall, or with walls south and east</source>
        <translation>diese dünnen Wände: Es kennt nur Boden mit einer Wand oder mit Wänden im Süden und Osten</translation>
    </message>
    <message>
        <source>this square&apos;s wiring, canopy or third layer</source>
        <translation>Verdrahtung, Dach oder dritte Ebene dieses Feldes</translation>
    </message>
    <message>
        <source>%1, which is over 254 characters long</source>
        <translation>%1 mit mehr als 254 Zeichen</translation>
    </message>
    <message>
        <source>the password</source>
        <translation>das Passwort</translation>
    </message>
    <message>
        <source>more than 25 trap links</source>
        <translation>mehr als 25 Fallenverbindungen</translation>
    </message>
    <message>
        <source>more than 31 clone links</source>
        <translation>mehr als 31 Klonverbindungen</translation>
    </message>
    <message>
        <source>more than 127 moving monsters</source>
        <translation>mehr als 127 bewegliche Monster</translation>
    </message>
    <message>
        <source>this is not a CCL level set: it should begin AC AA 02</source>
        <translation>dies ist keine CCL-Levelsammlung: Sie sollte mit AC AA 02 beginnen</translation>
    </message>
    <message numerus="yes">
        <source>the file ends before this level does; it should have %n level(s)</source>
        <translation>
            <numerusform>die Datei endet vor diesem Level; sie sollte %n Level haben</numerusform>
            <numerusform>die Datei endet vor diesem Level; sie sollte %n Level haben</numerusform>
        </translation>
    </message>
    <message>
        <source>a map that could not be read</source>
        <translation>eine unlesbare Karte</translation>
    </message>
    <message>
        <source>a map of %1 × %2; its limit is 32 × 32</source>
        <translation>eine Karte von %1 × %2; die Grenze ist 32 × 32</translation>
    </message>
    <message>
        <source>Tile World drops a level whose password is not four letters</source>
        <translation>Tile World verwirft ein Level, dessen Passwort nicht aus vier Buchstaben besteht</translation>
    </message>
    <message>
        <source>a level of over 65,535 bytes</source>
        <translation>ein Level über 65.535 Bytes</translation>
    </message>
    <message>
        <source>this format holds one level, and the set has %1; choose one, or another format</source>
        <translation>dieses Format fasst ein Level, und die Sammlung hat %1; wählen Sie eines oder ein anderes Format</translation>
    </message>
    <message>
        <source>the set has no levels</source>
        <translation>die Sammlung hat keine Level</translation>
    </message>
    <message>
        <source>CCL level set</source>
        <translation>CCL-Levelsammlung</translation>
    </message>
    <message>
        <source>Chancery level set</source>
        <translation>Chancery-Levelsammlung</translation>
    </message>
    <message>
        <source>C2M level</source>
        <translation>C2M-Level</translation>
    </message>
    <message>
        <source>Room text</source>
        <translation>Raumtext</translation>
    </message>
    <message>
        <source>XSB collection</source>
        <translation>XSB-Sammlung</translation>
    </message>
    <message>
        <source>Tile World settings</source>
        <translation>Tile-World-Einstellungen</translation>
    </message>
    <message>
        <source>Tile World solutions</source>
        <translation>Tile-World-Lösungen</translation>
    </message>
    <message>
        <source>the set &quot;%1&quot; is neither beside this file nor in ../data</source>
        <translation>die Sammlung „%1“ liegt weder neben dieser Datei noch in ../data</translation>
    </message>
    <message>
        <source>the time limit</source>
        <translation>das Zeitlimit</translation>
    </message>
    <message>
        <source>the number of chips needed</source>
        <translation>die Zahl der nötigen Chips</translation>
    </message>
    <message>
        <source>links to clone machines</source>
        <translation>Verbindungen zu Klonmaschinen</translation>
    </message>
    <message>
        <source>the finish marker</source>
        <translation>die Endmarke</translation>
    </message>
    <message>
        <source>search settings</source>
        <translation>Sucheinstellungen</translation>
    </message>
    <message>
        <source>%1 cannot hold the solution; export it, or save a Chancery set</source>
        <translation>%1 kann die Lösung nicht aufnehmen; exportieren Sie sie oder speichern Sie eine Chancery-Sammlung</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 hat keinen Platz für %2</translation>
    </message>
    <message numerus="yes">
        <source>%1; %n more problem(s) not listed</source>
        <translation>
            <numerusform>%1; %n weiteres Problem nicht aufgeführt</numerusform>
            <numerusform>%1; %n weitere Probleme nicht aufgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>the set has more than %L1 squares in all; split it</source>
        <translation>die Sammlung hat insgesamt mehr als %L1 Felder; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>%1, which has characters that Windows-1252 lacks</source>
        <translation>%1 mit Zeichen, die Windows-1252 fehlen</translation>
    </message>
    <message>
        <source>a room is at most 32 × 32</source>
        <translation>ein Raum misst höchstens 32 × 32</translation>
    </message>
    <message>
        <source>the file has no rows of squares</source>
        <translation>die Datei hat keine Zeilen mit Feldern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a tile; start a comment with &quot;;&quot;</source>
        <translation>„%1“ in Spalte %2 ist keine Kachel; beginnen Sie einen Kommentar mit „;“</translation>
    </message>
    <message>
        <source>square %1 already has a piece</source>
        <translation>auf Feld %1 steht schon eine Figur</translation>
    </message>
    <message>
        <source>a room has one player at most</source>
        <translation>ein Raum hat höchstens einen Spieler</translation>
    </message>
    <message>
        <source>%1 cannot stand on %2</source>
        <translation>%1 kann nicht auf %2 stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square; write it as x,y</source>
        <translation>„%1“ ist kein Feld; schreiben Sie x,y</translation>
    </message>
    <message>
        <source>square %1 is past the edge of the grid</source>
        <translation>Feld %1 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a directive; use !thin, !link, !finish, !player or !block</source>
        <translation>„%1“ ist keine Anweisung; verwenden Sie !thin, !link, !finish, !player oder !block</translation>
    </message>
    <message>
        <source>write this directive as &quot;%1&quot;</source>
        <translation>schreiben Sie diese Anweisung als „%1“</translation>
    </message>
    <message>
        <source>a room has one !finish line at most</source>
        <translation>ein Raum hat höchstens eine !finish-Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of sides; use the letters n, e, s and w</source>
        <translation>„%1“ ist keine Liste von Seiten; verwenden Sie die Buchstaben n, e, s und w</translation>
    </message>
    <message>
        <source>a link must go from a brown button (B) to a trap (U)</source>
        <translation>eine Verbindung muss von einem braunen Knopf (B) zu einer Falle (U) führen</translation>
    </message>
    <message>
        <source>a room has at most %1 links</source>
        <translation>ein Raum hat höchstens %1 Verbindungen</translation>
    </message>
    <message>
        <source>the squares outside the room</source>
        <translation>die Felder außerhalb des Raums</translation>
    </message>
    <message>
        <source>this should be an object</source>
        <translation>dies sollte ein Objekt sein</translation>
    </message>
    <message>
        <source>this is the wrong kind of value</source>
        <translation>dies ist die falsche Art von Wert</translation>
    </message>
    <message>
        <source>this should be one of %1</source>
        <translation>dies sollte eines von diesen sein: %1</translation>
    </message>
    <message numerus="yes">
        <source>this should be a list of %n number(s)</source>
        <translation>
            <numerusform>dies sollte eine Liste aus %n Zahl sein</numerusform>
            <numerusform>dies sollte eine Liste aus %n Zahlen sein</numerusform>
        </translation>
    </message>
    <message>
        <source>this should be a whole number from 0 to 65535</source>
        <translation>dies sollte eine ganze Zahl von 0 bis 65535 sein</translation>
    </message>
    <message>
        <source>the rows must be of one length, and at most 255 × 255</source>
        <translation>die Zeilen müssen gleich lang sein und höchstens 255 × 255 ergeben</translation>
    </message>
    <message>
        <source>square %1 is not a tile</source>
        <translation>Feld %1 ist keine Kachel</translation>
    </message>
    <message>
        <source>a solution file is at most 4 MB</source>
        <translation>eine Lösungsdatei hat höchstens 4 MB</translation>
    </message>
    <message>
        <source>this is not a Tile World solution file</source>
        <translation>dies ist keine Tile-World-Lösungsdatei</translation>
    </message>
    <message>
        <source>a solution is cut short</source>
        <translation>eine Lösung ist abgeschnitten</translation>
    </message>
    <message>
        <source>the solution ends in the middle of a move</source>
        <translation>die Lösung endet mitten in einem Zug</translation>
    </message>
    <message>
        <source>this file holds solutions for %1 rules; choose another name</source>
        <translation>diese Datei enthält Lösungen für %1-Regeln; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the level was edited after it was finished, so its solution is left out</source>
        <translation>das Level wurde nach dem Abschluss bearbeitet; seine Lösung entfällt</translation>
    </message>
    <message>
        <source>no level has a solution; finish a result first</source>
        <translation>kein Level hat eine Lösung; schließen Sie zuerst ein Ergebnis ab</translation>
    </message>
    <message>
        <source>the first line must be file=NAME, with no folder</source>
        <translation>die erste Zeile muss file=NAME lauten, ohne Ordner</translation>
    </message>
    <message>
        <source>the ruleset must be ms or lynx</source>
        <translation>das Regelwerk muss ms oder lynx sein</translation>
    </message>
    <message>
        <source>the board is larger than 255 × 255, or its counts and brackets do not match</source>
        <translation>das Brett ist größer als 255 × 255, oder seine Zahlen und Klammern passen nicht zusammen</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n player(s), not one</source>
        <translation>
            <numerusform>das Brett hat %n Spieler statt einem</numerusform>
            <numerusform>das Brett hat %n Spieler statt einem</numerusform>
        </translation>
    </message>
    <message>
        <source>the board has a gap in its outer wall</source>
        <translation>das Brett hat eine Lücke in der Außenwand</translation>
    </message>
    <message>
        <source>the board has unequal numbers of blocks and goals</source>
        <translation>das Brett hat ungleich viele Blöcke und Ziele</translation>
    </message>
    <message>
        <source>the file has no sokoban boards</source>
        <translation>die Datei enthält keine Sokoban-Bretter</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>the brackets in the moves do not match, or there are over %L1 moves</source>
        <translation>die Klammern der Züge passen nicht zusammen, oder es sind über %L1 Züge</translation>
    </message>
    <message>
        <source>move %1 is &quot;%2&quot;; use the letters l, u, r and d</source>
        <translation>Zug %1 ist „%2“; verwenden Sie die Buchstaben l, u, r und d</translation>
    </message>
    <message>
        <source>move %1 (%2) is not allowed</source>
        <translation>Zug %1 (%2) ist nicht erlaubt</translation>
    </message>
    <message>
        <source>nothing can be pushed into this sink; it needs two open squares in a line beside it</source>
        <translation>in diese Senke lässt sich nichts schieben; sie braucht daneben zwei freie Felder in einer Linie</translation>
    </message>
    <message>
        <source>the solution is stale: the level has been edited since</source>
        <translation>die Lösung ist veraltet: Das Level wurde seither bearbeitet</translation>
    </message>
    <message>
        <source>a tile is buried here, so Tile World will not play the level under Lynx rules</source>
        <translation>hier ist eine Kachel vergraben, daher spielt Tile World das Level nicht nach Lynx-Regeln</translation>
    </message>
    <message>
        <source>the player is walled off from every sink and goal</source>
        <translation>der Spieler ist von allen Senken und Zielen abgeschnitten</translation>
    </message>
    <message>
        <source>the room has no floor for the player to finish on</source>
        <translation>der Raum hat keinen Boden, auf dem der Spieler enden kann</translation>
    </message>
    <message>
        <source>the finish square must be floor inside the room; mark another one</source>
        <translation>das Endfeld muss Boden im Raum sein; markieren Sie ein anderes</translation>
    </message>
    <message>
        <source>this level&apos;s map could not be read</source>
        <translation>die Karte dieses Levels ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>the room has no sink and no goal; draw one for the blocks to go to</source>
        <translation>der Raum hat weder Senke noch Ziel; zeichnen Sie eines für die Blöcke</translation>
    </message>
    <message>
        <source>the room is %1 × %2, and the search takes at most 32 × 32; choose a smaller region</source>
        <translation>der Raum misst %1 × %2, und die Suche fasst höchstens 32 × 32; wählen Sie einen kleineren Bereich</translation>
    </message>
    <message>
        <source>the search takes %1 for floor</source>
        <translation>die Suche behandelt %1 als Boden</translation>
    </message>
    <message numerus="yes">
        <source>the cap on blocks is below the room&apos;s %n goal(s)</source>
        <translation>
            <numerusform>die Höchstzahl der Blöcke liegt unter %n Ziel des Raums</numerusform>
            <numerusform>die Höchstzahl der Blöcke liegt unter den %n Zielen des Raums</numerusform>
        </translation>
    </message>
    <message>
        <source>the level has no player to start from</source>
        <translation>das Level hat keinen Spieler für den Start</translation>
    </message>
    <message>
        <source>the room has no solvable position to start from</source>
        <translation>der Raum hat keine lösbare Startstellung</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>The search reached its time limit.</source>
        <translation>Die Suche hat ihr Zeitlimit erreicht.</translation>
    </message>
    <message>
        <source>The search reached its memory limit.</source>
        <translation>Die Suche hat ihr Speicherlimit erreicht.</translation>
    </message>
    <message>
        <source>The search ran out of disk space.</source>
        <translation>Der Suche ist der Plattenplatz ausgegangen.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Invisible wall</source>
        <translation>Unsichtbare Wand</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Dünne Wand</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Clone block</source>
        <translation>Klonblock</translation>
    </message>
    <message>
        <source>Force floor</source>
        <translation>Förderboden</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Blaue Tür</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Rote Tür</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Grüne Tür</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>Gelbe Tür</translation>
    </message>
    <message>
        <source>Ice corner</source>
        <translation>Eisecke</translation>
    </message>
    <message>
        <source>Fake blue wall</source>
        <translation>Falsche blaue Wand</translation>
    </message>
    <message>
        <source>Real blue wall</source>
        <translation>Echte blaue Wand</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Dieb</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Green button</source>
        <translation>Grüner Knopf</translation>
    </message>
    <message>
        <source>Red button</source>
        <translation>Roter Knopf</translation>
    </message>
    <message>
        <source>Closed toggle</source>
        <translation>Geschlossene Schaltwand</translation>
    </message>
    <message>
        <source>Open toggle</source>
        <translation>Offene Schaltwand</translation>
    </message>
    <message>
        <source>Brown button</source>
        <translation>Brauner Knopf</translation>
    </message>
    <message>
        <source>Blue button</source>
        <translation>Blauer Knopf</translation>
    </message>
    <message>
        <source>Sink (teleport)</source>
        <translation>Senke (Teleporter)</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Appearing wall</source>
        <translation>Erscheinende Wand</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Popup wall</source>
        <translation>Aufspringende Wand</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Clone machine</source>
        <translation>Klonmaschine</translation>
    </message>
    <message>
        <source>Random force floor</source>
        <translation>Zufälliger Förderboden</translation>
    </message>
    <message>
        <source>Drowned player</source>
        <translation>Ertrunkener Spieler</translation>
    </message>
    <message>
        <source>Burned player</source>
        <translation>Verbrannter Spieler</translation>
    </message>
    <message>
        <source>Bombed player</source>
        <translation>Gesprengter Spieler</translation>
    </message>
    <message>
        <source>Swimming player</source>
        <translation>Schwimmender Spieler</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Feuerball</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>Gebiss</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>Paramecium</source>
        <translation>Pantoffeltierchen</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>Gelber Schlüssel</translation>
    </message>
    <message>
        <source>Flippers</source>
        <translation>Flossen</translation>
    </message>
    <message>
        <source>Fire boots</source>
        <translation>Feuerstiefel</translation>
    </message>
    <message>
        <source>Skates</source>
        <translation>Schlittschuhe</translation>
    </message>
    <message>
        <source>Suction boots</source>
        <translation>Saugstiefel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Gray button</source>
        <translation>Grauer Knopf</translation>
    </message>
    <message>
        <source>Exit animation</source>
        <translation>Ausgangsanimation</translation>
    </message>
    <message>
        <source>C2M tile %1</source>
        <translation>C2M-Kachel %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>The solution has not been replayed in Tile World.</source>
        <translation>Die Lösung wurde nicht in Tile World abgespielt.</translation>
    </message>
    <message>
        <source>Tile World accepts the solution under MS and Lynx rules.</source>
        <translation>Tile World akzeptiert die Lösung nach MS- und Lynx-Regeln.</translation>
    </message>
    <message>
        <source>Tile World accepts the solution under %1 rules only.</source>
        <translation>Tile World akzeptiert die Lösung nur nach %1-Regeln.</translation>
    </message>
    <message>
        <source>Tile World rejects the solution: its rules differ for this room&apos;s special tiles.</source>
        <translation>Tile World lehnt die Lösung ab: Seine Regeln weichen bei den Sonderkacheln dieses Raums ab.</translation>
    </message>
    <message>
        <source>directives are nested more than %1 deep</source>
        <translation>Anweisungen sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this } closes nothing; write \} for a brace</source>
        <translation>diese } schließt nichts; schreiben Sie \} für eine Klammer</translation>
    </message>
    <message>
        <source>this { is never closed; write \{ for a brace</source>
        <translation>diese { wird nie geschlossen; schreiben Sie \{ für eine Klammer</translation>
    </message>
    <message>
        <source>a directive needs a colon after its name, as in {random:a:b}</source>
        <translation>eine Anweisung braucht nach ihrem Namen einen Doppelpunkt, wie in {random:a:b}</translation>
    </message>
    <message>
        <source>a directive cannot stand in the name of another</source>
        <translation>eine Anweisung kann nicht im Namen einer anderen stehen</translation>
    </message>
    <message>
        <source>there is no directive &quot;%1&quot;; use random, dice, cap or !</source>
        <translation>es gibt keine Anweisung „%1“; verwenden Sie random, dice, cap oder !</translation>
    </message>
    <message>
        <source>the dice &quot;%1&quot; are refused: %2</source>
        <translation>die Würfel „%1“ werden abgelehnt: %2</translation>
    </message>
    <message>
        <source>chiventure reads at most 2 MiB, and this world needs more; make it smaller</source>
        <translation>chiventure liest höchstens 2 MiB, und diese Welt braucht mehr; verkleinern Sie sie</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was cut to %2 bytes</source>
        <translation>„%1“ wurde auf %2 Bytes gekürzt</translation>
    </message>
    <message>
        <source>the smell was left out</source>
        <translation>der Geruch wurde weggelassen</translation>
    </message>
    <message>
        <source>QuestJS game</source>
        <translation>QuestJS-Spiel</translation>
    </message>
    <message>
        <source>Twine story (Twee 3)</source>
        <translation>Twine-Geschichte (Twee 3)</translation>
    </message>
    <message>
        <source>Inform 7 story</source>
        <translation>Inform-7-Geschichte</translation>
    </message>
    <message>
        <source>chiventure game</source>
        <translation>chiventure-Spiel</translation>
    </message>
    <message>
        <source>Trizbort map</source>
        <translation>Trizbort-Karte</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz-Graph</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>room %1 (%2)</source>
        <translation>Raum %1 (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was written as &quot;%2&quot;</source>
        <translation>„%1“ wurde als „%2“ geschrieben</translation>
    </message>
    <message>
        <source>the descriptions of things were left out</source>
        <translation>die Beschreibungen der Dinge wurden weggelassen</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Exits: %1.</source>
        <translation>Ausgänge: %1.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, a character that Inform lacks became a question mark</source>
        <translation>in „%1“ wurde ein Zeichen, das Inform fehlt, zum Fragezeichen</translation>
    </message>
    <message>
        <source>the world would hold over %L1 characters of text; make it smaller</source>
        <translation>die Welt enthielte über %L1 Zeichen Text; verkleinern Sie sie</translation>
    </message>
    <message>
        <source>in the template &quot;%1&quot;, %2</source>
        <translation>in der Vorlage „%1“: %2</translation>
    </message>
    <message>
        <source>no template suits both neighbours of %1, so it breaks the rule with %2</source>
        <translation>keine Vorlage passt zu beiden Nachbarn von %1; daher wird die Regel gegenüber %2 verletzt</translation>
    </message>
    <message>
        <source>a world holds at most %L1 rooms</source>
        <translation>eine Welt fasst höchstens %L1 Räume</translation>
    </message>
    <message>
        <source>&quot;rooms&quot; must be a list of 1 to %L1 templates</source>
        <translation>„rooms“ muss eine Liste von 1 bis %L1 Vorlagen sein</translation>
    </message>
    <message>
        <source>this must be an object in braces</source>
        <translation>dies muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown; it is kept, and has no effect</source>
        <translation>der Schlüssel „%1“ ist unbekannt; er bleibt erhalten und ist wirkungslos</translation>
    </message>
    <message>
        <source>this must be a list in square brackets</source>
        <translation>dies muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>this must be a whole number from %L1 to %L2</source>
        <translation>dies muss eine ganze Zahl von %L1 bis %L2 sein</translation>
    </message>
    <message>
        <source>this must be text in quotes</source>
        <translation>dies muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>this text is over %L1 characters long</source>
        <translation>dieser Text ist länger als %L1 Zeichen</translation>
    </message>
    <message>
        <source>this text holds a control character, such as a tab</source>
        <translation>dieser Text enthält ein Steuerzeichen, etwa einen Tabulator</translation>
    </message>
    <message>
        <source>this text must be a single line</source>
        <translation>dieser Text muss einzeilig sein</translation>
    </message>
    <message>
        <source>at character %1: %2</source>
        <translation>bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>an id is 1 to 40 of the characters a-z, 0-9, _ and -</source>
        <translation>eine ID besteht aus 1 bis 40 der Zeichen a-z, 0-9, _ und -</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translation>die ID „%1“ wird zweimal verwendet</translation>
    </message>
    <message>
        <source>no template has the id %1</source>
        <translation>keine Vorlage hat die ID %1</translation>
    </message>
    <message>
        <source>this count can exceed %1, and is then cut to %1</source>
        <translation>diese Anzahl kann %1 überschreiten und wird dann auf %1 gekürzt</translation>
    </message>
    <message>
        <source>this must be true or false</source>
        <translation>dies muss true oder false sein</translation>
    </message>
    <message>
        <source>a pair is written [id, id, affinity]</source>
        <translation>ein Paar schreibt man [ID, ID, Affinität]</translation>
    </message>
    <message>
        <source>this pair is listed twice</source>
        <translation>dieses Paar steht zweimal da</translation>
    </message>
    <message>
        <source>thresholds are rising distances, of which the first is 0</source>
        <translation>Schwellen sind aufsteigende Entfernungen, deren erste 0 ist</translation>
    </message>
    <message>
        <source>at least one template needs a weight above 0</source>
        <translation>mindestens eine Vorlage braucht ein Gewicht über 0</translation>
    </message>
    <message>
        <source>no room may be next to &quot;%1&quot;; raise one of its affinities above 0</source>
        <translation>kein Raum darf neben „%1“ liegen; heben Sie eine der Affinitäten über 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is never used: its weight is 0, and it is no start, entrance or exit</source>
        <translation>„%1“ wird nie verwendet: Das Gewicht ist 0, und es ist weder Start noch Eingang noch Ausgang</translation>
    </message>
    <message>
        <source>a place is written [x, y]</source>
        <translation>einen Ort schreibt man [x, y]</translation>
    </message>
    <message>
        <source>There is no way %1.</source>
        <translation>Nach %1 führt kein Weg.</translation>
    </message>
    <message>
        <source>You have found the way out.</source>
        <translation>Sie haben den Ausweg gefunden.</translation>
    </message>
    <message>
        <source>You smell nothing in particular.</source>
        <translation>Sie riechen nichts Besonderes.</translation>
    </message>
    <message>
        <source>There is nothing here to examine.</source>
        <translation>Hier gibt es nichts zu untersuchen.</translation>
    </message>
    <message>
        <source>Examine what? %1</source>
        <translation>Was untersuchen? %1</translation>
    </message>
    <message>
        <source>Nothing special.</source>
        <translation>Nichts Besonderes.</translation>
    </message>
    <message>
        <source>You see no such thing.</source>
        <translation>So etwas sehen Sie nicht.</translation>
    </message>
    <message>
        <source>You see: %1.</source>
        <translation>Sie sehen: %1.</translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation>Anwesend: %1.</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>Start the List</source>
        <translation>Liste beginnen</translation>
    </message>
    <message>
        <source>Which generator will deal your boards?</source>
        <translation>Welcher Generator soll Ihre Karten austeilen?</translation>
    </message>
    <message>
        <source>Printable Cards</source>
        <translation>Karten zum Drucken</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>Every card differs and shows its seed, starting from %1.</source>
        <translation>Jede Karte ist anders und zeigt ihren Seed, beginnend mit %1.</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>Bingo</translation>
    </message>
    <message>
        <source>Lantern Isles (tiers)</source>
        <translation>Lantern Isles (Stufen)</translation>
    </message>
    <message>
        <source>Road Trip (flat list)</source>
        <translation>Road Trip (flache Liste)</translation>
    </message>
    <message>
        <source>Star Freighter (SynerGen)</source>
        <translation>Star Freighter (SynerGen)</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Copy for Bingosync</source>
        <translation>Für Bingosync kopieren</translation>
    </message>
    <message>
        <source>Views of the list</source>
        <translation>Ansichten der Liste</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Types and Settings</source>
        <translation>Typen und Einstellungen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Copy Board for Bingosync</source>
        <translation>Karte für Bingosync kopieren</translation>
    </message>
    <message>
        <source>This file has a generator of its own. Its boards come from running it, and it is read-only until converted.</source>
        <translation>Diese Datei hat einen eigenen Generator. Ihre Karten entstehen durch seine Ausführung, und sie ist bis zur Umwandlung schreibgeschützt.</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>In %1 umwandeln</translation>
    </message>
    <message>
        <source>The tiers look shifted by one, so Bingosync would fail on this list.</source>
        <translation>Die Stufen scheinen um eins verschoben; Bingosync würde an dieser Liste scheitern.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Repair Tiers</source>
        <translation>Stufen reparieren</translation>
    </message>
    <message>
        <source>Convert the list to %1?</source>
        <translation>Die Liste in %1 umwandeln?</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Change Generator</source>
        <translation>Generator ändern</translation>
    </message>
    <message>
        <source>Add Translation</source>
        <translation>Übersetzung hinzufügen</translation>
    </message>
    <message>
        <source>The name of its field, such as jp or fr:</source>
        <translation>Der Name ihres Feldes, etwa jp oder fr:</translation>
    </message>
    <message>
        <source>Nothing was copied: %1.</source>
        <translation>Nichts wurde kopiert: %1.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Copied. On Bingosync, choose the game &quot;Custom (Advanced)&quot; and the variant &quot;%1&quot;.</source>
        <translation>Kopiert. Wählen Sie bei Bingosync das Spiel „Custom (Advanced)“ und die Variante „%1“.</translation>
    </message>
    <message>
        <source>Copy as a Fixed &amp;Board</source>
        <translation>Als &amp;feste Karte kopieren</translation>
    </message>
    <message>
        <source>Add &amp;Translation…</source>
        <translation>Über&amp;setzung hinzufügen …</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show &amp;Difficulty</source>
        <translation>Sch&amp;wierigkeit zeigen</translation>
    </message>
    <message>
        <source>Show C&amp;lashes</source>
        <translation>&amp;Konflikte zeigen</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Why the square has its goal</source>
        <translation>Warum das Feld sein Ziel hat</translation>
    </message>
    <message>
        <source>Click a square to see why it has its goal.</source>
        <translation>Klicken Sie auf ein Feld, um zu sehen, warum es sein Ziel hat.</translation>
    </message>
    <message>
        <source>No board yet: %1.</source>
        <translation>Noch keine Karte: %1.</translation>
    </message>
    <message>
        <source>This board is stale, because the seed now fails: %1.</source>
        <translation>Diese Karte ist veraltet, weil der Seed jetzt scheitert: %1.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Feld %1: %2</translation>
    </message>
    <message>
        <source>It shares the type &quot;%1&quot; with &quot;%2&quot; on its line.</source>
        <translation>Es teilt den Typ „%1“ mit „%2“ in seiner Reihe.</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The file&apos;s own</source>
        <translation>Eigener der Datei</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>&amp;Generator</translation>
    </message>
    <message>
        <source>Change Mode</source>
        <translation>Modus ändern</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>Sprache ändern</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>The most goals of this type on a board. Empty means no limit.</source>
        <translation>Höchstzahl der Ziele dieses Typs auf einer Karte. Leer heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Which values on a line count: &quot;min 1&quot; is the smallest, and &quot;max -1&quot; all but the smallest. Empty means all but the largest.</source>
        <translation>Welche Werte einer Reihe zählen: „min 1“ ist der kleinste, „max -1“ alle außer dem kleinsten. Leer heißt alle außer dem größten.</translation>
    </message>
    <message>
        <source>Score b&amp;udget</source>
        <translation>Punkteb&amp;udget</translation>
    </message>
    <message>
        <source>Shown on cards, and names the game in a pull request</source>
        <translation>Steht auf den Karten und benennt das Spiel im Pull-Request</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Type over a name to rename it everywhere. Give it another type&apos;s name to merge the two.</source>
        <translation>Überschreiben Sie einen Namen, um ihn überall zu ändern. Mit dem Namen eines anderen Typs führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>T&amp;itel</translation>
    </message>
    <message>
        <source>Edit Title</source>
        <translation>Titel bearbeiten</translation>
    </message>
    <message>
        <source>Edit Score Budget</source>
        <translation>Punktebudget bearbeiten</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Minutes saved by a line whose five goals all have this row type, less their own values.</source>
        <translation>Minuten, die eine Reihe spart, deren fünf Ziele alle diesen Reihentyp haben, abzüglich ihrer eigenen Werte.</translation>
    </message>
    <message>
        <source>Row type</source>
        <translation>Reihentyp</translation>
    </message>
    <message>
        <source>Goals never chosen</source>
        <translation>Nie gewählte Ziele</translation>
    </message>
    <message>
        <source>Failing with %1</source>
        <translation>Scheitern mit %1</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Seed %1: %2</translation>
    </message>
    <message>
        <source>Over all seeds</source>
        <translation>Über alle Seeds</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Seed</translation>
    </message>
    <message>
        <source>Goal frequency</source>
        <translation>Häufigkeit der Ziele</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Squares of each type</source>
        <translation>Felder je Typ</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Seeds done</source>
        <translation>Erledigte Seeds</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>See&amp;ds from</source>
        <translation>Seeds &amp;von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt …</translation>
    </message>
    <message>
        <source>Boards: %L1</source>
        <translation>Karten: %L1</translation>
    </message>
    <message>
        <source>Stopped. Boards: %L1</source>
        <translation>Angehalten. Karten: %L1</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Ohne Stufe</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>thin: %1</source>
        <translation>dünn: %1</translation>
    </message>
    <message>
        <source>Unassigned: %1</source>
        <translation>Ohne Stufe: %1</translation>
    </message>
    <message>
        <source>Tier %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message>
        <source>Move to Tier</source>
        <translation>In Stufe verschieben</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Which format should be used?</source>
        <translation>Welches Format soll verwendet werden?</translation>
    </message>
    <message>
        <source>Chancery</source>
        <translation>Chancery</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Neuer Seed</translation>
    </message>
    <message>
        <source>Previous Seed</source>
        <translation>Voriger Seed</translation>
    </message>
    <message>
        <source>Lock Seed</source>
        <translation>Seed sperren</translation>
    </message>
    <message>
        <source>Copy Seed</source>
        <translation>Seed kopieren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Zeilen duplizieren</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation>Zeilen nach oben</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation>Zeilen nach unten</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Filter Rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>Zeilen verschieben</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>My Rolls</source>
        <translation>Meine Würfe</translation>
    </message>
    <message>
        <source>A Tour of the Notation</source>
        <translation>Ein Rundgang durch die Notation</translation>
    </message>
    <message>
        <source>Last roll</source>
        <translation>Letzter Wurf</translation>
    </message>
    <message>
        <source>r rerolled</source>
        <translation>r neu geworfen</translation>
    </message>
    <message>
        <source>! exploded</source>
        <translation>! explodiert</translation>
    </message>
    <message>
        <source>+ bonus die</source>
        <translation>+ Bonuswürfel</translation>
    </message>
    <message>
        <source>✓ counted</source>
        <translation>✓ gezählt</translation>
    </message>
    <message>
        <source>Press Enter to roll.</source>
        <translation>Mit der Eingabetaste würfeln Sie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Named rolls</source>
        <translation>Benannte Würfe</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>Wü&amp;rfeln</translation>
    </message>
    <message>
        <source>Re&amp;play Seed</source>
        <translation>Seed &amp;wiederholen</translation>
    </message>
    <message>
        <source>The next roll is the first of seed %1 again.</source>
        <translation>Der nächste Wurf ist wieder der erste von Seed %1.</translation>
    </message>
    <message>
        <source>N&amp;ame This Roll</source>
        <translation>Diesen Wurf be&amp;nennen</translation>
    </message>
    <message>
        <source>Keep on the &amp;Chart</source>
        <translation>Im Diagramm be&amp;halten</translation>
    </message>
    <message>
        <source>Type another roll to compare with this one.</source>
        <translation>Geben Sie einen weiteren Wurf zum Vergleich ein.</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otation</translation>
    </message>
    <message>
        <source>Throws to use before any are drawn, for testing a rule</source>
        <translation>Werte, die vor dem ersten Zufallswurf verwendet werden, um eine Regel zu testen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Named Rolls</source>
        <translation>Benannte Würfe</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>&amp;Times</source>
        <translation>&amp;Mal</translation>
    </message>
    <message>
        <source>&amp;Primed</source>
        <translation>&amp;Vorgabe</translation>
    </message>
    <message>
        <source>Add a d%1</source>
        <translation>Einen d%1 hinzufügen</translation>
    </message>
    <message>
        <source>Subtract 1</source>
        <translation>1 abziehen</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>1 addieren</translation>
    </message>
    <message>
        <source>Adv</source>
        <translation>Vort.</translation>
    </message>
    <message>
        <source>Advantage: the better of two d20</source>
        <translation>Vorteil: der bessere von zwei d20</translation>
    </message>
    <message>
        <source>Dis</source>
        <translation>Nacht.</translation>
    </message>
    <message>
        <source>Disadvantage: the worse of two d20</source>
        <translation>Nachteil: der schlechtere von zwei d20</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Start a new roll</source>
        <translation>Einen neuen Wurf beginnen</translation>
    </message>
    <message>
        <source>Copy &amp;History</source>
        <translation>Verlauf &amp;kopieren</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>Verlauf &amp;leeren</translation>
    </message>
    <message>
        <source>Roll This</source>
        <translation>Dies würfeln</translation>
    </message>
    <message>
        <source>type a roll, or build one with the buttons</source>
        <translation>geben Sie einen Wurf ein oder bauen Sie ihn mit den Knöpfen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>rolling stopped after %L1 throws; roll again for more</source>
        <translation>nach %L1 Einzelwürfen angehalten; würfeln Sie erneut für mehr</translation>
    </message>
    <message>
        <source>%1 rolls add up to %2, with an average of %3.</source>
        <translation>%1 Würfe ergeben zusammen %2, im Mittel %3.</translation>
    </message>
    <message>
        <source>Name Roll</source>
        <translation>Wurf benennen</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Wurf %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>A list, with one item to a line</source>
        <translation>Eine Liste mit einem Eintrag je Zeile</translation>
    </message>
    <message>
        <source>Remove each pick</source>
        <translation>Gezogenes entfernen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>North
East
South
West</source>
        <translation>Norden
Osten
Süden
Westen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Yes or No</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>with a chance of</source>
        <translation>mit einer Chance von</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Dice to roll</source>
        <translation>Zu werfende Würfel</translation>
    </message>
    <message>
        <source>2d6+3, 4d6kh3 or a roll&apos;s name</source>
        <translation>2d6+3, 4d6kh3 oder der Name eines Wurfs</translation>
    </message>
    <message>
        <source>Chart of the odds</source>
        <translation>Diagramm der Chancen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1  ◂ rolled</source>
        <translation>%1  ◂ gewürfelt</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Other rolls, such as: 3d6; d20</source>
        <translation>Andere Würfe, etwa: 3d6; d20</translation>
    </message>
    <message>
        <source>Table of the odds</source>
        <translation>Tabelle der Chancen</translation>
    </message>
    <message>
        <source>Tar&amp;get</source>
        <translation>&amp;Zielwert</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>Ver&amp;gleichen mit</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Die Chancen werden berechnet …</translation>
    </message>
    <message>
        <source>a chart shows from 1 to %1 rolls</source>
        <translation>ein Diagramm zeigt 1 bis %1 Würfe</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>Mindestens %1: %2</translation>
    </message>
    <message>
        <source>Type a total to see the chance of meeting it.</source>
        <translation>Geben Sie eine Summe ein, um die Chance darauf zu sehen.</translation>
    </message>
    <message>
        <source>%1 #%2, primed</source>
        <translation>%1 Nr. %2, vorgegeben</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>Merge Tags</source>
        <translation>Tags zusammenführen</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>Tag umbenennen</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>How common it is: a number, a fraction, or a word such as rare</source>
        <translation>Wie häufig sie ist: eine Zahl, ein Bruch oder ein Wort wie rare</translation>
    </message>
    <message>
        <source>Groups the conditions; never changes a weight</source>
        <translation>Gruppiert die Bedingungen; ändert nie ein Gewicht</translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>3, 2d4+1, 2-5 or any text</source>
        <translation>3, 2d4+1, 2-5 oder beliebiger Text</translation>
    </message>
    <message>
        <source>Only When</source>
        <translation>Nur bei</translation>
    </message>
    <message>
        <source>Stray Cells</source>
        <translation>Überzählige Zellen</translation>
    </message>
    <message>
        <source>Found beyond the last heading; move or delete them</source>
        <translation>Hinter der letzten Überschrift gefunden; verschieben oder löschen Sie sie</translation>
    </message>
    <message>
        <source>Add &amp;Used Tags to the List</source>
        <translation>&amp;Verwendete Tags in die Liste aufnehmen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Type over a name to rename the tag everywhere. Give it another tag&apos;s name to merge the two.</source>
        <translation>Überschreiben Sie einen Namen, um das Tag überall umzubenennen. Mit dem Namen eines anderen Tags führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Tags of each entry</source>
        <translation>Tags je Eintrag</translation>
    </message>
    <message>
        <source>Tags of</source>
        <translation>Tags von</translation>
    </message>
    <message>
        <source>The file has this factor in two cells.</source>
        <translation>In der Datei steht dieser Faktor in zwei Zellen.</translation>
    </message>
    <message>
        <source>Mend Factor</source>
        <translation>Faktor reparieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the list of tags.</source>
        <translation>„%1“ steht nicht in der Liste der Tags.</translation>
    </message>
    <message>
        <source>Add It</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Change to &quot;%1&quot;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>Correct Tag</source>
        <translation>Tag korrigieren</translation>
    </message>
    <message>
        <source>Add Tags</source>
        <translation>Tags hinzufügen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>At most %1 conditions can be active at once.</source>
        <translation>Höchstens %1 Bedingungen können zugleich aktiv sein.</translation>
    </message>
    <message>
        <source>The Frontier</source>
        <translation>The Frontier</translation>
    </message>
    <message>
        <source>Whole campaign</source>
        <translation>Ganze Kampagne</translation>
    </message>
    <message>
        <source>Clear C&amp;onditions</source>
        <translation>Bedingungen &amp;aufheben</translation>
    </message>
    <message>
        <source>A condition only doubles a weight, so day creatures still appear at night. To rule them out, fill in Only When.</source>
        <translation>Eine Bedingung verdoppelt nur ein Gewicht; Tagwesen erscheinen also auch nachts. Um sie auszuschließen, füllen Sie „Nur bei“ aus.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>D&amp;ie</source>
        <translation>&amp;Würfel</translation>
    </message>
    <message>
        <source>No table: %1.</source>
        <translation>Keine Tabelle: %1.</translation>
    </message>
    <message>
        <source>Campaign as CSV Files</source>
        <translation>Kampagne als CSV-Dateien</translation>
    </message>
    <message>
        <source>Campaign as JSON Files</source>
        <translation>Kampagne als JSON-Dateien</translation>
    </message>
    <message>
        <source>Blank Spreadsheet Template</source>
        <translation>Leere Tabellenvorlage</translation>
    </message>
    <message>
        <source>One file for each location, safe to open in a spreadsheet.</source>
        <translation>Eine Datei je Ort, gefahrlos in einer Tabellenkalkulation zu öffnen.</translation>
    </message>
    <message>
        <source>This style is for programs. A spreadsheet would turn ranges such as 1-5 into dates.</source>
        <translation>Dieser Stil ist für Programme gedacht. Eine Tabellenkalkulation würde aus Bereichen wie 1-5 ein Datum machen.</translation>
    </message>
    <message>
        <source>Put the note in your vault under the same name. The Dice Roller plugin rolls its tables.</source>
        <translation>Legen Sie die Notiz unter demselben Namen in Ihren Vault. Das Plugin Dice Roller würfelt ihre Tabellen.</translation>
    </message>
    <message>
        <source>Paste the file&apos;s text into a brew that uses the V3 renderer.</source>
        <translation>Fügen Sie den Text der Datei in einen Brew ein, der den V3-Renderer verwendet.</translation>
    </message>
    <message>
        <source>One file holds all locations.</source>
        <translation>Eine Datei enthält alle Orte.</translation>
    </message>
    <message>
        <source>Export Tables</source>
        <translation>Tabellen exportieren</translation>
    </message>
    <message>
        <source>The active conditions</source>
        <translation>Die aktiven Bedingungen</translation>
    </message>
    <message>
        <source>Each tag of the type %1</source>
        <translation>Jedes Tag vom Typ %1</translation>
    </message>
    <message>
        <source>The sets below</source>
        <translation>Die Kombinationen unten</translation>
    </message>
    <message>
        <source>Several, such as: Day; Night; Night + Rain</source>
        <translation>Mehrere, etwa: Tag; Nacht; Nacht + Regen</translation>
    </message>
    <message>
        <source>&amp;Tables for</source>
        <translation>&amp;Tabellen für</translation>
    </message>
    <message>
        <source>&amp;Sets of conditions</source>
        <translation>&amp;Kombinationen von Bedingungen</translation>
    </message>
    <message>
        <source>Foundry &amp;version</source>
        <translation>Foundry-&amp;Version</translation>
    </message>
    <message>
        <source>13 or 14</source>
        <translation>13 oder 14</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Ordner wählen …</translation>
    </message>
    <message>
        <source>Graph of locations and their encounters</source>
        <translation>Graph der Orte und ihrer Begegnungen</translation>
    </message>
    <message>
        <source>%1 locations and %2 encounters</source>
        <translation>%1 Orte und %2 Begegnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n encounter(s), most often %1 (%2)</source>
        <translation>
            <numerusform>%n Begegnung, am häufigsten %1 (%2)</numerusform>
            <numerusform>%n Begegnungen, am häufigsten %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>its factor is 0</source>
        <translation>ihr Faktor ist 0</translation>
    </message>
    <message>
        <source>only when %1</source>
        <translation>nur bei %1</translation>
    </message>
    <message>
        <source>it shares no tag with any location</source>
        <translation>sie teilt mit keinem Ort ein Tag</translation>
    </message>
    <message>
        <source>Encounters that never appear (%1)</source>
        <translation>Begegnungen, die nie vorkommen (%1)</translation>
    </message>
    <message>
        <source>Empty locations (%1)</source>
        <translation>Leere Orte (%1)</translation>
    </message>
    <message>
        <source>Locations that need a larger die (%1)</source>
        <translation>Orte, die einen größeren Würfel brauchen (%1)</translation>
    </message>
    <message>
        <source>Locations with a table (%1)</source>
        <translation>Orte mit Tabelle (%1)</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>On the Die</source>
        <translation>Am Würfel</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Copy &amp;Table</source>
        <translation>&amp;Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Log</source>
        <translation>&amp;Protokoll kopieren</translation>
    </message>
    <message>
        <source>&amp;Clear Log and Restart Seed</source>
        <translation>Protokoll &amp;leeren und Seed neu starten</translation>
    </message>
    <message>
        <source>Encounter table</source>
        <translation>Begegnungstabelle</translation>
    </message>
    <message>
        <source>Log of rolls</source>
        <translation>Protokoll der Würfe</translation>
    </message>
    <message>
        <source>Press F5 to roll this table&apos;s die and the quantity.</source>
        <translation>Mit F5 würfeln Sie den Würfel dieser Tabelle und die Anzahl.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1, %2 on %3: %4. %5</source>
        <translation>%1, %2 mit %3: %4. %5</translation>
    </message>
    <message>
        <source>Board as PNG</source>
        <translation>Karte als PNG</translation>
    </message>
    <message>
        <source>Board as SVG</source>
        <translation>Karte als SVG</translation>
    </message>
    <message>
        <source>Printable cards as PDF</source>
        <translation>Karten zum Drucken als PDF</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>Zielwert %1</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>gewürfelt: %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>%1: exactly %2, at least %3, at most %4</source>
        <translation>%1: genau %2, mindestens %3, höchstens %4</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Chart as PNG</source>
        <translation>Diagramm als PNG</translation>
    </message>
    <message>
        <source>Chart as SVG</source>
        <translation>Diagramm als SVG</translation>
    </message>
    <message>
        <source>Odds as CSV</source>
        <translation>Chancen als CSV</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Level as PNG</source>
        <translation>Level als PNG</translation>
    </message>
    <message>
        <source>Level as SVG</source>
        <translation>Level als SVG</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>Besonderheit</translation>
    </message>
    <message>
        <source>not yet visited</source>
        <translation>noch nicht besucht</translation>
    </message>
    <message>
        <source>Map: row %1 of %2, column %3 of %4</source>
        <translation>Karte: Zeile %1 von %2, Spalte %3 von %4</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>%n vorhandene Datei ersetzen?</numerusform>
            <numerusform>%n vorhandene Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>%n Datei nach %1 exportiert</numerusform>
            <numerusform>%n Dateien nach %1 exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Chancery Manual</source>
        <translation>Chancery-Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Chancery matches the behaviour of Root Beer Generator by Andrew Ekstedt, Bingosync by kbuzsaki and contributors (with SpeedRunsLive&apos;s generators and David Bau&apos;s seedrandom), Tag Random Tables by Nicholas Cornia, and QuestJS by ThePix. It draws on Icepool by Albert Julius Liu, chiventure and Tile World. It contains none of their code.</source>
        <translation>Chancery folgt dem Verhalten von Root Beer Generator von Andrew Ekstedt, Bingosync von kbuzsaki und Mitwirkenden (mit den Generatoren von SpeedRunsLive und David Baus seedrandom), Tag Random Tables von Nicholas Cornia und QuestJS von ThePix. Es stützt sich auf Icepool von Albert Julius Liu, chiventure und Tile World. Es enthält nichts von deren Code.</translation>
    </message>
    <message>
        <source>About Chancery</source>
        <translation>Über Chancery</translation>
    </message>
    <message>
        <source>Chancery %1</source>
        <translation>Chancery %1</translation>
    </message>
    <message>
        <source>A studio for people who design games of chance and puzzles.</source>
        <translation>Ein Studio für alle, die Zufallsspiele und Rätsel entwerfen.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Show or hide the list of problems</source>
        <translation>Die Liste der Probleme ein- oder ausblenden</translation>
    </message>
    <message>
        <source>%1[*] – Chancery</source>
        <translation>%1[*] – Chancery</translation>
    </message>
    <message>
        <source>none of Chancery&apos;s tools reads this kind of file</source>
        <translation>keines der Werkzeuge von Chancery liest diese Art von Datei</translation>
    </message>
    <message>
        <source>Everything Chancery opens</source>
        <translation>Alles, was Chancery öffnet</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Deutsch (model-translated)</source>
        <translation>Deutsch (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when Chancery next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Chancery.</translation>
    </message>
    <message>
        <source>&amp;Help for This Tab</source>
        <translation>&amp;Hilfe zu diesem Reiter</translation>
    </message>
    <message>
        <source>&amp;Using the Studio</source>
        <translation>Das Studio &amp;benutzen</translation>
    </message>
    <message>
        <source>&amp;About Chancery</source>
        <translation>Über &amp;Chancery</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1 …</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>unsaved work cannot be kept in this folder</source>
        <translation>ungespeicherte Arbeit lässt sich in diesem Ordner nicht sichern</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold all of this document.</source>
        <translation>„%1“ kann dieses Dokument nicht vollständig aufnehmen.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours.</source>
        <translation>Speichern ersetzt dessen Änderungen durch Ihre.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>This format cannot hold all of the document.</source>
        <translation>Dieses Format kann das Dokument nicht vollständig aufnehmen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Map; the arrow keys walk</source>
        <translation>Karte; mit den Pfeiltasten gehen Sie</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>How readily two templates adjoin, from 0 to 5. With 0 there is never an exit between them.</source>
        <translation>Wie gern zwei Vorlagen aneinandergrenzen, von 0 bis 5. Bei 0 gibt es nie einen Ausgang zwischen ihnen.</translation>
    </message>
    <message>
        <source>{random:Quiet:Dusty:Narrow} Room</source>
        <translation>{random:Stiller:Staubiger:Enger} Raum</translation>
    </message>
    <message>
        <source>There are {dice:2d4} chairs here.</source>
        <translation>Hier stehen {dice:2d4} Stühle.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NSCs</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Zu finden in</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Items and NPCs</source>
        <translation>Gegenstände und NSCs</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Besonderheiten</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>How often it is chosen. With 0 it serves only as a start, entrance or exit.</source>
        <translation>Wie oft sie gewählt wird. Mit 0 dient sie nur als Start, Eingang oder Ausgang.</translation>
    </message>
    <message>
        <source>Which of the distance thresholds it belongs to, from 0. Blank fits all.</source>
        <translation>Zu welcher Entfernungsschwelle sie gehört, ab 0. Leer passt zu allen.</translation>
    </message>
    <message>
        <source>Feature %</source>
        <translation>Besonderheit %</translation>
    </message>
    <message>
        <source>The chance that a room gets one of its features.</source>
        <translation>Die Chance, dass ein Raum eine seiner Besonderheiten erhält.</translation>
    </message>
    <message>
        <source>New Room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Smell</source>
        <translation>Geruch</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NSC</translation>
    </message>
    <message>
        <source>Without &quot;a&quot; or &quot;the&quot;, which engines add.</source>
        <translation>Ohne Artikel; den ergänzen die Engines.</translation>
    </message>
    <message>
        <source>Chance %</source>
        <translation>Chance %</translation>
    </message>
    <message>
        <source>A number up to 20, or dice such as d3+1.</source>
        <translation>Eine Zahl bis 20 oder Würfel wie d3+1.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>It can be examined, but not taken.</source>
        <translation>Lässt sich untersuchen, aber nicht nehmen.</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Besonderheit</translation>
    </message>
    <message>
        <source>Added to the description</source>
        <translation>Zusatz zur Beschreibung</translation>
    </message>
    <message>
        <source>Replaces the room&apos;s own.</source>
        <translation>Ersetzt den des Raums.</translation>
    </message>
    <message>
        <source>every room of this template</source>
        <translation>jedem Raum dieser Vorlage</translation>
    </message>
    <message>
        <source>rooms with the feature %1</source>
        <translation>Räumen mit der Besonderheit %1</translation>
    </message>
    <message>
        <source>Moves from the start that are grown beforehand</source>
        <translation>Züge ab dem Start, die vorab erzeugt werden</translation>
    </message>
    <message>
        <source>Kind of world</source>
        <translation>Art der Welt</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Open world</source>
        <translation>Offene Welt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>The walk so far</source>
        <translation>Der bisherige Weg</translation>
    </message>
    <message>
        <source>Walk with the arrow keys on the map, or type n, look, examine or smell</source>
        <translation>Gehen Sie mit den Pfeiltasten auf der Karte oder tippen Sie n, look, examine oder smell</translation>
    </message>
    <message>
        <source>This map is stale: %1</source>
        <translation>Diese Karte ist veraltet: %1</translation>
    </message>
    <message>
        <source>There is no map yet: %1</source>
        <translation>Es gibt noch keine Karte: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln Raum</numerusform>
            <numerusform>%Ln Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Usual affinity</source>
        <translation>Übliche Affinität</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>Chance of a loop</source>
        <translation>Chance auf eine Schleife</translation>
    </message>
    <message>
        <source>Chance of going east</source>
        <translation>Chance, nach Osten zu gehen</translation>
    </message>
    <message>
        <source>First room</source>
        <translation>Erster Raum</translation>
    </message>
    <message>
        <source>(drawn)</source>
        <translation>(gezogen)</translation>
    </message>
    <message>
        <source>Difficulty begins at</source>
        <translation>Schwierigkeit beginnt bei</translation>
    </message>
    <message>
        <source>Distances, such as 0, 3, 8</source>
        <translation>Entfernungen, etwa 0, 3, 8</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>Zufallszüge</translation>
    </message>
    <message>
        <source>In QuestJS&apos;s order</source>
        <translation>In der Reihenfolge von QuestJS</translation>
    </message>
    <message>
        <source>This gives QuestJS&apos;s own maze for a seed, but then an edit that adds or removes one draw changes the rest of the maze.</source>
        <translation>So entsteht für einen Seed genau das Labyrinth von QuestJS; dafür ändert jede Bearbeitung, die einen Zug hinzufügt oder entfernt, den Rest des Labyrinths.</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>The Drowned Fen (open world)</source>
        <translation>The Drowned Fen (offene Welt)</translation>
    </message>
    <message>
        <source>The Salt Mine (maze)</source>
        <translation>The Salt Mine (Labyrinth)</translation>
    </message>
    <message>
        <source>Saved walk</source>
        <translation>Gespeicherter Weg</translation>
    </message>
    <message>
        <source>World templates</source>
        <translation>Weltvorlagen</translation>
    </message>
    <message>
        <source>Restart the &amp;Walk</source>
        <translation>&amp;Weg neu beginnen</translation>
    </message>
    <message>
        <source>&amp;Save the Walk…</source>
        <translation>Weg &amp;speichern …</translation>
    </message>
    <message>
        <source>&amp;Resume a Walk…</source>
        <translation>Weg &amp;fortsetzen …</translation>
    </message>
    <message>
        <source>Resume a Walk</source>
        <translation>Weg fortsetzen</translation>
    </message>
    <message>
        <source>A file or campaign folder to open.</source>
        <translation>Eine Datei oder ein Kampagnenordner zum Öffnen.</translation>
    </message>
    <message>
        <source>reroll on every %1</source>
        <translation>wirf bei %1 jedes Mal neu</translation>
    </message>
    <message>
        <source>reroll once on %1</source>
        <translation>wirf bei %1 einmal neu</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n Schub</numerusform>
            <numerusform>%n Schübe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Linie</numerusform>
            <numerusform>%n Linien</numerusform>
        </translation>
    </message>
    <message>
        <source>╲ dropped</source>
        <translation>╲ gestrichen</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>The right button erases, and Alt picks a tile.</source>
        <translation>Die rechte Taste radiert, und Alt nimmt eine Kachel auf.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Ziehen Sie von einem Ende zum anderen.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Hold Shift to fill it.</source>
        <translation>Mit Umschalt wird es gefüllt.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Replaces the joined squares that have the same tile.</source>
        <translation>Ersetzt die zusammenhängenden Felder mit derselben Kachel.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Leaves bare floor.</source>
        <translation>Hinterlässt blanken Boden.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Takes a square&apos;s tile as the brush.</source>
        <translation>Nimmt die Kachel eines Feldes als Pinsel.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag a selection to move it, or press Shift and an arrow.</source>
        <translation>Ziehen Sie eine Auswahl, um sie zu verschieben, oder drücken Sie Umschalt und einen Pfeil.</translation>
    </message>
    <message>
        <source>Thin Wall</source>
        <translation>Dünne Wand</translation>
    </message>
    <message>
        <source>Click near a square&apos;s edge, or press Shift and an arrow.</source>
        <translation>Klicken Sie nahe der Kante eines Feldes oder drücken Sie Umschalt und einen Pfeil.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Drag from a button to a trap, and again to remove the link.</source>
        <translation>Ziehen Sie von einem Knopf zu einer Falle, und erneut, um die Verbindung zu lösen.</translation>
    </message>
    <message>
        <source>Search Region</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Drag round one room of the level. A click clears it.</source>
        <translation>Ziehen Sie um einen Raum des Levels. Ein Klick hebt ihn auf.</translation>
    </message>
    <message>
        <source>Finish Marker</source>
        <translation>Endmarke</translation>
    </message>
    <message>
        <source>Click where the player must be able to end.</source>
        <translation>Klicken Sie dorthin, wo der Spieler enden können muss.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Acts on the selection, or else the whole level.</source>
        <translation>Wirkt auf die Auswahl, sonst auf das ganze Level.</translation>
    </message>
    <message>
        <source>Teleports</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>More Ties</source>
        <translation>Weitere Gleichstände</translation>
    </message>
    <message>
        <source>Kind of result</source>
        <translation>Art des Ergebnisses</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Am schwersten</translation>
    </message>
    <message>
        <source>By blocks</source>
        <translation>Nach Blöcken</translation>
    </message>
    <message>
        <source>Kind of finish</source>
        <translation>Art des Abschlusses</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Finds where blocks are hardest to get rid of.</source>
        <translation>Findet, wo Blöcke am schwersten loszuwerden sind.</translation>
    </message>
    <message>
        <source>Keeps the best so far.</source>
        <translation>Behält das bisher Beste.</translation>
    </message>
    <message>
        <source>Searches again after each stroke.</source>
        <translation>Sucht nach jedem Strich erneut.</translation>
    </message>
    <message>
        <source>Wall Hints</source>
        <translation>Wandtipps</translation>
    </message>
    <message>
        <source>Shows what adding or removing each wall does to the hardest length. Click a number to make that change.</source>
        <translation>Zeigt, wie jede zusätzliche oder entfernte Wand die größte Länge ändert. Ein Klick auf eine Zahl nimmt die Änderung vor.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Puts the chosen result&apos;s blocks in this level.</source>
        <translation>Setzt die Blöcke des gewählten Ergebnisses in dieses Level.</translation>
    </message>
    <message>
        <source>Add as Level</source>
        <translation>Als neues Level</translation>
    </message>
    <message>
        <source>Adds the chosen result to the set.</source>
        <translation>Fügt das gewählte Ergebnis der Sammlung hinzu.</translation>
    </message>
    <message>
        <source>Add Result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Finish With</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Adds a playable level, with an exit that needs every block.</source>
        <translation>Fügt ein spielbares Level hinzu, dessen Ausgang jeden Block braucht.</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>These results are stale: the room is not the one that was searched.</source>
        <translation>Diese Ergebnisse sind veraltet: Der Raum ist nicht mehr der durchsuchte.</translation>
    </message>
    <message>
        <source>Nothing was generated: %1.</source>
        <translation>Nichts wurde erzeugt: %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft …</translation>
    </message>
    <message>
        <source>The result is the best so far.</source>
        <translation>Das Ergebnis ist das bisher beste.</translation>
    </message>
    <message>
        <source>Searching: %1 so far</source>
        <translation>Suche läuft: bisher %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 states, %2 a second, %3 MB, now with %n block(s)</source>
        <translation>
            <numerusform>%1 Zustände, %2 je Sekunde, %3 MB, jetzt mit %n Block</numerusform>
            <numerusform>%1 Zustände, %2 je Sekunde, %3 MB, jetzt mit %n Blöcken</numerusform>
        </translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Draw walls and a sink or goals. Generate then places the blocks where they are hardest to solve.</source>
        <translation>Zeichnen Sie Wände und eine Senke oder Ziele. „Erzeugen“ setzt die Blöcke dann dorthin, wo sie am schwersten zu lösen sind.</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>Am schwersten: %1</translation>
    </message>
    <message>
        <source>Hardest so far: %1</source>
        <translation>Bisher am schwersten: %1</translation>
    </message>
    <message>
        <source>Ties %1 to %2 of %3, among %4 solvable states</source>
        <translation>Gleichstände %1 bis %2 von %3, unter %4 lösbaren Zuständen</translation>
    </message>
    <message numerus="yes">
        <source>%n tie(s) among %1 solvable states</source>
        <translation>
            <numerusform>%n Gleichstand unter %1 lösbaren Zuständen</numerusform>
            <numerusform>%n Gleichstände unter %1 lösbaren Zuständen</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Result</source>
        <translation>Ergebnis übernehmen</translation>
    </message>
    <message>
        <source>There are no wall hints: %1.</source>
        <translation>Es gibt keine Wandtipps: %1.</translation>
    </message>
    <message>
        <source>A hint marked ? may be too low.</source>
        <translation>Ein Tipp mit ? kann zu niedrig sein.</translation>
    </message>
    <message>
        <source>%1 (finished)</source>
        <translation>%1 (abgeschlossen)</translation>
    </message>
    <message>
        <source>Finishing, and checking for shortcuts…</source>
        <translation>Wird abgeschlossen und auf Abkürzungen geprüft …</translation>
    </message>
    <message>
        <source>The room was not finished: %1.</source>
        <translation>Der Raum wurde nicht abgeschlossen: %1.</translation>
    </message>
    <message>
        <source>Finish Room</source>
        <translation>Raum abschließen</translation>
    </message>
    <message numerus="yes">
        <source>The finished level takes %n push(es).</source>
        <translation>
            <numerusform>Das fertige Level braucht %n Schub.</numerusform>
            <numerusform>Das fertige Level braucht %n Schübe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Hinweis: %1.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Remove Wall</source>
        <translation>Wand entfernen</translation>
    </message>
    <message>
        <source>Set Search Region</source>
        <translation>Suchbereich setzen</translation>
    </message>
    <message>
        <source>Set Finish</source>
        <translation>Endmarke setzen</translation>
    </message>
    <message>
        <source>Change Link</source>
        <translation>Verbindung ändern</translation>
    </message>
    <message>
        <source>Drag from a brown button to a trap, or from a red button to a clone machine.</source>
        <translation>Ziehen Sie von einem braunen Knopf zu einer Falle oder von einem roten Knopf zu einer Klonmaschine.</translation>
    </message>
    <message>
        <source>The turned selection would not fit in the level.</source>
        <translation>Die gedrehte Auswahl würde nicht ins Level passen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate Level</source>
        <translation>Level drehen</translation>
    </message>
    <message>
        <source>Mirror Level</source>
        <translation>Level spiegeln</translation>
    </message>
    <message>
        <source>The clipboard holds no squares.</source>
        <translation>Die Zwischenablage enthält keine Felder.</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Change Password</source>
        <translation>Passwort ändern</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Change Time Limit</source>
        <translation>Zeitlimit ändern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Chips needed</source>
        <translation>Nötige Chips</translation>
    </message>
    <message>
        <source>Change Chips Needed</source>
        <translation>Nötige Chips ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Levelgröße ändern</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Hinweis ändern</translation>
    </message>
    <message>
        <source>Rules of the set</source>
        <translation>Regeln der Sammlung</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Level nach oben</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Level nach unten</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Voriges Level</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Click to add a wall: the hardest length becomes %1.</source>
        <translation>Ein Klick setzt eine Wand: Die größte Länge wird %1.</translation>
    </message>
    <message>
        <source>Click to remove this wall: the hardest length becomes %1.</source>
        <translation>Ein Klick entfernt diese Wand: Die größte Länge wird %1.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1, best %2</source>
        <translation>%1, Bestwert %2</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Run the Moves</source>
        <translation>Züge abspielen</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>Züge kopieren</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>Züge einfügen</translation>
    </message>
    <message>
        <source>Stop Solving</source>
        <translation>Lösen anhalten</translation>
    </message>
    <message>
        <source>This cannot be played: %1.</source>
        <translation>Dies lässt sich nicht spielen: %1.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst …</translation>
    </message>
    <message>
        <source>The shortest solution takes %1.</source>
        <translation>Die kürzeste Lösung braucht %1.</translation>
    </message>
    <message>
        <source>The level is unsolvable as drawn.</source>
        <translation>Das Level ist so, wie es gezeichnet ist, unlösbar.</translation>
    </message>
    <message>
        <source>To slap the block off the fire, now step to one side.</source>
        <translation>Um den Block vom Feuer zu schlagen, treten Sie jetzt zur Seite.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>It cannot be solved from here. Undo or restart.</source>
        <translation>Unlösbar. Zurücknehmen oder neu beginnen.</translation>
    </message>
    <message>
        <source>Follow the arrow: %1 to go.</source>
        <translation>Folgen Sie dem Pfeil: noch %1.</translation>
    </message>
    <message>
        <source>These moves cannot be played: %1.</source>
        <translation>Diese Züge lassen sich nicht spielen: %1.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Special Tiles</source>
        <translation>Sonderkacheln</translation>
    </message>
    <message>
        <source>Small Rooms</source>
        <translation>Kleine Räume</translation>
    </message>
    <message>
        <source>Play in Tile World</source>
        <translation>In Tile World spielen</translation>
    </message>
    <message>
        <source>Both layers</source>
        <translation>Beide Ebenen</translation>
    </message>
    <message>
        <source>Top layer</source>
        <translation>Obere Ebene</translation>
    </message>
    <message>
        <source>Bottom layer</source>
        <translation>Untere Ebene</translation>
    </message>
    <message>
        <source>Layer to draw on</source>
        <translation>Ebene zum Zeichnen</translation>
    </message>
    <message>
        <source>With both layers, a piece goes on the ground that is there, and a ground goes under the piece.</source>
        <translation>Mit beiden Ebenen kommt eine Figur auf den vorhandenen Grund und ein Grund unter die Figur.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tile World was not started: %1.</source>
        <translation>Tile World wurde nicht gestartet: %1.</translation>
    </message>
    <message>
        <source>Started Tile World.</source>
        <translation>Tile World gestartet.</translation>
    </message>
    <message>
        <source>Tile World could not be started.</source>
        <translation>Tile World ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>What is free</source>
        <translation>Was frei ist</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Change Search Settings</source>
        <translation>Sucheinstellungen ändern</translation>
    </message>
    <message>
        <source>Length counts</source>
        <translation>Länge zählt</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Most blocks</source>
        <translation>Blöcke höchstens</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>Player ends</source>
        <translation>Spieler endet</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>At the marker</source>
        <translation>An der Marke</translation>
    </message>
    <message>
        <source>Water is</source>
        <translation>Wasser ist</translation>
    </message>
    <message>
        <source>Turtles</source>
        <translation>Schildkröten</translation>
    </message>
    <message>
        <source>Green buttons are</source>
        <translation>Grüne Knöpfe sind</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>%1, north</source>
        <translation>%1, Norden</translation>
    </message>
    <message>
        <source>%1, east</source>
        <translation>%1, Osten</translation>
    </message>
    <message>
        <source>%1, south</source>
        <translation>%1, Süden</translation>
    </message>
    <message>
        <source>%1, west</source>
        <translation>%1, Westen</translation>
    </message>
    <message>
        <source>the title is left out</source>
        <translation>der Titel entfällt</translation>
    </message>
    <message>
        <source>this row was read as a goal; delete it if it is a sum</source>
        <translation>diese Zeile wurde als Ziel gelesen; löschen Sie sie, wenn sie eine Summe ist</translation>
    </message>
    <message>
        <source>there is no &quot;tag&quot; column, so an empty one was added</source>
        <translation>es gibt keine Spalte „tag“, daher wurde eine leere hinzugefügt</translation>
    </message>
    <message>
        <source>On &amp;each page</source>
        <translation>Je &amp;Seite</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen …</translation>
    </message>
    <message>
        <source>As usual, the player must be able to return to the drawn square, unless the room has goals. Root Beer Generator&apos;s files draw turtles as water and gray buttons as green.</source>
        <translation>Wie üblich muss die Spielfigur zum gezeichneten Feld zurückkehren können, außer der Raum hat Ziele. Dateien von Root Beer Generator zeichnen Schildkröten als Wasser und graue Knöpfe als grüne.</translation>
    </message>
    <message>
        <source>the file was saved, but would not open again: %1</source>
        <translation>die Datei wurde gespeichert, ließe sich aber nicht wieder öffnen: %1</translation>
    </message>
    <message>
        <source>Stopped. No file was changed.</source>
        <translation>Angehalten. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>the file has more than %L1 lines</source>
        <translation>die Datei hat mehr als %L1 Zeilen</translation>
    </message>
    <message>
        <source>a list&apos;s entries may have at most %L1 tags in all</source>
        <translation>die Einträge einer Liste dürfen insgesamt höchstens %L1 Tags haben</translation>
    </message>
    <message>
        <source>&quot;min&quot; and &quot;max&quot; are another tool&apos;s way to write a range, and no number is filled in; write {{X}} in the name and the numbers in &quot;range&quot;</source>
        <translation>„min“ und „max“ sind die Schreibweise eines anderen Werkzeugs für einen Bereich, und es wird keine Zahl eingesetzt; schreiben Sie {{X}} in den Namen und die Zahlen in „range“</translation>
    </message>
    <message numerus="yes">
        <source>%1, here or on %n other goal(s)</source>
        <translation>
            <numerusform>%1, hier oder bei %n weiteren Ziel</numerusform>
            <numerusform>%1, hier oder bei %n weiteren Zielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>The numbers that a board may put for {{X}} in the name, between commas.</source>
        <translation>Die Zahlen, die eine Karte für {{X}} im Namen einsetzen darf, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>the settings for Lockout.live are left out</source>
        <translation>die Einstellungen für Lockout.live werden weggelassen</translation>
    </message>
    <message>
        <source>Set for Lockout.live</source>
        <translation>Set für Lockout.live</translation>
    </message>
    <message>
        <source>List for PlayBingo</source>
        <translation>Liste für PlayBingo</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>only a workbook has sheets to choose from</source>
        <translation>nur eine Arbeitsmappe hat Blätter zur Auswahl</translation>
    </message>
    <message>
        <source>this object is no list for Bingosync or Lockout.live, and holds no single array of goals (keys found: %1); keep only the array that you need</source>
        <translation>dieses Objekt ist keine Liste für Bingosync oder Lockout.live und enthält nicht genau ein Array von Zielen (gefundene Schlüssel: %1); behalten Sie nur das benötigte Array</translation>
    </message>
    <message>
        <source>only the array of goals was read from this object (keys found: %1)</source>
        <translation>aus diesem Objekt wurde nur das Array der Ziele gelesen (gefundene Schlüssel: %1)</translation>
    </message>
    <message>
        <source>Lockout.live takes at most %1 tags</source>
        <translation>Lockout.live nimmt höchstens %1 Tags an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written whole, but Lockout.live takes at most %2 characters here</source>
        <translation>„%1“ wird vollständig geschrieben, aber Lockout.live nimmt hier höchstens %2 Zeichen an</translation>
    </message>
    <message>
        <source>types after the fourth</source>
        <translation>Typen nach dem vierten</translation>
    </message>
    <message>
        <source>Lockout.live refuses &quot;%1&quot;: it takes one {{X}}, and a range of 1 to 12 rising whole numbers above 0</source>
        <translation>Lockout.live lehnt „%1“ ab: Es nimmt ein {{X}} und einen Bereich aus 1 bis 12 aufsteigenden ganzen Zahlen über 0 an</translation>
    </message>
    <message>
        <source>this is a list for %1, whose own generator deals other boards than these</source>
        <translation>dies ist eine Liste für %1, dessen eigener Generator andere Karten als diese erzeugt</translation>
    </message>
    <message>
        <source>the set&apos;s schema_version is not 3; it was read as if it were</source>
        <translation>die schema_version des Sets ist nicht 3; es wurde gelesen, als wäre sie es</translation>
    </message>
    <message>
        <source>these are kept, but boards here ignore them: %1</source>
        <translation>diese bleiben erhalten, wirken hier aber nicht auf Karten: %1</translation>
    </message>
    <message>
        <source>already in the list, and so left out: %1</source>
        <translation>schon in der Liste und daher weggelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>difficulty is not used, because only %n of the tiers 1 to 25 have goals; every goal is dealt</source>
        <translation>
            <numerusform>die Schwierigkeit wird nicht verwendet, weil nur %n der Stufen 1 bis 25 Ziele hat; jedes Ziel wird ausgeteilt</numerusform>
            <numerusform>die Schwierigkeit wird nicht verwendet, weil nur %n der Stufen 1 bis 25 Ziele haben; jedes Ziel wird ausgeteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no place for these, so they are left out: %2</source>
        <translation>%1 hat hierfür keinen Platz, daher wird weggelassen: %2</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Keep as It Is</source>
        <translation>Unverändert behalten</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>no heading is known, so every row is a goal, named by its first cell; if this row is a header, use --column HEADING=name or File &gt; Import</source>
        <translation>keine Überschrift ist bekannt, daher ist jede Zeile ein Ziel, benannt nach ihrer ersten Zelle; ist dies eine Kopfzeile, verwenden Sie --column ÜBERSCHRIFT=name oder Datei &gt; Importieren</translation>
    </message>
    <message>
        <source>%1. If the column holds no tiers, use --column &quot;%2=extra&quot; or File &gt; Import</source>
        <translation>%1. Enthält die Spalte keine Stufen, verwenden Sie --column &quot;%2=extra&quot; oder Datei &gt; Importieren</translation>
    </message>
    <message>
        <source>there is no visible sheet &quot;%1&quot; (sheets found: %2)</source>
        <translation>es gibt kein sichtbares Blatt „%1“ (gefundene Blätter: %2)</translation>
    </message>
    <message>
        <source>the sheet &quot;%1&quot; was read; these have goals too, and --sheet or File &gt; Import chooses one: %2</source>
        <translation>das Blatt „%1“ wurde gelesen; auch diese haben Ziele, und --sheet oder Datei &gt; Importieren wählt eines aus: %2</translation>
    </message>
    <message>
        <source>no column is headed &quot;goal&quot; or &quot;name&quot; (headings found: %1); rename one, or choose it with --column HEADING=name or in File &gt; Import</source>
        <translation>keine Spalte heißt „goal“ oder „name“ (gefundene Überschriften: %1); benennen Sie eine um oder wählen Sie sie mit --column ÜBERSCHRIFT=name oder unter Datei &gt; Importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of prose skipped, from line %1 on</source>
        <translation>
            <numerusform>%n Zeile Fließtext übersprungen, ab Zeile %1</numerusform>
            <numerusform>%n Zeilen Fließtext übersprungen, ab Zeile %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped as comments, code, rules or unfinished items, from line %1 on</source>
        <translation>
            <numerusform>%n Zeile als Kommentar, Code, Trennlinie oder unfertiger Eintrag übersprungen, ab Zeile %1</numerusform>
            <numerusform>%n Zeilen als Kommentare, Code, Trennlinien oder unfertige Einträge übersprungen, ab Zeile %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) with a colon at the end read as headings and not as goals, from line %1 on</source>
        <translation>
            <numerusform>%n Zeile mit Doppelpunkt am Ende als Überschrift statt als Ziel gelesen, ab Zeile %1</numerusform>
            <numerusform>%n Zeilen mit Doppelpunkt am Ende als Überschriften statt als Ziele gelesen, ab Zeile %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the list was read from the code block, and any text round it skipped</source>
        <translation>die Liste wurde aus dem Codeblock gelesen und der Text darum übersprungen</translation>
    </message>
    <message numerus="yes">
        <source>%n disabled goal(s) left out</source>
        <translation>
            <numerusform>%n deaktiviertes Ziel weggelassen</numerusform>
            <numerusform>%n deaktivierte Ziele weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>the name has {{X}}, so the goal needs a &quot;range&quot; of numbers, such as 1, 3, 5</source>
        <translation>der Name enthält {{X}}, daher braucht das Ziel unter „range“ Zahlen, etwa 1, 3, 5</translation>
    </message>
    <message numerus="yes">
        <source>this format has no ranges, so %n goal(s) got the middle number of the range</source>
        <translation>
            <numerusform>dieses Format kennt keine Bereiche, daher erhielt %n Ziel die mittlere Zahl des Bereichs</numerusform>
            <numerusform>dieses Format kennt keine Bereiche, daher erhielten %n Ziele die mittlere Zahl des Bereichs</numerusform>
        </translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>the file is not UTF-8, so it was read as Windows-1252; if its letters look wrong, name its encoding with --encoding or File &gt; Reopen with Encoding</source>
        <translation>die Datei ist nicht UTF-8 und wurde daher als Windows-1252 gelesen; sehen Buchstaben falsch aus, nennen Sie die Kodierung mit --encoding oder Datei &gt; Mit Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>some bytes mean nothing in %1, so letters are missing; try another encoding</source>
        <translation>einige Bytes bedeuten in %1 nichts, daher fehlen Buchstaben; versuchen Sie eine andere Kodierung</translation>
    </message>
    <message>
        <source>%1. These files can be opened alone: %2</source>
        <translation>%1. Diese Dateien lassen sich einzeln öffnen: %2</translation>
    </message>
    <message>
        <source>a range means nothing without a table; name its location</source>
        <translation>ein Bereich bedeutet ohne Tabelle nichts; nennen Sie den Ort</translation>
    </message>
    <message>
        <source>its table is &quot;%1&quot;, but there is no such location; add it to the locations</source>
        <translation>die Tabelle ist „%1“, aber diesen Ort gibt es nicht; fügen Sie ihn den Orten hinzu</translation>
    </message>
    <message>
        <source>Tables as an Excel Workbook</source>
        <translation>Tabellen als Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>the text before the first table is left out</source>
        <translation>der Text vor der ersten Tabelle wird weggelassen</translation>
    </message>
    <message>
        <source>this row has no name or is a total, so it is left out</source>
        <translation>diese Zeile hat keinen Namen oder ist eine Summe und wird daher weggelassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no terrain, so it is left out</source>
        <translation>„%1“ hat kein Gelände und wird daher weggelassen</translation>
    </message>
    <message>
        <source>the file&apos;s tables would have too many rows in all</source>
        <translation>die Tabellen der Datei hätten insgesamt zu viele Zeilen</translation>
    </message>
    <message>
        <source>several sheets could hold one list: %1; keep one, or name it %2</source>
        <translation>mehrere Blätter könnten dieselbe Liste enthalten: %1; behalten Sie eines oder nennen Sie es %2</translation>
    </message>
    <message>
        <source>Campaign as an Excel Workbook</source>
        <translation>Kampagne als Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabellendokument</translation>
    </message>
    <message>
        <source>Foundry roll table or JSON list</source>
        <translation>Foundry-Würfeltabelle oder JSON-Liste</translation>
    </message>
    <message>
        <source>this is not a campaign&apos;s folder, nor a file that ends in %1; save it as one</source>
        <translation>dies ist weder der Ordner einer Kampagne noch eine Datei, die auf %1 endet; speichern Sie es in einer dieser Formen</translation>
    </message>
    <message>
        <source>Terrain or Tag</source>
        <translation>Gelände oder Tag</translation>
    </message>
    <message>
        <source>a file may have at most %L1 tables</source>
        <translation>eine Datei darf höchstens %L1 Tabellen haben</translation>
    </message>
    <message>
        <source>the file holds no table and no names</source>
        <translation>die Datei enthält weder eine Tabelle noch Namen</translation>
    </message>
    <message>
        <source>there are no rows under the header</source>
        <translation>unter der Kopfzeile stehen keine Zeilen</translation>
    </message>
    <message>
        <source>there is no &quot;name&quot; column: no heading is like Name, Encounter, Monster or Result (headings found: %1); rename one, or choose it with --column HEADING=name or in File &gt; Import</source>
        <translation>es gibt keine Spalte „name“: Keine Überschrift lautet wie Name, Encounter, Monster oder Result (gefundene Überschriften: %1); benennen Sie eine um oder wählen Sie sie mit --column ÜBERSCHRIFT=name oder unter Datei &gt; Importieren</translation>
    </message>
    <message>
        <source>this is not a text file; save the table as CSV, Markdown or .xlsx</source>
        <translation>dies ist keine Textdatei; speichern Sie die Tabelle als CSV, Markdown oder .xlsx</translation>
    </message>
    <message>
        <source>the file has no Markdown table; one needs a header such as &quot;| d6 | Encounter |&quot; and then a line &quot;|---|---|&quot;</source>
        <translation>die Datei enthält keine Markdown-Tabelle; eine solche braucht eine Kopfzeile wie „| d6 | Encounter |“ und danach eine Zeile „|---|---|“</translation>
    </message>
    <message>
        <source>this is neither a Foundry roll table, with &quot;results&quot;, nor one array of objects (keys found: %1); keep only the array that you need</source>
        <translation>dies ist weder eine Foundry-Würfeltabelle mit „results“ noch genau ein Array von Objekten (gefundene Schlüssel: %1); behalten Sie nur das benötigte Array</translation>
    </message>
    <message>
        <source>left out, because they hold no table to use: %1</source>
        <translation>weggelassen, weil sie keine brauchbare Tabelle enthalten: %1</translation>
    </message>
    <message numerus="yes">
        <source>this row was taken for the header, so %n row(s) above it are left out</source>
        <translation>
            <numerusform>diese Zeile gilt als Kopfzeile, daher wird %n Zeile darüber weggelassen</numerusform>
            <numerusform>diese Zeile gilt als Kopfzeile, daher werden %n Zeilen darüber weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no, so the column &quot;%2&quot; is not read as a terrain; write x, or nothing</source>
        <translation>„%1“ ist weder Ja noch Nein, daher wird die Spalte „%2“ nicht als Gelände gelesen; schreiben Sie x oder nichts</translation>
    </message>
    <message>
        <source>already in the campaign, and so left out: %1</source>
        <translation>schon in der Kampagne und daher weggelassen: %1</translation>
    </message>
    <message>
        <source>numbered, because the campaign has such a location: %1</source>
        <translation>nummeriert, weil die Kampagne schon einen solchen Ort hat: %1</translation>
    </message>
    <message>
        <source>this row has no range, so it never comes up</source>
        <translation>diese Zeile hat keinen Bereich und wird daher nie gewürfelt</translation>
    </message>
    <message>
        <source>the range &quot;%1&quot; is a date, which a spreadsheet made of it; format the column as text and retype it</source>
        <translation>der Bereich „%1“ ist ein Datum, das eine Tabellenkalkulation daraus gemacht hat; formatieren Sie die Spalte als Text und geben Sie ihn neu ein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range; write 7, 01-05, 2 to 3 or 19+</source>
        <translation>„%1“ ist kein Bereich; schreiben Sie 7, 01-05, 2 to 3 oder 19+</translation>
    </message>
    <message>
        <source>the table counts from 0, so 1 was added to every number</source>
        <translation>die Tabelle zählt ab 0, daher wurde zu jeder Zahl 1 addiert</translation>
    </message>
    <message>
        <source>the numbers run from %1 to %2, which does not say what the die is; write the die in the heading of the ranges, such as 2d10</source>
        <translation>die Zahlen reichen von %1 bis %2, was den Würfel nicht verrät; schreiben Sie ihn in die Überschrift der Bereiche, etwa 2d10</translation>
    </message>
    <message>
        <source>the range &quot;%1&quot; runs backwards; write the lower number first</source>
        <translation>der Bereich „%1“ läuft rückwärts; schreiben Sie die kleinere Zahl zuerst</translation>
    </message>
    <message>
        <source>the range &quot;%2&quot; is off the die, a %1</source>
        <translation>der Bereich „%2“ liegt außerhalb des Würfels %1</translation>
    </message>
    <message>
        <source>there is a gap: the result for %1 is blank</source>
        <translation>es gibt eine Lücke: Das Ergebnis für %1 ist leer</translation>
    </message>
    <message>
        <source>there is a gap: no row has %1; add one, or widen a range</source>
        <translation>es gibt eine Lücke: Keine Zeile hat %1; fügen Sie eine hinzu oder erweitern Sie einen Bereich</translation>
    </message>
    <message>
        <source>there is an overlap: both &quot;%1&quot; and &quot;%2&quot; have %3; change one range</source>
        <translation>es gibt eine Überschneidung: „%1“ und „%2“ haben beide %3; ändern Sie einen Bereich</translation>
    </message>
    <message>
        <source>its range %1</source>
        <translation>ihr Bereich %1</translation>
    </message>
    <message>
        <source>its factor %1</source>
        <translation>ihr Faktor %1</translation>
    </message>
    <message>
        <source>the designer was stopped before it found a room</source>
        <translation>der Entwurf wurde angehalten, bevor ein Raum gefunden war</translation>
    </message>
    <message>
        <source>the rooms were too large to try quickly; ask for fewer blocks or goals, or let more squares change</source>
        <translation>die Räume waren zu groß für einen schnellen Versuch; wählen Sie weniger Blöcke oder Ziele, oder geben Sie mehr Felder frei</translation>
    </message>
    <message>
        <source>no room was found in which every block moves; allow more time, more squares or fewer goals</source>
        <translation>es fand sich kein Raum, in dem jeder Block bewegt wird; erlauben Sie mehr Zeit, mehr Felder oder weniger Ziele</translation>
    </message>
    <message numerus="yes">
        <source>with any number of blocks the room is too large to try quickly, so the designs have at most %n block(s)</source>
        <translation>
            <numerusform>mit beliebig vielen Blöcken ist der Raum zu groß für einen schnellen Versuch, daher haben die Entwürfe höchstens %n Block</numerusform>
            <numerusform>mit beliebig vielen Blöcken ist der Raum zu groß für einen schnellen Versuch, daher haben die Entwürfe höchstens %n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n design(s) found, as the other rooms were near copies or untidy</source>
        <translation>
            <numerusform>%n Entwurf gefunden, da die anderen Räume fast gleich oder unaufgeräumt waren</numerusform>
            <numerusform>%n Entwürfe gefunden, da die anderen Räume fast gleich oder unaufgeräumt waren</numerusform>
        </translation>
    </message>
    <message>
        <source>the free squares reach past the room, which is %1 × %2</source>
        <translation>die freien Felder reichen über den Raum von %1 × %2 hinaus</translation>
    </message>
    <message>
        <source>a push needs three squares in a line, and the room is only %1 × %2</source>
        <translation>ein Schub braucht drei Felder in einer Reihe, und der Raum misst nur %1 × %2</translation>
    </message>
    <message>
        <source>no square may change; unlock some walls or floor</source>
        <translation>kein Feld darf sich ändern; entsperren Sie Wände oder Boden</translation>
    </message>
    <message>
        <source>a room of %1 × %2 can be designed with 1 to %3 goals, not %4</source>
        <translation>ein Raum von %1 × %2 lässt sich mit 1 bis %3 Zielen entwerfen, nicht mit %4</translation>
    </message>
    <message>
        <source>the locked squares have goals or a sink that the design is not to have</source>
        <translation>auf den gesperrten Feldern liegen Ziele oder eine Senke, die der Entwurf nicht haben soll</translation>
    </message>
    <message>
        <source>too few squares may change to hold the goals or the sink</source>
        <translation>für die Ziele oder die Senke dürfen sich zu wenige Felder ändern</translation>
    </message>
    <message>
        <source>a design needs at least one block</source>
        <translation>ein Entwurf braucht mindestens einen Block</translation>
    </message>
    <message>
        <source>this symmetry needs the squares %1 and %2 to be alike, but one must stay open and the other a wall</source>
        <translation>für diese Symmetrie müssen die Felder %1 und %2 gleich sein, aber eines muss offen und das andere eine Wand bleiben</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Reiz</translation>
    </message>
    <message>
        <source>Block changes</source>
        <translation>Blockwechsel</translation>
    </message>
    <message>
        <source>Pushes away</source>
        <translation>Schübe vom Ziel weg</translation>
    </message>
    <message>
        <source>Dead first pushes</source>
        <translation>Fatale erste Schübe</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Wechsel</numerusform>
            <numerusform>%n Wechsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>%1 vom Ziel weg</translation>
    </message>
    <message>
        <source>%1% dead first</source>
        <translation>%1 % fatale erste Schübe</translation>
    </message>
    <message>
        <source>%1% or more dead first</source>
        <translation>mindestens %1 % fatale erste Schübe</translation>
    </message>
    <message>
        <source>interest %1</source>
        <translation>Reiz %1</translation>
    </message>
    <message numerus="yes">
        <source>a block is to start on %1 squares, but the room has at most %n block(s)</source>
        <translation>
            <numerusform>auf %1 Feldern soll ein Block starten, aber der Raum hat höchstens %n Block</numerusform>
            <numerusform>auf %1 Feldern soll ein Block starten, aber der Raum hat höchstens %n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>a block is to start on square %1, which cannot hold one</source>
        <translation>auf Feld %1 soll ein Block starten, aber dort kann keiner stehen</translation>
    </message>
    <message>
        <source>no solvable position has its blocks where they must and must not start</source>
        <translation>keine lösbare Stellung hält die Vorgaben ein, wo Blöcke starten</translation>
    </message>
    <message>
        <source>The search reached its limit of states.</source>
        <translation>Die Suche hat ihre Grenze an Zuständen erreicht.</translation>
    </message>
    <message>
        <source>the workbook would unpack to more than the limit of %1 MB; save the sheet that you need as CSV</source>
        <translation>die Arbeitsmappe wäre entpackt größer als die Grenze von %1 MB; speichern Sie das benötigte Blatt als CSV</translation>
    </message>
    <message>
        <source>it is not a whole zip archive</source>
        <translation>sie ist kein vollständiges Zip-Archiv</translation>
    </message>
    <message>
        <source>its part %1 cannot be opened</source>
        <translation>ihr Teil %1 lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1); open it in a spreadsheet program and save it as .xlsx or CSV</source>
        <translation>die Arbeitsmappe ist beschädigt (%1); öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>the workbook is encrypted with a password; save it without one, as .xlsx or CSV</source>
        <translation>die Arbeitsmappe ist mit einem Passwort verschlüsselt; speichern Sie sie ohne Passwort als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>a workbook may have at most %L1 rows in a sheet, %L2 cells and %L3 characters in all, and %L4 characters in a cell</source>
        <translation>eine Arbeitsmappe darf höchstens %L1 Zeilen je Blatt, insgesamt %L2 Zellen und %L3 Zeichen sowie %L4 Zeichen je Zelle haben</translation>
    </message>
    <message>
        <source>a workbook may have at most %L1 sheets</source>
        <translation>eine Arbeitsmappe darf höchstens %L1 Blätter haben</translation>
    </message>
    <message>
        <source>its part %1 cannot be understood</source>
        <translation>ihr Teil %1 ist unverständlich</translation>
    </message>
    <message>
        <source>the formula in cell %1 has no stored result; open the workbook in a spreadsheet program and save it again</source>
        <translation>die Formel in Zelle %1 hat kein gespeichertes Ergebnis; öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>the archive holds no sheets</source>
        <translation>das Archiv enthält keine Blätter</translation>
    </message>
    <message>
        <source>the old Excel format (.xls) cannot be read; save it as .xlsx or CSV</source>
        <translation>das alte Excel-Format (.xls) lässt sich nicht lesen; speichern Sie die Datei als .xlsx oder CSV</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden sheet(s) left out</source>
        <translation>
            <numerusform>%n ausgeblendetes Blatt weggelassen</numerusform>
            <numerusform>%n ausgeblendete Blätter weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>the text of a cell is missing</source>
        <translation>der Text einer Zelle fehlt</translation>
    </message>
    <message>
        <source>no column is headed &quot;%1&quot; (headings found: %2)</source>
        <translation>keine Spalte heißt „%1“ (gefundene Überschriften: %2)</translation>
    </message>
    <message>
        <source>New row</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Whole cells</source>
        <translation>Ganze Zellen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No cell holds &quot;%1&quot;.</source>
        <translation>Keine Zelle enthält „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced in %n cell(s).</source>
        <translation>
            <numerusform>In %n Zelle ersetzt.</numerusform>
            <numerusform>In %n Zellen ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) did not fit in the table.</source>
        <translation>
            <numerusform>%n Zelle passte nicht in die Tabelle.</numerusform>
            <numerusform>%n Zellen passten nicht in die Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing was written, because this would replace a file of the open document &quot;%1&quot;; choose another name or folder</source>
        <translation>nichts wurde geschrieben, denn das würde eine Datei des geöffneten Dokuments „%1“ ersetzen; wählen Sie einen anderen Namen oder Ordner</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>%1 (other edits)</source>
        <translation>%1 (andere Änderungen)</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht</translation>
    </message>
    <message>
        <source>the cause is unknown</source>
        <translation>die Ursache ist unbekannt</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>%1, with unsaved work</source>
        <translation>%1, mit ungespeicherter Arbeit</translation>
    </message>
    <message>
        <source>Cancel keeps them for the next start.</source>
        <translation>„Abbrechen“ bewahrt sie für den nächsten Start auf.</translation>
    </message>
    <message>
        <source>Chancery did not end properly. Restore what was open?</source>
        <translation>Chancery wurde nicht ordentlich beendet. Wiederherstellen, was geöffnet war?</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Paint the squares that Improve must leave alone.</source>
        <translation>Malen Sie die Felder an, die „Verbessern“ nicht ändern darf.</translation>
    </message>
    <message>
        <source>Block Starts Here</source>
        <translation>Hier startet ein Block</translation>
    </message>
    <message>
        <source>Paint the squares where a block must start.</source>
        <translation>Malen Sie die Felder an, auf denen ein Block starten muss.</translation>
    </message>
    <message>
        <source>No Block Starts Here</source>
        <translation>Hier startet kein Block</translation>
    </message>
    <message>
        <source>Paint the squares where no block may start.</source>
        <translation>Malen Sie die Felder an, auf denen kein Block starten darf.</translation>
    </message>
    <message>
        <source>Mark Where Blocks Start</source>
        <translation>Startfelder der Blöcke markieren</translation>
    </message>
    <message>
        <source>Unlock Squares</source>
        <translation>Felder entsperren</translation>
    </message>
    <message>
        <source>Lock Squares</source>
        <translation>Felder sperren</translation>
    </message>
    <message>
        <source>Play this design, or press Take Design to keep it.</source>
        <translation>Spielen, oder mit „Entwurf nehmen“ behalten.</translation>
    </message>
    <message>
        <source>Press Take Design to edit this room, or Esc to go back to yours.</source>
        <translation>Zum Bearbeiten: „Entwurf nehmen“. Zurück: Esc.</translation>
    </message>
    <message>
        <source>A Designed Dozen</source>
        <translation>Ein entworfenes Dutzend</translation>
    </message>
    <message>
        <source>Design One for Me</source>
        <translation>Raum für mich entwerfen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>onto goals</source>
        <translation>auf Ziele</translation>
    </message>
    <message>
        <source>into a sink</source>
        <translation>in eine Senke</translation>
    </message>
    <message>
        <source>Double mirror</source>
        <translation>Doppelter Spiegel</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Bis zum Anhalten</translation>
    </message>
    <message>
        <source>As time allows</source>
        <translation>So viele die Zeit erlaubt</translation>
    </message>
    <message>
        <source>Where the blocks go</source>
        <translation>Wohin die Blöcke kommen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>Möglichst viel</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Rooms to try</source>
        <translation>Versuchte Räume</translation>
    </message>
    <message>
        <source>The same seed and number of rooms give the same designs on any machine.</source>
        <translation>Derselbe Seed und dieselbe Zahl an Räumen ergeben auf jedem Rechner dieselben Entwürfe.</translation>
    </message>
    <message>
        <source>No designs yet</source>
        <translation>Noch keine Entwürfe</translation>
    </message>
    <message>
        <source>Invents rooms of the chosen size.</source>
        <translation>Erfindet Räume der gewählten Größe.</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Changes the drawn room&apos;s walls, goals and sink, but for its locked squares.</source>
        <translation>Ändert Wände, Ziele und Senke des gezeichneten Raums bis auf seine gesperrten Felder.</translation>
    </message>
    <message>
        <source>Take Design</source>
        <translation>Entwurf nehmen</translation>
    </message>
    <message>
        <source>Puts the chosen design in place of this level&apos;s room.</source>
        <translation>Ersetzt den Raum dieses Levels durch den gewählten Entwurf.</translation>
    </message>
    <message>
        <source>Adds the chosen design to the set.</source>
        <translation>Fügt den gewählten Entwurf der Sammlung hinzu.</translation>
    </message>
    <message>
        <source>Designing…</source>
        <translation>Entwurf läuft …</translation>
    </message>
    <message numerus="yes">
        <source>%n design(s)</source>
        <translation>
            <numerusform>%n Entwurf</numerusform>
            <numerusform>%n Entwürfe</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 rooms tried in %2 s, seed %3</source>
        <translation>%L1 Räume in %2 s versucht, Seed %3</translation>
    </message>
    <message>
        <source>Nothing was designed: %1.</source>
        <translation>Es wurde nichts entworfen: %1.</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>Entwurf %1</translation>
    </message>
    <message>
        <source>Add Design</source>
        <translation>Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>Near best</source>
        <translation>Fast beste</translation>
    </message>
    <message>
        <source>No need to draw:</source>
        <translation>Es geht ohne Zeichnen:</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Beste zuerst</translation>
    </message>
    <message>
        <source>Sort: %1</source>
        <translation>Sortieren: %1</translation>
    </message>
    <message>
        <source>Order of the results</source>
        <translation>Reihenfolge der Ergebnisse</translation>
    </message>
    <message>
        <source>Changes: pushes of another block than the one before.
Away: pushes that take a block further from its goal.
Dead first: first pushes that make the room unsolvable.
Interest: all of these in one score.</source>
        <translation>Wechsel: Schübe eines anderen Blocks als zuvor.
Vom Ziel weg: Schübe, die einen Block weiter von seinem Ziel entfernen.
Fatale erste Schübe: solche, die den Raum unlösbar machen.
Reiz: all das in einer Zahl.</translation>
    </message>
    <message>
        <source>Measure to filter by</source>
        <translation>Maß für den Filter</translation>
    </message>
    <message>
        <source>At least or at most</source>
        <translation>Mindestens oder höchstens</translation>
    </message>
    <message>
        <source>Value to filter by</source>
        <translation>Wert für den Filter</translation>
    </message>
    <message numerus="yes">
        <source>The filter hides %n result(s).</source>
        <translation>
            <numerusform>Der Filter verbirgt %n Ergebnis.</numerusform>
            <numerusform>Der Filter verbirgt %n Ergebnisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>An export is still being made.</source>
        <translation>Ein Export läuft noch.</translation>
    </message>
    <message>
        <source>Its files are written only when it is done.</source>
        <translation>Seine Dateien werden erst am Ende geschrieben.</translation>
    </message>
    <message>
        <source>Finish It and Quit</source>
        <translation>Abschließen und beenden</translation>
    </message>
    <message>
        <source>Quit Without It</source>
        <translation>Ohne ihn beenden</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n document(s)?</source>
        <translation>
            <numerusform>Die Änderungen an %n Dokument speichern?</numerusform>
            <numerusform>Die Änderungen an %n Dokumenten speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep for Next Time</source>
        <translation>Fürs nächste Mal behalten</translation>
    </message>
    <message>
        <source>work in the background failed: %1</source>
        <translation>eine Arbeit im Hintergrund ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>an export was stopped before its files were written</source>
        <translation>ein Export wurde angehalten, bevor seine Dateien geschrieben waren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;New Document</source>
        <translation>&amp;Neues Dokument</translation>
    </message>
    <message>
        <source>Next &amp;Document</source>
        <translation>Nächstes &amp;Dokument</translation>
    </message>
    <message>
        <source>Pre&amp;vious Document</source>
        <translation>&amp;Voriges Dokument</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Start a New One</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Error (F8 goes there): %1</source>
        <translation>Fehler (F8 führt hin): %1</translation>
    </message>
    <message>
        <source>Not saved in a file yet</source>
        <translation>Noch in keiner Datei gespeichert</translation>
    </message>
    <message>
        <source>Has unsaved changes from the last time that Chancery ran</source>
        <translation>Enthält ungespeicherte Änderungen vom letzten Lauf von Chancery</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been deleted or moved. Save it to keep it.</source>
        <translation>„%1“ wurde gelöscht oder verschoben. Speichern Sie das Dokument, um es zu behalten.</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot;. Reloading it is a step that Undo takes back.</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>dice may have at most %1 modifiers</source>
        <translation>Würfel dürfen höchstens %1 Modifikatoren haben</translation>
    </message>
    <message>
        <source>these dice already have a reroll; for two faces, write ro1ro2 to reroll once, or rr1rr2 to reroll until neither shows</source>
        <translation>diese Würfel werden schon neu geworfen; für zwei Augenzahlen wirft ro1ro2 einmal neu und rr1rr2 so lange, bis keine von beiden fällt</translation>
    </message>
    <message>
        <source>dice take one minimum and one maximum</source>
        <translation>Würfel nehmen ein Minimum und ein Maximum</translation>
    </message>
    <message>
        <source>these dice already have to differ</source>
        <translation>diese Würfel müssen sich schon unterscheiden</translation>
    </message>
    <message>
        <source>these dice already have failures</source>
        <translation>diese Würfel haben schon Fehlschläge</translation>
    </message>
    <message>
        <source>these dice are already sorted</source>
        <translation>diese Würfel werden schon sortiert</translation>
    </message>
    <message>
        <source>failures are taken from a count, as in 10d10&gt;=8f1</source>
        <translation>Fehlschläge werden von einer Zählung abgezogen, wie in 10d10&gt;=8f1</translation>
    </message>
    <message>
        <source>in %1 this acts after the count, and mixes faces with successes; write the count last</source>
        <translation>in %1 wirkt dies nach der Zählung und vermischt Augen mit Erfolgen; die Zählung gehört ans Ende</translation>
    </message>
    <message>
        <source>to choose among the dice of a group, it must be a sum of dice and numbers</source>
        <translation>um unter den Würfeln einer Gruppe zu wählen, muss sie eine Summe aus Würfeln und Zahlen sein</translation>
    </message>
    <message>
        <source>on a group of one, the modifier may act on each die, as in Roll20, or on the total, as in Foundry</source>
        <translation>bei einer Gruppe mit einem Glied kann der Modifikator auf jeden Würfel wirken wie in Roll20 oder auf die Summe wie in Foundry</translation>
    </message>
    <message>
        <source>a count and sides must be whole numbers; round them with floor(…)</source>
        <translation>Anzahl und Seiten müssen ganze Zahlen sein; floor(…) rundet sie</translation>
    </message>
    <message>
        <source>a number of dice cannot be negative</source>
        <translation>eine Anzahl von Würfeln kann nicht negativ sein</translation>
    </message>
    <message>
        <source>no face meets the condition for keeping or dropping</source>
        <translation>keine Augenzahl erfüllt die Bedingung zum Behalten oder Streichen</translation>
    </message>
    <message>
        <source>there are more dice than faces, so they cannot all differ</source>
        <translation>es gibt mehr Würfel als Augenzahlen, also können nicht alle verschieden sein</translation>
    </message>
    <message>
        <source>an exponent must be a whole number</source>
        <translation>ein Exponent muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be part of the roll, so it is not skipped; a comment can follow #</source>
        <translation>„%1“ könnte zum Wurf gehören und wird daher nicht übergangen; ein Kommentar kann nach # stehen</translation>
    </message>
    <message>
        <source>adv and dis need a roll that begins with d20</source>
        <translation>adv und dis brauchen einen Wurf, der mit d20 beginnt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as modifiers; for a comment, put # before it</source>
        <translation>„%1“ wird als Modifikatoren gelesen; vor einen Kommentar gehört #</translation>
    </message>
    <message>
        <source>two rolls stand side by side; add a + between them, or roll them one at a time</source>
        <translation>zwei Würfe stehen nebeneinander; bitte ein + dazwischen setzen oder sie einzeln würfeln</translation>
    </message>
    <message>
        <source>a number may have at most %1 decimal places</source>
        <translation>eine Zahl darf höchstens %1 Nachkommastellen haben</translation>
    </message>
    <message>
        <source>a modifier needs a whole number, without dice</source>
        <translation>ein Modifikator braucht eine ganze Zahl ohne Würfel</translation>
    </message>
    <message>
        <source>a value may not use another variable</source>
        <translation>ein Wert darf keine andere Variable verwenden</translation>
    </message>
    <message>
        <source>a value may have %L1 characters, and an expression with its values %L2</source>
        <translation>ein Wert darf %L1 Zeichen haben, ein Ausdruck mit seinen Werten %L2</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; has no value</source>
        <translation>die Variable „%1“ hat keinen Wert</translation>
    </message>
    <message>
        <source>in the value of &quot;%1&quot;, %2</source>
        <translation>im Wert von „%1“: %2</translation>
    </message>
    <message>
        <source>a count must follow dice or a group</source>
        <translation>eine Zählung muss auf Würfel oder eine Gruppe folgen</translation>
    </message>
    <message>
        <source>a label goes after the dice or number that it names</source>
        <translation>eine Beschriftung steht nach den Würfeln oder der Zahl, die sie benennt</translation>
    </message>
    <message>
        <source>this label is never closed</source>
        <translation>diese Beschriftung wird nie geschlossen</translation>
    </message>
    <message>
        <source>decimals work only inside floor, ceil and round, as in floor(2d6*1.5)</source>
        <translation>Dezimalzahlen gehen nur in floor, ceil und round, wie in floor(2d6*1.5)</translation>
    </message>
    <message>
        <source>this may be sd, which sorts downwards, or s and a drop; write the sort last</source>
        <translation>dies kann sd sein, das absteigend sortiert, oder s und ein Streichen; das Sortieren gehört ans Ende</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning in %2 that Chancery does not have</source>
        <translation>„%1“ hat in %2 eine Bedeutung, die Chancery nicht kennt</translation>
    </message>
    <message>
        <source>in %1, %2 means &quot;%3&quot;</source>
        <translation>in %1 bedeutet %2 „%3“</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>this is a die of %1 sides; the d%1 of a table is %2</source>
        <translation>dies ist ein Würfel mit %1 Seiten; der d%1 einer Tabelle ist %2</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (Schätzung)</translation>
    </message>
    <message>
        <source>estimate from %L1 rolls: mean %2, spread %3</source>
        <translation>Schätzung aus %L1 Würfen: Mittel %2, Streuung %3</translation>
    </message>
    <message>
        <source>%1 (accepted in the dialect of %2)</source>
        <translation>%1 (gültig im Dialekt von %2)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>the total can be a fraction, which %1 shows and Chancery rounds down</source>
        <translation>die Summe kann ein Bruch sein, den %1 anzeigt und Chancery abrundet</translation>
    </message>
    <message>
        <source>%1; for that, give %2</source>
        <translation>%1; dafür %2 angeben</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>attack bonus</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Damage in a round</source>
        <translation>Schaden pro Runde</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Ordinary hit</source>
        <translation>Normaler Treffer</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Kritischer Treffer</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Mean damage in a round</source>
        <translation>Mittlerer Schaden pro Runde</translation>
    </message>
    <message>
        <source>the exact odds for all of this range would take too much work</source>
        <translation>die exakten Chancen für diesen ganzen Bereich wären zu aufwendig</translation>
    </message>
    <message>
        <source>with %1 at %2, %3</source>
        <translation>mit %1 gleich %2: %3</translation>
    </message>
    <message>
        <source>no roll uses the variable &quot;%1&quot;</source>
        <translation>kein Wurf verwendet die Variable „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the lowest total of a band</source>
        <translation>„%1“ ist keine Untergrenze einer Stufe</translation>
    </message>
    <message>
        <source>the lowest totals of the bands must rise, as in 7,10</source>
        <translation>die Untergrenzen der Stufen müssen steigen, wie in 7,10</translation>
    </message>
    <message>
        <source>give the lowest total of each band after the first, as in 7,10, for at most %1 bands</source>
        <translation>bitte die Untergrenze jeder Stufe nach der ersten angeben, wie in 7,10, für höchstens %1 Stufen</translation>
    </message>
    <message>
        <source>a range runs upwards through at most %1 whole numbers, as in 10..20</source>
        <translation>ein Bereich läuft aufwärts durch höchstens %1 ganze Zahlen, wie in 10..20</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>an armour class is a whole number, or a rising range of at most %1 of them, such as 10..20</source>
        <translation>eine Rüstungsklasse ist eine ganze Zahl oder ein steigender Bereich von höchstens %1 Zahlen wie 10..20</translation>
    </message>
    <message>
        <source>highest face</source>
        <translation>der höchsten Augenzahl</translation>
    </message>
    <message>
        <source>value but %1</source>
        <translation>allem außer %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>die höchsten %1</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>die niedrigsten %1</translation>
    </message>
    <message>
        <source>add one die on %1</source>
        <translation>wirf bei %1 einen Würfel dazu</translation>
    </message>
    <message>
        <source>count each bonus throw 1 less</source>
        <translation>zähle jeden Bonuswurf um 1 niedriger</translation>
    </message>
    <message>
        <source>count each die as at least %1</source>
        <translation>zähle jeden Würfel mindestens als %1</translation>
    </message>
    <message>
        <source>count each die as at most %1</source>
        <translation>zähle jeden Würfel höchstens als %1</translation>
    </message>
    <message>
        <source>%1 (each of all the dice)</source>
        <translation>%1 (jeweils von allen Würfeln)</translation>
    </message>
    <message>
        <source>keep %1</source>
        <translation>behalte %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>streiche %1</translation>
    </message>
    <message>
        <source>keep those that show %1</source>
        <translation>behalte die mit %1</translation>
    </message>
    <message>
        <source>drop those that show %1</source>
        <translation>streiche die mit %1</translation>
    </message>
    <message>
        <source>face</source>
        <translation>Augenzahl</translation>
    </message>
    <message>
        <source>reroll every repeated %1</source>
        <translation>wirf jede wiederholte %1 neu</translation>
    </message>
    <message>
        <source>reroll a repeated %1 once</source>
        <translation>wirf eine wiederholte %1 einmal neu</translation>
    </message>
    <message>
        <source>without rerolling the bonus dice</source>
        <translation>ohne die Bonuswürfel neu zu werfen</translation>
    </message>
    <message>
        <source>take 1 away for each %1</source>
        <translation>ziehe für jede %1 eins ab</translation>
    </message>
    <message>
        <source>always testing the face thrown</source>
        <translation>wobei stets die geworfene Augenzahl geprüft wird</translation>
    </message>
    <message>
        <source>mark %1 as critical</source>
        <translation>markiere %1 als kritisch</translation>
    </message>
    <message>
        <source>mark %1 as a fumble</source>
        <translation>markiere %1 als Patzer</translation>
    </message>
    <message>
        <source>sort upwards</source>
        <translation>sortiere aufsteigend</translation>
    </message>
    <message>
        <source>sort downwards</source>
        <translation>sortiere absteigend</translation>
    </message>
    <message>
        <source>%1, divide by %2</source>
        <translation>%1, teile durch %2</translation>
    </message>
    <message>
        <source>%1, take the remainder after dividing by %2</source>
        <translation>%1, nimm den Rest beim Teilen durch %2</translation>
    </message>
    <message>
        <source>%1, raise to the power of %2</source>
        <translation>%1, potenziere mit %2</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe %2 ist, sonst 0</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is not %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe nicht %2 ist, sonst 0</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is below %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe unter %2 liegt, sonst 0</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is at most %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe höchstens %2 ist, sonst 0</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is above %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe über %2 liegt, sonst 0</translation>
    </message>
    <message>
        <source>%1, give 1 if the total is at least %2 and else 0</source>
        <translation>%1, gib 1, wenn die Summe mindestens %2 ist, sonst 0</translation>
    </message>
    <message>
        <source>roll %1 of a die with %2 sides</source>
        <translation>wirf %1 Würfel mit %2 Seiten</translation>
    </message>
    <message>
        <source>roll %1 dice with the faces %2</source>
        <translation>wirf %1 Würfel mit den Augenzahlen %2</translation>
    </message>
    <message>
        <source>roll %1 %2 dice</source>
        <translation>wirf %1 Würfel (%2)</translation>
    </message>
    <message>
        <source>of the totals %1</source>
        <translation>von den Summen %1</translation>
    </message>
    <message>
        <source>add up %1</source>
        <translation>addiere %1</translation>
    </message>
    <message>
        <source>%1, in which of all the dice</source>
        <translation>%1, darin von allen Würfeln</translation>
    </message>
    <message>
        <source>pool the dice of %1</source>
        <translation>lege die Würfel von %1 zusammen</translation>
    </message>
    <message>
        <source>count those of %1</source>
        <translation>zähle die mit %1</translation>
    </message>
    <message>
        <source>%1, take the absolute value</source>
        <translation>%1, nimm den Betrag</translation>
    </message>
    <message>
        <source>%1, take the sign</source>
        <translation>%1, nimm das Vorzeichen</translation>
    </message>
    <message>
        <source>%1, round down</source>
        <translation>%1, runde ab</translation>
    </message>
    <message>
        <source>%1, round up</source>
        <translation>%1, runde auf</translation>
    </message>
    <message>
        <source>%1, round to the nearest</source>
        <translation>%1, runde</translation>
    </message>
    <message>
        <source>%1, round to the nearest, halves away from 0</source>
        <translation>%1, runde, Hälften von 0 weg</translation>
    </message>
    <message>
        <source>%1, cut off the fraction</source>
        <translation>%1, schneide die Nachkommastellen ab</translation>
    </message>
    <message>
        <source>a roll&apos;s &quot;dialect&quot; must be text</source>
        <translation>„dialect“ eines Wurfs muss Text sein</translation>
    </message>
    <message>
        <source>&quot;variables&quot; must be an array of at most %L1 variables</source>
        <translation>„variables“ muss ein Array von höchstens %L1 Variablen sein</translation>
    </message>
    <message>
        <source>a variable needs a &quot;name&quot; as text, and a &quot;value&quot; as text or a whole number</source>
        <translation>eine Variable braucht „name“ als Text und „value“ als Text oder ganze Zahl</translation>
    </message>
    <message>
        <source>there is no dialect &quot;%1&quot;; use %2, or nothing</source>
        <translation>es gibt keinen Dialekt „%1“; möglich sind %2 oder nichts</translation>
    </message>
    <message>
        <source>a value is an expression without variables or words</source>
        <translation>ein Wert ist ein Ausdruck ohne Variablen und Wörter</translation>
    </message>
    <message>
        <source>this name is used twice, and the later value counts</source>
        <translation>dieser Name kommt zweimal vor, und der spätere Wert gilt</translation>
    </message>
    <message>
        <source>the primed values make an impossible count or die</source>
        <translation>die vorgegebenen Werte ergeben eine unmögliche Anzahl oder einen unmöglichen Würfel</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>History, named rolls, variables and draws</source>
        <translation>Verlauf, benannte Würfe, Variablen und Ziehungen</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>Whose notation this is. Default is Chancery&apos;s, and warns where others differ</source>
        <translation>Wessen Notation dies ist. Standard ist die von Chancery und warnt, wo andere abweichen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Change Dialect</source>
        <translation>Dialekt ändern</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>✕ failure</source>
        <translation>✕ Fehlschlag</translation>
    </message>
    <message>
        <source>↑ critical</source>
        <translation>↑ kritisch</translation>
    </message>
    <message>
        <source>↓ fumble</source>
        <translation>↓ Patzer</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Wie %1 lesen</translation>
    </message>
    <message>
        <source>Give It a Value</source>
        <translation>Wert festlegen</translation>
    </message>
    <message>
        <source>Try for Longer</source>
        <translation>Länger rechnen</translation>
    </message>
    <message>
        <source>This is an estimate from simulated rolls: the exact odds would take too much work.</source>
        <translation>Dies ist eine Schätzung aus simulierten Würfen: Die exakten Chancen wären zu aufwendig.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The other side&apos;s roll, or its name</source>
        <translation>Der Wurf der Gegenseite oder sein Name</translation>
    </message>
    <message>
        <source>The lowest total of each band after the first</source>
        <translation>Die Untergrenze jeder Stufe nach der ersten</translation>
    </message>
    <message>
        <source>Names for the bands, from the lowest, between commas</source>
        <translation>Namen der Stufen, von der niedrigsten an, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>What is added to the d20: a number or an expression</source>
        <translation>Was zum d20 addiert wird: eine Zahl oder ein Ausdruck</translation>
    </message>
    <message>
        <source>The armour class, or a range such as 10..20</source>
        <translation>Die Rüstungsklasse oder ein Bereich wie 10..20</translation>
    </message>
    <message>
        <source>One d20</source>
        <translation>Ein d20</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The values to try, such as 0..10</source>
        <translation>Die Werte, die durchlaufen werden, etwa 0..10</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The typed roll is the damage of a hit.</source>
        <translation>Der eingegebene Wurf ist der Schaden.</translation>
    </message>
    <message>
        <source>Bands begin at</source>
        <translation>Stufen ab</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>over</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What to ask about the roll</source>
        <translation>Was über den Wurf gefragt wird</translation>
    </message>
    <message>
        <source>miss, weak hit, strong hit</source>
        <translation>Fehlschlag, Teilerfolg, Erfolg</translation>
    </message>
    <message>
        <source>Answer for each value of a variable</source>
        <translation>Für jeden Wert einer Variablen antworten</translation>
    </message>
    <message>
        <source>Advantage or disadvantage</source>
        <translation>Vorteil oder Nachteil</translation>
    </message>
    <message>
        <source>The lowest natural roll that is a critical hit</source>
        <translation>Der niedrigste natürliche Wurf, der ein kritischer Treffer ist</translation>
    </message>
    <message>
        <source>How many attacks are made in a round</source>
        <translation>Wie viele Angriffe es pro Runde gibt</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Critical from</source>
        <translation>Kritisch ab</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>only one thing can run over a range: the armour class or a variable</source>
        <translation>nur eines kann einen Bereich durchlaufen: die Rüstungsklasse oder eine Variable</translation>
    </message>
    <message>
        <source>Nothing, or one of %1</source>
        <translation>Nichts oder eines von %1</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>A roll uses the variable str as @str</source>
        <translation>Ein Wurf verwendet die Variable str als @str</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A number, or dice such as d4+1</source>
        <translation>Eine Zahl oder Würfel wie d4+1</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1</source>
        <translation>
            <numerusform>%n Angriff mit %1</numerusform>
            <numerusform>%n Angriffe mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>bonus %1</source>
        <translation>Bonus %1</translation>
    </message>
    <message>
        <source>against AC %1</source>
        <translation>gegen RK %1</translation>
    </message>
    <message>
        <source>with advantage</source>
        <translation>mit Vorteil</translation>
    </message>
    <message>
        <source>with disadvantage</source>
        <translation>mit Nachteil</translation>
    </message>
    <message>
        <source>critical from %1</source>
        <translation>kritisch ab %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>A tick takes the goal out of play without deleting it.</source>
        <translation>Ein Häkchen nimmt das Ziel aus dem Spiel, ohne es zu löschen.</translation>
    </message>
    <message>
        <source>a part is larger than it says</source>
        <translation>ein Teil ist größer als angegeben</translation>
    </message>
    <message>
        <source>nothing was added, because the list is read-only until converted</source>
        <translation>nichts wurde hinzugefügt, weil die Liste bis zur Umwandlung schreibgeschützt ist</translation>
    </message>
    <message>
        <source>by itself this gives no board: %1</source>
        <translation>allein ergibt dies keine Karte: %1</translation>
    </message>
    <message>
        <source>&amp;First row has the headings</source>
        <translation>&amp;Erste Zeile enthält die Überschriften</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Add to Open Document</source>
        <translation>Zum offenen Dokument &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>What the columns hold</source>
        <translation>Was die Spalten enthalten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>There are no columns to choose from; it is read as it is.</source>
        <translation>Es gibt keine Spalten zur Auswahl; der Inhalt wird gelesen, wie er ist.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>Anzuzeigende Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (und %n weiteres)</numerusform>
            <numerusform>%1 (und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>this file is open in another tool; close it there first</source>
        <translation>diese Datei ist in einem anderen Werkzeug geöffnet; schließen Sie sie zuerst dort</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n encounter(s)</source>
        <translation>
            <numerusform>%n Begegnung</numerusform>
            <numerusform>%n Begegnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n location(s)</source>
        <translation>
            <numerusform>%n Ort</numerusform>
            <numerusform>%n Orte</numerusform>
        </translation>
    </message>
    <message>
        <source>With Own, a ready-made table keeps its die, and any other is on d100</source>
        <translation>Mit „Eigener“ behält eine fertige Tabelle ihren Würfel, und jede andere verwendet d100</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>Its faces in a ready-made table, such as 01-05</source>
        <translation>Ihre Augenzahlen in einer fertigen Tabelle, etwa 01-05</translation>
    </message>
    <message>
        <source>The one location where it appears, whatever its tags</source>
        <translation>Der einzige Ort, an dem sie vorkommt, unabhängig von ihren Tags</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>The location&apos;s own die, such as d20 or 2d6</source>
        <translation>Der eigene Würfel des Ortes, etwa d20 oder 2d6</translation>
    </message>
    <message>
        <source>Sheets, workbooks and lists</source>
        <translation>Tabellen, Arbeitsmappen und Listen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Which tool should open &quot;%1&quot;?</source>
        <translation>Welches Werkzeug soll „%1“ öffnen?</translation>
    </message>
    <message>
        <source>More than one could read it.</source>
        <translation>Mehr als eines könnte die Datei lesen.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren …</translation>
    </message>
    <message>
        <source>Reopen &amp;with Encoding</source>
        <translation>Mit &amp;Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>choose above which column holds the names, and whether the first row has headings</source>
        <translation>wählen Sie oben, welche Spalte die Namen enthält und ob die erste Zeile Überschriften hat</translation>
    </message>
    <message>
        <source>Added what is new among %1; %2</source>
        <translation>Hinzugefügt wurde, was neu ist unter %1; %2</translation>
    </message>
    <message>
        <source>there is no table &quot;%1&quot;; add it, or mend the name</source>
        <translation>es gibt keine Tabelle „%1“; fügen Sie sie hinzu oder berichtigen Sie den Namen</translation>
    </message>
    <message>
        <source>there is no table &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>es gibt keine Tabelle „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>every entry leads into a loop of tables, so none can finish; add one that ends</source>
        <translation>jeder Eintrag führt in eine Schleife von Tabellen, sodass keiner enden kann; fügen Sie einen hinzu, der endet</translation>
    </message>
    <message>
        <source>no entry of this table can come up, so it gives nothing</source>
        <translation>kein Eintrag dieser Tabelle kann fallen, also ergibt sie nichts</translation>
    </message>
    <message>
        <source>nothing calls this table; write {table:%1}</source>
        <translation>nichts ruft diese Tabelle auf; schreiben Sie {table:%1}</translation>
    </message>
    <message>
        <source>there is no table &quot;%1&quot;</source>
        <translation>es gibt keine Tabelle „%1“</translation>
    </message>
    <message>
        <source>a text was cut short at the table &quot;%4&quot;: tables may be called %1 deep and %L2 times, for %L3 characters; make the entries that lead out more common</source>
        <translation>ein Text wurde bei der Tabelle „%4“ abgebrochen: Tabellen dürfen %1 Ebenen tief und %L2-mal aufgerufen werden, für %L3 Zeichen; machen Sie die Einträge häufiger, die hinausführen</translation>
    </message>
    <message>
        <source>there is no directive &quot;%1&quot;; use random, dice, table, cap or !</source>
        <translation>es gibt keine Anweisung „%1“; verwenden Sie random, dice, table, cap oder !</translation>
    </message>
    <message>
        <source>Sub-tables</source>
        <translation>Untertabellen</translation>
    </message>
    <message>
        <source>there is no location &quot;%1&quot;; the nearest are: %2</source>
        <translation>es gibt keinen Ort „%1“; am nächsten liegen: %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no, so it counts as no; write x, or nothing</source>
        <translation>„%1“ ist weder Ja noch Nein und gilt daher als Nein; schreiben Sie x oder nichts</translation>
    </message>
    <message>
        <source>this row belongs to no table; give the table&apos;s name</source>
        <translation>diese Zeile gehört zu keiner Tabelle; geben Sie deren Namen an</translation>
    </message>
    <message>
        <source>%1, at least 1</source>
        <translation>%1, mindestens 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a check; write odds such as 1-in-6, or 0% to 100%</source>
        <translation>„%1“ ist keine Probe; schreiben Sie eine Chance wie 1-in-6 oder 0% bis 100%</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlen</translation>
    </message>
    <message>
        <source>Only under other conditions: %1.</source>
        <translation>Nur unter anderen Bedingungen: %1.</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>Probe %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; to filter by; the encounters have none of your own</source>
        <translation>es gibt keine Spalte „%1“ zum Filtern; die Begegnungen haben keine eigenen Spalten</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; to filter by; your columns are: %2</source>
        <translation>es gibt keine Spalte „%1“ zum Filtern; Ihre Spalten sind: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a filter; write a column, one of = != &lt; &lt;= &gt; &gt;=, and a value, as in CR &lt;= 3</source>
        <translation>„%1“ ist kein Filter; schreiben Sie eine Spalte, eines von = != &lt; &lt;= &gt; &gt;= und einen Wert, etwa CR &lt;= 3</translation>
    </message>
    <message>
        <source>the filter &quot;%1&quot; compares a number with a word, so these cells fail it: %2</source>
        <translation>der Filter „%1“ vergleicht eine Zahl mit einem Wort, daher fallen diese Zellen heraus: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range, so it is read as more of the result above; delete it if it is a remark</source>
        <translation>„%1“ hat keinen Bereich und wird als Fortsetzung des Ergebnisses darüber gelesen; löschen Sie es, wenn es eine Anmerkung ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as an encounter; delete its row if it is a remark</source>
        <translation>„%1“ wird als Begegnung gelesen; löschen Sie die Zeile, wenn es eine Anmerkung ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no range, so it is left out</source>
        <translation>„%1“ hat keinen Bereich und wird ausgelassen</translation>
    </message>
    <message>
        <source>a workbook has no place for the log of journeys</source>
        <translation>eine Arbeitsmappe hat keinen Platz für das Reiseprotokoll</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is kept but changes no odds, because &quot;%2&quot; decides them; leave that one out to use it</source>
        <translation>die Spalte „%1“ bleibt erhalten, ändert aber keine Chancen, weil „%2“ sie bestimmt; lassen Sie jene aus, um sie zu verwenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of days; write 1 or more</source>
        <translation>„%1“ ist keine Zahl von Tagen; schreiben Sie 1 oder mehr</translation>
    </message>
    <message>
        <source>a day may have at most %1 watches</source>
        <translation>ein Tag darf höchstens %1 Wachen haben</translation>
    </message>
    <message>
        <source>the route is empty; add a location to it</source>
        <translation>die Route ist leer; fügen Sie einen Ort hinzu</translation>
    </message>
    <message>
        <source>a journey may have at most %L1 watches</source>
        <translation>eine Reise darf höchstens %L1 Wachen haben</translation>
    </message>
    <message>
        <source>the watch &quot;%1&quot; is not a tag, so it makes no condition active; did you mean &quot;%2&quot;?</source>
        <translation>die Wache „%1“ ist kein Tag und aktiviert daher keine Bedingung; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unique and has been met since; strike that line first</source>
        <translation>„%1“ ist einmalig und wurde inzwischen getroffen; streichen Sie zuerst jene Zeile</translation>
    </message>
    <message>
        <source>Nothing is left to meet here</source>
        <translation>Hier ist nichts mehr zu treffen</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Tag %1: %2</translation>
    </message>
    <message>
        <source>Unique encounters met</source>
        <translation>Getroffene einmalige Begegnungen</translation>
    </message>
    <message>
        <source>nothing is left here: each encounter is unique and has been met</source>
        <translation>hier ist nichts übrig: jede Begegnung ist einmalig und wurde schon getroffen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Roll on %1</source>
        <translation>Würfeln auf %1</translation>
    </message>
    <message>
        <source>the numbers end at %1, so the die is a d%1; if it is a d100, rows are missing</source>
        <translation>die Zahlen enden bei %1, also ist der Würfel ein d%1; falls es ein d100 ist, fehlen Zeilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; exclude each other, as tags of the type &quot;%3&quot;; choose one</source>
        <translation>„%1“ und „%2“ schließen sich als Tags des Typs „%3“ aus; wählen Sie eines</translation>
    </message>
    <message>
        <source>the rarer encounters</source>
        <translation>die selteneren Begegnungen</translation>
    </message>
    <message>
        <source>no encounter is possible here, because the conditions or a filter rule out each one</source>
        <translation>hier ist keine Begegnung möglich, weil die Bedingungen oder ein Filter jede ausschließen</translation>
    </message>
    <message>
        <source>Only once.</source>
        <translation>Nur einmal.</translation>
    </message>
    <message>
        <source>Write {table:Name} in a name or note to roll on one of these. Type over the name in a table&apos;s first row to rename it everywhere.</source>
        <translation>Schreiben Sie {table:Name} in einen Namen oder eine Notiz, um auf einer dieser Tabellen zu würfeln. Überschreiben Sie den Namen in der ersten Zeile einer Tabelle, um sie überall umzubenennen.</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>Zum Beispiel:</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;.</source>
        <translation>Es gibt keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>Correct Table Name</source>
        <translation>Tabellennamen berichtigen</translation>
    </message>
    <message>
        <source>Add Sub-table</source>
        <translation>Untertabelle hinzufügen</translation>
    </message>
    <message>
        <source>Overfl&amp;ow</source>
        <translation>Über&amp;lauf</translation>
    </message>
    <message>
        <source>&amp;Print Preview</source>
        <translation>Druck&amp;vorschau</translation>
    </message>
    <message>
        <source>Keeps the encounters whose own column fits. Compare with = != &lt; &lt;= &gt; &gt;=, and put semicolons between several</source>
        <translation>Behält die Begegnungen, deren eigene Spalte passt. Vergleichen Sie mit = != &lt; &lt;= &gt; &gt;= und trennen Sie mehrere mit Semikolons</translation>
    </message>
    <message>
        <source>Onl&amp;y those with</source>
        <translation>Nur sol&amp;che mit</translation>
    </message>
    <message>
        <source>Where the die is too small, let the last row lead to a further table</source>
        <translation>Wo der Würfel zu klein ist, führt die letzte Zeile zu einer weiteren Tabelle</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Rename Sub-table</source>
        <translation>Untertabelle umbenennen</translation>
    </message>
    <message>
        <source>May hold {dice:2d4}, {random:this:that} and {table:Name}. Type { for a list</source>
        <translation>Darf {dice:2d4}, {random:dies:das} und {table:Name} enthalten. { zeigt eine Liste</translation>
    </message>
    <message>
        <source>A column of your own, to keep or to filter by</source>
        <translation>Eine eigene Spalte, zum Aufbewahren oder Filtern</translation>
    </message>
    <message>
        <source>The encounter is possible only while one of these holds, as in: Night + not Rain, Fog</source>
        <translation>Die Begegnung ist nur möglich, solange eines davon gilt, etwa: Nacht + not Regen, Nebel</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>The encounter comes only once</source>
        <translation>Die Begegnung kommt nur einmal</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>The location&apos;s own check, such as 2-in-6</source>
        <translation>Die eigene Probe des Ortes, etwa 2-in-6</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>One tag of this type is active at a time</source>
        <translation>Von diesem Typ ist nur ein Tag zugleich aktiv</translation>
    </message>
    <message>
        <source>The sub-table that this row belongs to</source>
        <translation>Die Untertabelle, zu der diese Zeile gehört</translation>
    </message>
    <message>
        <source>In Foundry, create an empty roll table and choose Import Data on it. Import each file, since tables link to each other by name.</source>
        <translation>Legen Sie in Foundry eine leere Würfeltabelle an und wählen Sie dort Import Data. Importieren Sie jede Datei, denn die Tabellen verweisen über ihre Namen aufeinander.</translation>
    </message>
    <message>
        <source>Paste the lines into chat with the TableExport script installed. Delete an older table of the same name first, or its items are added twice. The RecursiveTable script rolls sub-tables.</source>
        <translation>Fügen Sie die Zeilen bei installiertem Skript TableExport in den Chat ein. Löschen Sie zuvor eine ältere Tabelle gleichen Namens, sonst kommen ihre Einträge doppelt vor. Das Skript RecursiveTable würfelt Untertabellen.</translation>
    </message>
    <message>
        <source>Si&amp;de by side, in one table for each location</source>
        <translation>&amp;Nebeneinander, in einer Tabelle je Ort</translation>
    </message>
    <message>
        <source>Save &amp;Handout as PDF…</source>
        <translation>Hando&amp;ut als PDF speichern…</translation>
    </message>
    <message>
        <source>The journey&apos;s watches, or type: Day; Night + Rain</source>
        <translation>Die Wachen der Reise, oder etwa: Tag; Nacht + Regen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Handout as PDF</source>
        <translation>Handout als PDF</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <translation>der Drucker hat die Seiten nicht angenommen</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Nicht ausgeführt: %1.</translation>
    </message>
    <message>
        <source>The handout has gone to the printer.</source>
        <translation>Das Handout wurde an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>Roll &amp;Journey</source>
        <translation>Re&amp;ise würfeln</translation>
    </message>
    <message>
        <source>R&amp;eroll Line</source>
        <translation>Zeile &amp;neu würfeln</translation>
    </message>
    <message>
        <source>&amp;Strike Line</source>
        <translation>Zeile &amp;streichen</translation>
    </message>
    <message>
        <source>Copy Journey as &amp;Markdown</source>
        <translation>Reise als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;All Journeys as Markdown</source>
        <translation>&amp;Alle Reisen als Markdown kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete Journey</source>
        <translation>Reise lösc&amp;hen</translation>
    </message>
    <message>
        <source>Journeys in the log</source>
        <translation>Reisen im Protokoll</translation>
    </message>
    <message>
        <source>No journey yet</source>
        <translation>Noch keine Reise</translation>
    </message>
    <message>
        <source>Watches of the journey</source>
        <translation>Wachen der Reise</translation>
    </message>
    <message>
        <source>%1. %2, seed %3</source>
        <translation>%1. %2, Seed %3</translation>
    </message>
    <message>
        <source>Met, and not to come again: %1</source>
        <translation>Getroffen, kommt nicht wieder: %1</translation>
    </message>
    <message>
        <source>Re&amp;store Line</source>
        <translation>Zeile wiederher&amp;stellen</translation>
    </message>
    <message>
        <source>Take note: %1.</source>
        <translation>Zu beachten: %1.</translation>
    </message>
    <message>
        <source>Roll Journey</source>
        <translation>Reise würfeln</translation>
    </message>
    <message>
        <source>Reroll Line</source>
        <translation>Zeile neu würfeln</translation>
    </message>
    <message>
        <source>Restore Line</source>
        <translation>Zeile wiederherstellen</translation>
    </message>
    <message>
        <source>Strike Line</source>
        <translation>Zeile streichen</translation>
    </message>
    <message>
        <source>Delete Journey</source>
        <translation>Reise löschen</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>Als Markdown kopiert.</translation>
    </message>
    <message>
        <source>the filter leaves it out</source>
        <translation>der Filter lässt sie aus</translation>
    </message>
    <message>
        <source>its table has no range for it</source>
        <translation>ihre Tabelle hat keinen Bereich für sie</translation>
    </message>
    <message>
        <source>Preview of the handout</source>
        <translation>Vorschau des Handouts</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as: Day, Night</source>
        <translation>Etwa: Tag, Nacht</translation>
    </message>
    <message>
        <source>The watches of a day, with commas between. A tag&apos;s name makes it active</source>
        <translation>Die Wachen eines Tages, durch Kommas getrennt. Der Name eines Tags aktiviert es</translation>
    </message>
    <message>
        <source>1-in-6 unless given, or a percentage. A location&apos;s own check wins</source>
        <translation>1-in-6, wenn nicht angegeben, oder ein Prozentsatz. Die eigene Probe eines Ortes geht vor</translation>
    </message>
    <message>
        <source>&amp;Watches of a day</source>
        <translation>Wachen eines Ta&amp;ges</translation>
    </message>
    <message>
        <source>Chec&amp;k in each watch</source>
        <translation>Probe &amp;je Wache</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>A location in each row, in the order of travel</source>
        <translation>Ein Ort je Zeile, in der Reihenfolge der Reise</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>How long the party is there; blank is 1</source>
        <translation>Wie lange die Gruppe dort ist; leer ist 1</translation>
    </message>
    <message>
        <source>Edit Watches</source>
        <translation>Wachen bearbeiten</translation>
    </message>
    <message>
        <source>Edit Check</source>
        <translation>Probe bearbeiten</translation>
    </message>
    <message>
        <source>The free centre has no goal, and counts 0.</source>
        <translation>Die freie Mitte hat kein Ziel und zählt 0.</translation>
    </message>
    <message>
        <source>a board needs %1 goals that can appear together, and the list has %2</source>
        <translation>eine Karte braucht %1 Ziele, die zusammen erscheinen können, und die Liste hat %2</translation>
    </message>
    <message>
        <source>no goal has the name or key %1</source>
        <translation>kein Ziel hat den Namen oder Schlüssel %1</translation>
    </message>
    <message>
        <source>Boards will be 5 × 5, without a free centre.</source>
        <translation>Die Karten werden 5 × 5 groß, ohne freie Mitte.</translation>
    </message>
    <message>
        <source>Names of goals that never share a board with this one, between commas.</source>
        <translation>Namen von Zielen, die nie mit diesem auf einer Karte stehen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Trim the Name</source>
        <translation>Namen bereinigen</translation>
    </message>
    <message>
        <source>Repair the Letters</source>
        <translation>Buchstaben reparieren</translation>
    </message>
    <message>
        <source>Repair the Goal</source>
        <translation>Ziel reparieren</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>Zeile löschen</translation>
    </message>
    <message>
        <source>Merge into %1</source>
        <translation>Zu %1 zusammenführen</translation>
    </message>
    <message>
        <source>Split the Type</source>
        <translation>Typ aufteilen</translation>
    </message>
    <message>
        <source>Remove the Type</source>
        <translation>Typ entfernen</translation>
    </message>
    <message>
        <source>Add Empty Types</source>
        <translation>Leere Typen ergänzen</translation>
    </message>
    <message>
        <source>Rename the Field</source>
        <translation>Feld umbenennen</translation>
    </message>
    <message>
        <source>the size must be a whole number from 3 to 7</source>
        <translation>die Größe muss eine ganze Zahl von 3 bis 7 sein</translation>
    </message>
    <message>
        <source>the size and the free centre are left out</source>
        <translation>die Größe und die freie Mitte entfallen</translation>
    </message>
    <message>
        <source>the muted checks are left out</source>
        <translation>die stummgeschalteten Prüfungen entfallen</translation>
    </message>
    <message>
        <source>the column by which lines are compared is left out</source>
        <translation>die Spalte, nach der Linien verglichen werden, entfällt</translation>
    </message>
    <message>
        <source>Bingosync has no generator like fair; paste one board as a fixed board, or spread the goals over tiers</source>
        <translation>Bingosync hat keinen Generator wie fair; fügen Sie eine Karte als feste Karte ein oder verteilen Sie die Ziele auf Stufen</translation>
    </message>
    <message>
        <source>Bingosync deals only boards of 5 × 5 without a free centre</source>
        <translation>Bingosync gibt nur Karten mit 5 × 5 Feldern ohne freie Mitte aus</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>One list with minutes: all lines take nearly equally long, from 3 × 3 to 7 × 7.</source>
        <translation>Eine Liste mit Minuten: Alle Linien dauern fast gleich lang, von 3 × 3 bis 7 × 7.</translation>
    </message>
    <message>
        <source>too few goals can share a board; add goals, or use fewer groups and exclusions</source>
        <translation>zu wenige Ziele passen zusammen auf eine Karte; ergänzen Sie Ziele oder verwenden Sie weniger Gruppen und Ausschlüsse</translation>
    </message>
    <message>
        <source>the list needs a column with a number for each goal, such as Minutes</source>
        <translation>die Liste braucht eine Spalte mit einer Zahl für jedes Ziel, etwa Minutes</translation>
    </message>
    <message>
        <source>the list has no column %1</source>
        <translation>die Liste hat keine Spalte %1</translation>
    </message>
    <message>
        <source>%1 (columns of numbers: %2)</source>
        <translation>%1 (Spalten mit Zahlen: %2)</translation>
    </message>
    <message>
        <source>%1 has no number in the column %2</source>
        <translation>%1 hat keine Zahl in der Spalte %2</translation>
    </message>
    <message>
        <source>the type %1 is twice on a line on %2 of %3 boards; add goals without it, or split it</source>
        <translation>der Typ %1 steht auf %2 von %3 Karten zweimal in einer Linie; ergänzen Sie Ziele ohne ihn oder teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>these goals do not level out on this board: lines of about %1 still differ by %2</source>
        <translation>diese Ziele lassen sich auf dieser Karte nicht ausgleichen: Linien von etwa %1 unterscheiden sich noch um %2</translation>
    </message>
    <message>
        <source>the generator %1 has no tiers</source>
        <translation>der Generator %1 hat keine Stufen</translation>
    </message>
    <message>
        <source>filling every tier takes %1 goals, and the list has %2</source>
        <translation>für alle Stufen sind %1 Ziele nötig, und die Liste hat %2</translation>
    </message>
    <message>
        <source>Median gap between lines</source>
        <translation>Abstand der Linien im Median</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>%1 cannot be changed in place, because the script computes it or does more to its list; export a whole new game file (--to js)</source>
        <translation>%1 lässt sich nicht an Ort und Stelle ändern, weil das Skript es berechnet oder seine Liste weiter bearbeitet; exportieren Sie eine ganz neue Spieldatei (--to js)</translation>
    </message>
    <message>
        <source>the list is for %1 in the mode %2, but the game file is for %3 in the mode %4</source>
        <translation>die Liste ist für %1 im Modus %2, die Spieldatei aber für %3 im Modus %4</translation>
    </message>
    <message>
        <source>the list does not have the shape that %1 needs</source>
        <translation>die Liste hat nicht die Form, die %1 braucht</translation>
    </message>
    <message>
        <source>the file is in %1, which lacks a character of the edits; save it as UTF-8 first</source>
        <translation>die Datei ist in %1 kodiert, wo ein Zeichen der Änderungen fehlt; speichern Sie sie zuerst als UTF-8</translation>
    </message>
    <message>
        <source>Changes to a game file</source>
        <translation>Änderungen an einer Spieldatei</translation>
    </message>
    <message>
        <source>the game file is never overwritten; choose another folder, and copy it over your checkout</source>
        <translation>die Spieldatei wird nie überschrieben; wählen Sie einen anderen Ordner und kopieren Sie ihn über Ihre Arbeitskopie</translation>
    </message>
    <message>
        <source>You can change it later. Bingosync takes pasted lists for Fixed board, Simple, Isaac and SRL v5, and any one board of the others.</source>
        <translation>Sie können ihn später ändern. Bingosync nimmt eingefügte Listen für Feste Karte, Einfach, Isaac und SRL v5 an, und von den anderen jede einzelne Karte.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Add a caller&apos;s &amp;list</source>
        <translation>&amp;Liste zum Aufrufen anhängen</translation>
    </message>
    <message>
        <source>&amp;Spread over Tiers…</source>
        <translation>&amp;Auf Stufen verteilen …</translation>
    </message>
    <message>
        <source>The goals have numbers, but no tiers yet.</source>
        <translation>Die Ziele haben Zahlen, aber noch keine Stufen.</translation>
    </message>
    <message>
        <source>Spread over Tiers…</source>
        <translation>Auf Stufen verteilen …</translation>
    </message>
    <message>
        <source>Spread over Tiers</source>
        <translation>Auf Stufen verteilen</translation>
    </message>
    <message>
        <source>Bingosync has only boards of 5 × 5</source>
        <translation>Bingosync hat nur Karten mit 5 × 5 Feldern</translation>
    </message>
    <message>
        <source>Alpine Summer (fair boards)</source>
        <translation>Alpine Summer (faire Karten)</translation>
    </message>
    <message>
        <source>Show Line T&amp;otals</source>
        <translation>Liniensu&amp;mmen anzeigen</translation>
    </message>
    <message>
        <source>&amp;Practise This Board</source>
        <translation>Diese Karte üb&amp;en</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>%1 on a line: from %2 to %3, a gap of %4.</source>
        <translation>%1 je Linie: von %2 bis %3, ein Abstand von %4.</translation>
    </message>
    <message>
        <source>Twice on a line: %1.</source>
        <translation>Zweimal in einer Linie: %1.</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>G&amp;röße</translation>
    </message>
    <message>
        <source>Change Size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Practice: Seed %1</source>
        <translation>Übung: Seed %1</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Hide Controls</source>
        <translation>Bedienelemente ausblenden</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Hintergrund</translation>
    </message>
    <message>
        <source>Write Practice Times</source>
        <translation>Übungszeiten schreiben</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) written to the column %1.</source>
        <translation>
            <numerusform>%n Zeit in die Spalte %1 geschrieben.</numerusform>
            <numerusform>%n Zeiten in die Spalte %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list no longer has: %1.</source>
        <translation>Nicht mehr in der Liste: %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Lines complete: %1. Click a square or press Enter to mark it. P pauses, and H hides or shows these controls.</source>
        <translation>Volle Linien: %1. Ein Klick oder die Eingabetaste markiert ein Feld. P pausiert, und H blendet diese Bedienelemente aus oder ein.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>For This &amp;Goal</source>
        <translation>Für dieses &amp;Ziel</translation>
    </message>
    <message>
        <source>For the Whole &amp;List</source>
        <translation>Für die ganze &amp;Liste</translation>
    </message>
    <message>
        <source>Apply All &amp;Fixes</source>
        <translation>Alle K&amp;orrekturen anwenden</translation>
    </message>
    <message>
        <source>&amp;Unmute All Checks</source>
        <translation>Alle &amp;Prüfungen wieder einschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Apply All Fixes</source>
        <translation>Alle Korrekturen anwenden</translation>
    </message>
    <message>
        <source>Unmute Checks</source>
        <translation>Prüfungen wieder einschalten</translation>
    </message>
    <message>
        <source>Mute Check</source>
        <translation>Prüfung stummschalten</translation>
    </message>
    <message>
        <source>Line totals &amp;of</source>
        <translation>Liniensummen v&amp;on</translation>
    </message>
    <message>
        <source>Free &amp;centre</source>
        <translation>&amp;Freie Mitte</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>None; type its text to have one</source>
        <translation>Keine; geben Sie ihren Text ein, um eine zu erhalten</translation>
    </message>
    <message>
        <source>Edit Free Centre</source>
        <translation>Freie Mitte bearbeiten</translation>
    </message>
    <message>
        <source>Change Line Totals</source>
        <translation>Liniensummen ändern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>The goals cannot be spread yet: %1.</source>
        <translation>Die Ziele lassen sich noch nicht verteilen: %1.</translation>
    </message>
    <message>
        <source>Median gap between lines (%1)</source>
        <translation>Abstand der Linien im Median (%1)</translation>
    </message>
    <message>
        <source>Largest gap (%1)</source>
        <translation>Größter Abstand (%1)</translation>
    </message>
    <message>
        <source>The type %1</source>
        <translation>Der Typ %1</translation>
    </message>
    <message>
        <source>Since the last save</source>
        <translation>Seit dem letzten Speichern</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Most clashes</source>
        <translation>Häufigste Konflikte</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>&amp;Another Game File…</source>
        <translation>&amp;Andere Spieldatei …</translation>
    </message>
    <message>
        <source>The changed files and their test boards go into a folder of your choice. Copy it over your checkout of Bingosync.</source>
        <translation>Die geänderten Dateien und ihre Testkarten kommen in einen Ordner Ihrer Wahl. Kopieren Sie ihn über Ihre Arbeitskopie von Bingosync.</translation>
    </message>
    <message>
        <source>The Game File to Update</source>
        <translation>Die zu aktualisierende Spieldatei</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Änderungen an %1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche …</translation>
    </message>
    <message>
        <source>This game file cannot be updated: %1.</source>
        <translation>Diese Spieldatei lässt sich nicht aktualisieren: %1.</translation>
    </message>
    <message>
        <source>Lines added: %1. Lines removed: %2.</source>
        <translation>Hinzugefügte Zeilen: %1. Entfernte Zeilen: %2.</translation>
    </message>
    <message>
        <source>These games share the goal list, and get new test boards too: %1.</source>
        <translation>Diese Spiele teilen die Zielliste und erhalten ebenfalls neue Testkarten: %1.</translation>
    </message>
    <message>
        <source>Caller&apos;s list</source>
        <translation>Liste zum Aufrufen</translation>
    </message>
    <message>
        <source>Red teleport</source>
        <translation>Roter Teleporter</translation>
    </message>
    <message>
        <source>Yellow teleport</source>
        <translation>Gelber Teleporter</translation>
    </message>
    <message>
        <source>Green teleport</source>
        <translation>Grüner Teleporter</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Ice block</source>
        <translation>Eisblock</translation>
    </message>
    <message>
        <source>Extra chip</source>
        <translation>Zusatzchip</translation>
    </message>
    <message>
        <source>Swivel door</source>
        <translation>Drehtür</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>Zeitbonus</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Transmogrifier</source>
        <translation>Verwandler</translation>
    </message>
    <message>
        <source>Railway track</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>Steel wall</source>
        <translation>Stahlwand</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamit</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Melinda</source>
        <translation>Melinda</translation>
    </message>
    <message>
        <source>Timid teeth</source>
        <translation>Scheues Gebiss</translation>
    </message>
    <message>
        <source>Hiking boots</source>
        <translation>Wanderstiefel</translation>
    </message>
    <message>
        <source>Only for Chip</source>
        <translation>Nur für Chip</translation>
    </message>
    <message>
        <source>Only for Melinda</source>
        <translation>Nur für Melinda</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>Logikgatter</translation>
    </message>
    <message>
        <source>Pink button</source>
        <translation>Rosa Knopf</translation>
    </message>
    <message>
        <source>Flame jet, off</source>
        <translation>Flammendüse, aus</translation>
    </message>
    <message>
        <source>Flame jet, on</source>
        <translation>Flammendüse, an</translation>
    </message>
    <message>
        <source>Orange button</source>
        <translation>Oranger Knopf</translation>
    </message>
    <message>
        <source>Lightning bolt</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Yellow tank</source>
        <translation>Gelber Panzer</translation>
    </message>
    <message>
        <source>Yellow button</source>
        <translation>Gelber Knopf</translation>
    </message>
    <message>
        <source>Mirror Chip</source>
        <translation>Spiegel-Chip</translation>
    </message>
    <message>
        <source>Mirror Melinda</source>
        <translation>Spiegel-Melinda</translation>
    </message>
    <message>
        <source>Bowling ball</source>
        <translation>Bowlingkugel</translation>
    </message>
    <message>
        <source>Rover</source>
        <translation>Rover</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>Zeitstrafe</translation>
    </message>
    <message>
        <source>Coloured floor</source>
        <translation>Farbiger Boden</translation>
    </message>
    <message>
        <source>Railway sign</source>
        <translation>Bahnschild</translation>
    </message>
    <message>
        <source>Coloured wall</source>
        <translation>Farbige Wand</translation>
    </message>
    <message>
        <source>Letter floor</source>
        <translation>Buchstabenboden</translation>
    </message>
    <message>
        <source>Purple toggle floor</source>
        <translation>Violetter Schaltboden</translation>
    </message>
    <message>
        <source>Purple toggle wall</source>
        <translation>Violette Schaltwand</translation>
    </message>
    <message>
        <source>Bonus flag</source>
        <translation>Bonusflagge</translation>
    </message>
    <message>
        <source>Real green wall</source>
        <translation>Echte grüne Wand</translation>
    </message>
    <message>
        <source>Fake green wall</source>
        <translation>Falsche grüne Wand</translation>
    </message>
    <message>
        <source>No-entry sign</source>
        <translation>Verbotsschild</translation>
    </message>
    <message>
        <source>Block with arrows</source>
        <translation>Block mit Pfeilen</translation>
    </message>
    <message>
        <source>Floor mimic</source>
        <translation>Bodennachahmer</translation>
    </message>
    <message>
        <source>Green bomb</source>
        <translation>Grüne Bombe</translation>
    </message>
    <message>
        <source>Green chip</source>
        <translation>Grüner Chip</translation>
    </message>
    <message>
        <source>Black button</source>
        <translation>Schwarzer Knopf</translation>
    </message>
    <message>
        <source>Switch, off</source>
        <translation>Schalter, aus</translation>
    </message>
    <message>
        <source>Switch, on</source>
        <translation>Schalter, an</translation>
    </message>
    <message>
        <source>Key thief</source>
        <translation>Schlüsseldieb</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Steel foil</source>
        <translation>Stahlfolie</translation>
    </message>
    <message>
        <source>Secret eye</source>
        <translation>Geheimauge</translation>
    </message>
    <message>
        <source>Bribe</source>
        <translation>Schmiergeld</translation>
    </message>
    <message>
        <source>Speed boots</source>
        <translation>Rennstiefel</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Design %1 of seed %2</source>
        <translation>Entwurf %1 mit Seed %2</translation>
    </message>
    <message>
        <source>a limit ended the search, so the level&apos;s solution is not proven shortest</source>
        <translation>eine Grenze hat die Suche beendet, daher ist die Lösung des Levels nicht als kürzeste bewiesen</translation>
    </message>
    <message>
        <source>each place for the corridor would open a shortcut, or be too large</source>
        <translation>jede Stelle für den Gang würde eine Abkürzung öffnen oder zu groß werden</translation>
    </message>
    <message>
        <source>the script chains to another, which is not followed</source>
        <translation>das Skript verweist auf ein weiteres, dem nicht gefolgt wird</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads out of the script&apos;s folder</source>
        <translation>„%1“ führt aus dem Ordner des Skripts hinaus</translation>
    </message>
    <message>
        <source>the map &quot;%1&quot; is missing</source>
        <translation>die Karte „%1“ fehlt</translation>
    </message>
    <message>
        <source>a script names at most %L1 maps</source>
        <translation>ein Skript nennt höchstens %L1 Karten</translation>
    </message>
    <message>
        <source>this string has no closing quote</source>
        <translation>dieser Zeichenkette fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>the maps together are larger than the limit of %1 MB</source>
        <translation>die Karten sind zusammen größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the solution is left out: %1</source>
        <translation>die Lösung wird weggelassen: %1</translation>
    </message>
    <message>
        <source>the level has no exit; finish it first</source>
        <translation>das Level hat keinen Ausgang; schließen Sie es zuerst ab</translation>
    </message>
    <message>
        <source>it would fail in Chip&apos;s Challenge 2; solve the level under that game&apos;s rules</source>
        <translation>sie würde in Chip&apos;s Challenge 2 scheitern; lösen Sie das Level nach den Regeln dieses Spiels</translation>
    </message>
    <message>
        <source>the same password as that of level %1</source>
        <translation>dasselbe Passwort wie das von Level %1</translation>
    </message>
    <message>
        <source>a password that is not four letters, as Tile World would drop the level</source>
        <translation>ein Passwort, das nicht aus vier Buchstaben besteht, da Tile World das Level verwerfen würde</translation>
    </message>
    <message>
        <source>Tile World cannot open a set whose name has a space, so it gets the copy %1</source>
        <translation>Tile World kann keine Sammlung mit Leerzeichen im Namen öffnen und erhält daher die Kopie %1</translation>
    </message>
    <message>
        <source>this is not a CCL, C2M, C2G, XSB, SLC, zip, room or Chancery level file</source>
        <translation>dies ist keine CCL-, C2M-, C2G-, XSB-, SLC-, Zip-, Raum- oder Chancery-Leveldatei</translation>
    </message>
    <message>
        <source>Zipped levels</source>
        <translation>Gezippte Level</translation>
    </message>
    <message>
        <source>SLC collection</source>
        <translation>SLC-Sammlung</translation>
    </message>
    <message>
        <source>Chip&apos;s Challenge 2 set</source>
        <translation>Sammlung für Chip&apos;s Challenge 2</translation>
    </message>
    <message>
        <source>this XML file is not a sokoban collection</source>
        <translation>diese XML-Datei ist keine Sokoban-Sammlung</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>das XML ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the level has no rows, or a row with an unknown character</source>
        <translation>das Level hat keine Zeilen oder eine Zeile mit einem unbekannten Zeichen</translation>
    </message>
    <message>
        <source>it slaps a block off fire, which MS rules do not allow</source>
        <translation>sie schlägt einen Block vom Feuer, was die MS-Regeln nicht erlauben</translation>
    </message>
    <message>
        <source>the archive cannot be read: %1</source>
        <translation>das Archiv kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 ist beschädigt</translation>
    </message>
    <message>
        <source>an archive has at most %L1 files</source>
        <translation>ein Archiv hat höchstens %L1 Dateien</translation>
    </message>
    <message>
        <source>the archive would unpack to more than the limit of %1 MB</source>
        <translation>das Archiv wäre entpackt größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>this is not a file of levels</source>
        <translation>dies ist keine Datei mit Leveln</translation>
    </message>
    <message>
        <source>the archive has no file &quot;%1&quot;; its sets are: %2</source>
        <translation>das Archiv hat keine Datei „%1“; seine Sammlungen sind: %2</translation>
    </message>
    <message>
        <source>the archive holds several sets; choose one with --entry: %1</source>
        <translation>das Archiv enthält mehrere Sammlungen; wählen Sie eine mit --entry: %1</translation>
    </message>
    <message>
        <source>the archive holds no levels</source>
        <translation>das Archiv enthält keine Level</translation>
    </message>
    <message>
        <source>the level has tiles that Chancery cannot play, so it is not solved</source>
        <translation>das Level hat Kacheln, die Chancery nicht spielen kann, und wird daher nicht gelöst</translation>
    </message>
    <message>
        <source>the level is unsolvable</source>
        <translation>das Level ist unlösbar</translation>
    </message>
    <message>
        <source>the room is finished with teleports instead: %1</source>
        <translation>der Raum wird stattdessen mit Teleportern abgeschlossen: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Tile World rejects the solution under %1 rules</source>
        <translation>Tile World lehnt die Lösung nach %1-Regeln ab</translation>
    </message>
    <message>
        <source>Chancery does not know the rules of this tile: %1</source>
        <translation>Chancery kennt die Regeln dieser Kachel nicht: %1</translation>
    </message>
    <message>
        <source>%1, proven shortest</source>
        <translation>%1, als kürzeste bewiesen</translation>
    </message>
    <message>
        <source>%1, not proven shortest</source>
        <translation>%1, nicht als kürzeste bewiesen</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>unlösbar</translation>
    </message>
    <message>
        <source>no solution found within the limits</source>
        <translation>innerhalb der Grenzen keine Lösung gefunden</translation>
    </message>
    <message>
        <source>level %1 has the password %2 too</source>
        <translation>auch Level %1 hat das Passwort %2</translation>
    </message>
    <message>
        <source>the password has characters other than the capitals A to Z</source>
        <translation>das Passwort hat andere Zeichen als die Großbuchstaben A bis Z</translation>
    </message>
    <message>
        <source>the level has more than one player</source>
        <translation>das Level hat mehr als einen Spieler</translation>
    </message>
    <message numerus="yes">
        <source>the level needs %n chip(s), and has %1</source>
        <translation>
            <numerusform>das Level verlangt %n Chip und hat %1</numerusform>
            <numerusform>das Level verlangt %n Chips und hat %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no button opens this trap</source>
        <translation>kein Knopf öffnet diese Falle</translation>
    </message>
    <message>
        <source>the solution does not solve the level as it is now</source>
        <translation>die Lösung löst das Level in seiner jetzigen Form nicht</translation>
    </message>
    <message>
        <source>the solution takes %1 s, and the time limit is %2 s</source>
        <translation>die Lösung dauert %1 s, und das Zeitlimit beträgt %2 s</translation>
    </message>
    <message>
        <source>no block can be pushed to a sink or goal in this room</source>
        <translation>in diesem Raum lässt sich kein Block zu einer Senke oder einem Ziel schieben</translation>
    </message>
    <message>
        <source>the player must be able to end on square %1, and after any push he cannot get there; move him, or let him end anywhere</source>
        <translation>der Spieler muss auf Feld %1 enden können, kommt aber nach keinem Schub mehr dorthin; versetzen Sie ihn, oder lassen Sie ihn überall enden</translation>
    </message>
    <message>
        <source>A password needs four letters that no other level has, so it is now %1.</source>
        <translation>Ein Passwort braucht vier Buchstaben, die kein anderes Level hat; es lautet daher jetzt %1.</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Früher bewegen</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Später bewegen</translation>
    </message>
    <message>
        <source>Monsters&apos; order</source>
        <translation>Reihenfolge der Monster</translation>
    </message>
    <message>
        <source>Under MS rules only the ticked monsters move, in this order.</source>
        <translation>Nach MS-Regeln bewegen sich nur die angehakten Monster, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Change Monsters&apos; Order</source>
        <translation>Reihenfolge der Monster ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Solved. Enter plays the next level.</source>
        <translation>Gelöst. Die Eingabetaste startet das nächste Level.</translation>
    </message>
    <message>
        <source>Unsolvable now. Z undoes.</source>
        <translation>Jetzt unlösbar. Z nimmt zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s) to go.</source>
        <translation>
            <numerusform>Noch %n Chip.</numerusform>
            <numerusform>Noch %n Chips.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the arrows, click to walk, or drag a block. Z undoes, and Esc leaves.</source>
        <translation>Pfeiltasten, zum Gehen klicken oder einen Block ziehen. Z nimmt zurück, Esc beendet.</translation>
    </message>
    <message>
        <source>Found a solution of %1. Looking for a shorter one…</source>
        <translation>Lösung gefunden: %1. Eine kürzere wird gesucht …</translation>
    </message>
    <message>
        <source>It is not known whether the level can be solved.</source>
        <translation>Ob das Level lösbar ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The best solution found takes %1. It is not proven shortest.</source>
        <translation>Die beste gefundene Lösung braucht %1. Sie ist nicht als kürzeste bewiesen.</translation>
    </message>
    <message>
        <source>Under these rules, a slap must go on the way that the player was walking.</source>
        <translation>Nach diesen Regeln muss der Spieler beim Schlagen in seiner Laufrichtung weitergehen.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Dorthin kann der Spieler nicht gehen.</translation>
    </message>
    <message>
        <source>No way was found to push that block there.</source>
        <translation>Es wurde kein Weg gefunden, diesen Block dorthin zu schieben.</translation>
    </message>
    <message>
        <source>the archive holds several sets, and this is %1</source>
        <translation>das Archiv enthält mehrere Sammlungen, und dies ist %1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Open a Set</source>
        <translation>Sammlung öffnen</translation>
    </message>
    <message>
        <source>The archive holds several sets.</source>
        <translation>Das Archiv enthält mehrere Sammlungen.</translation>
    </message>
    <message>
        <source>Use the rules of Chip&apos;s Challenge 2 for this room?</source>
        <translation>Für diesen Raum die Regeln von Chip&apos;s Challenge 2 verwenden?</translation>
    </message>
    <message>
        <source>Fire and traps work differently in that game, so a solution found under the standard rules may fail there. After choosing its rules, generate or solve the room again.</source>
        <translation>Feuer und Fallen wirken in diesem Spiel anders, sodass eine Lösung nach den Standardregeln dort scheitern kann. Erzeugen oder lösen Sie den Raum nach der Wahl seiner Regeln erneut.</translation>
    </message>
    <message>
        <source>Use Its Rules</source>
        <translation>Seine Regeln verwenden</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Alle nehmen</translation>
    </message>
    <message>
        <source>Adds every design of the gallery to the set.</source>
        <translation>Fügt der Sammlung jeden Entwurf der Galerie hinzu.</translation>
    </message>
    <message>
        <source>Add Designs</source>
        <translation>Entwürfe hinzufügen</translation>
    </message>
    <message>
        <source>The length is 0: %1.</source>
        <translation>Die Länge ist 0: %1.</translation>
    </message>
    <message>
        <source>End Anywhere</source>
        <translation>Überall enden</translation>
    </message>
    <message numerus="yes">
        <source>This result starts with %n tile(s) spent or flipped.</source>
        <translation>
            <numerusform>Dieses Ergebnis beginnt mit %n verbrauchten oder umgeschalteten Kachel.</numerusform>
            <numerusform>Dieses Ergebnis beginnt mit %n verbrauchten oder umgeschalteten Kacheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Them as Drawn</source>
        <translation>Wie gezeichnet lassen</translation>
    </message>
    <message>
        <source>Keep Tiles as Drawn</source>
        <translation>Kacheln wie gezeichnet lassen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chip&apos;s Challenge 2 leaves out the slaps and the uses of traps that fail in that game.</source>
        <translation>Chip&apos;s Challenge 2 lässt die Schläge und die Nutzungen von Fallen aus, die in diesem Spiel scheitern.</translation>
    </message>
    <message>
        <source>Tiles start</source>
        <translation>Kacheln beginnen</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>In jedem Zustand</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Whether a result may have toggles flipped, and popups, turtles and dirt spent.</source>
        <translation>Ob in einem Ergebnis Schaltwände umgeschaltet und aufspringende Wände, Schildkröten und Erde verbraucht sein dürfen.</translation>
    </message>
    <message>
        <source>Levels tried</source>
        <translation>Versuchte Level</translation>
    </message>
    <message>
        <source>Pack Set…</source>
        <translation>Sammlung packen …</translation>
    </message>
    <message>
        <source>Writes a set that others can play.</source>
        <translation>Schreibt eine Sammlung, die andere spielen können.</translation>
    </message>
    <message>
        <source>Check Set</source>
        <translation>Sammlung prüfen</translation>
    </message>
    <message>
        <source>Lists what would spoil the set.</source>
        <translation>Listet auf, was die Sammlung verderben würde.</translation>
    </message>
    <message>
        <source>Solve All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>Solves each level within the time limit of Settings, or else ten seconds.</source>
        <translation>Löst jedes Level innerhalb des Zeitlimits der Einstellungen, sonst in zehn Sekunden.</translation>
    </message>
    <message>
        <source>Pack for</source>
        <translation>Packen für</translation>
    </message>
    <message>
        <source>Sokoban (XSB)</source>
        <translation>Sokoban (XSB)</translation>
    </message>
    <message>
        <source>Finish sinks with</source>
        <translation>Abschluss für Senken</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Wie in der Liste</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Nach Länge</translation>
    </message>
    <message>
        <source>By interest</source>
        <translation>Nach Reiz</translation>
    </message>
    <message>
        <source>Generates and finishes the rooms that need it. Writes the set with its .dac file and its solutions.</source>
        <translation>Erzeugt Räume und schließt sie ab, wo nötig. Schreibt die Sammlung mit ihrer .dac-Datei und ihren Lösungen.</translation>
    </message>
    <message>
        <source>Generates and finishes the rooms under that game&apos;s rules. Writes a C2M file for each level, with its solution, and a script that lists them.</source>
        <translation>Erzeugt Räume und schließt sie nach den Regeln dieses Spiels ab. Schreibt für jedes Level eine C2M-Datei mit Lösung und ein Skript, das sie aufzählt.</translation>
    </message>
    <message>
        <source>Generates the rooms that need it, and writes them with their solutions.</source>
        <translation>Erzeugt Räume, wo nötig, und schreibt sie mit ihren Lösungen.</translation>
    </message>
    <message>
        <source>Generates and finishes the rooms that need it, and writes them with their solutions.</source>
        <translation>Erzeugt Räume und schließt sie ab, wo nötig, und schreibt sie mit ihren Lösungen.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s).</source>
        <translation>
            <numerusform>%n Problem.</numerusform>
            <numerusform>%n Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Solutions</source>
        <translation>Lösungen behalten</translation>
    </message>
    <message numerus="yes">
        <source>Solved %1 of %n level(s).</source>
        <translation>
            <numerusform>%1 von %n Level gelöst.</numerusform>
            <numerusform>%1 von %n Leveln gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proven shortest: %1.</source>
        <translation>Als kürzeste bewiesen: %1.</translation>
    </message>
    <message>
        <source>The search knows these</source>
        <translation>Die Suche kennt diese</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Dünne Wände</translation>
    </message>
    <message>
        <source>Play knows these too</source>
        <translation>Das Spielen kennt auch diese</translation>
    </message>
    <message>
        <source>Doors, keys and boots</source>
        <translation>Türen, Schlüssel und Stiefel</translation>
    </message>
    <message>
        <source>Force floors and machines</source>
        <translation>Förderböden und Maschinen</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Only in Chip&apos;s Challenge 2</source>
        <translation>Nur in Chip&apos;s Challenge 2</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>The whole search: about %1 states, %2 and %3.</source>
        <translation>Die ganze Suche: etwa %1 Zustände, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>With at most %n block(s): %1.</source>
        <translation>
            <numerusform>Mit höchstens %n Block: %1.</numerusform>
            <numerusform>Mit höchstens %n Blöcken: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n Block(s)</source>
        <translation>
            <numerusform>%n Block verwenden</numerusform>
            <numerusform>%n Blöcke verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of what is free</source>
        <translation>Die Hälfte des freien Platzes</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>Plattenlimit</translation>
    </message>
    <message>
        <source>A search that outgrows the memory carries on from disk.</source>
        <translation>Eine Suche, der der Speicher nicht reicht, macht auf der Platte weiter.</translation>
    </message>
    <message>
        <source>Drawn at random, and placed to keep shared types apart, and then to level the lines.</source>
        <translation>Zufällig gezogen und so platziert, dass gleiche Typen getrennt bleiben und dann die Linien ausgeglichen sind.</translation>
    </message>
    <message>
        <source>the type %1 has a semicolon, but only commas separate types</source>
        <translation>der Typ %1 enthält ein Semikolon, aber nur Kommas trennen Typen</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not a number, so boards with this goal have no line totals</source>
        <translation>%1 in der Spalte %2 ist keine Zahl, daher haben Karten mit diesem Ziel keine Liniensummen</translation>
    </message>
    <message>
        <source>the file&apos;s own generator was stopped at seed %1 while it was compared with %2, so the file opens read-only</source>
        <translation>der eigene Generator der Datei wurde beim Vergleich mit %2 bei Seed %1 angehalten, daher wird die Datei schreibgeschützt geöffnet</translation>
    </message>
    <message>
        <source>No line totals: a goal on this board has no number in the column %1.</source>
        <translation>Keine Liniensummen: Ein Ziel auf dieser Karte hat keine Zahl in der Spalte %1.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The goals cannot be spread until those above have a number in the column %1.</source>
        <translation>Die Ziele lassen sich erst verteilen, wenn die obigen eine Zahl in der Spalte %1 haben.</translation>
    </message>
    <message>
        <source>Pri&amp;nt Handout…</source>
        <translation>Handout d&amp;rucken…</translation>
    </message>
    <message>
        <source>Locations to save or print</source>
        <translation>Orte zum Speichern oder Drucken</translation>
    </message>
    <message>
        <source>All locations</source>
        <translation>Alle Orte</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>Die Route</translation>
    </message>
    <message>
        <source>This location</source>
        <translation>Dieser Ort</translation>
    </message>
    <message>
        <source>Where is Tile World&apos;s program?</source>
        <translation>Wo ist das Programm von Tile World?</translation>
    </message>
    <message>
        <source>Tile World was not found. On Debian, its package is tworld.</source>
        <translation>Tile World wurde nicht gefunden. Unter Debian heißt das Paket tworld.</translation>
    </message>
    <message>
        <source>© The Chancery authors, under the MIT licence. The German text is model-translated. It runs on Qt %1, and these are its libraries with their licences:</source>
        <translation>© The Chancery authors, unter der MIT-Lizenz. Der deutsche Text ist von einem Modell übersetzt. Es läuft mit Qt %1, und dies sind seine Bibliotheken mit ihren Lizenzen:</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>Type to find a command</source>
        <translation>Tippen, um einen Befehl zu finden</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>The whole search would take over a year.</source>
        <translation>Die ganze Suche würde über ein Jahr dauern.</translation>
    </message>
    <message>
        <source>More Tools</source>
        <translation>Weitere Werkzeuge</translation>
    </message>
    <message>
        <source>Solved, in the fewest pushes.</source>
        <translation>Gelöst, mit den wenigsten Schüben.</translation>
    </message>
    <message>
        <source>Solved, in the fewest lines.</source>
        <translation>Gelöst, mit den wenigsten Linien.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Add Design as Level</source>
        <translation>Entwurf als Level hinzufügen</translation>
    </message>
    <message>
        <source>Add All Designs</source>
        <translation>Alle Entwürfe hinzufügen</translation>
    </message>
    <message>
        <source>Finish With Traps</source>
        <translation>Abschluss mit Fallen</translation>
    </message>
    <message>
        <source>Live Search</source>
        <translation>Live-Suche</translation>
    </message>
    <message>
        <source>Add Result as Level</source>
        <translation>Ergebnis als Level hinzufügen</translation>
    </message>
    <message>
        <source>Packing level %1 of %2</source>
        <translation>Packe Level %1 von %2</translation>
    </message>
    <message>
        <source>Replayed in Tile World: %1 of %2</source>
        <translation>In Tile World nachgespielt: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Packed %n level(s).</source>
        <translation>
            <numerusform>%n Level gepackt.</numerusform>
            <numerusform>%n Level gepackt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tile World accepts %1 of %n solution(s).</source>
        <translation>
            <numerusform>Tile World akzeptiert %1 von %n Lösung.</numerusform>
            <numerusform>Tile World akzeptiert %1 von %n Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solving level %1 of %2</source>
        <translation>Löse Level %1 von %2</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Design invents rooms of this size. Improve changes the drawn room, but for its locked squares.</source>
        <translation>„Entwurf“ erfindet Räume dieser Größe. „Verbessern“ ändert den gezeichneten Raum bis auf seine gesperrten Felder.</translation>
    </message>
    <message>
        <source>fire and traps work differently in Chip&apos;s Challenge 2; choose its rules under Settings</source>
        <translation>Feuer und Fallen wirken in Chip&apos;s Challenge 2 anders; wählen Sie dessen Regeln unter „Optionen“</translation>
    </message>
    <message>
        <source>this value is of the wrong kind, such as text in place of a number or an array; mend the file, or move it out of the folder</source>
        <translation>dieser Wert hat die falsche Art, etwa Text statt einer Zahl oder eines Arrays; berichtigen Sie die Datei, oder nehmen Sie sie aus dem Ordner</translation>
    </message>
    <message>
        <source>Write Times to the List…</source>
        <translation>Zeiten in die Liste schreiben…</translation>
    </message>
    <message>
        <source>These minutes go into the column %1.</source>
        <translation>Diese Minuten kommen in die Spalte %1.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Prime &amp;Throws</source>
        <translation>Würfe vor&amp;geben</translation>
    </message>
    <message>
        <source>These odds are stale.</source>
        <translation>Diese Chancen sind veraltet.</translation>
    </message>
    <message>
        <source>These odds are stale: %1.</source>
        <translation>Diese Chancen sind veraltet: %1.</translation>
    </message>
    <message>
        <source>No tables yet: %1.</source>
        <translation>Noch keine Tabellen: %1.</translation>
    </message>
    <message>
        <source>These tables are stale: %1.</source>
        <translation>Diese Tabellen sind veraltet: %1.</translation>
    </message>
    <message>
        <source>%1 (and %2 more like it)</source>
        <translation>%1 (und %2 weitere dieser Art)</translation>
    </message>
    <message>
        <source>This handout is stale: %1.</source>
        <translation>Dieses Handout ist veraltet: %1.</translation>
    </message>
    <message>
        <source>over %L1 characters are used again</source>
        <translation>über %L1 Zeichen werden wiederverwendet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number to count by; write one, or dice as in {count:{dice:d4}:wolf}</source>
        <translation>„%1“ ist keine Zahl zum Zählen; schreiben Sie eine, oder Würfel wie in {count:{dice:d4}:Wolf}</translation>
    </message>
    <message>
        <source>nothing was kept as &quot;%1&quot;; write {keep:%1:…} earlier in the template</source>
        <translation>nichts wurde als „%1“ gemerkt; schreiben Sie {keep:%1:…} weiter vorn in der Vorlage</translation>
    </message>
    <message>
        <source>there is no directive &quot;%1&quot;; use random, dice, table, keep, again, a, plural, count, cap or !</source>
        <translation>es gibt keine Anweisung „%1“; verwenden Sie random, dice, table, keep, again, a, plural, count, cap oder !</translation>
    </message>
    <message>
        <source>write a name and then its text, as in {keep:colour:{random:red:green}}</source>
        <translation>schreiben Sie einen Namen und dann seinen Text, wie in {keep:Farbe:{random:rot:grün}}</translation>
    </message>
    <message>
        <source>write a number and then a name, as in {count:{dice:d4}:wolf}</source>
        <translation>schreiben Sie eine Zahl und dann einen Namen, wie in {count:{dice:d4}:Wolf}</translation>
    </message>
    <message>
        <source>Web page to play</source>
        <translation>Webseite zum Spielen</translation>
    </message>
    <message>
        <source>Twine story for SugarCube</source>
        <translation>Twine-Geschichte für SugarCube</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not locked in this format; the description of its key says where it stands</source>
        <translation>„%1“ ist in diesem Format nicht verschlossen; die Beschreibung des Schlüssels nennt den Ort der Tür</translation>
    </message>
    <message>
        <source>Locks and keys</source>
        <translation>Schlösser und Schlüssel</translation>
    </message>
    <message>
        <source>%1 (%2, locked)</source>
        <translation>%1 (%2, verschlossen)</translation>
    </message>
    <message>
        <source>You take %1.</source>
        <translation>Sie nehmen: %1.</translation>
    </message>
    <message>
        <source>You need %1 to open %2.</source>
        <translation>Für „%2“ brauchen Sie: %1.</translation>
    </message>
    <message>
        <source>You unlock %1 with %2.</source>
        <translation>Sie öffnen „%1“ mit „%2“.</translation>
    </message>
    <message>
        <source>an edit cuts off room %1 (%2)</source>
        <translation>eine Änderung schneidet Raum %1 (%2) ab</translation>
    </message>
    <message numerus="yes">
        <source>an edit cuts off the way out, and %Ln room(s) from room %1 (%2)</source>
        <translation>
            <numerusform>eine Änderung schneidet den Ausweg und %Ln Raum ab, nämlich Raum %1 (%2)</numerusform>
            <numerusform>eine Änderung schneidet den Ausweg und %Ln Räume ab, darunter Raum %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>an edit cuts off room %1 (%2) and %Ln other(s)</source>
        <translation>
            <numerusform>eine Änderung schneidet Raum %1 (%2) und %Ln weiteren ab</numerusform>
            <numerusform>eine Änderung schneidet Raum %1 (%2) und %Ln weitere ab</numerusform>
        </translation>
    </message>
    <message>
        <source>an edit opens a way round &quot;%1&quot;</source>
        <translation>eine Änderung öffnet einen Weg um „%1“ herum</translation>
    </message>
    <message>
        <source>an edit cuts off the key &quot;%1&quot; in room %2</source>
        <translation>eine Änderung schneidet den Schlüssel „%1“ in Raum %2 ab</translation>
    </message>
    <message>
        <source>an edit walls up the locked door of room %1, so the maze has one lock fewer</source>
        <translation>eine Änderung mauert die verschlossene Tür von Raum %1 zu, sodass das Labyrinth ein Schloss weniger hat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s) will not fit: the way out has a place for %L1; ask for fewer, or make the maze larger</source>
        <translation>
            <numerusform>%Ln Schloss passt nicht: der Ausweg hat Platz für %L1; verlangen Sie weniger, oder vergrößern Sie das Labyrinth</numerusform>
            <numerusform>%Ln Schlösser passen nicht: der Ausweg hat Platz für %L1; verlangen Sie weniger, oder vergrößern Sie das Labyrinth</numerusform>
        </translation>
    </message>
    <message>
        <source>other things called &quot;%1&quot; were left out, since only the key may have that name</source>
        <translation>andere Dinge namens „%1“ wurden weggelassen, weil nur der Schlüssel so heißen darf</translation>
    </message>
    <message>
        <source>the room edited at (%1, %2) lies outside this maze; it is kept for a larger one</source>
        <translation>der bei (%1, %2) geänderte Raum liegt außerhalb dieses Labyrinths; er bleibt für ein größeres erhalten</translation>
    </message>
    <message numerus="yes">
        <source>way out in %Ln move(s)</source>
        <translation>
            <numerusform>Ausweg in %Ln Zug</numerusform>
            <numerusform>Ausweg in %Ln Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>no way out</source>
        <translation>kein Ausweg</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln Sackgasse</numerusform>
            <numerusform>%Ln Sackgassen</numerusform>
        </translation>
    </message>
    <message>
        <source>an edit cuts off the room at (%1, %2), and those beyond it</source>
        <translation>eine Änderung schneidet den Raum bei (%1, %2) und die Räume dahinter ab</translation>
    </message>
    <message>
        <source>%1: the key to lock %2 (%3)</source>
        <translation>%1: der Schlüssel zu Schloss %2 (%3)</translation>
    </message>
    <message>
        <source>%1 (lock %2: %3)</source>
        <translation>%1 (Schloss %2: %3)</translation>
    </message>
    <message>
        <source>%1: %2, between rooms %3 and %4. Its key, %5, lies in room %6.</source>
        <translation>%1: %2, zwischen den Räumen %3 und %4. Der Schlüssel, %5, liegt in Raum %6.</translation>
    </message>
    <message>
        <source>%L1 rooms are required, and the world has a place for only %L2; make it larger, or require fewer</source>
        <translation>%L1 Räume sind vorgeschrieben, und die Welt hat nur Platz für %L2; vergrößern Sie sie, oder schreiben Sie weniger vor</translation>
    </message>
    <message>
        <source>every template is unique, so they cannot fill the world; add one that may repeat</source>
        <translation>jede Vorlage ist einmalig, sodass sie die Welt nicht füllen können; fügen Sie eine hinzu, die sich wiederholen darf</translation>
    </message>
    <message>
        <source>this place is listed twice</source>
        <translation>dieser Ort ist zweimal aufgeführt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required</source>
        <translation>„%1“ ist erforderlich</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; has no effect in version 1; set &quot;version&quot; to 2</source>
        <translation>der Schlüssel „%1“ hat in Version 1 keine Wirkung; setzen Sie „version“ auf 2</translation>
    </message>
    <message>
        <source>this must be one of %1</source>
        <translation>dies muss eines von %1 sein</translation>
    </message>
    <message>
        <source>a row needs the name of its table</source>
        <translation>eine Zeile braucht den Namen ihrer Tabelle</translation>
    </message>
    <message>
        <source>a unique template has one room, and a room one feature, but several are required</source>
        <translation>eine einmalige Vorlage hat einen Raum und ein Raum eine Besonderheit, aber mehrere sind vorgeschrieben</translation>
    </message>
    <message>
        <source>two keys are called &quot;%1&quot;</source>
        <translation>zwei Schlüssel heißen „%1“</translation>
    </message>
    <message>
        <source>the campaign has a table &quot;%1&quot;, and so has this world; rename one</source>
        <translation>die Kampagne hat eine Tabelle „%1“, und diese Welt auch; benennen Sie eine um</translation>
    </message>
    <message>
        <source>Try n, e, s, w, look, examine and a thing&apos;s name, smell, inventory or map.</source>
        <translation>Versuchen Sie n, e, s, w, look, examine mit dem Namen eines Dings, smell, inventory oder map.</translation>
    </message>
    <message>
        <source>Nothing here is locked.</source>
        <translation>Hier ist nichts verschlossen.</translation>
    </message>
    <message>
        <source>It opens %1.</source>
        <translation>Er öffnet: %1.</translation>
    </message>
    <message>
        <source>It is open.</source>
        <translation>Sie ist offen.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Sie ist verschlossen.</translation>
    </message>
    <message>
        <source>On this walk you carry only keys, which you pick up as you find them.</source>
        <translation>Auf diesem Weg tragen Sie nur Schlüssel, die Sie aufheben, sobald Sie sie finden.</translation>
    </message>
    <message>
        <source>You carry nothing.</source>
        <translation>Sie tragen nichts.</translation>
    </message>
    <message>
        <source>You carry: %1.</source>
        <translation>Sie tragen: %1.</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>verschlossene Tür</translation>
    </message>
    <message>
        <source>its key</source>
        <translation>ihr Schlüssel</translation>
    </message>
    <message>
        <source>way out</source>
        <translation>Ausweg</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Game master&apos;s map with key (PDF)</source>
        <translation>Spielleiterkarte mit Raumliste (PDF)</translation>
    </message>
    <message>
        <source>Game master&apos;s map with key (Markdown)</source>
        <translation>Spielleiterkarte mit Raumliste (Markdown)</translation>
    </message>
    <message>
        <source>Game master&apos;s map (SVG)</source>
        <translation>Spielleiterkarte (SVG)</translation>
    </message>
    <message>
        <source>Game master&apos;s map (PNG)</source>
        <translation>Spielleiterkarte (PNG)</translation>
    </message>
    <message>
        <source>Players&apos; map (PDF)</source>
        <translation>Spielerkarte (PDF)</translation>
    </message>
    <message>
        <source>Players&apos; map (SVG)</source>
        <translation>Spielerkarte (SVG)</translation>
    </message>
    <message>
        <source>Players&apos; map (PNG)</source>
        <translation>Spielerkarte (PNG)</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Mehrzahl</translation>
    </message>
    <message>
        <source>Only where the usual English plural would be wrong.</source>
        <translation>Nur wo die übliche englische Mehrzahl falsch wäre.</translation>
    </message>
    <message>
        <source>{random:Dark:Low:Crooked} Passage</source>
        <translation>{random:Dunkler:Niedriger:Krummer} Gang</translation>
    </message>
    <message>
        <source>The walls are {random:damp:cracked:black with soot}.</source>
        <translation>Die Wände sind {random:feucht:rissig:schwarz von Ruß}.</translation>
    </message>
    <message>
        <source>Ctrl and an arrow key choose a room, and Enter edits it</source>
        <translation>Strg und eine Pfeiltaste wählen einen Raum, die Eingabetaste bearbeitet ihn</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>Gewunden</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Classic leads out to the north and east, Winding favours no direction, and Dungeon has chambers and corridors</source>
        <translation>Klassisch führt nach Norden und Osten hinaus, Gewunden bevorzugt keine Richtung, und Verlies hat Kammern und Gänge</translation>
    </message>
    <message>
        <source>Change the Seed</source>
        <translation>Seed ändern</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Remove the edits of this room and its exits</source>
        <translation>Die Änderungen an diesem Raum und seinen Ausgängen entfernen</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Things in this room</source>
        <translation>Dinge in diesem Raum</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>A person or a creature.</source>
        <translation>Eine Person oder ein Wesen.</translation>
    </message>
    <message>
        <source>A new seed leaves a pinned room as it is</source>
        <translation>Ein neuer Seed lässt einen angehefteten Raum, wie er ist</translation>
    </message>
    <message>
        <source>Pin or Unpin the Room</source>
        <translation>Raum anheften oder lösen</translation>
    </message>
    <message>
        <source>Reset the Room</source>
        <translation>Raum zurücksetzen</translation>
    </message>
    <message>
        <source>Unpin the room to change its template</source>
        <translation>Lösen Sie den Raum, um seine Vorlage zu ändern</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>Used where a template takes its encounters from this table.</source>
        <translation>Gilt, wo eine Vorlage ihre Begegnungen aus dieser Tabelle nimmt.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Rows with the same name make a table. In any text, {table:Name} gives one of them. Under Rules, a template can also take its encounters from a table.</source>
        <translation>Zeilen mit demselben Namen bilden eine Tabelle. In jedem Text ergibt {table:Name} eine davon. Unter Regeln kann eine Vorlage auch ihre Begegnungen aus einer Tabelle nehmen.</translation>
    </message>
    <message>
        <source>Unique: at most one room of the world</source>
        <translation>Einmalig: höchstens ein Raum der Welt</translation>
    </message>
    <message>
        <source>Required: at least one room of the world</source>
        <translation>Pflicht: mindestens ein Raum der Welt</translation>
    </message>
    <message>
        <source>Corridor: in a dungeon, it joins the chambers</source>
        <translation>Gang: verbindet im Verlies die Kammern</translation>
    </message>
    <message>
        <source>Encounters from</source>
        <translation>Begegnungen aus</translation>
    </message>
    <message>
        <source>(no table)</source>
        <translation>(keine Tabelle)</translation>
    </message>
    <message>
        <source>Chance of an encounter</source>
        <translation>Chance einer Begegnung</translation>
    </message>
    <message>
        <source>At most one in the world.</source>
        <translation>Höchstens einmal in der Welt.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>At least one in the world.</source>
        <translation>Mindestens einmal in der Welt.</translation>
    </message>
    <message>
        <source>Directives: {random:this:that}, {dice:2d6}, {table:Name}, {a:owl}, {count:4:wolf}, {keep:name:text} and {again:name}</source>
        <translation>Anweisungen: {random:dies:das}, {dice:2d6}, {table:Name}, {count:4:Wolf:Wölfe}, {keep:Name:Text} und {again:Name}</translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation>Klassisches Labyrinth</translation>
    </message>
    <message>
        <source>Guessed from the text</source>
        <translation>Aus dem Text erraten</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Eine andere Sprache</translation>
    </message>
    <message>
        <source>Only English names get articles and plurals</source>
        <translation>Nur englische Namen erhalten Artikel und Mehrzahl</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Stock from a Campaign…</source>
        <translation>Aus einer Kampagne bevölkern …</translation>
    </message>
    <message>
        <source>Remove All Edits</source>
        <translation>Alle Änderungen entfernen</translation>
    </message>
    <message>
        <source>A file of a campaign</source>
        <translation>Eine Datei einer Kampagne</translation>
    </message>
    <message>
        <source>Stock from a Campaign</source>
        <translation>Aus einer Kampagne bevölkern</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln location(s). Choose one for each template under &quot;Encounters from&quot;.</source>
        <translation>
            <numerusform>%Ln Ort kopiert. Wählen Sie ihn für eine Vorlage unter „Begegnungen aus“.</numerusform>
            <numerusform>%Ln Orte kopiert. Wählen Sie für jede Vorlage einen unter „Begegnungen aus“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation>Zur &amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Edit the Room</source>
        <translation>Raum &amp;bearbeiten</translation>
    </message>
    <message>
        <source>The Sunken Keep (dungeon with locks)</source>
        <translation>The Sunken Keep (Verlies mit Schlössern)</translation>
    </message>
    <message>
        <source>a name is required</source>
        <translation>ein Name ist erforderlich</translation>
    </message>
    <message>
        <source>under MS rules the player can push a block through a thin wall at the lane&apos;s mouth, which may be a shortcut</source>
        <translation>nach MS-Regeln kann der Spieler einen Block durch eine dünne Wand am Eingang der Gasse schieben, was eine Abkürzung sein kann</translation>
    </message>
    <message>
        <source>The level goes in unsolved.</source>
        <translation>Das Level wird ungelöst aufgenommen.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Kein Befehl passt</translation>
    </message>
    <message>
        <source>Set the number of locks above the map, then type over the names.</source>
        <translation>Stellen Sie über der Karte die Zahl der Schlösser ein, und überschreiben Sie dann die Namen.</translation>
    </message>
</context>
</TS>
