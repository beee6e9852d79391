//! The formats for paper: an SVG sheet with one puzzle, and an HTML document with one or many.
//!
//! | module | job |
//! | --- | --- |
//! | [`svg`](mod@svg) | places everything on an A4 sheet |
//! | [`html`](mod@html) | writes a document for a browser to lay out |
//! | [`figure`] | draws a puzzle, as SVG in both formats |
//! | [`words`] | prepares the answers, or the words to find |
//! | [`content`] | prepares the other text |
//! | [`typeset`] | measures text and breaks it into lines |
//! | [`pen`] | writes SVG elements |
//!
//! All markup is written through `maud`, which escapes it.

mod content;
mod figure;
mod html;
mod pen;
mod svg;
mod typeset;
mod words;

mod options;
mod paper;
use crate::{output::Output, show::listing::Listing};
use anyhow::Result;
pub(crate) use options::PrintOptions;

pub(crate) struct Page(Listing);
impl Page {
    pub(crate) fn new(listing: &Listing) -> Self {
        Self(listing.clone())
    }
    pub(crate) fn rules(&self) -> &gridwords::Rules {
        self.0.solution.puzzle().rules()
    }
}
pub(crate) struct Book {
    options: PrintOptions,
    document: html::Document,
    pages: Vec<Page>,
}
impl Book {
    pub(crate) fn new(options: &PrintOptions) -> Self {
        Self { options: options.clone(), document: html::Document::Sheet, pages: Vec::new() }
    }
    pub(crate) fn numbered(options: &PrintOptions) -> Self {
        Self { document: html::Document::Booklet, ..Self::new(options) }
    }
    pub(crate) fn pages(&self) -> &[Page] {
        &self.pages
    }
    pub(crate) fn add(&mut self, page: Page) -> Result<()> {
        self.pages.push(page);
        Ok(())
    }
    fn options(&self) -> content::PrintOptions<'_> {
        content::PrintOptions {
            title: self.options.title.as_deref(),
            has_answers: !self.options.no_answers,
        }
    }
    pub(crate) fn write_html(&self, out: &mut Output) -> Result<()> {
        let listings: Vec<Listing> = self.pages.iter().map(|page| page.0.clone()).collect();
        let document = if listings.len() > 1 { html::Document::Booklet } else { self.document };
        Ok(html::write(&listings, document, self.options(), out)?)
    }
    pub(crate) fn write_svg(&self, out: &mut Output) -> Result<()> {
        let [page] = &self.pages[..] else {
            anyhow::bail!("an SVG sheet has one puzzle: --format html makes a booklet of many")
        };
        Ok(svg::write(&page.0, self.options(), out)?)
    }
}
