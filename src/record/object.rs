//! A record's JSON, as members that are taken out by name.
//!
//! A record may be spread over several lines, as `jq` prints it. As with a JSON board, it may have
//! comments and a Markdown code fence around it.
//!
//! A member that nobody takes is the user's own, such as `date`, or a result, such as `count`. It is
//! ignored, unless it is so like a known one that it must have been meant as that: `center`, `Clean`.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::error::{Error, Result, quoted};

/// The names of options that are not members, and what a record has instead.
const OPTIONS: [(&str, &str); 7] = [
    ("center", "use \"centre\""),
    ("dict", "use \"dictionary\""),
    ("exclude", "cut those words from \"answers\", or give --exclude"),
    ("anagram", "use \"game\""),
    ("cube", "use \"game\""),
    ("bee", "use \"game\""),
    ("boxed", "use \"game\""),
];

/// A shorter name is one letter from too many others: `game` from `name`, or `size` from `site`.
const SHORTEST_NAME_WITH_SLIPS: usize = 5;

/// Whether `text` is meant as a record. A title such as `{Sunday}` above a board is not one.
pub fn is_record(text: &str) -> bool {
    // `score` asks this of every board, so first rule out nearly all of them quickly.
    if memchr::memchr(b'{', text.as_bytes()).is_none() {
        return false;
    }
    let first_line = text.lines().find(|line| !is_decoration(line)).unwrap_or_default();
    let Some(inside) = first_line.trim().strip_prefix('{') else { return false };
    inside.is_empty() || inside.trim_start().starts_with(['"', '}'])
}

/// A blank line, a comment or a code fence.
fn is_decoration(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with('#') || line.starts_with("```")
}

/// `text` with empty lines in place of its decoration, which keeps the line numbers.
pub(super) fn undecorated(text: &str) -> String {
    let lines = text.lines().map(|line| if is_decoration(line) { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

pub(super) struct Object<'a> {
    json: &'a str,
    /// The members that have not been taken.
    members: Vec<(String, &'a RawValue)>,
    /// Every name that has been asked for.
    known_names: Vec<&'static str>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(json: &'a str) -> Result<Self> {
        let mut deserializer = serde_json::Deserializer::from_str(json.trim_end());
        let members =
            deserializer.deserialize_map(MemberList).map_err(|error| invalid_json(&error))?;
        deserializer.end().map_err(|error| {
            let cause =
                "there is more after the first record: give just one, or --each when solving";
            Error::invalid(cause).on_line(error.line())
        })?;
        Ok(Self { json, members, known_names: Vec::new() })
    }

    /// The line on which it begins.
    pub(super) fn line(&self) -> usize {
        self.line_of(self.json.trim_start())
    }

    /// The value of a member, or `None` if it is missing or `null`. If it is of the wrong kind, the
    /// error says that it must be `kind`.
    pub(super) fn take<T: Deserialize<'a>>(
        &mut self,
        name: &'static str,
        kind: &str,
    ) -> Result<Option<T>> {
        self.known_names.push(name);
        let taken: Vec<_> = self.members.extract_if(.., |(given, _)| given == name).collect();
        match taken[..] {
            [] => Ok(None),
            [(_, value)] => serde_json::from_str(value.get())
                .map_err(|_| self.error_at(value, format!("\"{name}\" must be {kind}"))),
            [.., (_, last)] => Err(self.error_at(last, format!("\"{name}\" is given twice"))),
        }
    }

    pub(super) fn take_text(&mut self, name: &'static str) -> Result<Option<String>> {
        self.take(name, "text")
    }

    pub(super) fn take_flag(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.take(name, "true or false")?.unwrap_or(false))
    }

    /// The one of `choices` whose name, in any case, is the member's value.
    pub(super) fn take_choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>> {
        let Some(value) = self.take::<&RawValue>(name, "text")? else { return Ok(None) };
        let written: String =
            serde_json::from_str(value.get()).unwrap_or_else(|_| value.to_string());
        if let Some(&choice) =
            choices.iter().find(|&&choice| name_of(choice).eq_ignore_ascii_case(&written))
        {
            return Ok(Some(choice));
        }
        let names = Vec::from_iter(choices.iter().copied().map(name_of)).join(", ");
        Err(self.error_at(
            value,
            format!("\"{name}\" must be one of {names}, not {}", quoted(&written)),
        ))
    }

    /// Refuses any member that is left and looks like one of those that were asked for.
    pub(super) fn check_for_misspellings(&self) -> Result<()> {
        for (given, value) in &self.members {
            let advice = if let Some(name) =
                self.known_names.iter().find(|name| is_like(given, name))
            {
                format!("use \"{name}\"")
            } else if let Some((_, advice)) = OPTIONS.iter().find(|(name, _)| is_like(given, name))
            {
                (*advice).to_owned()
            } else {
                continue;
            };
            let cause = format!("a record has no member {}: {advice}", quoted(given));
            return Err(self.error_at(value, cause));
        }
        Ok(())
    }

    fn error_at(&self, value: &RawValue, cause: String) -> Error {
        Error::invalid(cause).on_line(self.line_of(value.get()))
    }

    /// `part` must be a slice of the object's JSON.
    fn line_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.json.as_ptr().addr();
        1 + self.json[..offset].matches('\n').count()
    }
}

/// Whether `given` is `name` but for its case, its hyphens, and one slip. In a short name, that slip
/// must be letters swapped or doubled.
fn is_like(given: &str, name: &str) -> bool {
    let [given, name] = [given, name].map(|text| text.to_lowercase().replace(['-', '_', ' '], ""));
    let has_same_letters = name.chars().all(|letter| given.contains(letter))
        && given.chars().all(|letter| name.contains(letter));
    let may_slip = has_same_letters || name.len() >= SHORTEST_NAME_WITH_SLIPS;
    may_slip && given.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(&given, &name) <= 1
}

/// Reads an object as a list. A map would drop a member that is given twice.
struct MemberList;

impl<'de> Visitor<'de> for MemberList {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = map.next_entry()? {
            members.push(member);
        }
        Ok(members)
    }
}

fn invalid_json(error: &serde_json::Error) -> Error {
    let cause = match error.classify() {
        Category::Eof => "the record is cut short".to_owned(),
        _ => format!("the record is not valid JSON at column {}", error.column()),
    };
    Error::invalid(cause).on_line(error.line().max(1))
}
