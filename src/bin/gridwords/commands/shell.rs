//! `completions` and `man`, both made from the argument definitions.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::output::{Output, Status};

pub(crate) fn completions(
    shell: Shell,
    mut definition: Command,
    out: &mut Output,
) -> Result<Status> {
    // Write to memory first, since `clap_complete` panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition, "gridwords", &mut script);
    out.write_all(&script)?;
    Ok(Status::Found)
}

/// Writes one manual page for all the commands. Left to itself, `clap_mangen` would only refer to
/// a separate page for each.
pub(crate) fn manual(definition: Command, out: &mut Output) -> Result<Status> {
    let mut page = Vec::new();
    let man = Man::new(definition.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    out.write_all(&page)?;
    write_examples(&definition, ".SH DESCRIPTION\n", out)?;
    write_commands(&definition, out)?;
    Ok(Status::Found)
}

/// Writes a section for each command under `parent`, such as `GRIDWORDS DICT BUILD`.
fn write_commands(parent: &Command, out: &mut Output) -> Result<()> {
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        if command.has_subcommands() {
            write_commands(command, out)?;
            continue;
        }
        let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let man = Man::new(command.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        writeln!(out, ".SH \"{name}\"\n{about}.")?;
        // In roff, `.SH` is a heading and `.SS` a subheading.
        write!(out, "{}", String::from_utf8(sections)?.replace("\n.SH ", "\n.SS "))?;
        write_examples(command, ".PP\n", out)?;
    }
    Ok(())
}

/// Writes the examples from a command's help, after the roff line `heading`.
fn write_examples(command: &Command, heading: &str, out: &mut Output) -> Result<()> {
    if let Some(examples) = command.get_after_help() {
        // Unescaped, these would be typeset as dashes and curly quotes, and could not be pasted.
        // `.nf` and `.fi` keep the line breaks.
        let literal = examples.to_string().replace('-', r"\-").replace('\'', r"\(aq");
        writeln!(out, "{heading}.nf\n{literal}\n.fi")?;
    }
    Ok(())
}
