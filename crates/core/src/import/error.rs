use super::Breach;
use crate::record::RecordError;
use crate::rules::Cell;

/// Why nothing can be opened. Any text in it has been made printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    /// Binary data, or UTF-16 with no byte-order mark.
    NotText,
    /// The whole saved game, which is imported in another way.
    Save,
    /// With the text's first word.
    NotARecord(String),
    NoMoves,
    /// A fault in a list of moves.
    Record(RecordError),
    Illegal(Breach),
    /// A move lies off 3×3, and the moves do not show which game is meant.
    UnnamedGame {
        number: usize,
        cell: Cell,
    },
    NoGameInLink,

    /// With the rule's name.
    UnplayedRule(&'static str),
    OtherGame,
    LooksLikeGo,
    LooksLikeHex,
    BoardSize,
    NoBoardSize,

    /// Programs count Ultimate's boards and cells as on a phone, or as on a keypad.
    DigitPairs,
    BoardThenCell,
    /// Numbers that are not the digits of a 3×3 board.
    Numbers,
    YixinSave,

    DiagramShape,
    /// The game depends on the order of its moves.
    DiagramOfGame,
    /// Marks that no order of legal moves gives.
    Unreachable,

    TooDeep,
    CutShort,
    /// Where a name or a comment ends depends on an encoding that the file does not name.
    UnclearEncoding,
    /// With the text that could not be read.
    Garbled(String),
    /// A player moves twice running.
    OutOfTurn {
        number: usize,
    },
    /// Stones are added or removed after the first move.
    Edited,
}
