//! The command line, with its help and its errors in the user's language.

use crate::failure::Failure;
use crate::{console, language};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use leitai::game::{self, GAMES, Game};
use leitai::problem::CustomProblem;
use leitai::problem::{Format, TestSet};
use leitai::settings::Named;
use std::ffi::OsString;
use std::path::PathBuf;

/// `--lang`, found before parsing so that the parser's own errors can use it.
pub fn language(words: &[OsString]) -> Option<String> {
    let mut words = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(String::from).or_else(|| words.next().map(String::from))
}

/// Parses the command line. Returns `None` after printing the help or the version.
pub fn parse(words: Vec<OsString>) -> Result<Option<ArgMatches>, Failure> {
    // The first try leaves out the help texts, so that a valid call never loads the catalogue.
    if let Ok(matches) = command().try_get_matches_from(&words) {
        return Ok(Some(matches));
    }
    match described(command()).try_get_matches_from(words) {
        Ok(matches) => Ok(Some(matches)),
        Err(error) if !error.use_stderr() => {
            console::print(|out| write!(out, "{error}")).map(|()| None)
        }
        Err(error) => Err(Failure::Message(explain(&error))),
    }
}

/// The value of an argument that is required or has a default.
pub fn value<'a, T: Clone + Send + Sync + 'static>(args: &'a ArgMatches, id: &str) -> &'a T {
    args.get_one(id).expect("clap supplies required and defaulted arguments")
}

pub fn game(args: &ArgMatches) -> &'static dyn Game {
    listed_game(args).expect("clap admits only the games of the list")
}

/// The game named on the command line, or `None` for `custom`, which only `judge` accepts.
pub fn listed_game(args: &ArgMatches) -> Option<&'static dyn Game> {
    game::named(value::<String>(args, "game")).ok()
}

/// Warns, in the words of `why`, of each flag in `ids` that was typed but has no effect.
pub fn note_unused(args: &ArgMatches, ids: &[&str], why: impl Fn(String) -> String) {
    let typed = ids.iter().filter(|id| args.value_source(id) == Some(ValueSource::CommandLine));
    typed.for_each(|id| console::log_note(&why(format!("--{id}"))));
}

