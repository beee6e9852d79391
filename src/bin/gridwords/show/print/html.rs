use super::Printing;
use crate::output::{Output, Written};
use crate::show::listing::Listing;
pub(in crate::show) fn write(
    _: &[Listing],
    _is_booklet: bool,
    _: Printing<'_>,
    _: &mut Output,
) -> Written {
    unimplemented!()
}
