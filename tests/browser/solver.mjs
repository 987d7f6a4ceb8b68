// The solver page.
