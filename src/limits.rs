//! The limits on input, other than those of a proof. `docs/commands.md` lists them for users.

const MIB: usize = 1 << 20;

/// Cells of a board, holes included.
pub(crate) const MAX_CELLS: usize = 4_000_000;

/// Letters on one tile.
pub(crate) const MAX_TILE_LETTERS: usize = 12;

/// Letters of a word. This is also how deep the searches recurse.
pub(crate) const MAX_WORD_LETTERS: usize = 255;

/// Entries of a word list, and words of a dictionary.
pub(crate) const MAX_WORDS: usize = 20_000_000;

/// Words in one solution, and chains in one answer.
pub(crate) const MAX_ANSWERS: usize = 5_000_000;

/// Letters of a Letter Boxed puzzle. The search for chains keeps a table of every subset.
pub(crate) const MAX_BOXED_LETTERS: usize = 20;

/// Words of a chain. The search stores such a number in a byte, and needs one value to spare.
pub(crate) const MAX_CHAIN_WORDS: usize = 254;

/// Words to include in one puzzle. The time to place them grows as the square of their number.
pub(crate) const MAX_REQUIRED_WORDS: usize = 500;

/// Entries of one word search, counting repeated ones.
pub(crate) const MAX_ENTRIES: usize = 2_000;

/// Cells of all the entries of one word search. That is 50 each for the longest list.
pub(crate) const MAX_LIST_CELLS: usize = 100_000;

/// Cells of the message in a word search. A longer one nearly always spells a rude word by accident.
pub(crate) const MAX_MESSAGE_CELLS: usize = 500;

/// Dice in a set.
pub(crate) const MAX_DICE: usize = 128;

/// Bytes of a board or a dice file, after decompression.
pub(crate) const MAX_BOARD_BYTES: usize = 32 * MIB;

/// Bytes of a word list, after decompression, and of a compiled dictionary.
pub(crate) const MAX_LIST_BYTES: usize = 256 * MIB;
