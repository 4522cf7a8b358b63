//! One run of a program, under limits, that leaves no process behind.

use super::scratch::ScratchFolder;
use crate::failure::Failure;
use crate::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);
/// How often the folder is measured while the program runs.
const MEASURE_EVERY: Duration = Duration::from_millis(5);

/// Programs run in a group of their own, which Ctrl-C does not reach; so catch it, and unwind.
/// On Linux, also adopt the processes that they leave behind.
pub fn prepare_clean_up() {
    interrupt::catch();
    // If this fails, judging still works; only the clean-up is less thorough.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// On the wall clock.
    pub time: Duration,
    /// Bytes on standard output.
    pub printed: u64,
    /// Bytes added to the scratch folder.
    pub written: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited,
    Crash,
    TimeLimit,
    OutputLimit,
}

impl End {
    /// The verdict, unless the program simply finished.
    pub fn verdict(self) -> Option<&'static str> {
        match self {
            End::Exited => None,
            End::Crash => Some("crash"),
            End::TimeLimit => Some("time-limit"),
            End::OutputLimit => Some("output-limit"),
        }
    }
}

pub enum Event {
    Output(Vec<u8>),
    End(End),
}

pub struct Run<'a> {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    deadline: Instant,
    /// What it may still print, and all that it may write.
    limits: Limits,
    folder: &'a ScratchFolder,
    last_measured: Instant,
    status: Option<ExitStatus>,
}

impl<'a> Run<'a> {
    /// The caller has said where stderr goes.
    pub fn start(
        mut command: Command,
        folder: &'a ScratchFolder,
        limits: Limits,
    ) -> io::Result<Self> {
        command.current_dir(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let (mut stdin, mut stdout) = pipes.expect("both were piped above");

        // Each pipe has a thread, so that a program that neither reads nor writes cannot block us.
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        let (read, output) = mpsc::sync_channel(8);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = stdout.read(&mut buffer)
                && read.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let deadline = Instant::now() + limits.time;
        Ok(Run {
            child,
            input: Some(input),
            output,
            deadline,
            limits,
            folder,
            last_measured: Instant::now(),
            status: None,
        })
    }

    pub fn send(&self, text: String) {
        // A program that has closed its input is judged by what it does next.
        let _ = self.input.as_ref().map(|input| input.send(text.into_bytes()));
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
                }
                self.last_measured = Instant::now();
            }
            if let Some(event) = event {
                return Ok(event);
            }
        }
    }

    /// Closes the program's input and runs it to the end. Gives the rest of what it prints.
    pub fn finish(mut self) -> Result<(End, Vec<u8>), Failure> {
        self.input = None;
        let mut output = Vec::new();
        loop {
            match self.next_event()? {
                Event::Output(bytes) => output.extend(bytes),
                Event::End(end) => return Ok((end, output)),
            }
        }
    }

    fn poll(&mut self) -> Option<Event> {
        if self.status.is_none() {
            self.status = self.child.inner_mut().try_wait().ok().flatten();
            // Its children may still hold the pipe open.
            if self.status.is_some() {
                self.kill();
            }
        }
        let late = Instant::now() > self.deadline;
        Some(match (self.output.recv_timeout(POLL), self.status) {
            (_, None) if late => Event::End(End::TimeLimit),
            (Ok(bytes), _) if bytes.len() as u64 > self.limits.printed => {
                Event::End(End::OutputLimit)
            }
            (Ok(bytes), _) => {
                self.limits.printed -= bytes.len() as u64;
                Event::Output(bytes)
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
        // Both fail only when there is nothing left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().wait();
        #[cfg(target_os = "linux")]
        kill_orphans();
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.kill();
        }
    }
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
