# The German wording. It follows en.ftl, whose comments explain the variables, and says "du" to the reader.
#
# peg: Stein           hole: Feld          counter: Chip         jump: Sprung        move: Zug
# step: Schritt        purge: Abräumer     helper: Helfer        stage: Etappe       level: Stufe
# puzzle: Rätsel       problem: Aufgabe    position: Stellung    hint: Hinweis       guide: Handbuch
#
# Counts such as "3 Sprünge" arrive in the nominative, so no sentence may put them in the dative.

## Numbers, lists and counts

thousands-separator = .
chance-one-in = 1 zu { $number }
chance-percent = { $percent } %
list-and = { $rest } und { $last }
even = gerade
odd = ungerade
jumps = { $count ->
    [one] { $count } Sprung
   *[other] { $count } Sprünge
}
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
jumps-in-moves = { $jumps }, { $moves }
holes = { $count } Felder
puzzle-count = { $count } Rätsel
pieces = { $count } { $piece ->
    [counter] { $count ->
        [one] Chip
       *[other] Chips
    }
   *[peg] { $count ->
        [one] Stein
       *[other] Steine
    }
}

## Puzzles and diagrams

default-title = Solitär
title-hole = { $start } nach { $hole }
title-pattern = { $start } zum { $count }er-Muster
title-leave = { $start }, Rest { $count }
title-stuck = { $start }, fest mit { $count }
goal-hole = Der letzte { $piece ->
    [counter] Chip
   *[peg] Stein
} muss auf den Stern ({ $hole }).
goal-pattern = Lass nur auf den { $count } Sternen je einen { $piece ->
    [counter] Chip
   *[peg] Stein
} übrig.
goal-leave = Lass { pieces } übrig, egal wo.
goal-stuck = Lass { pieces } so übrig, dass kein { $piece ->
    [counter] Schritt
   *[peg] Sprung
} mehr geht.
level = Stufe { $level }
impossible = Unlösbar
not-known = Ungeklärt
solved = Gelöst
the-end = Ende
puzzle-number = Rätsel { $number }
diagram = Diagramm
position-bare = Ein Brett mit { $count } Feldern.
position-pegs = { $count ->
    [one] Ein Stein auf { $holes }.
   *[other] { $count } Steine auf { $holes }.
}
position-empty = { $count ->
    [one] Auf jedem Feld außer { $holes } steht ein Stein.
   *[other] Auf jedem Feld steht ein Stein, außer auf diesen { $count }: { $holes }.
}
position-singles = { $count ->
    [one] Ein Chip auf { $holes }.
   *[other] Je ein Chip auf { $holes }.
}
position-doubles = { $count ->
    [one] Zwei Chips auf { $holes }.
   *[other] Je zwei Chips auf { $holes }.
}
step-jump = Der Stein auf { $from } springt über { $over } und landet auf { $to }.
step-port = Ein Port: Zwei Chips verlassen { $from }, und einer kommt auf { $to } an.
step-sweep = Ein Sweep: Drei Chips in einer Linie ab { $from } verschwinden, und zwei kommen auf { $to } an.
figure-stars = { $count ->
    [one] Ein Stern markiert { $holes }.
   *[other] Sterne markieren { $holes }.
}
figure-rings = Eingekreist: { $holes }.
figure-values = Die Felder sind beschriftet: { $values }.
figure-solution = Eine Lösung ({ $lengths }): { $play }.

## Proofs

proof-too-few = Das Spiel ist vorbei, bevor es beginnt: Es startet mit { $start } und muss mit { $goal } enden, aber jeder Sprung
    verringert die Anzahl um eins.
proof-dead-end = Es geht fast sofort nicht mehr weiter: Alles, was man vom Start aus oder vom Ziel aus rückwärts spielen kann, führt
    zu einer Stellung ohne Sprung.
proof-not-stuck = Das Spiel ist vorbei, bevor es beginnt: Es startet mit { $count } und muss mit ebenso vielen feststecken, aber am Start geht noch etwas.
proof-stuck-too-soon = Es geht zu früh nicht mehr weiter: Was man auch spielt, es bleiben mehr als { $count } Steine übrig.
proof-class = Start und Ziel gehören zu verschiedenen Stellungsklassen, und kein Sprung ändert die Klasse einer Stellung.
proof-class-method = Beschrifte die Felder entlang der Diagonalen mit A, B und C, wie im Bild. Drei Felder in einer Linie tragen
    immer alle drei Buchstaben. Ein Sprung leert zwei davon und füllt das dritte. Er ändert also die Zahl der Steine auf
    jedem Buchstaben um genau eins. Alle drei Anzahlen wechseln bei jedem Sprung zwischen gerade und ungerade.
proof-class-start = Der Start hat { $a } auf A, { $b } auf B und { $c } auf C. Die Partie dauert { $jumps }. Danach müssen die Anzahlen
    { $x }, { $y } und { $z } sein.
proof-class-finish = Das Ziel hat aber { $a } auf A, { $b } auf B und { $c } auf C. Es ist also nie zu erreichen.
proof-class-too-few = Jede ungerade Anzahl braucht einen eigenen Stein, aber es { $count ->
    [one] darf nur einer
   *[other] dürfen nur { $count }
} übrig bleiben.
proof-class-nowhere = { $count ->
    [one] Ein einzelner Stein kann diese Anzahlen auf diesem Brett nicht ergeben, egal wo er steht.
   *[other] { $count } Steine können diese Anzahlen auf diesem Brett nicht ergeben, egal wo sie stehen.
}
proof-class-caption = Jeder Sprung berührt ein A, ein B und ein C.
proof-weights = { $cases ->
    [one] Eine Pagodenfunktion schließt es aus: Die Felder lassen sich so gewichten, dass kein Sprung die Summe erhöht und das Ziel mehr wiegt als der Start.
   *[other] Pagodenfunktionen schließen es aus: In jedem von { $cases } Fällen lassen sich die Felder so gewichten, dass kein Sprung die Summe erhöht und das Ziel mehr wiegt als der Start.
}
proof-weights-method = Addiere die Zahlen auf den Steinen und lass die leeren Felder weg. In jeder Linie wiegen die beiden Felder, die
    ein Sprung leert, zusammen mindestens so viel wie das Feld, das er füllt. Die Summe kann also sinken oder gleich
    bleiben, aber nie steigen.
proof-split = Zuerst werden Fälle unterschieden, je nachdem, wie die Partie beginnt oder endet. Fälle, die durch Drehen oder
    Spiegeln ineinander übergehen, zählen als einer, und ein erzwungener Sprung gilt als gespielt.
proof-case = Wenn { $given }:
proof-given-first = als Nächstes { $jump } gespielt wird
proof-given-last = am Ende { $jump } gespielt wird
proof-given-hole = der letzte Stein auf { $hole } steht
proof-totals = Die Steine wiegen { $start } und müssen am Ende { $finish } wiegen.
proof-counting = { $cases ->
    [one] Abzählen schließt es aus: Keine Auswahl von Sprüngen führt vom Start zum Ziel, egal in welcher Reihenfolge.
   *[other] Abzählen schließt es aus: In keinem von { $cases } Fällen führt eine Auswahl von Sprüngen vom Start zum Ziel, egal in welcher Reihenfolge.
}
proof-counting-method = Vergiss die Reihenfolge der Sprünge und frage nur, wie oft jeder gespielt wird. Jedes Feld liefert eine
    Gleichung, denn seine Zu- und Abgänge müssen zusammen seine Änderung vom Start zum Ziel ergeben. Gewichte auf den
    Feldern zeigen, dass nicht alle Gleichungen gelten können: Die nötigen Sprünge würden mehr Gewicht kosten, als der
    Start übrig hat.
proof-exits = John Beasleys Ausgangsregel verlangt noch mehr. Ein Gebiet aus drei oder mehr Feldern, das voll beginnt und leer endet,
    braucht zwei Sprünge, die ihm einen Stein nehmen und außerhalb landen: den ersten Sprung, der es berührt, und den letzten.
proof-exits-caption = Eines der Gebiete, die zwei Ausgänge brauchen.
proof-one-exit = Jedes andere Gebiet, das einen Stein enthält und leer endet, braucht einen solchen Sprung: den letzten.
proof-times = Halbe Sprünge gibt es nicht. Wo die Gleichungen nur mit Brüchen aufgehen, wird der Fall in zwei geteilt: Der
    betreffende Sprung wird seltener gespielt oder öfter.
proof-rest = { $cases ->
    [one] Die Gewichte für einen Fall sind zu groß, um sie zu zeigen. Er wurde mit ganzen Zahlen nachgerechnet.
   *[other] Die Gewichte für { $cases } Fälle sind nicht abgebildet. Jeder wurde mit ganzen Zahlen nachgerechnet.
}
proof-exhaustion = Alle Spielverläufe wurden durchprobiert, und keiner erreicht das Ziel.
proof-exhaustion-stuck = Alle Spielverläufe wurden durchprobiert, und keiner steckt mit genau { $count } fest.
proof-exhaustion-size = Die Suche umfasst { $positions } Stellungen, und ein zweites, unabhängiges Programm hat sie wiederholt.
proof-exhaustion-pagodas = Sie lässt die Stellungen aus, die eine Pagodenfunktion als aussichtslos erweist.
proof-modulo = Start und Ziel unterscheiden sich in einer Summe, die modulo 3 kein Port und kein Sweep ändern kann.
proof-modulo-method = Gewichte jedes zweite Feld jeder zweiten Reihe abwechselnd mit 1 und −1 und addiere die Gewichte aller Chips.
    Ein Port oder Sweep ändert die Summe um ein Vielfaches von 3, ihr Rest bleibt also gleich. Die Gewichte lassen sich auf
    vier Arten verteilen, und jede ergibt einen eigenen Rest.
