//! Prints a new `src/coach/stock.txt`. The argument is how many puzzles to search at most.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(Ok(most_puzzles)) = env::args().nth(1).map(|argument| argument.parse()) else {
        eprintln!("usage: make_stock PUZZLES, where PUZZLES is how many to search at most");
        return ExitCode::from(2);
    };
    print!("{}", shudu_engine::coach::make_stock(most_puzzles));
    ExitCode::SUCCESS
}
