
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
