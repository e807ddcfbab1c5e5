//! Piskvork's and Gomocup's files: `Piskvorky 15x15, 11:11, 0`, a line of `x,y,ms` for each move, and a trailer.

use super::{ImportError, Imported, Remark, five, lines, rule};
use crate::record::printable;
use crate::rules::Mark;

const HEADER: &str = "piskvorky";

pub fn is_meant(text: &str) -> bool {
    text.starts_with(HEADER)
}

pub fn read(text: &str) -> Result<Imported, ImportError> {
    let mut rest = lines(text);
    let header = rest.next().unwrap_or_default().trim_start_matches(HEADER);
    let board = five::board(header.split(',').next().unwrap_or_default())?;
    let (mut moves, mut rule, mut trailer) = (Vec::new(), None, None);
    for line in rest.take_while(|line| !is_meant(line)) {
        match (point(line), trailer) {
            (Some([x, y]), None) => moves.push(x.zip(y).and_then(|(x, y)| five::cell(board, x, y))),
            // What looked like the end of the moves was a damaged one.
            (Some(_), Some(start)) => return Err(ImportError::Garbled(printable(start))),
            (None, _) => {
                trailer = trailer.or(Some(line));
                if let Some(league) = rule_name(line) {
                    rule = rule::named(league)?.or(rule);
                }
            }
        }
    }
    let games = lines(text).filter(|line| is_meant(line)).count();
    let imported = five::replay(board, rule, Mark::X, &moves);
    // A league's game was decided, if only by the clock.
    let ended_early = rule.is_some() && !imported.record.is_over() && imported.breach.is_none();
    imported.remark_if(ended_early, Remark::EndedEarly).first_of(games).refuse_if_no_moves()
}

/// A move's column and row from 0, each None if no board has it.
fn point(line: &str) -> Option<[Option<u8>; 2]> {
    let numbers: Option<Vec<i64>> = line.split(',').map(|number| number.trim().parse().ok()).collect();
    let [x, y, _milliseconds] = numbers?[..] else { return None };
    Some([x, y].map(|number| u8::try_from(number).ok()?.checked_sub(1)))
}

/// From `1,Freestyle`, whose number is not the winner. The lines before it name the players, who may be called anything.
fn rule_name(line: &str) -> Option<&str> {
    let (number, league) = line.split_once(',')?;
    number.trim().parse::<i64>().is_ok().then_some(league)
}
