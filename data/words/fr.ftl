# Les textes des guides, des livrets et des diagrammes, en Fluent : https://projectfluent.org
# Une collection les remplace message par message dans words/fr.ftl.

## Numbers, lists and counts

thousands-separator = { "\u202F" }
chance-one-in = 1 fois sur { $number }
chance-percent = { $percent } %
list-and = { $rest } et { $last }
even = pair
odd = impair
jumps = { $count ->
    [one] { $count } saut
   *[other] { $count } sauts
}
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
steps = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
}
jumps-in-moves = { $jumps } en { $moves }
holes = { $count } trous
puzzle-count = { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
pieces = { $count } { $piece ->
    [counter] jeton
   *[peg] pion
}{ $count ->
    [one] { "" }
   *[other] s
}

## Puzzles and diagrams

default-title = Le solitaire
title-hole = { $start } vers { $hole }
title-pattern = { $start } vers un motif de { $count }
title-leave = { $start }, en laisser { $count }
title-stuck = { $start }, bloquer à { $count }
goal-hole = Laissez un seul { $piece ->
    [counter] jeton
   *[peg] pion
} sur l’étoile, en { $hole }.
goal-pattern = Laissez un { $piece ->
    [counter] jeton
   *[peg] pion
} sur chacune des { $count } étoiles, et aucun autre.
goal-leave = Laissez { pieces }, n’importe où.
goal-stuck = Laissez { pieces }, sans plus { $piece ->
    [counter] aucune étape
   *[peg] aucun saut
} possible.
level = Niveau { $level }
impossible = Impossible
not-known = Inconnu
solved = Résolu
the-end = Fin
puzzle-number = Problème { $number }
diagram = Diagramme
position-bare = Un plateau de { $count } trous.
position-pegs = { $count ->
    [one] Un pion, en { $holes }.
   *[other] { $count } pions, en { $holes }.
}
position-empty = { $count ->
    [one] Tous les trous ont un pion, sauf { $holes }.
   *[other] Tous les trous ont un pion, sauf ces { $count } : { $holes }.
}
position-singles = Un jeton en { $holes }.
position-doubles = Deux jetons en { $holes }.
step-jump = Le pion en { $from } saute par-dessus { $over } et se pose en { $to }.
step-port = Un transfert : deux jetons quittent { $from }, et un arrive en { $to }.
step-sweep = Un balayage : trois jetons alignés depuis { $from } partent, et deux arrivent en { $to }.
figure-stars = { $count ->
    [one] Une étoile marque { $holes }.
   *[other] Des étoiles marquent { $holes }.
}
figure-rings = Entourés : { $holes }.
figure-values = Les trous portent : { $values }.
figure-solution = Une solution de { $lengths } : { $play }.

## Proofs

proof-too-few = La partie est finie avant de commencer : elle part de { $start } et doit finir à { $goal }, or chaque saut en retire un.
proof-dead-end = Le jeu se bloque presque aussitôt : tout ce qui peut être joué, depuis le départ ou à rebours depuis l’arrivée, mène à une position sans saut.
proof-not-stuck = La partie est finie avant de commencer : elle part de { $count } et doit se bloquer avec autant, or le départ n’est pas bloqué.
proof-stuck-too-soon = Le jeu se bloque trop tôt : quoi que l’on joue, il reste plus de { $count } pions.
proof-class = Le départ et l’arrivée sont dans des classes de position différentes, et aucun saut ne change la classe d’une position.
proof-class-method = Marquez les trous A, B et C le long des diagonales, comme sur le dessin. Trois trous alignés portent
    toujours les trois lettres. Un saut en vide deux et remplit le troisième : il change donc d’une unité le nombre de
    pions sur chaque lettre. À chaque saut, les trois totaux changent de parité.
proof-class-start = Au départ, il y en a { $a } sur A, { $b } sur B et { $c } sur C. Après { $jumps }, les totaux doivent être { $x }, { $y } et { $z }.
proof-class-finish = Or l’arrivée en a { $a } sur A, { $b } sur B et { $c } sur C : elle ne peut donc pas être atteinte.
proof-class-too-few = Chaque total impair demande un pion, et il ne doit en rester que { $count }.
proof-class-nowhere = En laisser { $count } sur ce plateau ne peut pas donner ces totaux, où qu’ils soient.
proof-class-caption = Chaque saut touche un A, un B et un C.
proof-weights = { $cases ->
    [one] Une fonction pagode l’interdit : on peut donner aux trous des poids tels qu’aucun saut n’augmente le total, et que l’arrivée pèse plus que le départ.
   *[other] Des fonctions pagodes l’interdisent : dans chacun des { $cases } cas, on peut donner aux trous des poids tels qu’aucun saut n’augmente le total, et que l’arrivée pèse plus que le départ.
}
proof-weights-method = Additionnez les nombres inscrits sur les pions, sans compter les trous vides. Sur toute ligne, les deux
    trous qu’un saut vide pèsent ensemble au moins autant que celui qu’il remplit : le total peut baisser ou rester égal,
    jamais monter.
proof-split = On distingue d’abord des cas selon le début ou la fin de la partie. Les cas qui se déduisent par rotation ou
    symétrie comptent pour un, et un saut forcé est considéré comme joué.
proof-case = Si { $given } :
proof-given-first = { $jump } est joué ensuite
proof-given-last = { $jump } est joué à la fin
proof-given-hole = le dernier pion est en { $hole }
proof-totals = Les pions pèsent { $start } et doivent arriver à { $finish }.
proof-counting = { $cases ->
    [one] Un décompte l’interdit : quel que soit l’ordre, aucun ensemble de sauts ne mène du départ à l’arrivée.
   *[other] Un décompte l’interdit : dans chacun des { $cases } cas, aucun ensemble de sauts ne mène du départ à l’arrivée, quel que soit l’ordre.
}
proof-counting-method = Oubliez l’ordre des sauts et demandez seulement combien de fois chacun est joué. Chaque trou donne une
    équation, car ses gains et ses pertes doivent égaler son changement entre le départ et l’arrivée. Des poids sur les
    trous montrent que ces équations sont incompatibles : les sauts nécessaires perdraient plus de poids que le départ
    n’en a en réserve.
proof-exits = La règle des sorties de John Beasley en exige davantage. Une région d’au moins trois trous, pleine au départ et
    vide à l’arrivée, demande deux sauts qui lui prennent un pion et se posent dehors : le premier à la toucher et le dernier.
proof-exits-caption = Une des régions qui demandent deux sorties.
proof-one-exit = Toute autre région qui contient un pion et finit vide demande un tel saut : le dernier.
proof-times = Un saut ne se joue pas une demi-fois. Là où les équations n’ont que des solutions fractionnaires, le cas est
    coupé en deux : ce saut est joué moins souvent, ou plus souvent.
proof-rest = { $cases ->
    [one] Les poids d’un des cas sont trop grands pour être montrés. Il a été vérifié en nombres entiers.
   *[other] Les poids de { $cases } cas ne sont pas montrés. Chacun a été vérifié en nombres entiers.
}
proof-exhaustion = Toutes les façons de jouer ont été essayées, et aucune n’atteint l’arrivée.
proof-exhaustion-stuck = Toutes les façons de jouer ont été essayées, et aucune ne se bloque à { $count } exactement.
proof-exhaustion-size = La recherche couvre { $positions } positions, et un second programme, indépendant, l’a refaite.
proof-exhaustion-pagodas = Elle écarte les positions qu’une fonction pagode montre sans espoir.
proof-modulo = Le départ et l’arrivée diffèrent par un total que ni transfert ni balayage ne change, modulo 3.
proof-modulo-method = Donnez tour à tour les poids 1 et −1 à une case sur deux d’une rangée sur deux, et additionnez les poids de
    tous les jetons. Un transfert ou un balayage change le total d’un multiple de 3 : son reste ne bouge pas. Les poids
    peuvent être disposés de quatre façons, et chacune donne son propre reste.
proof-modulo-differs = Le départ donne un reste de { $start }, et l’arrivée de { $finish }.
proof-modulo-anywhere = Un jeton ne compte que dans un des quatre totaux, et en laisser { $count } ne peut pas donner ces restes.
proof-modulo-start = Le départ donne un reste de { $start }.
proof-exhaustion-mirrors = Les positions qui se déduisent par rotation ou symétrie comptent pour une.
proof-modulo-key = Un disque est un jeton, et un disque cerclé en vaut deux. Un nombre sans disque est sur une case vide : il ne compte pas.

## Plans

stage-jump = Saut simple
stage-three-purge = Purge de trois
stage-six-purge = Purge de six
stage-l-purge = Purge en L
stage-triangle-purge = Purge en triangle
plan-purge = { $count ->
    [one] Videz { $block }. L’auxiliaire est en { $helpers }.
   *[other] Videz { $block }. Les auxiliaires sont en { $helpers }.
}
plan-caption = { $number }. { $title } : { $moves }. { $note }
plan-summary = Ce plan compte { $stages } phases : { $purges ->
    [one] une purge
   *[other] { $purges } purges
} et { $jumps ->
    [one] un saut simple
   *[other] { $jumps } sauts simples
}.
plan-only-purges = { $count ->
    [one] Ce plan tient en une seule purge.
   *[other] Ce plan compte { $count } phases, et chacune est une purge.
}
plan-only-jumps = { $count ->
    [one] Un seul saut suffit.
   *[other] Aucune purge utile n’a été trouvée ici : ce plan compte donc { $count } sauts simples.
}
plan-purges = Une purge retire tout un bloc de pions sans rien changer d’autre. Elle emprunte un auxiliaire, le pion entouré,
    qui finit là où il a commencé.
plan-key = Suivez les numéros. Chaque contour est un bloc à vider, et chaque flèche un saut simple.
plan-notation = Un trou porte la lettre de sa colonne et le numéro de sa rangée. Dans { $jump }, le pion saute de { $from } en { $to }.
plan-stage = { $number }. { $title }
plan-overview = Tout le plan en une image
plan-watch = Voir le plan se jouer
figure-plan-block = La phase { $number } vide { $block }.
figure-plan-jump = La phase { $number } est un saut de { $from } en { $to }.
purpose-helper = Ce saut place un auxiliaire en { $hole } pour une purge à venir.
purpose-spare = Ce saut libère { $hole }, dont une purge aura besoin.
purpose-block = Ce saut remplit { $hole }, dans un bloc qu’une purge videra.
purpose-attack = Depuis { $hole }, ce pion peut prendre celui en { $over }.
purpose-bridge = Ce saut donne au pion en { $from } un voisin à sauter.
purpose-room = Ce saut libère { $hole } pour le pion venant de { $from }.
purpose-stays = Ce pion reste maintenant en { $hole } jusqu’à la fin.
purpose-last = Le dernier saut arrive en { $hole }.
replay-unveil = Montrer tous les coups
plan = Le plan
plan-heading = Le plan : une solution à retenir
other-solutions = Autres solutions

## The guide's pages

index = Accueil
puzzles = Problèmes
boards = Plateaux
downloads = Imprimer
puzzles-intro = Du plus facile au plus difficile. Le niveau d’un problème vient de sa probabilité exacte d’être gagné au hasard.
boards-intro = Choisissez un plateau, laissez un trou vide et voyez où le dernier pion peut finir.
downloads-intro = Des livrets avec leurs solutions, en noir et blanc, prêts à photocopier.
nothing-yet = Il n’y a encore rien ici.
skip-to-content = Aller au contenu
menu = Menu
made-with = Chaque solution a été rejouée, et chaque preuve vérifiée, par pegsmith.
start-with-rules = Apprendre les règles
see-all-puzzles = Voir tous les problèmes
play-puzzle = Jouer « { $title } »
first-puzzles = Pour commencer
board = Plateau
all-boards = Tous les plateaux
level-heading = Niveau
all-levels = Tous les niveaux
ungraded = Trop long pour être classé
puzzle-lists = Autres problèmes
puzzle-range = Problèmes { $first } à { $last } sur { $total }. Les autres pages sont au bas de celle-ci.
show-more = Afficher plus de problèmes
solved-mark = Résolu
solutions-heading = Solutions
chance = Le hasard gagne
code = Code
solution = Solution
solution-by = Solution de { $author }
solution-of = { $puzzle } : { $solution }
step-by-step = Pas à pas
from-jump = À partir du saut { $number }
why-impossible = Pourquoi c’est impossible
how-close = Jusqu’où peut-on aller ?
closest-proved = Au mieux, on peut laisser { $left }, n’importe où.
closest-found = La meilleure partie trouvée laisse { $left }. On ne sait pas si l’on peut en laisser moins.
closest-game = Une partie qui laisse { $left }
practise-ending = S’entraîner à la fin de partie
previous-puzzle = Précédent
next-puzzle = Suivant
neighbours = Problèmes voisins
back-to-puzzle = Jouer vous-même
download-diagram = Télécharger (SVG)
download-steps = Toutes les étapes sur une feuille (SVG)
download-animation = Animation (SVG)
download-pdf = { $paper } (PDF)
download-answers = Solutions, { $paper } (PDF)
table = Tableau
holes-heading = Trous
possible-jumps = Sauts possibles
symmetries = Symétries
class-allows = Problèmes à trancher
solvable-problems = Problèmes résolubles
at-least = au moins { $count }
choose-game = Choisissez votre partie
all-problems = Tous les problèmes de ce plateau
all-problems-intro = Chacun part d’un seul trou vide et finit avec un seul pion. Toute autre paire s’en déduit par rotation ou
    symétrie, ou bien est exclue par sa classe de position.
no-problems = Sur ce plateau, aucune partie ne mène d’un seul trou vide à un seul pion : la classe de position les exclut toutes.
same-as = À une rotation ou une symétrie près, c’est le problème suivant.
puzzles-on-board = Problèmes sur ce plateau
can-be-done = Résoluble
choose-again = Choisir un autre trou vide
language-name = Français
languages = Langues

## Leading a reader to their board and its classic

which-board = Quel plateau avez-vous ?
which-board-intro = Choisissez-le pour préparer sa partie classique, la jouer et voir la solution.
which-board-more = Les { $count } plateaux
which-board-other = Un autre ? Dessinez-le dans le solveur
set-up-your-board = Préparer votre plateau
on-this-page = Sur cette page
classic-set-up = Mise en place
classic-play = Jouer
classic-solution = Voir la solution
classic-more = En savoir plus sur cette partie
classic-unnamed = Une partie complète : { $game }
setup-empty = { $kind ->
    [centre] Mettez un pion dans chaque trou, sauf au centre, en { $hole }.
    [top] Mettez un pion dans chaque trou, sauf au sommet, en { $hole }.
   *[other] Mettez un pion dans chaque trou, sauf en { $hole }. C’est le trou n° { $place } en partant de la gauche, dans la rangée n° { $row } en partant du haut.
}
setup-picture = Placez les pions comme sur le dessin.
setup-jump-square = Faites sauter un pion par-dessus son voisin, dans le trou vide juste derrière, et retirez ce voisin. Suivez
    les rangées et les colonnes, jamais les diagonales.
setup-jump-triangular = Faites sauter un pion par-dessus son voisin, dans le trou vide juste derrière, et retirez ce voisin.
    Suivez les rangées, ou l’une des deux directions obliques.
setup-finish-same = Vous gagnez s’il reste un seul pion, dans le trou qui était vide au départ.
setup-finish = { $kind ->
    [centre] Vous gagnez s’il reste un seul pion, au centre, en { $hole }.
    [top] Vous gagnez s’il reste un seul pion, au sommet, en { $hole }.
   *[other] Vous gagnez s’il reste un seul pion, en { $hole }. C’est le trou n° { $place } en partant de la gauche, dans la rangée n° { $row } en partant du haut.
}

## Ideas

idea-ask = Quelle est l’idée ?
idea-hint-one-move = Un seul pion peut tout faire, en enchaînant les sauts.
idea-hint-stray-peg = Un pion est isolé. Trouvez qui ira le chercher.
idea-hint-away-from-star = Ne foncez pas vers l’étoile : le premier saut s’en éloigne.
idea-hint-only-opening = Un seul premier saut permet de gagner. Regardez ce que chacun laisserait.
idea-hint-three-purge = Commencez par une purge de trois : videz une ligne de trois, et ramenez l’auxiliaire.
idea-hint-triangle-purge = Commencez par une purge en triangle : retirez trois pions qui se touchent tous, sans rien changer d’autre.
idea-hint-six-purge = Commencez par une purge de six : videz deux lignes de trois, et ramenez l’auxiliaire.
idea-hint-l-purge = Commencez par une purge en L : videz un L de six, et ramenez l’auxiliaire.
idea-title-one-move = Le grand tour
idea-title-stray-peg = Le traînard
idea-title-away-from-star = Le détour
idea-title-only-opening = Une seule entrée
idea-title-three-purge = Trois en ligne
idea-title-triangle-purge = Le petit triangle
idea-title-six-purge = Le bloc de six
idea-title-l-purge = Le virage

## Titles for other puzzles that have none

title-ending = Finale en { $hole }
title-mirrored = Dans le miroir
title-star-taken = Retour au bercail
title-numbered = { $title }, n° { $number }

## Courses

lesson-of = Leçon { $number } sur { $total }
other-lessons = Autres leçons
course-start = Commencer par la leçon 1
js-go-on-lesson = Continuer avec la leçon { $number }
js-progress = { $count ->
    [one] { $count } résolu sur { $total }
   *[other] { $count } résolus sur { $total }
}
js-next-page = Passer à « { $title } »
js-list-prev = { previous-puzzle }
js-list-next = { next-puzzle }

## The rules of Port-and-Sweep, beside each of its puzzles

counters-intro = Voici Port-and-Sweep, un cousin du solitaire. Une case porte deux jetons au plus. Chaque étape suit une rangée
    ou une colonne : choisissez son départ, puis son arrivée.
counters-port = Transfert : deux jetons quittent une case, et un arrive deux cases plus loin.
counters-sweep = Balayage : trois cases alignées perdent un jeton chacune, et deux arrivent sur la suivante, qui doit être vide.

## Playing and replaying

undo = Annuler
redo = Rétablir
restart = Recommencer
hints = Indices
hint-can-win = Peut-on encore gagner ?
hint-take-back = Revenir là où c’était possible
hint-show = Montrer un saut
hint-show-step = Montrer une étape
hint-mark = Marquer les sauts gagnants
hint-mark-steps = Marquer les étapes gagnantes
impossible-notice = Ce problème est impossible. Essayez quand même, puis lisez pourquoi ci-dessous.
needs-script = Pour jouer ici, il faut JavaScript. Le diagramme et les solutions s’en passent.
keyboard-help = Cliquez sur un pion ou faites-le glisser. Au clavier : les flèches pour se déplacer, Entrée pour prendre et poser.
replay-back = Retour
replay-next = Suite
replay-position = Étape
replay-speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
link-to-step = Lien vers cette étape
play-on = Continuer à partir d’ici
duotaire-single = Duotaire, un saut par tour
duotaire-multihop = Duotaire à sauts multiples
duotaire-row = Rangée
duotaire-opponent = Adversaire
duotaire-second = L’ordinateur, en second
duotaire-first = L’ordinateur, en premier
duotaire-friend = Un ami

## Messages for the script

js-play = Lecture
js-pause = Pause
js-jumps = { jumps }
js-steps = { steps }
js-hole-empty = { $hole }, vide
js-hole-peg = { $hole }, pion
js-hole-counters = { $count ->
    [one] { $hole }, { $count } jeton
   *[other] { $hole }, { $count } jetons
}
js-hole-star = , étoile
js-hole-landing = , arrivée possible
js-hole-movable = , peut bouger
js-hole-winning = , peut gagner
js-hole-weight = , poids { $weight }
js-selected = { $from } peut se poser en { $to }.
js-cannot-move = { $from } ne peut pas bouger.
js-cannot-land = Impossible de se poser en { $hole }.
js-nothing-there = { $hole } est vide.
js-played = { $jump }. Il en reste { $count }.
js-undone = Annulé. Il en reste { $count }.
js-prompt = Choisissez un départ, puis une arrivée.
js-restarted = Retour au départ.
js-resume = Revenir à votre autre partie
js-resumed = Voici la partie telle que vous l’aviez laissée.
js-next-puzzle = Problème suivant
js-solved = Résolu. Bien joué !
js-wrong-finish = { $count ->
    [one] Il reste un pion, mais dans le mauvais trou. Il doit finir sur l’étoile.
   *[other] Il en reste { $count }, mais dans les mauvais trous. Ils doivent finir sur les étoiles.
}
js-wrong-finish-counters = Il en reste { $count }, mais pas sur l’étoile.
js-stuck = { $count ->
    [one] Bloqué avec { $count } pion.
   *[other] Bloqué avec { $count } pions.
}
js-stuck-counters = { $count ->
    [one] Bloqué avec { $count } jeton.
   *[other] Bloqué avec { $count } jetons.
}
js-stuck-too-soon = Bloqué trop tôt : il en reste { $count }.
js-not-stuck = Il en reste { $count }, mais sans blocage : on peut encore jouer.
js-looking = Recherche…
js-stop = Arrêter
js-stopped = La recherche a été arrêtée.
js-go-on = Chercher encore
js-can-win = Oui, on peut encore gagner.
js-cannot-win = Non, on ne peut plus gagner.
js-ran-out = On ne sait pas encore : la recherche a atteint sa limite avant de conclure.
js-not-known = On ne sait pas : cette position est trop vaste pour un navigateur.
js-lost-at = La partie a été perdue { $piece ->
    [counter] à l’étape
   *[peg] au saut
} { $number }, { $jump }.
js-lost-by = La partie a été perdue { $piece ->
    [counter] à l’étape
   *[peg] au saut
} { $number }, { $jump }, ou plus tôt.
js-lost-from-start = C’était impossible dès le départ.
js-closest-proved = Au mieux, vous pouvez encore en laisser { $count }.
js-closest-found = Vous pouvez encore descendre à { $count }, et peut-être plus bas.
js-closest-elsewhere = Vous pouvez encore descendre à { $count }, mais pas sur { $count ->
    [one] l’étoile
   *[other] les étoiles
}.
js-get-close = Aidez-moi à m’en approcher
js-why-weights = Les nombres sur les pions font { $total } en tout. Aucun saut n’augmente ce total, et l’arrivée demande { $needed }.
js-why-invariant = { $piece ->
    [counter] Cette position et l’arrivée diffèrent par un total qu’aucune étape ne change, modulo 3.
   *[peg] Cette position et l’arrivée ne sont pas de la même classe, et aucun saut ne change la classe d’une position.
}
js-taken-back = Retour de { $count } en arrière, là où l’on peut encore gagner.
js-taken-back-unsure = Retour de { $count } en arrière. On ne sait pas encore si l’on peut gagner d’ici.
js-winning-jumps = { $piece ->
    [counter] Étapes encore gagnantes
   *[peg] Sauts encore gagnants
} ({ $count } sur { $total }) : { $jumps }.
js-open-jumps = En pointillé, on ne sait pas encore : { $jumps }.
js-try = Essayez { $jump }.
js-replay-start = Le départ. Avancez pas à pas, ou lancez la lecture.
js-replay-step = Étape { $count } sur { $total }
js-list-loading = Chargement des problèmes…
js-list-unreached = Certains problèmes n’ont pas pu être téléchargés. Vérifiez votre connexion, puis réessayez.
js-shown = { puzzle-count }
js-choose-empty = Choisissez le trou à laisser vide.
js-choose-finish = Avec { $hole } vide, le dernier pion peut finir en { $to }. Choisissez une étoile pour jouer, ou un autre trou pour lire pourquoi c’est impossible.
js-choose-none = Avec { $hole } vide, c’est impossible : aucune partie ne finit avec un seul pion. Choisissez un trou pour lire pourquoi.
js-choose-no-known = Avec { $hole } vide, aucune arrivée n’est connue.
js-choose-unknown = On ne sait pas pour { $to }.
js-pair-solvable = De { $from } à { $to }, c’est possible.
js-pair-impossible = De { $from } à { $to }, c’est impossible.
js-pair-unknown = De { $from } à { $to }, on ne sait pas si c’est possible.
js-goal = Laissez un seul pion sur l’étoile, en { $hole }.
js-your-turn = À vous.
js-players-turn = Au joueur { $player }.
js-computer-played = L’ordinateur a joué { $jump }.
js-you-win = Vous gagnez : l’ordinateur n’a plus de saut.
js-you-lose = L’ordinateur gagne : vous n’avez plus de saut.
js-player-wins = Le joueur { $player } gagne.

## The tools

tool-solver = Solveur
tool-solver-summary = Placez n’importe quelle position sur n’importe quel plateau, et obtenez une solution ou la preuve qu’il n’en existe aucune.
tool-sheets = Fiches
tool-sheets-summary = Créez de nouvelles fiches de problèmes à imprimer, avec leur corrigé.
tool-check = Vérifier une solution
tool-check-summary = Collez une solution dans n’importe quelle notation, voyez si elle est juste, et enregistrez le fichier à envoyer.
js-engine-unreached = Le solveur n’a pas pu être téléchargé. Vérifiez votre connexion, puis réessayez.
js-engine-failed = Le solveur n’a pas pu fonctionner dans ce navigateur. Réessayez, ou changez de navigateur.

## The solver page

another-like-this = Un autre du même genre
open-in-solver = Ouvrir dans le solveur
solver-needs-script = Le solveur fonctionne dans votre navigateur, et il lui faut JavaScript.
editor-own-board = Votre plateau
editor-draw = Dessiner un plateau
editor-layer = Touchez pour placer
editor-pegs = Les pions
editor-stars = Les étoiles d’arrivée
editor-fill = Remplir
editor-clear = Vider
editor-invert = Inverser
editor-usual = Partie classique
editor-goal = But
editor-on-stars = Finir sur les étoiles
editor-anywhere = Finir n’importe où
editor-leave = Nombre à laisser
editor-stuck = Finir bloqué, sans plus rien à jouer
editor-rules = Jeu
editor-jumps = Solitaire
editor-port-and-sweep = Port-and-Sweep
editor-solve = Résoudre
editor-play = Jouer
editor-keyboard = Au clavier : les flèches pour se déplacer sur le plateau, Entrée pour changer un trou.
drawing-intro = Touchez un point pour en faire un trou, et de nouveau pour l’enlever.
drawing-lattice = Grille
drawing-square = Carrée
drawing-triangular = Triangulaire
drawing-more-room = Plus de place
drawing-done = Utiliser ce plateau
drawing-cancel = Annuler
drawing-no-jump = Il faut à un plateau au moins trois trous alignés.
drawing-too-many = Un plateau a au plus { $count } trous.
drawing-too-wide = Un plateau s’étend au plus sur { $count } colonnes et { $count } rangées.
solver-show-solution = Voir une solution
solver-change = Modifier la position
solver-keep = Garder ou partager
solver-copy-link = Copier le lien
solver-save-file = Enregistrer le problème
solver-save-diagram = Enregistrer le diagramme
code-heading = Ouvrir un problème imprimé
code-help = Chaque problème imprimé est accompagné de son code.
code-open = Ouvrir
code-malformed = Ce n’est pas le code d’un problème. Un code comporte le nom d’un plateau, un trait d’union, puis des lettres et des chiffres.
code-mistyped = Un caractère de ce code est faux ou manque. Comparez avec la fiche.
code-unknown-board = Ce code est celui du plateau « { $board } », que ce guide ne connaît pas.
code-newer = Ce code est celui d’un type de problème trop récent pour ce guide.
another-none = Aucun nouveau problème de niveau { $level } n’a été trouvé sur ce plateau. Essayez un autre niveau.
daily = Le problème du jour
daily-play = Jouer le problème du jour
js-level = { level }
js-editor-count = { $piece ->
    [counter] { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
   *[peg] { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
}.
js-editor-no-pegs = Le plateau est vide. Touchez les trous qui ont un pion.
js-editor-no-stars = Il n’y a pas d’étoile. Touchez les trous d’arrivée, ou choisissez de finir n’importe où.
js-editor-bad-leave = Le nombre à laisser doit être un entier, au moins égal à 1.
js-editor-too-few = Le but est d’en laisser { $count } : il en faut davantage au départ.
js-drawing-hole = Rangée { $row }, point { $place } : un trou
js-drawing-point = Rangée { $row }, point { $place } : pas de trou
js-drawing-count = { $count ->
    [one] { $count } trou
   *[other] { $count } trous
}.
js-solver-damaged = Cette adresse est abîmée, ou désigne un plateau que ce guide n’a pas.
js-solver-opening = Ouverture…
js-solver-making = Création d’un problème…
js-solver-counting = Décompte des solutions…
js-solver-again = Réessayer
js-solver-count = Compter les solutions
js-solver-uncounted = Il y a ici trop de positions pour compter les solutions.
js-solver-solved = C’est possible : { $lengths }
js-solver-impossible = C’est impossible
js-solver-unknown = Rien n’est tranché : la recherche n’a encore trouvé ni solution ni preuve.
js-solver-out-of-memory = Rien n’est tranché : la recherche demande plus de mémoire qu’un navigateur n’en donne. Le programme pegsmith peut aller plus loin avec le fichier du problème.
js-solver-copied = Le lien est copié.
js-solver-copy-this = Copiez cette adresse : { $address }
js-solver-saved = { $verdict ->
    [solved] Le fichier { $name } est enregistré, avec une solution.
    [impossible] Le fichier { $name } est enregistré, et déclare le problème impossible.
   *[unknown] Le fichier { $name } est enregistré sans réponse, car rien n’est tranché.
}
js-solver-saved-diagram = Le fichier { $name } est enregistré.
js-solver-saving = Préparation du fichier…
editor-plan = Un plan
plan-from-here = Trouver un plan à partir d’ici
js-solver-planned = C’est possible, avec ce plan

## The sheet maker

sheets-offer = Créer vos propres fiches
sheets-offer-note = De nouveaux problèmes aux niveaux de votre choix, pour un élève ou toute une classe.
sheets-needs-script = La création de fiches demande JavaScript. Les livrets de la page « { downloads } » s’en passent.
sheets-choices = Vos fiches
sheets-levels = Niveaux
sheets-levels-note = De 1, le plus facile, à 5, le plus difficile.
sheets-level-range = Niveaux { $first } à { $last }
sheets-count = Problèmes
sheets-sets = Séries
sheets-sets-note = Avec une série par élève, chacun reçoit des problèmes différents, de mêmes niveaux.
sheets-paper = Papier
sheets-answers-back = À la fin
sheets-answers-separate = Fichier à part
sheets-answers-none = Aucune
sheets-automatic = Automatique
sheets-layout = Titre et mise en page
sheets-title = Titre
sheets-per-page = Problèmes par page
sheets-labels = Noms des trous
sheets-labels-coordinates = Lettres et chiffres sur les bords
sheets-labels-numbers = Un numéro sur chaque trou
sheets-name-line = Une ligne pour le nom et la date
sheets-boxes = Des cases pour noter les sauts
sheets-large-print = Gros caractères
sheets-extras = Cartes, règles, indices et livrets
sheets-hints = Des pages d’indices
sheets-short-answers = Des solutions courtes, sans diagrammes
sheets-cover = Un livret avec couverture, règles et conseils
sheets-fold = Un livret à plier et à agrafer
sheets-life-size = Un plateau grandeur nature, pour des pièces
sheets-spacing = Écart entre les trous du plateau grandeur nature, en millimètres
sheets-kind = Type de problème
sheets-rules = Jeu
sheets-peg-count = Nombre de pions
sheets-peg-count-note = Un nombre, comme 8, ou un intervalle, comme 6-10.
sheets-finish = Le dernier pion finit
sheets-finish-varies = Sur une étoile, qui varie
sheets-finish-any = N’importe où
sheets-finish-hole = Toujours sur le même trou
sheets-unique = Une seule façon de résoudre chacun
sheets-symmetric = Des figures symétriques
sheets-seed = Graine
sheets-seed-note = Les mêmes choix et la même graine redonnent les mêmes problèmes. La graine fait partie du code de la fiche, au bas de chaque page.
sheets-preview = Aperçu
sheets-download = Télécharger le PDF
sheets-download-answers = Solutions seules
sheets-different = D’autres problèmes
sheets-cancel = Arrêter
sheets-retry = Réessayer
sheets-previous = Précédente
sheets-next = Suivante
sheets-page = Page { $page } sur { $pages }
sheets-answer-page = Solutions, page { $page } sur { $pages }
sheets-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
sheets-in-sets = { $sets } séries de { $puzzles }
sheets-with-answers = { $puzzles } avec corrigé, sur { $pages }.
sheets-without-answers = { $puzzles } sur { $pages }.
sheets-with-key = { $puzzles } sur { $pages }, et le corrigé sur { $key } dans un second fichier.
sheets-note-fold = Les pages sont dans l’ordre du pliage. Imprimez en taille réelle et en recto verso, en retournant sur
    le bord court. Pliez ensuite la pile et agrafez-la.
sheets-note-uneven = Ce plateau manque de problèmes à certains niveaux, et les autres complètent : { $mix }.
sheets-of-level = { $count } de niveau { $level }
sheets-note-unknown = L’adresse contient « { $name } », qui n’est pas l’un des choix. Il n’en a pas été tenu compte.
sheets-bad-value = L’adresse donne « { $value } » pour « { $name } », ce qui n’est pas possible. Refaites ce choix.
sheets-bad-board = Ce guide n’a pas de plateau « { $value } ». Choisissez-en un dans la liste.
sheets-bad-level = Il n’y a pas de niveau « { $value } ». Les niveaux vont de 1 à 5.
sheets-bad-count = « { $value } » ne convient pas comme nombre de problèmes. Donnez un nombre entier de 1 à { $most }.
sheets-bad-sets = « { $value } » ne convient pas comme nombre de séries. Donnez un nombre entier, à partir de 1.
sheets-bad-seed = « { $value } » ne convient pas comme graine. Donnez un nombre entier, ou appuyez sur « { sheets-different } ».
sheets-bad-peg-count = « { $value } » ne convient pas comme nombre de pions. Donnez un nombre, comme 8, ou un intervalle, comme 6-10.
sheets-bad-finish = Le dernier pion ne peut pas finir en « { $value } » sur ce plateau. Choisissez une arrivée dans la liste.
sheets-bad-spacing = « { $value } » ne convient pas comme écart entre les trous. Donnez un nombre de millimètres de 5 à 100.
sheets-too-many = Cela fait plus de { $most } problèmes en tout. Demandez moins de problèmes ou moins de séries.
sheets-long-title = Le titre est trop long. Il peut compter { $most } caractères.
sheets-wrong-lattice = Port-and-Sweep ne se joue pas sur un plateau triangulaire. Choisissez un autre plateau ou un autre jeu.
sheets-ran-dry = { $found ->
    [0] Aucun problème de ces niveaux n’a été trouvé sur ce plateau. Choisissez d’autres niveaux, ou un plateau plus grand.
   *[other] Sur les { $asked } problèmes demandés, ce plateau n’en a donné que { $found } à ces niveaux. Demandez-en moins,
        ou choisissez plus de niveaux ou un plateau plus grand.
}
sheets-ran-dry-sets = Chaque série a besoin de ses propres problèmes : en demander moins aiderait.
sheets-ran-dry-kind = Les choix de « { sheets-kind } » écartent aussi beaucoup de problèmes.
sheets-no-font = Le caractère « { $character } » ne peut pas être imprimé : aucune police de ce guide ne le contient.
sheets-crowded = Avec { $asked } problèmes par page, les diagrammes seraient illisibles. Choisissez { $fitting }, ou un papier plus grand.
sheets-board-too-large = Le plateau grandeur nature prendrait trop de pages. Ses trous peuvent être espacés de { $fitting } mm au plus.
sheets-no-room = Cela ne tient pas sur la page. Choisissez un papier plus grand, ou renoncez aux gros caractères ou aux cases.
sheets-unprintable = Ces fiches ne peuvent pas être imprimées. Signalez ceci à l’éditeur du guide : { $reason }.
js-sheets-making = Création des fiches…
js-sheets-stopped = Arrêté.
js-sheets-saved = Enregistré : { $files }
sheets-paper-letter = Lettre US

## Ways to name holes

scheme-coordinates = des coordonnées
scheme-numbers = des numéros à partir de 1, dans l’ordre de lecture
scheme-numbers-from-0 = des numéros à partir de 0, dans l’ordre de lecture
scheme-digits = deux chiffres à partir de 1, la colonne d’abord
scheme-digits-row-first = deux chiffres à partir de 1, la rangée d’abord
scheme-digits-from-0 = deux chiffres à partir de 0, la colonne d’abord
scheme-digits-from-0-row-first = deux chiffres à partir de 0, la rangée d’abord
scheme-pairs = des couples à partir de 0, la colonne d’abord
scheme-pairs-row-first = des couples à partir de 0, la rangée d’abord
scheme-pairs-from-1 = des couples à partir de 1, la colonne d’abord
scheme-pairs-from-1-row-first = des couples à partir de 1, la rangée d’abord
scheme-rows-and-columns = des rangées et des colonnes à partir de 1
scheme-rows-and-columns-from-0 = des rangées et des colonnes à partir de 0
scheme-alphabet = des lettres, dans l’ordre de lecture
scheme-letters = les lettres du plateau anglais
scheme-directions = des coordonnées et des directions
scheme-coordinates-row-first = des coordonnées, la rangée d’abord
scheme-row-letters = une lettre pour la rangée et un numéro dans celle-ci
scheme-hexadecimal = des chiffres hexadécimaux à partir de 1
scheme-hexadecimal-from-0 = des chiffres hexadécimaux à partir de 0
scheme-grid = des numéros à partir de 1, sur toute la grille
scheme-grid-from-0 = des numéros à partir de 0, sur toute la grille
scheme-key = les noms donnés par la légende du texte
scheme-guessed = des noms qui vont de { $first }, le premier trou en haut, à { $last }, le dernier en bas

## A solution that was sent: how it was read

import-quoted = « { $text } »
import-read-as = Les trous ont été lus comme { $scheme }.
import-also-solves = Le texte résout aussi le problème si on lit les trous comme { $scheme }.
import-repaired = Correction apportée : { $edit }.
import-left-out = Laissé de côté à la ligne { $line } : { $text }, qui ne fait partie d’aucun saut.
import-fits-board = Aucun plateau n’a été indiqué ; les sauts correspondent à { $board }.
import-assumed-start = Aucun départ n’a été indiqué : le plateau est supposé plein, sauf en { $hole }, où arrive le premier saut.
import-found-finish = Aucune arrivée n’a été indiquée ; la partie se termine en { $hole }.
import-new-puzzle = Aucun problème connu ne correspond : c’est donc un fichier de problème, avec sa solution dans { $key }, à
    ranger dans puzzles/.

## A solution that was sent: what is wrong

import-too-long = Ce texte est bien plus long que n’importe quelle solution.
import-no-jumps = Aucune liste de sauts n’a été trouvée dans ce texte.
import-ambiguous = Le texte peut se lire de deux façons : { $first } ; { $second }.
import-way-hole = avec { $scheme }, où { $hole } est dans la rangée { $row } en partant du haut
import-way-board = sur le plateau { $board }
import-stray = { $text } ne fait partie d’aucun saut.
import-off-the-board = Le saut { $number }, { $jump }, est interdit : il nomme un trou qui n’existe pas sur ce plateau.
import-unfinished = La partie s’arrête avec { $left }, alors qu’il faut en laisser { $goal }.
import-past-the-end = Les sauts continuent après la fin de la partie, qui s’arrête à { $goal }.
import-wrong-finish = La partie se termine en { $end }, et non en { $finish }.
import-not-stuck = La partie laisse { $left }, mais peut encore continuer, de { $from } à { $to }.
import-illegal-jump = Le saut { $number }, { $jump }, est interdit : { $why }.
import-slip = Le saut { $number }, { $jump }, est jouable, mais semble être une erreur, et la partie échoue plus loin.
import-illegal-step = L’étape { $number }, { $jump }, est interdite : { $why }.
import-why-no-such-hole = le plateau n’a pas de trou en { $hole }
import-rule-no-such-hole = Un trou se nomme par la lettre de sa colonne, depuis la gauche, et le numéro de sa rangée, depuis le haut.
import-why-diagonal = c’est une diagonale
import-rule-diagonal = Sur une grille carrée, on ne joue que le long des rangées et des colonnes.
import-why-not-a-jump = { $from } et { $to } ne sont pas les deux bouts d’une ligne de trois trous
import-rule-not-a-jump = Un pion saute par-dessus un seul voisin ; n’indiquez que son départ et son arrivée.
import-rule-one-neighbour = Un pion saute par-dessus un seul voisin, dans le trou situé juste derrière.
import-why-no-peg = il n’y a pas de pion en { $hole }
import-rule-no-peg = Un saut part d’un pion.
import-why-occupied = il y a déjà un pion en { $hole }
import-rule-occupied = Un pion doit se poser dans un trou vide.
import-why-nothing-to-jump = il n’y a pas de pion à sauter en { $hole }
import-rule-nothing-to-jump = Chaque saut prend le pion situé entre ses deux trous.
import-why-not-a-step = { $from } et { $to } ne sont pas alignés à deux ou trois cases de distance
import-rule-not-a-step = Un transfert va deux cases plus loin dans une rangée ou une colonne, et un balayage trois.
import-why-nothing-to-port = il n’y a pas deux jetons en { $hole }
import-rule-nothing-to-port = Un transfert prend deux jetons sur sa première case.
import-why-no-room-to-port = il y a déjà deux jetons en { $hole }
import-rule-no-room-to-port = Un transfert ajoute un jeton, et une case en porte deux au plus.
import-why-no-counter = il n’y a pas de jeton en { $hole }
import-rule-no-counter = Un balayage prend un jeton sur chacune de ses trois premières cases.
import-why-nothing-to-sweep = il n’y a pas de jeton à balayer en { $hole }
import-rule-nothing-to-sweep = { import-rule-no-counter }
import-why-no-room-to-sweep = la case { $hole } n’est pas vide
import-rule-no-room-to-sweep = Un balayage ajoute deux jetons, et une case en porte deux au plus.

## A solution that was sent: what may help

import-one-at-a-time = Collez une seule solution à la fois.
import-form = Chaque saut demande deux trous, comme dans { $jump }, ou un trou et une direction.
import-mend-stray = Le reste, où les trous ont été lus comme { $scheme }, n’est pas une solution ; corrigez ce passage, ou supprimez-le.
import-length = Toute solution compte { $jumps }, et celle-ci en compte { $found }.
import-finish-matters = Finir sur un autre trou ne résout pas le problème.
import-must-be-stuck = Ce problème n’est résolu que s’il ne reste rien à jouer.
import-repair = { $edit } suffit à rendre la solution juste.
import-edit-change = remplacer le saut { $number } par { $jump }
import-edit-append = ajouter { $jump } à la fin
import-edit-add = ajouter { $jump } avant le saut { $number }
import-edit-remove = supprimer le saut { $number }
import-edit-swap = échanger les sauts { $one } et { $other }
import-ask-for-repair = La correction n’est faite que si vous la demandez.
import-solved-earlier = Le problème est résolu après { $jumps } ; supprimez la suite.
import-turned = Ces sauts résolvent le problème { $how ->
    [mirrored] vu dans un miroir
   *[turned] une fois tourné
} ; remis à l’endroit, ils donnent : { $play }.
import-turned-finish = Ces sauts résolvent le problème { $how ->
    [mirrored] vu dans un miroir
   *[turned] une fois tourné
}, avec l’arrivée en { $finish } ; remis à l’endroit, ils donnent : { $play }.
import-other-puzzle = Ces sauts résolvent un autre problème, { $puzzle }, sur le plateau { $board }.
import-other-game = Ces sauts résolvent un autre problème sur ce plateau : { $empty } vide, arrivée en { $finish }.
import-other-board = Ces sauts résolvent un problème sur un autre plateau, { $board } : { $empty } vide, arrivée en { $finish }.
import-were-read-as = { import-read-as }
import-start-was-assumed = Aucun départ n’a été indiqué : le plateau { $board } est supposé plein, sauf en { $hole }.

## A game or a drawing that was sent: how it was read

import-read-pictures = Les sauts ont été lus sur les dessins.
import-read-backwards = Les dessins vont de la fin de la partie à son début ; ils ont donc été lus du dernier au premier.
import-chose-way-round = Le dessin de la ligne { $line } ne montre pas dans quel sens son coup a été joué ; un sens a donc été choisi.
import-unseen-first-jump = Le premier saut a été ajouté : il mène du départ du problème au premier dessin.
import-named-pegs = Chaque pion est supposé garder le nom de son trou de départ.
import-left-out-repeated = Laissé de côté à la ligne { $line } : { $text }, ainsi que { $count ->
    [one] { $count } autre passage
   *[other] { $count } autres passages
} du même genre.
import-left-out-pictures = { $count ->
    [one] Le dessin de la ligne { $line } a été laissé de côté.
   *[other] { $count } dessins ont été laissés de côté, à partir de la ligne { $line }.
}
import-left-out-copy = Une seconde copie de la partie a été laissée de côté, à partir de la ligne { $line }.
import-left-out-game = Une autre partie complète a été laissée de côté, à partir de la ligne { $line }.
import-more-left-out = { $count ->
    [one] Un autre passage a été laissé de côté.
   *[other] { $count } autres passages ont été laissés de côté.
}
import-new-board = Le plateau a { $count } trous, et ne fait pas partie des plateaux connus.
import-pictured-start = La position de départ a été tirée du texte.
import-recognised = Aucun problème n’a été indiqué ; les sauts résolvent { $puzzle }.
import-peg-marks = Lu comme un pion : { $marks }.
import-filler = Le signe { $mark } a été lu comme un emplacement sans trou.
import-pictured-finish = Le second dessin a été lu comme l’arrivée.
import-any-finish = Aucune arrivée n’a été indiquée : le but est donc de laisser un seul pion, n’importe où.
import-start-of = C’est ainsi que commence { $puzzle }.

## A game or a drawing that was sent: why it was not taken

import-unknown-naming = La façon dont ce texte nomme les trous n’a pas été reconnue.
import-unsure = On ne sait pas si { $text } est un saut de la partie ou une remarque.
import-which-peg = Le dessin contient les signes { $marks }, et on ne sait pas lequel est le pion.
import-no-such-mark = Le dessin ne contient pas ce signe, mais seulement { $marks }.
import-several-games = Ce texte contient { $count } parties complètes.
import-unknown-board = Les sauts ne correspondent à aucun plateau connu.
import-not-this-puzzle = Ce n’est pas une solution du problème indiqué.
import-other-start = La partie ne semble pas commencer sur un plateau plein, où le saut { $number }, { $jump }, serait impossible.
import-too-few = Ces sauts sont trop peu nombreux pour un plateau plein, et le texte ne montre pas comment la partie commence.
import-no-first-jump = Le premier dessin est à un saut d’un plateau plein, donc il manque peut-être le premier saut.
import-last-first = Les sauts sont peut-être écrits du dernier au premier.
import-peg-put-back = Pour jouer le saut { $number }, { $jump }, il faudrait remettre un pion en { $hole }.
import-picture-shape = Les signes de ce dessin ne s’alignent pas pour former un plateau.
import-picture-several = Ce dessin montre des plateaux différents côte à côte.
import-picture-filler = On ne sait pas quel signe de ce dessin représente un emplacement sans trou.
import-picture-other-board = Ce dessin n’est pas celui du plateau indiqué.
import-picture-leap = On ne passe pas du dessin précédent à celui-ci en un seul coup.
import-picture-peg-put-back = Un pion a été remis sur ce dessin.
import-picture-seed = C’est une graine aléatoire, dont seul le programme Pegs peut tirer le plateau.

## A game or a drawing that was sent: what may help

import-redraw-shape = Dessinez chaque trou dans sa colonne, avec au plus 128 trous, 26 rangées et 26 colonnes.
import-redraw-several = Envoyez un seul plateau à la fois.
import-redraw-filler = Laissez des espaces là où le plateau n’a pas de trou.
import-redraw-other-board = Dessinez tous les trous de ce plateau, ou indiquez celui qui est dessiné.
import-redraw-leap = Montrez le plateau après chaque saut, ou donnez la liste des sauts.
import-redraw-peg-put-back = Un pion pris ne revient pas sur le plateau.
import-redraw-seed = Envoyez plutôt l’identifiant de la partie, que Pegs affiche sous « Specific ».
import-send-key = Ajoutez un dessin du plateau avec le nom de chaque trou.
import-send-bare-list = Envoyez la liste des sauts seule, et mettez vos remarques après.
import-send-start = Ajoutez un dessin du plateau au début de la partie.
import-send-in-order = Envoyez les sauts seuls, du premier au dernier. Dans l’ordre inverse, ceux-ci donnent : { $play }.
import-game = La partie { $number } commence à la ligne { $line }, et résout { $puzzle }.
import-covered-square = Ils forment une solution sur le plateau qu’ils parcourent : { $count } trous, { $columns } sur { $rows }.
import-covered-triangular = Ils forment une solution sur le plateau qu’ils parcourent : { $count } trous, en { $rows } rangées décalées.
import-implied-start = C’est une solution si la partie commence avec des pions en { $pegs }, et finit en { $finish }.
import-puzzle-was-assumed = Aucun problème n’a été indiqué : les sauts sont supposés être ceux du problème { $puzzle }.
import-partial-repair = { $edit } donne une solution, mais de { $lengths } : il faut donc aussi changer ce que le fichier déclare.

## The reply that a maintainer sends to a contributor

reply-thanks = Merci pour votre solution.
reply-thanks-text = Merci pour votre message.
reply-right = Elle est juste : elle résout { $puzzle } avec { $lengths }.
reply-repaired = Après une seule correction, elle résout { $puzzle } avec { $lengths }.
reply-wrong = Elle ne fonctionne pas encore tout à fait.
reply-unread = Nous n’avons pas encore pu faire la vérification, mais il se peut fort bien que tout soit juste.
reply-question = Nous avons une question avant d’aller plus loin.
reply-drawing = Nous y avons lu cette position, avec « o » pour un pion et un point pour un trou vide :
reply-board = Nous y avons lu ce plateau, avec un point par trou :
reply-before-jump = Voici le plateau juste avant le saut { $number }. Un point est un trou vide.
reply-at-the-end = Voici le plateau après le dernier saut. Un point est un trou vide.
reply-how-read = Voici comment nous avons lu votre texte :
reply-ask-which-peg = Pouvez-vous nous le dire ?
reply-ask-which-way = Quelle lecture est la bonne ?
reply-first = C’est la première solution enregistrée pour ce problème.
reply-record = Elle compte moins de coups que toutes les solutions enregistrées, dont la meilleure était en { $moves }.
reply-ties = Elle égale la meilleure solution enregistrée, en { $moves }.
reply-rank = Au nombre de coups, elle se classe n° { $rank } sur { $count } ; la meilleure solution enregistrée est en { $moves }.
reply-original = Elle ne répète aucune des solutions enregistrées.
reply-repeats-same = Elle répète { $solution } saut pour saut : le mérite reste donc à cette dernière.
reply-repeats-turned = C’est { $solution }, à une rotation ou une symétrie près : le mérite reste donc à cette dernière.
reply-repeats-reordered = Elle a les mêmes sauts que { $solution }, dans un autre ordre.

## Solutions that repeat others, in the guide's lists

repeat-same = Copie de { $solution }
repeat-turned = { $solution }, à une rotation ou une symétrie près
repeat-reordered = Les sauts de { $solution }, dans un autre ordre

## Records

record = Record
record-proved = { $moves }, le minimum possible
record-best-known = { $moves }, le mieux à notre connaissance
record-best-here = { $moves }, le mieux dans ce guide
record-cited = { $moves }, selon la publication
record-replay = Jouer, ou regarder cette solution
shortest-game = La partie la plus courte ici :
proved-mark = Minimum prouvé
proved-key = Une coche signale un nombre de coups dont il a été prouvé, en construisant ce guide, qu’il est le minimum.
unproved-key = Un nombre de coups sans coche est le meilleur à notre connaissance, sauf si un meilleur est cité.
empty-heading = Trou vide
finish-heading = Dernier pion, et coups de la meilleure solution
problem-heading = Problème
moves-heading = Coups
author-heading = Trouvée par
published = Résultat publié : { $result } ({ $credit }).
published-on-board = Résultat publié pour la partie la plus courte de ce plateau : { $result } ({ $credit }).
published-at-least = au moins { $moves }
published-exactly = { $moves }, et pas moins
published-range = de { $least } à { $moves }

## The date of a solution

date-month = { $month } { $year }
date-day = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
date-month-name = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}

## The check page

check-needs-script = Pour vérifier une solution ici, il faut JavaScript.
check-text = Votre solution
check-text-help = Coordonnées, numéros, lettres ou directions : tout convient. La vérification se fait sur cet appareil, et rien n’est envoyé.
check-puzzle = Problème
check-puzzle-help = Son nom, ou le code imprimé sur sa fiche.
check-board = Plateau
check-holes = Les trous sont notés par
check-work-out = Détection automatique
check-submit = Vérifier
check-open = Ouvrir un fichier texte
check-clear = Effacer
check-right = Cette solution est juste
check-repaired = Une fois corrigée, elle est juste
check-wrong = Tel qu’il a été lu, ce texte n’est pas une solution
check-unread = Ce texte n’a pas pu être lu
check-ambiguous = Quelle lecture est la bonne ?
check-which-puzzle = De quel problème s’agit-il ?
check-no-such-puzzle = Aucun problème n’a pour nom ou pour code { $name }. Choisissez-en un dans la liste, ou laissez ce champ vide.
check-shared-title = Plusieurs problèmes s’appellent { $name }. Choisissez-en un dans la liste.
check-line = Ligne { $line }
check-select = Voir dans mon texte
check-before-jump = Le plateau juste avant le saut { $number }, dont les trous sont entourés.
check-at-the-end = Le plateau après le dernier saut.
check-if-misread = Si votre texte a été mal lu, n’y laissez que les sauts, sans remarques ni dessins, ou choisissez le
    plateau et la notation des trous.
check-jumps-read = Les sauts qui ont été lus
check-other-start = Si votre partie commence autrement, choisissez son problème ci-dessus.
check-left-out = Ce qui a été laissé de côté
check-more-left-out = { $count ->
    [one] Et { $count } autre passage.
   *[other] Et { $count } autres passages.
}
check-offer-repair = Appliquer la correction
check-offer-puzzle = Vérifier pour { $puzzle }
check-offer-board = Vérifier comme partie libre sur { $board }
check-offer-scheme = Lire comme { $scheme }
check-send = Le fichier à envoyer
check-author = Auteur (facultatif)
check-source = Source (facultative)
check-source-help = Où la solution a été publiée, si elle n’est pas de vous.
check-save = Enregistrer le fichier
check-send-help = Envoyez-le à la personne qui tient ce guide, par courriel ou dans une demande de fusion.
js-check-busy = Vérification…
js-check-empty = Collez d’abord une solution, ou ouvrez un fichier texte.
js-check-too-large = La limite de { $limit } Mio est dépassée. Vérifiez une seule solution à la fois.
js-check-not-text = { $name } n’a pas pu être lu comme du texte UTF-8. Copiez-en les sauts, et collez-les ici.
check-drawing = C’est un dessin, pas une solution
check-drawing-position = Il montre cette position, sans aucun saut. Pour faire vérifier une solution, ajoutez ses sauts sous le dessin.
check-drawing-board = Il montre ce plateau, sans aucun pion. Pour faire vérifier une solution, ajoutez ses sauts sous le dessin.
check-drawing-caption = Ce qui a été lu
check-drawing-open = Jouer, ou faire résoudre
check-offer-peg = { $mark } est le pion
check-offer-game = Vérifier la partie { $number }
check-offer-covered = Vérifier sur ce plateau
check-offer-start = Vérifier avec ce départ

## Booklets

print-contents = Sommaire
print-set = Série { $number }
print-ungraded = Problèmes plus longs
print-puzzle-range = Problèmes { $first } à { $last }
print-name = Nom
print-date = Date
print-seed = Graine { $seed }
print-why-not = { $goal } Pourquoi est-ce impossible ?
print-qr = Jouez ce problème sur { $url }
print-page = { $page }
print-puzzle-on = Problème p. { $page }
print-hint-on = Indice p. { $page }
print-halfway-on = Indice suivant p. { $page }
print-answer-on = Solution p. { $page }
print-hints-first = Indices : pour commencer
print-hints-halfway = Indices : à mi-chemin
print-start-with = Jouez d’abord { $jump }.
print-halfway = Problème { $number }, après { jumps }
print-answers = Solutions
print-answers-to = { $title } : solutions
print-life-size = { $count ->
    [one] Un plateau pour jouer
   *[other] Des plateaux pour jouer
}
print-life-size-title = Pour jouer : { $board }
print-life-size-note = Prenez des pièces ou des jetons comme pions. Les trous sont espacés de { $spacing } mm. Imprimez en taille
    réelle : la barre doit mesurer { $bar } mm.
print-numbers-note = Dans les problèmes et les solutions de ce livret, chaque trou porte plutôt un numéro, comme dans { $jump }.
print-see-puzzles = { $count ->
    [one] Voir le problème { $numbers }.
   *[other] Voir les problèmes { $numbers }.
}
sheets-conflict = « { $one } » et « { $other } » ne vont pas ensemble. Choisissez l’un ou l’autre.
print-chapter = Chapitre { $number }
print-for-the-teacher = Pour l’enseignant
print-after-jumps = { $count ->
    [one] Après un saut :
   *[other] Après { $count } sauts :
}

## Printed rules, life-size boards, cards and sheet codes

figure-arrows = Les flèches montrent { $play }.
print-arrows-key = Jouez les flèches dans l’ordre de leurs numéros. Un numéro foncé est sur un pion, un numéro clair sur un trou où un pion vient d’arriver. Chaque diagramme fait suite au précédent.
primer-title = Comment jouer
primer-introduction = Ce jeu se joue seul. Chaque saut retire un pion du plateau. Saurez-vous finir sur l’étoile ?
primer-introduction-counters = Port-and-Sweep se joue seul. Il y a deux sortes d’étapes, et chacune retire un jeton du plateau.
primer-set-up-title = Préparez le jeu
primer-set-up = Posez un pion ou une pièce sur chaque rond foncé, même s’il a une étoile.
primer-set-up-counters-title = Préparez le jeu
primer-set-up-counters = Posez les jetons comme sur le dessin. Une case en porte zéro, un ou deux.
primer-jump-title = Sautez
primer-jump = Sautez par-dessus un pion voisin, dans le trou vide juste derrière.
primer-taking-title = Prenez le pion
primer-taking = Le pion sauté quitte le plateau.
primer-taking-example = Le pion en { $hole } a disparu.
primer-square-title = Allez tout droit
primer-square = Sautez à gauche, à droite, en haut ou en bas, jamais en diagonale.
primer-row-title = Dans les deux sens
primer-row = Sautez vers la gauche ou vers la droite.
primer-triangular-title = Suivez les lignes
primer-triangular = Sautez à gauche, à droite, ou le long d’une ligne penchée.
primer-directions-example = { $count ->
    [one] Le pion en { $hole } peut aller dans le trou entouré.
   *[other] Le pion en { $hole } peut aller dans tous les trous entourés.
}
primer-port-title = Le transfert
primer-port = Deux jetons quittent une case, et un arrive deux cases plus loin, dans la même rangée ou colonne.
primer-sweep-title = Le balayage
primer-sweep = Trois cases alignées perdent un jeton chacune. Deux arrivent sur la suivante, qui doit être vide.
primer-goal-title = Gagnez
primer-goal = Laissez un pion sur chaque étoile, et aucun autre. Sans étoile, le problème dit combien en laisser.
primer-goal-counters-title = Gagnez
primer-goal-counters = Laissez un jeton sur chaque étoile, et aucun autre. Sans étoile, le problème dit combien en laisser.
primer-goal-example = Gagné : la partie finit sur l’étoile, en { $hole }.
primer-missed-title = Presque
primer-missed = Un seul pion dans le mauvais trou, ce n’est pas gagné.
primer-missed-example = Ce pion est en { $hole }, pas sur l’étoile.
primer-stuck-title = Bloqué ?
primer-stuck = S’il n’y a plus de saut, replacez les pions et essayez autrement.
primer-stuck-may-win = Certains problèmes le demandent. Sinon, replacez les pions.
primer-stuck-example = Aucun de ces deux pions ne peut sauter.
primer-numbers-title = Notez vos sauts
primer-numbers = Chaque trou a un numéro. Écrivez le départ, puis l’arrivée.
primer-coordinates-title = Notez vos sauts
primer-coordinates = Un trou a la lettre de sa colonne et le numéro de sa rangée. Écrivez le départ, puis l’arrivée.
primer-slanting-title = Notez vos sauts
primer-slanting = Un trou a la lettre de sa colonne penchée et le numéro de sa rangée. Écrivez le départ, puis l’arrivée.
primer-writing-example = Ce saut s’écrit { $jump }.
primer-moves-title = Enchaînez
primer-moves = Un pion peut sauter plusieurs fois de suite. Cela fait un seul coup.
primer-moves-example = Ce pion gagne par { $jumps }.
primer-together-title = Gardez les pions groupés
primer-together = Il faut un voisin à un pion pour sauter ou être pris. Évitez d’en laisser un tout seul.
primer-good-jump = Après { $jump }, on peut encore gagner.
primer-bad-jump = Après { $jump }, c’est perdu.
primer-lone-peg = Aucun pion ne peut rejoindre celui en { $hole }.
primer-backwards-title = Partez de l’étoile
primer-backwards = Le dernier saut demande deux pions alignés avec l’étoile. Comment les y amener ?
primer-backwards-counters-title = Partez de l’étoile
primer-backwards-counters = La dernière étape est un transfert, qui part à deux cases de l’étoile. Comment y amener deux jetons ?
primer-ending = D’ici, on gagne par { $moves }.
primer-corners-title = Attention aux coins
primer-corners = On ne peut pas sauter par-dessus un coin : son pion doit en sortir lui-même. Amenez-lui un voisin à temps.
primer-corners-example = Ces pions ne peuvent jamais être pris sur place.
primer-purges-title = Videz des blocs par des purges
primer-purge-example = { $title } : { $moves }.
print-duplex-short = Imprimez en taille réelle et en recto verso, en retournant sur le bord court.
print-duplex-long = Imprimez en taille réelle et en recto verso, en retournant sur le bord long.
print-sheet-code = Code de la fiche { $code }
print-tile-title = { $title } · morceau { $part } sur { $parts }
print-tile-note = Découpez le long du cadre, puis scotchez les morceaux : { $across } en largeur et { $down } en hauteur.
print-card-answer = Solution
print-card-hint = Indice
sheets-how-to-play = Une page « { primer-title } »
sheets-bound = L’intérieur d’un livre, à faire relier par un imprimeur
sheets-cards = Faire des cartes
sheets-cards-none = Non, des feuilles
sheets-cards-poker = Poker, 63,5 × 89 mm
sheets-cards-tarot = Tarot, 70 × 121 mm
sheets-cards-note = Chaque carte porte un problème au recto, et sa solution au verso. Pour un imprimeur, choisissez le papier « { sheets-paper-card } ».
sheets-paper-card = Carte
sheets-paper-other = Autre format de papier
sheets-paper-other-note = Par exemple 170x240mm ou 6x9in.
sheets-bad-paper = « { $value } » n’est pas un format de papier. Donnez-en un comme 170x240mm ou 6x9in, avec des côtés de 70 à 2 000 mm.
sheets-note-cards = Imprimez en taille réelle et en recto verso, comme indiqué dans la marge. Coupez ensuite entre les repères.
sheets-card-too-small = Un problème ne tient pas sur des cartes de ce format. Choisissez des cartes plus grandes.
sheets-paper-too-small = Aucune carte de ce format ne tient sur ce papier. Choisissez un papier plus grand.
sheets-idea = L’idée clé de chaque problème
sheets-idea-any = Peu importe
sheets-idea-one-move = Un seul pion fait tout
sheets-idea-stray-peg = Aller chercher un pion isolé
sheets-idea-away-from-star = S’éloigner de l’étoile
sheets-idea-only-opening = Un seul premier saut gagne
sheets-bad-idea = L’idée « { $value } » n’est pas possible avec ce plateau et ce jeu. Choisissez-en une autre.
sheets-remake = Corrigé perdu ?
sheets-code = Le code de la fiche, ou ceux des problèmes
sheets-code-note = Saisissez le code qui figure au bas d’une page pour refaire ces fiches avec leur corrigé. S’il n’y en a pas, saisissez les codes imprimés sous les problèmes, séparés par des espaces.
sheets-note-code = Ces problèmes viennent du code. Videz son champ pour en créer de nouveaux.
sheets-bad-code = « { $value } » n’est pas un code, ou bien un caractère est faux ou manque.
sheets-code-differs = Ce code de fiche ne redonne pas les problèmes avec lesquels il a été imprimé. Vérifiez chaque caractère. S’il est juste, saisissez plutôt le code imprimé sous chaque problème.
sheets-code-unsolved = Le problème « { $value } » est trop difficile pour être résolu ici.
