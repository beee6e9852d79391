//! *Packing*, which moves the lanes that are wanted to the front of a register. The wanted lanes, as
//! eight bits, index a table of shuffles:
//!
//! ```text
//! lanes     a  b  c  d  e  f  g  h
//! wanted    0  0  1  0  0  1  1  0
//! shuffle   2  5  6  .  .  .  .  .
//! packed    c  f  g  .  .  .  .  .
//! ```
//!
//! All eight lanes are then stored, but the queue grows by only three. The next store overwrites
//! the other five.

use super::layout::LANES;
use super::slots::Lanes;

/// How many states are expanded together.
///
/// Where a state's children are stored depends on how many the state before it had, and a load
/// tends to wait for an earlier store whose address is not yet known. So a group does all its loads
/// first, and then all its stores.
pub(super) const GROUP_SIZE: usize = 4;

/// For each set of lanes, the byte shuffle that packs their two-byte steps, and also spreads each
/// to four bytes as [`SlotStep`](super::queue::SlotStep) shows.
///
/// Each byte of a shuffle is the number of the byte to copy, or `80` for a zero. So `03_80_80_02`
/// puts byte 3 at the top of a lane and byte 2 at the bottom. Those are the two bytes of step 1.
pub(super) static PACK_STEPS: [Lanes; 256] = packing_table([
    0x01_80_80_00,
    0x03_80_80_02,
    0x05_80_80_04,
    0x07_80_80_06,
    0x09_80_80_08,
    0x0b_80_80_0a,
    0x0d_80_80_0c,
    0x0f_80_80_0e,
]);

/// For each set of lanes, as eight bits, the `selectors` of those lanes moved to the front.
pub(super) const fn packing_table(selectors: [u32; LANES]) -> [Lanes; 256] {
    // A `const fn` cannot use `for`.
    let mut table = [Lanes([0; LANES]); 256];
    let mut set = 0;
    while set < table.len() {
        let mut packed = [0; LANES];
        let mut count = 0;
        let mut lane = 0;
        while lane < LANES {
            if set & (1 << lane) != 0 {
                packed[count] = selectors[lane];
                count += 1;
            }
            lane += 1;
        }
        table[set] = Lanes(packed);
        set += 1;
    }
    table
}
