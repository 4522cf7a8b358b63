//! Linux's sandbox: Landlock for files and signals, and seccomp for the calls that Landlock lets by.

use super::Access;
use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::error::Error;

const LANDLOCK: ABI = ABI::V6;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

/// The network, and every way of reaching another process or outliving this one's.
const NEVER: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_bpf,
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_truncate,
];
/// `fchmodat2`, `setxattrat` and `removexattrat`, which `libc` does not name on every processor.
const NEWEST_CHANGES: [libc::c_long; 3] = [452, 463, 466];
/// Landlock does not cover changes to a file's owner, permissions, times or attributes.
const CHANGES: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
/// On x86-64, each call has a second number with this bit set.
const X32_BIT: libc::c_long = 1 << 30;

/// Confines this process and all that it starts, for good.
pub fn confine(access: &Access) -> Result<(), Box<dyn Error>> {
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(&access.writable, all))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    let guards_signals = status.ruleset == RulesetStatus::FullyEnforced;
    Ok(seccompiler::apply_filter(&refused_calls(access, guards_signals)?)?)
}

fn refused_calls(access: &Access, guards_signals: bool) -> Result<BpfProgram, Box<dyn Error>> {
    let changes = CHANGES.iter().chain(&NEWEST_CHANGES).filter(|_| !access.is_build);
    let mut calls: BTreeMap<_, _> =
        NEVER.iter().chain(changes).map(|&call| (call, Vec::new())).collect();
    let is_not = |id| SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, id);
    let on_another = vec![SeccompRule::new(vec![is_not(0)?, is_not(std::process::id().into())?])?];
    calls.insert(libc::SYS_prlimit64, on_another.clone());
    if !guards_signals {
        let signals =
            [libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo];
        calls.extend(signals.map(|call| (call, on_another.clone())));
        calls.insert(libc::SYS_pidfd_send_signal, Vec::new());
    }
    let twins = calls.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules));
    let calls = calls.into_iter().chain(twins).collect();
    let (refuse, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH);
    Ok(SeccompFilter::new(calls, SeccompAction::Allow, refuse, processor.try_into()?)?
        .try_into()?)
}