proof-modulo-differs = Der Start ergibt den Rest { $start }, das Ziel den Rest { $finish }.
proof-modulo-anywhere = Ein Chip zählt nur in einer der vier Summen, und mit { $count ->
    [one] einem einzigen Chip
   *[other] { $count } Chips
} sind diese Reste nicht möglich.
proof-modulo-start = Der Start ergibt den Rest { $start }.
proof-exhaustion-mirrors = Stellungen, die durch Spiegeln oder Drehen ineinander übergehen, zählen als eine.
proof-modulo-key = Eine Scheibe ist ein Chip, eine Scheibe mit Ring sind zwei. Eine Zahl ohne Scheibe steht auf einem leeren Feld und zählt nicht mit.

## Plans

stage-jump = Einzelsprung
stage-three-purge = Dreier-Abräumer
stage-six-purge = Sechser-Abräumer
stage-l-purge = L-Abräumer
stage-triangle-purge = Dreiecks-Abräumer
plan-purge = { $count ->
    [one] Räume { $block } ab. Der Helfer steht auf { $helpers }.
   *[other] Räume { $block } ab. Die Helfer stehen auf { $helpers }.
}
plan-caption = { $number }. { $title }: { $moves }. { $note }
plan-summary = Dieser Plan hat { $stages } Etappen: { $purges ->
    [one] einen Abräumer
   *[other] { $purges } Abräumer
} und { $jumps ->
    [one] einen Einzelsprung
   *[other] { $jumps } Einzelsprünge
}.
plan-only-purges = { $count ->
    [one] Dieser Plan besteht aus einem einzigen Abräumer.
   *[other] Dieser Plan hat { $count } Etappen, und jede ist ein Abräumer.
}
plan-only-jumps = { $count ->
    [one] Hier genügt ein einziger Sprung.
   *[other] Hier wurde kein passender Abräumer gefunden, deshalb besteht der Plan aus { $count } Einzelsprüngen.
}
plan-purges = Ein Abräumer ist eine Sprungfolge, die einen ganzen Block von Steinen entfernt und sonst nichts ändert. Er leiht sich
    einen Helfer, den eingekreisten Stein. Der steht am Ende wieder an seinem Platz.
plan-key = Folge den Nummern. Jeder Umriss ist ein Block zum Abräumen, jeder Pfeil ein Einzelsprung.
plan-notation = Ein Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Reihe. Bei { $jump } springt der Stein von { $from } nach { $to }.
plan-stage = { $number }. { $title }
plan-overview = Der ganze Plan in einem Bild
plan-watch = Den Plan vorspielen lassen
figure-plan-block = Etappe { $number } räumt { $block } ab.
figure-plan-jump = Etappe { $number } ist ein Sprung von { $from } nach { $to }.
purpose-helper = Das bringt einen Helfer für einen späteren Abräumer nach { $hole }.
purpose-spare = Das macht { $hole } für einen Abräumer frei.
purpose-block = Das füllt { $hole } in einem Block, der später abgeräumt wird.
purpose-attack = Von { $hole } aus kann dieser Stein den auf { $over } schlagen.
purpose-bridge = So hat der Stein auf { $from } etwas zum Überspringen.
purpose-room = Das schafft auf { $hole } Platz für den Stein von { $from }.
purpose-stays = Dieser Stein bleibt nun bis zum Ende auf { $hole }.
purpose-last = Der letzte Sprung landet auf { $hole }.
replay-unveil = Alle Züge zeigen
plan = Der Plan
plan-heading = Der Plan: eine Lösung zum Merken
other-solutions = Andere Lösungen

## The guide's pages

index = Start
puzzles = Rätsel
boards = Bretter
downloads = Drucken
puzzles-intro = Vom leichtesten bis zum schwersten. Die Stufe eines Rätsels ergibt sich aus der genauen Chance, es mit zufälligen Sprüngen zu lösen.
boards-intro = Wähle ein Brett, lass ein beliebiges Feld leer und sieh nach, wo der letzte Stein landen kann.
downloads-intro = Hefte mit Lösungen, in Schwarz-Weiß und fertig zum Kopieren.
nothing-yet = Hier gibt es noch nichts.
skip-to-content = Zum Inhalt springen
menu = Menü
made-with = Jede Lösung hier wurde von pegsmith nachgespielt und jeder Beweis geprüft.
start-with-rules = Regeln lernen
see-all-puzzles = Alle Rätsel ansehen
play-puzzle = „{ $title }“ spielen
first-puzzles = Zum Einstieg
board = Brett
all-boards = Alle Bretter
level-heading = Stufe
all-levels = Alle Stufen
ungraded = Zu lang zum Einstufen
puzzle-lists = Weitere Rätsel
puzzle-range = Rätsel { $first } bis { $last } von { $total }. Die anderen Seiten findest du am Ende dieser Seite.
show-more = Weitere Rätsel zeigen
solved-mark = Gelöst
solutions-heading = Lösungen
chance = Chance per Zufall
code = Code
solution = Lösung
solution-by = Lösung von { $author }
solution-of = { $puzzle }: { $solution }
step-by-step = Schritt für Schritt
from-jump = Ab Sprung { $number }
why-impossible = Warum es unlösbar ist
how-close = Wie nah kommt man heran?
closest-proved = Im besten Fall lässt man { $left } übrig, egal wo.
closest-found = Die beste gefundene Partie lässt { $left } übrig. Ob es mit weniger geht, ist ungeklärt.
closest-game = Eine Partie, die { $left } übrig lässt
practise-ending = Das Endspiel üben
previous-puzzle = Zurück
next-puzzle = Weiter
neighbours = Andere Rätsel
back-to-puzzle = Selbst spielen
download-diagram = Herunterladen (SVG)
download-steps = Alle Schritte auf einem Blatt (SVG)
download-animation = Animation (SVG)
download-pdf = { $paper } (PDF)
download-answers = Lösungen, { $paper } (PDF)
table = Tabelle
holes-heading = Felder
possible-jumps = Mögliche Sprünge
symmetries = Symmetrien
class-allows = Zu klären
solvable-problems = Lösbare Aufgaben
at-least = mindestens { $count }
choose-game = Wähle dein eigenes Spiel
all-problems = Alle Aufgaben auf diesem Brett
all-problems-intro = Jede beginnt mit einem leeren Feld und endet mit einem Stein. Jedes andere Paar ist eine Drehung oder
    Spiegelung davon oder scheidet durch seine Stellungsklasse aus.
no-problems = Auf diesem Brett führt kein Spiel von einem leeren Feld zu einem einzigen Stein: Die Stellungsklasse schließt alle aus.
same-as = Gedreht oder gespiegelt ist das die folgende Aufgabe.
puzzles-on-board = Rätsel auf diesem Brett
can-be-done = Lösbar
choose-again = Anderes Feld leer lassen
language-name = Deutsch
languages = Sprachen

## Leading a reader to their board and its classic

which-board = Welches Brett hast du?
which-board-intro = Wähle es aus, baue sein klassisches Spiel auf, spiele es und sieh dir die Lösung an.
which-board-more = Alle { $count } Bretter
which-board-other = Ein anderes? Zeichne es im Löser
set-up-your-board = Baue dein Brett auf
on-this-page = Auf dieser Seite
classic-set-up = Aufbauen
classic-play = Spielen
classic-solution = Zur Lösung
classic-more = Mehr zu diesem Spiel
classic-unnamed = Ein ganzes Spiel: { $game }
setup-empty = { $kind ->
    [centre] Setze auf jedes Feld einen Stein. Nur die Mitte ({ $hole }) bleibt leer.
    [top] Setze auf jedes Feld einen Stein. Nur die Spitze ({ $hole }) bleibt leer.
   *[other] Setze auf jedes Feld einen Stein. Nur { $hole } bleibt leer. Das ist das { $place }. Feld von links in der { $row }. Reihe von oben.
}
setup-picture = Baue das Brett wie im Bild auf.
setup-jump-square = Springe mit einem Stein über seinen Nachbarn auf das leere Feld direkt dahinter und nimm den Nachbarn vom Brett.
    Springe entlang der Reihen und Spalten, nie diagonal.
setup-jump-triangular = Springe mit einem Stein über seinen Nachbarn auf das leere Feld direkt dahinter und nimm den Nachbarn vom
    Brett. Springe entlang der Reihen oder der beiden Schrägen.
