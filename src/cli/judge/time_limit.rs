//! Whether a process is out of time, by the processor that it has used. The wall clock would fail a
//! right program on a busy machine.

use leitai::judge::End;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

const LOOK_EVERY: Duration = Duration::from_millis(25);
/// A process that only sleeps or waits is given at least this long, beyond its limit.
const LEAST_IDLE: Duration = Duration::from_secs(1);
/// After so many times its limit, it is the machine that has failed.
const PATIENCE: u32 = 60;

pub struct TimeLimit {
    limit: Duration,
    process: Pid,
    started: Instant,
    last_look: Option<Instant>,
    /// Milliseconds, for the process and for all that it has started.
    used: HashMap<Pid, u64>,
    idle: Duration,
    system: System,
}

impl TimeLimit {
    pub fn start(process: u32, limit: Duration) -> TimeLimit {
        let (process, started, system) = (Pid::from_u32(process), Instant::now(), System::new());
        TimeLimit {
            limit,
            process,
            started,
            last_look: None,
            used: HashMap::new(),
            idle: Duration::ZERO,
            system,
        }
    }

    /// The process has printed, so any waiting so far may have been for our reply.
    pub fn note_output(&mut self) {
        self.idle = Duration::ZERO;
    }

    /// How the run must end, if it must. Until the wall clock passes the limit, nothing is measured.
    pub fn check(&mut self) -> Option<End> {
        let since = self.last_look.map_or(LOOK_EVERY, |last| last.elapsed());
        if self.started.elapsed() < self.limit || since < LOOK_EVERY {
            return None;
        }
        if !self.measure() {
            self.idle += since;
        }
        self.last_look = Some(Instant::now());
        let used = Duration::from_millis(self.used.values().sum());
        if used > self.limit || self.idle > self.limit.max(LEAST_IDLE) {
            return Some(End::TimeLimit);
        }
        (self.started.elapsed() > PATIENCE * self.limit.max(LEAST_IDLE)).then_some(End::NotJudged)
    }

    /// Returns whether any of the processes is running, or is waiting only for a processor or a disk.
    fn measure(&mut self) -> bool {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let processes = self.system.processes();
        let (mut family, mut count) = (HashSet::from([self.process]), 0);
        while std::mem::replace(&mut count, family.len()) < family.len() {
            let children = processes
                .values()
                .filter(|process| process.parent().is_some_and(|parent| family.contains(&parent)));
            family.extend(children.map(sysinfo::Process::pid).collect::<Vec<_>>());
        }
        let mut is_busy = false;
        for process in family.iter().filter_map(|id| processes.get(id)) {
            // Windows calls every process running, and only its time tells.
            let is_ready = matches!(
                process.status(),
                ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep
            );
            is_busy |= is_ready && !cfg!(windows);
            if process.thread_kind().is_none() {
                let used = process.accumulated_cpu_time();
                is_busy |=
                    self.used.insert(process.pid(), used).is_some_and(|before| before < used);
            }
        }
        is_busy
    }
}