fn command() -> Command {
    let flag = |id: &'static str| Arg::new(id).long(id).action(ArgAction::SetTrue);
    let option = |id: &'static str, name: &'static str| Arg::new(id).long(id).value_name(name);
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let positional = |id: &'static str, name: &'static str| path(Arg::new(id).value_name(name));
    let game = |names: &[&'static str]| {
        Arg::new("game").value_name("GAME").required(true).value_parser(names.to_vec())
    };
    let names = |wanted: fn(&dyn Game) -> bool| -> Vec<_> {
        GAMES.iter().filter(|game| wanted(**game)).map(|game| game.name()).collect()
    };
    let any_game = game(&names(|_| true));
    let answer_game = game(&names(|game| game.batch().is_some()));
    let interactive = names(|game| game.interactive().is_some());
    let rules = path(option("rules", "FILE"));
    let roster = path(option("roster", "FILE"));
    let out = path(option("out", "PATH")).required(true);
    let cases = option("cases", "NUMBER").value_parser(value_parser!(u8).range(1..=100));
    let set = [
        option("seed", "NUMBER").value_parser(value_parser!(u32)).default_value("1"),
        option("count", "NUMBER")
            .value_parser(value_parser!(u8).range(1..=TestSet::LARGEST_SIZE as i64))
            .default_value(TestSet::USUAL_SIZE.to_string()),
        flag("any-reading"),
    ];
    let marking = [
        flag("json"),
        path(option("csv", "FILE")),
        flag("strict"),
        roster.clone(),
        flag("latest"),
        option("page", "URL").default_value("index.html"),
    ];
    let subcommands = [
        Command::new("solve").args([
            any_game.clone(),
            positional("file", "FILE"),
            option("id", "NUMBER"),
            flag("trace"),
            rules.clone(),
        ]),
        Command::new("check")
            .args([
                answer_game.clone(),
                positional("input", "INPUT").required(true),
                positional("outputs", "OUTPUT").num_args(1..).required(true),
            ])
            .args(&marking)
            .args([
                rules.clone(),
                flag("dealt"),
                cases.clone().requires("dealt"),
                flag("steps").conflicts_with_all(["dealt", "csv", "roster"]),
            ])
            .arg(option("case", "NUMBER").value_parser(value_parser!(usize)).default_value("1")),
        Command::new("judge")
            .args([
                game(&[names(|_| true), vec![CustomProblem::NAME]].concat()),
                path(option("tests-folder", "PATH").long("tests")),
                positional("source", "SOURCE").conflicts_with_all(["each", "program"]),
                path(option("each", "PATH")),
                option("build", "COMMAND").requires("each"),
            ])
            .arg(
                Arg::new("program")
                    .value_name("PROGRAM")
                    .num_args(1..)
                    .last(true)
                    .value_parser(value_parser!(OsString))
                    .required_unless_present_any(["each", "source"]),
            )
            .args([
                option("problem", "NAME"),
                option("files", "NAME"),
                option("time-limit", "MS").value_parser(value_parser!(u32).range(1..=600_000)),
                option("memory-limit", "MIB").value_parser(value_parser!(u32).range(1..=65_536)),
                option("output-limit", "KIB").value_parser(value_parser!(u32).range(1..=131_072)),
                flag("exact"),
                flag("no-sandbox"),
            ])
            .args(&marking)
            .args(&set)
            .arg(&rules),
        Command::new("tests")
            .args([
                any_game.clone(),
                option("format", "FORMAT")
                    .value_parser(Format::NAMES.to_vec())
                    .default_value("plain"),
                out.clone(),
                rules.clone(),
            ])
            .args(&set),
        Command::new("deal").args([
            answer_game.clone(),
            roster.required(true),
            option("class-seed", "TEXT").required(true),
            cases,
            out,
            rules,
        ]),
        Command::new("header")
            .args([game(&interactive).required(false).default_value(interactive[0]), flag("save")]),
    ];
    Command::new("leitai")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_required(true)
        .subcommands(subcommands)
        .arg(option("lang", "TAG").global(true).value_parser(language::TAGS).ignore_case(true))
        .arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help))
        .arg(Arg::new("version").short('V').long("version").action(ArgAction::Version))
}

/// Adds the help: `help-<command>` and `help-<argument>`. clap's own words are all replaced.
fn described(command: Command) -> Command {
    let describe = |arg: Arg| {
        let choices: Vec<_> =
            arg.get_possible_values().iter().map(|v| v.get_name().to_owned()).collect();
        let mut help = t!(format!("help-{}", arg.get_id()));
        if arg.get_action().takes_values() && !choices.is_empty() {
            help = t!("help-with-choices", "help": help, "choices": choices.join(" | "));
        }
        if let [default] = arg.get_default_values() {
            help = t!("help-with-default", "help": help, "default": default.to_string_lossy());
        }
        let takes_values = arg.get_action().takes_values();
        let heading = if arg.is_positional() { t!("help-arguments") } else { t!("help-options") };
        arg.help(help)
            .help_heading(heading)
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    };
    let about = t!(format!("help-{}", command.get_name()));
    command
        .about(about)
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", t!("help-usage")))
        .subcommand_help_heading(t!("help-commands"))
        .mut_args(describe)
        .mut_subcommands(described)
}

fn explain(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let choices = context(ContextKind::ValidValue);
    let problem = match error.kind() {
        ErrorKind::MissingSubcommand => t!("usage-no-command"),
        ErrorKind::InvalidSubcommand => {
            t!("usage-unknown", "arg": context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => t!("usage-unknown", "arg": arg),
        ErrorKind::MissingRequiredArgument => t!("usage-missing", "arg": arg),
        ErrorKind::ArgumentConflict => {
            t!("usage-conflict", "arg": arg, "other": context(ContextKind::PriorArg))
        }
        _ if value.is_empty() => t!("usage-no-value", "arg": arg),
        _ if choices.is_empty() => t!("usage-bad-value", "arg": arg, "value": value),
        _ => t!("error-bad-choice", "name": arg, "text": value, "choices": choices),
    };
    format!("{problem}\n{}", t!("usage-hint"))
}
