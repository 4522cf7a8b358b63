//! `leitai tests` and `leitai deal`: inputs written to a folder or a zip.

use crate::files::{self, Homework, InFile};
use crate::{Failure, Outcome, args};
use clap::ArgMatches;
use leitai::homework::{Format, TestFile, TestSet};
use leitai::settings::Named;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The set that the flags ask for. Mistakes that it cannot catch are named on stderr.
pub fn set_for(homework: &Homework, args: &ArgMatches) -> Result<TestSet, Failure> {
    let size = usize::from(*args::value::<u8>(args, "count"));
    let set = homework.assignment.test_set(
        *args::value(args, "seed"),
        size,
        !args.get_flag("any-reading"),
    );
    if set.cases.is_empty() {
        return Err(Failure::Said(t!("no-fair-case")));
    }
    for id in &set.uncaught {
        let note = t!("uncaught", "mistake": format!("{} [{id}]", t!(format!("mistake-{id}"))));
        eprintln!("{}", t!("noted", "note": note));
    }
    Ok(set)
}

pub fn run(args: &ArgMatches) -> Outcome {
    let format =
        Format::named("", args::value::<String>(args, "format")).expect("clap checks the format");
    let set = match files::homework(args)? {
        Some(homework) => set_for(&homework, args)?,
        None if format == Format::Plain => TestSet::zombies(*args::value(args, "seed")),
        None => return Err(Failure::Said(t!("zombies-plain-only"))),
    };
    write_all(args::value::<PathBuf>(args, "out"), &set.into_files(format))
}

pub fn deal(args: &ArgMatches) -> Outcome {
    let homework = files::homework(args)?.expect("clap admits only the duel and the IQ game");
    let dealt = homework
        .assignment
        .deal_all(args::value::<String>(args, "class-seed"), &files::roster(args)?);
    write_all(args::value::<PathBuf>(args, "out"), &dealt)
}

/// Never writes over anything: leftovers of a larger set would be judged along with the new one.
fn write_all(out: &Path, files: &[TestFile]) -> Outcome {
    if out.is_file() || fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Said(t!("out-taken", "path": files::shown(out))));
    }
    let write = |path: &Path, content: &dyn Fn(File) -> io::Result<()>| {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| content(File::create(path)?))
            .in_file(path)
    };
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        write(out, &|file| {
            let mut zip = ZipWriter::new(file);
            for TestFile { name, text } in files {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
            Ok(zip.finish().map(drop)?)
        })?;
    } else {
        for TestFile { name, text } in files {
            write(&out.join(name), &|mut file| file.write_all(text.as_bytes()))?;
        }
    }
    eprintln!("{}", t!("wrote-files", "count": files.len(), "path": files::shown(out)));
    Ok(true)
}
