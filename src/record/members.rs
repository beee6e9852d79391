//! The members of a record that give the puzzle itself, and converting them to and from a puzzle.
//!
//! | game | members |
//! | --- | --- |
//! | a board, a word search | `"board": [["qu", "i"], ["t", null]]`, and any `bonuses` |
//! | a cube, a bee | `"letters": "ncbcioune", "centre": "i"` |
//! | an anagram | `"letters": "planets"` |
//! | Letter Boxed | `"sides": ["lme", "iuf", "wcb", "oas"]` |
//!
//! `letters` cannot show a hole, a long tile, or which of two equal letters is the centre. A cube
//! or a bee that needs those also has `grid`, which is the puzzle as text: `"[th]│e│a│r│s"`.

use std::ops::Not;

use serde::{Deserialize, Serialize, Serializer};

use super::game::Game;
use super::object::Object;
use super::settings::Settings;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::Casing;
use crate::puzzle::Puzzle;

#[derive(Debug, Default, Serialize)]
pub(super) struct Members<'a> {
    /// Always written. It may be missing from a record that a person typed.
    #[serde(serialize_with = "serialize_game")]
    game: Option<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardMember<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<BonusMember>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    centre: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    /// A path may go through any cell with the centre letter, as after `--adjacent --centre`.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) any_centre_cell: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<Vec<String>>,
    /// The casing is Turkish, which its own words may not show.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) dotless_i: bool,
    /// Its folding keeps ї and ў. A record that 0.2.1 wrote has them as і and у.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) keeps_yi: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum BoardMember<'a> {
    Text(String),
    Rows(Vec<Vec<Option<String>>>),
    /// The text of each row, as a person might type it.
    RowTexts(Vec<String>),
    /// Written as `Rows`, without first copying what may be millions of cells.
    #[serde(skip_deserializing, serialize_with = "serialize_rows")]
    Borrowed(&'a Board),
}

#[derive(Debug, Serialize, Deserialize)]
struct BonusMember {
    cell: (usize, usize),
    bonus: String,
}

