//! One run of a program, under limits, that leaves no process behind.

use super::sandbox::{Access, Sandbox};
use super::scratch::ScratchFolder;
use super::time_limit::TimeLimit;
use crate::failure::{Failure, InFile};
use crate::files::decode_lossily;
use crate::interrupt;
use leitai::judge::End;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The stack size of every program, in bytes.
pub const STACK: u64 = 64 << 20;
const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: u64::MAX, printed: 1 << 24, written: u64::MAX };
/// Of standard error, this many bytes are kept from the start, and at least as many from the end.
const STDERR_KEPT: usize = 1 << 16;
/// A process that escaped may hold a stream open for ever. This is long enough for a busy machine.
const ESCAPEE_WAIT: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(2);
/// How often the folder and the memory are measured while the program runs.
const MEASURE_EVERY: Duration = Duration::from_millis(5);

/// How many processes of ours are running, on all threads.
static RUNNING: Mutex<usize> = Mutex::new(0);

/// Programs run in a group of their own, which Ctrl-C does not reach; so catch it, and unwind.
/// On Linux, also adopt the processes that they leave behind. They inherit the limits set here.
pub fn prepare() {
    interrupt::catch();
    #[cfg(unix)]
    for (resource, wanted) in
        [(rustix::process::Resource::Stack, STACK), (rustix::process::Resource::Core, 0)]
    {
        let mut limit = rustix::process::getrlimit(resource);
        limit.current = Some(wanted.min(limit.maximum.unwrap_or(wanted)));
        // If this fails, programs have the limit that we were given.
        let _ = rustix::process::setrlimit(resource, limit);
    }
    // If this fails, judging still works; only the clean-up is less thorough.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Runs a compiler or a similar tool, which may write in `folder` and do what `access` allows. Returns
/// both its output streams, as an error if it failed.
pub fn run_tool(
    mut command: Command,
    folder: &ScratchFolder,
    sandbox: &Sandbox,
    mut access: Access,
) -> Result<Result<String, String>, Failure> {
    // The core knows GCC's errors by their English words.
    command.env("LANGUAGE", "en");
    if sandbox.is_on() {
        command.envs(["TMPDIR", "XDG_CACHE_HOME"].map(|name| (name, folder.path())));
    }
    let program = PathBuf::from(command.get_program());
    access.writable.push(folder.path().into());
    let command = sandbox.confine(command, Access { is_build: true, ..access });
    let Finished { end, printed, stderr, .. } =
        Process::start(command, Stdio::null(), folder, TOOL_LIMITS).in_file(&program)?.finish()?;
    let tool_output = decode_lossily(&printed) + &decode_lossily(&stderr);
    Ok(match end {
        End::Exited => Ok(tool_output),
        End::TimeLimit => Err(t!("build-too-slow", "seconds": TOOL_LIMITS.time.as_secs())),
        End::NotJudged => Err("error: the compiler has failed to finish".into()),
        _ => Err(tool_output),
    })
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor.
    pub time: Duration,
    /// Bytes that the process itself has in use. Only Linux measures them.
    pub memory: u64,
    /// Bytes on standard output.
    pub printed: u64,
    /// Bytes added to the scratch folder.
    pub written: u64,
}

pub enum Event {
    Printed,
    End(End),
}

pub struct Finished {
    pub end: End,
    /// The exit status, or `None` if we stopped the process.
    pub status: Option<ExitStatus>,
    pub printed: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Process<'a> {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    printed: Vec<u8>,
    /// Delivers all of standard error at once, when the stream closes.
    stderr: Receiver<Vec<u8>>,
    time_limit: TimeLimit,
    /// When the process was seen to have ended.
    ended: Option<Instant>,
    limits: Limits,
    folder: &'a ScratchFolder,
    last_measured: Instant,
    status: Option<ExitStatus>,
    is_killed: bool,
}

impl<'a> Process<'a> {
    /// If `stdin` is a pipe, [`Process::send`] writes to it.
    pub fn start(
        mut command: Command,
        stdin: Stdio,
        folder: &'a ScratchFolder,
        limits: Limits,
    ) -> io::Result<Self> {
        command.current_dir(folder.path());
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = {
            let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
            command.spawn().inspect(|_| *running += 1)?
        };
        let (stdin, pipes) =
            (child.stdin().take(), child.stdout().take().zip(child.stderr().take()));
        let (mut stdout, errors) = pipes.expect("both were piped above");

        // Each pipe has a thread, so that a program that neither reads nor writes cannot block us.
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        if let Some(mut stdin) = stdin {
            thread::spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        }
        let (read, output) = mpsc::sync_channel(8);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = stdout.read(&mut buffer)
                && read.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (keep, stderr) = mpsc::channel();
        thread::spawn(move || keep.send(both_ends(errors)));
        Ok(Process {
            time_limit: TimeLimit::start(child.id(), limits.time),
            ended: None,
            child,
            input: Some(input),
            output,
            printed: Vec::new(),
            stderr,
            limits,
            folder,
            last_measured: Instant::now(),
            status: None,
            is_killed: false,
        })
    }

    pub fn send(&self, text: String) {
        // A program that has closed its input is judged by what it does next.
        let _ = self.input.as_ref().map(|input| input.send(text.into_bytes()));
    }

    pub fn printed(&self) -> &[u8] {
        &self.printed
    }

    /// Waits for the program to print, end or pass a limit.
    pub fn next_event(&mut self) -> Result<Event, Failure> {
        loop {
            interrupt::check()?;
            let event = self.poll();
            if matches!(event, Some(Event::End(_))) || self.last_measured.elapsed() > MEASURE_EVERY
            {
                if self.folder.growth() > self.limits.written {
                    return Ok(Event::End(End::OutputLimit));
                } else if !self.is_killed && peak_memory(self.child.id()) > self.limits.memory {
                    return Ok(Event::End(End::MemoryLimit));
                }
                self.last_measured = Instant::now();
            }
            if let Some(event) = event {
                return Ok(event);
            }
        }
    }

    pub fn finish(mut self) -> Result<Finished, Failure> {
        self.input = None;
        loop {
            if let Event::End(end) = self.next_event()? {
                return Ok(self.stop(end));
            }
        }
    }

    pub fn stop(mut self, end: End) -> Finished {
        self.kill();
        let stderr = self.stderr.recv_timeout(ESCAPEE_WAIT).unwrap_or_default();
        Finished { end, status: self.status, printed: std::mem::take(&mut self.printed), stderr }
    }

    fn poll(&mut self) -> Option<Event> {
        if self.status.is_none() {
            self.status = self.child.inner_mut().try_wait().ok().flatten();
            // Its children may still hold the pipe open.
            if self.status.is_some() {
                self.kill();
                self.ended = Some(Instant::now());
            } else if let Some(end) = self.time_limit.check() {
                return Some(Event::End(end));
            }
        }
        let late = self.ended.is_some_and(|ended| ended.elapsed() > ESCAPEE_WAIT);
        Some(match (self.output.recv_timeout(POLL), self.status) {
            (Ok(bytes), _) => {
                self.printed.extend(bytes);
                self.time_limit.note_output();
                let floods = self.printed.len() as u64 > self.limits.printed;
                if floods { Event::End(End::OutputLimit) } else { Event::Printed }
            }
            (Err(error), Some(status)) if late || error == RecvTimeoutError::Disconnected => {
                Event::End(if status.success() { End::Exited } else { End::Crash })
            }
            (Err(RecvTimeoutError::Disconnected), _) => {
                thread::sleep(POLL / 4);
                return None;
            }
            (Err(RecvTimeoutError::Timeout), _) => return None,
        })
    }

    fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        // Both fail only when there is nothing left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().wait();
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        // While another thread has a child, an orphan cannot be told from it.
        #[cfg(target_os = "linux")]
        if *running == 0 {
            kill_orphans();
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Reads a stream, dropping the middle of a long one. That keeps a first error and a traceback.
fn both_ends(mut stream: impl Read) -> Vec<u8> {
    let mut kept = Vec::new();
    while let Ok(1..) = (&mut stream).take(STDERR_KEPT as u64).read_to_end(&mut kept) {
        if kept.len() > 3 * STDERR_KEPT {
            kept.drain(STDERR_KEPT..2 * STDERR_KEPT);
        }
    }
    kept
}

/// The process's peak memory in bytes, or 0 on a system without `/proc`.
fn peak_memory(id: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let sizes = status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:").or(line.strip_prefix("VmRSS:")));
    let kib = sizes.filter_map(|size| size.split_whitespace().next()?.parse::<u64>().ok());
    kib.max().unwrap_or(0) << 10
}

/// A process that left its group comes to us, the subreaper, once its parent is dead.
#[cfg(target_os = "linux")]
fn kill_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, wait, waitpid};

    let us = std::process::id().to_string();
    let our_child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == us).then_some(pid)
    };
    // Waiting fails once we have no children at all.
    while wait(WaitOptions::NOHANG).is_ok() {
        let Ok(entries) = std::fs::read_dir("/proc") else { return };
        for pid in entries.flatten().filter_map(our_child) {
            if kill_process(pid, Signal::KILL).is_err() {
                return;
            }
            let _ = waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
