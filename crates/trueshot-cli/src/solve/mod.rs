//! `trueshot solve`. The format is in docs/command.md.

mod answer;
mod fields;
mod home;
mod lead;
mod lines;
mod target;
mod turning;

use answer::{Answer, Invalid, Reply};
use fields::{Fields, Number};
use lines::Lines;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

pub const EXAMPLE: &str = r#"The ops are face, turn, lead and home. For example:
  {"op":"lead","shooter":{"position":[0,0]},"target":{"position":[40,0],"velocity":[0,30]},"projectile":{"speed":50}}

The exit status is 1 if any line was invalid, and 2 if the input could not be read."#;

#[derive(clap::Args)]
pub struct Options {
    /// The requests. Without it, or with -, they come from standard input
    file: Option<PathBuf>,
    /// Compute in f64 rather than f32
    #[arg(long)]
    f64: bool,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let path = options.file.as_deref().filter(|path| path.as_os_str() != "-");
    let unreadable = |error| crate::file_error("read", path.unwrap_or("standard input".as_ref()), &error);
    let input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let (mut lines, mut output) = (Lines::new(input), BufWriter::new(io::stdout().lock()));
    let mut status = ExitCode::SUCCESS;
    while let Some((number, line)) = lines.next_request().map_err(unreadable)? {
        let reply = if options.f64 { reply::<f64> } else { reply::<f32> };
        if !reply(number, line, &mut output)? {
            status = ExitCode::FAILURE;
        }
        output.write_all(b"\n")?;
        output.flush()?;
    }
    Ok(status)
}

/// Returns whether the request was valid.
fn reply<T: Number>(number: u64, line: Result<&str, Invalid>, output: &mut dyn Write) -> io::Result<bool> {
    let mut id = None;
    let answer = line.and_then(Fields::of_request).and_then(|mut request| {
        id = request.raw("id");
        answer::<T>(request)
    });
    let is_valid = answer.is_ok();
    let answer = answer.unwrap_or_else(|Invalid(why)| Answer::invalid(format!("line {number}: {why}")));
    serde_json::to_writer(output, &Reply { id, answer })?;
    Ok(is_valid)
}

fn answer<T: Number>(mut request: Fields<'_>) -> Result<Answer<T>, Invalid> {
    type Op<T> = fn(Fields<'_>) -> Result<Answer<T>, Invalid>;
    let (turn, lead, home): (Op<T>, Op<T>, Op<T>) = if request.is_3d() {
        (turning::turn::<T, 3>, lead::lead::<T, 3>, home::home::<T, 3>)
    } else {
        (turning::turn::<T, 2>, lead::lead::<T, 2>, home::home::<T, 2>)
    };
    let ops = [("face", turning::face as Op<T>), ("turn", turn), ("lead", lead), ("home", home)];
    request.require("op")?.choice(&ops)?(request)
}