setup-finish-same = Du gewinnst, wenn nur ein Stein übrig ist, und zwar auf dem Feld, das am Anfang leer war.
setup-finish = { $kind ->
    [centre] Du gewinnst, wenn nur ein Stein übrig ist, und zwar in der Mitte ({ $hole }).
    [top] Du gewinnst, wenn nur ein Stein übrig ist, und zwar an der Spitze ({ $hole }).
   *[other] Du gewinnst, wenn nur ein Stein übrig ist, und zwar auf { $hole }. Das ist das { $place }. Feld von links in der { $row }. Reihe von oben.
}

## Ideas

idea-ask = Was ist die Idee?
idea-hint-one-move = Ein Stein schafft alles, in einer einzigen Sprungkette.
idea-hint-stray-peg = Ein Stein steht allein. Überlege, wer ihn abholt.
idea-hint-away-from-star = Steuere nicht auf den Stern zu: Der erste Sprung führt von ihm weg.
idea-hint-only-opening = Nur ein erster Sprung gewinnt. Sieh dir an, was nach jedem übrig bliebe.
idea-hint-three-purge = Beginne mit einem Dreier-Abräumer: Räume drei in einer Linie ab und bring den Helfer zurück.
idea-hint-triangle-purge = Beginne mit einem Dreiecks-Abräumer: Räume drei Steine ab, die sich alle berühren. Der Rest bleibt, wie er war.
idea-hint-six-purge = Beginne mit einem Sechser-Abräumer: Räume zwei Dreierlinien ab und bring den Helfer zurück.
idea-hint-l-purge = Beginne mit einem L-Abräumer: Räume ein L aus sechs Steinen ab und bring den Helfer zurück.
idea-title-one-move = Rundreise
idea-title-stray-peg = Der Nachzügler
idea-title-away-from-star = Der Umweg
idea-title-only-opening = Nur ein Anfang
idea-title-three-purge = Drei in einer Linie
idea-title-triangle-purge = Das kleine Dreieck
idea-title-six-purge = Sechserblock
idea-title-l-purge = Um die Ecke

## Titles for other puzzles that have none

title-ending = Endspiel auf { $hole }
title-mirrored = Im Spiegel
title-star-taken = Heimkehr
title-numbered = { $title }, Nr. { $number }

## Courses

lesson-of = Lektion { $number } von { $total }
other-lessons = Andere Lektionen
course-start = Mit Lektion 1 beginnen
js-go-on-lesson = Weiter mit Lektion { $number }
js-progress = { $count } von { $total } gelöst
js-next-page = Weiter zu „{ $title }“
js-list-prev = { previous-puzzle }
js-list-next = { next-puzzle }

## The rules of Port-and-Sweep, beside each of its puzzles

counters-intro = Das ist Port-and-Sweep, ein Verwandter von Solitär. Auf ein Feld passen bis zu zwei Chips. Jeder Schritt folgt einer
    Reihe oder Spalte: Wähle erst, wo er beginnt, und dann, wo er endet.
counters-port = Port: Zwei Chips verlassen ein Feld, und einer kommt zwei Felder weiter an.
counters-sweep = Sweep: Drei Felder in einer Linie geben je einen Chip ab, und zwei kommen auf das nächste Feld, das leer sein muss.

## Playing and replaying

undo = Zurück
redo = Vor
restart = Von vorn
hints = Hinweise
hint-can-win = Ist es noch lösbar?
hint-take-back = Zurück vor den Fehler
hint-show = Einen Sprung zeigen
hint-show-step = Einen Schritt zeigen
hint-mark = Gute Sprünge zeigen
hint-mark-steps = Gute Schritte zeigen
impossible-notice = Dieses Rätsel ist unlösbar. Probiere es trotzdem und lies dann unten, warum.
needs-script = Zum Spielen brauchst du hier JavaScript. Das Diagramm und die Lösungen funktionieren auch ohne.
keyboard-help = Klicke einen Stein an oder ziehe ihn. Mit der Tastatur: Pfeiltasten zum Bewegen, Eingabetaste zum Aufnehmen und Absetzen.
replay-back = Zurück
replay-next = Weiter
replay-position = Schritt
replay-speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
link-to-step = Link zu diesem Schritt
play-on = Ab hier weiterspielen
duotaire-single = Duotaire mit Einzelsprüngen
duotaire-multihop = Duotaire mit Sprungketten
duotaire-row = Reihe
duotaire-opponent = Gegner
duotaire-second = Computer, du beginnst
duotaire-first = Computer, er beginnt
duotaire-friend = Ein Mensch

## Messages for the script

js-play = Abspielen
js-pause = Pause
js-jumps = { $count ->
    [one] { $count } Sprung
   *[other] { $count } Sprünge
}
js-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
js-hole-empty = { $hole }, leer
js-hole-peg = { $hole }, Stein
js-hole-counters = { $count ->
    [one] { $hole }, { $count } Chip
   *[other] { $hole }, { $count } Chips
}
js-hole-star = , Stern
js-hole-landing = , Landung möglich
js-hole-movable = , kann ziehen
js-hole-winning = , kann gewinnen
js-hole-weight = , Gewicht { $weight }
js-selected = { $from } kann auf { $to } landen.
js-cannot-move = { $from } kann nicht ziehen.
js-cannot-land = Auf { $hole } kann er nicht landen.
js-nothing-there = { $hole } ist leer.
js-played = { $jump }. Noch { $count } übrig.
js-undone = Zurückgenommen. Noch { $count } übrig.
js-prompt = Wähle, was du ziehst und wohin.
js-restarted = Wieder am Start.
js-resume = Zurück zu deiner anderen Partie
js-resumed = Hier hast du zuletzt aufgehört.
js-next-puzzle = Nächstes Rätsel
js-solved = Gelöst. Gut gespielt!
js-wrong-finish = { $count ->
    [one] Nur noch ein Stein, aber auf dem falschen Feld. Er muss auf den Stern.
   *[other] Nur noch { $count }, aber auf den falschen Feldern. Sie müssen auf die Sterne.
}
js-wrong-finish-counters = Nur noch { $count } übrig, aber nicht auf dem Stern.
js-stuck = { $count ->
    [one] Nichts geht mehr. { $count } Stein ist übrig.
   *[other] Nichts geht mehr. { $count } Steine sind übrig.
}
js-stuck-counters = { $count ->
    [one] Nichts geht mehr. { $count } Chip ist übrig.
   *[other] Nichts geht mehr. { $count } Chips sind übrig.
}
js-stuck-too-soon = Zu früh festgefahren: Es sind noch { $count } übrig.
js-not-stuck = Nur noch { $count }, aber es geht noch etwas. Am Ende darf nichts mehr gehen.
js-looking = Suche läuft …
js-stop = Stopp
js-stopped = Die Suche wurde angehalten.
js-go-on = Weitersuchen
js-can-win = Ja, es ist noch lösbar.
js-cannot-win = Nein, es ist nicht mehr lösbar.
js-ran-out = Noch ungeklärt: Die Suche endete, bevor sie die Antwort fand.
js-not-known = Ungeklärt: Diese Stellung ist zu groß für eine Suche im Browser.
js-lost-at = Der Fehler war { $piece ->
    [counter] Schritt
   *[peg] Sprung
} { $number }, { $jump }.
js-lost-by = Der Fehler war { $piece ->
    [counter] Schritt
   *[peg] Sprung
} { $number }, { $jump }, oder ein früherer.
js-lost-from-start = Es war von Anfang an unlösbar.
js-closest-proved = Bestenfalls bleiben noch { $count } übrig.
js-closest-found = Du kommst noch auf { $count }, vielleicht auf weniger.
js-closest-elsewhere = Du kommst noch auf { $count }, aber nicht auf { $count ->
    [one] dem Stern
   *[other] den Sternen
}.
js-get-close = Hilf mir, nah heranzukommen
js-why-weights = Die Zahlen auf den Steinen ergeben zusammen { $total }. Kein Sprung kann diese Summe erhöhen, und das Ziel braucht { $needed }.
js-why-invariant = { $piece ->
    [counter] Diese Stellung und das Ziel unterscheiden sich in einer Summe, die modulo 3 kein Port und kein Sweep ändern kann.
   *[peg] Diese Stellung und das Ziel gehören zu verschiedenen Stellungsklassen, und kein Sprung ändert die Klasse einer Stellung.
}
js-taken-back = { $count }-mal zurückgenommen. Von hier aus kannst du noch gewinnen.
js-taken-back-unsure = { $count }-mal zurückgenommen. Ob du von hier aus gewinnen kannst, ist noch ungeklärt.
js-winning-jumps = { $piece ->
    [counter] Schritte
   *[peg] Sprünge
}, die noch gewinnen ({ $count } von { $total }): { $jumps }.
js-open-jumps = Noch ungeklärt und gepunktet: { $jumps }.
js-try = Probiere { $jump }.
js-replay-start = Der Start. Geh Schritt für Schritt weiter oder drücke „Abspielen“.
js-replay-step = Schritt { $count } von { $total }
js-list-loading = Rätsel werden geladen…
js-list-unreached = Einige Rätsel konnten nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
js-shown = { $count } Rätsel
js-choose-empty = Wähle das Feld, das leer bleiben soll.
js-choose-finish = Ist { $hole } leer, kann der letzte Stein auf { $to } landen. Wähle einen Stern, um zu spielen, oder ein anderes Feld, um zu lesen, warum es dort nicht geht.
js-choose-none = Ist { $hole } leer, geht es nicht: Keine Partie endet mit nur einem Stein. Wähle ein Feld, um zu lesen, warum.
js-choose-no-known = Ist { $hole } leer, ist kein erreichbares Ziel bekannt.
js-choose-unknown = Ungeklärt: { $to }.
js-pair-solvable = { $from } nach { $to } ist lösbar.
js-pair-impossible = { $from } nach { $to } ist unlösbar.
js-pair-unknown = Ob { $from } nach { $to } lösbar ist, ist ungeklärt.
js-goal = Der letzte Stein muss auf den Stern ({ $hole }).
js-your-turn = Du bist dran.
js-players-turn = Spieler { $player } ist dran.
js-computer-played = Der Computer hat { $jump } gespielt.
js-you-win = Du gewinnst: Der Computer kann nicht mehr springen.
js-you-lose = Der Computer gewinnt: Du kannst nicht mehr springen.
js-player-wins = Spieler { $player } gewinnt.

