//! What one thread may take. A class that needs more is halved.

use super::Halt;

/// How many there may be of each thing. All but the paths take 8 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    /// The terms that a piece is planned to have at most, which is only an estimate.
    pub(super) planned_terms: usize,
    pub(super) terms: usize,
    pub(super) nodes: usize,
    /// The paths of a word and all its prefixes, at 16 bytes.
    pub(super) paths: usize,
}

impl Allowance {
    /// 688 MiB. The rest of a gigabyte is for sorting, and for tables of fixed size.
    pub(super) const USUAL: Self =
        Self { planned_terms: 20 << 20, terms: 28 << 20, nodes: 54 << 20, paths: 2 << 20 };
}

/// Makes `items` at least `len` long, unless that is more than `most` or than the system will give.
#[inline]
pub(super) fn grow<T: Clone + Default>(
    items: &mut Vec<T>,
    len: usize,
    most: usize,
) -> Result<(), Halt> {
    if len <= items.len() { Ok(()) } else { lengthen(items, len, most) }
}

#[cold]
fn lengthen<T: Clone + Default>(items: &mut Vec<T>, len: usize, most: usize) -> Result<(), Halt> {
    let roomy = (len + len / 8).min(most);
    if len > most || items.try_reserve_exact(roomy - items.len()).is_err() {
        return Err(Halt::TooLarge);
    }
    items.resize(roomy, T::default());
    Ok(())
}
