
## The solver page

another-like-this = Another like this
open-in-solver = Open in the solver