## The tools

tool-solver = Löser
tool-solver-summary = Baue eine beliebige Stellung auf einem beliebigen Brett auf. Du bekommst eine Lösung oder den Beweis, dass es keine gibt.
tool-sheets = Blattgenerator
tool-sheets-summary = Erstelle neue Rätselblätter zum Ausdrucken, samt Lösungen.
tool-check = Lösung prüfen
tool-check-summary = Füge eine Lösung in beliebiger Notation ein, lass sie prüfen und speichere sie als Datei zum Einsenden.
js-engine-unreached = Der Löser konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
js-engine-failed = Der Löser läuft in diesem Browser nicht. Versuche es noch einmal oder nimm einen anderen Browser.

## The solver page

another-like-this = Noch so ein Rätsel
open-in-solver = Im Löser öffnen
solver-needs-script = Der Löser läuft in deinem Browser und braucht JavaScript.
editor-own-board = Dein eigenes Brett
editor-draw = Brett zeichnen
editor-layer = Antippen setzt
editor-pegs = Steine
editor-stars = Zielsterne
editor-fill = Füllen
editor-clear = Leeren
editor-invert = Umkehren
editor-usual = Übliches Spiel
editor-goal = Ziel
editor-on-stars = Auf den Sternen enden
editor-anywhere = Irgendwo enden
editor-leave = Anzahl am Ende
editor-stuck = Am Ende darf nichts mehr gehen
editor-rules = Spiel
editor-jumps = Solitär
editor-port-and-sweep = Port-and-Sweep
editor-solve = Lösen
editor-play = Spielen
editor-keyboard = Mit der Tastatur: Pfeiltasten zum Bewegen auf dem Brett, Eingabetaste zum Ändern eines Feldes.
drawing-intro = Tippe auf einen Punkt, um ihn zum Feld zu machen, und noch einmal, um das Feld zu entfernen.
drawing-lattice = Gitter
drawing-square = Quadrate
drawing-triangular = Dreiecke
drawing-more-room = Mehr Platz
drawing-done = Brett verwenden
drawing-cancel = Abbrechen
drawing-no-jump = Ein Brett braucht mindestens drei Felder in einer Linie.
drawing-too-many = Ein Brett kann höchstens { $count } Felder haben.
drawing-too-wide = Ein Brett kann höchstens { $count } Spalten und { $count } Reihen umfassen.
solver-show-solution = Eine Lösung zeigen
solver-change = Stellung ändern
solver-keep = Aufheben oder teilen
solver-copy-link = Link kopieren
solver-save-file = Rätsel speichern
solver-save-diagram = Diagramm speichern
code-heading = Gedrucktes Rätsel öffnen
code-help = Neben jedem gedruckten Rätsel steht sein Code.
code-open = Öffnen
code-malformed = Das ist kein Rätselcode. Ein Code besteht aus dem Namen eines Bretts, einem Bindestrich und dann Buchstaben und Ziffern.
code-mistyped = In diesem Code ist ein Zeichen falsch oder es fehlt eines. Vergleiche ihn mit dem Blatt.
code-unknown-board = Dieser Code gehört zum Brett „{ $board }“, das dieses Handbuch nicht kennt.
code-newer = Dieser Code gehört zu einer neueren Art von Rätsel, die dieses Handbuch nicht öffnen kann.
another-none = Auf diesem Brett wurde kein neues Rätsel der Stufe { $level } gefunden. Probiere eine andere Stufe.
daily = Rätsel des Tages
daily-play = Heutiges Rätsel spielen
js-level = { level }
js-editor-count = { pieces }.
js-editor-no-pegs = Das Brett ist leer. Tippe auf die Felder, auf denen ein Stein steht.
js-editor-no-stars = Es gibt keinen Stern. Tippe auf die Zielfelder oder wähle „{ editor-anywhere }“.
js-editor-bad-leave = Die Anzahl am Ende muss eine ganze Zahl ab 1 sein.
js-editor-too-few = Die Anzahl am Ende ist { $count }, also müssen es am Start mehr sein.
js-drawing-hole = Reihe { $row }, Punkt { $place }: ein Feld
js-drawing-point = Reihe { $row }, Punkt { $place }: kein Feld
js-drawing-count = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}.
js-solver-damaged = Diese Adresse ist beschädigt oder nennt ein Brett, das dieses Handbuch nicht hat.
js-solver-opening = Wird geöffnet …
js-solver-making = Rätsel wird erstellt …
js-solver-counting = Lösungen werden gezählt …
js-solver-again = Erneut versuchen
js-solver-count = Lösungen zählen
js-solver-uncounted = Hier gibt es zu viele Stellungen, um die Lösungen zu zählen.
js-solver-solved = Es ist lösbar: { $lengths }
js-solver-impossible = Es ist unlösbar
js-solver-unknown = Ungeklärt: Die Suche hat bisher weder eine Lösung noch einen Beweis gefunden.
js-solver-out-of-memory = Ungeklärt: Die Suche braucht mehr Speicher, als ein Browser ihr geben kann. Das Programm pegsmith kommt mit der Rätseldatei weiter.
js-solver-copied = Der Link ist kopiert.
js-solver-copy-this = Kopiere diese Adresse: { $address }
js-solver-saved = { $verdict ->
    [solved] { $name } wurde mit einer Lösung gespeichert.
    [impossible] { $name } wurde gespeichert und als unlösbar markiert.
   *[unknown] { $name } wurde ohne Lösung gespeichert, da das Rätsel ungeklärt ist.
}
js-solver-saved-diagram = { $name } wurde gespeichert.
js-solver-saving = Datei wird vorbereitet …
editor-plan = Plan suchen
plan-from-here = Ab hier einen Plan suchen
js-solver-planned = Es ist lösbar, mit diesem Plan

## The sheet maker

sheets-offer = Eigene Blätter erstellen
sheets-offer-note = Neue Rätsel in den Stufen deiner Wahl, für ein Kind oder eine ganze Klasse.
sheets-needs-script = Der Blattgenerator braucht JavaScript. Die Hefte auf der Seite „{ downloads }“ gibt es auch ohne.
sheets-choices = Deine Blätter
sheets-levels = Stufen
sheets-levels-note = 1 ist am leichtesten, 5 am schwersten.
sheets-level-range = Stufen { $first } bis { $last }
sheets-count = Anzahl der Rätsel
sheets-sets = Sätze für die Klasse
sheets-sets-note = Mit einem Satz pro Kind bekommen alle verschiedene Rätsel derselben Stufen.
sheets-paper = Papier
sheets-answers-back = Im Anhang
sheets-answers-separate = Eigene Datei
sheets-answers-none = Keine
sheets-automatic = Automatisch
sheets-layout = Überschrift und Layout
sheets-title = Überschrift
sheets-per-page = Rätsel pro Seite
sheets-labels = Namen der Felder
sheets-labels-coordinates = Buchstaben und Zahlen am Rand
sheets-labels-numbers = Eine Nummer auf jedem Feld
sheets-name-line = Zeile für Name und Datum
sheets-boxes = Kästchen zum Aufschreiben der Sprünge
sheets-large-print = Großdruck
sheets-extras = Karten, Regeln, Hinweise und Hefte
sheets-hints = Seiten mit Hinweisen
sheets-short-answers = Kurze Lösungen ohne Diagramme
sheets-cover = Heft mit Umschlag, Regeln und Tipps
sheets-fold = Heft zum Falten und Klammern
sheets-life-size = Brett in Spielgröße für Münzen
sheets-spacing = Feldabstand zum Spielen, in mm
sheets-kind = Art der Rätsel
sheets-rules = Spiel
sheets-peg-count = Anzahl der Steine
sheets-peg-count-note = Eine Zahl wie 8 oder ein Bereich wie 6-10.
sheets-finish = Der letzte Stein landet
sheets-finish-varies = Auf wechselndem Stern
sheets-finish-any = Irgendwo
sheets-finish-hole = Immer auf demselben Feld
sheets-unique = Jeweils nur eine Lösung
sheets-symmetric = Symmetrische Figuren
sheets-seed = Startwert
sheets-seed-note = Dieselbe Auswahl ergibt mit demselben Startwert dieselben Rätsel. Er ist Teil des Blattcodes unten auf jeder Seite.
sheets-preview = Vorschau
sheets-download = PDF herunterladen
sheets-download-answers = Nur Lösungen
sheets-different = Andere Rätsel
sheets-cancel = Stopp
sheets-retry = Erneut versuchen
sheets-previous = Zurück
sheets-next = Weiter
sheets-page = Seite { $page } von { $pages }
sheets-answer-page = Lösungen, Seite { $page } von { $pages }
sheets-pages = { $count ->
    [one] { $count } Seite
   *[other] { $count } Seiten
}
sheets-in-sets = { $sets } Sätze à { $puzzles }
sheets-with-answers = { $puzzles } mit Lösungen auf { $pages }.
sheets-without-answers = { $puzzles } auf { $pages }.
sheets-with-key = { $puzzles } auf { $pages }, dazu die Lösungen auf { $key } in einer zweiten Datei.
sheets-note-fold = Die Seiten sind zum Falten angeordnet. Drucke beidseitig in Originalgröße, über die kurze Kante gewendet.
    Falte dann den Stapel und klammere ihn.
