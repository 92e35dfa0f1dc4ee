//! Each example prints the right answer, and refuses bad input in one line.

mod graph_tools;
mod maps;
mod pattern_databases;
mod puzzles;
