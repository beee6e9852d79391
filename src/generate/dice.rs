//! Sets of dice: the five real ones, and those from a file.

use crate::board::{Board, parse_dice};
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::limits::MAX_DICE;
use crate::rules::{Bonus, Rules};

/// Each set's name and dice. `#` is a blocked face. Seeded rolls depend on this order.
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
    /// Each die as a board whose cells are its faces.
    pub(super) dice: Vec<Board>,
}

impl Dice {
    /// The names of the real sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.iter().map(|&(name, _)| name)
    }

    /// A real set: `new` or `classic` (4×4), `big` or `master` (5×5), or `super` (6×6).
    pub fn named(name: &str) -> Option<Self> {
        let (_, dice) = SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self::parse(&dice.replace(' ', "\n"), &Rules::BOGGLE).expect("the real sets parse"))
    }

    /// Reads one die a line, its faces written as a board's row is.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        let dice = parse_dice(text, rules)?;
        match dice.len() {
            0 => Err(Error::invalid("there are no dice in it")),
            1..=MAX_DICE => Ok(Self { dice }),
            _ => Err(Error::too_large("the set", MAX_DICE, "dice")),
        }
    }

    /// The set that is usual for a board of this size.
    pub(super) fn usual_for(size: (usize, usize)) -> Option<Self> {
        match size {
            (4, 4) => Self::named("new"),
            (5, 5) => Self::named("big"),
            (6, 6) => Self::named("super"),
            _ => None,
        }
    }

    /// The same dice with each face cut to its first letter, so that a seed rolls the same faces.
    pub(super) fn with_first_letters(&self) -> Self {
        Self::of_faces(
            self.dice.iter().map(|die| die.tiles().map(|face| &face[..face.len().min(1)])),
        )
    }

    /// The same dice less the faces that have one of `letters` under `fold`.
    pub(super) fn without(&self, letters: &[char], fold: Fold) -> Self {
        let folded = Vec::from_iter(self.dice.iter().map(|die| die.folded(fold)));
        let is_kept = |face: &&[char]| !face.iter().any(|letter| letters.contains(letter));
        Self::of_faces(folded.iter().map(|die| die.tiles().filter(is_kept)))
    }

    /// A die with no faces is left out.
    fn of_faces<'a>(dice: impl Iterator<Item = impl Iterator<Item = &'a [char]>>) -> Self {
        let dice = dice.map(|faces| {
            let mut die = Board::empty(1);
            faces.for_each(|face| die.push(face.iter().copied(), Bonus::NONE));
            die
        });
        Self { dice: dice.filter(|die| die.cell_count() > 0).collect() }
    }
}