sheets-note-uneven = Dieses Brett hat in manchen Stufen zu wenige Rätsel, deshalb füllen die anderen auf: { $mix }.
sheets-of-level = { $count } aus Stufe { $level }
sheets-note-unknown = Die Adresse enthält „{ $name }“. Diese Einstellung gibt es nicht, sie wurde übergangen.
sheets-bad-value = Die Adresse gibt „{ $value }“ für „{ $name }“ an. Das ist nicht möglich. Wähle neu.
sheets-bad-board = Dieses Handbuch hat kein Brett „{ $value }“. Wähle eines aus der Liste.
sheets-bad-level = Eine Stufe „{ $value }“ gibt es nicht. Die Stufen gehen von 1 bis 5.
sheets-bad-count = „{ $value }“ geht nicht als Anzahl der Rätsel. Gib eine ganze Zahl von 1 bis { $most } an.
sheets-bad-sets = „{ $value }“ geht nicht als Anzahl der Sätze. Gib eine ganze Zahl ab 1 an.
sheets-bad-seed = „{ $value }“ geht nicht als Startwert. Gib eine ganze Zahl an oder drücke „{ sheets-different }“.
sheets-bad-peg-count = „{ $value }“ geht nicht als Anzahl der Steine. Gib eine Zahl wie 8 oder einen Bereich wie 6-10 an.
sheets-bad-finish = Auf diesem Brett kann der letzte Stein nicht auf „{ $value }“ landen. Wähle ein Ziel aus der Liste.
sheets-bad-spacing = „{ $value }“ geht nicht als Feldabstand. Gib 5 bis 100 Millimeter an.
sheets-too-many = Das sind insgesamt mehr als { $most } Rätsel. Wähle weniger Rätsel oder weniger Sätze.
sheets-long-title = Die Überschrift ist zu lang. Sie darf { $most } Zeichen haben.
sheets-wrong-lattice = Port-and-Sweep lässt sich nicht auf einem Dreiecksgitter spielen. Wähle ein anderes Brett oder Spiel.
sheets-ran-dry = { $found ->
    [0] Auf diesem Brett wurden keine Rätsel dieser Stufen gefunden. Wähle andere Stufen oder ein größeres Brett.
   *[other] Die Suche auf diesem Brett ergab in diesen Stufen nur { $found } von { $asked } Rätseln. Wähle weniger Rätsel,
        mehr Stufen oder ein größeres Brett.
}
sheets-ran-dry-sets = Jeder Satz braucht eigene Rätsel, weniger Sätze würden also helfen.
sheets-ran-dry-kind = Auch die Auswahl unter „{ sheets-kind }“ schließt viele Rätsel aus.
sheets-no-font = Das Zeichen „{ $character }“ lässt sich nicht drucken, da dieses Handbuch keine Schrift dafür hat.
sheets-crowded = Bei { $asked } Rätseln pro Seite wären die Diagramme zu klein zum Lesen. Wähle { $fitting } oder größeres Papier.
sheets-board-too-large = Das Brett in Spielgröße bräuchte zu viele Seiten. Der Feldabstand darf höchstens { $fitting } mm betragen.
sheets-no-room = Das passt nicht auf die Seite. Wähle größeres Papier oder verzichte auf den Großdruck oder die Kästchen.
sheets-unprintable = Diese Blätter lassen sich nicht drucken. Melde das bitte dem Herausgeber des Handbuchs: { $reason }.
js-sheets-making = Blätter werden erstellt …
js-sheets-stopped = Angehalten.
js-sheets-saved = Gespeichert: { $files }
sheets-paper-letter = US-Letter

## Ways to name holes

# Each follows "als" in a sentence, and also stands alone in a list.
scheme-coordinates = Koordinaten
scheme-numbers = Nummern ab 1 in Leserichtung
scheme-numbers-from-0 = Nummern ab 0 in Leserichtung
scheme-digits = zwei Ziffern ab 1 (Spalte zuerst)
scheme-digits-row-first = zwei Ziffern ab 1 (Reihe zuerst)
scheme-digits-from-0 = zwei Ziffern ab 0 (Spalte zuerst)
scheme-digits-from-0-row-first = zwei Ziffern ab 0 (Reihe zuerst)
scheme-pairs = Paare ab 0 (Spalte zuerst)
scheme-pairs-row-first = Paare ab 0 (Reihe zuerst)
scheme-pairs-from-1 = Paare ab 1 (Spalte zuerst)
scheme-pairs-from-1-row-first = Paare ab 1 (Reihe zuerst)
scheme-rows-and-columns = Reihen und Spalten ab 1
scheme-rows-and-columns-from-0 = Reihen und Spalten ab 0
scheme-alphabet = Buchstaben in Leserichtung
scheme-letters = Buchstaben des englischen Bretts
scheme-directions = Koordinaten und Richtungen
scheme-coordinates-row-first = Koordinaten (Reihe zuerst)
scheme-row-letters = Reihenbuchstaben mit Platznummern
scheme-hexadecimal = Hexadezimalziffern ab 1
scheme-hexadecimal-from-0 = Hexadezimalziffern ab 0
scheme-grid = Nummern ab 1 über das ganze Gitter
scheme-grid-from-0 = Nummern ab 0 über das ganze Gitter
scheme-key = Namen aus der Legende des Textes
scheme-guessed = Namen von { $first } für das erste Feld oben bis { $last } für das letzte unten

## A solution that was sent: how it was read

import-quoted = „{ $text }“
import-read-as = Die Felder wurden als { $scheme } gelesen.
import-also-solves = Auch als { $scheme } gelesen, löst der Text das Rätsel.
import-repaired = Korrektur: { $edit }.
import-left-out = { $text } in Zeile { $line } gehört zu keinem Sprung und wurde weggelassen.
import-fits-board = Es war kein Brett angegeben. Dieses passt: { $board }.
import-assumed-start = Es war kein Start angegeben. Angenommen wurde ein volles Brett, auf dem nur { $hole } leer ist, wo der erste Sprung landet.
import-found-finish = Es war kein Ziel angegeben. Die Partie endet auf { $hole }.
import-new-puzzle = Kein bekanntes Rätsel passt. Dies ist deshalb eine Rätseldatei mit der Lösung unter { $key }. Sie gehört in puzzles/.

## A solution that was sent: what is wrong

