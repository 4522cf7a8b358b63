//! Runs a program once, as the judge requests.

use super::command_line::CommandLine;
use super::process::{Event, Finished, Limits, Process};
use super::sandbox::{Access, Sandbox};
use super::scratch::ScratchFolder;
use crate::failure::{Failure, InFile};
use crate::files::decode_lossily;
use leitai::judge::source::{self, Family, Language};
use leitai::judge::{Diagnostic, End, INPUT_NAME, Request, Run};
use leitai::problem::{Interactive, Referee, Response};
use leitai::settings::Named;
use std::fs::File;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

/// How to start a program.
pub struct Launch {
    pub line: CommandLine,
    /// Whether the file that starts is a student's, and not the user's own program or interpreter.
    pub is_students: bool,
    /// The name by which a traceback or a sanitizer knows its source, if we know it.
    pub source_name: Option<String>,
    pub sandbox: Sandbox,
    /// What it may do outside the run's own folder.
    pub access: Access,
}

pub struct Runner {
    /// The interactive problem that referees a live run.
    pub interactive: Option<&'static dyn Interactive>,
}

impl Runner {
    /// A student's file that cannot start counts as a crash. If the user's own command cannot
    /// start, the call fails.
    pub fn run(&self, launch: &Launch, request: &Request) -> Result<Run, Failure> {
        let mut folder = ScratchFolder::new()?;
        let (referee, stdin) = match self.interactive.filter(|_| request.is_live) {
            Some(problem) => (
                Some(problem.referee(&request.input).in_file(Path::new(INPUT_NAME))?),
                Stdio::piped(),
            ),
            None => {
                // As on a judge, standard input is a file, which has a size.
                let path = folder.add(&request.input_file, &request.input)?;
                let file =
                    request.has_stdin.then(|| File::open(&path).in_file(&path)).transpose()?;
                (None, file.map_or(Stdio::null(), Stdio::from))
            }
        };
        let mut command = launch.line.prepare(&mut folder)?;
        for (name, value) in &request.environment {
            command.env(name, value.to_string());
        }
        let mut access = launch.access.clone();
        access.writable.push(folder.path().into());
        let (command, limits) = (launch.sandbox.confine(command, access), limits_of(request));
        let process = match Process::start(command, stdin, &folder, limits) {
            Err(_) if launch.is_students => return Ok(Run { end: End::Crash, ..Run::default() }),
            started => started.in_file(launch.line.program())?,
        };
        let Finished { end, status, printed, stderr } = match referee {
            Some(mut referee) => play(process, &mut *referee)?,
            None => process.finish()?,
        };
        if end == End::NotJudged {
            return Ok(Run { end, fault: Some(Diagnostic::new("stalled", "")), ..Run::default() });
        }
        let stderr = as_main(&decode_lossily(&stderr), launch.source_name.as_deref());
        let has_crashed = end == End::Crash;
        let reported = |language: &Language| match language.descriptor().family {
            // A traceback from a program that went on to finish is one that it printed itself.
            Family::Python if !has_crashed => None,
            Family::Python | Family::C => source::fault(*language, &stderr),
        };
        // The language may be unknown. A report that names a line of its main file is the right one.
        let fault = Language::ALL.iter().filter_map(reported).max_by_key(|fault| fault.line);
        let fault = fault.or_else(|| status.filter(|_| has_crashed).and_then(fault_of));
        let is_out_of_memory = fault.as_ref().is_some_and(|fault| {
            fault.text == "MemoryError" || fault.tool_output.contains("std::bad_alloc")
        });
        let end = if is_out_of_memory { End::MemoryLimit } else { end };
        Ok(Run {
            end,
            printed: decode_lossily(&printed),
            files: folder.written(limits.written),
            fault,
        })
    }
}

fn limits_of(Request { limits, .. }: &Request) -> Limits {
    Limits {
        time: Duration::from_millis(limits.time_ms.into()),
        memory: u64::from(limits.memory_mib) << 20,
        printed: limits.output_bytes.into(),
        written: limits.output_bytes.into(),
    }
}

/// Replaces the file `name` in a tool's output with the main file name that the core looks for.
pub fn as_main(tool_output: &str, name: Option<&str>) -> String {
    match name.and_then(|name| Some((name, Language::of_file(name)?))) {
        Some((name, language)) => tool_output.replace(name, language.descriptor().main_file),
        None => tool_output.into(),
    }
}

/// Answers the program line by line, until the game is over or the program ends.
fn play(mut process: Process, referee: &mut dyn Referee) -> Result<Finished, Failure> {
    let mut answered = 0;
    loop {
        if let Event::End(end) = process.next_event()? {
            return Ok(process.stop(end));
        }
        while let Some(length) =
            process.printed()[answered..].iter().position(|&byte| byte == b'\n')
        {
            let response =
                referee.respond(&String::from_utf8_lossy(&process.printed()[answered..][..length]));
            answered += length + 1;
            match response {
                Response::Say(text) => process.send(text),
                Response::End(text) => {
                    process.send(text);
                    return process.finish();
                }
                Response::Foul => return Ok(process.stop(End::Exited)),
                // It may be the first line of endless output, which has a verdict of its own.
                Response::BadLine => return process.finish(),
            }
        }
    }
}

/// The fault that an exit status or a signal indicates.
fn fault_of(status: ExitStatus) -> Option<Diagnostic> {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None::<i32>;
    // SIGABRT, SIGFPE and SIGSEGV, and the statuses that Windows has for such faults.
    let (code, text) = match (signal, status.code().map(i32::cast_unsigned)) {
        (Some(6), _) | (_, Some(0xc000_0409)) => ("abort", String::new()),
        (Some(8), _) | (_, Some(0xc000_0094)) => ("divide-by-zero", String::new()),
        (Some(11), _) | (_, Some(0xc000_0005)) => ("bad-address", String::new()),
        (_, Some(0xc000_00fd)) => ("stack", String::new()),
        _ => ("exit-status", status.code()?.to_string()),
    };
    Some(Diagnostic { code: code.into(), text, ..Diagnostic::default() })
}
