//! The solver page.