import-too-long = Das ist viel länger als jede Lösung.
import-no-jumps = In diesem Text wurde keine Liste von Sprüngen gefunden.
import-ambiguous = Der Text lässt sich auf zwei Arten lesen: { $first }, und { $second }.
import-way-hole = als { $scheme }, wobei { $hole } in Reihe { $row } von oben liegt
import-way-board = auf dem Brett { $board }
import-stray = { $text } gehört zu keinem Sprung.
import-off-the-board = Sprung { $number }, { $jump }, ist nicht erlaubt: Er nennt ein Feld, das es auf dem Brett nicht gibt.
import-unfinished = Die Partie bricht ab und lässt { $left } übrig, das Ziel ist aber { $goal }.
import-past-the-end = Die Sprünge gehen über das Ende der Partie ({ $goal }) hinaus.
import-wrong-finish = Die Partie endet auf { $end }, nicht auf { $finish }.
import-not-stuck = Die Partie lässt { $left } übrig, kann aber noch weitergehen, von { $from } nach { $to }.
import-illegal-jump = Sprung { $number }, { $jump }, ist nicht erlaubt, denn { $why }.
import-slip = Sprung { $number }, { $jump }, ist möglich, aber wohl ein Versehen, und die Partie scheitert später.
import-illegal-step = Schritt { $number }, { $jump }, ist nicht erlaubt, denn { $why }.
import-why-no-such-hole = das Brett hat kein Feld { $hole }
import-rule-no-such-hole = Ein Feld heißt nach seiner Spalte (Buchstabe, von links) und seiner Reihe (Zahl, von oben).
import-why-diagonal = er verläuft diagonal
import-rule-diagonal = Auf einem Quadratgitter wird nur entlang der Reihen und Spalten gespielt.
import-why-not-a-jump = { $from } und { $to } liegen nicht in einer Linie mit genau einem Feld dazwischen
import-rule-not-a-jump = Ein Stein springt über genau einen Nachbarn. Nenne nur, wo er startet und wo er landet.
import-rule-one-neighbour = Ein Stein springt über genau einen Nachbarn in das Feld direkt dahinter.
import-why-no-peg = auf { $hole } steht kein Stein
import-rule-no-peg = Ein Sprung beginnt bei einem Stein.
import-why-occupied = auf { $hole } steht schon ein Stein
import-rule-occupied = Ein Stein muss auf einem leeren Feld landen.
import-why-nothing-to-jump = auf { $hole } steht kein Stein zum Überspringen
import-rule-nothing-to-jump = Jeder Sprung schlägt den Stein zwischen seinen beiden Feldern.
import-why-not-a-step = { $from } und { $to } liegen nicht in einer Linie zwei oder drei Felder auseinander
import-rule-not-a-step = Ein Port geht in einer Reihe oder Spalte zwei Felder weit, ein Sweep drei.
import-why-nothing-to-port = auf { $hole } liegen keine zwei Chips
import-rule-nothing-to-port = Ein Port nimmt zwei Chips von seinem ersten Feld.
import-why-no-room-to-port = auf { $hole } liegen schon zwei Chips
import-rule-no-room-to-port = Ein Port legt einen Chip dazu, und auf ein Feld passen höchstens zwei.
import-why-no-counter = auf { $hole } liegt kein Chip
import-rule-no-counter = Ein Sweep nimmt von seinen ersten drei Feldern je einen Chip.
import-why-nothing-to-sweep = auf { $hole } liegt kein Chip zum Mitnehmen
import-rule-nothing-to-sweep = { import-rule-no-counter }
import-why-no-room-to-sweep = { $hole } ist nicht leer
import-rule-no-room-to-sweep = Ein Sweep legt zwei Chips dazu, und auf ein Feld passen höchstens zwei.

## A solution that was sent: what may help

import-one-at-a-time = Füge immer nur eine Lösung ein.
import-form = Jeder Sprung braucht zwei Felder, wie in { $jump }, oder ein Feld und eine Richtung.
import-mend-stray = Der Rest wurde als { $scheme } gelesen und ist keine Lösung. Korrigiere oder entferne diese Stelle.
import-length = Jede Lösung hat { $jumps }, diese hat { $found }.
import-finish-matters = Wer auf einem anderen Feld endet, hat das Rätsel nicht gelöst.
import-must-be-stuck = Dieses Rätsel ist nur gelöst, wenn nichts mehr geht.
import-repair = { $edit }, dann stimmt die Lösung.
import-edit-change = Sprung { $number } in { $jump } ändern
import-edit-append = Am Ende { $jump } anfügen
import-edit-add = Vor Sprung { $number } noch { $jump } einfügen
import-edit-remove = Sprung { $number } entfernen
import-edit-swap = Sprünge { $one } und { $other } vertauschen
import-ask-for-repair = Korrigiert wird nur, wenn du es verlangst.
import-solved-earlier = Die Lösung braucht nur { $jumps }. Entferne den Rest.
import-turned = Das löst das { $how ->
    [mirrored] gespiegelte Rätsel. Zurückgespiegelt
   *[turned] gedrehte Rätsel. Zurückgedreht
} lautet die Lösung: { $play }.
import-turned-finish = Das löst das { $how ->
    [mirrored] gespiegelte Rätsel, mit Ziel { $finish }. Zurückgespiegelt
   *[turned] gedrehte Rätsel, mit Ziel { $finish }. Zurückgedreht
} lautet die Lösung: { $play }.
import-other-puzzle = Das löst ein anderes Rätsel, { $puzzle }, auf dem Brett { $board }.
import-other-game = Das löst ein anderes Rätsel auf diesem Brett: { $empty } leer, Ziel { $finish }.
import-other-board = Das löst ein Rätsel auf einem anderen Brett, { $board }: { $empty } leer, Ziel { $finish }.
import-were-read-as = Die Felder wurden als { $scheme } gelesen.
import-start-was-assumed = Es war kein Start angegeben. Angenommen wurde ein volles Brett ({ $board }), auf dem nur { $hole } leer ist.

## A game or a drawing that was sent: how it was read

import-read-pictures = Die Sprünge wurden aus den Bildern gelesen.
import-read-backwards = Die Bilder laufen vom Ende der Partie zu ihrem Anfang, daher wurden sie vom letzten zum ersten gelesen.
import-chose-way-round = Das Bild in Zeile { $line } zeigt nicht, in welcher Richtung sein Zug verlief, daher wurde eine gewählt.
import-unseen-first-jump = Der erste Sprung wurde ergänzt. Er führt vom Start des Rätsels zum ersten Bild.
import-named-pegs = Es wurde angenommen, dass jeder Stein den Namen seines Startfelds behält.
import-left-out-repeated = { $text } in Zeile { $line } wurde weggelassen, und noch { $count }-mal Ähnliches.
import-left-out-pictures = { $count ->
    [one] Das Bild in Zeile { $line } wurde weggelassen.
   *[other] Ab Zeile { $line } wurden { $count } Bilder weggelassen.
}
import-left-out-copy = Ab Zeile { $line } wurde eine zweite Kopie der Partie weggelassen.
import-left-out-game = Ab Zeile { $line } wurde eine weitere ganze Partie weggelassen.
import-more-left-out = { $count ->
    [one] Eine weitere Stelle wurde weggelassen.
   *[other] { $count } weitere Stellen wurden weggelassen.
}
import-new-board = Das Brett hat { $count } Felder und ist keines der bekannten.
import-pictured-start = Der Start wurde dem Text entnommen.
import-recognised = Es war kein Rätsel angegeben. Die Sprünge lösen { $puzzle }.
import-peg-marks = Als Stein gilt: { $marks }.
import-filler = { $mark } gilt als Stelle ohne Feld.
import-pictured-finish = Das zweite Bild gilt als Ziel.
import-any-finish = Es war kein Ziel angegeben. Gesucht ist deshalb ein letzter Stein, egal wo.
import-start-of = So beginnt { $puzzle }.

## A game or a drawing that was sent: why it was not taken

import-unknown-naming = Es wurde nicht erkannt, wie dieser Text die Felder benennt.
import-unsure = Es ist unklar, ob { $text } ein Sprung der Partie oder eine Anmerkung ist.
import-which-peg = Das Bild enthält die Zeichen { $marks }, und es ist unklar, welches der Stein ist.
import-no-such-mark = Das Bild enthält dieses Zeichen nicht, sondern nur { $marks }.
import-several-games = Dieser Text enthält { $count } ganze Partien.
import-unknown-board = Die Sprünge passen zu keinem bekannten Brett.
import-not-this-puzzle = Das ist keine Lösung des genannten Rätsels.
import-other-start = Die Partie beginnt wohl nicht mit einem vollen Brett, denn dort wäre Sprung { $number }, { $jump }, nicht möglich.
import-too-few = Das sind zu wenige Sprünge für ein volles Brett, und der Text zeigt nicht, wie die Partie beginnt.
import-no-first-jump = Das erste Bild ist einen Sprung von einem vollen Brett entfernt, also fehlt vielleicht der erste Sprung.
import-last-first = Die Sprünge sind vielleicht vom letzten zum ersten aufgeführt.
import-peg-put-back = Für Sprung { $number }, { $jump }, müsste ein Stein auf { $hole } zurückgestellt werden.
import-picture-shape = Die Zeichen dieses Bilds fügen sich nicht zu einem Brett.
import-picture-several = Dieses Bild zeigt verschiedene Bretter nebeneinander.
import-picture-filler = Es ist unklar, welches Zeichen dieses Bilds für eine Stelle ohne Feld steht.
import-picture-other-board = Dieses Bild zeigt nicht das genannte Brett.
import-picture-leap = Kein einzelner Zug führt vom vorigen Bild zu diesem.
import-picture-peg-put-back = In diesem Bild wurde ein Stein zurückgestellt.
import-picture-seed = Das ist ein Zufallsstartwert, aus dem nur Pegs selbst das Brett erzeugen kann.

## A game or a drawing that was sent: what may help