impl<'a> Members<'a> {
    pub(super) fn read(object: &mut Object<'_>) -> Result<Self> {
        let bonuses = r#"an array such as [{"cell": [0, 0], "bonus": "dl"}]"#;
        Ok(Self {
            game: object.take_choice("game", Game::ALL, Game::name)?,
            title: object.take_text("title")?,
            message: object.take_text("message")?,
            board: object.take("board", r#"rows of cells, such as [["c", "a"], ["t", null]]"#)?,
            bonuses: object.take("bonuses", bonuses)?.unwrap_or_default(),
            letters: object.take_text("letters")?,
            centre: object.take_text("centre")?,
            grid: object
                .take("grid", r#"a cube or a bee as text: a board's rows go in "board""#)?,
            any_centre_cell: object.take_flag("any_centre_cell")?,
            sides: object.take("sides", r#"an array such as ["lme", "iuf", "wcb", "oas"]"#)?,
            dotless_i: object.take_flag("dotless_i")?,
            keeps_yi: object.take_flag("keeps_yi")?,
        })
    }

    pub(super) fn of(game: Game, puzzle: &'a Puzzle) -> Self {
        let board = puzzle.board();
        let mut members = Self::of_game(game);
        members.dotless_i = board.casing == Casing::Turkish;
        if let Some((row, column)) = puzzle.centre() {
            members.letters = Some(row_texts(board).concat());
            members.centre = board.tile(row, column);
            members.add_grid_if_needed(game, puzzle);
        } else if puzzle.has_pangrams() {
            members.letters = Some(puzzle.to_string());
        } else if puzzle.has_chains() {
            members.sides = Some(row_texts(board));
        } else {
            members.board = Some(BoardMember::Borrowed(board));
            members.bonuses = bonuses_of(board);
        }
        members
    }

    pub(super) fn of_game(game: Game) -> Self {
        Self { game: Some(game), ..Self::default() }
    }

    /// `text` has any bonuses too.
    pub(super) fn set_board_text(&mut self, text: String) {
        self.board = Some(BoardMember::Text(text));
        self.bonuses.clear();
    }

    /// Sets `keeps_yi` if a reader would otherwise fold the words for these `letters` as 0.2.1 did.
    pub(super) fn mark_folding(&mut self, settings: &Settings, letters: &[char]) {
        let has_new_fold = settings.fold.is_some_and(|fold| fold != fold.former());
        self.keeps_yi = has_new_fold && may_have_lost_yi(letters);
    }

    /// [Applies](Casing::apply) `casing` to the puzzle's letters, which a person may have typed.
    pub(super) fn apply(&mut self, casing: Casing) {
        let mut texts: Vec<&mut String> = match &mut self.board {
            Some(BoardMember::Text(text)) => vec![text],
            Some(BoardMember::RowTexts(rows)) => rows.iter_mut().collect(),
            Some(BoardMember::Rows(rows)) => rows.iter_mut().flatten().flatten().collect(),
            Some(BoardMember::Borrowed(_)) | None => Vec::new(),
        };
        texts.extend([&mut self.letters, &mut self.centre, &mut self.grid].into_iter().flatten());
        texts.extend(self.sides.iter_mut().flatten());
        for text in texts {
            *text = casing.apply(text).into_owned();
        }
    }

    /// Adds `grid`, unless `letters` and `centre` read back as the same puzzle.
    fn add_grid_if_needed(&mut self, game: Game, puzzle: &Puzzle) {
        let text = puzzle.to_string();
        if self.letters.as_ref() == Some(&text) {
            return;
        }
        let read_back = self.centred_puzzle(game, &Settings::default(), None);
        if !read_back.is_ok_and(|read_back| read_back == *puzzle) {
            self.grid = Some(text);
        }
    }

    /// The game that is named, or else that the members show. `letters` could be a cube or a bee.
    pub(super) fn game(&self) -> Option<Game> {
        if self.game.is_some() {
            self.game
        } else if self.board.is_some() {
            Some(Game::Board)
        } else if self.sides.is_some() {
            Some(Game::Boxed)
        } else {
            None
        }
    }

    /// The puzzle. `centre` is the letter that the user named, which overrules the record's.
    pub(super) fn puzzle(
        &self,
        game: Game,
        settings: &Settings,
        centre: Option<&str>,
    ) -> Result<Puzzle> {
        if game.has_centre() {
            return self.centred_puzzle(game, settings, centre);
        }
        if game == Game::Anagram {
            if self.centre.is_some() {
                return Err(Error::invalid("an anagram has no \"centre\": make its game a cube"));
            }
            return Puzzle::anagram(self.letters.as_ref().ok_or_else(|| missing("letters"))?);
        }
        if game == Game::Boxed {
            let sides = self.sides.as_ref().ok_or_else(|| missing("sides"))?;
            return Puzzle::boxed(&sides.join("/"));
        }
        let board = match self.board.as_ref().ok_or_else(|| missing("board"))? {
            BoardMember::Text(text) => game.parse(text, settings, None)?.board().clone(),
            BoardMember::RowTexts(rows) => {
                game.parse(&rows.join("/"), settings, None)?.board().clone()
            }
            BoardMember::Rows(rows) => board_of_rows(rows, settings)?,
            BoardMember::Borrowed(board) => Board::clone(board),
        };
        Ok(with_bonuses(board, &self.bonuses)?.into())
    }

    fn centred_puzzle(
        &self,
        game: Game,
        settings: &Settings,
        named_centre: Option<&str>,
    ) -> Result<Puzzle> {
        let text =
            self.grid.as_ref().or(self.letters.as_ref()).ok_or_else(|| missing("letters"))?;
        let Some(centre) = named_centre.or(self.centre.as_deref()) else {
            return game.parse(text, settings, None);
        };
        // Naming the letter makes every cell that has it a centre. If the text's own centre has
        // the letter, the record means just that cell.
        if named_centre.is_none()
            && !self.any_centre_cell
            && let Ok(puzzle) = game.parse(text, settings, None)
            && let Some((row, column)) = puzzle.centre()
            && puzzle.board().tile(row, column).as_deref() == Some(centre)
        {
            return Ok(puzzle);
        }
        game.parse(text, settings, Some(centre))
    }
}

/// Whether 0.2.1 may have folded these `letters`: they have і or у, and neither ї nor ў.
pub(super) fn may_have_lost_yi(letters: &[char]) -> bool {
    let has_any = |wanted: [char; 2]| letters.iter().any(|letter| wanted.contains(letter));
    has_any(['і', 'у']) && !has_any(['ї', 'ў'])
}

fn missing(member: &str) -> Error {
    Error::invalid(format!("the record has no \"{member}\""))
}

fn serialize_game<S: Serializer>(game: &Option<Game>, serializer: S) -> Result<S::Ok, S::Error> {
    game.map(Game::name).serialize(serializer)
}

/// The letters of each row, run together. Holes are left out.
pub(super) fn row_texts(board: &Board) -> Vec<String> {
    let mut rows = Vec::new();
    for row in 0..board.rows() {
        rows.push((0..board.columns()).filter_map(|column| board.tile(row, column)).collect());
    }
    rows
}

fn serialize_rows<S: Serializer>(board: &&Board, serializer: S) -> Result<S::Ok, S::Error> {
    let tiles_of = |row| Vec::from_iter((0..board.columns()).map(|column| board.tile(row, column)));
    serializer.collect_seq((0..board.rows()).map(tiles_of))
}

fn board_of_rows(rows: &[Vec<Option<String>>], settings: &Settings) -> Result<Board> {
    let tiles = rows.iter().map(|row| row.iter().map(|tile| tile.as_deref().unwrap_or("")));
    let board = Board::from_tiles(tiles)?;
    if let Some((rows, columns)) = settings.size
        && (rows, columns) != (board.rows(), board.columns())
    {
        return Err(Error::invalid(format!("the record's board is not {rows}x{columns}")));
    }
    Ok(board)
}

fn bonuses_of(board: &Board) -> Vec<BonusMember> {
    let mut bonuses = Vec::new();
    for row in 0..board.rows() {
        for column in 0..board.columns() {
            if let Some(bonus) = board.bonus(row, column) {
                bonuses.push(BonusMember { cell: (row, column), bonus: bonus.name().to_owned() });
            }
        }
    }
    bonuses
}

/// A copy of `board` with these bonuses, made by writing each after its tile, as in `t:dl`.
fn with_bonuses(board: Board, bonuses: &[BonusMember]) -> Result<Board> {
    if bonuses.is_empty() {
        return Ok(board);
    }
    let mut rows = Vec::new();
    for row in 0..board.rows() {
        let tile = |column| board.tile(row, column).unwrap_or_else(|| ".".to_owned());
        rows.push(Vec::from_iter((0..board.columns()).map(tile)));
    }
    for BonusMember { cell: (row, column), bonus } in bonuses {
        let Some(tile) = rows.get_mut(*row).and_then(|tiles| tiles.get_mut(*column)) else {
            return Err(Error::invalid(format!("the bonus at [{row}, {column}] is off the board")));
        };
        *tile += &format!(":{bonus}");
    }
    Board::from_tiles(rows)
}
