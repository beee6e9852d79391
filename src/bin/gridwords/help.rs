//! The layout of the help. `--help` has every option, and `-h` one screen of what most people need.

use clap::{Arg, Command};

/// The headings of the main help, and the commands under each.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Solve", &["boggle", "anagram", "cube", "bee", "boxed"]),
    ("Play and referee", &["play", "check", "round"]),
    ("Make and print puzzles", &["generate", "wordsearch", "print"]),
    ("Compare boards", &["score", "optimize", "prove"]),
    ("Word lists", &["dict"]),
    ("Help", &["help", "man", "completions"]),
];

/// The options that `-h` shows for each command that has too many for a screen.
const COMMON_OPTIONS: [(&str, &str); 14] = [
    ("boggle", "dict rules min-length format sort count hints found each draw"),
    ("anagram", "dict min-length format sort top count hints found each"),
    ("cube", "dict centre no-plurals format sort count hints found each"),
    ("bee", "dict centre format sort count hints found no-answers each"),
    ("boxed", "dict words chain format top count hints found each"),
    ("play", "dict rules daily time found clean"),
    ("check", "dict rules anagram cube bee boxed draw count format"),
    ("round", "dict rules anagram cube bee boxed format"),
    ("score", "dict rules format jobs"),
    ("generate", "boards anagram cube bee boxed size min-words include clean seed format"),
    ("wordsearch", "output copies title size directions lower-case name-line message paper grid"),
    ("print", "output title book paper per-page large-print no-answers"),
    ("optimize", "dict rules size time top dice"),
    ("prove", "dict size min-points shard save merge"),
];

/// `-h` keeps this many of a command's examples.
const SHORT_EXAMPLES: usize = 3;

pub(crate) fn laid_out(mut definition: Command, is_short: bool) -> Command {
    if !is_short {
        return with_grouped_help(definition);
    }
    for (name, options) in COMMON_OPTIONS {
        definition = definition.mut_subcommand(name, |command| shortened(command, options));
    }
    with_command_names(definition)
}

/// The main `-h`: a line for each group of commands, and the first examples.
fn with_command_names(definition: Command) -> Command {
    let heading = *definition.get_styles().get_header();
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n\n");
    for (title, names) in GROUPS {
        template += &format!("{heading}{title}:{heading:#} {}\n", names.join(", "));
    }
    let after_help = definition.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = after_help.split("\n\n").next().unwrap_or_default();
    template +=
        &format!("\n{examples}\n\n--help says more, and COMMAND -h gives the usual options.\n");
    definition.help_template(template)
}

/// `command` with only its arguments and these `options`, under one heading.
fn shortened(command: Command, options: &str) -> Command {
    let after_help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = after_help.lines().filter(|line| line.starts_with("  gridwords"));
    let examples = Vec::from_iter(examples.take(SHORT_EXAMPLES)).join("\n");
    let is_rare = |argument: &Arg| {
        argument.get_long().is_some_and(|long| !options.split(' ').any(|common| common == long))
    };
    command.after_help(format!("Examples:\n{examples}\n\n--help lists every option.")).mut_args(
        |argument| {
            let is_hidden = is_rare(&argument);
            argument.hide(is_hidden).help_heading(None)
        },
    )
}

/// clap lists all commands under one heading, so the main help has a template of its own.
fn with_grouped_help(definition: Command) -> Command {
    let heading = *definition.get_styles().get_header();
    let literal = *definition.get_styles().get_literal();
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (title, names) in GROUPS {
        template += &format!("\n{heading}{title}:{heading:#}\n");
        for command in names.iter().filter_map(|name| definition.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            template += &format!("  {literal}{:<11}{literal:#}  {about}\n", command.get_name());
        }
    }
    template += &format!("\n{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    definition.help_template(template)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::definition;

    #[test]
    fn the_help_has_every_command_in_one_group() {
        let definition = definition();
        let mut defined = Vec::from_iter(definition.get_subcommands().map(Command::get_name));
        let mut grouped = GROUPS.map(|(_, names)| names).concat();
        defined.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, defined);
    }

    #[test]
    fn the_short_help_names_real_options_and_fits_a_screen() {
        let mut definition = laid_out(definition(), true);
        assert!(definition.render_help().to_string().lines().count() <= 24);
        for (name, options) in COMMON_OPTIONS {
            let help = definition.find_subcommand_mut(name).unwrap().render_help().to_string();
            assert!(help.lines().count() <= 30, "{help}");
            let (listed, _) = help.split_once("Examples:").unwrap();
            for option in options.split(' ') {
                assert!(listed.contains(&format!("--{option}")), "{name} has no --{option}");
            }
        }
    }
}