import-redraw-shape = Zeichne jedes Feld in seine Spalte, mit höchstens 128 Feldern und je 26 Reihen und Spalten.
import-redraw-several = Schicke jedes Brett einzeln.
import-redraw-filler = Setze Leerzeichen, wo das Brett kein Feld hat.
import-redraw-other-board = Zeichne jedes Feld dieses Bretts oder nenne das Brett, das gezeichnet ist.
import-redraw-leap = Zeige das Brett nach jedem Sprung oder liste die Sprünge auf.
import-redraw-peg-put-back = Ein geschlagener Stein kommt nicht zurück aufs Brett.
import-redraw-seed = Sende stattdessen die ID des Spiels, die Pegs unter „Specific“ anzeigt.
import-send-key = Füge ein Bild des Bretts hinzu, in dem auf jedem Feld sein Name steht.
import-send-bare-list = Sende nur die Liste der Sprünge und setze Anmerkungen dahinter.
import-send-start = Füge ein Bild des Bretts zu Beginn der Partie hinzu.
import-send-in-order = Sende nur die Sprünge, vom ersten zum letzten. In umgekehrter Reihenfolge lauten diese: { $play }.
import-game = Partie { $number } beginnt in Zeile { $line } und löst „{ $puzzle }“.
import-covered-square = Sie sind eine Lösung auf dem Brett, das sie abdecken: { $count } Felder, { $columns } mal { $rows }.
import-covered-triangular = Sie sind eine Lösung auf dem Brett, das sie abdecken: { $count } Felder in { $rows } versetzten Reihen.
import-implied-start = Es ist eine Lösung, wenn die Partie mit Steinen auf { $pegs } beginnt und auf { $finish } endet.
import-puzzle-was-assumed = Es war kein Rätsel angegeben. Angenommen wurde { $puzzle }.
import-partial-repair = { $edit }, dann ist die Partie eine Lösung, aber von anderer Länge ({ $lengths }). Die Angabe in der Datei muss sich also auch ändern.

## The reply that a maintainer sends to a contributor

reply-thanks = Danke für deine Lösung.
reply-thanks-text = Danke für deine Nachricht.
reply-right = Sie stimmt: Sie löst { $puzzle } ({ $lengths }).
reply-repaired = Mit einer Änderung löst sie { $puzzle } ({ $lengths }).
reply-wrong = Sie geht noch nicht ganz auf.
reply-unread = Wir konnten sie noch nicht prüfen, sie kann aber durchaus stimmen.
reply-question = Wir haben noch eine Frage, bevor wir sie verwenden können.
reply-drawing = Wir haben daraus diese Stellung gelesen, mit „o“ für einen Stein und einem Punkt für ein leeres Feld:
reply-board = Wir haben daraus dieses Brett gelesen, mit einem Punkt für jedes Feld:
reply-before-jump = Das ist das Brett direkt vor Sprung { $number }. Ein Punkt ist ein leeres Feld.
reply-at-the-end = Das ist das Brett nach dem letzten Sprung. Ein Punkt ist ein leeres Feld.
reply-how-read = So haben wir deinen Text gelesen:
reply-ask-which-peg = Welches ist es?
reply-ask-which-way = Was hast du gemeint?
reply-first = Es ist die erste Lösung dieses Rätsels in unserer Sammlung.
reply-record = Sie hat weniger Züge als jede Lösung in unserer Sammlung. Die beste hatte bisher { $moves }.
reply-ties = Sie hat { $moves } und ist damit so gut wie die beste in unserer Sammlung.
reply-rank = Nach Zügen liegt sie auf Platz { $rank } von { $count }. Die beste in unserer Sammlung hat { $moves }.
reply-original = Sie wiederholt keine Lösung aus unserer Sammlung.
reply-repeats-same = Sie wiederholt { $solution } Sprung für Sprung. Die Urheberschaft bleibt deshalb dort.
reply-repeats-turned = Sie ist { $solution }, gedreht oder gespiegelt. Die Urheberschaft bleibt deshalb dort.
reply-repeats-reordered = Sie hat dieselben Sprünge wie { $solution }, in anderer Reihenfolge.

## Solutions that repeat others, in the guide's lists

repeat-same = Eine Kopie von { $solution }
repeat-turned = { $solution }, gedreht oder gespiegelt
repeat-reordered = Die Sprünge aus { $solution }, in anderer Reihenfolge

## Records

record = Rekord
record-proved = { $moves }, kürzer geht es nicht
record-best-known = { $moves }, die kürzeste uns bekannte Lösung
record-best-here = { $moves }, die kürzeste Lösung in diesem Handbuch
record-cited = { $moves }, laut Veröffentlichung
record-replay = Selbst spielen oder diese Lösung ansehen
shortest-game = Das kürzeste Spiel hier:
proved-mark = Bewiesenes Minimum
proved-key = Ein Haken heißt: Beim Erstellen dieses Handbuchs wurde bewiesen, dass es nicht mit weniger Zügen geht.
unproved-key = Eine Zugzahl ohne Haken ist die beste, die wir kennen, sofern keine bessere zitiert wird.
empty-heading = Leeres Feld
finish-heading = Letzter Stein und Züge der besten Lösung
problem-heading = Aufgabe
moves-heading = Züge
author-heading = Gefunden von
published = Veröffentlicht: { $result } ({ $credit }).
published-on-board = Veröffentlicht für das kürzeste Spiel auf diesem Brett: { $result } ({ $credit }).
published-at-least = mindestens { $moves }
published-exactly = { $moves } und nicht weniger
published-range = { $least } bis { $moves }

## The date of a solution

date-month = { $month } { $year }
date-day = { $day }. { $month } { $year }
date-month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}

## The check page

check-needs-script = Um hier eine Lösung zu prüfen, brauchst du JavaScript.
check-text = Deine Lösung
check-text-help = Koordinaten, Nummern, Buchstaben oder Richtungen: Alles geht. Die Lösung wird auf diesem Gerät geprüft und nirgendwohin gesendet.
check-puzzle = Rätsel
check-puzzle-help = Sein Name oder der Code auf seinem Blatt.
check-board = Brett
check-holes = Schreibweise der Felder
check-work-out = Automatisch erkennen
check-submit = Prüfen
check-open = Textdatei öffnen
check-clear = Leeren
check-right = Diese Lösung stimmt
check-repaired = Mit der Korrektur stimmt sie
check-wrong = So gelesen ist das keine Lösung
check-unread = Das ließ sich nicht lesen
check-ambiguous = Was war gemeint?
check-which-puzzle = Welches Rätsel ist es?
check-no-such-puzzle = Kein Rätsel hat den Namen oder Code { $name }. Wähle eines aus der Liste oder lass die Angabe weg.
check-shared-title = Mehrere Rätsel heißen { $name }. Wähle eines aus der Liste.
check-line = Zeile { $line }
check-select = In meinem Text zeigen
check-before-jump = Das Brett direkt vor Sprung { $number }, dessen Felder eingekreist sind.
check-at-the-end = Das Brett nach dem letzten Sprung.
check-if-misread = Falls dein Text falsch gelesen wurde, lass nur die Sprünge stehen, ohne Anmerkungen oder Zeichnungen. Oder wähle
    das Brett und die Schreibweise der Felder.
check-jumps-read = Die gelesenen Sprünge
check-other-start = Falls deine Partie anders beginnt, wähle oben ihr Rätsel.
check-left-out = Was weggelassen wurde
check-more-left-out = Und { $count } mehr.
check-offer-repair = Korrektur übernehmen
check-offer-puzzle = Als { $puzzle } prüfen
check-offer-board = Als freie Partie prüfen: { $board }
check-offer-scheme = Als { $scheme } lesen
check-send = Die Datei zum Einsenden
check-author = Name (optional)
check-source = Quelle (optional)
check-source-help = Wo die Lösung veröffentlicht wurde, falls sie nicht von dir ist.
check-save = Datei speichern
check-send-help = Schicke sie per E-Mail oder Pull Request an die Person, die dieses Handbuch betreut.
js-check-busy = Wird geprüft …
js-check-empty = Füge zuerst eine Lösung ein oder öffne eine Textdatei.
js-check-too-large = Das überschreitet die Grenze von { $limit } MiB. Prüfe immer nur eine Lösung.
js-check-not-text = { $name } ließ sich nicht als UTF-8-Text lesen. Kopiere die Sprünge heraus und füge sie hier ein.
check-drawing = Das ist eine Zeichnung, keine Lösung
check-drawing-position = Sie zeigt diese Stellung, aber keine Sprünge. Um eine Lösung prüfen zu lassen, schreibe ihre Sprünge unter die Zeichnung.
check-drawing-board = Sie zeigt dieses Brett, aber keine Steine. Um eine Lösung prüfen zu lassen, schreibe ihre Sprünge unter die Zeichnung.
check-drawing-caption = Was gelesen wurde
check-drawing-open = Spielen oder lösen lassen
check-offer-peg = { $mark } ist der Stein
check-offer-game = Partie { $number } prüfen
check-offer-covered = Auf diesem Brett prüfen
check-offer-start = Mit diesem Start prüfen

## Booklets

print-contents = Inhalt
print-set = Satz { $number }
print-ungraded = Längere Rätsel
print-puzzle-range = Rätsel { $first } bis { $last }
print-name = Name
print-date = Datum
print-seed = Startwert { $seed }
print-why-not = { $goal } Warum geht das nicht?
print-qr = Spiele dieses Rätsel auf { $url }
print-page = { $page }
print-puzzle-on = Rätsel S. { $page }
print-hint-on = Hinweis S. { $page }
print-halfway-on = 2. Hinweis S. { $page }
print-answer-on = Lösung S. { $page }
print-hints-first = Hinweise: der Anfang
print-hints-halfway = Hinweise: auf halbem Weg
print-start-with = Beginne mit { $jump }.
print-halfway = { $count ->
    [one] Rätsel { $number }, nach { $count } Sprung
   *[other] Rätsel { $number }, nach { $count } Sprüngen
}
print-answers = Lösungen
print-answers-to = { $title }: Lösungen
print-life-size = { $count ->
    [one] Ein Brett zum Spielen
   *[other] Bretter zum Spielen
}
print-life-size-title = Zum Spielen: { $board }
print-life-size-note = Nimm Münzen oder Plättchen als Steine. Der Feldabstand beträgt { $spacing } mm. Drucke in Originalgröße: Der
    Balken muss { $bar } mm lang sein.
