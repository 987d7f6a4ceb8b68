
## The solver page

another-like-this = Un autre du même genre
open-in-solver = Ouvrir dans le solveur
