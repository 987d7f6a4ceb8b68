
## The solver page

