
## Les façons de nommer les trous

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

## Une solution reçue : comment elle a été lue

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

## Une solution reçue : ce qui ne va pas

import-too-long = Ce texte est bien plus long que n’importe quelle solution.
import-no-jumps = Aucune liste de sauts n’a été trouvée dans ce texte.
import-ambiguous = Le texte peut se lire de deux façons : { $first } ; { $second }.
import-interpretation = avec { $scheme }, il résout { $puzzle }
import-stray = { $text } ne fait partie d’aucun saut.
import-off-the-board = Le saut { $number }, { $jump }, est interdit : il nomme un trou qui n’existe pas sur ce plateau.
import-unfinished = La partie s’arrête avec { $left }, alors qu’il faut en laisser { $goal }.
import-past-the-end = Les sauts continuent après la fin de la partie, qui s’arrête à { $goal }.
import-wrong-finish = La partie se termine en { $end }, et non en { $finish }.
import-illegal-jump = Le saut { $number }, { $jump }, est interdit : { $why }.
import-illegal-step = L’étape { $number }, { $jump }, est interdite : { $why }.
import-why-no-such-hole = le plateau n’a pas de trou en { $hole }
import-rule-no-such-hole = Un trou se nomme par la lettre de sa colonne, depuis la gauche, et le numéro de sa rangée, depuis le haut.
import-why-diagonal = c’est une diagonale
import-rule-diagonal = Sur une grille carrée, on ne joue que le long des rangées et des colonnes.
import-why-not-a-jump = { $from } et { $to } ne sont pas les deux bouts d’une ligne de trois trous
import-rule-not-a-jump = Un pion saute par-dessus un seul voisin ; n’indiquez que son départ et son arrivée.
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

## Une solution reçue : ce qui peut aider

import-one-at-a-time = Collez une seule solution à la fois.
import-form = Chaque saut demande deux trous, comme dans { $jump }, ou un trou et une direction.
import-mend-stray = Le reste, où les trous ont été lus comme { $scheme }, n’est pas une solution ; corrigez ce passage, ou supprimez-le.
import-length = Toute solution compte { $jumps }, et celle-ci en compte { $found }.
import-finish-matters = Finir sur un autre trou ne résout pas le problème.
import-repair = { $edit } suffit à rendre la solution juste.
import-edit-change = remplacer le saut { $number } par { $jump }
import-edit-append = ajouter { $jump } à la fin
import-edit-add = ajouter { $jump } avant le saut { $number }
import-edit-remove = supprimer le saut { $number }
import-edit-swap = échanger les sauts { $one } et { $other }
import-own-notation = Dans la notation de ce texte, { $usual } s’écrit { $own }.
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

## La page de vérification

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
check-unknown-board = Le code { $name } désigne un plateau que ce guide ne connaît pas.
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
