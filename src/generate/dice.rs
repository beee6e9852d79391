//! [`Dice`]: the five sets that Boggle has been sold with, and sets read from a file.
//!
//! A die is stored as a [`Board`] with one cell for each face, so that faces are read and folded by
//! the same code as tiles. The die `HIMN[Qu]U` has six cells, of which the fifth holds two letters.
//! The dice are rolled by a [`Pool`](super::Pool).

use crate::board::{Board, Size, parse_dice};
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::limits::MAX_DICE;
use crate::rules::Rules;

/// Each set's name, and its dice separated by spaces. A `#` face makes a hole in the board.
const SETS: [(&str, &str); 5] = [
    (
        "new",
        "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY \
         DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMN[Qu]U HLNNRZ",
    ),
    (
        "classic",
        "AACIOT ABILTY ABJMO[Qu] ACDEMP ACELRS ADENVZ AHMORS BIFORX \
         DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW",
    ),
    (
        "big",
        "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJK[Qu]XZ \
         CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT \
         EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    ),
    (
        "master",
        "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJK[Qu]XZ \
         CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT \
         EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    ),
    (
        "super",
        "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN \
         AEILMN AEINOU AFIRSY [An][Er][He][In][Qu][Th] BBJKXZ CCENST CDDLNN CEIITT CEIPST \
         CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### \
         EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JK[Qu]WXZ NOOTUW OOOTTU",
    ),
];

/// A set of letter dice.
///
/// ```
/// # use gridwords::{Dice, Rules};
/// assert!(Dice::named("classic").is_some());
/// let own = Dice::parse("E,G,I,Qu,R,R\nAEIOUY\nSTNRLD\nSTNRLD", &Rules::BOGGLE)?;
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    dice: Vec<Board>,
}

impl Dice {
    /// The names of the real sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|&(name, _)| name)
    }

    /// A real set: `new` or `classic` (4×4), `big` or `master` (5×5), or `super` (6×6).
    pub fn named(name: &str) -> Option<Self> {
        let (_, dice) = SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let lines = dice.replace(' ', "\n");
        Some(Self::parse(&lines, &Rules::BOGGLE).expect("the real sets parse"))
    }

    /// Reads one die from each line. Its faces are written like the tiles in a row of a board.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        let dice = parse_dice(text, rules)?;
        match dice.len() {
            0 => Err(Error::invalid("there are no dice in it")),
            1..=MAX_DICE => Ok(Self { dice }),
            _ => Err(Error::too_large("the set", MAX_DICE, "dice")),
        }
    }

    /// The set that is usual for a board of this size.
    pub(super) fn usual_for(size: Size) -> Option<Self> {
        match size {
            (4, 4) => Self::named("new"),
            (5, 5) => Self::named("big"),
            (6, 6) => Self::named("super"),
            _ => None,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.dice.len()
    }

    /// Each die, as a board whose cells are its faces.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Board> {
        self.dice.iter()
    }

    /// The same dice with each face cut to its first letter, so that Qu becomes Q.
    pub(super) fn with_first_letters(&self) -> Self {
        let mut dice = Vec::new();
        for die in &self.dice {
            let mut cut = Board::empty(1);
            for face in die.tiles() {
                cut.push(face.first().copied(), None);
            }
            dice.push(cut);
        }
        Self { dice }
    }

    /// The same dice, folded by `fold`, without the faces that then have one of `letters`.
    /// A die that loses all its faces is dropped.
    pub(super) fn without_letters(&self, letters: &[char], fold: Fold) -> Self {
        let mut dice = Vec::new();
        for die in &self.dice {
            let mut kept = Board::empty(1);
            for face in die.folded(fold).tiles() {
                if !face.iter().any(|letter| letters.contains(letter)) {
                    kept.push(face.iter().copied(), None);
                }
            }
            if kept.cell_count() > 0 {
                dice.push(kept);
            }
        }
        Self { dice }
    }
}
