
## Le solveur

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
