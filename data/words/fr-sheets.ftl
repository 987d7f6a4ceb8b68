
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
sheets-extras = Indices, couverture et plateau
sheets-hints = Des pages d’indices
sheets-short-answers = Des solutions courtes, sans diagrammes
sheets-cover = Un livret avec couverture, règles et conseils
sheets-fold = Un livret à plier et à agrafer
sheets-life-size = Un plateau grandeur nature, pour des pièces
sheets-spacing = Écart entre ses trous, en millimètres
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
sheets-seed-note = Les mêmes choix et la même graine redonnent les mêmes problèmes. Elle figure au bas de chaque page.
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
sheets-note-beads = Les trous du plateau de jeu sont espacés de { $spacing } mm, ce qui convient à des perles mais pas à des
    pièces. Un papier plus grand ou non plié laisse plus de place.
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
sheets-board-too-large = Le plateau grandeur nature ne tient pas sur la page. Ses trous peuvent être espacés de { $fitting } mm au plus.
sheets-no-room = Cela ne tient pas sur la page. Choisissez un papier plus grand, ou renoncez aux gros caractères ou aux cases.
sheets-unprintable = Ces fiches ne peuvent pas être imprimées. Signalez ceci à l’éditeur du guide : { $reason }.
js-sheets-making = Création des fiches…
js-sheets-stopped = Arrêté.
js-sheets-saved = Enregistré : { $files }
