// A Dagor player. It reads lines, and answers each `go` with one of the legal moves.
use std::io::{stdin, BufRead};

#[derive(Default)]
struct Bot {
    generator: u64,
    position: String,
    moves: Vec<String>,
}

impl Bot {
    /// Put your strategy here. You have `_seconds` of CPU time. Print whatever helps you.
    fn choose(&mut self, _seconds: f64) -> String {
        let place = self.random_below(self.moves.len());
        self.moves[place].clone()
    }

    /// From 0 to count - 1. This is Dagor's own generator, so a seed gives the same game again.
    fn random_below(&mut self, count: usize) -> usize {
        self.generator = self.generator.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.generator;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((((bits ^ (bits >> 31)) >> 32) * count as u64) >> 32) as usize
    }
}

fn main() {
    let mut bot = Bot::default();
    for line in stdin().lock().lines() {
        let line = line.unwrap();
        match line.split_once(' ') {
            // The game, your seat and a seed.
            Some(("start", rest)) => {
                bot.generator = rest.split(' ').nth(2).unwrap().parse().unwrap()
            }
            Some(("position", rest)) => bot.position = rest.to_string(),
            Some(("moves", rest)) => bot.moves = rest.split(' ').map(String::from).collect(),
            Some(("go", rest)) => println!("move {}", bot.choose(rest.parse().unwrap())),
            _ => {} // Ignore the lines that you do not need.
        }
    }
}
