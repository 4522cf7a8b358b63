//! Where compilers and interpreters keep their own files.

use regex_lite::Regex;
use std::env;
use std::path::{Path, PathBuf};

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /snap /proc \
    /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm";
/// Of `/etc`, what programs read as they start.
const SETTINGS: &str = r"^(ld[.-].*|alternatives|local(time|e.*)|timezone|passwd|group|nsswitch.conf|os-release|(python|java|perl|php|mono|clang).*)$";
/// The parts of an installation. The rest of its folder may be anything, as in `~/.cargo`.
const PARTS: &str = r"^(s?bin|lib.*|include|shims|versions?|plugins|installs|toolchains|conf|jre|release|pyvenv.cfg|settings.toml|.*env.d|.*-linux-.*)$";
/// Variables in which a user names folders for tools to read.
const SEARCH_PATHS: &str = "LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
    PYTHONPATH PYTHONHOME CLASSPATH JAVA_HOME NODE_PATH GOROOT";

fn entries_named(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let pattern = Regex::new(pattern).expect("a valid pattern");
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|entry| pattern.is_match(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}

/// Only full paths count, since a relative one would mean the user's own folder.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os(variable).unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect()
}

/// The system's own files, and every installation that is on `PATH`.
pub fn of_system() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM.split(' ').map(PathBuf::from).collect();
    paths.extend(entries_named(Path::new("/etc"), SETTINGS));
    paths.push("/etc/ssl/openssl.cnf".into());
    paths.extend(SEARCH_PATHS.split(' ').flat_map(folders_in));
    paths.extend(folders_in("PATH").iter().flat_map(|folder| installation_with(folder)));
    let rustup = folders_in("RUSTUP_HOME").pop().or_else(|| Some(env::home_dir()?.join(".rustup")));
    paths.extend(rustup.iter().flat_map(|folder| entries_named(folder, PARTS)));
    paths
}

/// The program itself, and the installations in which it and the file that it links to lie.
pub fn installation_of(program: &Path) -> Vec<PathBuf> {
    let places = [program.to_owned()].into_iter().chain(program.canonicalize());
    let installations = places.filter_map(|place| Some(installation_with(place.parent()?)));
    installations.flatten().chain([program.to_owned()]).collect()
}

/// Nothing unless `programs` is a folder such as `bin`.
fn installation_with(programs: &Path) -> Vec<PathBuf> {
    let is_of_programs = ["bin", "sbin", "shims"].iter().any(|name| programs.ends_with(name));
    let root = programs.parent().filter(|root| is_of_programs && !root.starts_with("/usr"));
    root.map_or(Vec::new(), |root| entries_named(root, PARTS))
}
