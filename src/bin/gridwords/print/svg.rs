//! The sheet: one A4 page, in millimetres.

use maud::{Markup, PreEscaped, html};

use super::content::{self, Entry, RARE_HEADING, Section, Words, is_word_search};
use super::figure::{self, Figure};
use super::pen::Pen;
use super::{PrintOptions, typeset};
use crate::output::{Output, Written, counted};
use crate::show::listing::Listing;

const WIDTH: f64 = 210.0;
const HEIGHT: f64 = 297.0;
const MARGIN: f64 = 15.0;
const MEASURE: f64 = WIDTH - 2.0 * MARGIN;
const BOTTOM: f64 = HEIGHT - MARGIN;

/// The words take the largest of these that fits. The last is 6.5 points.
const WORD_SIZES: [f64; 6] = [4.2, 3.8, 3.4, 3.0, 2.6, 2.3];

/// From one line of text to the next, in ems.
const LEADING: f64 = 1.4;

/// What the gaps, the targets and the notes at the foot take of the height.
const AROUND_FIGURE: f64 = 40.0;

const STYLE: &str = include_str!("sheet.css");

/// A page that is being filled from the top.
struct Sheet {
    elements: Vec<Markup>,
    /// How far down it is filled.
    y: f64,
}

pub(crate) fn write(listing: &Listing, printing: PrintOptions<'_>, out: &mut Output) -> Written {
    let title = printing.title_for(listing.solution.puzzle());
    let words = match (is_word_search(listing), printing.has_answers) {
        (true, _) => Words::to_find(listing),
        (false, true) => Words::answers(listing),
        (false, false) => Words::default(),
    };
    let mut sheet = Sheet::below(MARGIN);
    sheet.title(&title);
    sheet.paragraph("middle", 3.7, &content::rules(listing).join(" "));
    sheet.figure(&Figure::new(listing), &words, printing.has_answers);
    sheet.paragraph("middle bold", 4.5, &content::summary(listing));
    sheet.ranks(&content::ranks(listing));
    if words.count() > 0 {
        sheet.words(&words);
    } else if !printing.has_answers {
        sheet.blanks();
    }

    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" width={ (WIDTH) "mm" } height={ (HEIGHT) "mm" }
            viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } class=(listing.solution.puzzle().name()) {
            title { (title) }
            style { "\n" (PreEscaped(STYLE)) (PreEscaped(figure::STYLE)) }
            rect width="100%" height="100%" fill="white" {} "\n"
            @for element in &sheet.elements { (element) }
        }
    };
    writeln!(out, "{}", markup.into_string())
}

impl Sheet {
    fn below(y: f64) -> Self {
        Self { elements: Vec::new(), y }
    }

    fn text(&mut self, class: &str, x: f64, size: f64, text: &str) {
        self.elements.push(Pen::PLAIN.text(class, (x, self.y), size, text));
    }

    fn rule(&mut self) {
        self.elements.push(Pen::PLAIN.line("rule", (MARGIN, self.y), (WIDTH - MARGIN, self.y)));
    }

