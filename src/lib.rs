pub mod budget;
pub mod proof;
pub mod rules;
pub mod search;
