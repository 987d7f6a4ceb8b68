# Les textes des guides, des livrets et des diagrammes, en Fluent : https://projectfluent.org
# Une collection les remplace message par message dans words/fr.ftl.

## Nombres, listes et décomptes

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

## Problèmes et diagrammes

default-title = Le solitaire
title-hole = { $start } vers { $hole }
title-pattern = { $start } vers un motif de { $count }
title-leave = { $start }, en laisser { $count }
goal-hole = Laissez un seul { $piece ->
    [counter] jeton
   *[peg] pion
} sur l’étoile, en { $hole }.
goal-pattern = Laissez un { $piece ->
    [counter] jeton
   *[peg] pion
} sur chacune des { $count } étoiles, et aucun autre.
goal-leave = Laissez { pieces }, n’importe où.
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

## Preuves

proof-too-few = La partie est finie avant de commencer : elle part de { $start } et doit finir à { $goal }, or chaque saut en retire un.
proof-dead-end = Le jeu se bloque presque aussitôt : tout ce qui peut être joué, depuis le départ ou à rebours depuis l’arrivée, mène à une position sans saut.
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
proof-weights-method = Additionnez les nombres sous les pions. Sur toute ligne, les deux trous qu’un saut vide pèsent ensemble
    au moins autant que celui qu’il remplit : le total peut baisser ou rester égal, jamais monter.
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
proof-times = Un saut ne se joue pas une demi-fois. Là où les équations n’ont que des solutions fractionnaires, le cas est
    coupé en deux : ce saut est joué moins souvent, ou plus souvent.
proof-rest = { $cases ->
    [one] Les poids d’un des cas sont trop grands pour être montrés. Il a été vérifié en nombres entiers.
   *[other] Les poids de { $cases } cas ne sont pas montrés. Chacun a été vérifié en nombres entiers.
}
proof-exhaustion = Toutes les façons de jouer ont été essayées, et aucune n’atteint l’arrivée.
proof-exhaustion-size = La recherche couvre { $positions } positions, et un second programme, indépendant, l’a refaite.
proof-exhaustion-pagodas = Elle écarte les positions qu’une fonction pagode montre sans espoir.
proof-modulo = Le départ et l’arrivée diffèrent par un total que ni transfert ni balayage ne change, modulo 3.
proof-modulo-method = Donnez tour à tour les poids 1 et −1 à une case sur deux d’une rangée sur deux, et additionnez les poids de
    tous les jetons. Un transfert ou un balayage change le total d’un multiple de 3 : son reste ne bouge pas. Les poids
    peuvent être disposés de quatre façons, et chacune donne son propre reste.
proof-modulo-differs = Le départ donne un reste de { $start }, et l’arrivée de { $finish }.
proof-modulo-anywhere = Un jeton ne compte que dans un des quatre totaux, et en laisser { $count } ne peut pas donner ces restes.
proof-modulo-start = Le départ donne un reste de { $start }.

## Les pages du guide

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

## Jouer et rejouer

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

## Messages du script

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

## Les outils

tool-solver = Solveur
tool-solver-summary = Placez n’importe quelle position sur n’importe quel plateau, et obtenez une solution ou la preuve qu’il n’en existe aucune.
tool-sheets = Fiches
tool-sheets-summary = Créez de nouvelles fiches de problèmes à imprimer, avec leur corrigé.
tool-check = Vérifier une solution
tool-check-summary = Collez une solution dans n’importe quelle notation, voyez si elle est juste, et enregistrez le fichier à envoyer.
js-engine-unreached = Le solveur n’a pas pu être téléchargé. Vérifiez votre connexion, puis réessayez.
js-engine-failed = Le solveur n’a pas pu fonctionner dans ce navigateur. Réessayez, ou changez de navigateur.

## Livrets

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
print-hints-first = Indices : le premier saut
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

## La collection intégrée. Sans traduction, un titre est composé automatiquement et une description est omise.

content-board-english-name = Croix anglaise
content-board-english-description = Le plateau le plus connu. Quel que soit le trou laissé vide, une partie peut s’y terminer.
content-board-european-name = Plateau français
content-board-european-description = La croix anglaise, avec un trou de plus dans chaque angle rentrant. La partie au centre vide ne peut pas être gagnée.
content-board-triangle-name = Triangle
content-board-triangle-description = Les pions y sautent dans six directions. Une partie dure une minute : c’est un bon plateau pour apprendre.
content-board-diamond-name = Losange
content-board-diamond-description = Le plateau français, avec un trou de plus de chaque côté. Peu de départs peuvent y être gagnés.
content-board-wiegleb-name = Plateau de Wiegleb
content-board-wiegleb-description = La croix anglaise, avec trois trous de plus à chaque bras.
content-board-square-name = Six sur six
content-board-square-description = Un simple carré, sans trou central.
content-board-diamond32-name = Petit losange
content-board-diamond32-description = Un losange plus haut que large d’une rangée, bien plus indulgent que le grand.
content-board-triangle10-name = Petit triangle
content-board-triangle10-description = Assez petit pour prévoir toute une partie.
content-board-triangle21-name = Grand triangle
content-board-triangle21-description = Sa rangée de plus laisse de la place pour réparer une erreur.
content-board-row-name = Une rangée
content-board-row-description = Les pions n’y sautent qu’à gauche ou à droite.
content-board-square25-name = Cinq sur cinq
content-board-square25-description = Le plateau de Port-and-Sweep.
content-puzzle-english-classic-title = La partie centrale
content-puzzle-european-classic-title = La partie française
content-puzzle-triangle-classic-title = De coin en coin
content-puzzle-diamond-classic-title = La partie du losange
content-puzzle-wiegleb-classic-title = La partie centrale de Wiegleb
content-puzzle-square-classic-title = La partie du carré
content-puzzle-cross-title = La croix
content-puzzle-plus-title = Le plus
content-puzzle-fireplace-title = La cheminée
content-puzzle-pyramid-title = La pyramide
content-puzzle-arrow-title = La flèche
content-puzzle-diamond-figure-title = Le losange
content-puzzle-pinwheel-title = Le moulinet
content-puzzle-apostles-title = Les apôtres
content-puzzle-compass-title = La boussole
content-puzzle-corners-title = Les quatre coins
content-puzzle-ring-title = L’anneau
content-puzzle-siehler-title = L’exemple de Siehler
content-solution-english-classic-title = Par purges