    /// A long title shrinks, then wraps, and at last is cut short.
    fn title(&mut self, title: &str) {
        const MOST_LINES: usize = 3;
        let size = (0.99 * MEASURE / typeset::width(title)).clamp(6.0, 10.0);
        let mut lines = typeset::wrapped(title, MEASURE / size);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines[MOST_LINES - 1].push('…');
        }
        for line in lines {
            self.y += size * 1.15;
            self.text("middle title", WIDTH / 2.0, size, &line);
        }
        self.y += 4.5;
        self.rule();
        self.y += 1.5;
    }

    fn paragraph(&mut self, class: &str, size: f64, text: &str) {
        for line in typeset::balanced(text, MEASURE / size) {
            self.y += size * LEADING;
            self.text(class, WIDTH / 2.0, size, &line);
        }
    }

    /// The puzzle takes the room that its words can spare. A large one takes more, to be legible.
    fn figure(&mut self, figure: &Figure<'_>, words: &Words, is_key: bool) {
        let ((width, height), (comfortable, largest)) = (figure.size(), figure.cell_sizes());
        let words_end = Self::below(self.y).with_words(words, WORD_SIZES[0]).0.y;
        let usual = (BOTTOM - words_end - AROUND_FIGURE).clamp(72.0, 130.0);
        let kept_back = AROUND_FIGURE + if words.count() > 0 { 20.0 } else { 0.0 };
        let wanted = (usual / height).clamp(1.4 * comfortable, largest);
        let scale = wanted.min(MEASURE / width).min((BOTTOM - kept_back - self.y) / height);
        let origin = ((WIDTH - width * scale) / 2.0, self.y + 7.0);
        self.elements.push(figure.draw(Pen { origin, scale }, is_key));
        self.y = origin.1 + height * scale + 2.0;
    }

    /// Each rank's points, over its name.
    fn ranks(&mut self, ranks: &[(&str, u64)]) {
        let pitch = (MEASURE / ranks.len() as f64).min(26.0);
        let first = (WIDTH - pitch * (ranks.len() as f64 - 1.0)) / 2.0;
        for (place, (name, points)) in ranks.iter().enumerate() {
            let pen = Pen::PLAIN.moved((first + pitch * place as f64, self.y));
            self.elements.push(pen.text("middle note", (0.0, 6.5), 3.1, name));
            self.elements.push(pen.text("middle heading", (0.0, 11.5), 4.5, &points.to_string()));
        }
        self.y += if ranks.is_empty() { 4.5 } else { 15.5 };
    }

    /// Lines to write on, down to the foot of the page.
    fn blanks(&mut self) {
        let (columns, gap, spacing) = (4, 7.0, 10.0);
        let pitch = (MEASURE + gap) / f64::from(columns);
        while self.y + spacing <= BOTTOM {
            self.y += spacing;
            for left in (0..columns).map(|column| MARGIN + pitch * f64::from(column)) {
                let line = Pen::PLAIN.line("blank", (left, self.y), (left + pitch - gap, self.y));
                self.elements.push(line);
            }
        }
    }

    /// As many of the words as are legible, and how many more there are.
    fn words(&mut self, words: &Words) {
        self.rule();
        let [larger @ .., smallest] = WORD_SIZES;
        let set = |size| Self::below(self.y + 1.0).with_words(words, size);
        let whole = larger.into_iter().map(set).find(|&(_, shown)| shown == words.count());
        let (list, shown) = whole.unwrap_or_else(|| set(smallest));
        self.elements.extend(list.elements);

        let more = (shown < words.count()).then(|| {
            let more = counted(words.count() - shown, "more word");
            format!("No room for {more}: --format html has them all")
        });
        let notes = Vec::from_iter(more.as_deref().into_iter().chain(words.legend.iter().copied()));
        if !notes.is_empty() {
            self.y = list.y + 6.0;
            self.text("note", MARGIN, 2.8, &notes.join(" · "));
        }
    }

    /// Sets the words at this size until the page is full, and counts them.
    fn with_words(mut self, words: &Words, size: f64) -> (Self, usize) {
        let headings = words.sections().filter_map(|section| section.heading.as_ref());
        let indent = headings.map(|text| typeset::width(text)).fold(0.0, f64::max) * size * 1.25;
        let mut shown = 0;
        for section in &words.usual {
            shown += self.section(section, "word", indent, size);
        }
        if !words.rare.is_empty() && self.lines_left(size) >= 3 {
            self.y += size * LEADING * 1.6;
            self.text("heading", MARGIN, size, RARE_HEADING);
            for section in &words.rare {
                shown += self.section(section, "rare", indent, size);
            }
        }
        (self, shown)
    }

    /// Sets what fits of a section in columns, beside its heading, and counts it.
    fn section(&mut self, section: &Section, class: &str, indent: f64, size: f64) -> usize {
        let (room, gap) = ((MEASURE - indent) / size, 1.0);
        let mut entries =
            Vec::from_iter(section.entries.iter().filter(|entry| entry.width <= room));
        let pitch = content::widest(entries.iter().copied()) + gap;
        let columns = (((room + gap) / pitch) as usize).max(1);
        entries.truncate(columns * self.lines_left(size));
        if entries.is_empty() {
            return 0;
        }

        let (rows, line) = (entries.len().div_ceil(columns), size * LEADING);
        let pen = Pen::PLAIN.moved((MARGIN, self.y + 1.4 * line));
        let heading = section.heading.as_ref();
        self.elements.extend(heading.map(|text| pen.text("heading", (0.0, 0.0), size, text)));
        for (place, Entry { text, points, uses_all, .. }) in entries.iter().enumerate() {
            let at = (indent + pitch * size * (place / rows) as f64, line * (place % rows) as f64);
            let label = points.map_or_else(|| text.clone(), |points| format!("{text} {points}"));
            self.elements.push(pen.text(if *uses_all { "bold" } else { class }, at, size, &label));
        }
        self.y += line * (rows as f64 + 0.4);
        entries.len()
    }

    /// The lines that a new section could have, above the notes at the foot.
    fn lines_left(&self, size: f64) -> usize {
        ((BOTTOM - 6.0 - self.y) / (size * LEADING) - 0.4) as usize
    }
}