print-numbers-note = In den Rätseln und Lösungen dieses Hefts hat jedes Feld stattdessen eine Nummer, wie in { $jump }.
print-see-puzzles = Siehe Rätsel { $numbers }.
sheets-conflict = „{ $one }“ und „{ $other }“ passen nicht zusammen. Wähle eines von beiden.
print-chapter = Kapitel { $number }
print-for-the-teacher = Für die Lehrkraft
print-after-jumps = { $count ->
    [one] Nach einem Sprung:
   *[other] Nach { $count } Sprüngen:
}

## Printed rules, life-size boards, cards and sheet codes

figure-arrows = Die Pfeile zeigen { $play }.
print-arrows-key = Spiele die Pfeile in der Reihenfolge ihrer Nummern. Eine dunkle Nummer steht auf einem Stein, eine helle auf einem Feld, das ein Stein gerade erreicht hat. Jedes Diagramm setzt das vorige fort.
primer-title = So wird gespielt
primer-introduction = Du spielst allein. Jeder Sprung nimmt einen Stein vom Brett. Schaffst du es auf den Stern?
primer-introduction-counters = Port-and-Sweep spielst du allein. Es gibt zwei Arten von Schritten. Jeder nimmt einen Chip vom Brett.
primer-set-up-title = Aufbauen
primer-set-up = Lege auf jeden dunklen Punkt einen Stein oder eine Münze, auch wenn er einen Stern hat.
primer-set-up-counters-title = Aufbauen
primer-set-up-counters = Lege die Chips wie im Bild. Auf ein Feld passen höchstens zwei.
primer-jump-title = Springen
primer-jump = Springe über einen Nachbarstein auf das leere Feld dahinter.
primer-taking-title = Wegnehmen
primer-taking = Der übersprungene Stein kommt vom Brett.
primer-taking-example = Der Stein auf { $hole } ist weg.
primer-square-title = Immer gerade
primer-square = Springe nach links, rechts, oben oder unten, aber nie schräg.
primer-row-title = Hin und her
primer-row = Springe nach links oder nach rechts.
primer-triangular-title = Den Linien nach
primer-triangular = Springe nach links, nach rechts oder auf einer schrägen Linie.
primer-directions-example = { $count ->
    [one] Der Stein auf { $hole } kann im Kreis landen.
   *[other] Der Stein auf { $hole } kann in jedem Kreis landen.
}
primer-port-title = Der Port
primer-port = Zwei Chips verlassen ein Feld. Einer kommt zwei Felder weiter an, in derselben Reihe oder Spalte.
primer-sweep-title = Der Sweep
primer-sweep = Drei Felder in einer Linie geben je einen Chip ab. Zwei kommen auf das nächste Feld. Es muss leer sein.
primer-goal-title = Gewinnen
primer-goal = Lass auf jedem Stern einen Stein übrig, sonst keinen. Ohne Stern sagt das Rätsel, wie viele bleiben.
primer-goal-counters-title = Gewinnen
primer-goal-counters = Lass auf jedem Stern einen Chip übrig, sonst keinen. Ohne Stern sagt das Rätsel, wie viele bleiben.
primer-goal-example = Gelöst: Das Spiel endet auf dem Stern ({ $hole }).
primer-missed-title = Knapp daneben
primer-missed = Ein Stein auf dem falschen Feld gewinnt nicht.
primer-missed-example = Der Stein steht auf { $hole }, nicht auf dem Stern.
primer-stuck-title = Nichts geht mehr?
primer-stuck = Kann kein Stein springen? Baue neu auf und versuche es anders.
primer-stuck-may-win = Manche Rätsel verlangen genau das. Sonst baue neu auf.
primer-stuck-example = Keiner der beiden Steine kann springen.
primer-numbers-title = Aufschreiben
primer-numbers = Jedes Feld hat eine Nummer. Schreibe auf, wo du startest und wo du landest.
primer-coordinates-title = Aufschreiben
primer-coordinates = Spalten haben Buchstaben, Reihen haben Zahlen. Schreibe auf, wo du startest und wo du landest.
primer-slanting-title = Aufschreiben
primer-slanting = Die schrägen Spalten haben Buchstaben, die Reihen Zahlen. Schreibe auf, wo du startest und landest.
primer-writing-example = Das ist { $jump }.
primer-moves-title = Weiterspringen
primer-moves = Ein Stein darf mehrmals nacheinander springen. Das ist ein Zug.
primer-moves-example = Dieser Stein gewinnt mit { $jumps }.
primer-together-title = Halte die Steine zusammen
primer-together = Ohne Nachbarn kann ein Stein nicht springen und nicht übersprungen werden. Lass keinen allein.
primer-good-jump = Nach { $jump } kannst du noch gewinnen.
primer-bad-jump = Nach { $jump } nicht mehr.
primer-lone-peg = Kein Stein erreicht den auf { $hole }.
primer-backwards-title = Denke rückwärts
primer-backwards = Der letzte Sprung braucht zwei Steine in einer Linie mit dem Stern. Wie kommen sie dorthin?
primer-backwards-counters-title = Denke rückwärts
primer-backwards-counters = Der letzte Schritt ist ein Port, zwei Felder vom Stern entfernt. Wie kommen zwei Chips dorthin?
primer-ending = Von hier gewinnst du mit { $moves }.
primer-corners-title = Achte auf die Ecken
primer-corners = Über eine Ecke kann niemand springen. Ein Stein dort muss selbst heraus. Bring ihm rechtzeitig einen Nachbarn.
primer-corners-example = Hier können die Steine nie übersprungen werden.
primer-purges-title = Räume ganze Blöcke ab
primer-purge-example = { $title }: { $moves }.
print-duplex-short = Beidseitig in Originalgröße drucken, über die kurze Kante wenden.
print-duplex-long = Beidseitig in Originalgröße drucken, über die lange Kante wenden.
print-sheet-code = Blattcode { $code }
print-tile-title = { $title } · Teil { $part } von { $parts }
print-tile-note = Schneide am Rahmen entlang und klebe die Teile zusammen: { $across } in der Breite, { $down } in der Höhe.
print-card-answer = Lösung
print-card-hint = Hinweis
sheets-how-to-play = Eine Seite Spielanleitung
sheets-bound = Innenteil eines Buchs, zum Binden in der Druckerei
sheets-cards = Karten erstellen
sheets-cards-none = Nein, Blätter
sheets-cards-poker = Poker, 63,5 × 88,9 mm
sheets-cards-tarot = Tarot, 69,9 × 120,7 mm
sheets-cards-note = Jede Karte hat vorn ein Rätsel und hinten die Lösung. Wähle für eine Druckerei „{ sheets-paper-card }“ als Papier.
sheets-paper-card = Karte
sheets-paper-other = Anderes Papierformat
sheets-paper-other-note = Zum Beispiel 170x240mm oder 6x9in.
sheets-bad-paper = „{ $value }“ ist kein Papierformat. Gib eines wie 170x240mm oder 6x9in an, mit Kanten von 70 bis 2.000 mm.
sheets-note-cards = Drucke beidseitig in Originalgröße, wie es am Rand steht. Schneide dann zwischen den Marken.
sheets-card-too-small = Ein Rätsel passt nicht auf Karten dieser Größe. Wähle größere Karten.
sheets-paper-too-small = Keine Karte dieser Größe passt auf dieses Papier. Wähle größeres Papier.
sheets-idea = Die Idee hinter jedem Rätsel
sheets-idea-any = Beliebig
sheets-idea-one-move = Ein Stein macht alles
sheets-idea-stray-peg = Einen Nachzügler abholen
sheets-idea-away-from-star = Vom Stern wegspringen
sheets-idea-only-opening = Nur ein erster Sprung gewinnt
sheets-bad-idea = Die Idee „{ $value }“ ist mit diesem Brett und Spiel nicht möglich. Wähle eine andere.
sheets-remake = Lösungen verloren?
sheets-code = Der Blattcode oder die Codes der Rätsel
sheets-code-note = Gib den Blattcode ein, der unten auf der Seite steht, um dieselben Blätter samt Lösungen neu zu erstellen. Fehlt er, gib die Codes unter den Rätseln ein, durch Leerzeichen getrennt.
sheets-note-code = Diese Rätsel stammen aus dem Code. Lösche ihn, um neue zu erstellen.
sheets-bad-code = „{ $value }“ ist kein Code, oder ein Zeichen ist falsch oder fehlt.
sheets-code-differs = Dieser Blattcode ergibt nicht die Rätsel, mit denen er gedruckt wurde. Prüfe jedes Zeichen. Stimmt er, gib stattdessen die Codes unter den Rätseln ein.
sheets-code-unsolved = Das Rätsel „{ $value }“ ist zu schwer, um es hier zu lösen.
