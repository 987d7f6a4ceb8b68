//! The check page.
